"""The chances of a whole number, such as the pulls that a goal takes, and their queries."""

import math
from bisect import bisect_left
from collections.abc import Callable
from decimal import Decimal
from typing import Any, Final, overload

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.probability.convolution import SECONDS_PER_PRODUCT, Band, add_bands, convolve
from lvbgui.engine.work_budget import Task

_ROUNDING = 1e-13
"""A quantile allows this relative error, so that rounding cannot make it one too high."""

_SECONDS_PER_MAPPED_MASS = 2e-8


class Query:
    """Gives a chance as a function of a whole number, or of each in an array."""

    def __init__(self, chances: Callable[[Ints], Floats]) -> None:
        self._chances = chances

    @overload
    def __call__(self, n: int) -> float: ...
    @overload
    def __call__(self, n: Ints) -> Floats: ...
    def __call__(self, n: int | Ints) -> float | Floats:
        chances = self._chances(np.asarray(n, dtype=np.int64).ravel())
        return chances.reshape(np.shape(n)) if np.ndim(n) else float(chances[0])


class Distribution:
    """Holds the chance of each whole number, and cannot be changed.

    `never` is the chance of no number at all, which counts as more than any.
    `earliest` and `latest` come from the rules, and can lie beyond the masses worth keeping.
    `earliest` is None when no number is possible, and `latest` when there is no worst case.
    """

    def __init__(
        self,
        offset: int,
        masses: Floats,
        earliest: int | None,
        latest: int | None,
        never: float = 0.0,
    ) -> None:
        masses.flags.writeable = False
        self._band: Final = Band(offset, masses)
        self.earliest: Final = earliest
        self.latest: Final = latest
        self.never: Final = never

    def band(self) -> Band:
        return self._band

    @property
    def exactly(self) -> Query:
        return Query(self._exactly)

    @property
    def at_most(self) -> Query:
        return Query(lambda n: _from_smaller(*self._tails(n)))

    @property
    def more_than(self) -> Query:
        return Query(lambda n: _from_smaller(*self._tails(n)[::-1]))

    @property
    def at_least(self) -> Query:
        return Query(lambda n: self.more_than(n - 1))

    @property
    def mean(self) -> float:
        offset, masses = self._band
        return math.inf if self.never else offset + float((np.arange(len(masses)) * masses).sum())

    @property
    def variance(self) -> float:
        if self.never:
            return math.inf
        deviations = np.arange(self._band.offset, self._band.end) - self.mean
        return float((deviations**2 * self._band.masses).sum())

    def quantile(self, chance: float) -> int | None:
        """Find the first possible number whose running total reaches `chance`, if any does."""
        if chance >= 1 or self.earliest is None:
            return self.latest
        rest = float(1 - Decimal(repr(float(chance))))

        def reached(n: int) -> bool:
            below, above = self._tails(np.array([n]))
            if chance <= 0.5:
                return bool(below[0] >= chance * (1 - _ROUNDING))
            return bool(above[0] <= rest * (1 + _ROUNDING))

        numbers = range(self.earliest, max(self._end, self.earliest + 1))
        index = bisect_left(numbers, True, key=reached)
        return numbers[index] if index < len(numbers) else None

    def plus(self, other: "Distribution", task: Task) -> "Distribution":
        """Give the sum of two independent numbers."""
        if self.earliest is None or other.earliest is None:
            return IMPOSSIBLE
        task.expect(self._length * other._length * SECONDS_PER_PRODUCT)
        short, long = sorted((self.band(), other.band()), key=lambda band: len(band.masses))
        total = add_bands([])
        for piece in short.pieces():  # so that a long sum shows progress and can be cancelled
            total = add_bands([total, convolve(piece, long)])
            task.spend(len(piece.masses) * len(long.masses) * SECONDS_PER_PRODUCT)
        return Distribution(
            *total,
            self.earliest + other.earliest,
            None if self.latest is None or other.latest is None else self.latest + other.latest,
            self.never + (1 - self.never) * other.never,
        )

    def rounded_up(self, step: int, task: Task) -> "Distribution":
        """Round to the next multiple of `step`, as when pulls are sold only in tens."""
        return self if step == 1 else self.mapped(lambda n: n + -n % step, task)

    def mapped(self, rising: Callable[[Any], Any], task: Task) -> "Distribution":
        """Apply a function to the number. It must take arrays too, and never fall."""
        if self.earliest is None:
            return self
        task.expect(0, 16 * (rising(self._end) - rising(self._end - self._length)))
        offset, masses = self.band()
        task.spend(len(masses) * _SECONDS_PER_MAPPED_MASS)
        places = rising(np.arange(offset, offset + len(masses))) - rising(offset)
        grouped = np.bincount(places, masses).astype(float)
        latest = None if self.latest is None else rising(self.latest)
        return Distribution(rising(offset), grouped, rising(self.earliest), latest, self.never)

    def larger(self, other: "Distribution", task: Task) -> "Distribution":
        """Give the larger of two independent numbers."""
        if self.earliest is None or other.earliest is None:
            return IMPOSSIBLE
        earliest, end = max(self.earliest, other.earliest), max(self._end, other._end)
        task.expect(4 * (end - earliest) * _SECONDS_PER_MAPPED_MASS, 80 * (end - earliest))
        n = np.arange(earliest, end)
        masses = self.exactly(n) * other.at_most(n) + self.at_most(n - 1) * other.exactly(n)
        return Distribution(
            earliest,
            masses,
            earliest,
            None if self.latest is None or other.latest is None else max(self.latest, other.latest),
            self.never + (1 - self.never) * other.never,
        )

    @property
    def _end(self) -> int:
        """From here on the masses are negligible."""
        return self._band.end

    @property
    def _length(self) -> int:
        return self._end - self._band.offset

    def _exactly(self, n: Ints) -> Floats:
        offset, masses = self._band
        inside = (n >= offset) & (n < self._end)
        chances = np.zeros(len(n))
        chances[inside] = masses[n[inside] - offset]
        return chances

    def _tails(self, n: Ints) -> tuple[Floats, Floats]:
        """P(at most n) and P(more than n). Each is summed, so a tiny one keeps its digits."""
        offset, masses = self._band
        if len(n) == 1:
            split = max(int(n[0]) - offset + 1, 0)
            return masses[:split].sum(keepdims=True), masses[split:].sum(keepdims=True) + self.never
        splits = np.clip(n - offset + 1, 0, len(masses))
        below = np.append(0.0, masses).cumsum()
        above = np.append(self.never, masses[::-1]).cumsum()
        return below[splits], above[len(masses) - splits]


def _from_smaller(tail: Floats, other: Floats) -> Floats:
    """`tail`, taken as 1 - `other` where it is the larger: more exact, and never above 1."""
    return np.where(tail <= other, tail, 1 - other)


IMPOSSIBLE: Final = Distribution(0, np.zeros(0), None, None, never=1.0)


def certainly(number: int) -> Distribution:
    return Distribution(number, np.ones(1), number, number)
