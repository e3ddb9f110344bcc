"""The fields of a sketch."""

import math
from dataclasses import replace
from decimal import Decimal
from functools import partial

from lvbgui.engine.golf.model.sketch import MIN_CORNER
from lvbgui.engine.validation import require
from lvbgui.library.golf.current import home_course
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.forms.controls import Form, Link, Text
from lvbgui.views.forms.kinds import DECIMAL, Kind
from lvbgui.views.golf.holes import wording
from lvbgui.views.golf.holes.edits import SKETCH, HolesInputs, length_of, scenario_of, with_sketch
from lvbgui.views.golf.holes.feature_form import feature_rows
from lvbgui.views.golf.holes.fields import Fields
from lvbgui.views.golf.holes.map_form import map_rows
from lvbgui.views.golf.wind import COMPASS_POINTS
from lvbgui.views.text.holes import COMPASS, compass_point

_GREEN, _AIR = "Green and flag", "Rise and direction"
_USUAL_BEND = 25.0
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
    feature_rows(form, inputs)
    # The rise and the bearing stay in sight while they matter.
    in_sight = sketch.rise or (inputs.library.profile.wind.speed and not sketch.map)
    form.add(*(form.fold(name, name) for name in ([_GREEN] if in_sight else [_GREEN, _AIR])))
    if _GREEN in form.unfolded:
        if not (sketch.map and any(each.kind == "green" for each in sketch.map.outlines)):
            form.row("Green's depth", fields.length("green.depth"), "From front to back.")
            form.row("Green's width", fields.length("green.width"), "From side to side.")
            tip = "How far its depth is turned. Positive runs away to the right."
            form.row("Green's angle", fields.entry("green.angle", _DEGREES), tip)
        tip = "From the green's centre. Negative for a flag at the back."
        form.row("Flag, short of centre", fields.length("green.flag.to_green"), tip)
        tip = "From the green's centre. Negative for a flag on the left."
        form.row("Flag, right of centre", fields.length("green.flag.right"), tip)
        _edge(form, fields, "behind", "Behind", "the green's centre")
    if in_sight or _AIR in form.unfolded:
        _air_rows(form, inputs)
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
        if sketch.corner >= length_of(inputs):
            form.note("That corner is behind this tee.")
    if scenario_of(inputs).par > 3:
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
        delete = "Delete this hole's map" if sketch.map else "Delete this sketch"
        text = "Back to the original sketch" if original else delete
        form.add(Link(text, partial(with_sketch, sketch=original)))


def _edge(form: Form, fields: Fields, path: str, label: str, origin: str) -> None:
    what = "What a wide shot finds: trees, water, out of bounds, or only open rough."
    where = f"How far from {origin} that begins. No aim goes beyond it."
    form.add(
        Text(label, tip=what),
        fields.choice(f"{path}.kind", _EDGES, name=label, tip=what),
        fields.length(f"{path}.at", name=f"{label}: begins at", tip=where),
    )


def _air_rows(form: Form, inputs: HolesInputs) -> None:
    sketch, fields = SKETCH.of(inputs), Fields(inputs, SKETCH)
    tip = "How much higher the green is than the tee. Negative is downhill."
    form.row("Rises by", fields.length("rise"), tip)
    tip = "The compass point from the tee to the green. The wind needs it."
    if sketch.map and sketch.bearing is not None:
        form.note(f"It plays towards the {COMPASS[compass_point(sketch.bearing)]}.")
    else:
        options = [("Not given", None), *COMPASS_POINTS]
        nearest = sketch.bearing and COMPASS_POINTS[compass_point(sketch.bearing)][1]
        form.row("Plays towards", fields.choice("bearing", options, value=nearest), tip)


def _with_side(inputs: HolesInputs, side: int) -> HolesInputs:
    """Bend the hole. A new dogleg turns where it can be seen, however short the hole."""
    sketch = SKETCH.of(inputs)
    halfway = float(max(round(length_of(inputs) / 2), MIN_CORNER))
    corner = sketch.corner if sketch.bend else min(sketch.corner, halfway)
    return SKETCH.put(inputs, {"bend": side * (abs(sketch.bend) or _USUAL_BEND), "corner": corner})


def _with_bend(inputs: HolesInputs, degrees: float) -> HolesInputs:
    require(degrees >= 0, "", "Give the turn without a sign, and choose its side under Bends.")
    return SKETCH.put(inputs, {"bend": math.copysign(degrees, SKETCH.of(inputs).bend)})
