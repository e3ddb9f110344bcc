"""From a handicap index to the chance of each score on each hole.

An ordered logit: P(score <= k) = sigmoid(cut[par, k] - difficulty[hole] - weight[par] * level).
The one free number, the golfer's `level`, is set so that their scores would earn their index.
Their form of the day shifts that level for a whole round: good, usual or bad.
"""

import math
from functools import lru_cache, reduce

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.model.course import SCORES, STANDARD_SLOPE, Tee
from lvbgui.engine.golf.model.handicap import allocate, hole_caps, playing_handicap, rating_of

# By par from 3, the cuts after albatross, eagle, birdie, ... +7. The first two keep aces rare
# and rule out a score below 1; the rest were fitted to real cards.
_FROM_BIRDIE = (-2.15, 0.75, 2.65, 4.0, 5.25, 6.35, 7.5, 8.6, 9.7)
_CUTS = np.array(
    [
        (-np.inf, -8.4, *_FROM_BIRDIE),
        (-14.0, -6.8, *_FROM_BIRDIE),
        (-12.0, -5.2, *_FROM_BIRDIE),
        (-10.0, -4.8, *_FROM_BIRDIE),
    ]
)
# A long hole is a good player's birdie chance and gives a poor one more shots to miss.
_PAR_DIFFICULTY = np.array([0.15, 0.0, -0.5, -0.6])
_PAR_WEIGHT = np.array([0.8, 1.0, 1.2, 1.3])
_HARDEST_TO_EASIEST = 0.8
_PER_LOG_LENGTH = 1.0

_FORM_CHANCES = (1 / 6, 4 / 6, 1 / 6)
_FORMS = np.sqrt(3) * np.array([-1, 0, 1])  # With those chances, a normal curve's first 5 moments.
DAY_TO_DAY = 0.3
"""The standard deviation of a level between one golfer's days."""

_COUNTED, _OF_ROUNDS = 8, 20
_LOWER = np.arange(_COUNTED)
_SHORTFALL = np.array([math.comb(_OF_ROUNDS, n) * (1 - n / _COUNTED) for n in range(_COUNTED)])
_LEVELS = np.arange(-12.0, 20.0)


def chances_at(tee: Tee, level: float | Floats) -> Floats:
    """Give (..., holes, SCORES) at each level. Scratch is near 0, and an 18 index near 2."""
    kind = np.array([hole.par for hole in tee.holes]) - 3
    centre = _difficulty(tee) + np.multiply.outer(level, _PAR_WEIGHT[kind])
    at_most = 1 / (1 + np.exp(centre[..., None] - _CUTS[kind]))
    chances: Floats = np.diff(at_most, prepend=0.0, append=1.0)
    return chances


def doubt_of(index: float) -> float:
    """Give the standard deviation of the level of a golfer who is known by this index alone."""
    return min(max(index / 40, 0.1), 0.5)


def form_shifts(doubt: float) -> Floats:
    """Give what each form adds to a level that is itself in this much doubt."""
    shifts: Floats = _FORMS * math.hypot(DAY_TO_DAY, doubt)
    return shifts


def chances_of_forms(count: int) -> tuple[float, ...]:
    """Give the chance of each of a golfer's forms. Typed chances have only one."""
    return _FORM_CHANCES if count > 1 else (1.0,)


def over_forms(by_form: Floats) -> Floats:
    """Average one golfer's forms, which are the first axis."""
    return np.tensordot(chances_of_forms(len(by_form)), by_form, 1)


def over_rounds(by_form: Floats, doubt: float, holes: int) -> Floats:
    """Draw the forms together for a game of several eighteens, whose good and bad days cancel."""
    if holes <= 18:
        return by_form
    kept = math.hypot(DAY_TO_DAY * math.sqrt(18 / holes), doubt) / math.hypot(DAY_TO_DAY, doubt)
    return kept * by_form + (1 - kept) * over_forms(by_form)


@lru_cache(maxsize=64)
def form_chances(tee: Tee, index: float) -> Floats:
    """Give (forms, holes, SCORES), read-only, for a golfer with this handicap index."""
    chances = chances_at(tee, level_of(tee, index) + form_shifts(doubt_of(index)))
    chances.flags.writeable = False
    return chances


def hole_chances(tee: Tee, index: float) -> Floats:
    """Give (holes, SCORES) over all of that golfer's days."""
    return over_forms(form_chances(tee, index))


def total_chances(by_form: Floats) -> Floats:
    """Give the chance of each total, from the best up, of holes as (forms, holes, SCORES)."""
    return over_forms(np.array([reduce(np.convolve, holes) for holes in by_form]))


def likely_range(scores: Ints, chances: Floats) -> tuple[int, int]:
    """Give the scores, which are in order, at the 10th and the 90th percentile."""
    low, high = scores[np.searchsorted(chances.cumsum(), (0.1 + 1e-12, 0.9 - 1e-12))].tolist()
    return low, high


@lru_cache(maxsize=1024)
def level_of(tee: Tee, index: float) -> float:
    """Find the level at which the best 8 of 20 differentials are expected to average `index`."""
    rows, counted = counted_scores(tee, index)
    wanted = over_par(tee, index)
    coarse = np.interp(wanted, (chances_at(tee, _LEVELS)[:, rows] * counted).sum((1, 2)), _LEVELS)
    # The best rounds lie a little under the average one, so the answer is a little above this.
    levels = coarse + np.linspace(0, 1.25, 6)
    by_form = chances_at(tee, form_shifts(0)[:, None] + levels)
    earned = _mean_of_best(by_form[:, :, rows], counted)
    return float(np.interp(wanted, earned, levels))


@lru_cache(maxsize=16)
def counted_scores(tee: Tee, index: float) -> tuple[Ints, Ints]:
    """Give the places of a tee's eighteen holes, and what each of SCORES counts as on them."""
    rows = np.arange(18) % len(tee.holes)
    handicap = playing_handicap(index, rating_of(tee, (rows + 1).tolist()))
    strokes = allocate(handicap, [tee.holes[at].stroke_index for at in rows])
    counted = np.minimum(SCORES, hole_caps(strokes)[:, None])
    rows.flags.writeable = counted.flags.writeable = False
    return rows, counted


def over_par(tee: Tee, differential: float) -> float:
    """Give the adjusted score to par, over eighteen holes, that has this differential."""
    rated = rating_of(tee, [at % len(tee.holes) + 1 for at in range(18)])
    return differential * rated.slope / STANDARD_SLOPE + float(rated.rating) - rated.par


def _mean_of_best(chances: Floats, counted: Ints) -> Floats:
    """Give the expected mean of the best 8 of 20 totals by level, from (forms, levels, 18, SCORES).

    With N of 20 rounds at or under a total, 8 - N of the best lie above it. Summed over totals,
    the share above gives the mean.
    """
    lowest = counted.min()
    steps = (counted - lowest)[..., None] == np.arange(len(SCORES))
    size = 18 * len(SCORES)
    spectra = np.fft.rfft(np.einsum("flhs,hst->flht", chances, steps), size)
    totals = over_forms(np.fft.irfft(spectra.prod(axis=2), size))
    at_most = totals.cumsum(axis=1).clip(0, 1)[..., None]
    above = (at_most**_LOWER * (1 - at_most) ** (_OF_ROUNDS - _LOWER)) @ _SHORTFALL
    means: Floats = 18 * lowest + above.sum(axis=1)
    return means


@lru_cache(maxsize=16)
def _difficulty(tee: Tee) -> Floats:
    """Rate each hole by its par, its stroke index, and its length among those of that par."""
    pars = np.array([hole.par for hole in tee.holes])
    ranks = np.argsort(np.argsort([hole.stroke_index for hole in tee.holes]))
    difficulty: Floats = _PAR_DIFFICULTY[pars - 3] + _HARDEST_TO_EASIEST * (
        0.5 - ranks / (len(ranks) - 1)
    )
    if all(hole.length for hole in tee.holes):
        lengths = np.log([hole.length or 1 for hole in tee.holes])
        alike = pars[:, None] == pars
        difficulty += _PER_LOG_LENGTH * (lengths - alike @ lengths / alike.sum(axis=1))
    return difficulty
