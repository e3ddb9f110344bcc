"""Which of the things on a map belong to which hole."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from lvbgui.engine.arrays import Bools
from lvbgui.engine.golf.model.hole_map import MAX_OUTLINES, check_detail
from lvbgui.engine.golf.shots.plane import Places, box_of
from lvbgui.importers.maps import geometry
from lvbgui.importers.maps.tags import MapKind, MapObject

# Later kinds cover earlier ones. Each is kept if it comes within so many yards of the line.
_REACH: dict[MapKind, float] = {
    "gorse": 100,
    "trees": 100,
    "out": 100,
    "fairway": 20,
    "water": 100,
    "sand": 60,
    "tee": 30,
}
# Further off than this, these go to the nearest hole only.
_SHARED_WITHIN: dict[MapKind, float] = {"fairway": 3, "tee": 3, "sand": 30}
_NEAR_GREEN, _WOODED, _AS_NEAR = 25.0, 60, 3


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
        near = _overlap(box_of(line, reach), *self._boxes.reshape(-1, 2).T)
        return [each for each in compress(self.ground, near) if each.kind == kind]

    def green_at(self, place: complex) -> tuple[MapObject | None, float]:
        """Find the nearest green, and how deep in it the place is."""
        places = np.array([place])
        greens = self._near(places, "green", _NEAR_GREEN)
        found = [(each, float(geometry.depth_in(places, each.rings)[0])) for each in greens]
        return max([(None, -_NEAR_GREEN), *found], key=lambda pair: pair[1])

    def ground_of(self, line: Places) -> list[MapObject]:
        """List the trouble within reach, and the hole's own fairways, tees and bunkers."""
        ground = []
        for kind, reach in _REACH.items():
            near = self._near(line, kind, reach)
            check_detail(len(near) <= 5 * MAX_OUTLINES)
            # Stakes say more than the pond that they stand round, so they go on top.
            near.sort(key=lambda each: "golf" in each.tags)
            ground += [each for each in near if self._belongs(each, _gap(line, each))]
        return ground

    def _belongs(self, patch: MapObject, gap: float) -> bool:
        """Tell whether a patch is part of the hole whose line is `gap` yards from it."""
        # Out-of-bounds stakes may be drawn as a ring round the whole course.
        if gap > _REACH[patch.kind] or (patch.kind == "out" and gap == 0):
            return False
        if gap <= _SHARED_WITHIN.get(patch.kind, np.inf):
            return True
        low, high = box_of(np.concatenate(patch.rings), _REACH[patch.kind])
        rivals = (each for each in self._lines if _overlap(box_of(each), low, high))
        return all(gap <= _gap(each, patch) + _AS_NEAR for each in rivals)

    def boundary_of(self, line: Places) -> list[Places]:
        """Give the property's rings, unless the line leaves them: then they are no guide."""
        rings = (each.rings for each in self._near(line, "boundary", 0))
        holding = [each for each in rings if geometry.inside(_steps(line), each).all()]
        return max(holding, key=lambda each: max(map(geometry.area_of, each)), default=[])


def _overlap(
    box: tuple[complex, complex], lows: Places | complex, highs: Places | complex
) -> Bools:
    low, high = box
    level = (lows.real <= high.real) & (highs.real >= low.real)
    return np.asarray(level & (lows.imag <= high.imag) & (highs.imag >= low.imag))


def _steps(line: Places) -> Places:
    return geometry.along(line, np.linspace(0, geometry.length_of(line), 120))


def _gap(line: Places, patch: MapObject) -> float:
    """Measure from a line to a patch. Far beyond every reach, that counts as infinite."""
    rings = geometry.clipped(patch.rings, *box_of(line, 2 * max(_REACH.values())))
    return max(-float(geometry.depth_in(_steps(line), rings).max()), 0)
