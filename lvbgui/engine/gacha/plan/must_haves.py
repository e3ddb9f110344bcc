"""The pulls that the must-haves lack, from their chance with each number of more pulls.

A player who is never short spends X on a goal, having gained I since the last one. What they would
have lacked from that goal on is L = max(0, X - I + L'), where L' is the same from the next goal.
Each X comes from playing its goal with pulls to spare, from each place that the player can be in.
What the first goals' own tickets pay for is no part of X.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.gacha.model.rule import odds
from lvbgui.engine.gacha.plan.advice import in_order
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.evaluation import (
    MET_LAST,
    GoalOutcome,
    PlanOutcome,
    Population,
    advance,
    opening,
)
from lvbgui.engine.gacha.plan.problem import Problem, stretched
from lvbgui.engine.probability.convolution import SECONDS_PER_PRODUCT

MAX_EXTRA_PULLS = 3_000

_PoolPlaces: TypeAlias = tuple[int, ...]
"""Where the player stands in each pool."""

_UNREAD = GoalOutcome(np.ones(1), np.ones(1), pulled=False)


class Shortfall(NamedTuple):
    """Holds the must-haves' `chances` with 0, 1, 2… more pulls now, if no other goal gets any.

    They go on to certainty, or if there is none at least to the confidence.
    The fewest more pulls `for_confidence` and `for_certain` are None past `MAX_EXTRA_PULLS`.
    """

    chances: Floats
    confidence: float
    for_certain: int | None

    @property
    def for_confidence(self) -> int | None:
        enough = (n for n, chance in enumerate(self.chances) if reaches(chance, self.confidence))
        return next(enough, None)


def reaches(chance: float, confidence: float) -> bool:
    """Tell whether a chance is enough. Rounding is forgiven, but only 1 is certain."""
    return chance == 1 if confidence == 1 else chance >= confidence * (1 - 1e-12)


def only_musts(problem: Problem) -> Problem:
    """Make the other goals want nothing, and drop the last of them.

    The earlier ones stay, as banners still open and close on them.
    """
    goals = tuple(
        goal if need else goal._replace(worths=(), needs_previous=False)
        for goal, need in zip(problem.goals, problem.needed_for_musts(), strict=True)
    )[: problem.last_must + 1]
    pools = max(goal.pool for goal in goals) + 1
    return problem._replace(starts=problem.starts[:pools], goals=goals)


def shortfall_of(
    problem: Problem, refund: float, confidence: float, budget: PlanBudget
) -> Shortfall:
    problem = only_musts(problem)
    # Looking as far as certainty is dear, and two copies a goal often show that there is none.
    few = problem._replace(goals=tuple(g._replace(worths=g.worths[:2]) for g in problem.goals))
    is_endless = few != problem and _lack(few, _longest_wait(few), budget)[-1]
    most = _longest_wait(few if is_endless else problem)
    lack = _lack(problem, most, budget)
    # Certainty cannot count on refunds, which are only a mean.
    certain = None if lack[-1] else int(lack.nonzero()[0][-1])
    while 0 < 1 - confidence < lack[-1] and most < MAX_EXTRA_PULLS:
        lack = _lack(problem, most := min(2 * most, MAX_EXTRA_PULLS), budget)
    more = np.arange((most if certain is None else certain) + 1)
    if refund:
        held = problem.goals[-1].pulls
        more = stretched(held + more, refund) - stretched(held, refund)
        lack = _lack(problem.with_refund(refund)._replace(refund=0), int(more[-1]), budget)
    chances = np.minimum(lack.cumsum()[more], np.nextafter(1, 0))
    if certain is not None:
        chances[-1] = 1
    return Shortfall(chances, confidence, certain)


def _longest_wait(problem: Problem) -> int:
    """Bound the pulls for all copies, if they have a bound: past it, a run of losses can repeat."""
    total = 0
    for goal in problem.goals:
        marks = [trigger.after for trigger in goal.rule.triggers]
        marks += [max(gift.first, gift.every or 0) for gift in goal.rule.gifts]
        losses = len(goal.rule.states) * len(odds(goal.rule.hazard).hit)
        total += goal.copies * (max(marks, default=0) + losses + problem.batch)
    return min(total, MAX_EXTRA_PULLS)


def _lack(problem: Problem, most: int, budget: PlanBudget) -> Floats:
    """Give the chance of lacking each number of pulls up to `most`, and then that of any more."""
    plenty = problem.goals[-1].pulls + most
    goals = tuple(goal._replace(pulls=plenty) for goal in problem.goals)
    rich = problem._replace(goals=goals, tickets=0)

    @cache
    def spending(number: int, place: int) -> dict[int, Floats]:
        """Give the chance of spending each number of pulls on a goal, by the place that leaves.

        Those who miss it with plenty count as spending more than that.
        """
        before = Population(
            held=np.array([plenty - rich.income(number)]),
            code=np.array([MET_LAST]),
            chance=np.ones(1),
            places=(np.array([place]),) * len(rich.starts),
            outcome=PlanOutcome((_UNREAD,) * number),
        )
        after = advance(rich, before, in_order(rich)[number], budget)
        onward = after.places[rich.goals[number].pool]
        records, digits = np.divmod(after.code, len(onward))
        met = records >= MET_LAST
        spent, digits = np.where(met, plenty - after.held, plenty + 1), digits * met
        return {
            int(onward[n]): np.bincount(spent[digits == n], after.chance[digits == n]).astype(float)
            for n in np.unique(digits)
        }

    @cache
    def lack_from(number: int, places: _PoolPlaces, tickets: int) -> Floats:
        if number == len(problem.goals):
            return np.ones(1)
        pool, income = problem.goals[number].pool, problem.income(number)
        income -= 0 if number else tickets
        total = np.zeros(2 * plenty + 4)
        for to, spent in spending(number, places[pool]).items():
            onward = (*places[:pool], to, *places[pool + 1 :])
            for used, chance in enumerate(spent[:tickets].tolist()):
                left = tickets - used if number + 1 < problem.ticket_goals else 0
                later = lack_from(number + 1, onward, left)
                total[: len(later)] += chance * later
            later = lack_from(number + 1, onward, 0)
            budget.spend(len(spent) * len(later) * SECONDS_PER_PRODUCT)
            both = np.convolve(np.append(spent[tickets:], 0), later)
            total[: len(both)] += both
        # Past this, even all the earlier income leaves more than `most` lacking.
        beyond = income + most + 1 + (problem.goals[number - 1].pulls if number else 0)
        total[beyond] = total[beyond:].sum()
        lacking = np.trim_zeros(total[income + 1 : beyond + 1], "b")
        return np.append(total[: income + 1].sum(), lacking)

    start, lack = opening(rich), np.zeros(most + 2)
    for digits, chance in zip(np.ndindex(*map(len, start.places)), start.chance, strict=True):
        places = tuple(int(pool[digit]) for pool, digit in zip(start.places, digits, strict=True))
        masses = lack_from(0, places, problem.tickets)
        lack[: len(masses)] += chance * masses
    return lack
