"""The binomial and negative binomial in closed form, where a table of every try would not fit."""

import math
from typing import Final

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.probability.convolution import Band
from lvbgui.engine.probability.distribution import IMPOSSIBLE, Distribution, certainly
from lvbgui.engine.work_budget import MAX_BYTES, TooMuchWorkError

_BYTES_PER_MASS = 100
"""While a table is being made, with the temporary arrays of its formula."""


def binomial(tries: int, rate: float, miss: float) -> Distribution:
    """Count the successes in `tries`. `miss` is 1 - `rate`, given so that it has its own digits.

    Each mass is a ratio times its neighbour, outward from the mode: lgamma would lose 6 digits.
    """
    if not (tries and rate and miss):
        return certainly(tries if rate else 0)
    mode = min(int((tries + 1) * rate), tries)
    reach = int(40 * math.sqrt(tries * rate * miss)) + 400  # to below the smallest float
    up = np.arange(mode, min(mode + reach, tries))
    down = np.arange(mode, max(mode - reach, 0), -1)
    above = np.cumprod((tries - up) * rate / ((up + 1) * miss))
    below = np.cumprod(down * miss / ((tries - down + 1) * rate))
    masses = np.concatenate((below[::-1], [1.0], above))
    return Distribution(mode - len(down), masses / masses.sum(), 0, tries)


def flat_wait(successes: int, rate: float, miss: float) -> Distribution:
    """Give the tries until this many successes. `miss` is as in `binomial`."""
    if not (successes and miss):
        return certainly(successes)
    return _FlatWait(successes, rate, miss) if rate else IMPOSSIBLE


class _FlatWait(Distribution):
    """The negative binomial, by P(wait <= n) = P(n tries bring at least this many successes)."""

    def __init__(self, successes: int, rate: float, miss: float) -> None:
        super().__init__(successes, np.zeros(0), successes, None)
        self._successes: Final = successes
        self._rate: Final = rate
        self._miss: Final = miss
        self._log_miss: Final = math.log1p(-rate) if rate < 0.5 else math.log(miss)

    def band(self) -> Band:
        if self._length * _BYTES_PER_MASS > MAX_BYTES:
            raise TooMuchWorkError
        return Band(self._successes, self._exactly(np.arange(self._successes, self._end))).trimmed()

    @property
    def mean(self) -> float:
        return self._successes / self._rate

    @property
    def variance(self) -> float:
        return self.mean * self._miss / self._rate

    @property
    def _end(self) -> int:
        return int((self._successes + 13 * math.sqrt(self._successes) + 65) / self._rate)

    def _exactly(self, n: Ints) -> Floats:
        tries = np.maximum(n, self._successes).astype(float)
        return np.where(n < tries, 0.0, self._just_enough(tries) * (self._successes / tries))

    def _tails(self, n: Ints) -> tuple[Floats, Floats]:
        needed, odds = self._successes, self._rate / self._miss
        tries = np.maximum(n, needed).astype(float)
        if needed == 1:
            exponent = np.maximum(n, 0) * self._log_miss
            return 0 - np.expm1(exponent), np.exp(exponent)
        # Only the binomial's smaller tail is summed, whose terms fall fast enough to stop early.
        steps = np.arange(int(10 * math.sqrt(needed)) + 40)
        rare = tries * self._rate < needed
        more, fewer = needed + steps, needed - steps[:needed]
        ups = np.maximum(tries[rare, None] - more, 0) * (odds / (more + 1))
        downs = fewer / odds / (tries[~rare, None] - fewer + 1)
        tail = self._just_enough(tries)
        tail[rare] *= 1 + ups.cumprod(axis=1).sum(axis=1)
        tail[~rare] *= downs.cumprod(axis=1).sum(axis=1)
        tail[n < needed], rare[n < needed] = 0, True
        return np.where(rare, tail, 1 - tail), np.where(rare, 1 - tail, tail)

    def _just_enough(self, tries: Floats) -> Floats:
        """The chance that `tries` bring exactly the successes needed, in the saddle-point form.

        The huge logarithms of the factorials cancel in the algebra, so floats never subtract them.
        """
        if self._successes == 1:
            return tries * self._rate * np.exp((tries - 1) * self._log_miss)
        hits = np.array([float(self._successes)])
        misses = np.maximum(tries - hits, 1)
        total = hits + misses
        surplus = total * self._rate - hits
        exponent = _stirling_error(total) - _stirling_error(hits) - _stirling_error(misses)
        exponent -= _deviance(hits, total * self._rate, surplus)
        exponent -= _deviance(misses, total * self._miss, -surplus)
        mass = np.exp(exponent) * np.sqrt(total / (2 * math.pi * hits * misses))
        return np.where(tries == hits, self._rate**self._successes, mass)


_SMALL_ERRORS = np.array(
    [
        math.log(math.factorial(n) / n**n / math.sqrt(math.tau * n) * math.exp(n))
        for n in range(1, 31)
    ]
)


def _stirling_error(n: Floats) -> Floats:
    """log(n!) less the logarithm of Stirling's formula."""
    square = n * n
    series = (1 / 12 - (1 / 360 - (1 / 1260 - 1 / 1680 / square) / square) / square) / n
    return np.where(n > 30, series, _SMALL_ERRORS[np.minimum(n, 30).astype(int) - 1])


def _deviance(count: Floats, mean: Floats, surplus: Floats) -> Floats:
    """count * log(count / mean) + `surplus`, which is mean - count."""
    share = surplus / count
    log = np.where(share > -0.5, np.log1p(np.maximum(share, -0.5)), np.log(mean / count))
    return count * (share - log)
