"""A course as its scorecard gives it."""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.golf.model.sketch import METRES_PER_YARD, Sketch, SketchedHole
from lvbgui.engine.validation import Frozen, check_name, check_range, require

BEST_SCORE, WORST_SCORE = -3, 8
SCORES = np.arange(BEST_SCORE, WORST_SCORE + 1)
"""Gross scores to par: the last axis of every array of a player's chances."""

STANDARD_SLOPE = 113
# The handicap system stops at 155, but a few hard courses publish more.
HIGHEST_USUAL_SLOPE = 155
MAX_TEES = 12


def check_slope(slope: int | None) -> None:
    check_range("slope", slope, 55, 200, "A slope")


class Hole(Frozen, frozen=True, kw_only=True):
    """`length` is in the course's unit. `tally` counts a field's scores, albatross first."""

    par: int
    stroke_index: int
    length: int | None = None
    tally: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        check_range("par", self.par, 3, 6, "Par")
        check_range("stroke_index", self.stroke_index, 1, 18, "A stroke index")
        check_range("length", self.length, 20, 1200, "A length")
        require(len(self.tally) <= len(SCORES), "tally", "A tally runs from albatross to +8.")
        for count in self.tally:
            check_range("tally", count, 0, 10**9, "A count of scores")
        require(any(self.tally) or not self.tally, "tally", "A tally needs at least one score.")


class Nine(Frozen, frozen=True, kw_only=True):
    """The rating of half a course, where the card gives one."""

    rating: float | None = None
    slope: int | None = None

    def __post_init__(self) -> None:
        check_range("rating", self.rating, 20, 45, "A nine-hole rating")
        check_slope(self.slope)


class Tee(Frozen, frozen=True, kw_only=True):
    """Nine or eighteen holes. An empty rating counts as par, and an empty slope as 113."""

    id: str = ""
    name: str
    holes: tuple[Hole, ...]
    rating: float | None = None
    slope: int | None = None
    front: Nine = Nine()
    back: Nine = Nine()

    def __post_init__(self) -> None:
        check_name("name", self.name)
        require(len(self.holes) in (9, 18), "holes", "A course has 9 or 18 holes.")
        nines = len(self.holes) // 9
        check_range("rating", self.rating, 20 * nines, 45 * nines, "The course rating")
        check_slope(self.slope)

    @property
    def par(self) -> int:
        return sum(hole.par for hole in self.holes)

    @property
    def plays_as_field(self) -> bool:
        """With a field's scores and no rating, everyone plays like that field, off scratch."""
        return self.rating is None and all(hole.tally for hole in self.holes)

    def check(self, path: str) -> None:
        """Left to the solve, because swapping two stroke indexes passes through a repeat."""
        first_use: dict[int, int] = {}
        for at, hole in enumerate(self.holes):
            first = first_use.setdefault(hole.stroke_index, at)
            require(
                first == at,
                f"{path}.holes.{at}.stroke_index",
                f"Holes {first + 1} and {at + 1} both have stroke index {hole.stroke_index}. "
                "Each can be used once.",
            )


class HoleSketch(Frozen, frozen=True, kw_only=True):
    """`id` is the hole's number on the card."""

    id: int
    sketch: Sketch

    def __post_init__(self) -> None:
        check_range("id", self.id, 1, 18, "A sketched hole's number")


class Course(Frozen, frozen=True, kw_only=True):
    """`unit` is None until the user says. Rounds on the course that it is `copied_from` count."""

    id: str
    name: str
    unit: Literal["yards", "metres"] | None = None
    copied_from: str = ""
    sketches: tuple[HoleSketch, ...] = ()
    tees: tuple[Tee, ...]

    def __post_init__(self) -> None:
        check_name("name", self.name)
        check_range("tees", len(self.tees), 1, MAX_TEES, "The number of tees")
        ids = {tee.id for tee in self.tees}
        require(len(ids) == len(self.tees), "tees", "Two tees have the same id.")
        sketched = {each.id for each in self.sketches}
        require(len(sketched) == len(self.sketches), "sketches", "A hole has two sketches.")
        sizes = {len(tee.holes) for tee in self.tees}
        require(len(sizes) == 1, "tees", "Every tee needs the same number of holes.")

    @property
    def size(self) -> int:
        return len(self.tees[0].holes)

    def sketch_of(self, number: int) -> Sketch | None:
        return next((each.sketch for each in self.sketches if each.id == number), None)

    def with_sketches(self, sketches: Iterable[HoleSketch]) -> "Course":
        """Each in place of any that its hole has."""
        by_hole = {each.id: each for each in (*self.sketches, *sketches)}
        return replace(self, sketches=tuple(by_hole[number] for number in sorted(by_hole)))

    def sketched(self, tee: Tee, number: int) -> SketchedHole | None:
        """None without a sketch, or a length on the card, which is in yards unless it says not.

        Raises InputError for a length that a sketched hole cannot have.
        """
        hole, sketch = tee.holes[number - 1], self.sketch_of(number)
        if sketch is None or hole.length is None:
            return None
        yards = hole.length / (METRES_PER_YARD if self.unit == "metres" else 1)
        return SketchedHole(sketch=sketch, par=hole.par, length=yards)
