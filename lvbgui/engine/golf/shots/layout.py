"""A sketch laid out on the plane, true to scale.

A place is a complex number: the tee is 0, the green's centre is on the positive real axis, and
the imaginary part grows to the golfer's right. A dogleg is a circular arc between two straights.
"""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from lvbgui.engine.arrays import Bools, Floats
from lvbgui.engine.golf.model.sketch import Feature, Point, Side, SketchedHole
from lvbgui.engine.golf.shots.lies import Lie

Places: TypeAlias = NDArray[Any]
"""Complex numbers, of single or double precision."""
Reals: TypeAlias = NDArray[np.floating[Any]]

FRINGE = 3.0
LIES = {
    "open": Lie.ROUGH,
    "trees": Lie.TREES,
    "water": Lie.WATER,
    "sand": Lie.SAND,
    "out": Lie.OUT,
}
_FAIRWAY_FROM_TEE = 100.0
_ARC = 70.0


def unit_vectors(angles: Floats) -> Places:
    """Give exp(i * angles), several times as quickly as numpy does."""
    places: Places = np.cos(angles) + 1j * np.sin(angles)
    return places


class Layout:
    """Lays a sketch out on the plane.

    `fairway_from` is the distance to the green at which the fairway begins; 0 on a par 3.
    """

    def __init__(self, hole: SketchedHole) -> None:
        self.hole, self.sketch = hole, hole.sketch
        self._turn = math.radians(round(self.sketch.bend, 1))
        self._arc_end = self.sketch.corner - _ARC / 2
        tee = complex(self._from_green(np.array(hole.length), 0.0))
        self.green, self._rotation = abs(tee), -abs(tee) / tee
        self.flag = self.place(self.sketch.green.flag)
        self.fairway_from = max(hole.length - _FAIRWAY_FROM_TEE, 0) * (hole.par > 3)

    def _heading_from_green(self, to_green: Floats | float) -> Floats:
        return -self._turn * np.clip((to_green - np.float64(self._arc_end)) / _ARC, 0, 1)

    def _from_green(self, to_green: Floats, right: Floats | float) -> Places:
        """Give places with the green's centre at 0, and the last straight on the real axis."""
        heading = self._heading_from_green(to_green)
        on_arc = np.clip(to_green - self._arc_end, 0, _ARC)
        chord = on_arc * np.sinc(heading / (2 * np.pi)) * unit_vectors(heading / 2)
        beyond = to_green - self._arc_end - on_arc
        places: Places = -self._arc_end - chord + (1j * right - beyond) * unit_vectors(heading)
        return places

    def places(self, to_green: Floats, right: Floats | float = 0.0) -> Places:
        return self.green + self._rotation * self._from_green(to_green, right)

    def place(self, point: Point) -> complex:
        return complex(self.places(np.array(point.to_green), point.right))

    def forward(self, to_green: float) -> complex:
        """Give one yard in the direction of play."""
        return self._rotation * complex(unit_vectors(self._heading_from_green(to_green)))

    def measure(self, places: Places) -> tuple[Floats, Floats]:
        """Undo `places`: give yards to the green, and yards right of the middle."""
        local = (places - self.green) / self._rotation
        if not self._turn:
            return -local.real, local.imag
        radius, half = _ARC / self._turn, self._turn / 2
        from_centre = local - complex(-self._arc_end, radius)
        halfway = complex(-1j * radius * np.exp(-1j * half))
        heading = np.clip(np.angle(from_centre / halfway), -abs(half), abs(half)) - half
        turned = from_centre * unit_vectors(-heading)
        return self._arc_end - heading * radius - turned.real, turned.imag + radius

    def measure_one(self, place: complex) -> tuple[float, float]:
        to_green, right = self.measure(np.array(place))
        return float(to_green), float(right)

    def in_corridor(self, places: Places) -> Bools:
        """Tell which places are between the edges, where a golfer may aim. The green always is."""
        sketch, half_green = self.sketch, self.sketch.green.width / 2
        right = self.measure(places)[1]
        return (-max(sketch.left.at, half_green) <= right) & (
            right <= max(sketch.right.at, half_green)
        )

    def bounds(self, margin: float, open_margin: float) -> tuple[complex, complex]:
        """Give two corners of a box round the tee and all within a margin of the edges."""

        def beyond(edge: Side) -> float:
            return max(edge.at, half_green) + (open_margin if edge.kind == "open" else margin)

        sketch = self.sketch
        half_green = max(sketch.green.depth, sketch.green.width) / 2
        along = np.linspace(-beyond(sketch.behind), self.hole.length + margin, 60)
        sides = np.array([[-beyond(sketch.left)], [beyond(sketch.right)]])
        outline = self.places(along, sides)
        x, y = outline.real, outline.imag
        return complex(x.min(), y.min()), complex(x.max(), y.max())

    def lies(self, places: Places) -> NDArray[np.int8]:
        sketch = self.sketch
        to_green, right = self.measure(places)
        lies = np.full(places.shape, Lie.ROUGH, dtype=np.int8)
        mown = (to_green >= 0) & (to_green < self.fairway_from)
        lies[mown & (abs(right) <= sketch.fairway / 2)] = Lie.FAIRWAY
        for edge, out_to in (
            (sketch.behind, -to_green),
            (sketch.left, -right),
            (sketch.right, right),
        ):
            if edge.kind != "open":
                lies[out_to >= edge.at - 1e-4] = LIES[edge.kind]
        for feature in sketch.features:
            lies[self._covers(feature, places)] = LIES[feature.kind]
        local = (places - self.green) / self._rotation
        for lie, margin in (Lie.FAIRWAY, 2 * FRINGE), (Lie.GREEN, 0):
            lies[_in_oval(local, sketch.green.depth + margin, sketch.green.width + margin)] = lie
        return lies

    def lie(self, place: complex) -> Lie:
        return Lie(self.lies(np.array([place]))[0])

    def _covers(self, feature: Feature, places: Places) -> Bools:
        backwards = self.forward(feature.centre.to_green).conjugate()
        local = (places - self.place(feature.centre)) * backwards
        if feature.shape == "oval":
            return _in_oval(local, feature.length, feature.width)
        return (abs(local.real) <= feature.length / 2) & (abs(local.imag) <= feature.width / 2)


def _in_oval(local: Places, length: float, width: float) -> Bools:
    inside: Bools = (local.real / length) ** 2 + (local.imag / width) ** 2 <= 0.25
    return inside
