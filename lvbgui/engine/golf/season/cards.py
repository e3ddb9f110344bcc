"""The card of a past round: its rating, and the handicap strokes on each hole."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

import numpy as np

from lvbgui.engine.golf.model.course import STANDARD_SLOPE, Course, Tee
from lvbgui.engine.golf.model.handicap import Rating, allocate
from lvbgui.engine.golf.model.player import Record
from lvbgui.engine.validation import as_typed

FRONT_NINE, BACK_NINE, EIGHTEEN = range(9), range(9, 18), range(18)
"""Places on a card, which count from 0."""

_HIGHEST_NINE_HOLE_RATING = 45


def card_of(course: Course, tee: Tee) -> Record:
    pars, stroke_indexes = eighteen_of(tee)
    return Record(
        course=course.id,
        course_name=course.name,
        tee=tee.id,
        tee_name=tee.name,
        pars=pars,
        stroke_indexes=stroke_indexes,
        rating=tee.rating,
        slope=tee.slope,
    )


def eighteen_of(tee: Tee) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Pars and stroke indexes. A nine goes round twice, with the odd stroke indexes first."""
    indexes = [hole.stroke_index for hole in tee.holes]
    if len(indexes) == 9:
        ranks = np.argsort(np.argsort(indexes, kind="stable")).tolist()
        indexes = [2 * rank + lap for lap in (1, 2) for rank in ranks]
    return tuple(hole.par for hole in (tee.holes * 2)[:18]), tuple(indexes)


def is_outdated(card: Record, today: Record) -> bool:
    """Whether its course has been corrected, or replaced by the user's copy."""
    facts = ("pars", "stroke_indexes", "rating", "slope")
    moved = card.course not in ("", today.course)
    return moved or any(getattr(card, fact) != getattr(today, fact) for fact in facts)


@lru_cache(maxsize=1024)
def with_pars(card: Record) -> list[range]:
    """Those of the eighteen, the front nine and the back nine that have all their pars."""
    spans = (EIGHTEEN, FRONT_NINE, BACK_NINE)
    return [s for s in spans if len(card.pars) >= s.stop and all(card.pars[s.start : s.stop])]


def rating_of(card: Record, holes: range) -> Rating:
    """A nine gets half the rating of eighteen. Without a rating, par stands in."""
    par, rating = sum(card.pars[at] for at in holes), card.rating
    if rating is None:
        rated = Fraction(par)
    else:
        rated = as_typed(rating) * len(holes) / (9 if rating <= _HIGHEST_NINE_HOLE_RATING else 18)
    return Rating(rated, card.slope or STANDARD_SLOPE, par, nine_holes=len(holes) == 9)


def strokes_on(card: Record, holes: range, handicap: int) -> Sequence[int]:
    """For each of `holes`."""
    strokes: list[int] = allocate(handicap, [card.stroke_indexes[at] for at in holes]).tolist()
    return strokes
