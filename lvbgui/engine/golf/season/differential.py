"""One round's differential, as the World Handicap System of 2024 works it out.

Differentials and indexes are whole tenths here, so that halves round exactly.
"""

from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.golf.model.course import STANDARD_SLOPE, Tee
from lvbgui.engine.golf.model.handicap import (
    BACK_NINE,
    EIGHTEEN,
    FRONT_NINE,
    Rating,
    half_up,
    hole_caps,
    playing_handicap,
    rating_of,
    spans_of,
    strokes_on,
)
from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP, Round

_FEWEST_HOLES = 9
_CAP_WITHOUT_INDEX = 5
_NINES = tuple(FRONT_NINE), tuple(BACK_NINE)
# A nine that was not played counts as what the index expects of it: a share, plus tenths.
_EXPECTED_SHARE, _EXPECTED_TENTHS = Fraction(52, 100), 12
# A total under this share of the rating is for fewer holes than it claims.
_LOWEST_TOTAL = Fraction(4, 5)

NotCounted: TypeAlias = Literal["left_out", "no_pars", "too_few_holes", "no_rating", "too_low"]


class Scored(NamedTuple):
    """Says how a round counts: by which `holes`, and with what `adjusted` total.

    If it does not count, the `fault` says why. `before` is the index held on its day, and `after`
    the one that the rounds then give. An exceptional score has a `reduction`, which is not yet
    taken off its `differential`.
    """

    played: Round
    before: int | None
    after: int | None = None
    holes: tuple[int, ...] = ()
    adjusted: int | None = None
    differential: int | None = None
    reduction: int = 0
    fault: NotCounted | None = None


def score(played: Round, index: int | None) -> Scored:
    """Score a round off the index held. A hole that was picked up counts as its cap."""
    card, strokes = played.tee, played.strokes[:18]
    if not played.counts:
        return Scored(played, index, fault="left_out")
    if played.total is None:
        started = [number for number, gross in enumerate(strokes, 1) if gross != NO_SCORE]
        holes = tuple(number for number in started if card.holes[number - 1].par)
        if len(holes) < _FEWEST_HOLES:
            fault: NotCounted = "too_few_holes" if len(started) < _FEWEST_HOLES else "no_pars"
            return Scored(played, index, fault=fault)
        adjusted = sum(
            cap if strokes[number - 1] == PICKED_UP else min(strokes[number - 1], cap)
            for number, cap in caps(card, holes, index).items()
        )
    else:
        holes, adjusted = tuple(range(1, len(strokes) + 1)), played.total
        if card.rating is None and not all(hole.par for hole in card.holes):
            return Scored(played, index, fault="no_rating")
        if adjusted < _LOWEST_TOTAL * rating_of(card, holes).rating:
            return Scored(played, index, fault="too_low")
    found = differential(card, holes, adjusted, index if len(holes) < 18 else None)
    return Scored(played, index, None, holes, adjusted, found)


@lru_cache(maxsize=4096)
def differential(card: Tee, holes: tuple[int, ...], adjusted: int, index: int | None) -> int:
    """Give the differential for eighteen holes.

    Those not played count as the index expects, or without an index like those that were.
    """
    rated = _rating(card, holes)
    tenths = (adjusted - rated.rating) * STANDARD_SLOPE * 10 / rated.slope
    if index is None:
        return half_up(tenths * 18 / len(holes))
    expected_of_nine = _EXPECTED_SHARE * index + _EXPECTED_TENTHS
    return half_up(tenths + expected_of_nine * (18 - len(holes)) / 9)


def _rating(card: Tee, holes: tuple[int, ...]) -> Rating:
    """Rate the holes of a round. An odd lot has its own par, and its share of the rest."""
    if holes in _NINES or EIGHTEEN not in spans_of(card):
        return rating_of(card, holes)
    whole, par = rating_of(card, EIGHTEEN), sum(card.holes[number - 1].par for number in holes)
    return Rating(par + (whole.rating - whole.par) * len(holes) / 18, whole.slope, par)


@lru_cache(maxsize=4096)
def caps(card: Tee, holes: tuple[int, ...], index: int | None) -> dict[int, int]:
    """Give the most that each of `holes` counts, by number."""
    if index is None:
        return {number: card.holes[number - 1].par + _CAP_WITHOUT_INDEX for number in holes}
    # Strokes fall as on the full card, except in a nine, which has a handicap of its own.
    span = EIGHTEEN if holes not in _NINES and EIGHTEEN in spans_of(card) else holes
    rated = rating_of(card, span)
    share = 1 if rated.nine_holes else len(span) / 18
    strokes = strokes_on(card, span, playing_handicap(index * share / 10, rated))
    over_par = dict(zip(span, hole_caps(np.array(strokes)).tolist(), strict=True))
    return {number: card.holes[number - 1].par + over_par[number] for number in holes}
