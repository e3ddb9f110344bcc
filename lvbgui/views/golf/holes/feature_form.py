"""The fields of a hole's trouble: its features, the stakes of its water, and its drop zone."""

from functools import partial
from typing import TypeAlias

from lvbgui.engine.golf.model.hole_map import Stakes, Trouble
from lvbgui.engine.golf.model.sketch import Feature, Point, Shape, Sketch
from lvbgui.library.golf.current import unit_of
from lvbgui.views.forms.controls import Control, Form, Link, Text
from lvbgui.views.golf.holes import wording
from lvbgui.views.golf.holes.edits import SKETCH, HolesInputs, length_of
from lvbgui.views.golf.holes.fields import Fields
from lvbgui.views.text.holes import NOUNS

Look: TypeAlias = tuple[Trouble, Shape]

FEATURES = "features"
_COMMON: list[Look] = [("water", "oval"), ("water", "box"), ("sand", "oval"), ("trees", "oval")]
_RARE: list[Look] = [("pot", "oval"), ("gorse", "oval"), ("low_trees", "oval")]
_STAKES: list[tuple[str, Stakes | None]] = [("Red", "red"), ("Yellow", "yellow")]
_MORE = "More kinds"
_LAKE = Feature(kind="water", centre=Point(to_green=15), length=120, width=100)
_DROP_ZONE = Point(to_green=80, right=-20)


def feature_rows(form: Form, inputs: HolesInputs) -> None:
    sketch = SKETCH.of(inputs)
    form.add(*_add_links(_COMMON))
    links = [form.fold(_MORE, _MORE)]
    if sketch.features or sketch.drop_zone:
        count = len(sketch.features) + bool(sketch.drop_zone)
        tip = "Or drag them on the picture. By keyboard, Tab to it, and use Space and the arrows."
        name = "Type or remove features"
        links.append(Link(f"Type or remove ({count})…", editor=FEATURES, name=name, tip=tip))
    form.add(*links)
    if _MORE in form.unfolded:
        form.add(*_add_links(_RARE))
        # Under the other features, so that the green keeps its bunkers.
        flood = SKETCH.change({"features": (_LAKE, *sketch.features)})
        form.add(Link("+ Water all round the green", flood, tip="For an island green."))
    _water_rows(form, inputs)
    form.note("Drag anything on the picture, the ball too.")


def _add_links(looks: list[Look]) -> list[Link]:
    return [
        Link(f"+ {wording.FEATURES[look]}", partial(_with_new_feature, look=look)) for look in looks
    ]


def _water_rows(form: Form, inputs: HolesInputs) -> None:
    """Show the stakes of the hole's water, and offer a drop zone."""
    sketch = SKETCH.of(inputs)
    waters = _waters(sketch)
    tip = "Red allows a drop beside the water. Yellow allows one only back on the line to the flag."
    for at, (name, by_path) in enumerate(waters.items(), 1):
        first, *others = set(by_path.values())
        label = name if len(waters) > 1 else "Stakes"
        stakes = Fields(inputs, SKETCH).choice(
            next(iter(by_path)),
            [*_STAKES, ("Some of each", None)] if others else _STAKES,
            value=None if others else first,
            put=partial(_with_stakes, list(by_path)),
            name=label,
            tip=tip,
        )
        offers_zone = at == len(waters) and not sketch.drop_zone
        form.add(
            Text(label, tip=tip), stakes, *[Link("+ Drop zone", _with_drop_zone)] * offers_zone
        )


def _waters(sketch: Sketch) -> dict[str, dict[str, Stakes]]:
    """Give the stakes of the water by their path: of each side, and of all the rest."""
    outlines = sketch.map.outlines if sketch.map else ()
    parts = [
        *((f"Stakes, {side}", side, getattr(sketch, side)) for side in ("left", "right", "behind")),
        *(("Other stakes", f"features.{at}", each) for at, each in enumerate(sketch.features)),
        *(("Other stakes", f"map.outlines.{at}", each) for at, each in enumerate(outlines)),
    ]
    waters: dict[str, dict[str, Stakes]] = {}
    for name, path, part in parts:
        if part.kind == "water":
            waters.setdefault(name, {})[f"{path}.stakes"] = part.stakes
    return waters


def features_editor(form: Form, inputs: HolesInputs) -> None:
    sketch, fields = SKETCH.of(inputs), Fields(inputs, SKETCH)
    sizes = {"centre.to_green": "To green", "centre.right": "Right"}
    sizes |= {"length": "Length", "width": "Width"}
    lines: list[list[Control]] = []
    for at, feature in enumerate(sketch.features):
        path, name = f"features.{at}", f"Feature {at + 1}"
        paths, look = [f"{path}.kind", f"{path}.shape"], (feature.kind, feature.shape)
        stakes = fields.choice(f"{path}.stakes", _STAKES, name=f"{name}: Stakes")
        lines.append(
            [
                fields.joint_choice(paths, wording.FEATURES, look, f"{name}: What"),
                *(
                    fields.length(f"{path}.{size}", in_a_cell=True, name=f"{name}: {heading}")
                    for size, heading in sizes.items()
                ),
                stakes if feature.kind == "water" else Text(""),
                Link("Remove", SKETCH.removal("features", at), name=f"Remove {name.lower()}"),
            ]
        )
    form.back(f"Water, bunkers and trees, in {NOUNS[unit_of(inputs.library)]}s")
    tip = "Measured to the feature's centre. Negative is behind the green, or left of the middle."
    form.grid(["What", *sizes.values(), "Stakes", ""], lines, tip)
    form.add(*_add_links([*_COMMON, *_RARE]))
    form.note(f"{tip} Its length runs along the hole. A later one covers an earlier one.")
    if sketch.drop_zone:
        fields.point_rows(form, "drop_zone", "Drop zone")
        form.add(Link("Remove the drop zone", SKETCH.change({"drop_zone": None})))


def _with_stakes(paths: list[str], inputs: HolesInputs, stakes: Stakes | None) -> HolesInputs:
    return SKETCH.put(inputs, dict.fromkeys(paths, stakes) if stakes else {})


def _with_drop_zone(inputs: HolesInputs) -> HolesInputs:
    to_green = float(min(_DROP_ZONE.to_green, round(0.7 * length_of(inputs))))
    return SKETCH.put(inputs, {"drop_zone": Point(to_green=to_green, right=_DROP_ZONE.right)})


def _with_new_feature(inputs: HolesInputs, look: Look) -> HolesInputs:
    """Add one in a usual place for its kind, on the hole and clear of the last one put there."""
    sketch = SKETCH.of(inputs)
    beside_the_green = round(sketch.green.width / 2) + 7
    usual: dict[Look, tuple[float, float, float, float]] = {
        ("water", "oval"): (55, -26, 44, 26),
        ("water", "box"): (60, 0, 10, sketch.left.at + sketch.right.at + 20),
        ("sand", "oval"): (8, beside_the_green, 18, 10),
        ("pot", "oval"): (10, -beside_the_green, 7, 7),
        ("trees", "oval"): (95, 28, 30, 20),
        ("low_trees", "oval"): (135, 28, 30, 20),
        ("gorse", "oval"): (115, -28, 50, 20),
    }
    to_green, right, length, width = usual[look]
    taken = {feature.centre for feature in sketch.features}
    room = max(round(0.7 * length_of(inputs)), 1)
    steps = range(len(taken) + 1)
    places = [Point(to_green=(to_green + 20.0 * step) % room, right=right) for step in steps]
    centre = next((place for place in places if place not in taken), places[0])
    new = Feature(kind=look[0], shape=look[1], centre=centre, length=length, width=width)
    return SKETCH.put(inputs, {"features": (*sketch.features, new)})
