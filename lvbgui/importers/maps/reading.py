"""A map file, as the courses on it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from lvbgui.engine.work_budget import Checkpoint, keep_going
from lvbgui.importers.files import Limits, ReadError, bytes_of, text_of
from lvbgui.importers.maps import geojson, osm
from lvbgui.importers.maps.courses import MappedCourse, courses_of
from lvbgui.importers.maps.tags import MapObject

LIMITS = Limits(size=50 * 10**6, rows=0, cells=0, holding="holes")
MAX_HOLES = 500

_KML = "KML has no agreed way to mark greens, fairways or bunkers, so it cannot be used."
_PACKED = "This map is compressed. Unpack it, or export the course as a plain .osm file."
_UNWANTED = {".kml": _KML, ".kmz": _KML, ".pbf": _PACKED, ".osm.gz": _PACKED, ".osm.bz2": _PACKED}
_OPENING = re.compile(rb'<(osm|kml)[\s>]|"(FeatureCollection|osm3s)"|"elements"\s*:\s*\[')
_NOT_A_MAP = "This is not an OpenStreetMap export: .osm, GeoJSON or Overpass JSON."

T = TypeVar("T")


class MapReading(NamedTuple):
    """Holds a map's courses, likeliest first, and counts the things that it has only part of."""

    courses: list[MappedCourse]
    incomplete: int


class _JsonMap(msgspec.Struct):
    """Leaves its items undecoded, since all of them at once would fill the memory."""

    elements: list[msgspec.Raw] | None = None
    features: list[msgspec.Raw] | None = None
    remark: str = ""


def _opening(data: bytes) -> bytes:
    return data[:4096].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")  # as in UTF-16


def looks_like_map(path: Path) -> bool:
    """Tell by its name or its opening. One that will be refused counts, so that it is told why."""
    if path.name.lower().endswith((".osm", ".geojson", *_UNWANTED)):
        return True
    try:
        with path.open("rb") as file:
            return bool(_OPENING.search(_opening(file.read(4096))))
    except OSError:
        return False


def read_map(path: Path, checkpoint: Checkpoint = keep_going) -> MapReading:
    """Find the courses in a file. Raises ReadError."""
    for ending, cause in _UNWANTED.items():
        if path.name.lower().endswith(ending):
            raise ReadError(cause)
    objects = _objects_in(bytes_of(path, LIMITS), lambda done: checkpoint(done / 2))
    holes = [
        each for each in objects if each.kind == "hole" and each.whole and len(each.lines) == 1
    ]
    if not holes:
        raise ReadError(_why_no_holes(objects))
    if len(holes) > MAX_HOLES:
        raise ReadError(f"This map has more than {MAX_HOLES} holes. Export a smaller area.")
    ground = [each for each in objects if each.kind != "hole" and (each.rings or each.lines)]
    courses = list(courses_of(holes, ground, lambda done: checkpoint((1 + done) / 2)))
    courses.sort(key=lambda course: abs(len(course.holes) - 18))
    return MapReading(courses, sum(not each.whole for each in objects))


def _objects_in(data: bytes, checkpoint: Checkpoint) -> list[MapObject]:
    opening = _opening(data)
    if not opening:
        raise ReadError("This file is empty.")
    if opening.startswith(b"<"):
        if re.search(rb"<kml[\s>]", opening):
            raise ReadError(_KML)
        if not re.search(rb"<osm[\s>]|<!DOCTYPE osm", opening):
            raise ReadError(_NOT_A_MAP)
        found, remark = osm.xml_map(data.lstrip(), checkpoint)
        _check_remark(remark)
        return list(found.objects())
    if opening.startswith(b"You requested too many nodes"):
        raise ReadError("The site found the area too large. Use its Overpass API link instead.")
    if not opening.startswith(b"{"):
        raise ReadError(_NOT_A_MAP)
    try:
        return _json_objects((text_of(data) or "").encode(), checkpoint)
    except (msgspec.DecodeError, RecursionError, OverflowError) as error:
        raise ReadError(f"This map is damaged or cut short ({error}).") from error


def _json_objects(data: bytes, checkpoint: Checkpoint) -> list[MapObject]:
    def decoded(items: list[msgspec.Raw], as_type: type[T]) -> Iterator[T]:
        decoder = msgspec.json.Decoder(as_type)
        for at, item in enumerate(items):
            if at % 2000 == 0:
                checkpoint(at / len(items))
            yield decoder.decode(item)

    file = msgspec.json.decode(data, type=_JsonMap)
    _check_remark(file.remark)
    if file.features is not None:
        features = decoded(file.features, geojson.GeoFeature)
        return list(filter(None, map(geojson.geojson_object, features)))
    if file.elements is None:
        raise ReadError(_NOT_A_MAP)
    found = osm.OsmMap()
    for element in decoded(file.elements, osm.Element):
        found.add(element)
    return list(found.objects())


def _check_remark(remark: str) -> None:
    """Overpass ends a file properly even when it gave up half-way."""
    if "error" in remark:
        raise ReadError(f"The server did not finish this export: {remark.strip()[:200]}")


def _why_no_holes(objects: list[MapObject]) -> str:
    if any(each.kind == "hole" and not each.whole for each in objects):
        return (
            "This file names its holes but lacks their points. In Overpass, end with “out geom;”."
        )
    if any(each.kind in ("boundary", "green", "fairway", "hole") for each in objects):
        return (
            "This course is on the map, but its holes are not: no line runs from a tee to a green "
            "(golf=hole). Add them on openstreetmap.org, or sketch the holes here."
        )
    return "There are no golf holes on this map. Check that the whole course was in view."
