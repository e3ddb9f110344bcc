"""The top hits that come unasked, while a player pulls on for a lower rarity.

The waits for the two rarities are taken to be independent.
"""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.hit_counts import first_success
from lvbgui.engine.gacha.pity.legs import Leg
from lvbgui.engine.gacha.pity.waiting_time import arrival
from lvbgui.engine.probability.distribution import Distribution
from lvbgui.engine.work_budget import WorkBudget


class Accident(NamedTuple):
    """Holds the chances of a spare `featured` copy and of `any_top` hit, on goal number `goal`.

    The second is None where a top hit is wanted anyway.
    """

    goal: int
    featured: float
    any_top: float | None


def accident_on(leg: Leg, before: Distribution, budget: int, work: WorkBudget) -> Accident:
    """Work out what comes until the goal is met or the budget spent, after a wait of `before`."""
    target = leg.target
    lower = leg.lower_waits(work)[-1]
    pulls = np.arange(1, min(budget, lower.band().end) + 1)
    still_pulling = lower.at_least(pulls) * before.at_most(budget - pulls)

    def chance(wait: Distribution) -> float:
        return min(float(wait.exactly(pulls) @ still_pulling), 1.0)

    featured = chance(arrival(target.rule, leg.start, Copies(target.goal.needed + 1), work))
    any_top = (
        None if target.goal.needed else chance(first_success(target.rule.hazard, leg.start.pity))
    )
    return Accident(leg.number, featured, any_top)
