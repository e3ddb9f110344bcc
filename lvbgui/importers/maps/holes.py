"""A hole's line and the ground round it, as a sketch."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import cast

import numpy as np

from lvbgui.engine.golf.model.course import PARS
from lvbgui.engine.golf.model.hole_map import (
    MAX_VERTICES,
    HoleMap,
    Outline,
    OutlineKind,
    Vertices,
    check_detail,
)
from lvbgui.engine.golf.model.sketch import (
    MAX_GREEN,
    MAX_LENGTH,
    MIN_GREEN,
    MIN_LENGTH,
    Green,
    Sketch,
    check_yards,
)
from lvbgui.engine.golf.shots.plane import Places, box_of
from lvbgui.engine.validation import InputError
from lvbgui.importers.maps import geometry
from lvbgui.importers.maps.sides import preset_sides
from lvbgui.importers.maps.site import Site
from lvbgui.importers.maps.tags import MapKind, MapObject, number_in

_MARGIN = 110
_ON_GREEN, _FLAG_ROOM = 5.0, 3.0
_TOLERANCES: dict[MapKind, float] = {"green": 0.04, "sand": 0.15, "trees": 1.0, "gorse": 1.0}
_TOLERANCE, _LINE_TOLERANCE, _LEAST_AREA = 0.3, 0.5, 1.0
_LONGEST_PAR_3, _LONGEST_PAR_4 = 240, 470


class Gap(Enum):
    """Names a fault of the map, which the sketch makes good."""

    GREEN = auto()
    FAIRWAY = auto()
    LINE_OFF_GREEN = auto()


@dataclass(frozen=True, eq=False)
class MappedHole:
    """Holds what a map says of a hole. `line` is on the course's plane, and `length` is along it.

    It has either a `sketch`, or the `refusal` that says why not.
    """

    number: int | None
    par: int | None
    stroke_index: int | None
    line: Places
    length: float
    sketch: Sketch | None
    gaps: frozenset[Gap]
    refusal: str

    @property
    def likely_par(self) -> int:
        return self.par or _par_for(self.length)


def _par_for(length: float) -> int:
    return 3 + (length > _LONGEST_PAR_3) + (length > _LONGEST_PAR_4)


def mapped_hole(hole: MapObject, site: Site) -> MappedHole:
    (line,) = hole.lines
    stated, length = number_in(hole.tags, "par"), geometry.length_of(line)
    par = stated if stated in PARS else None
    gaps: set[Gap] = set()
    try:
        check_yards("", length, MIN_LENGTH, MAX_LENGTH, "A hole's length")
        if site.green_at(line[0])[1] > 0 > site.green_at(line[-1])[1] + _ON_GREEN:
            line = line[::-1]
            gaps.add(Gap.LINE_OFF_GREEN)
        sketch, refusal = _sketch(line, par or _par_for(length), site, gaps), ""
    except InputError as error:
        sketch, refusal = None, str(error)
    number, index = number_in(hole.tags, "ref") or None, number_in(hole.tags, "handicap")
    return MappedHole(number, par, index, line, length, sketch, frozenset(gaps), refusal)


def _sketch(line: Places, par: int, site: Site, gaps: set[Gap]) -> Sketch:
    """Make the sketch, and add to `gaps`. Raises InputError past a limit."""
    line = geometry.thinned(line, _LINE_TOLERANCE)
    green, depth = site.green_at(line[-1])
    if green is None:
        gaps.add(Gap.GREEN)
    elif depth < _FLAG_ROOM:
        gaps.update([Gap.LINE_OFF_GREEN] if depth < -_ON_GREEN else [])
        line = np.append(line[:-1], _middle_of(green, _heading(line)))

    ground = [*site.ground_of(line), *([green] if green else [])]
    if par > 3 and not any(each.kind == "fairway" for each in ground):
        gaps.add(Gap.FAIRWAY)
    sides = preset_sides(line, ground, site.boundary_of(line), site.has_woods)
    return Sketch(
        map=_hole_map(line, ground),
        green=_oval_round(green, line) if green else Green(),
        bearing=round(float(np.angle(_heading(line), deg=True)), 2) % 360,
        left=sides["left"],
        right=sides["right"],
        behind=sides["behind"],
    )


def _heading(line: Places) -> complex:
    return complex(np.exp(1j * np.angle(line[-1] - line[0])))


def _middle_of(green: MapObject, heading: complex) -> complex:
    """Find the place that is furthest from the edge, which even a kidney has on it."""
    check_detail(sum(map(len, green.rings)) <= MAX_VERTICES)
    steps = np.arange(-30.0, 31.0)
    places = (green.rings[0].mean() + heading * (steps[:, None] + 1j * steps)).ravel()
    return complex(places[geometry.depth_in(places, green.rings).round(1).argmax()])


def _oval_round(green: MapObject, line: Places) -> Green:
    """Measure the green as it is approached. The flag may go anywhere in this oval."""
    ring = np.concatenate(green.rings) / _heading(line[-2:])
    depth, width = np.clip([np.ptp(ring.real), np.ptp(ring.imag)], MIN_GREEN, MAX_GREEN).round()
    return Green(depth=float(depth), width=float(width))


def _hole_map(line: Places, ground: Sequence[MapObject]) -> HoleMap:
    heading = _heading(line)

    def turned(places: Places) -> Places:
        from_green: Places = (places - line[-1]) / heading
        return from_green

    box = box_of(turned(line), _MARGIN)
    cut = [geometry.clipped(map(turned, patch.rings), *box) for patch in ground]
    # Thinning is slow, so what is far past the limit is refused first.
    points = sum(len(ring) for rings in cut for ring in rings)
    check_detail(points <= 5 * MAX_VERTICES)
    outlines = []
    for patch, rings in zip(ground, cut, strict=True):
        tolerance = _TOLERANCES.get(patch.kind, _TOLERANCE)
        thin = (geometry.thinned(np.append(ring, ring[0]), tolerance)[:-1] for ring in rings)
        if kept := tuple(_rounded(ring) for ring in thin if geometry.area_of(ring) >= _LEAST_AREA):
            kind = cast(OutlineKind, patch.kind)
            outlines.append(Outline(kind=kind, rings=kept, stakes=patch.stakes))
    return HoleMap(line=_rounded(turned(line)), outlines=tuple(outlines))


def _rounded(places: Places) -> Vertices:
    return tuple((place.real + 0.0, place.imag + 0.0) for place in places.round(1).tolist())
