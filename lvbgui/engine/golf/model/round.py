"""A round that was played."""

import datetime
from functools import lru_cache

from msgspec.structs import force_setattr

from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.validation import MAX_NAME, Frozen, check_name, check_range, require

MAX_STROKES = 999
HANDICAPS = range(-20, 100)
TOTALS = range(18, 301)
NO_SCORE, PICKED_UP = 0, -1
"""Stand in `strokes` for a hole that was not played, and for one that was not finished."""


def check_strokes(field: str, strokes: tuple[int, ...]) -> None:
    fits = not strokes or PICKED_UP <= min(strokes) <= max(strokes) <= MAX_STROKES
    require(fits, field, f"A score must be from 1 to {MAX_STROKES}.")


def check_handicap(handicap: int | None) -> None:
    check_range("handicap", handicap, HANDICAPS[0], HANDICAPS[-1], "A playing handicap")


def check_total(total: int | None) -> None:
    check_range("total", total, TOTALS[0], TOTALS[-1], "A total")


@lru_cache(maxsize=1024)
def _shared(tee: Tee) -> Tee:
    """Give the first tee seen that equals this one, so that thousands of rounds hold a few."""
    return tee


class RoundTrace(Frozen, frozen=True, kw_only=True):
    """Holds what a round is known by when it comes again, and all that stays of a deleted one."""

    id: str
    date: datetime.date | None = None
    label: str = ""
    course_name: str = ""
    holes: int = 0
    scores: tuple[tuple[int, int], ...] = ()
    total: int | None = None


class Round(Frozen, frozen=True, kw_only=True):
    """Holds gross `strokes` for each hole of `tee`, which is the card as it was on the day.

    `course` is an id, or empty if only the name is known. `label` is what its score file called
    it, such as "3 May 2026, round 2". `handicap` is the day's playing handicap, if that is known.
    `typed` marks one that the golfer typed or corrected. A round without strokes may have just its
    adjusted gross `total`, for all 9 or 18 holes of `tee`. One that `counts` goes into the index
    and the forecasts. `excluded_in_app` is what an app's export last said of that, if any did.
    """

    id: str
    date: datetime.date | None = None
    label: str = ""
    course: str = ""
    course_name: str
    tee: Tee
    strokes: tuple[int, ...]
    handicap: int | None = None
    typed: bool = False
    total: int | None = None
    counts: bool = True
    excluded_in_app: bool | None = None

    def __post_init__(self) -> None:
        require(len(self.label) <= MAX_NAME, "label", f"A label has up to {MAX_NAME} characters.")
        check_name("course_name", self.course_name)
        fits = len(self.strokes) == len(self.tee.holes)
        require(fits, "strokes", "A round needs a place for each hole of its card, and no more.")
        check_strokes("strokes", self.strokes)
        check_handicap(self.handicap)
        if self.total is not None:
            check_total(self.total)
            is_bare = len(self.strokes) in (9, 18) and not any(self.strokes)
            require(is_bare, "total", "A total is for 9 or 18 holes that have no scores.")
        force_setattr(self, "tee", _shared(self.tee))

    @property
    def holes_played(self) -> int:
        return len(self.strokes) - (0 if self.total else self.strokes.count(NO_SCORE))

    @property
    def scores(self) -> tuple[tuple[int, int], ...]:
        """List each hole that was holed out with its strokes, whatever the size of the card."""
        return tuple(pair for pair in enumerate(self.strokes, 1) if pair[1] > NO_SCORE)

    @property
    def strokes_taken(self) -> int:
        """Total the holes that were holed out, unless the total is all that is known."""
        return self.total or sum(self.strokes) - PICKED_UP * self.strokes.count(PICKED_UP)

    @property
    def gross(self) -> int | None:
        """Total the first eighteen holes, if each has a score."""
        first = self.strokes[:18]
        return sum(first) if len(first) == 18 and min(first) > 0 else None

    @property
    def trace(self) -> RoundTrace:
        return RoundTrace(
            id=self.id,
            date=self.date,
            label=self.label,
            course_name=self.course_name,
            holes=self.holes_played,
            scores=self.scores,
            total=self.total,
        )

    @property
    def venue(self) -> str:
        """Give what the rounds on one course have in common: its id, or else its name."""
        return self.course or self.course_name.casefold()

    def shares_course(self, other: "Round") -> bool:
        """Tell whether two rounds were on one course: by id, or by name if either has no id."""
        if self.course and other.course:
            return self.course == other.course
        return self.course_name.casefold() == other.course_name.casefold()

    def is_on(self, course: Course) -> bool:
        return is_same_course(self.course, self.course_name, course)


def blank_round(course: Course, card: Tee) -> Round:
    """Give a round without scores. It has no id until it is kept."""
    strokes = (NO_SCORE,) * len(card.holes)
    return Round(id="", course=course.id, course_name=course.name, tee=card, strokes=strokes)


def is_same_course(course_id: str, name: str, course: Course) -> bool:
    """Go by the id, or without one by the name."""
    return course_id == course.id if course_id else name.casefold() == course.name.casefold()
