"""The pulls that the must-haves lack, for the player's confidence and for certainty."""

from collections.abc import Callable
from typing import NamedTuple

from lvbgui.engine.gacha.model.rule import Rule, odds
from lvbgui.engine.gacha.plan.advice import in_order
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.evaluation import evaluate, must_chance
from lvbgui.engine.gacha.plan.problem import Problem

PRECISE_SECONDS = 5.0
"""After this long, a search settles for a number that is enough, if not the least."""

MAX_EXTRA_PULLS = 3_000


class Shortfall(NamedTuple):
    """Holds the pulls that the must-haves lack; None if even `searched` more are too few."""

    pulls: int | None
    searched: int = MAX_EXTRA_PULLS


def reaches(chance: float, confidence: float) -> bool:
    """Tell whether a chance is enough. Rounding is forgiven, but only 1 is certain."""
    return chance == 1 if confidence == 1 else chance >= confidence * (1 - 1e-12)


def only_musts(problem: Problem) -> Problem:
    """Make the other goals want nothing. They stay, as banners still open and close on them."""
    goals = (
        goal if need else goal._replace(worths=(), needs_previous=False)
        for goal, need in zip(problem.goals, problem.needed_for_musts(), strict=True)
    )
    return problem._replace(goals=tuple(goals))


def shortfall(problem: Problem, refund: float, confidence: float, budget: PlanBudget) -> Shortfall:
    """Find the fewest more pulls in hand now that win every must-have with this chance."""
    problem = only_musts(problem).up_to_last_must()
    if confidence == 1:  # certainty cannot count on refunds, which are only a mean
        return Shortfall(_worst_lack(problem, budget))

    def enough(extra: int) -> bool:
        richer = _with_more(problem, extra).with_refund(refund)
        return reaches(must_chance(richer, in_order(problem), budget), confidence)

    return Shortfall(least_that(enough, 0, MAX_EXTRA_PULLS, 32, budget.timer(PRECISE_SECONDS)))


def _worst_lack(problem: Problem, budget: PlanBudget) -> int | None:
    """Lend the player plenty, and see how much of it the unluckiest has to use."""
    waits = (goal.copies * (_longest_wait(goal.rule) + problem.batch) for goal in problem.goals)
    lent = min(sum(waits), MAX_EXTRA_PULLS)
    outcome = evaluate(_with_more(problem, lent), in_order(problem), budget)
    if outcome.everything < 1:
        return None
    return max(lent - min(goal.fewest_left for goal in outcome.goals), 0)


def _with_more(problem: Problem, pulls: int) -> Problem:
    return problem._replace(goals=tuple(g._replace(pulls=g.pulls + pulls) for g in problem.goals))


def _longest_wait(rule: Rule) -> int:
    """Bound the pulls for a copy, if they have a bound: past this, a run of losses can repeat."""
    marks = [trigger.after for trigger in rule.triggers]
    marks += [max(gift.first, gift.every or 0) for gift in rule.gifts]
    return max(marks, default=0) + len(rule.states) * len(odds(rule.hazard).hit)


def least_that(
    holds: Callable[[int], bool], least: int, most: int, step: int, precise: Callable[[], bool]
) -> int | None:
    """Find the least number in a range that holds, if any does.

    It goes `step` from 0, doubles that until it is past, and then halves while `precise`.
    """
    if holds(0):
        low, high = max(-step, least - 1), 0
        while low >= least and precise() and holds(low):
            low, high = max(2 * low, least - 1), low
    else:
        low, high = 0, min(step, most)
        while not holds(high):
            if high == most:
                return None
            low, high = high, min(2 * high, most)
    while high - low > 1 and precise():
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high
