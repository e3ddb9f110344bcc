"""What OpenStreetMap's tags mean on a golf course."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.golf.model.hole_map import OutlineKind, Stakes
from lvbgui.engine.golf.shots.plane import Places
from lvbgui.importers.files import ReadError

Tags: TypeAlias = Mapping[str, str]
MapKind: TypeAlias = OutlineKind | Literal["hole", "boundary", "clubhouse"]

# The first that fits counts.
_KINDS: dict[tuple[str, str], MapKind | None] = {
    ("golf", "hole"): "hole",
    ("golf", "green"): "green",
    ("golf", "fairway"): "fairway",
    ("golf", "tee"): "tee",
    ("golf", "bunker"): "sand",
    ("golf", "water_hazard"): "water",
    ("golf", "lateral_water_hazard"): "water",
    ("golf", "out_of_bounds"): "out",
    ("golf", "driving_range"): None,
    ("natural", "water"): "water",
    ("waterway", "riverbank"): "water",
    ("leisure", "golf_course"): "boundary",
    ("golf", "clubhouse"): "clubhouse",
    ("natural", "wood"): "trees",
    ("landuse", "forest"): "trees",
    ("natural", "tree_row"): "trees",
    ("natural", "scrub"): "gorse",
    ("natural", "coastline"): "water",
}
COAST = {"natural": "coastline"}
_WATERWAY_WIDTHS = {"river": 12.0, "canal": 10.0, "stream": 4.0, "ditch": 3.0, "drain": 3.0}
_TREE_ROW_WIDTH = 8.0


class MapObject(NamedTuple):
    """Holds a thing on the map: the rings of an area, or else lines. A point is a short line.

    Its places are longitude + i * latitude until it is projected. It is not `whole` if the file
    names parts of it that it lacks.
    """

    kind: MapKind
    tags: Tags
    rings: list[Places]
    lines: list[Places]
    whole: bool = True

    @property
    def is_coast(self) -> bool:
        return COAST.items() <= self.tags.items()

    @property
    def stakes(self) -> Stakes:
        return "yellow" if self.tags.get("golf") == "water_hazard" else "red"


def kind_of(tags: Tags) -> MapKind | None:
    """Say what a thing is, or None if it plays no part."""
    if tags.get("tunnel", "no") != "no":
        return None
    usual: MapKind | None = "water" if tags.get("waterway") in _WATERWAY_WIDTHS else None
    return next((kind for (key, value), kind in _KINDS.items() if tags.get(key) == value), usual)


def strip_width(thing: MapObject) -> float | None:
    """Give the width in yards of a stream or a row of trees, which is mapped as a line."""
    if thing.tags.get("natural") == "tree_row":
        return _TREE_ROW_WIDTH
    is_stream = "waterway" in thing.tags or "golf" in thing.tags
    waterway = _WATERWAY_WIDTHS.get(thing.tags.get("waterway", ""), _WATERWAY_WIDTHS["stream"])
    return waterway if thing.kind == "water" and is_stream else None


def number_in(tags: Tags, key: str) -> int | None:
    """Read a tag that has one number, as in "7" or "Red 7". That of a tee's colour may stand in."""
    by_tee = (value for name, value in sorted(tags.items()) if name.startswith(f"{key}:"))
    text = tags.get(key) or ("" if key == "ref" else next(by_tee, ""))
    found = re.fullmatch(r"\D*(\d{1,2})(?:\.0)?\D*", text)
    return int(found[1]) if found else None


def degrees_of(positions: list[complex] | Places) -> Places:
    """Check longitudes and latitudes, and leave out a point that repeats the one before."""
    places = np.array(positions, dtype=complex)
    if not ((abs(places.real) <= 180) & (abs(places.imag) <= 90)).all():
        raise ReadError("This map's positions are not longitudes and latitudes (WGS84).")
    distinct: Places = places[np.diff(places, prepend=np.nan) != 0]
    return distinct


def way_object(kind: MapKind, tags: Tags, runs: list[Places], whole: bool = True) -> MapObject:
    """Make an area of each run of points that closes, unless its tags say that it is a line."""
    is_ditch = tags.get("waterway") in _WATERWAY_WIDTHS and not {"natural", "golf"} & tags.keys()
    is_line = is_ditch or tags.get("natural") == "tree_row"
    rings, lines = [], []
    for run in runs:
        if len(run) > 3 and run[0] == run[-1] and not is_line:
            rings.append(run[:-1])
        elif len(run) > 1 or (len(run) and kind in ("boundary", "clubhouse")):
            lines.append(run)
    return MapObject(kind, tags, rings, lines, whole)
