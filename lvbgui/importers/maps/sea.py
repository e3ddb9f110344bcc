"""The sea, from its coastline, which a map has only pieces of.

The holes are on land, so a place is at sea if the way to it from one of them crosses the coast an
odd number of times. That holds for islands, bays and far banks too.
"""

from collections.abc import Sequence

import numpy as np

from lvbgui.engine.golf.shots.plane import Places, box_of
from lvbgui.importers.maps import geometry
from lvbgui.importers.maps.tags import COAST, MapObject

_MARGIN, _FAR_OFF = 300, 2_000
# In yards: how far a coast that is cut short runs on, in the direction of its last stretch.
_RUNS_ON, _LAST_STRETCH, _CLEAR_OF_HOLES = 400, 50, 20


def sea_round(holes: Sequence[Places], things: Sequence[MapObject]) -> list[MapObject]:
    """Give the water round these holes' lines, if any of the projected `things` is a coast."""
    coasts = [each for each in things if each.is_coast]
    islands = [np.append(ring, ring[0]) for each in coasts for ring in each.rings]
    # Rounded, so that two ways still meet exactly.
    pieces = [line.round(3) for each in coasts for line in each.lines]
    if not (shores := islands + geometry.chained(pieces)):
        return []
    ends = np.concatenate([line[[0, -1]] for line in holes])
    # Land is on a coast's left, so seen from land it runs anticlockwise. A tee may be mapped wet.
    land = complex(min(ends, key=lambda end: sum(_turn(shore, end) for shore in shores)))
    loose = np.ravel([shore[[0, -1]] for shore in shores if shore[0] != shore[-1]])
    rings = []
    for shore in shores:
        if shore[0] != shore[-1]:
            rings.append(_beyond(_run_on(_run_on(shore, loose, holes)[::-1], loose, holes), land))
        else:
            rings.append(shore[:-1])
    low, high = box_of(np.concatenate(holes), _MARGIN)
    if geometry.inside(np.array([land]), rings)[0]:  # The course is on an island.
        rings.append(np.array([low, high.real + 1j * low.imag, high, low.real + 1j * high.imag]))
    rings = geometry.clipped(rings, low, high)
    return [MapObject("water", COAST, rings, [])] if rings else []


def _turn(shore: Places, place: complex) -> float:
    """Give the angle, clockwise, through which one turns at this place to follow a shore."""
    offsets = shore - place
    return float(np.angle(offsets[1:] * offsets[:-1].conjugate()).sum())


def _run_on(shore: Places, loose: Places, holes: Sequence[Places]) -> Places:
    """Carry a shore on, half-way to any of the `loose` ends that is ahead, but not into a hole."""
    end = shore[-1]
    heading = np.exp(1j * np.angle(end - geometry.along(shore[::-1], np.array(_LAST_STRETCH))))
    halfway = (loose - end) / heading / 2
    reach = min([_RUNS_ON, *halfway[halfway.real > abs(halfway.imag)]], key=abs)
    steps = np.linspace(end, end + reach * heading, 41)[1:]
    gaps = np.min([geometry.distances_to(steps, line) for line in holes], axis=0)
    return np.append(shore, steps[np.minimum.accumulate(gaps) > _CLEAR_OF_HOLES])


def _beyond(shore: Places, land: complex) -> Places:
    """Close a shore round all that it hides from a place on land."""
    bearings = np.angle(shore[0] - land) + np.linspace(_turn(shore, land), 0, 64)
    horizon = np.exp(1j * bearings)
    return np.append(shore, land + (abs(shore - land).max() + _FAR_OFF) * horizon)
