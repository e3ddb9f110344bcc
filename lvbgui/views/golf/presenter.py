"""What the Golf tab says about a solved round."""

import math
from functools import partial

from lvbgui.engine.golf.formats import values_are_chances
from lvbgui.engine.golf.report import BreakEven, GolfReport
from lvbgui.engine.golf.strategies import GO_FOR_IT, PLAIN, USUAL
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
        " ".join([*advice, *_worth_of_plays(report), _gain(report)]),
        _figures(report),
        [*_panes(report), *rounds_panes(report)],
        wording.caption(report.round),
        note=" ".join(filter(None, [_unplayable(report), uncertainty_words(report)])),
        subject=wording.subject(report.scenario),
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
    if play == GO_FOR_IT:
        return f"Go for it on hole {hole}"
    if play == USUAL:
        return f"Play your usual game on hole {hole}"
    offered = report.round.plays[scenario.played]
    if offered.sketch or (offered.shot is not None and scenario.course):
        return f"On hole {hole}: {play}"
    return f"Play {play} on hole {hole}"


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


def _worth_of_plays(report: GolfReport) -> list[str]:
    """What the sketches' best plays gain over plain ones, with neither adapting to the score."""
    scenario, round_, lowest = report.scenario, report.round, report.fixed_plans[0]
    plain = next((plan for plan in report.fixed_plans if plan.strategy == PLAIN), lowest)
    if (gap := plain.gain - lowest.gain) <= 0:
        return []
    to_come = range(scenario.played, scenario.holes)
    holes = sum(PLAIN in round_.plays[hole].names for hole in to_come)
    return [
        f"The right play on {formatting.counted(holes, 'hole')} is worth "
        f"{wording.gap_words(scenario, gap)} over “{PLAIN.lower()}”."
    ]


def _unplayable(report: GolfReport) -> str:
    if not (unplayable := report.round.sketches.unplayable):
        return ""
    number, reason = next(iter(unplayable.items()))
    holes = wording.holes_words(list(unplayable))
    return f"The sketch is left out on {holes}: see the Holes tab. Hole {number}: {reason}"


def _score_matters(report: GolfReport) -> bool:
    scenario, negligible = report.scenario, _NEGLIGIBLE_CHANCE
    if scenario.format == "most_points":
        negligible = _NEGLIGIBLE_POINTS
    elif not values_are_chances(scenario):
        negligible *= scenario.worth.win - scenario.worth.loss
    return report.best_fixed_plan.gain >= negligible


def _gain(report: GolfReport) -> str:
    scenario, best = report.scenario, report.best_fixed_plan
    gain = wording.gap_words(scenario, best.gain)
    if not _score_matters(report):
        adds = f"adds {gain} to" if best.gain else "adds nothing to"
        # Late in a round there is little left to gain, even where the score decides the play.
        if _score_matters(start := report.from_first_tee):
            return f"From here, adapting to the score {adds} the best fixed plan."
        if best.gain or start.best_fixed_plan.gain:
            return f"The score changes next to nothing: adapting {adds} the best fixed plan."
        return "The score changes nothing: play each hole the same way, ahead or behind."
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
    # Judged from the first tee, so that a click on the map does not swap it for another.
    if not _score_matters(report.from_first_tee):
        lead = "Holes" if scenario.format == "most_points" else "Chances"
        main.sort(key=lambda view: view.name != lead)
    # Real plays have too many names for a small chart's legend.
    has_choices = bool(report.importance.any())
    key_holes = (
        tables.key_holes if report.round.sketches.plays and has_choices else plots.importance
    )
    choices = [
        View("Key holes", "Where the choice matters", partial(key_holes, report)),
        View("Fixed plans", "Against fixed plans", partial(tables.fixed_plans, report)),
    ]
    if not report.round.offered[:, 1:].any():
        del choices[0]
    if scenario.versus:
        title = f"{wording.value_title(scenario)} when level"
        level = View("Level", title, partial(plots.when_level, report))
        choices.insert(2 if scenario.course and len(choices) > 1 else 0, level)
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
