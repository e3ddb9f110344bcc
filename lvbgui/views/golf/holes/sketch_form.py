"""The fields of a sketch."""

import math
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from lvbgui.changes import put
from lvbgui.engine.golf.model.sketch import MIN_CORNER, Feature, FeatureKind, Point, Shape
from lvbgui.engine.golf.shots.scenario import HolesScenario
from lvbgui.engine.validation import require
from lvbgui.presets.courses import shipped_courses
from lvbgui.questions.golf import is_shipped
from lvbgui.views.forms.controls import Control, Form, Link, Text
from lvbgui.views.golf.holes import wording
from lvbgui.views.golf.holes.edits import SKETCH, unit_of
from lvbgui.views.golf.holes.fields import DEGREES, Fields

Look: TypeAlias = tuple[FeatureKind, Shape]

FEATURES = "features"
_USUAL_BEND, _USUAL_LENGTH = 25.0, 350.0
_ADDED: list[Look] = [("water", "oval"), ("water", "box"), ("sand", "oval"), ("trees", "oval")]
_EDGES = [(name, kind) for kind, name in wording.EDGES.items()]


def sketch_rows(form: Form, scenario: HolesScenario) -> None:
    sketch, fields = SKETCH.of(scenario), Fields(scenario, SKETCH)
    side = (sketch.bend > 0) - (sketch.bend < 0)
    options = [("Straight", 0), ("Dogleg left", -1), ("Dogleg right", 1)]
    bends = fields.choice("bend", options, value=side, put=_with_side)
    form.row("Bends", bends, "Which way the hole turns, seen from the tee.")
    if side:
        by = fields.entry("bend", DEGREES, value=abs(sketch.bend), put=_with_bend)
        tip = "A gentle dogleg turns 20°, and a sharp one 45°."
        form.row("Turns by", replace(by, path="sketch.turn"), tip)
        tip = "From the corner to the middle of the green."
        form.row("Corner to green", fields.length("corner"), tip)
        if sketch.corner >= _length(scenario):
            form.note("That corner is behind this tee.")
    form.row("Fairway width", fields.length("fairway"), "Where drives land. 30 to 35 is usual.")
    _edge(form, fields, "left", "Left", "the middle of the fairway")
    _edge(form, fields, "right", "Right", "the middle of the fairway")
    _add_links(form)
    form.note("Drag anything on the picture, the ball too. Or Tab to it, and use the arrows.")
    if sketch.features:
        form.add(Link(f"Type or remove features ({len(sketch.features)})…", editor=FEATURES))
    if form.more("Green and flag"):
        form.row("Green's depth", fields.length("green.depth"), "From front to back.")
        form.row("Green's width", fields.length("green.width"), "From side to side.")
        tip = "From the green's centre. Negative for a flag at the back."
        form.row("Flag, short of centre", fields.length("green.flag.to_green"), tip)
        tip = "From the green's centre. Negative for a flag on the left."
        form.row("Flag, right of centre", fields.length("green.flag.right"), tip)
        _edge(form, fields, "behind", "Behind", "the green's centre")
    _keeping_link(form, scenario)


def _keeping_link(form: Form, scenario: HolesScenario) -> None:
    """To keep a first sketch as it is, or to take back one's own."""
    course, sketch = scenario.course, scenario.course.sketch_of(scenario.hole)
    original = shipped_courses()[course.id].sketch_of(scenario.hole) if is_shipped(course) else None
    if sketch is None:
        tip = "Any change keeps it too. The Golf tab uses only sketches that are kept."
        form.add(Link("Keep this as the hole's sketch", lambda s: s.with_sketch(s.sketch), tip=tip))
    elif original is None:
        form.add(Link("Delete this sketch", _without_sketch))
    elif sketch != original:
        form.add(Link("Back to the original sketch", lambda s: s.with_sketch(original)))


def _without_sketch(scenario: HolesScenario) -> HolesScenario:
    others = tuple(each for each in scenario.course.sketches if each.id != scenario.hole)
    return put(scenario, {"course.sketches": others})


def _edge(form: Form, fields: Fields, path: str, label: str, origin: str) -> None:
    what = "What a wide shot finds: trees, water, out of bounds, or only open rough."
    where = f"How far from {origin} that begins. No aim goes beyond it."
    form.add(
        Text(label, tip=what),
        fields.choice(f"{path}.kind", _EDGES, name=label, tip=what),
        fields.length(f"{path}.at", name=f"{label}: begins at", tip=where),
    )


def _add_links(form: Form) -> None:
    form.add(
        *(
            Link(f"+ {wording.FEATURES[look]}", partial(_with_new_feature, look=look))
            for look in _ADDED
        )
    )


def features_editor(form: Form, scenario: HolesScenario) -> None:
    fields = Fields(scenario, SKETCH)
    looks = [(name, look) for look, name in wording.FEATURES.items()]
    lines: list[list[Control]] = []
    for at, feature in enumerate(SKETCH.of(scenario).features):
        path, name = f"features.{at}", f"Feature {at + 1}"
        look, set_look = (feature.kind, feature.shape), partial(_with_look, path)
        sizes = {"centre.to_green": "To green", "centre.right": "Right"}
        sizes |= {"length": "Length", "width": "Width"}
        lines.append(
            [
                fields.choice(
                    f"{path}.kind", looks, value=look, put=set_look, name=f"{name}: What"
                ),
                *(
                    fields.length(f"{path}.{p}", in_a_cell=True, name=f"{name}: {n}")
                    for p, n in sizes.items()
                ),
                Link("Remove", partial(_without_feature, at=at), name=f"Remove feature {at + 1}"),
            ]
        )
    form.back(f"Water, bunkers and trees, in {unit_of(scenario).noun}s")
    tip = "Measured to the feature's centre. Negative is behind the green, or left of the middle."
    form.grid(["What", "To green", "Right", "Length", "Width", ""], lines, tip)
    _add_links(form)
    form.note(f"{tip} Its length runs along the hole. A later one covers an earlier one.")


def _length(scenario: HolesScenario) -> float:
    return scenario.yards(scenario.hole) or _USUAL_LENGTH


def _with_side(scenario: HolesScenario, side: int) -> HolesScenario:
    """A new dogleg turns where it can be seen, however short the hole."""
    sketch = SKETCH.of(scenario)
    halfway = float(max(round(_length(scenario) / 2), MIN_CORNER))
    corner = sketch.corner if sketch.bend else min(sketch.corner, halfway)
    return SKETCH.put(
        scenario, {"bend": side * (abs(sketch.bend) or _USUAL_BEND), "corner": corner}
    )


def _with_bend(scenario: HolesScenario, degrees: float) -> HolesScenario:
    require(degrees >= 0, "", "Give the turn without a sign, and choose its side under Bends.")
    return SKETCH.put(scenario, {"bend": math.copysign(degrees, SKETCH.of(scenario).bend)})


def _with_look(path: str, scenario: HolesScenario, look: Look) -> HolesScenario:
    return SKETCH.put(scenario, {f"{path}.kind": look[0], f"{path}.shape": look[1]})


def _with_new_feature(scenario: HolesScenario, look: Look) -> HolesScenario:
    """In a usual place for its kind, on the hole, and clear of the last one that was put there."""
    sketch = SKETCH.of(scenario)
    to_green, right, length, width = {
        "Pond": (55, -26, 44, 26),
        "Creek": (60, 0, 10, sketch.left.at + sketch.right.at + 20),
        "Bunker": (8, round(sketch.green.width / 2) + 7, 18, 10),
        "Trees": (95, 28, 30, 20),
    }[wording.FEATURES[look]]
    taken = {feature.centre for feature in sketch.features}
    room = max(round(0.7 * _length(scenario)), 1)
    steps = range(len(taken) + 1)
    places = [Point(to_green=(to_green + 20.0 * step) % room, right=right) for step in steps]
    centre = next((place for place in places if place not in taken), places[0])
    new = Feature(kind=look[0], shape=look[1], centre=centre, length=length, width=width)
    return SKETCH.put(scenario, {"features": (*sketch.features, new)})


def _without_feature(scenario: HolesScenario, at: int) -> HolesScenario:
    features = SKETCH.of(scenario).features
    return SKETCH.put(scenario, {"features": features[:at] + features[at + 1 :]})
