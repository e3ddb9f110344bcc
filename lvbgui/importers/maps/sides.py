"""A first guess at what lies beside a hole and behind its green, for the golfer to confirm."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from lvbgui.engine.arrays import Bools
from lvbgui.engine.golf.model.sketch import Side
from lvbgui.engine.golf.shots.plane import Places
from lvbgui.importers.maps.geometry import along, inside, length_of
from lvbgui.importers.maps.tags import MapObject

_OFFSETS = np.arange(2.0, 62.0, 2.0)
_FIRST_LANDING, _ROUND_THE_GREEN = 150, 40
_STATIONS = 24
_NEAREST, _USUAL, _OPEN = 16, 35, 50
_ROUGH = 10


def preset_sides(
    line: Places, ground: Sequence[MapObject], boundary: Sequence[Places], has_woods: bool
) -> dict[str, Side]:
    """Give the sides by the names of a sketch's fields. `ground` is the hole's own, projected.

    A side with nothing mapped is open if the course's map `has_woods`, or if it leads to the sea.
    Otherwise trees are the safer guess.
    """
    length = length_of(line)
    stations = np.linspace(
        max(min(_FIRST_LANDING, length - _ROUND_THE_GREEN), 1), length, _STATIONS
    )
    middle = along(line, stations)
    forward = np.exp(1j * np.angle(middle - along(line, stations - 1)))
    across_the_green = line[-1] + 1j * forward[-1] * np.linspace(-15, 15, 7)
    rays = {
        "left": middle[:, None] - 1j * forward[:, None] * _OFFSETS,
        "right": middle[:, None] + 1j * forward[:, None] * _OFFSETS,
        "behind": across_the_green[:, None] + forward[-1] * _OFFSETS,
    }
    return {name: _side(places, ground, boundary, has_woods) for name, places in rays.items()}


def _side(
    rays: Places, ground: Sequence[MapObject], boundary: Sequence[Places], has_woods: bool
) -> Side:
    def covered(*kinds: str) -> Bools:
        mask = np.zeros(rays.shape, dtype=bool)
        for patch in (each for each in ground if each.kind in kinds):
            mask |= inside(rays, patch.rings)
        return mask

    # A property ends at its shore, and out of bounds there would cover the water.
    sea = [ring for each in ground if each.kind == "water" and each.is_coast for ring in each.rings]
    seaward = inside(rays, sea).any(axis=1, keepdims=True)
    mown = covered("fairway", "green")
    mown_to = float(np.quantile((mown * _OFFSETS).max(axis=1), 0.8))
    hits: dict[Literal["trees", "gorse", "out"], Bools] = {
        "trees": covered("trees") & ~mown,
        "gorse": covered("gorse") & ~mown,
        "out": ~inside(rays, boundary) & bool(boundary) & ~seaward,
    }
    # The median is finite only if more than half of the rays meet it.
    begins = {
        kind: float(np.median(np.where(hit, _OFFSETS, np.inf).min(axis=1)))
        for kind, hit in hits.items()
    }
    nearest = min(begins, key=begins.__getitem__)
    if begins[nearest] < np.inf:
        return Side(kind=nearest, at=float(round(max(begins[nearest], mown_to, _NEAREST))))
    is_open = has_woods or seaward.mean() >= 0.5
    at = max(mown_to + _ROUGH, _OPEN if is_open else _USUAL)
    return Side(kind="open" if is_open else "trees", at=float(round(at)))
