"""The results that read best as rows."""

from functools import partial

from lvbgui.engine.golf.match.backward_induction import TIE
from lvbgui.engine.golf.match.report import FixedPlan, GolfReport
from lvbgui.engine.golf.match.review import is_over
from lvbgui.engine.golf.match.strategies import PLAIN
from lvbgui.engine.golf.model.round import NO_SCORE
from lvbgui.views.charts.specs import Column, Table
from lvbgui.views.golf.match import names, wording
from lvbgui.views.golf.match.play_marks import play_in_full, play_name
from lvbgui.views.text import formatting
from lvbgui.views.text.golf import stroke_dots


def _plan_name(plan: FixedPlan) -> str:
    if plan.strategy is None:
        return "Lowest average"
    return play_name(PLAIN) if plan.strategy == PLAIN else f"Always {play_name(plan.strategy)}"


def fixed_plans(report: GolfReport) -> Table:
    scenario, plans, best = report.scenario, list(report.fixed_plans), report.best_fixed_plan
    titles = ["Adapt to the score", *map(_plan_name, plans)]
    if all(best.gain < plan.gain - TIE for plan in plans):
        plans.insert(0, best)
        titles.insert(1, "The best mix by hole")
    return Table(
        [
            Column("Plan", titles),
            Column(
                wording.value_title(scenario),
                [report.value, *(plan.value for plan in plans)],
                partial(wording.value_words, scenario),
            ),
            Column(
                "Falls short by",
                [None, *(plan.gain for plan in plans)],
                partial(wording.value_words, scenario),
            ),
        ]
    )


def key_holes(report: GolfReport) -> Table:
    """List the holes to come that offer a choice, most important first."""
    scale, unit = wording.gap_scale(report.scenario)
    worth = report.importance * scale
    ranked = sorted(worth.nonzero()[0].tolist(), key=lambda hole: -worth[hole])
    return Table(
        [
            Column("Hole", [wording.hole_words(report.scenario, hole) for hole in ranked]),
            Column(
                "Play", [play_in_full(report.round, hole, report.key_play(hole)) for hole in ranked]
            ),
            Column(
                f"Worth ({unit.replace('percentage', '%')})",
                worth[ranked],
                lambda gap: formatting.number(gap, 2) if gap >= 0.005 else "<0.01",
            ),
        ]
    )


def holes(report: GolfReport) -> Table:
    scenario, round_ = report.scenario, report.round
    defaults = list(enumerate(report.default_plays.tolist()))
    columns = [Column("Hole", round_.numbers), Column("Par", round_.pars)]
    if scenario.course:
        tee = scenario.tee_of("me")
        stroke_indexes = [tee.holes[number - 1].stroke_index for number in round_.numbers]
        columns.append(Column("Stroke index", stroke_indexes))
    strokes = [("Strokes", round_.strokes)]
    if scenario.is_four_ball:
        titles = (names.ball_title(scenario, ball) for ball in scenario.balls)
        strokes = list(zip(titles, round_.received, strict=True))
    columns += [
        Column(title, row, lambda n: stroke_dots(int(n))) for title, row in strokes if row.any()
    ]
    averages = [round_.pars[hole] + report.mean_scores[hole, play] for hole, play in defaults]
    scale, unit = wording.gap_scale(scenario)
    at_stake = [None] * scenario.played + (report.importance[scenario.played :] * scale).tolist()
    columns += [
        Column(
            "Usual play",
            [play_in_full(round_, hole, round_.plays[hole].ids[play]) for hole, play in defaults],
        ),
        Column("Your average", averages, lambda mean: formatting.number(mean, 2)),
        Column(f"At stake ({unit})", at_stake, lambda gap: formatting.number(gap, 3)),
    ]
    return Table(columns)


def extra_holes(report: GolfReport) -> Table:
    round_ = report.round
    assert round_.playoff
    plays = zip(round_.extra_holes, round_.playoff.plays, strict=True)
    return Table(
        [
            Column("Hole", [wording.hole_label(round_, hole) for hole in round_.extra_holes]),
            Column("Play", [play_name(round_.plays[hole].ids[play]) for hole, play in plays]),
            Column("Chance to win from its tee", report.extra_hole_chances, formatting.chance),
        ]
    )


def review(report: GolfReport) -> Table:
    """List each hole with a score, and the tee after them if the round is still on."""
    scenario = report.scenario
    cells = [(hole, report.plan.column(x)) for hole, x in enumerate(report.reviewed)]
    tees = cells[:-1] if is_over(scenario, report.reviewed) else cells
    scores = {ball: scenario.scores_of(ball)[: len(cells) - 1] for ball in scenario.balls}
    plays = [_best_play(report, hole, report.reviewed[hole]) for hole, _ in tees]
    columns = [
        Column("Hole", [wording.hole_label(report.round, hole) for hole, _ in tees]),
        Column(
            "On the tee", [wording.standing_words(scenario, report.reviewed[h], h) for h, _ in tees]
        ),
        *[Column("Best play", plays)] * report.round.has_choices,
        *(
            Column(names.ball_title(scenario, ball), [n if n > NO_SCORE else None for n in taken])
            for ball, taken in scores.items()
        ),
    ]
    if scenario.format == "most_points":
        values = [report.plan.values[cell] for cell in cells[1:]]
        columns.append(
            Column("Heading for, in points", values, lambda mean: formatting.number(mean, 1))
        )
    else:
        chances = [report.win_chances[cell] for cell in cells[1:]]
        misses = {report.win_chances[cell]: report.miss_chances[cell] for cell in cells[1:]}
        title = f"{wording.chance_title(scenario)} after it"
        columns.append(Column(title, chances, lambda p: formatting.chance(p, misses[p])))
    return Table([Column(c.heading, _padded(c, len(tees)), c.show) for c in columns])


def _best_play(report: GolfReport, hole: int, standing: int) -> str:
    play = report.clear_best(hole, standing)
    return play_name(play) if play else "No difference"


def _padded(column: Column, length: int) -> list[object]:
    return [*column.values, *[None] * (length - len(column.values))]
