"""GeoJSON whose features have OpenStreetMap's tags as their properties."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from lvbgui.importers.maps.tags import MapObject, degrees_of, kind_of, way_object

_Run = list[Annotated[list[float], msgspec.Meta(min_length=2)]]


class _Geometry(msgspec.Struct):
    type: str
    coordinates: msgspec.Raw = msgspec.Raw(b"[]")

    def runs(self) -> list[_Run]:
        match self.type:
            case "LineString":
                return [msgspec.json.decode(self.coordinates, type=_Run)]
            case "MultiLineString" | "Polygon":
                return msgspec.json.decode(self.coordinates, type=list[_Run])
            case "MultiPolygon":
                polygons = msgspec.json.decode(self.coordinates, type=list[list[_Run]])
                return [ring for polygon in polygons for ring in polygon]
        return []


class GeoFeature(msgspec.Struct):
    geometry: _Geometry | None = None
    properties: dict[str, Any] | None = None


def geojson_objects(features: list[GeoFeature]) -> Iterator[MapObject]:
    """Raises msgspec.DecodeError for coordinates of the wrong shape."""
    for feature in features:
        properties = feature.properties or {}
        # osmtogeojson can put the tags one level down.
        given = nested if isinstance(nested := properties.get("tags"), dict) else properties
        tags = {key: str(value) for key, value in given.items() if value is not None}
        if (kind := kind_of(tags)) and feature.geometry:
            runs = [[complex(*point[:2]) for point in run] for run in feature.geometry.runs()]
            whole = not (properties.get("@tainted") or properties.get("tainted"))
            yield way_object(kind, tags, list(map(degrees_of, runs)), whole)
