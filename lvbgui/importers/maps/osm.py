"""OpenStreetMap's nodes, ways and relations, from its XML or from Overpass JSON."""

from array import array
from collections.abc import Iterator
from xml.parsers import expat

import numpy as np
from msgspec import Struct

from lvbgui.engine.arrays import Ints
from lvbgui.engine.golf.shots.plane import Places
from lvbgui.engine.numerals import numeral
from lvbgui.engine.work_budget import Checkpoint
from lvbgui.importers.files import ReadError
from lvbgui.importers.maps.geometry import chained, inside
from lvbgui.importers.maps.tags import MapKind, MapObject, degrees_of, kind_of, way_object

_CHUNK = 2**18


class _Position(Struct, gc=False):
    lat: float
    lon: float


class Element(Struct, gc=False):
    """Holds a node, a way, a relation or a relation's member, in Overpass JSON's own words.

    A way names its `nodes`, or has their positions as its `geometry`, or both.
    """

    type: str = "node"
    id: int = 0
    lat: float = np.nan
    lon: float = np.nan
    tags: dict[str, str] = {}
    nodes: list[int] = []
    geometry: list[_Position | None] = []
    members: "list[Element]" = []
    ref: int = 0
    role: str = ""


class OsmMap:
    """Takes a file's elements one at a time, and keeps only what a golf course may need.

    Any node or way may prove to be part of a later element, so each is kept, but as bare numbers.
    """

    def __init__(self) -> None:
        self._node_ids, self._node_places = array("q"), array("d")
        self._ways: dict[int, Places | Ints] = {}  # Each has its places, or else its nodes' ids.
        self._wanted: dict[tuple[str, int], tuple[MapKind, Element]] = {}

    def add(self, element: Element) -> None:
        if element.type == "node":
            self._node_ids.append(element.id)
            self._node_places.extend((element.lon, element.lat))
        for way in (each for each in (element, *element.members) if each.type == "way"):
            if any(way.geometry):
                places = [complex(at.lon, at.lat) if at else np.nan for at in way.geometry]
                self._ways[way.ref or way.id] = np.array(places)
            elif way.nodes:
                self._ways.setdefault(way.id, np.array(way.nodes, dtype=np.int64))
            way.nodes, way.geometry = [], []
        # Overpass may list an element twice, and the second time without its tags.
        if element.tags and (kind := kind_of(element.tags)):
            self._wanted[element.type, element.id] = kind, element

    def objects(self) -> Iterator[MapObject]:
        self.add(Element(id=np.iinfo(np.int64).max))  # A search for any id now ends on a node.
        ids, places = np.array(self._node_ids), np.frombuffer(self._node_places, dtype=complex)
        order = ids.argsort()

        def places_of(way: int) -> Places:
            """Give NaN for each point that the file lacks."""
            points = self._ways.get(way, np.array([np.nan + 0j]))
            if np.iscomplexobj(points):
                return points
            found = order[ids.searchsorted(points, sorter=order)]
            return np.where(ids[found] == points, places[found], np.nan)

        for kind, element in self._wanted.values():
            if element.type == "node":
                point = np.array([complex(element.lon, element.lat)])
                yield way_object(kind, element.tags, _runs(point))
            elif element.type == "way":
                points = places_of(element.id)
                yield way_object(kind, element.tags, _runs(points), not np.isnan(points).any())
            elif element.tags.get("type") == "multipolygon":
                ways = [(m.role, places_of(m.ref)) for m in element.members if m.type == "way"]
                yield _multipolygon(kind, element, ways)


class _XmlReader:
    def __init__(self) -> None:
        self.map, self.remark = OsmMap(), ""
        self._element = self._way = Element()
        self._in_remark = self._is_deleted = False

    def start(self, name: str, given: dict[str, str]) -> None:
        self._in_remark = name == "remark"
        if name in ("node", "way", "relation"):
            lat, lon = float(given.get("lat", np.nan)), float(given.get("lon", np.nan))
            self._element = self._way = Element(name, int(given["id"]), lat, lon)
            # An editor's file keeps what was deleted in it.
            self._is_deleted = given.get("action") == "delete" or given.get("visible") == "false"
        elif name == "tag":
            self._element.tags[given["k"]] = given["v"]
        elif name == "member":
            self._way = Element(given["type"], ref=int(given["ref"]), role=given.get("role", ""))
            self._element.members.append(self._way)
        elif name == "nd":
            place = _Position(float(given["lat"]), float(given["lon"])) if "lat" in given else None
            self._way.nodes.append(int(given.get("ref", 0)))
            self._way.geometry.append(place)

    def end(self, name: str) -> None:
        if name == self._element.type and not self._is_deleted:
            self.map.add(self._element)

    def text(self, text: str) -> None:
        if self._in_remark:
            self.remark += text


def _refuse_doctype(*_declared: object) -> None:
    raise ReadError("This XML has a DOCTYPE, which no OpenStreetMap export has. It was not read.")


def xml_map(data: bytes, checkpoint: Checkpoint) -> tuple[OsmMap, str]:
    """Give the map and the server's remark. Entities need a DOCTYPE, so none is expanded."""
    reader, parser = _XmlReader(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = reader.text, _refuse_doctype
    try:
        for at in range(0, len(data), _CHUNK):
            checkpoint(at / len(data))
            parser.Parse(data[at : at + _CHUNK], at + _CHUNK >= len(data))
    except ReadError:
        raise
    except (expat.ExpatError, ValueError, LookupError, OverflowError) as error:
        line = parser.CurrentLineNumber
        raise ReadError(f"This map is damaged or cut short, at line {numeral(line)}.") from error
    return reader.map, reader.remark


def _multipolygon(kind: MapKind, relation: Element, ways: list[tuple[str, Places]]) -> MapObject:
    parts: dict[bool, list[Places]] = {False: [], True: []}
    for role, points in ways:
        parts[role == "inner"] += _runs(points)
    outer, inner = _rings(parts[False]), _rings(parts[True])
    # An island whose lake is missing would otherwise become the lake.
    islands = [ring for ring in inner if _is_within(ring, outer)]
    whole = bool(outer) and not any(np.isnan(points).any() for _, points in ways)
    # Even a piece of a property names its course.
    pieces = parts[False] if kind == "boundary" and not outer else []
    return MapObject(kind, relation.tags, outer + islands, pieces, whole)


def _is_within(ring: Places, outer: list[Places]) -> bool:
    """Go by a few of its points, since one may lie on the outer ring itself."""
    return bool(inside(ring[:: len(ring) // 8 + 1], outer).mean() > 0.5)


def _runs(points: Places) -> list[Places]:
    """Split a way where the file lacks its points."""
    runs = (run[~np.isnan(run)] for run in np.split(points, np.flatnonzero(np.isnan(points))))
    return [degrees_of(run) for run in runs if len(run)]


def _rings(ways: list[Places]) -> list[Places]:
    """Join ways into rings. What does not close is left out."""
    return [line[:-1] for line in chained(ways) if line[0] == line[-1] and len(line) > 3]
