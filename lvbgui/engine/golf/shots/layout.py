"""A hole on the plane, true to scale: a centre line, and patches of ground.

A sketch is one way to make those, and a map another. The solver and the pictures read only these.

A place is a complex number: the tee is 0, the end of the line is on the positive real axis, and
the imaginary part grows to the golfer's right.
"""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lvbgui.engine.arrays import Ints
from lvbgui.engine.golf.model.hole_map import OutlineKind, Stakes
from lvbgui.engine.golf.model.sketch import Point, Side, SketchedHole
from lvbgui.engine.golf.shots.centre_line import FAR, CentreLine, corners_of
from lvbgui.engine.golf.shots.lies import LIES, Lie, PatchKind
from lvbgui.engine.golf.shots.plane import Places, box_of, holds, joined, passes_below, unit_vectors

_FRINGE, _TEE, _LANE = 3.0, 9.0, 30.0
_FAIRWAY_FROM_TEE = 100.0
_NEAR_THE_GREEN = 10.0
_SHAPES = {
    "oval": unit_vectors(np.linspace(0, 2 * np.pi, 64, endpoint=False)) / 2,
    "box": np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j]) / 2,
}


@dataclass(frozen=True, eq=False)
class Patch:
    """Holds ground of one kind, inside a polygon that fills even-odd.

    It `is_side` if it is all that lies beyond one edge of the hole.
    """

    kind: PatchKind
    polygon: Places
    stakes: Stakes = "red"
    is_side: bool = False


class Layout(CentreLine):
    """Lays a hole out from one tee. Of its `patches`, later ones cover earlier ones.

    The line ends at `green`, within the patch `putting_green`. A sketched fairway begins
    `fairway_from` yards from there, which is 0 if there is none. `wind` blows in mph.
    """

    def __init__(self, hole: SketchedHole) -> None:
        self.hole, self.sketch = hole, hole.sketch
        sketch, vertices = hole.sketch, corners_of(hole.sketch)
        tee = complex(CentreLine(vertices).places(hole.length))
        self.green, rotation = abs(tee), cmath.exp(-1j * cmath.phase(-tee))
        super().__init__([self.green + rotation * vertex for vertex in vertices])
        self.wind = hole.wind.on(sketch.bearing) * (rotation if sketch.map else 1)

        mapped = []
        for outline in sketch.map.outlines if sketch.map else ():
            rings = [self.green + rotation * (np.array(ring) @ [1, 1j]) for ring in outline.rings]
            mapped.append(Patch(outline.kind, joined(rings), outline.stakes))
        self._middle = self.places(np.arange(0, hole.length, 10.0))
        has_fairway = hole.par < 4 or self._on_the_line(mapped, "fairway")
        self.fairway_from = 0.0 if has_fairway else max(hole.length - _FAIRWAY_FROM_TEE, 0)
        self.putting_green = self._own_green(mapped) or Patch("green", self._oval_green(0))
        self.flag = self._flag()
        self.patches = tuple(self._patches(mapped))

    def lie(self, place: complex) -> Lie:
        starts, ends, owners = self._edges
        below = np.bincount(owners[passes_below(starts - place, ends - place)], minlength=1)
        return self.lie_on(self.patches[np.flatnonzero(below % 2).max(initial=0)])

    @cached_property
    def _edges(self) -> tuple[Places, Places, Ints]:
        """List the start, the end and the patch of every polygon's every edge."""
        polygons = [patch.polygon for patch in self.patches]
        ends = np.concatenate([np.append(polygon[1:], polygon[0]) for polygon in polygons])
        owners = np.arange(len(polygons)).repeat([len(polygon) for polygon in polygons])
        return np.concatenate(polygons), ends, owners

    def lie_on(self, patch: Patch) -> Lie:
        return Lie.GREEN if patch is self.putting_green else LIES[patch.kind]

    def corridor(self) -> Places:
        """Outline the ground between the edges, where a golfer may aim. The green is within it."""
        across = self.measure(self.putting_green.polygon)[1]
        left, right = (
            min(-self.sketch.left.at, across.min()),
            max(self.sketch.right.at, across.max()),
        )
        return np.append(self.beside(left), self.beside(right)[::-1])

    def bounds(self, margin: float, open_margin: float) -> tuple[complex, complex]:
        """Give two corners of a box round the tee and all within a margin of the edges."""
        sketch, green = self.sketch, abs(self.putting_green.polygon - self.green).max()

        def beyond(edge: Side) -> float:
            return float(max(edge.at, green)) + (open_margin if edge.kind == "open" else margin)

        along = np.linspace(-beyond(sketch.behind), self.hole.length + margin, 60)
        outline = self.places(along, np.array([[-beyond(sketch.left)], [beyond(sketch.right)]]))
        if sketch.drop_zone:
            outline = np.append(outline, self.place(sketch.drop_zone))
        return box_of(outline)

    def _patches(self, mapped: list[Patch]) -> Iterator[Patch]:
        sketch, sides = self.sketch, list(self._sides())
        yield Patch("rough", 4 * FAR * _SHAPES["box"])
        # A map's woods may be drawn across the line of play, which in truth is clear.
        if across := self._on_the_line(mapped, "trees", "low_trees"):
            yield from across
            yield Patch("rough", self.strip(_LANE, -_LANE, self.hole.length))
        if self.fairway_from:
            yield Patch("fairway", self.strip(sketch.fairway, 0, self.fairway_from))
        # What is mapped shows through a side, unless it is out of bounds.
        yield from (side for side in sides if side.kind != "out")
        if self.putting_green in mapped:
            outwards = self.putting_green.polygon - self.flag
            yield Patch("fairway", self.flag + outwards + _FRINGE * np.exp(1j * np.angle(outwards)))
        yield from (patch for patch in mapped if patch not in (*across, self.putting_green))
        yield from (side for side in sides if side.kind == "out")
        for feature in sketch.features:
            shape = self._shape(feature.shape, feature.centre, feature.length, feature.width)
            yield Patch(feature.kind, shape, feature.stakes)
        for point in filter(None, (Point(to_green=self.hole.length), sketch.drop_zone)):
            yield Patch("tee", self._shape("box", point, _TEE, _TEE))
        if self.putting_green not in mapped:
            yield Patch("fairway", self._oval_green(_FRINGE))
        yield self.putting_green

    def _sides(self) -> Iterator[Patch]:
        sketch = self.sketch
        behind = self.green + self.forward(0) * (sketch.behind.at + FAR * (_SHAPES["box"] + 0.5))
        for edge, polygon in (
            (sketch.behind, behind),
            (sketch.left, self.beyond(-1, sketch.left.at)),
            (sketch.right, self.beyond(1, sketch.right.at)),
        ):
            if edge.kind != "open":
                yield Patch(edge.kind, polygon, edge.stakes, is_side=True)

    def _shape(
        self, name: str, centre: Point, length: float, width: float, angle: float = 0
    ) -> Places:
        heading = self.forward(centre.to_green) * cmath.exp(1j * math.radians(angle))
        shape = _SHAPES[name].real * length + 1j * _SHAPES[name].imag * width
        placed: Places = self.place(centre) + shape * heading
        return placed

    def _oval_green(self, margin: float) -> Places:
        green = self.sketch.green
        depth, width = green.depth + 2 * margin, green.width + 2 * margin
        return self._shape("oval", Point(), depth, width, green.angle)

    def _on_the_line(self, mapped: list[Patch], *kinds: OutlineKind) -> list[Patch]:
        return [p for p in mapped if p.kind in kinds and holds(p.polygon, self._middle).any()]

    def _own_green(self, mapped: list[Patch]) -> Patch | None:
        """Find the mapped green on which the line ends, or all but ends."""

        def away(patch: Patch) -> float:
            return 0 if holds(patch.polygon, self.green) else abs(patch.polygon - self.green).min()

        nearest = min((patch for patch in mapped if patch.kind == "green"), key=away, default=None)
        return nearest if nearest and away(nearest) < _NEAR_THE_GREEN else None

    def _flag(self) -> complex:
        """Place the flag. If a mapped green does not reach that far, it comes in until it does."""
        flag, green = self.place(self.sketch.green.flag), self.putting_green.polygon
        if not self.sketch.map:
            return flag
        inwards = np.linspace(flag, green.mean(), 8)
        return complex(inwards[holds(green, inwards).argmax()])
