"""Invented maps, drawn in yards north + i * east, and written in each of the three formats."""

import cmath
import json
import math
from itertools import count
from xml.sax.saxutils import quoteattr

from lvbgui.importers.maps.reading import read_map

FORMATS = ["osm", "geojson", "json"]


def box(low, high):
    return [low, complex(high.real, low.imag), high, complex(low.real, high.imag), low]


def circle(centre, radius, points=24):
    ring = [centre + cmath.rect(radius, math.tau * at / points) for at in range(points)]
    return [*ring, ring[0]]


def plain_hole(ref=1, tee=0j, way=1, length=380, **tags):
    """Give the line, the green and the fairway of a straight hole, as (tags, points)."""
    numbered = {"ref": str(ref)} if ref else {}
    fairway = box(120 - 15j, length - 25 + 15j) if length > 250 else []
    shapes = [
        ({"golf": "hole", **numbered, **tags}, [0, length]),
        ({"golf": "green"}, circle(length, 14)),
        ({"golf": "fairway"}, fairway),
    ]
    return [(its, [tee + way * p for p in points]) for its, points in shapes if points]


def routing(refs, start=0j, across=100j):
    """Lay holes side by side, up and back, so that each tee is next to the last green."""
    return [
        shape
        for at, ref in enumerate(refs)
        for shape in plain_hole(ref, start + across * at + 380 * (at % 2), (-1) ** at, par="4")
    ]


def _degrees(place, latitude, longitude):
    """Use the ellipsoid's two radii of curvature, which the reader does not."""
    bulge = 1 - 0.00669438 * math.sin(math.radians(latitude)) ** 2
    east_radius = 6378137 / 0.9144 / math.sqrt(bulge)
    north_radius = east_radius * (1 - 0.00669438) / bulge
    east = math.degrees(place.imag / east_radius / math.cos(math.radians(latitude)))
    return {
        "lat": round(latitude + math.degrees(place.real / north_radius), 10),
        "lon": round((longitude + east + 180) % 360 - 180, 10),
    }


def map_text(shapes, form="osm", turn=0, at=(30.0, -20.0)):
    """A shape is (tags, points), or (tags, {role: [points, ...]}) for a multipolygon.

    A point or a member that is None is named by the file, but not in it.
    """

    def position(place):
        return _degrees(place * cmath.rect(1, math.radians(turn)), *at)

    if form == "geojson":
        return json.dumps(_geojson(shapes, position))
    elements = _elements(shapes, position)
    if form == "json":
        return json.dumps({"version": 0.6, "elements": elements})
    return f'<?xml version="1.0"?>\n<osm version="0.6">\n{"".join(map(_xml, elements))}</osm>\n'


def _geojson(shapes, position):
    features = []
    for tags, points in shapes:
        line = [[found["lon"], found["lat"]] for found in map(position, points)]
        if len(line) == 1:
            geometry = {"type": "Point", "coordinates": line[0]}
        elif line[0] == line[-1]:
            geometry = {"type": "Polygon", "coordinates": [line]}
        else:
            geometry = {"type": "LineString", "coordinates": line}
        features.append({"type": "Feature", "properties": tags, "geometry": geometry})
    return {"type": "FeatureCollection", "features": features}


def _elements(shapes, position):
    ids, nodes, others = count(1), {}, []

    def node(place):
        if place is not None and place not in nodes:
            nodes[place] = {"type": "node", "id": next(ids), **position(place)}
        return next(ids) if place is None else nodes[place]["id"]

    def way(points, tags):
        named = {"type": "way", "id": next(ids), "tags": tags}
        others.extend([named | {"nodes": [*map(node, points)]}] if points else [])
        return named["id"]

    for tags, points in shapes:
        if isinstance(points, dict):
            members = [
                {"type": "way", "ref": way(member, {}), "role": role}
                for role in points
                for member in points[role]
            ]
            tags = tags | {"type": "multipolygon"}
            others.append({"type": "relation", "id": next(ids), "members": members, "tags": tags})
        elif len(points) == 1:
            others.append({"type": "node", "id": next(ids), **position(points[0]), "tags": tags})
        else:
            way(points, tags)
    return [*nodes.values(), *others]


def _xml(element):
    own = "".join(f' {key}="{element[key]}"' for key in ("id", "lat", "lon") if key in element)
    inner = [f'<nd ref="{ref}"/>' for ref in element.get("nodes", ())]
    inner += [
        f'<member type="way" ref="{each["ref"]}" role="{each["role"]}"/>'
        for each in element.get("members", ())
    ]
    inner += [f'<tag k="{k}" v={quoteattr(v)}/>' for k, v in element.get("tags", {}).items()]
    kind = element["type"]
    return f"<{kind}{own}>{''.join(inner)}</{kind}>\n" if inner else f"<{kind}{own}/>\n"


def written(folder, shapes, form="osm", **placing):
    path = folder / f"links.{form}"
    path.write_text(map_text(shapes, form, **placing), encoding="utf-8")
    return path


def courses_of(folder, shapes, form="osm", **placing):
    return read_map(written(folder, shapes, form, **placing)).courses
