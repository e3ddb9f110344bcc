"""Chances read off a distribution: 0 or 1 only where the rules say so, never through rounding."""

import math

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.probability.distribution import Distribution

NEARLY_SURE = math.nextafter(1, 0)
BARELY_POSSIBLE = math.ulp(0)
"""Stands for a chance that the rules allow but that is too small to have been computed."""


def chance_by(wait: Distribution, pulls: int) -> float:
    """Give P(wait <= pulls)."""
    possible = wait.earliest is not None and wait.earliest <= pulls
    return max(float(chances_by(wait, np.array([pulls]))[0]), BARELY_POSSIBLE * possible)


def chances_by(wait: Distribution, pulls: Ints) -> Floats:
    sure = pulls >= (math.inf if wait.latest is None else wait.latest)
    return np.minimum(wait.at_most(pulls), np.where(sure, 1, NEARLY_SURE))


def chance_of(count: Distribution, number: int) -> float:
    """Give P(count = number), which is above 0 from the count's least to its most."""
    possible = (count.earliest or 0) <= number <= (count.latest or 0)
    chance = max(count.exactly(number), BARELY_POSSIBLE * possible)
    return min(chance, 1 if count.earliest == count.latest else NEARLY_SURE)


def chance_above(number: Distribution, bound: int) -> float:
    sure = number.earliest is None or number.earliest > bound
    possible = number.latest is None or number.latest > bound
    chance = max(number.more_than(bound), BARELY_POSSIBLE * possible)
    return min(chance, 1 if sure else NEARLY_SURE)
