"""Which of a map's holes make a course."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress, count

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.shots.plane import Places
from lvbgui.engine.validation import MAX_NAME
from lvbgui.engine.work_budget import Checkpoint
from lvbgui.importers.maps import geometry
from lvbgui.importers.maps.holes import MappedHole, mapped_hole
from lvbgui.importers.maps.sea import sea_round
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


def courses_of(
    holes: Sequence[MapObject], ground: Sequence[MapObject], checkpoint: Checkpoint
) -> Iterator[MappedCourse]:
    """Split holes by distance, by the names of their properties, and where their numbers repeat."""
    boxes = np.array([_box_in_space(each.rings + each.lines) for each in ground]).reshape(-1, 2, 3)
    done = count(1)
    for cluster in _clusters(holes):
        low, high = _box_in_space([hole.lines[0] for hole in cluster])
        near = (boxes[:, 0] < high + _SURROUNDINGS) & (boxes[:, 1] > low - _SURROUNDINGS)
        nearby = [ground[at] for at in np.flatnonzero(near.all(axis=1)).tolist()]
        # Each cluster has its own plane, since a file may span a country.
        origin = complex(cluster[0].lines[0][0])
        flat = [_projected(hole, origin) for hole in cluster]
        around = [_projected(thing, origin) for thing in nearby]
        lines = [hole.lines[0] for hole in flat]
        areas = [area for thing in around for area in _areas(thing)]
        site = Site(lines, areas + sea_round(lines, around))
        by_name: dict[str, list[MappedHole]] = defaultdict(list)
        for hole, name in zip(flat, _names_of(lines, around), strict=True):
            by_name[hole.tags.get("golf:course:name") or name].append(mapped_hole(hole, site))
            checkpoint(next(done) / len(holes))
        for name, named in by_name.items():
            named.sort(key=lambda hole: hole.number or np.inf)
            whole = MappedCourse(" ".join(name.split())[:MAX_NAME], named, site.ground)
            if len(parts := _routings(named)) > 1:
                yield from (replace(whole, holes=part, part=at) for at, part in enumerate(parts, 1))
            yield whole


def _clusters(holes: Sequence[MapObject]) -> Iterator[list[MapObject]]:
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


def _box_in_space(runs: list[Places]) -> tuple[Floats, Floats]:
    space = geometry.in_space(np.concatenate(runs))
    return space.min(axis=0), space.max(axis=0)


def _projected(thing: MapObject, origin: complex) -> MapObject:
    return thing._replace(
        rings=[geometry.flattened(ring, origin) for ring in thing.rings],
        lines=[geometry.flattened(line, origin) for line in thing.lines],
    )


def _areas(thing: MapObject) -> list[MapObject]:
    """Give a stream or a row of trees its width. A coast is not itself the water."""
    if thing.is_coast and thing.kind == "water":
        return []
    width = strip_width(thing)
    strips = [[geometry.widened(line, width)] for line in thing.lines] if width else []
    return [thing._replace(rings=rings, lines=[]) for rings in (thing.rings, *strips) if rings]


def _names_of(lines: list[Places], ground: Sequence[MapObject]) -> list[str]:
    """Name the smallest property round each hole, or else that of the nearest hole in one."""
    places = np.array([line.mean() for line in lines])
    named = [each for each in ground if each.tags.get("name")]
    properties = [each for each in named if each.kind == "boundary" and each.rings]
    names = np.full(len(places), "", dtype=object)
    for boundary in sorted(properties, key=lambda each: -max(map(geometry.area_of, each.rings))):
        names[geometry.inside(places, boundary.rings)] = boundary.tags["name"]
    if not names.any():
        return [_name_near(places, named)] * len(lines)
    apart = np.where(names != "", abs(places[:, None] - places), np.inf)
    return list(names[apart.argmin(axis=1)])


def _name_near(places: Places, named: Sequence[MapObject]) -> str:
    """Go by a property that is only a point or a piece, or else by the nearest clubhouse."""
    signs = [
        (each.kind == "clubhouse", away, each.tags["name"])
        for each in named
        if each.kind == "clubhouse" or (each.kind == "boundary" and not each.rings)
        for run in each.rings + each.lines
        if (away := min(abs(run - place).min() for place in places)) <= _LONGEST_WALK
    ]
    return min(signs)[-1] if signs else ""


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
