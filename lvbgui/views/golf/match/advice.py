"""The sentences that the Golf tab says about a solved round."""

import math

import numpy as np

from lvbgui.engine.golf.match.break_even import BreakEven
from lvbgui.engine.golf.match.formats import values_are_shares
from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.golf.match.strategies import RISKY, USUAL
from lvbgui.views.golf.match import names, nassau, wording
from lvbgui.views.golf.match.play_marks import play_name
from lvbgui.views.text import formatting
from lvbgui.views.text.holes import play_words

# A gain under this share of a win, or of a Stableford point, is next to nothing.
_NEGLIGIBLE_CHANCE, _NEGLIGIBLE_POINTS = 0.005, 0.1


def headline(report: GolfReport) -> str:
    if report.is_over:
        return nassau.result(report) if report.scenario.nassau else _result(report)
    if report.scenario.nassau:
        return nassau.prospects(report) + _from_here(report)
    if report.scenario.course:
        return _prospects(report) + _from_here(report)
    return _next_play(report)


def under_headline(report: GolfReport) -> str:
    if report.is_over:
        if not report.round.playoff or report.reviewed[-1]:
            return ""
        chance = formatting.chance(report.extra_holes_won)
        return f"Your chance in the extra holes is {chance}."
    if shot := leading_shot(report):
        return shot_advice(report, shot)
    next_play = f"{_next_play(report)}." if report.scenario.course else ""
    return f"{next_play} {_gain(report)}".strip()


def leading_shot(report: GolfReport) -> BreakEven | None:
    """Find the shot whose verdict goes under the headline. Out on a course, the next play does."""
    is_under_way = report.scenario.course and report.scenario.played
    return None if is_under_way else next(iter(report.break_evens), None)


def _result(report: GolfReport) -> str:
    """Give the result of a round that was reviewed to its end."""
    scenario, standing = report.scenario, report.reviewed[-1]
    you = names.your_side(scenario)
    if scenario.stableford:
        return f"{you} scored {wording.standing_words(scenario, standing)}"
    if not scenario.versus:
        return f"{you} scored {report.round.par + standing}{' net' * report.round.is_net}"
    if not standing:
        return f"{you} {'halved the match' if scenario.format == 'match' else 'tied'}"
    if scenario.format == "match":
        return f"{you} {wording.standing_words(scenario, standing, len(report.reviewed) - 1)}"
    margin = formatting.counted(abs(standing), "stroke")
    return f"{you} {'won' if standing > 0 else 'lost'} by {margin}"


def _prospects(report: GolfReport) -> str:
    scenario, you = report.scenario, names.your_side(report.scenario)
    if scenario.format == "most_points":
        return f"{you} average {formatting.number(report.value, 1)} points"
    chance = formatting.chance(*report.success)
    if scenario.versus:
        game = " this match" * (scenario.format == "match")
        return f"{you} win{game} {chance} {'of the time' if chance.endswith('%') else 'times'}"
    both = f" with {names.partner(scenario)}" * scenario.pairs
    if scenario.stableford:
        points = wording.standing_words(scenario, scenario.points_target)
        return f"{chance} chance of {points} or more{both}"
    return f"{chance} chance to break {scenario.score_to_break}{' net' * report.round.is_net}{both}"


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
        if scenario.nassau:
            return "All three bets are decided"
        if not scenario.versus:
            return f"The target is {'safe' if win else 'out of reach'}, whatever you play"
        if tie:
            return f"It is {wording.tied(scenario)}, whatever you play"
        return f"You {'win' if win else 'lose'}, whatever you play"
    play = report.clear_best(scenario.played, scenario.standing)
    if play is None:
        return f"On hole {hole} the best plays are equally good"
    if play == RISKY:
        return f"Go for it on hole {hole}"
    if play == USUAL:
        return f"Play your usual game on hole {hole}"
    offered, name = report.round.plays[scenario.played], play_name(play)
    sketch, real = offered.sketch, offered.real_play(play)
    if sketch and real:
        called = f" ({name})" * (play not in sketch.ids)
        return f"On hole {hole}{called}: {play_words(real, scenario.unit)}"
    if sketch or (offered.shot is not None and scenario.course):
        return f"On hole {hole}: {name}"
    return f"Play {name} on hole {hole}"


def shot_advice(report: GolfReport, even: BreakEven) -> str:
    scenario = report.scenario
    shot = next(shot for shot in scenario.shots if shot.hole == report.round.numbers[even.hole])
    standing = wording.standing_words(scenario, even.standing)
    lead_in = f"Hole {shot.hole} ({shot.name}), at {standing}:"
    if even.chance is None:
        return f"{lead_in} it makes no difference."
    if even.chance in (0, 1):
        return f"{lead_in} {'never worth it' if even.chance else 'always worth it'}."
    tenths, is_enough = math.ceil(even.chance * 10), shot.success > even.chance
    often = "nearly every time" if tenths == 10 else f"{formatting.counted(tenths, 'time')} in 10"
    # Rounded up to tenths, what is needed can be more than a chance that is enough.
    if is_enough and shot.success < tenths / 10:
        often = f"over {formatting.chance(even.chance)} of the time"
    return (
        f"{lead_in} go for it if it comes off {often}. "
        f"Your {formatting.number(shot.success * 100)}% is {'not ' * (not is_enough)}enough."
    )


def key_holes(report: GolfReport) -> list[int]:
    """List the holes to come whose own choice is worth naming, the most important first."""
    worth = report.importance
    found = np.flatnonzero(worth >= _negligible(report) / 2).tolist()
    return sorted(found, key=lambda hole: -worth[hole])


def _negligible(report: GolfReport) -> float:
    scenario = report.scenario
    if scenario.format == "most_points":
        return _NEGLIGIBLE_POINTS
    scale = 1 if values_are_shares(scenario) else scenario.worth.win - scenario.worth.loss
    return _NEGLIGIBLE_CHANCE * scale


def score_matters(report: GolfReport) -> bool:
    """Say whether adapting to the score gains enough to be mentioned.

    Plans that ignore the score are valued for one bet, so a Nassau has none to compare.
    """
    return not report.scenario.nassau and report.best_fixed_plan.gain >= _negligible(report)


def _gain(report: GolfReport) -> str:
    scenario, best = report.scenario, report.best_fixed_plan
    if scenario.course and not (report.round.has_choices or scenario.shares_ball):
        return "No hole has a choice that matters yet: sketch a hard one, or add a risky shot."
    if not score_matters(report):
        return ""
    gain = wording.gap_words(scenario, best.gain)
    if scenario.course:
        return f"Changing your play with the score adds {gain}."
    if values_are_shares(scenario):
        return f"Adapting to the score adds {gain} to the best fixed plan."
    earned = formatting.number(round(best.value, 3))
    scale = f" (a win is {formatting.number(scenario.worth.win)})" * scenario.versus
    return f"Adapting to the score adds {gain} to the best fixed plan, which earns {earned}{scale}."
