"""The top hits that come unasked, while a player pulls on for a lower rarity.

The waits for the two rarities are taken to be independent.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.goal_sequence import Subgoal
from lvbgui.engine.gacha.pity.hit_counts import first_success
from lvbgui.engine.gacha.pity.legs import Leg, blaming, legs_of
from lvbgui.engine.gacha.pity.scenario import Pursuit
from lvbgui.engine.gacha.pity.waiting_time import arrival
from lvbgui.engine.probability.distribution import Distribution, certainly
from lvbgui.engine.work_budget import WorkBudget


class Accident(NamedTuple):
    """Holds the chances of a spare `featured` copy and of `any_top` hit, on goal number `goal`.

    The second is None where a top hit is wanted anyway.
    """

    goal: int
    featured: float
    any_top: float | None


def accidents_of(
    pursuit: Pursuit, subgoals: Sequence[Subgoal], work: WorkBudget
) -> Iterator[Accident]:
    """Work out what comes on each goal for a lower rarity, until it is met or the budget spent."""
    for leg in legs_of(pursuit):
        if leg.goal.lower_copies and not leg.goal.other:
            before = [certainly(0), *(each.wait for each in subgoals if each.goal < leg.number)]
            with blaming(f"goals.{leg.number}.wanted", whole=True):
                yield _accident(leg, before[-1], pursuit.budget + leg.target.tickets, work)


def _accident(leg: Leg, before: Distribution, budget: int, work: WorkBudget) -> Accident:
    rule, needed, lower = leg.target.rule, leg.goal.needed, leg.lower_waits(work)[-1]
    pulls = np.arange(1, min(budget, lower.band().end) + 1)
    still_pulling = lower.at_least(pulls) * before.at_most(budget - pulls)

    def chance(wait: Distribution) -> float:
        return min(float(wait.exactly(pulls) @ still_pulling), 1.0)

    featured = chance(arrival(rule, leg.start, Copies(needed + 1), work))
    any_top = None if needed else chance(first_success(rule.hazard, leg.start.pity))
    return Accident(leg.number, featured, any_top)
