"""What can be dragged on the picture, and the edit that each drag makes.

A drag stops at the limits of what can be typed, and rounds to whole yards or metres.
"""

import cmath
import dataclasses
import math
from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from lvbgui.engine.golf.holes.report import HolesReport
from lvbgui.engine.golf.model.course import PER_YARD
from lvbgui.engine.golf.model.sketch import (
    MAX_ACROSS,
    MAX_BEND,
    MAX_EDGE,
    MAX_FAIRWAY,
    MAX_GREEN,
    MAX_LENGTH,
    MIN_CORNER,
    MIN_FAIRWAY,
    MIN_FEATURE,
    MIN_GREEN,
    Feature,
    Green,
    Point,
)
from lvbgui.questions.inputs import Change
from lvbgui.views.charts.specs import Grip
from lvbgui.views.golf.holes import wording
from lvbgui.views.golf.holes.edits import SITUATION, SKETCH, HolesInputs, scenario_of
from lvbgui.views.text.holes import whole_length

_BACK_ON_THE_TEE = 8.0
# The handles of the edges and of the fairway stand this share of the way from the green.
_EDGE_HANDLES, _FAIRWAY_HANDLE = 0.93, 0.9


def grips_of(report: HolesReport) -> list[Grip]:
    every = *_features(report), *_edges(report), *_green(report), *_shot(report)
    return [dataclasses.replace(g, drag=partial(_on_its_hole, report, g.drag)) for g in every]


def _on_its_hole(report: HolesReport, drag: Callable[[complex], Change], place: complex) -> Change:
    """Edit only the hole that is drawn, which stays on show until the next one is solved."""

    def change(inputs: HolesInputs) -> HolesInputs:
        drawn, chosen = report.scenario, scenario_of(inputs)
        is_same = (drawn.course.id, drawn.number) == (chosen.course.id, chosen.number)
        return inputs.changed(drag(place)) if is_same else inputs

    return change


def point_at(report: HolesReport, place: complex) -> Point:
    to_green, right = report.layout.measure_one(place)
    return Point(
        to_green=_whole(report, to_green, -MAX_ACROSS, MAX_LENGTH),
        right=_whole(report, right, -MAX_ACROSS, MAX_ACROSS),
    )


def _whole(report: HolesReport, yards: float, low: float, high: float) -> float:
    unit = report.scenario.unit
    return float(min(max(whole_length(yards, unit) / PER_YARD[unit], low), high))


def _move(report: HolesReport, path: str, place: complex) -> Change:
    return SKETCH.change({path: point_at(report, place)})


def _features(report: HolesReport) -> Iterator[Grip]:
    sketch = report.hole.sketch
    names = [wording.FEATURES[feature.kind, feature.shape] for feature in sketch.features]
    for at, (name, feature) in enumerate(zip(names, sketch.features, strict=True)):
        number = f" {names[: at + 1].count(name)}" if names.count(name) > 1 else ""
        yield from _feature(report, feature, name + number, f"features.{at}")
    if zone := sketch.drop_zone:
        yield Grip("The drop zone", report.layout.place(zone), partial(_move, report, "drop_zone"))


def _feature(report: HolesReport, feature: Feature, name: str, path: str) -> Iterator[Grip]:
    layout, sketch = report.layout, report.hole.sketch
    centre, heading = layout.place(feature.centre), layout.forward(feature.centre.to_green)
    # On the side nearer the middle, and so on the picture even for a creek across it all.
    side, edge = (-1, sketch.left) if feature.centre.right > 0 else (1, sketch.right)
    across = min(feature.width / 2, edge.at + abs(feature.centre.right))
    corner = centre + complex(-feature.length / 2, side * across) * heading

    def resize(place: complex) -> Change:
        grown = 2 * (place - corner) / heading
        length = _whole(report, feature.length - grown.real, MIN_FEATURE, MAX_LENGTH)
        width = _whole(report, feature.width + side * grown.imag, MIN_FEATURE, 2 * MAX_ACROSS)
        return SKETCH.change({f"{path}.length": length, f"{path}.width": width})

    size = complex(feature.length, feature.width)
    yield Grip(name, centre, partial(_move, report, f"{path}.centre"), size=size, heading=heading)
    yield Grip(f"{name}'s size", corner, resize)


def _edges(report: HolesReport) -> Iterator[Grip]:
    layout, sketch, length = report.layout, report.hole.sketch, report.hole.length

    def move_edge(name: str, outwards: complex, place: complex) -> Change:
        out = (complex(*layout.measure_one(place)) / outwards).real
        return SKETCH.change({f"{name}.at": _whole(report, out, 0, MAX_EDGE)})

    def widen_fairway(place: complex) -> Change:
        width = 2 * layout.measure_one(place)[1]
        return SKETCH.change({"fairway": _whole(report, width, MIN_FAIRWAY, MAX_FAIRWAY)})

    for name, side, edge in ("left", -1, sketch.left), ("right", 1, sketch.right):
        place = complex(layout.places(_EDGE_HANDLES * length, side * edge.at))
        yield Grip(f"The {name} edge", place, partial(move_edge, name, side * 1j))
    behind = complex(layout.places(-sketch.behind.at))
    yield Grip("The edge behind the green", behind, partial(move_edge, "behind", -1))
    if layout.fairway_from:
        place = complex(layout.places(_FAIRWAY_HANDLE * layout.fairway_from, sketch.fairway / 2))
        yield Grip("The fairway's width", place, widen_fairway)
    if sketch.bend and sketch.corner < length:
        yield _corner(report)


def _corner(report: HolesReport) -> Grip:
    layout, sketch = report.layout, report.hole.sketch
    # On the outside of the bend, since drives are aimed at the corner itself.
    outside = -sketch.left.at if sketch.bend > 0 else sketch.right.at
    grip = complex(layout.places(sketch.corner, outside))

    def move(place: complex) -> Change:
        """Bend the hole there. It keeps its length, so the green comes nearer as the bend grows."""
        onward = sketch.corner * layout.forward(0) - (place - grip)
        corner = layout.green - onward
        bend = round(math.degrees(cmath.phase(onward * corner.conjugate())))
        to_green = report.hole.length * abs(onward) / (abs(onward) + abs(corner))
        return SKETCH.change(
            {
                "bend": float(min(max(bend, -MAX_BEND), MAX_BEND)),
                "corner": _whole(report, to_green, MIN_CORNER, MAX_LENGTH),
            }
        )

    return Grip("The dogleg's corner", grip, move, symbol="d")


def _green(report: HolesReport) -> Iterator[Grip]:
    layout, old, per_yard = report.layout, report.hole.sketch.green, PER_YARD[report.scenario.unit]
    heading = layout.forward(0) * cmath.rect(1, math.radians(old.angle))

    def inwards(to_green: float, right: float) -> Point:
        """Round towards the green's centre."""
        along, across = (math.trunc(round(x * per_yard, 9)) / per_yard for x in (to_green, right))
        return Point(to_green=along, right=across)

    def with_flag(green: Green, flag: Point) -> Change:
        """Bring a flag in to the green's edge. At an angle, rounding can take it off again."""
        while (beyond := green.towards_edge(flag)) > 1:
            beyond = max(beyond, 1 + 1e-6)
            flag = inwards(flag.to_green / beyond, flag.right / beyond)
        return SKETCH.change({"green": replace(green, flag=flag)})

    def resize(place: complex) -> Change:
        """Resize the green. The flag moves with the edge, so that it stays on."""
        size = 2 * (place - layout.green) / heading
        depth, width = (_whole(report, x, MIN_GREEN, MAX_GREEN) for x in (size.real, -size.imag))
        flag = inwards(old.flag.to_green * depth / old.depth, old.flag.right * width / old.width)
        return with_flag(Green(depth=depth, width=width, angle=old.angle), flag)

    def move_flag(place: complex) -> Change:
        return with_flag(old, point_at(report, place))

    if not layout.sketch.map:
        corner = layout.green + complex(old.depth, -old.width) / 2 * heading
        yield Grip("The green's size", corner, resize)
    yield Grip("The flag", layout.flag, move_flag, "flag", "flag", handle=False)


def _shot(report: HolesReport) -> Iterator[Grip]:
    def aim(place: complex) -> Change:
        return SITUATION.change({"aim": point_at(report, place)})

    def move_ball(place: complex) -> Change:
        """Move the ball, and drop the golfer's own idea, which was for the old place."""
        ball = point_at(report, place) if abs(place) > _BACK_ON_THE_TEE else None
        return SITUATION.change({"ball": ball, "aim": None, "club": None})

    if answer := report.answer:
        target = (answer.own or answer.advice.best).shot.target
        yield Grip("The aim", target, aim, "o", "marker", handle=False)
    ball = report.scenario.situation.ball
    place, step = (report.layout.place(ball), 0.0) if ball else (0j, _BACK_ON_THE_TEE + 2)
    yield Grip("The ball", place, move_ball, "o", "ball", handle=False, first_step=step)
