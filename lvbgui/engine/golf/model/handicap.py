"""The World Handicap System. In fractions, because a half must round up and 12.5 must be a half."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Ints
from lvbgui.engine.golf.model.course import STANDARD_SLOPE, Nine, Tee
from lvbgui.engine.validation import as_typed

EIGHTEEN, FRONT_NINE, BACK_NINE = range(1, 19), range(1, 10), range(10, 19)
HIGHEST_NINE_HOLE_RATING = 45
# Holes of these pars and yards are about level in stroke index. Cards put most par 3s last.
_LEVEL_LENGTHS = {3: 200, 4: 370, 5: 505, 6: 620}


class Rating(NamedTuple):
    """Rates the holes that a handicap is for: eighteen, or nine."""

    rating: Fraction
    slope: int
    par: int
    nine_holes: bool = False


def half_up(number: Fraction) -> int:
    return math.floor(number + Fraction(1, 2))


@lru_cache(maxsize=1024)
def spans_of(tee: Tee) -> list[range]:
    """List those of the eighteen, the front nine and the back nine that have all their pars."""
    known = {number for number, hole in enumerate(tee.holes, 1) if hole.par}
    return [span for span in (EIGHTEEN, FRONT_NINE, BACK_NINE) if known.issuperset(span)]


def rating_of(tee: Tee, numbers: Sequence[int]) -> Rating:
    """Rate these holes of a tee. A nine without its own rating gets its share of the tee's.

    A card may be partial, or be a nine twice over, so the size of its rating tells whether that is
    for nine holes or for eighteen. Without a rating or a guess, par stands in.
    """
    par, nine_holes = sum(tee.holes[number - 1].par for number in numbers), len(numbers) == 9
    own = Nine()
    if nine_holes and len(tee.holes) > 9:
        own = {1: tee.front, 10: tee.back}.get(numbers[0], own)
    if own.rating is not None:
        rating = as_typed(own.rating)
    elif tee.rating is not None:
        rated_holes = 9 if tee.rating <= HIGHEST_NINE_HOLE_RATING else 18
        rating = as_typed(tee.rating) * len(numbers) / rated_holes
    elif tee.guess:
        rating = as_typed(tee.guess.rating) * len(numbers) / 18
    else:
        rating = Fraction(par)
    slope = own.slope or tee.slope or (tee.guess.slope if tee.guess else STANDARD_SLOPE)
    return Rating(rating, slope, par, nine_holes)


def index_for(index: float, rated: Rating) -> Fraction:
    """Give the index that counts. Nine holes take half, to one decimal."""
    exact = as_typed(index)
    return Fraction(half_up(exact * 5), 10) if rated.nine_holes else exact


def course_handicap(index: float, rated: Rating) -> Fraction:
    """Give the unrounded index * slope / 113 + (rating - par)."""
    return index_for(index, rated) * rated.slope / STANDARD_SLOPE + rated.rating - rated.par


def playing_handicap(index: float, rated: Rating, allowance: float = 1) -> int:
    return half_up(course_handicap(index, rated) * as_typed(allowance))


def guessed_indexes(pars: Mapping[int, int], lengths: Mapping[int, float]) -> dict[int, int]:
    """Rank the holes by length for their par, with the odd numbers in front as on most cards."""

    def shortness(hole: int) -> float:
        level = _LEVEL_LENGTHS[pars[hole]]
        return level / lengths.get(hole, level)

    nines = [[hole for hole in pars if (hole > 9) == back] for back in (False, True)]
    return {
        hole: 2 * rank + first
        for first, nine in enumerate(nines, 1)
        for rank, hole in enumerate(sorted(nine, key=shortness))
    }


def has_guessed_indexes(tee: Tee) -> bool:
    """Tell whether a card's stroke indexes are still just those that `guessed_indexes` gives."""
    holes = dict(enumerate(tee.holes, 1))
    lengths = {number: hole.length for number, hole in holes.items() if hole.length}
    guess = guessed_indexes({number: hole.par for number, hole in holes.items()}, lengths)
    return all(guess[number] == hole.stroke_index for number, hole in holes.items())


def allocate(strokes: int, stroke_indexes: Sequence[int]) -> Ints:
    """Share out strokes: received from the lowest index up, given back from the highest down."""
    ranks = np.argsort(np.argsort(stroke_indexes, kind="stable"))
    each, left_over = divmod(strokes, len(ranks))
    return (ranks < left_over).astype(np.int64) + each


def strokes_on(tee: Tee, numbers: Sequence[int], handicap: int) -> list[int]:
    """Share out a handicap over these holes of a tee."""
    stroke_indexes = [tee.holes[number - 1].stroke_index for number in numbers]
    return [int(strokes) for strokes in allocate(handicap, stroke_indexes)]


def hole_caps(strokes: Ints) -> Ints:
    """Give the most over par that each hole counts, from the full course handicap's strokes on it.

    That is net double bogey, but par + 5 where a handicap over 54 gives four strokes or more.
    """
    return np.minimum(strokes + 2, 5)
