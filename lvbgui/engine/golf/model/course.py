"""A course as its scorecard gives it."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

import numpy as np
from msgspec.structs import force_setattr, replace

from lvbgui.engine.golf.model.length_rating import LengthRating, length_rating
from lvbgui.engine.golf.model.sketch import METRES_PER_YARD, Sketch, SketchedHole
from lvbgui.engine.golf.model.wind import CALM, Wind
from lvbgui.engine.validation import Frozen, check_chance, check_name, check_range, require

BEST_SCORE, WORST_SCORE = -3, 8
SCORES = np.arange(BEST_SCORE, WORST_SCORE + 1)
"""Gross scores to par: the last axis of every array of a player's chances."""

STANDARD_SLOPE = 113
# The handicap system stops at 155, but a few hard courses publish more.
HIGHEST_USUAL_SLOPE = 155
MAX_TEES = 12
MAX_HOLES = 72
PARS = range(3, 7)

Unit: TypeAlias = Literal["yards", "metres"]
PER_YARD: dict[Unit, float] = {"yards": 1.0, "metres": METRES_PER_YARD}


def check_slope(slope: int | None) -> None:
    check_range("slope", slope, 55, 200, "A slope")


class Hole(Frozen, frozen=True, kw_only=True):
    """Holds one line of a card. `length` is in the course's unit.

    A par or a stroke index of 0 is one that is not known.
    """

    par: int
    stroke_index: int
    length: int | None = None

    def __post_init__(self) -> None:
        check_range("par", self.par or None, PARS[0], PARS[-1], "Par")
        check_range("stroke_index", self.stroke_index, 0, MAX_HOLES, "A stroke index")
        check_range("length", self.length, 20, 1200, "A length")


class Nine(Frozen, frozen=True, kw_only=True):
    """Holds the rating of half a course, where the card gives one."""

    rating: float | None = None
    slope: int | None = None

    def __post_init__(self) -> None:
        check_range("rating", self.rating, 20, 45, "A nine-hole rating")
        check_slope(self.slope)


class Tee(Frozen, frozen=True, kw_only=True):
    """Holds one card. An empty rating or slope is that of the `guess`, or else par or 113.

    That of a past round may be partial, as its score file was. A Course takes only whole ones.
    """

    id: str = ""
    name: str = ""
    holes: tuple[Hole, ...]
    rating: float | None = None
    slope: int | None = None
    front: Nine = Nine()
    back: Nine = Nine()
    guess: LengthRating | None = None

    def __post_init__(self) -> None:
        check_range("holes", len(self.holes), 1, MAX_HOLES, "The number of holes")
        check_range("rating", self.rating, 20, 90, "The course rating")
        check_slope(self.slope)

    @property
    def par(self) -> int:
        return sum(hole.par for hole in self.holes)

    def check_whole(self, path: str) -> None:
        """Refuse a card that is partial, as a course's may not be."""
        check_name(f"{path}.name", self.name)
        require(len(self.holes) in (9, 18), f"{path}.holes", "A course has 9 or 18 holes.")
        nines = len(self.holes) // 9
        check_range(f"{path}.rating", self.rating, 20 * nines, 45 * nines, "The course rating")
        for at, hole in enumerate(self.holes):
            place = f"{path}.holes.{at}"
            check_range(f"{place}.par", hole.par, PARS[0], PARS[-1], "Par")
            check_range(f"{place}.stroke_index", hole.stroke_index, 1, 18, "A stroke index")

    def check(self, path: str) -> None:
        """Refuse a repeated stroke index. The solve calls this: a swap passes through a repeat."""
        first_use: dict[int, int] = {}
        for at, hole in enumerate(self.holes):
            first = first_use.setdefault(hole.stroke_index, at)
            require(
                first == at,
                f"{path}.holes.{at}.stroke_index",
                f"Holes {first + 1} and {at + 1} both have stroke index {hole.stroke_index}. "
                "Each can be used once.",
            )


def _with_guess(tee: Tee, unit: Unit) -> Tee:
    """Guess from its lengths, if it has them all and lacks a rating or a slope."""
    guess = None
    if not (tee.rating and tee.slope) and all(hole.length for hole in tee.holes):
        yards = tuple((hole.length or 0) / PER_YARD[unit] for hole in tee.holes)
        guess = length_rating(tuple(hole.par for hole in tee.holes), yards)
    return tee if guess == tee.guess else replace(tee, guess=guess)


class HoleSketch(Frozen, frozen=True, kw_only=True):
    """Holds the sketch of the hole whose number on the card is `id`."""

    id: int
    sketch: Sketch

    def __post_init__(self) -> None:
        check_range("id", self.id, 1, 18, "A sketched hole's number")


class RiskyShot(Frozen, frozen=True, kw_only=True):
    """Describes a shot that a golfer may try on one hole.

    `gain` and `cost` are average strokes against playing the hole without it, which `safe` names.
    """

    hole: int
    name: str = "Go for the green"
    safe: str | None = None
    success: float = 0.6
    gain: float = 0.7
    cost: float = 1.0

    def __post_init__(self) -> None:
        check_range("hole", self.hole, 1, MAX_HOLES, "The hole")
        check_name("name", self.name)
        if self.safe is not None:
            check_name("safe", self.safe)
        check_chance("success", self.success, "The chance that it comes off")
        check_range("gain", self.gain, 0, 2, "The strokes gained")
        check_range("cost", self.cost, 0, 4, "The strokes lost")

    @property
    def id(self) -> int:
        """Identify it by its hole, which has one at most."""
        return self.hole


class Course(Frozen, frozen=True, kw_only=True):
    """Holds a course's cards, whose lengths are in `unit`, and what is known of its holes.

    It works out each tee's `guess` itself, so that none can be out of date.
    """

    id: str
    name: str
    unit: Unit | None = None
    sketches: tuple[HoleSketch, ...] = ()
    shots: tuple[RiskyShot, ...] = ()
    tees: tuple[Tee, ...]

    def __post_init__(self) -> None:
        check_name("name", self.name)
        check_range("tees", len(self.tees), 1, MAX_TEES, "The number of tees")
        for at, tee in enumerate(self.tees):
            tee.check_whole(f"tees.{at}")
        holes = [shot.hole for shot in self.shots]
        for at, hole in enumerate(holes):
            require(holes.index(hole) == at, f"shots.{at}.hole", f"Hole {hole} is taken.")
        ids = {tee.id for tee in self.tees}
        require(len(ids) == len(self.tees), "tees", "Two tees have the same id.")
        sketched = {each.id for each in self.sketches}
        require(len(sketched) == len(self.sketches), "sketches", "A hole has two sketches.")
        sizes = {len(tee.holes) for tee in self.tees}
        require(len(sizes) == 1, "tees", "Every tee needs the same number of holes.")
        tees = tuple(_with_guess(tee, self.unit or "yards") for tee in self.tees)
        force_setattr(self, "tees", tees)

    @property
    def size(self) -> int:
        return len(self.tees[0].holes)

    def sketch_of(self, number: int) -> Sketch | None:
        return next((each.sketch for each in self.sketches if each.id == number), None)

    def feels(self, wind: Wind) -> bool:
        """Tell whether this wind changes any hole, which takes a sketch with a bearing."""
        return any(wind.on(each.sketch.bearing) for each in self.sketches)

    def with_sketches(self, sketches: Iterable[HoleSketch]) -> "Course":
        """Add these, each in place of any that its hole has."""
        by_hole = {each.id: each for each in (*self.sketches, *sketches)}
        return replace(self, sketches=tuple(by_hole[number] for number in sorted(by_hole)))

    def yards(self, tee: Tee, number: int) -> float | None:
        """Give a hole's length, if the card has one. A card without a unit counts as in yards."""
        length = tee.holes[number - 1].length
        return length and length / PER_YARD[self.unit or "yards"]

    def sketched(self, tee: Tee, number: int, wind: Wind = CALM) -> SketchedHole | None:
        """Give a hole as it is played from this tee, if it has both a sketch and a length.

        Raises InputError for a length that a sketched hole cannot have.
        """
        sketch, yards = self.sketch_of(number), self.yards(tee, number)
        if sketch is None or yards is None:
            return None
        return SketchedHole(sketch=sketch, par=tee.holes[number - 1].par, length=yards).in_wind(
            wind
        )
