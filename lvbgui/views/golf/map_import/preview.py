"""The pictures of an import: the whole course, and one hole with its sides."""

from functools import partial

import numpy as np

from lvbgui.engine.golf.model.course import PER_YARD, Unit
from lvbgui.engine.golf.model.hole_map import MAP_CREDIT
from lvbgui.engine.golf.model.sketch import (
    MAX_EDGE,
    MAX_LENGTH,
    MIN_LENGTH,
    Sketch,
    SketchedHole,
)
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.plane import Places, box_of, joined
from lvbgui.importers.maps.geometry import along, clipped, distances_to, length_of
from lvbgui.views.charts.hole_drawing import ground_areas
from lvbgui.views.charts.specs import Area, Axis, Grip, Note, Scene, Table, Trace
from lvbgui.views.golf.map_import.choices import MapChoices
from lvbgui.views.text.holes import length_words

SIDES = {"left": "Left", "right": "Right", "behind": "Behind"}
_LAYERS = ("boundary", "gorse", "trees", "fairway", "water", "sand", "tee", "green")
_MARGIN, _DRAWN_MARGIN, _POINTING = 40, 900, 40
_LABEL_SHARE = 0.04


def _north_up(places: Places) -> Places:
    return places * -1j


def course_scene(choices: MapChoices, unit: Unit) -> Scene:
    """Draw the ground and the holes' lines. Those without a number are dashed."""
    holes = choices.course.holes
    lines = [_north_up(hole.line) for hole in holes]
    low, high = box_of(np.concatenate(lines), _DRAWN_MARGIN)
    box = np.array([low, complex(high.real, low.imag), high, complex(low.real, high.imag)])
    has_boundary = any(each.kind == "boundary" for each in choices.course.ground)
    areas = [Area(box, "out" if has_boundary else "rough")]
    for kind in _LAYERS:
        for patch in (each for each in choices.course.ground if each.kind == kind):
            if rings := clipped(map(_north_up, patch.rings), low, high):
                areas.append(Area(joined(rings), "rough" if kind == "boundary" else kind))

    def readout(place: complex) -> str:
        away, at = min((distances_to(np.array(place), line), at) for at, line in enumerate(lines))
        words = f"Hole {choices.label(at)}: {length_words(holes[at].length, unit)}"
        return words if away < _POINTING else ""

    return Scene(
        x=Axis("", name=lambda _: ""),
        scale=PER_YARD[unit],
        corners=box_of(np.concatenate(lines), _MARGIN),
        areas=areas,
        readout=readout,
        table=lambda: Table(()),
        traces=[Trace(line, dashed=not n) for line, n in zip(lines, choices.numbers, strict=True)],
        notes=[Note(choices.label(at), place) for at, place in enumerate(_label_places(lines))],
        credit=MAP_CREDIT,
    )


def _label_places(lines: list[Places]) -> list[complex]:
    """Put each as near its tee as leaves room, since a label that overlaps another is not drawn."""
    low, high = box_of(np.concatenate(lines))
    room, places = abs(high - low) * _LABEL_SHARE, [complex(np.inf)]
    for line in lines:
        spots = along(line, np.linspace(0.1, 0.9, 9) * length_of(line))
        clear = abs(spots[:, None] - np.array(places)).min(axis=1)
        places.append(complex(spots[np.minimum(clear, room).argmax()]))
    return places[1:]


def sides_scene(sketch: Sketch, par: int, unit: Unit) -> Scene:
    """Draw a mapped hole from the map's own tee, with a grip on each side."""
    assert sketch.map
    length = float(np.clip(length_of(np.array(sketch.map.line) @ [1, 1j]), MIN_LENGTH, MAX_LENGTH))
    layout = Layout(SketchedHole(sketch=sketch, par=par, length=length))

    def dragged(name: str, place: complex) -> dict[str, object]:
        to_green, right = layout.measure_one(place)
        at = {"left": -right, "right": right, "behind": -to_green}[name]
        return {f"{name}.at": float(np.clip(round(at), 0, MAX_EDGE))}

    places = {
        "left": complex(layout.places(length / 3, -sketch.left.at)),
        "right": complex(layout.places(length / 3, sketch.right.at)),
        "behind": complex(layout.places(-sketch.behind.at)),
    }
    return Scene(
        x=Axis(""),
        scale=PER_YARD[unit],
        corners=layout.bounds(_MARGIN / 2, _MARGIN / 2),
        areas=ground_areas(layout),
        readout=lambda place: f"{length_words(abs(place), unit)} from the tee",
        table=lambda: Table(()),
        traces=[Trace(layout.places(np.linspace(0, length, 40)), dashed=True)],
        notes=[
            Note("Tee", 0j, 2),
            *(
                Note(SIDES[name], places[name], down)
                for name, down in zip(SIDES, (-2, 2, -2), strict=True)
            ),
        ],
        grips=[Grip(SIDES[name], place, partial(dragged, name)) for name, place in places.items()],
        credit=MAP_CREDIT,
    )
