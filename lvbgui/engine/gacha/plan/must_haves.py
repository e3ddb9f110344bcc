"""Keeps the must-haves safe in the exact model, and finds the pulls that they lack."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lvbgui.engine.gacha.plan.advice import NEVER, Advice, in_order, keeping
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.evaluation import Population, advance, evaluate, musts_missed, opening
from lvbgui.engine.gacha.plan.problem import Problem

TOLERANCE = 1e-7
"""What must-haves that cannot be certain may lose. Certain ones lose nothing."""

PRECISE_SECONDS = 5.0
"""After this long, a search settles for a number that is enough, if not the least."""

MAX_EXTRA_PULLS = 3_000


def no_worse(missed: float, least: float) -> bool:
    return missed <= (least + TOLERANCE if least else 0)


def protect(problem: Problem, advice: Sequence[Advice], budget: PlanBudget) -> tuple[Advice, ...]:
    """Raise the reserves of the other goals, in order, until the must-haves lose nothing."""
    needed, precise = problem.needed_for_musts(), budget.timer(PRECISE_SECONDS)
    last = max(number for number, need in enumerate(needed) if need)
    rivals = [number for number in range(last) if not needed[number]]

    def missed(population: Population, plan: Sequence[Advice]) -> float:
        for each in plan[len(population.outcomes) : last + 1]:
            population = advance(problem, population, each, budget)
        return musts_missed(problem, population.outcomes)

    def raised(plan: Sequence[Advice], numbers: list[int], rise: int) -> list[Advice]:
        return [advice[n].raised(rise) if n in numbers else each for n, each in enumerate(plan)]

    def lowest_safe(population: Population, plan: list[Advice], numbers: list[int]) -> list[Advice]:
        def is_safe(rise: int) -> bool:
            return no_worse(missed(population, raised(plan, numbers, rise)), least)

        rise = _first(is_safe, problem.goals[last].pulls, precise)
        return plan if rise is None else raised(plan, numbers, rise)

    population, safe = opening(problem), raised(advice, rivals, NEVER)
    least = missed(population, safe)
    # The coarse model may have had must-haves hold back where they should not.
    eager = [keeping(0, len(a.reserves)) if n else a for a, n in zip(safe, needed, strict=True)]
    if eager != safe and not no_worse(least, fewer := missed(population, eager)):
        least, safe = fewer, eager
    while rivals:
        while len(population.outcomes) < rivals[0]:
            population = advance(problem, population, safe[len(population.outcomes)], budget)
        together = 1 if precise() else len(rivals)
        safe, rivals = lowest_safe(population, safe, rivals[:together]), rivals[together:]
    return tuple(safe)


class Shortfall(NamedTuple):
    """Holds the pulls that the must-haves lack; None if even `searched` more are too few."""

    pulls: int | None
    searched: int = MAX_EXTRA_PULLS


def shortfall(problem: Problem, refund: float, confidence: float, budget: PlanBudget) -> Shortfall:
    """Find the fewest more pulls in hand now that win every must-have with this chance."""
    needed = problem.needed_for_musts()
    # Other goals stay in the list, wanting nothing, as banners still open and close on them.
    goals = [
        goal if need else goal._replace(worths=(), needs_previous=False)
        for goal, need in zip(problem.goals, needed, strict=True)
    ]
    advice = in_order(problem._replace(goals=tuple(goals)))

    def enough(extra: int) -> bool:
        richer = tuple(goal._replace(pulls=goal.pulls + extra) for goal in goals)
        with_refunds = problem._replace(goals=richer).with_refund(refund)
        chance = evaluate(with_refunds, advice, budget).everything
        return chance >= confidence - 1e-12

    return Shortfall(_first(enough, MAX_EXTRA_PULLS, budget.timer(PRECISE_SECONDS)))


def _first(holds: Callable[[int], bool], most: int, precise: Callable[[], bool]) -> int | None:
    """Find the least number up to `most` that holds: gallop, and then halve while `precise`."""
    low, high = -1, 0
    while not holds(high):
        if high >= most:
            return None
        low, high = high, min(max(3 * high, 16), most)
    while high - low > 1 and precise():
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high
