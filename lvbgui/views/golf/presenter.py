"""What the Golf tab says about a solved round."""

import math
from functools import partial

from lvbgui.engine.golf.formats import values_are_chances
from lvbgui.engine.golf.report import BreakEven, GolfReport
from lvbgui.engine.golf.strategies import GO_FOR_IT
from lvbgui.views.golf import plots, tables, wording
from lvbgui.views.golf.maps import map_views
from lvbgui.views.golf.rounds_results import rounds_panes, uncertainty_words
from lvbgui.views.results.page import Figure, Page, Pane, View
from lvbgui.views.text import formatting

# A gain under this share of a win, or of a Stableford point, is next to nothing.
_NEGLIGIBLE_CHANCE, _NEGLIGIBLE_POINTS = 0.005, 0.1


def present(report: GolfReport) -> Page:
    if report.scenario.course:
        answer, advice = _prospects(report) + _from_here(report), [f"{_next_play(report)}."]
    else:
        answer, advice = _next_play(report), []
    advice += [shot_advice(report, shot) for shot in report.break_evens[:1]]
    return Page(
        answer,
        " ".join([*advice, _gain(report)]),
        _figures(report),
        [*_panes(report), *rounds_panes(report)],
        wording.caption(report.round),
        note=uncertainty_words(report),
    )


def _prospects(report: GolfReport) -> str:
    scenario = report.scenario
    if scenario.format == "most_points":
        return f"You average {formatting.number(report.value, 1)} points"
    chance = formatting.chance(*report.success)
    if scenario.versus:
        game = " this match" * (scenario.format == "match")
        return f"You win{game} {chance} {'of the time' if chance.endswith('%') else 'times'}"
    if scenario.stableford:
        points = wording.standing_words(scenario, scenario.points_target)
        return f"{chance} chance of {points} or more"
    net = " net" * bool(report.round.strokes.any())
    return f"{chance} chance to break {scenario.score_to_break}{net}"


def _from_here(report: GolfReport) -> str:
    scenario = report.scenario
    if not (scenario.played or scenario.standing):
        return ""
    standing = wording.standing_words(scenario, scenario.standing)
    return f", from {standing} after {scenario.played}"


def _next_play(report: GolfReport) -> str:
    scenario = report.scenario
    hole = wording.hole_words(scenario, scenario.played)
    if report.decided[report.here]:
        win, tie, _ = report.outcome
        if not scenario.versus:
            return f"The target is {'safe' if win else 'out of reach'}, whatever you play"
        return f"You {'win' if win else 'tie' if tie else 'lose'}, whatever you play"
    play = tables.best_play(report, scenario.played, scenario.standing)
    if play == tables.NO_DIFFERENCE:
        return f"On hole {hole} the best plays are equally good"
    return f"Go for it on hole {hole}" if play == GO_FOR_IT else f"Play {play} on hole {hole}"


def shot_advice(report: GolfReport, even: BreakEven) -> str:
    scenario = report.scenario
    shot = next(shot for shot in scenario.shots if shot.hole == report.round.numbers[even.hole])
    standing = wording.standing_words(scenario, even.standing)
    lead_in = f"Hole {shot.hole} ({shot.name}), at {standing}:"
    if even.chance is None:
        return f"{lead_in} it makes no difference."
    if even.chance in (0, 1):
        return f"{lead_in} {'never worth it' if even.chance else 'always worth it'}."
    tenths = math.ceil(even.chance * 10)
    often = "nearly every time" if tenths == 10 else f"{formatting.counted(tenths, 'time')} in 10"
    verdict = "enough" if shot.success > even.chance else "not enough"
    return (
        f"{lead_in} go for it if it comes off {often} "
        f"(break-even {formatting.chance(even.chance)}). Your {shot.success * 100:g}% is {verdict}."
    )


def _gain(report: GolfReport) -> str:
    scenario, best = report.scenario, report.best_fixed_plan
    if not best.gain:
        return "Adapting to the score adds nothing to the best fixed plan."
    negligible = _NEGLIGIBLE_CHANCE
    if scenario.format == "most_points":
        negligible = _NEGLIGIBLE_POINTS
    elif not values_are_chances(scenario):
        negligible *= scenario.worth.win - scenario.worth.loss
    gain = wording.gap_words(scenario, best.gain)
    if best.gain < negligible:
        return f"Adapting to the score adds next to nothing to the best fixed plan: {gain}."
    if values_are_chances(scenario):
        return f"Adapting to the score adds {gain} to the best fixed plan."
    earned = formatting.number(round(best.value, 3))
    scale = f" (a win is {scenario.worth.win:g})" * scenario.versus
    return f"Adapting to the score adds {gain} to the best fixed plan, which earns {earned}{scale}."


def _figures(report: GolfReport) -> list[Figure]:
    scenario = report.scenario
    win, tie, loss = report.outcome
    if scenario.versus:
        within = f" within {scenario.holes}" * scenario.extra_holes
        figures = [
            Figure(formatting.chance(win, tie + loss), f"you win{within}"),
            Figure(formatting.chance(tie, win + loss), "extra holes" if within else "you draw"),
            Figure(formatting.chance(loss, win + tie), f"you lose{within}"),
        ]
    else:
        figures = _solo_figures(report)
    strokes = int(report.round.strokes.sum())
    if scenario.course and (strokes or scenario.versus):
        noun = "stroke" if abs(strokes) == 1 else "strokes"
        figures.append(
            Figure(str(abs(strokes)), f"{noun} {'given' if strokes < 0 else 'received'}")
        )
    elif scenario.versus and scenario.extra_holes:
        figures.append(Figure(formatting.chance(*report.success), "you win in the end"))
    elif scenario.versus:
        figures.append(Figure(formatting.signed(report.value, 3), "expected points"))
    return figures


def _solo_figures(report: GolfReport) -> list[Figure]:
    scenario, (_, _, fixed, gain) = report.scenario, report.best_fixed_plan
    if scenario.format == "most_points":
        return [
            Figure(formatting.number(report.value, 2), "points on average"),
            Figure(formatting.number(fixed, 2), "with the best fixed plan"),
        ]
    if scenario.stableford:
        average = Figure(formatting.number(report.mean_finish, 1), "points on average")
    else:
        label = "average net score" if report.round.strokes.any() else "average score"
        average = Figure(formatting.number(report.round.par + report.mean_finish, 1), label)
    return [
        Figure(formatting.chance(*report.success), wording.chance_title(scenario).lower()),
        Figure(formatting.chance(fixed, report.outcome[2] + gain), "with the best fixed plan"),
        average,
    ]


def _panes(report: GolfReport) -> list[Pane]:
    scenario = report.scenario
    main = [*map_views(report), View("Holes", "Hole by hole", partial(tables.holes, report))]
    choices = [
        View("Key holes", "Where the choice matters", partial(plots.importance, report)),
        View("Fixed plans", "Against fixed plans", partial(tables.fixed_plans, report)),
    ]
    if scenario.versus:
        title = f"{wording.value_title(scenario)} when level"
        level = View("Level", title, partial(plots.when_level, report))
        choices.insert(len(choices) if scenario.course else 0, level)
    title = {"match": "The likeliest results", "stroke": "Final margin"}.get(
        scenario.format, "Final score"
    )
    endings = [View("Result", title, partial(plots.finish, report))]
    if report.round.playoff:
        endings.append(View("Extra holes", "In extra holes", partial(tables.extra_holes, report)))

    review = View("Review", _review_title(report), partial(tables.review, report))
    if len(report.reviewed) == 1:
        return [[*main, review], choices, endings]
    # Put first, the review comes into view as soon as a score is entered.
    trace = View("Trace", "How the round went", partial(plots.trace, report))
    return [[review, *main], [trace, *choices], endings]


def _review_title(report: GolfReport) -> str:
    scenario, played = report.scenario, len(report.reviewed) - 1
    if not played:
        return "Enter scores with “Review a round”"
    standing = wording.standing_words(scenario, report.reviewed[-1], played)
    over = not report.goes_on[played, report.plan.column(report.reviewed[-1])]
    return f"Your round: {standing}" if over else f"Your round: {standing} after {played}"
