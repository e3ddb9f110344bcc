"""The three-number ramp: the simplest rule, and the way to it from Python."""

import math
import numbers
import operator
from typing import SupportsIndex

import numpy as np

from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, Hazard, Ramp, Rule, check_base, odds
from lvbgui.engine.gacha.pity.hit_counts import (
    MAX_FLAT_PULLS,
    any_special,
    chance_on,
    first_success,
    pull_limit,
    successes_within,
)
from lvbgui.engine.numerals import numeral
from lvbgui.engine.probability.distribution import Distribution
from lvbgui.engine.validation import as_typed, check_chance, check_range, require


def ramp_rule(base: float, increment: float, threshold: int) -> Rule:
    """Make the rule where try n succeeds with min(1, base + increment * max(0, n - threshold))."""
    check_base(base)
    check_chance("increment", increment, "The increment")
    check_range("threshold", threshold, 0, MAX_FLAT_PULLS, "The threshold")
    if increment == 0 or base == 1:
        return Rule(hazard=Hazard(base=base))
    certain = threshold + math.ceil((1 - as_typed(base)) / as_typed(increment))
    require(
        certain <= MAX_CERTAIN_PULL,
        "increment" if threshold < MAX_CERTAIN_PULL else "threshold",
        f"A success must be certain by try {numeral(MAX_CERTAIN_PULL)}. Raise the increment or "
        "lower the threshold; for a flat rate, set the increment to 0.",
    )
    rise = Ramp(first=threshold + 1, last=certain, step=increment)
    return Rule(hazard=Hazard(base=base, ramps=(rise,), hard=certain))


class LVBDistribution:
    """Models tries whose chance rises with each failure, and falls back after a success.

    Raises TypeError for an argument of the wrong kind, and ValueError for one out of range.
    """

    __slots__ = ("_hazard", "_numbers")

    def __init__(self, base: float, increment: float, threshold: SupportsIndex) -> None:
        self._numbers = (
            _chance("base", base),
            _chance("increment", increment),
            _count("threshold", threshold),
        )
        self._hazard = ramp_rule(*self._numbers).hazard

    def __repr__(self) -> str:
        return "LVBDistribution(base={}, increment={}, threshold={})".format(*self._numbers)

    @property
    def max_times(self) -> int | None:
        """Give the try that is certain; None when there is none."""
        return odds(self._hazard).certain

    def have_success_given_no_successes_before(self, n: SupportsIndex) -> float:
        """Give the chance that try n succeeds, given n - 1 failures. The first try is 1."""
        return chance_on(self._hazard)(self._tries(n, least=1))

    def have_first_success_at_n(self, n: SupportsIndex) -> float:
        """Give the chance that the first success comes on try n."""
        return first_success(self._hazard).exactly(self._tries(n))

    def have_success_within_n_attempts(self, n: SupportsIndex) -> float:
        """Give the chance of at least one success in n tries."""
        return first_success(self._hazard).at_most(self._tries(n))

    def have_m_successes_within_n_attempts(self, n: SupportsIndex, m: SupportsIndex) -> float:
        """Give the chance of exactly m successes in n tries."""
        successes = _count("m", m)
        return self._successes(n).exactly(successes)

    def have_m_or_more_successes_within_n_attempts(
        self, n: SupportsIndex, m: SupportsIndex
    ) -> float:
        """Give the chance of at least m successes in n tries."""
        successes = _count("m", m)
        return self._successes(n).at_least(successes)

    def have_special_success_within_n_attempts(self, n: SupportsIndex, p: float) -> float:
        """Give the chance of at least one special success in n tries, if each is special with p."""
        return any_special(self._successes(n), _chance("p", p))

    def _successes(self, n: SupportsIndex) -> Distribution:
        return successes_within(self._hazard, self._tries(n))

    def _tries(self, n: SupportsIndex, least: int = 0) -> int:
        return _count("n", n, least, pull_limit(self._hazard))


def create_model(base: float, increment: float, threshold: SupportsIndex) -> LVBDistribution:
    """Make the ramp where try n succeeds with min(1, base + increment * max(0, n - threshold))."""
    return LVBDistribution(base, increment, threshold)


def _chance(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if value < 0 or not value <= 1:
        raise ValueError(f"{name} must be a chance from 0 to 1, not {value}")
    # By way of its digits, so that a 32-bit 0.7 is still 0.7.
    return float(str(value) if isinstance(value, np.floating) else value)


def _count(name: str, value: object, least: int = 0, most: int = MAX_FLAT_PULLS) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not least <= (count := operator.index(value)) <= most:
        raise ValueError(f"{name} must be from {least} to {most:,}, not {count:,}")
    return count
