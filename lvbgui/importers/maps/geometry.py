"""Lines and rings on the plane, as arrays of complex numbers.

A ring does not repeat its first point, and a set of rings fills even-odd.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from lvbgui.engine.arrays import Bools, Floats
from lvbgui.engine.golf.model.sketch import METRES_PER_YARD
from lvbgui.engine.golf.shots.plane import Places, box_of, holds

_EQUATOR_RADIUS = 6_378_137 / METRES_PER_YARD
_ECCENTRICITY_SQUARED = 0.00669438  # both of WGS84
_PAIRS_AT_ONCE = 10**6


def in_space(degrees: Places) -> Floats:
    """Turn longitude + i * latitude into yards from the Earth's centre, as (points, 3)."""
    longitude, latitude = np.radians(degrees.real), np.radians(degrees.imag)
    radius = _EQUATOR_RADIUS / np.sqrt(1 - _ECCENTRICITY_SQUARED * np.sin(latitude) ** 2)
    from_axis = radius * np.cos(latitude)
    height = radius * (1 - _ECCENTRICITY_SQUARED) * np.sin(latitude)
    return np.stack([from_axis * np.cos(longitude), from_axis * np.sin(longitude), height], -1)


def flattened(degrees: Places, origin: complex) -> Places:
    """Project onto the plane that touches the Earth at `origin`, as yards north + i * east."""
    longitude, latitude = np.radians(origin.real), np.radians(origin.imag)
    outwards = np.array([np.cos(longitude), np.sin(longitude), 0])
    north = np.array([0, 0, np.cos(latitude)]) - np.sin(latitude) * outwards
    east = np.array([-np.sin(longitude), np.cos(longitude), 0])
    places: Places = (in_space(degrees) - in_space(np.array(origin))) @ (north + 1j * east)
    return places


def length_of(line: Places) -> float:
    return float(abs(np.diff(line)).sum())


def along(line: Places, distances: Floats) -> Places:
    """Give the places that are so far along a line from its start."""
    reached = np.append(0, abs(np.diff(line)).cumsum())
    places: Places = np.interp(distances, reached, line)
    return places


def chained(ways: Sequence[Places]) -> list[Places]:
    """Join ways end to end, in any order and direction. A line that closes ends where it began."""
    ending_at = defaultdict(list)
    for at, way in enumerate(ways):
        ending_at[way[0]].append(at)
        ending_at[way[-1]].append(at)
    lines, used = [], set()
    for first, way in enumerate(ways):
        if first in used:
            continue
        used.add(first)
        line = list(way)
        for _end in "last", "first":
            while line[0] != line[-1] and ending_at[line[-1]]:
                if (at := ending_at[line[-1]].pop()) not in used:
                    used.add(at)
                    line.extend((ways[at] if ways[at][0] == line[-1] else ways[at][::-1])[1:])
            line.reverse()
        lines.append(np.array(line))
    return lines


def area_of(ring: Places) -> float:
    return abs(float((ring.conjugate() * np.roll(ring, -1)).imag.sum())) / 2


def _batches(places: Places, ring: Places) -> list[Places]:
    """Split places so that measuring them against each edge of a forest takes little memory."""
    return np.array_split(places.ravel(), 1 + places.size * len(ring) // _PAIRS_AT_ONCE)


def inside(places: Places, rings: Sequence[Places]) -> Bools:
    odd = np.zeros(places.size, dtype=bool)
    for ring in clipped(rings, *box_of(places, 1)):
        odd ^= np.concatenate([holds(ring, batch) for batch in _batches(places, ring)])
    return odd.reshape(places.shape)


def _to_segments(places: Places, starts: Places, ends: Places) -> Floats:
    offsets, steps = places - starts, ends - starts
    share = (offsets * steps.conjugate()).real / np.maximum(abs(steps) ** 2, 1e-12)
    distances: Floats = abs(offsets - share.clip(0, 1) * steps)
    return distances


def distances_to(places: Places, line: Places) -> Floats:
    nearest: Floats = _to_segments(places[..., None], line[:-1], line[1:]).min(axis=-1)
    return nearest


def depth_in(places: Places, rings: Sequence[Places]) -> Floats:
    """Give the distance to the nearest edge, which is negative outside."""
    edge = np.full(places.shape, np.inf)
    for ring in (np.append(each, each[0]) for each in rings):
        to_ring = np.concatenate([distances_to(batch, ring) for batch in _batches(places, ring)])
        edge = np.minimum(edge, to_ring)
    return np.where(inside(places, rings), edge, -edge)


def thinned(line: Places, tolerance: float) -> Places:
    """Leave out the points that move a line by less than `tolerance` (Douglas and Peucker)."""
    kept = np.array([0, len(line) - 1])
    while True:
        # Each round splits every span at its furthest point.
        span = kept[1:-1].searchsorted(np.arange(len(line)), "right")
        # Rounded, so that noise in the last digits cannot choose between equals.
        off = _to_segments(line, line[kept[span]], line[kept[span + 1]]).round(2)
        if off.max() <= tolerance:
            return line.take(kept)
        furthest = np.lexsort([-off, span])[kept[:-1]]
        kept = np.sort(np.append(kept, furthest[off[furthest] > tolerance]))


def clipped(rings: Iterable[Places], low: complex, high: complex) -> list[Places]:
    """Cut rings down to the box between two corners, and leave out those that miss it."""
    return [cut for ring in rings if len(cut := _clipped(ring, low, high))]


def _clipped(ring: Places, low: complex, high: complex) -> Places:
    """Cut along each side of the box in turn (Sutherland and Hodgman)."""
    for corner, inwards in (low, 1), (low, 1j), (high, -1), (high, -1j):
        depth = ((ring - corner) / inwards).real
        if (depth < 0).all():
            return ring[:0]
        if (depth < 0).any():
            following, its_depth = np.roll(ring, -1), np.roll(depth, -1)
            crosses = (depth < 0) != (its_depth < 0)
            met = ring + (following - ring) * depth / np.where(crosses, depth - its_depth, 1)
            ring = np.stack([ring, met], 1)[np.stack([depth >= 0, crosses], 1)]
    return ring


def widened(line: Places, width: float) -> Places:
    """Give the ring round a strip whose middle is this line."""
    ways = np.exp(1j * np.angle(np.diff(line)))
    between = np.append(ways[0], ways) + np.append(ways, ways[-1])
    # A corner is cut to keep the width, but not into a spike.
    across = 1j * np.exp(1j * np.angle(between)) * width / np.maximum(abs(between), 1)
    return np.append(line - across, (line + across)[::-1])
