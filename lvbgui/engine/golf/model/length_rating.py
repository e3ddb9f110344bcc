"""A guess at a rating and a slope, from a card's lengths."""

from functools import lru_cache

import numpy as np

from lvbgui.engine.validation import Frozen, check_range

# The USGA's yardage ratings, for men and for women: the yards that take a stroke and the strokes
# besides, for a scratch and for a bogey golfer, and the slope for each stroke between the two.
_SCRATCH_YARDS, _SCRATCH_STROKES = np.array([220, 180]), np.array([40.9, 40.1])
_BOGEY_YARDS, _BOGEY_STROKES = np.array([160, 120]), np.array([50.7, 51.3])
_SLOPE_PER_STROKE = np.array([5.381, 4.24])
# What obstacles add to those on real cards.
_OBSTACLE_STROKES, _OBSTACLE_SLOPE = 1.0, 1.13
_SHORTEST, _LONGEST = 1000, 8400
# The mean par 4 of a tee that women play as often as men, and of one that they seldom do.
_FORWARD_PAR_4, _BACK_PAR_4 = 290, 340


class LengthRating(Frozen, frozen=True, kw_only=True):
    """Holds the guess for eighteen holes, which on a course of nine is twice round."""

    rating: float
    slope: int

    def __post_init__(self) -> None:
        check_range("rating", self.rating, 46, 90, "A guessed rating")
        check_range("slope", self.slope, 55, 200, "A guessed slope")


@lru_cache(maxsize=64)
def length_rating(pars: tuple[int, ...], yards: tuple[float, ...]) -> LengthRating:
    total = np.clip(18 * np.mean(yards), _SHORTEST, _LONGEST)
    scratch = total / _SCRATCH_YARDS + _SCRATCH_STROKES
    slopes = (total / _BOGEY_YARDS + _BOGEY_STROKES - scratch) * _SLOPE_PER_STROKE

    # The women's scale is some six strokes higher, and nobody is asked their sex.
    par_4s = [length for par, length in zip(pars, yards, strict=True) if par == 4]
    women = np.interp(np.mean(par_4s or _BACK_PAR_4), (_FORWARD_PAR_4, _BACK_PAR_4), (0.5, 0))
    shares = np.array([1 - women, women])
    return LengthRating(
        rating=round(float(shares @ scratch) + _OBSTACLE_STROKES, 1),
        slope=round(float(shares @ slopes) * _OBSTACLE_SLOPE),
    )
