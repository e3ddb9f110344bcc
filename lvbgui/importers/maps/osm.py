"""OpenStreetMap's nodes, ways and relations, from its XML or from Overpass JSON."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from xml.parsers import expat

from msgspec import Struct

from lvbgui.engine.golf.shots.plane import Places
from lvbgui.engine.numerals import numeral
from lvbgui.engine.work_budget import Checkpoint
from lvbgui.importers.files import ReadError
from lvbgui.importers.maps.geometry import inside
from lvbgui.importers.maps.tags import MapObject, degrees_of, kind_of, way_object

_CHUNK = 2**18


class Element(Struct, gc=False):
    """Holds a node, a way, a relation or a relation's member, in Overpass JSON's own words.

    A way names its `nodes`, or has their positions as its `geometry`, or both.
    """

    type: str = "node"
    id: int = 0
    lat: float | None = None
    lon: float | None = None
    tags: dict[str, str] = {}
    nodes: list[int] = []
    geometry: "list[Element | None]" = []
    members: "list[Element]" = []
    ref: int = 0
    role: str = ""

    @property
    def position(self) -> complex | None:
        return None if self.lat is None or self.lon is None else complex(self.lon, self.lat)


class _XmlReader:
    def __init__(self) -> None:
        self.elements: list[Element] = []
        self.remark = ""
        self._element = self._way = Element()
        self._in_remark = False

    def start(self, name: str, given: dict[str, str]) -> None:
        self._in_remark = name == "remark"
        if name in ("node", "way", "relation"):
            self._element = self._way = Element(name, int(given["id"]), *_position(given))
            # An editor's file keeps what was deleted in it.
            if given.get("action") != "delete" and given.get("visible") != "false":
                self.elements.append(self._element)
        elif name == "tag":
            self._element.tags[given["k"]] = given["v"]
        elif name == "member":
            self._way = Element(given["type"], ref=int(given["ref"]), role=given.get("role", ""))
            self._element.members.append(self._way)
        elif name == "nd":
            self._way.nodes.append(int(given.get("ref", 0)))
            self._way.geometry.append(Element("", 0, *_position(given)) if "lat" in given else None)

    def text(self, text: str) -> None:
        if self._in_remark:
            self.remark += text


def _position(given: dict[str, str]) -> tuple[float, float] | tuple[None, None]:
    return (float(given["lat"]), float(given["lon"])) if "lat" in given else (None, None)


def _refuse_doctype(*_declared: object) -> None:
    raise ReadError("This XML has a DOCTYPE, which no OpenStreetMap export has. It was not read.")


def xml_elements(data: bytes, checkpoint: Checkpoint) -> tuple[list[Element], str]:
    """Give the elements and the server's remark. Entities need a DOCTYPE, so none is expanded."""
    reader, parser = _XmlReader(), expat.ParserCreate()
    parser.StartElementHandler, parser.CharacterDataHandler = reader.start, reader.text
    parser.StartDoctypeDeclHandler = _refuse_doctype
    try:
        for at in range(0, len(data), _CHUNK):
            checkpoint(at / len(data))
            parser.Parse(data[at : at + _CHUNK], at + _CHUNK >= len(data))
    except ReadError:
        raise
    except (expat.ExpatError, ValueError, LookupError) as error:
        line = parser.CurrentLineNumber
        raise ReadError(f"This map is damaged or cut short, at line {numeral(line)}.") from error
    return reader.elements, reader.remark


def osm_objects(elements: list[Element]) -> Iterator[MapObject]:
    nodes = {each.id: each.position for each in elements if each.type == "node"}
    ways = {each.id: each for each in elements if each.type == "way"}

    def positions(way: Element) -> list[complex | None]:
        if any(way.geometry):
            return [point.position if point else None for point in way.geometry]
        return [nodes.get(node) for node in way.nodes] or [None]

    # Overpass may list an element twice, and the second time without its tags.
    for element in {(each.type, each.id): each for each in elements if each.tags}.values():
        tags, kind = element.tags, kind_of(element.tags)
        if kind and element.type == "way":
            points = positions(element)
            yield way_object(kind, tags, list(map(degrees_of, _runs(points))), None not in points)
        elif kind and tags.get("type") == "multipolygon":
            parts: dict[bool, list[list[complex]]] = {False: [], True: []}
            whole = bool(element.members)
            for member in (each for each in element.members if each.type == "way"):
                points = positions(member if any(member.geometry) else ways.get(member.ref, member))
                parts[member.role == "inner"] += _runs(points)
                whole &= None not in points
            outer, inner = _rings(parts[False]), _rings(parts[True])
            # An island whose lake is missing would otherwise become the lake.
            islands = [ring for ring in inner if _is_within(ring, outer)]
            yield MapObject(kind, tags, outer + islands, [], whole and bool(outer))


def _is_within(ring: Places, outer: list[Places]) -> bool:
    """Go by a few of its points, since one may lie on the outer ring itself."""
    return bool(inside(ring[:: len(ring) // 8 + 1], outer).mean() > 0.5)


def _runs(points: list[complex | None]) -> list[list[complex]]:
    """Split a way where the file lacks its points."""
    runs = (run for _, run in groupby(points, lambda point: point is None))
    return [known for run in runs if (known := [point for point in run if point is not None])]


def _rings(ways: list[list[complex]]) -> list[Places]:
    """Join ways end to end, in any order and direction. What does not close is left out."""
    ending_at = defaultdict(list)
    for at, way in enumerate(ways):
        ending_at[way[0]].append(at)
        ending_at[way[-1]].append(at)
    rings, used = [], set()
    for first, way in enumerate(ways):
        if first in used:
            continue
        used.add(first)
        ring = list(way)
        while ring[0] != ring[-1] and ending_at[ring[-1]]:
            if (at := ending_at[ring[-1]].pop()) not in used:
                used.add(at)
                ring += ways[at] if ways[at][0] == ring[-1] else ways[at][::-1]
        if ring[0] == ring[-1] and len(closed := degrees_of(ring)) > 3:
            rings.append(closed[:-1])
    return rings
