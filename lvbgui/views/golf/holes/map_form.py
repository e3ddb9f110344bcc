"""The fields of a mapped hole: its sides' confirmation, and its outlines."""

from functools import partial

import numpy as np

from lvbgui.engine.golf.model.hole_map import MAP_CREDIT, HoleMap, Outline, OutlineKind, Stakes
from lvbgui.engine.golf.shots.centre_line import CentreLine, corners_of
from lvbgui.library.golf.current import home_course, unit_of
from lvbgui.views.forms.controls import Control, Form, Link, Text
from lvbgui.views.golf.holes.edits import SKETCH, HolesInputs
from lvbgui.views.golf.holes.fields import Fields
from lvbgui.views.golf.map_import import confirm_sides
from lvbgui.views.text.holes import NOUNS, whole_length

OUTLINES = "outlines"
_LOOKS: dict[tuple[OutlineKind, Stakes], str] = {
    ("green", "red"): "Green",
    ("fairway", "red"): "Fairway",
    ("tee", "red"): "Tee",
    ("sand", "red"): "Bunker",
    ("pot", "red"): "Pot bunker",
    ("water", "red"): "Water, red",
    ("water", "yellow"): "Water, yellow",
    ("gorse", "red"): "Gorse",
    ("low_trees", "red"): "Low trees",
    ("trees", "red"): "Trees",
    ("out", "red"): "Out of bounds",
}


def map_rows(form: Form, inputs: HolesInputs, mapped: HoleMap) -> None:
    number = inputs.question.hole_on(home_course(inputs.library))
    walk = Link(
        "Walk the holes…" if mapped.confirmed else "Confirm the sides…",
        command=partial(confirm_sides, first=number),
        button=not mapped.confirmed,
        tip="Say what lies beside each mapped hole, in a key or two.",
    )
    tip = "Remove one of the map's outlines, or give it another kind."
    form.add(walk, Link(f"Outlines ({len(mapped.outlines)})…", editor=OUTLINES, tip=tip))


def outlines_editor(form: Form, inputs: HolesInputs) -> None:
    sketch, unit, fields = SKETCH.of(inputs), unit_of(inputs.library), Fields(inputs, SKETCH)
    form.back(f"The map's outlines, in {NOUNS[unit]}s")
    if not sketch.map:
        form.note("This hole has no map.")
        return
    line = CentreLine(corners_of(sketch))
    outlines = sketch.map.outlines
    places = [_place_of(outline, line) for outline in outlines]
    lines: list[list[Control]] = []
    for row, at in enumerate(sorted(range(len(outlines)), key=places.__getitem__), 1):
        outline, paths = outlines[at], [f"map.outlines.{at}.{name}" for name in ("kind", "stakes")]
        look = outline.kind, outline.stakes if outline.kind == "water" else "red"
        to_green, right = (whole_length(yards, unit) for yards in places[at])
        lines.append(
            [
                fields.joint_choice(paths, _LOOKS, look, f"Outline {row}: What"),
                Text(str(to_green) if to_green >= 0 else f"{-to_green} past"),
                Text(f"{abs(right)} {'right' if right > 0 else 'left'}" if right else "Middle"),
                Link("Remove", SKETCH.removal("map.outlines", at), name=f"Remove outline {row}"),
            ]
        )
    form.grid(["What", "To green", "Side", ""], lines, "What this ground is.")
    form.note(f"From the green back to the tee, each measured to its middle. {MAP_CREDIT}.")


def _place_of(outline: Outline, line: CentreLine) -> tuple[float, float]:
    to_green, right = line.measure(np.array(outline.rings[0]) @ [1, 1j])
    return (to_green.min() + to_green.max()) / 2, (right.min() + right.max()) / 2
