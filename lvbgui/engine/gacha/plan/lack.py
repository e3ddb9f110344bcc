"""The chance of every must-have with each number of more pulls, all in one pass.

A player who is never short spends X on a goal, having gained I since the last one. What they would
have lacked from that goal on is L = max(0, X - I + L'), where L' is the same from the next goal.
Each X comes from playing its goal with pulls to spare, from each place that the player can be in.
What the first goals' own tickets pay for is no part of X.
"""

from functools import cache
from typing import TypeAlias

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.gacha.plan.advice import in_order
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.evaluation import (
    MET_ALL,
    MET_LAST,
    GoalOutcome,
    Population,
    advance,
    opening,
)
from lvbgui.engine.gacha.plan.must_haves import MAX_EXTRA_PULLS, only_musts
from lvbgui.engine.gacha.plan.problem import Problem, stretched
from lvbgui.engine.probability.convolution import SECONDS_PER_PRODUCT

Standing: TypeAlias = tuple[int, ...]
"""Where the player stands in each pool."""

_UNREAD = GoalOutcome(np.ones(1), np.ones(1), pulled=False)


def chances_with_more(
    problem: Problem, refund: float, certain: int | None, budget: PlanBudget
) -> Floats:
    """Give the chances for 0 more pulls and up, as far as the number that is `certain`."""
    most = MAX_EXTRA_PULLS if certain is None else certain
    problem = only_musts(problem).up_to_last_must()
    held, problem = problem.goals[-1].pulls, problem.with_refund(refund)
    gained = stretched(held + np.arange(most + 1), refund) - stretched(held, refund)
    lack = _lack(problem._replace(refund=0), int(gained[-1]), budget)
    chances: Floats = np.minimum(lack.cumsum()[gained], np.nextafter(1, 0))
    if certain is not None:
        chances[-1] = 1
    return chances


def _lack(problem: Problem, most: int, budget: PlanBudget) -> Floats:
    """Give the chance of lacking each number of pulls, up to `most`."""
    plenty = problem.goals[-1].pulls + most
    goals = tuple(goal._replace(pulls=plenty) for goal in problem.goals)
    rich = problem._replace(goals=goals, tickets=0)

    @cache
    def spending(number: int, place: int) -> dict[int, Floats]:
        """Give the chance of meeting a goal with each number of pulls, by the place that leaves."""
        before = Population(
            held=np.array([plenty - rich.income(number)]),
            code=np.array([MET_ALL]),
            chance=np.ones(1),
            places=(np.array([place]),) * len(rich.starts),
            outcomes=(_UNREAD,) * number,
        )
        after = advance(rich, before, in_order(rich)[number], budget)
        onward = after.places[rich.goals[number].pool]
        records, digits = np.divmod(after.code, len(onward))
        groups = {int(to): (records >= MET_LAST) & (digits == n) for n, to in enumerate(onward)}
        return {
            to: np.bincount(plenty - after.held[group], after.chance[group]).astype(float)
            for to, group in groups.items()
            if group.any()
        }

    @cache
    def lack_from(number: int, places: Standing, tickets: int) -> Floats:
        if number == len(problem.goals):
            return np.ones(1)
        pool, income = problem.goals[number].pool, problem.income(number)
        income -= 0 if number else tickets
        total = np.zeros(plenty + 1)
        for to, spent in spending(number, places[pool]).items():
            onward = (*places[:pool], to, *places[pool + 1 :])
            for used, chance in enumerate(spent[:tickets].tolist()):
                left = tickets - used if number + 1 < problem.ticket_goals else 0
                later = lack_from(number + 1, onward, left)
                total[: len(later)] += chance * later
            later = lack_from(number + 1, onward, 0)
            budget.spend(len(spent) * len(later) * SECONDS_PER_PRODUCT)
            both = np.convolve(np.append(spent[tickets:], 0), later)[: plenty + 1]
            total[: len(both)] += both
        return np.append(total[: income + 1].sum(), np.trim_zeros(total[income + 1 :], "b"))

    start, lack = opening(rich), np.zeros(most + 1)
    for digits, chance in zip(np.ndindex(*map(len, start.places)), start.chance, strict=True):
        places = tuple(int(pool[digit]) for pool, digit in zip(start.places, digits, strict=True))
        masses = lack_from(0, places, problem.tickets)[: most + 1]
        lack[: len(masses)] += chance * masses
    return lack
