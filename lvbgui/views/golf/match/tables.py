"""The results that read best as rows."""

from functools import partial

from lvbgui.engine.golf.match.backward_induction import TIE
from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.golf.match.review import is_over
from lvbgui.engine.golf.model.round import NO_SCORE
from lvbgui.views.charts.specs import Column, Table
from lvbgui.views.golf.match import names, wording
from lvbgui.views.golf.match.play_marks import play_in_full, play_name
from lvbgui.views.text import formatting
from lvbgui.views.text.golf import stroke_dots


def fixed_plans(report: GolfReport) -> Table:
    scenario, best = report.scenario, report.best_fixed_plan
    titles = [
        f"Always {play_name(plan.strategy)}" if plan.strategy else "Lowest average"
        for plan in report.fixed_plans
    ]
    plans, show = list(report.fixed_plans), partial(wording.value_words, scenario)
    if all(best.gain < plan.gain - TIE for plan in plans):
        plans, titles = [best, *plans], ["The best mix by hole", *titles]
    return Table(
        [
            Column("Plan", ["Adapt to the score", *titles]),
            Column(wording.value_title(scenario), [report.value, *(p.value for p in plans)], show),
            Column("Falls short by", [None, *(plan.gain for plan in plans)], show),
        ]
    )


def plays_on(report: GolfReport, holes: list[int]) -> Table:
    """Give the best play on these holes to come, at the score that you are likely to have."""
    plays = [report.best(hole, report.standing_on(hole)) for hole in holes]
    return Table(
        [
            Column("Hole", [wording.hole_words(report.scenario, hole) for hole in holes]),
            Column("Play", list(map(partial(play_in_full, report.round), holes, plays))),
        ]
    )


def holes(report: GolfReport) -> Table:
    scenario, round_ = report.scenario, report.round
    strokes = [("Strokes", round_.strokes)]
    if scenario.is_four_ball:
        titles = (names.ball_title(scenario, ball) for ball in scenario.balls)
        strokes = list(zip(titles, round_.received, strict=True))
    defaults = list(enumerate(report.default_plays.tolist()))
    plays = [play_in_full(round_, hole, round_.plays[hole].ids[play]) for hole, play in defaults]
    averages = [round_.pars[hole] + report.mean_scores[hole, play] for hole, play in defaults]
    return Table(
        [
            Column("Hole", round_.numbers),
            Column("Par", round_.pars),
            *(Column(title, row.tolist(), stroke_dots) for title, row in strokes if row.any()),
            Column("Usual play", plays),
            Column("Your average", averages, partial(formatting.number, places=1)),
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
    return Table(columns)


def _best_play(report: GolfReport, hole: int, standing: int) -> str:
    play = report.clear_best(hole, standing)
    return play_name(play) if play else "No difference"
