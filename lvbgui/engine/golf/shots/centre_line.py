"""The middle of a hole: straights from the green back to the tee, with the corners rounded."""

import cmath
import math
from itertools import groupby
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.model.sketch import Point, Sketch
from lvbgui.engine.golf.shots.plane import Places, unit_vectors

FAR = 3000.0
_ROUNDING = 40.0
_STATION = 4.0


class _Bend(NamedTuple):
    """Holds an arc that turns to the right from `last` to `first` yards from the green.

    At `first` it is at `place`, and heads `forward`.
    """

    first: float
    last: float
    turn: float
    radius: float
    place: complex
    forward: complex


def corners_of(sketch: Sketch) -> list[complex]:
    """List the vertices of a hole's line, from the green at 0 back towards the tee."""
    if sketch.map:
        return [complex(*vertex) for vertex, _ in groupby(sketch.map.line[::-1])]
    towards_the_tee = -cmath.exp(-1j * math.radians(sketch.bend))
    return [0j, complex(-sketch.corner), FAR * towards_the_tee - sketch.corner]


class CentreLine:
    """Runs through `vertices`, from the green back, and straight on beyond both ends.

    Yards to the green are counted through the corners, as a scorecard's are.
    """

    def __init__(self, vertices: list[complex]) -> None:
        steps = -np.diff(vertices)
        lengths = abs(steps)
        self._green, self._forward = vertices[0], complex(steps[0] / lengths[0])
        # Two corners share the straight between them.
        room = np.concatenate([lengths[:1], lengths[1:-1] / 2, [FAR]])
        self._bends: list[_Bend] = []
        for at, to_green in enumerate(lengths.cumsum()[:-1]):
            turn, forward = cmath.phase(steps[at] / steps[at + 1]), steps[at] / lengths[at]
            half = min(_ROUNDING, room[at], room[at + 1])
            if abs(turn) > 1e-3:
                place, radius = vertices[at + 1] + half * forward, half / math.tan(turn / 2)
                bend = _Bend(to_green - half, to_green + half, turn, radius, place, forward)
                self._bends.append(bend)

    def _frames(self, to_green: Floats) -> tuple[Places, Places]:
        """Give the middle at these distances, and one yard from there in the direction of play."""
        middle, forward = self._green - to_green * self._forward, np.asarray(self._forward)
        for bend in self._bends:
            share = np.clip((to_green - bend.first) / (bend.last - bend.first), 0, 1)
            heading = bend.forward * unit_vectors(-bend.turn * share)
            on_arc = bend.place + 1j * bend.radius * (bend.forward - heading)
            beyond = np.maximum(to_green - bend.last, 0)
            middle = np.where(share > 0, on_arc - beyond * heading, middle)
            forward = np.where(share > 0, heading, forward)
        return middle, forward

    def places(self, to_green: Floats | float, right: Floats | float = 0.0) -> Places:
        middle, forward = self._frames(np.asarray(to_green))
        places: Places = middle + 1j * right * forward
        return places

    def place(self, point: Point) -> complex:
        return complex(self.places(point.to_green, point.right))

    def forward(self, to_green: float) -> complex:
        """Give one yard in the direction of play."""
        return complex(self._frames(np.array(to_green))[1])

    def measure(self, places: Places) -> tuple[Floats, Floats]:
        """Undo `places`: give yards to the green, and yards right of the middle."""
        local = (places - self._green) / self._forward
        to_green, right, nearest = -local.real, local.imag, np.array(np.inf)
        # Each bend answers for itself and the straights on both sides.
        firsts = [-np.inf, *(bend.last for bend in self._bends)]
        lasts = [*(bend.first for bend in self._bends[1:]), np.inf]
        for bend, first, last in zip(self._bends, firsts, lasts, strict=False):
            from_centre, half = (
                (places - bend.place) / bend.forward - 1j * bend.radius,
                bend.turn / 2,
            )
            halfway = -1j * bend.radius * cmath.exp(-1j * half)
            heading = np.clip(np.angle(from_centre / halfway), -abs(half), abs(half)) - half
            turned = from_centre * unit_vectors(-heading)
            along = bend.first - heading / bend.turn * (bend.last - bend.first) - turned.real
            across = turned.imag + bend.radius
            away = np.hypot(along - np.clip(along, first, last), across)
            to_green = np.where(away < nearest, along, to_green)
            right, nearest = np.where(away < nearest, across, right), np.minimum(away, nearest)
        return to_green, right

    def measure_one(self, place: complex) -> tuple[float, float]:
        to_green, right = self.measure(np.array(place))
        return float(to_green), float(right)

    def beside(self, right: float, first: float = -FAR, last: float = FAR) -> Places:
        """Trace the line that keeps `right` yards from the middle, between two distances."""
        reach = abs(right) + _STATION
        bends = (np.arange(b.first - reach, b.last + reach, _STATION) for b in self._bends)
        stations = np.unique(np.concatenate([[first, last], *bends]).clip(first, last))
        line = self.places(stations, right)
        # Inside a sharp corner, the line crosses itself.
        clear = abs(self.measure(line)[1]) > abs(right) - 0.1
        clear[[0, -1]] = True
        return line[clear]

    def beyond(self, side: int, at: float) -> Places:
        """Outline all that is over `at` yards to the right (1) or left (-1) of the middle."""
        line = self.beside(side * at)
        start, end = np.angle(line[[-1, 0]])
        sweep = -side * (side * (start - end) % (2 * np.pi))
        return np.append(line, 2 * FAR * unit_vectors(start + sweep * np.linspace(0, 1, 7)))

    def strip(self, width: float, first: float, last: float) -> Places:
        """Outline a band along the middle, between two distances to the green."""
        left, right = (self.beside(side * width / 2, first, last) for side in (-1, 1))
        return np.append(left, right[::-1])
