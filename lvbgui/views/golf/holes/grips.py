"""What can be dragged on the picture, and the edit that each drag makes.

A drag stops at the limits of what can be typed, and rounds to whole yards or metres.
"""

import cmath
import dataclasses
import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.golf.holes.report import HolesReport
from lvbgui.engine.golf.model import sketch as limits
from lvbgui.engine.golf.model.course import PER_YARD, Unit
from lvbgui.engine.golf.model.sketch import Green, Point
from lvbgui.questions.inputs import Change
from lvbgui.views.charts.specs import Grip
from lvbgui.views.golf.holes import wording
from lvbgui.views.golf.holes.edits import SITUATION, SKETCH, HolesInputs, scenario_of
from lvbgui.views.text.holes import whole_length

_BACK_ON_THE_TEE = 8.0
# The handles of the edges and of the fairway stand this share of the way from the green.
_EDGE_HANDLES, _FAIRWAY_HANDLE = 0.93, 0.9


def grips_of(report: HolesReport) -> list[Grip]:
    grips = _Grips(report)
    every = *grips.features(), *grips.outline(), *grips.green(), *grips.shot()
    return [dataclasses.replace(g, drag=partial(_on_its_hole, report, g.drag)) for g in every]


def _on_its_hole(report: HolesReport, drag: Callable[[complex], Change], place: complex) -> Change:
    """Edit only the hole that is drawn, which stays on show until the next one is solved."""

    def change(inputs: HolesInputs) -> HolesInputs:
        drawn, chosen = report.scenario, scenario_of(inputs)
        is_same = (drawn.course.id, drawn.number) == (chosen.course.id, chosen.number)
        return inputs.changed(drag(place)) if is_same else inputs

    return change


def point_at(report: HolesReport, place: complex) -> Point:
    unit, (to_green, right) = report.scenario.unit, report.layout.measure_one(place)
    return Point(
        to_green=_whole(unit, to_green, -limits.MAX_ACROSS, limits.MAX_LENGTH),
        right=_whole(unit, right, -limits.MAX_ACROSS, limits.MAX_ACROSS),
    )


def _whole(unit: Unit, yards: float, low: float, high: float) -> float:
    return float(min(max(whole_length(yards, unit) / PER_YARD[unit], low), high))


class _Grips:
    def __init__(self, report: HolesReport) -> None:
        self._report, self._layout, self._sketch = report, report.layout, report.hole.sketch
        self._unit = report.scenario.unit

    def _whole(self, yards: float, low: float, high: float) -> float:
        return _whole(self._unit, yards, low, high)

    def _place(self, to_green: float, right: float) -> complex:
        return complex(self._layout.places(np.array(to_green), right))

    def features(self) -> Iterator[Grip]:
        names = [wording.feature_name(feature) for feature in self._sketch.features]
        for at, feature in enumerate(self._sketch.features):
            name, path = names[at], f"features.{at}"
            if names.count(name) > 1:
                name += f" {names[: at + 1].count(name)}"
            centre, size = (
                self._layout.place(feature.centre),
                complex(feature.length, feature.width),
            )
            heading = self._layout.forward(feature.centre.to_green)
            move = partial(self._move, f"{path}.centre")
            yield Grip(name, centre, move, size=size, heading=heading)
            # On the side nearer the middle, and so on the picture even for a creek across it all.
            side = -1 if feature.centre.right > 0 else 1
            reach = self._sketch.right.at if side > 0 else self._sketch.left.at
            across = min(feature.width / 2, reach + abs(feature.centre.right))
            corner = complex(-feature.length / 2, side * across)
            resize = partial(self._resize_feature, path, centre, heading, size, corner)
            yield Grip(f"{name}'s size", centre + corner * heading, resize)
        if zone := self._sketch.drop_zone:
            move = partial(self._move, "drop_zone")
            yield Grip("The drop zone", self._layout.place(zone), move)

    def _move(self, path: str, place: complex) -> Change:
        return SKETCH.change({path: point_at(self._report, place)})

    def _resize_feature(
        self,
        path: str,
        centre: complex,
        heading: complex,
        size: complex,
        corner: complex,
        to: complex,
    ) -> Change:
        moved = (to - centre) / heading - corner
        length = size.real - 2 * moved.real
        width = size.imag + 2 * moved.imag * math.copysign(1, corner.imag)
        return SKETCH.change(
            {
                f"{path}.length": self._whole(length, limits.MIN_FEATURE, limits.MAX_LENGTH),
                f"{path}.width": self._whole(width, limits.MIN_FEATURE, 2 * limits.MAX_ACROSS),
            }
        )

    def outline(self) -> Iterator[Grip]:
        sketch, length = self._sketch, self._report.hole.length
        for name, side, edge in ("left", -1, sketch.left), ("right", 1, sketch.right):
            place = self._place(_EDGE_HANDLES * length, side * edge.at)
            yield Grip(f"The {name} edge", place, partial(self._move_edge, name, side * 1j))
        behind = self._place(-sketch.behind.at, 0)
        yield Grip("The edge behind the green", behind, partial(self._move_edge, "behind", -1))
        if start := self._layout.fairway_from:
            place = self._place(_FAIRWAY_HANDLE * start, sketch.fairway / 2)
            yield Grip("The fairway's width", place, self._widen_fairway)
        if sketch.bend and sketch.corner < length:
            corner = self._layout.green - sketch.corner * self._layout.forward(0)
            # On the outside of the bend, since drives are aimed at the corner itself.
            grip = self._place(
                sketch.corner, -sketch.left.at if sketch.bend > 0 else sketch.right.at
            )
            move = partial(self._move_corner, corner - grip)
            yield Grip("The dogleg's corner", grip, move, symbol="d")

    def _move_edge(self, name: str, outwards: complex, place: complex) -> Change:
        out = (complex(*self._layout.measure_one(place)) / outwards).real
        return SKETCH.change({f"{name}.at": self._whole(out, 0, limits.MAX_EDGE)})

    def _widen_fairway(self, place: complex) -> Change:
        width = 2 * self._layout.measure_one(place)[1]
        return SKETCH.change(
            {"fairway": self._whole(width, limits.MIN_FAIRWAY, limits.MAX_FAIRWAY)}
        )

    def _move_corner(self, to_corner: complex, grip: complex) -> Change:
        """Bend the hole there. It keeps its length, so the green comes nearer as the bend grows."""
        place = grip + to_corner
        onward = self._layout.green - place
        bend = round(math.degrees(cmath.phase(onward * place.conjugate())))
        corner = self._report.hole.length * abs(onward) / (abs(onward) + abs(place))
        return SKETCH.change(
            {
                "bend": float(min(max(bend, -limits.MAX_BEND), limits.MAX_BEND)),
                "corner": self._whole(corner, limits.MIN_CORNER, limits.MAX_LENGTH),
            }
        )

    def green(self) -> Iterator[Grip]:
        green, layout = self._sketch.green, self._layout
        heading = layout.forward(0) * cmath.rect(1, math.radians(green.angle))
        corner = layout.green + complex(green.depth, -green.width) / 2 * heading
        if not self._sketch.map:
            yield Grip("The green's size", corner, partial(self._resize_green, heading))
        yield Grip("The flag", layout.flag, self._move_flag, "flag", "flag", handle=False)

    def _resize_green(self, heading: complex, place: complex) -> Change:
        """Resize the green. The flag moves with the edge, so that it stays on."""
        old, half = self._sketch.green, (place - self._layout.green) / heading
        depth, width = (
            self._whole(2 * part, limits.MIN_GREEN, limits.MAX_GREEN)
            for part in (half.real, -half.imag)
        )
        green = Green(depth=depth, width=width, angle=old.angle)
        flag = Point(
            to_green=self._inwards(old.flag.to_green * depth / old.depth),
            right=self._inwards(old.flag.right * width / old.width),
        )
        return SKETCH.change({"green": replace(green, flag=self._onto(green, flag))})

    def _move_flag(self, place: complex) -> Change:
        flag = self._onto(self._sketch.green, point_at(self._report, place))
        return SKETCH.change({"green.flag": flag})

    def _onto(self, green: Green, flag: Point) -> Point:
        """Bring a flag in to the green's edge. At an angle, rounding can take it off again."""
        while (beyond := green.towards_edge(flag)) > 1:
            beyond = max(beyond, 1 + 1e-6)
            to_green, right = (self._inwards(x / beyond) for x in (flag.to_green, flag.right))
            flag = Point(to_green=to_green, right=right)
        return flag

    def _inwards(self, yards: float) -> float:
        """Round towards the green's centre."""
        return math.trunc(round(yards * PER_YARD[self._unit], 9)) / PER_YARD[self._unit]

    def shot(self) -> Iterator[Grip]:
        answer, ball = self._report.answer, self._report.scenario.situation.ball
        if answer:
            aim = (answer.own or answer.advice.best).shot.target
            yield Grip("The aim", aim, self._aim, "o", "marker", handle=False)
        place = self._layout.place(ball) if ball else 0j
        step = 0 if ball else _BACK_ON_THE_TEE + 2
        yield Grip("The ball", place, self._move_ball, "o", "ball", handle=False, first_step=step)

    def _aim(self, place: complex) -> Change:
        return SITUATION.change({"aim": point_at(self._report, place)})

    def _move_ball(self, place: complex) -> Change:
        """Move the ball, and drop the golfer's own idea, which was for the old place."""
        ball = point_at(self._report, place) if abs(place) > _BACK_ON_THE_TEE else None
        return SITUATION.change({"ball": ball, "aim": None, "club": None})
