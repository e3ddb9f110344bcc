"""What a hazard alone decides: the wait for a hit, and how many hits some pulls bring."""

import math
from functools import lru_cache

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.model.rule import MAX_PULLS, Hazard, odds
from lvbgui.engine.probability.convolution import (
    NEGLIGIBLE,
    SECONDS_PER_PRODUCT,
    Band,
    Convolver,
    convolve,
)
from lvbgui.engine.probability.distribution import Distribution, Query
from lvbgui.engine.probability.negative_binomial import binomial, flat_wait
from lvbgui.engine.validation import check_range
from lvbgui.engine.work_budget import CachedTask, Task, WorkBudget

MAX_FLAT_PULLS = 1_000_000_000
_STRIDE = 64
_DEEP_PULLS = 3_000
"""Up to here, counts keep their digits down to the smallest floats."""


def pull_limit(hazard: Hazard) -> int:
    return MAX_FLAT_PULLS if odds(hazard).flat else MAX_PULLS


def chance_on(hazard: Hazard) -> Query:
    """Give the chance on a pull, counted from 1, given that all before it missed."""
    hit = odds(hazard).hit
    return Query(lambda pull: hit[np.clip(pull, 1, len(hit)) - 1])


@lru_cache(maxsize=16)
def first_success(hazard: Hazard, pity: int = 0) -> Distribution:
    """Give the pulls until the next hit, after `pity` misses."""
    table = odds(hazard)
    hit, miss = (chances[min(pity, len(chances) - 1) :] for chances in table)
    if table.flat or not hit.any():
        return flat_wait(1, float(hit[0]), float(miss[0]))
    reached = np.concatenate(([1.0], miss[:-1])).cumprod()
    masses, earliest = reached * hit, int(hit.nonzero()[0][0]) + 1
    if table.certain:
        return Distribution(1, masses, earliest, len(hit))
    if not hit[-1]:
        return Distribution(1, masses, earliest, None, max(float(reached[-1]), 1e-300))
    rest = flat_wait(1, float(hit[-1]), float(miss[-1])).band().masses
    return Distribution(1, np.append(masses[:-1], reached[-1] * rest), earliest, None)


def successes_within(
    hazard: Hazard, pulls: int, pity: int = 0, work: WorkBudget | None = None
) -> Distribution:
    """Give the number of hits in `pulls` pulls, after `pity` misses."""
    check_range("pulls", pulls, 0, pull_limit(hazard), "The number of tries")
    if (table := odds(hazard)).flat:
        return binomial(pulls, float(table.hit[0]), float(table.miss[0]))
    return _cached_counts(work or WorkBudget(), hazard, pulls, pity)


def any_special(counts: Distribution, share: float) -> float:
    """Give the chance of a special hit among so many, where each is special with chance `share`."""
    if share == 1:
        return counts.at_least(1)
    offset, masses = counts.band()
    exponents = np.arange(offset, offset + len(masses)) * math.log1p(-share)
    none = float((masses * np.exp(exponents)).sum())
    return 1 - none if none < 0.5 else 0 - float((masses * np.expm1(exponents)).sum())


def special_curve(hazard: Hazard, pulls: Ints, share: float, pity: int = 0) -> Floats:
    """Give the chance of a special hit within each of `pulls`, all from one renewal equation."""
    table = odds(hazard)
    if table.flat:
        rate = float(table.hit[0]) * share
        return flat_wait(1, rate, 1 - rate).at_most(pulls)
    last = int(pulls.max(initial=1))
    check_range("pulls", last, 0, MAX_PULLS, "The number of tries")
    # hits[n] is a hit on pull n with no special one before: the first, or one after a plain hit.
    again = first_success(hazard).band().before(last + 1).masses * (1 - share)
    reach, backward = len(again), again[::-1].copy()
    hits = first_success(hazard, pity).exactly(np.arange(-reach, last + 1))
    for pull in range(2, last + 1):
        hits[reach + pull] += hits[pull : reach + pull].dot(backward)
    return np.asarray(np.minimum(hits[reach:].cumsum()[pulls] * share, 1.0))


def _counts(task: Task, hazard: Hazard, pulls: int, pity: int) -> Distribution:
    """Count hits: P(m + i) = sum over t of P(hit m on pull t) * P(i more hits in pulls - t).

    The second factor is tabulated for a few i, so that m can go up in strides of that many.
    """
    first, later = first_success(hazard, pity), first_success(hazard)
    cut = 1e-290 if pulls <= _DEEP_PULLS else NEGLIGIBLE

    def kept(band: Band) -> Band:
        task.spend(len(band.masses) * len(wait.masses) * SECONDS_PER_PRODUCT)
        return band.before(pulls + 1).trimmed(cut)

    wait = later.band().before(pulls + 1).trimmed(cut)
    more = [kept(Band(0, later.more_than(np.arange(pulls + 1))))]
    stride, convolver = wait, Convolver(wait)
    while len(more) < _STRIDE and len(more) ** 2 < pulls:
        for _ in range(len(more)):
            more.append(kept(convolver(more[-1])))
        stride = kept(convolve(stride, stride))
    masses, arrival, leap = [first.more_than(pulls)], kept(first.band()), Convolver(stride)
    while len(arrival.masses):
        left = np.zeros(pulls + 1)  # by the pulls left after hit m
        left[pulls + 1 - arrival.end : pulls + 1 - arrival.offset] = arrival.masses[::-1]
        masses += [float((left[band.offset : band.end] * band.masses).sum()) for band in more]
        arrival = kept(leap(arrival))
    # Scaling undoes the drift from multiplying by a wait whose masses add up to 1 ± 1e-16.
    chances = Band(0, np.array(masses) / math.fsum(masses)).trimmed(0)
    least = _hits_by(pulls, first.latest, later.latest)
    return Distribution(*chances, least, _hits_by(pulls, first.earliest, later.earliest))


_cached_counts = CachedTask(_counts, maxsize=8)


def _hits_by(pulls: int, first: int | None, gap: int | None) -> int:
    """Count the hits within `pulls`: one on pull `first`, then every `gap`. None is never."""
    if first is None or first > pulls:
        return 0
    return 1 + (pulls - first) // gap if gap else 1
