"""A hole as a golfer remembers it.

Everything is measured from the middle of the green, so one sketch serves all of a course's tees.
"""

import cmath
import math
from typing import Literal, TypeAlias

from msgspec.structs import replace

from lvbgui.engine.golf.model.hole_map import HoleMap, Stakes, Trouble
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import Frozen, InputError, check_range, require

METRES_PER_YARD = 0.9144
MIN_LENGTH, MAX_LENGTH = 40, 700
MAX_FEATURES = 30
MAX_ACROSS = 150
MAX_EDGE = 100
MAX_BEND = 90
MAX_RISE = 60
MIN_CORNER = 40
MIN_FEATURE = 3
MIN_FAIRWAY, MAX_FAIRWAY = 10, 100
MIN_GREEN, MAX_GREEN = 10, 70


def check_yards(field: str, value: float | None, low: int, high: int, what: str) -> None:
    if value is not None and not low <= value <= high:
        metres = " to ".join(numeral(round(end * METRES_PER_YARD, 1)) for end in (low, high))
        raise InputError(field, f"{what} must be from {low} to {high} yards ({metres} m).")


class Point(Frozen, frozen=True, kw_only=True):
    """Names a place on a hole.

    `to_green` runs along the middle of the hole, and is negative behind the green's centre.
    """

    to_green: float = 0.0
    right: float = 0.0

    def __post_init__(self) -> None:
        check_yards("to_green", self.to_green, -MAX_ACROSS, MAX_LENGTH, "The distance to the green")
        check_yards("right", self.right, -MAX_ACROSS, MAX_ACROSS, "The distance from the middle")


Shape: TypeAlias = Literal["oval", "box"]


class Feature(Frozen, frozen=True, kw_only=True):
    """Describes a patch of trouble, whose `length` lies along the hole.

    A pond is oval water, and a creek is a box of it.
    """

    kind: Trouble
    shape: Shape = "oval"
    centre: Point
    length: float
    width: float
    stakes: Stakes = "red"

    def __post_init__(self) -> None:
        check_yards("length", self.length, MIN_FEATURE, MAX_LENGTH, "The length")
        check_yards("width", self.width, MIN_FEATURE, 2 * MAX_ACROSS, "The width")


class Side(Frozen, frozen=True, kw_only=True):
    """Says what begins `at` this distance from the middle. Nobody aims beyond, even if open."""

    kind: Literal["open", "trees", "low_trees", "gorse", "water", "out"] = "trees"
    at: float = 40.0
    stakes: Stakes = "red"

    def __post_init__(self) -> None:
        check_yards("at", self.at, 0, MAX_EDGE, "The distance from the middle")


class Green(Frozen, frozen=True, kw_only=True):
    """Describes the green, an oval whose depth is turned `angle` degrees to the right."""

    depth: float = 28.0
    width: float = 28.0
    angle: float = 0.0
    flag: Point = Point()

    def __post_init__(self) -> None:
        check_yards("depth", self.depth, MIN_GREEN, MAX_GREEN, "The green's depth")
        check_yards("width", self.width, MIN_GREEN, MAX_GREEN, "The green's width")
        check_range("angle", self.angle, -90, 90, "The green's angle")
        require(self.towards_edge(self.flag) <= 1, "flag", "The flag must be on the green.")

    def towards_edge(self, point: Point) -> float:
        """Say how far out a point is: 0 at the centre, and 1 at the edge."""
        turned = complex(-point.to_green, point.right) / cmath.rect(1, math.radians(self.angle))
        return 2 * abs(complex(turned.real / self.depth, turned.imag / self.width))


class Sketch(Frozen, frozen=True, kw_only=True):
    """Describes a hole that turns `bend` degrees to the right, `corner` yards from the green.

    Later features cover earlier ones, and the green covers them all. With a `map`, its line and
    outlines stand for the bend, the fairway and the green's oval, and the features go on top.
    `bearing` is the compass direction from tee to green, and the green is `rise` yards higher.
    """

    bend: float = 0.0
    corner: float = 140.0
    fairway: float = 32.0
    left: Side = Side()
    right: Side = Side()
    behind: Side = Side()
    green: Green = Green()
    features: tuple[Feature, ...] = ()
    drop_zone: Point | None = None
    map: HoleMap | None = None
    bearing: float | None = None
    rise: float = 0.0

    def __post_init__(self) -> None:
        require(abs(self.bend) <= MAX_BEND, "bend", f"A dogleg can turn up to {MAX_BEND}°.")
        check_yards("corner", self.corner, MIN_CORNER, MAX_LENGTH, "The corner's distance")
        check_yards("fairway", self.fairway, MIN_FAIRWAY, MAX_FAIRWAY, "The fairway's width")
        check_range("bearing", self.bearing, 0, 360, "A compass direction")
        check_yards("rise", self.rise, -MAX_RISE, MAX_RISE, "The rise")
        few = len(self.features) <= MAX_FEATURES
        require(few, "features", f"A hole can have up to {MAX_FEATURES} features.")


class SketchedHole(Frozen, frozen=True, kw_only=True):
    """Holds a sketch as it is played from one tee, in the day's wind."""

    sketch: Sketch
    par: int
    length: float
    wind: Wind = Wind()

    def __post_init__(self) -> None:
        check_yards("length", self.length, MIN_LENGTH, MAX_LENGTH, "A sketched hole's length")

    def in_wind(self, wind: Wind) -> "SketchedHole":
        """Put it in this wind. One that it cannot feel leaves it equal to itself in still air."""
        return replace(self, wind=wind if wind.on(self.sketch.bearing) else Wind())
