"""A hole's line and the ground round it, as a sketch."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import cast

import numpy as np

from lvbgui.engine.golf.model.course import PARS
from lvbgui.engine.golf.model.hole_map import (
    MAX_OUTLINES,
    MAX_VERTICES,
    HoleMap,
    Outline,
    OutlineKind,
    Vertices,
)
from lvbgui.engine.golf.model.sketch import MAX_LENGTH, MIN_LENGTH, Sketch, check_yards
from lvbgui.engine.golf.shots.layout import Places, unit_vectors
from lvbgui.engine.validation import InputError, check_range
from lvbgui.importers.maps import geometry
from lvbgui.importers.maps.sides import preset_sides
from lvbgui.importers.maps.tags import MapKind, MapObject, number_in

# Later kinds cover earlier ones. Each is kept if it comes within so many yards of the line.
_REACH: dict[MapKind, float] = {
    "gorse": 100,
    "trees": 100,
    "out": 100,
    "fairway": 40,
    "water": 100,
    "sand": 60,
    "tee": 30,
}
_MARGIN = 110 + 110j
_ON_GREEN, _NEAR_GREEN, _FLAG_ROOM = 5.0, 25.0, 3.0
_TOLERANCES: dict[MapKind, float] = {"green": 0.04, "sand": 0.15, "trees": 1.0, "gorse": 1.0}
_TOLERANCE, _LINE_TOLERANCE, _LEAST_AREA = 0.3, 0.5, 1.0
_LONGEST_PAR_3, _LONGEST_PAR_4 = 240, 470
_FAIRWAY_FROM = 100
_WOODED = 60


class Gap(Enum):
    """Names a fault of the map, for which something stands in."""

    GREEN = auto()
    FAIRWAY = auto()
    LINE_OFF_GREEN = auto()
    WOOD_ACROSS = auto()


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


class Site:
    """Holds a course's projected objects, and shares them out among its holes' `lines`."""

    def __init__(self, lines: Sequence[Places], ground: Sequence[MapObject]) -> None:
        self.ground, self._lines = ground, lines
        self._boxes = np.array([box_of(np.concatenate(each.rings)) for each in ground])
        wooded = [
            any(_gap(line, each) < _WOODED for each in self._near(line, "trees", _WOODED))
            for line in lines
        ]
        self.has_woods = sum(wooded) > len(lines) / 2

    def _near(self, line: Places, kind: MapKind, reach: float) -> list[MapObject]:
        low, high = box_of(line, reach)
        lows, highs = self._boxes.reshape(-1, 2).T
        apart = (lows.real > high.real) | (lows.imag > high.imag)
        apart |= (highs.real < low.real) | (highs.imag < low.imag)
        return [self.ground[at] for at in np.flatnonzero(~apart) if self.ground[at].kind == kind]

    def _beside(self, line: Places, kind: MapKind, reach: float) -> list[MapObject]:
        near = self._near(line, kind, reach)
        check_range("", len(near), 0, 5 * MAX_OUTLINES, "The outlines near a hole")
        return [each for each in near if _gap(line, each) <= reach]

    def green_at(self, place: complex) -> tuple[MapObject | None, float]:
        """Find the nearest green, and how deep in it the place is."""
        places = np.array([place])
        greens = self._near(places, "green", _NEAR_GREEN)
        found = [(each, float(geometry.depth_in(places, each.rings)[0])) for each in greens]
        return max([(None, -_NEAR_GREEN), *found], key=lambda pair: pair[1])

    def ground_of(self, line: Places) -> list[MapObject]:
        """List the trouble within reach, and the fairways and tees that are this hole's own."""
        near = [each for kind, reach in _REACH.items() for each in self._beside(line, kind, reach)]
        # Stakes say more than the pond that they stand round, so they go on top.
        near.sort(key=lambda each: (list(_REACH).index(each.kind), "golf" in each.tags))
        return [
            each for each in near if each.kind not in ("fairway", "tee") or self._owns(line, each)
        ]

    def _owns(self, line: Places, patch: MapObject) -> bool:
        return _gap(line, patch) <= min(_gap(other, patch) for other in self._lines) + _FLAG_ROOM

    def boundary_of(self, line: Places) -> list[Places]:
        """Give the property's rings, unless the line leaves them: then they are no guide."""
        rings = (each.rings for each in self._near(line, "boundary", 0))
        holding = [each for each in rings if geometry.inside(_steps(line), each).all()]
        return max(holding, key=lambda each: max(map(geometry.area_of, each)), default=[])


def box_of(places: Places, margin: float = 0) -> tuple[complex, complex]:
    x, y = places.real, places.imag
    return complex(x.min() - margin, y.min() - margin), complex(x.max() + margin, y.max() + margin)


def _steps(line: Places) -> Places:
    return geometry.along(line, np.linspace(0, geometry.length_of(line), 120))


def _gap(line: Places, patch: MapObject) -> float:
    return max(-float(geometry.depth_in(_steps(line), patch.rings).max()), 0)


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
        circle = line[-1] + 14 * _heading(line) * unit_vectors(np.arange(24) * np.pi / 12)
        green = MapObject("green", {}, [circle], [])
    elif depth < _FLAG_ROOM:
        gaps.update([Gap.LINE_OFF_GREEN] if depth < -_ON_GREEN else [])
        line = np.append(line[:-1], _middle_of(green, _heading(line)))

    ground = site.ground_of(line)
    if par > 3 and not any(each.kind == "fairway" for each in ground):
        gaps.add(Gap.FAIRWAY)
        ground.insert(0, _usual_fairway(line))
    sides = preset_sides(line, [*ground, green], site.boundary_of(line), site.has_woods)
    mown = [green, *(each for each in ground if each.kind in ("fairway", "tee"))]
    kept = [each for each in ground if not _blocks(each, line, mown)]
    if len(kept) < len(ground):
        gaps.add(Gap.WOOD_ACROSS)
    return Sketch(
        map=_hole_map(line, [*kept, green]),
        bearing=round(float(np.angle(_heading(line), deg=True)), 2) % 360,
        left=sides["left"],
        right=sides["right"],
        behind=sides["behind"],
    )


def _heading(line: Places) -> complex:
    return complex(np.exp(1j * np.angle(line[-1] - line[0])))


def _middle_of(green: MapObject, heading: complex) -> complex:
    """Find the place that is furthest from the edge, which even a kidney has on it."""
    steps = np.arange(-30.0, 31.0)
    places = (green.rings[0].mean() + heading * (steps[:, None] + 1j * steps)).ravel()
    return complex(places[geometry.depth_in(places, green.rings).round(1).argmax()])


def _usual_fairway(line: Places) -> MapObject:
    length = geometry.length_of(line)
    middle = geometry.along(line, np.linspace(min(_FAIRWAY_FROM, length / 2), length, 20))
    return MapObject("fairway", {}, [geometry.widened(middle, Sketch().fairway)], [])


def _blocks(patch: MapObject, line: Places, mown: Sequence[MapObject]) -> bool:
    """Tell a wood that is drawn over the line of play, where no course has one."""
    if patch.kind not in ("trees", "out"):
        return False
    steps = _steps(line)
    is_mown = np.any([geometry.inside(steps, each.rings) for each in mown], axis=0)
    return bool((geometry.inside(steps, patch.rings) & ~is_mown).any())


def _hole_map(line: Places, ground: Sequence[MapObject]) -> HoleMap:
    def turned(places: Places) -> Places:
        return (places - line[-1]) / _heading(line)

    low, high = box_of(turned(line))
    cut = [
        [geometry.clipped(turned(ring), low - _MARGIN, high + _MARGIN) for ring in patch.rings]
        for patch in ground
    ]
    # Thinning is slow, so what is far past the limit is refused first.
    points = sum(len(ring) for rings in cut for ring in rings)
    check_range("", points, 0, 5 * MAX_VERTICES, "The points near a hole")
    outlines = []
    for patch, rings in zip(ground, cut, strict=True):
        tolerance = _TOLERANCES.get(patch.kind, _TOLERANCE)
        closed = (np.append(ring, ring[0]) for ring in rings if len(ring))
        thin = (geometry.thinned(ring, tolerance)[:-1] for ring in closed)
        if kept := tuple(_rounded(ring) for ring in thin if geometry.area_of(ring) >= _LEAST_AREA):
            kind = cast(OutlineKind, patch.kind)
            outlines.append(Outline(kind=kind, rings=kept, stakes=patch.stakes))
    return HoleMap(line=_rounded(turned(line)), outlines=tuple(outlines))


def _rounded(places: Places) -> Vertices:
    return tuple((place.real + 0.0, place.imag + 0.0) for place in places.round(1).tolist())
