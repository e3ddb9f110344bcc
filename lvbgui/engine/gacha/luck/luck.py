"""The pulls that any player needs for a number of featured items, starting from pity 0.

What a hit gives is independent of when it comes, so the wait is a compound sum: H waits for one
hit, where H is the hits needed. H follows from the rule's states, item by item. With F the
transform of one wait, the sum's transform is the sum over h of P(H = h) F^h.

One inverse FFT then serves thousands of items, which convolving could not. Its noise is near
1e-15, so chances below `RESOLUTION` are not told apart.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.gacha.model.pity_state import hit_matrix
from lvbgui.engine.gacha.model.rule import MAX_STATES, Hazard, Rule, odds
from lvbgui.engine.probability.convolution import Band
from lvbgui.engine.probability.distribution import Distribution
from lvbgui.engine.validation import InputError

RESOLUTION = 1e-11
_NEGLIGIBLE = 1e-20
_DEVIATIONS = 12
_LONGEST_WAIT = 1_000


def is_bounded(hazard: Hazard) -> bool:
    """Tell whether a hit is certain soon enough for luck to be rated."""
    return 0 < (odds(hazard).certain or 0) <= _LONGEST_WAIT


def one_wait(hazard: Hazard) -> Floats:
    """[n]: the chance that a hit takes n pulls, for a hazard that `is_bounded`."""
    table = odds(hazard)
    return np.append(0.0, np.append(1.0, table.miss[:-1]).cumprod() * table.hit)


def mean_of(band: Band) -> float:
    return band.offset + float(np.arange(len(band.masses)) @ band.masses)


def hits_needed(rules: Sequence[Rule]) -> Iterator[Band]:
    """For one item, two items and so on, each under its rule. A new rule starts afresh."""
    offset, masses = 0, np.ones(1)
    for rule, run in groupby(rules):
        won, lost = hit_matrix(rule, ("A",)).T, hit_matrix(rule, ("B", "off")).T
        steps = _by_losses(won, lost)
        by_state = np.outer(np.eye(len(won))[0], masses)
        for _ in run:
            width = by_state.shape[1]
            after = np.zeros((len(won), width + len(steps) - 1))
            for losses, step in enumerate(steps):
                after[:, losses : losses + width] += step @ by_state
            masses = after.sum(axis=0)
            first, last = np.flatnonzero(masses > _NEGLIGIBLE)[[0, -1]].tolist()
            by_state, masses = after[:, first : last + 1], masses[first : last + 1]
            offset += 1 + first
            yield Band(offset, masses)


def _by_losses(won: Floats, lost: Floats) -> list[Floats]:
    """[k][t, s]: the chance to go from state s to t by k losses and then the item."""
    steps, losing = [], np.eye(len(won))
    for _ in range(MAX_STATES):
        steps.append(won @ losing)
        if not (losing := lost @ losing).any():
            return steps
    raise InputError("summary", "Luck needs a guarantee after lost 50/50s.")


def pulls_needed(hits: Band, wait: Floats) -> Distribution:
    """Only the numbers within `_DEVIATIONS` of the mean are kept, so the FFT wraps nothing."""
    one = Band(0, wait)
    mean = mean_of(hits) * mean_of(one)
    variance = mean_of(hits) * _variance(one) + _variance(hits) * mean_of(one) ** 2
    reach = _DEVIATIONS * variance**0.5 + len(wait)
    latest = (hits.end - 1) * (len(wait) - 1)
    first, last = max(int(mean - reach), hits.offset), min(int(mean + reach), latest)
    size = 1 << (last - first + len(wait)).bit_length()
    transform = np.fft.rfft(wait, size)
    kept = abs(transform) > _NEGLIGIBLE ** (1 / hits.offset)
    total = np.zeros_like(transform)
    total[kept] = transform[kept] ** hits.offset * np.polyval(hits.masses[::-1], transform[kept])
    masses = np.fft.irfft(total, size).take(np.arange(first, last + 1), mode="wrap")
    return Distribution(first, masses.clip(0), hits.offset, latest)


def luck_of(pulls: int, needed: Distribution) -> float:
    """The chance that another player needs more, plus half the chance of exactly as many."""
    luck = needed.more_than(pulls) + needed.exactly(pulls) / 2
    return min(max(luck, RESOLUTION), 1 - RESOLUTION)


def needed_so_far(hits: Band, wait: Floats, pity: int) -> Distribution:
    """Give the pulls that others need to get as far as a player at this `pity`.

    That is their pulls for `hits`, less the player's wait for the last of them, or else 0.
    """
    (offset, masses), to_come = pulls_needed(hits, wait).band(), wait[pity + 1 :]
    masses = np.convolve(masses, to_come[::-1] / to_come.sum())
    pulls = np.maximum(offset - len(to_come) + np.arange(len(masses)), 0)
    least = int(pulls[0])
    return Distribution(least, np.bincount(pulls - least, masses).astype(float), 0, None)


def _variance(band: Band) -> float:
    return float((np.arange(band.offset, band.end) - mean_of(band)) ** 2 @ band.masses)
