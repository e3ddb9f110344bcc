"""A rating and a slope from a card's lengths, for forecasts where the card has none.

They are guesses, so handicap strokes and differentials never use them.
"""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import PER_YARD, Course, Tee, Unit

# The USGA's yardage ratings, for men and for women: the yards that take a stroke and the strokes
# besides, for a scratch and for a bogey golfer, and the slope for each stroke between the two.
_SCRATCH_YARDS, _SCRATCH_STROKES = np.array([220, 180]), np.array([40.9, 40.1])
_BOGEY_YARDS, _BOGEY_STROKES = np.array([160, 120]), np.array([50.7, 51.3])
_SLOPE_PER_STROKE = np.array([5.381, 4.24])
# What obstacles add to those on real cards.
_OBSTACLE_STROKES, _OBSTACLE_SLOPE = 1.0, 1.13
_SHORTEST, _LONGEST = 1000, 8400
# The indexes of the USGA's scratch and bogey golfers, and their drives in yards.
_MEN, _WOMEN = ((0, 20), (250, 200)), ((0, 24), (210, 150))
# The mean par 4 of a tee that women play as often as men, and of one that they seldom do.
_FORWARD_PAR_4, _BACK_PAR_4 = 290, 340


def is_rated_by_length(tee: Tee) -> bool:
    return not (tee.rating and tee.slope) and all(hole.length for hole in tee.holes)


def forecast_tee(course: Course, tee: Tee, bag: Bag, index: float) -> Tee:
    """Give the card that a golfer's scores are forecast on: this one, with its gaps filled in."""
    if not is_rated_by_length(tee):
        return tee
    return _rated(tee, course.unit or "yards", bag.drive, index)


def used_of(bag: Bag, course: Course, tee: Tee, index: float) -> Bag:
    """Keep only the drive, and that only if the forecast on this card would change without it."""
    matters = forecast_tee(course, tee, bag, index) != forecast_tee(course, tee, Bag(), index)
    return Bag(drive=bag.drive if matters else None)


@lru_cache(maxsize=64)
def _rated(tee: Tee, unit: Unit, drive: float | None, index: float) -> Tee:
    lengths = np.array([hole.length for hole in tee.holes]) / PER_YARD[unit]
    yards = np.clip(18 * lengths.mean(), _SHORTEST, _LONGEST)
    scratch = yards / _SCRATCH_YARDS + _SCRATCH_STROKES
    slopes = (yards / _BOGEY_YARDS + _BOGEY_STROKES - scratch) * _SLOPE_PER_STROKE

    # One index is worth some six strokes more on the women's scale, and nobody is asked their sex.
    # Their drive tells which scale it is on, or failing that the tee does.
    if drive:
        women = np.interp(drive, (np.interp(index, *_WOMEN), np.interp(index, *_MEN)), (1, 0))
    else:
        par_4s = lengths[[hole.par == 4 for hole in tee.holes]]
        usual = par_4s.mean() if par_4s.size else _BACK_PAR_4
        women = np.interp(usual, (_FORWARD_PAR_4, _BACK_PAR_4), (0.5, 0))
    shares = np.array([1 - women, women])
    rating = float(shares @ scratch + _OBSTACLE_STROKES) * len(lengths) / 18
    slope = float(shares @ slopes) * _OBSTACLE_SLOPE
    return replace(tee, rating=tee.rating or round(rating, 1), slope=tee.slope or round(slope))
