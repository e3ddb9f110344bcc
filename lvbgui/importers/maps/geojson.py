"""GeoJSON whose features have OpenStreetMap's tags as their properties."""

from typing import Annotated, Any

import msgspec

from lvbgui.importers.maps.tags import MapObject, degrees_of, kind_of, way_object

_Point = Annotated[list[float], msgspec.Meta(min_length=2)]
_Run = list[_Point]


class _Geometry(msgspec.Struct):
    type: str
    coordinates: msgspec.Raw = msgspec.Raw(b"[]")

    def runs(self) -> list[_Run]:
        match self.type:
            case "Point":
                return [[msgspec.json.decode(self.coordinates, type=_Point)]]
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


def geojson_object(feature: GeoFeature) -> MapObject | None:
    """Give None for what plays no part. Raises msgspec.DecodeError for misshapen coordinates."""
    properties = feature.properties or {}
    # osmtogeojson can put the tags one level down.
    given = nested if isinstance(nested := properties.get("tags"), dict) else properties
    tags = {key: str(value) for key, value in given.items() if value is not None}
    if not ((kind := kind_of(tags)) and feature.geometry):
        return None
    runs = [degrees_of([complex(*point[:2]) for point in run]) for run in feature.geometry.runs()]
    return way_object(
        kind, tags, runs, not (properties.get("@tainted") or properties.get("tainted"))
    )
