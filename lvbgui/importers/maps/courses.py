"""Which of a map's holes make a course."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from lvbgui.engine.golf.shots.plane import Places
from lvbgui.engine.validation import MAX_NAME
from lvbgui.importers.maps import geometry
from lvbgui.importers.maps.holes import MappedHole, mapped_hole
from lvbgui.importers.maps.site import Site
from lvbgui.importers.maps.tags import MapObject, strip_width

_LONGEST_WALK = 600
_SURROUNDINGS = 1_000
_FEWEST_REPEATS = 3


@dataclass(frozen=True, eq=False)
class MappedCourse:
    """Holds holes, and the `ground` round them, in yards north + i * east.

    `name` is empty if the map gives none. Where holes lie together but make several courses, each
    is a `part`, from 1, and they are offered all together too.
    """

    name: str
    holes: Sequence[MappedHole]
    ground: Sequence[MapObject]
    part: int = 0


def clusters(holes: Sequence[MapObject]) -> Iterator[list[MapObject]]:
    """Gather the holes that are within a walk of each other."""
    ends = geometry.in_space(np.array([hole.lines[0][[0, -1]] for hole in holes]).ravel())
    apart = np.linalg.norm(ends[:, None] - ends, axis=-1).reshape(len(holes), 2, -1, 2)
    near = apart.min(axis=(1, 3)) <= _LONGEST_WALK
    left = np.ones(len(holes), dtype=bool)
    while left.any():
        reached = near[left.argmax()]
        while (further := near[reached].any(axis=0)).sum() > reached.sum():
            reached = further
        left &= ~reached
        yield list(compress(holes, reached))


class Surveyor:
    """Projects each cluster on its own plane, since a file may span a country."""

    def __init__(self, objects: Sequence[MapObject]) -> None:
        self._objects = objects
        spaces = [geometry.in_space(np.concatenate(each.rings + each.lines)) for each in objects]
        self._lows = np.array([space.min(axis=0) for space in spaces]).reshape(-1, 3)
        self._highs = np.array([space.max(axis=0) for space in spaces]).reshape(-1, 3)

    def site_of(self, holes: Sequence[MapObject]) -> tuple[list[MapObject], Site]:
        """Give the holes as projected, and their surroundings."""
        origin = complex(holes[0].lines[0][0])
        space = geometry.in_space(np.concatenate([hole.lines[0] for hole in holes]))
        near = (self._lows < space.max(axis=0) + _SURROUNDINGS).all(axis=1)
        near &= (self._highs > space.min(axis=0) - _SURROUNDINGS).all(axis=1)
        ground = [
            area
            for thing in compress(self._objects, near)
            for area in _areas(_projected(thing, origin))
        ]
        projected = [_projected(hole, origin) for hole in holes]
        return projected, Site([hole.lines[0] for hole in projected], ground)


def _projected(thing: MapObject, origin: complex) -> MapObject:
    return thing._replace(
        rings=[geometry.flattened(ring, origin) for ring in thing.rings],
        lines=[geometry.flattened(line, origin) for line in thing.lines],
    )


def _areas(thing: MapObject) -> list[MapObject]:
    """Give a stream or a row of trees its width."""
    width = strip_width(thing)
    strips = [[geometry.widened(line, width)] for line in thing.lines] if width else []
    return [thing._replace(rings=rings, lines=[]) for rings in (thing.rings, *strips) if rings]


def courses_on(
    site: Site, holes: Sequence[MapObject], after_each: Callable[[], None]
) -> Iterator[MappedCourse]:
    """Split a cluster by the names of its properties, and then where its numbers repeat."""
    middles = np.array([hole.lines[0].mean() for hole in holes])
    names = _names_at(middles, site.ground)
    by_name: dict[str, list[MappedHole]] = defaultdict(list)
    for hole, name in zip(holes, names, strict=True):
        by_name[hole.tags.get("golf:course:name") or name].append(mapped_hole(hole, site))
        after_each()
    for name, named in by_name.items():
        named.sort(key=lambda hole: hole.number or np.inf)
        whole = MappedCourse(" ".join(name.split())[:MAX_NAME], named, site.ground)
        if len(parts := _routings(named)) > 1:
            yield from (replace(whole, holes=part, part=at) for at, part in enumerate(parts, 1))
        yield whole


def _names_at(places: Places, ground: Sequence[MapObject]) -> list[str]:
    """Name the smallest property round each place, or else that of the nearest place in one."""
    named = [each for each in ground if each.kind == "boundary" and each.tags.get("name")]
    names = np.full(len(places), "", dtype=object)
    for boundary in sorted(named, key=lambda each: -max(map(geometry.area_of, each.rings))):
        names[geometry.inside(places, boundary.rings)] = boundary.tags["name"]
    apart = np.where(names != "", abs(places[:, None] - places), np.inf)
    return list(names[apart.argmin(axis=1)])


def _routings(holes: Sequence[MappedHole]) -> list[list[MappedHole]]:
    """Tell courses apart by the walk from each green to the next tee. `holes` are in order."""
    counts = Counter(hole.number for hole in holes if hole.number)
    if sum(count > 1 for count in counts.values()) < _FEWEST_REPEATS:
        first = [hole for hole in holes if (hole.number or 0) <= 18]
        rest = [hole for hole in holes if (hole.number or 0) > 18]
        return [first, rest] if first and len(rest) >= _FEWEST_REPEATS else [list(holes)]
    routes: list[list[MappedHole]] = []
    for number in counts:
        waiting, free = [hole for hole in holes if hole.number == number], list(routes)
        while waiting and free:
            pairs = ((route, hole) for route in free for hole in waiting)
            route, hole = min(pairs, key=lambda pair: _walk(pair[0][-1], pair[1]))
            free.remove(route)
            waiting.remove(hole)
            route.append(hole)
        routes += [[hole] for hole in waiting]
    for hole in (hole for hole in holes if not hole.number):
        min(routes, key=lambda route: min(_walk(each, hole) for each in route)).append(hole)
    return sorted(routes, key=len, reverse=True)


def _walk(hole: MappedHole, following: MappedHole) -> float:
    """Measure from green to tee. A jump in the numbers counts as a long way."""
    skipped = max((following.number or 0) - (hole.number or 0) - 1, 0)
    return float(abs(following.line[0] - hole.line[-1])) + _LONGEST_WALK * skipped
