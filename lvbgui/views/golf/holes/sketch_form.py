"""The fields of a sketch."""

import math
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import TypeAlias

from lvbgui.engine.golf.model.hole_map import Trouble
from lvbgui.engine.golf.model.sketch import MIN_CORNER, Feature, Point, Shape
from lvbgui.engine.validation import require
from lvbgui.library.golf.current import home_course, unit_of
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.forms.controls import Control, Form, Link, Text
from lvbgui.views.forms.kinds import DECIMAL, Kind
from lvbgui.views.golf.holes import wording
from lvbgui.views.golf.holes.edits import SKETCH, HolesInputs, scenario_of, with_sketch
from lvbgui.views.golf.holes.fields import Fields
from lvbgui.views.golf.holes.map_form import map_rows
from lvbgui.views.text.holes import NOUNS

Look: TypeAlias = tuple[Trouble, Shape]

FEATURES = "features"
_USUAL_BEND, _USUAL_LENGTH = 25.0, 350.0
_ADDED: list[Look] = [("water", "oval"), ("water", "box"), ("sand", "oval"), ("trees", "oval")]
_EDGES = [(name, kind) for kind, name in wording.EDGES.items()]
_DEGREES = Kind(
    lambda text: DECIMAL.parse(text.strip().rstrip("°")),
    lambda value: f"{DECIMAL.show(value)}°",
    Decimal(1),
)


def sketch_rows(form: Form, inputs: HolesInputs) -> None:
    sketch, fields = SKETCH.of(inputs), Fields(inputs, SKETCH)
    if sketch.map:
        map_rows(form, inputs, sketch.map)
    else:
        _shape_rows(form, inputs)
    _edge(form, fields, "left", "Left", "the middle of the fairway")
    _edge(form, fields, "right", "Right", "the middle of the fairway")
    _add_links(form)
    form.note("Drag anything on the picture, the ball too. Or Tab to it, and use the arrows.")
    if sketch.features:
        form.add(Link(f"Type or remove features ({len(sketch.features)})…", editor=FEATURES))
    if form.more("Green and flag"):
        if not (sketch.map and any(each.kind == "green" for each in sketch.map.outlines)):
            form.row("Green's depth", fields.length("green.depth"), "From front to back.")
            form.row("Green's width", fields.length("green.width"), "From side to side.")
        tip = "From the green's centre. Negative for a flag at the back."
        form.row("Flag, short of centre", fields.length("green.flag.to_green"), tip)
        tip = "From the green's centre. Negative for a flag on the left."
        form.row("Flag, right of centre", fields.length("green.flag.right"), tip)
        _edge(form, fields, "behind", "Behind", "the green's centre")
    _keeping_link(form, inputs)


def _shape_rows(form: Form, inputs: HolesInputs) -> None:
    sketch, fields = SKETCH.of(inputs), Fields(inputs, SKETCH)
    side = (sketch.bend > 0) - (sketch.bend < 0)
    options = [("Straight", 0), ("Dogleg left", -1), ("Dogleg right", 1)]
    bends = fields.choice("bend", options, value=side, put=_with_side)
    form.row("Bends", bends, "Which way the hole turns, seen from the tee.")
    if side:
        by = fields.entry("bend", _DEGREES, value=abs(sketch.bend), put=_with_bend)
        tip = "A gentle dogleg turns 20°, and a sharp one 45°."
        form.row("Turns by", replace(by, path="sketch.turn"), tip)
        tip = "From the corner to the middle of the green."
        form.row("Corner to green", fields.length("corner"), tip)
        if sketch.corner >= _length(inputs):
            form.note("That corner is behind this tee.")
    form.row("Fairway width", fields.length("fairway"), "Where drives land. 30 to 35 is usual.")


def _keeping_link(form: Form, inputs: HolesInputs) -> None:
    """Offer to keep a first sketch as it is, or to take back one's own."""
    course = home_course(inputs.library)
    number, shipped = inputs.question.hole_on(course), shipped_courses().get(course.id)
    sketch, original = course.sketch_of(number), shipped.sketch_of(number) if shipped else None
    if sketch is None:
        tip = "Any change keeps it too. The Golf tab uses only sketches that are kept."
        keep = partial(with_sketch, sketch=SKETCH.of(inputs))
        form.add(Link("Keep this as the hole's sketch", keep, tip=tip))
    elif sketch != original:
        text = "Back to the original sketch" if original else "Delete this sketch"
        form.add(Link(text, partial(with_sketch, sketch=original)))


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


def features_editor(form: Form, inputs: HolesInputs) -> None:
    fields = Fields(inputs, SKETCH)
    looks = [(name, look) for look, name in wording.FEATURES.items()]
    lines: list[list[Control]] = []
    for at, feature in enumerate(SKETCH.of(inputs).features):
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
    form.back(f"Water, bunkers and trees, in {NOUNS[unit_of(inputs.library)]}s")
    tip = "Measured to the feature's centre. Negative is behind the green, or left of the middle."
    form.grid(["What", "To green", "Right", "Length", "Width", ""], lines, tip)
    _add_links(form)
    form.note(f"{tip} Its length runs along the hole. A later one covers an earlier one.")


def _length(inputs: HolesInputs) -> float:
    return scenario_of(inputs).length or _USUAL_LENGTH


def _with_side(inputs: HolesInputs, side: int) -> HolesInputs:
    """Bend the hole. A new dogleg turns where it can be seen, however short the hole."""
    sketch = SKETCH.of(inputs)
    halfway = float(max(round(_length(inputs) / 2), MIN_CORNER))
    corner = sketch.corner if sketch.bend else min(sketch.corner, halfway)
    return SKETCH.put(inputs, {"bend": side * (abs(sketch.bend) or _USUAL_BEND), "corner": corner})


def _with_bend(inputs: HolesInputs, degrees: float) -> HolesInputs:
    require(degrees >= 0, "", "Give the turn without a sign, and choose its side under Bends.")
    return SKETCH.put(inputs, {"bend": math.copysign(degrees, SKETCH.of(inputs).bend)})


def _with_look(path: str, inputs: HolesInputs, look: Look) -> HolesInputs:
    return SKETCH.put(inputs, {f"{path}.kind": look[0], f"{path}.shape": look[1]})


def _with_new_feature(inputs: HolesInputs, look: Look) -> HolesInputs:
    """Add one in a usual place for its kind, on the hole and clear of the last one put there."""
    sketch = SKETCH.of(inputs)
    usual: dict[Look, tuple[float, float, float, float]] = {
        ("water", "oval"): (55, -26, 44, 26),
        ("water", "box"): (60, 0, 10, sketch.left.at + sketch.right.at + 20),
        ("sand", "oval"): (8, round(sketch.green.width / 2) + 7, 18, 10),
        ("trees", "oval"): (95, 28, 30, 20),
    }
    to_green, right, length, width = usual[look]
    taken = {feature.centre for feature in sketch.features}
    room = max(round(0.7 * _length(inputs)), 1)
    steps = range(len(taken) + 1)
    places = [Point(to_green=(to_green + 20.0 * step) % room, right=right) for step in steps]
    centre = next((place for place in places if place not in taken), places[0])
    new = Feature(kind=look[0], shape=look[1], centre=centre, length=length, width=width)
    return SKETCH.put(inputs, {"features": (*sketch.features, new)})


def _without_feature(inputs: HolesInputs, at: int) -> HolesInputs:
    features = SKETCH.of(inputs).features
    return SKETCH.put(inputs, {"features": features[:at] + features[at + 1 :]})
