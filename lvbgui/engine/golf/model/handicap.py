"""The World Handicap System. In fractions, because a half must round up and 12.5 must be a half."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Ints
from lvbgui.engine.golf.model.course import STANDARD_SLOPE, Nine, Tee
from lvbgui.engine.validation import as_typed


class Rating(NamedTuple):
    """Of the holes that a handicap is for: eighteen, or nine."""

    rating: Fraction
    slope: int
    par: int
    nine_holes: bool = False


def half_up(number: Fraction) -> int:
    return math.floor(number + Fraction(1, 2))


def rating_of(tee: Tee, numbers: Sequence[int]) -> Rating:
    """For nine or eighteen of the tee's holes. A nine without its own gets half the rating."""
    whole = Fraction(tee.par) if tee.rating is None else as_typed(tee.rating)
    own = Nine()
    if len(numbers) < len(tee.holes):
        own = {1: tee.front, 10: tee.back}.get(numbers[0], own)
    return Rating(
        whole * len(numbers) / len(tee.holes) if own.rating is None else as_typed(own.rating),
        own.slope or tee.slope or STANDARD_SLOPE,
        sum(tee.holes[number - 1].par for number in numbers),
        nine_holes=len(numbers) == 9,
    )


def index_for(index: float, rated: Rating) -> Fraction:
    """Nine holes take half, to one decimal."""
    exact = as_typed(index)
    return Fraction(half_up(exact * 5), 10) if rated.nine_holes else exact


def course_handicap(index: float, rated: Rating) -> Fraction:
    """Unrounded: index * slope / 113 + (rating - par)."""
    return index_for(index, rated) * rated.slope / STANDARD_SLOPE + rated.rating - rated.par


def playing_handicap(index: float, rated: Rating, allowance: float = 1) -> int:
    return half_up(course_handicap(index, rated) * as_typed(allowance))


def allocate(strokes: int, stroke_indexes: Sequence[int]) -> Ints:
    """Strokes on each hole: received from the lowest index up, given back from the highest down."""
    ranks = np.argsort(np.argsort(stroke_indexes, kind="stable"))
    each, left_over = divmod(strokes, len(ranks))
    return (ranks < left_over).astype(np.int64) + each


def hole_caps(strokes: Ints) -> Ints:
    """The most over par that each hole counts, given the full course handicap's strokes on each.

    That is net double bogey, but par + 5 where a handicap over 54 gives four strokes or more.
    """
    return np.minimum(strokes + 2, 5)
