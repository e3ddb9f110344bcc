import json
import tracemalloc

import pytest

from lvbgui.importers.files import ReadError
from lvbgui.importers.maps.reading import LIMITS, MAX_HOLES, looks_like_map, read_map
from tests.support.maps import FORMATS, box, map_text, plain_hole, written

HOLE = plain_hole()
ENTITIES = '<!DOCTYPE osm [<!ENTITY a "hole">]>' + map_text(HOLE).split("\n", 1)[1]
WAY = {"type": "way", "id": 1, "tags": {"golf": "hole"}}
LINE = [{"lat": 0, "lon": 0}, {"lat": 0.003, "lon": 0}]
POND = [{"lat": lat / 1e4, "lon": lon / 1e4} for lat, lon in [(9, 1), (9, 3), (12, 3), (9, 1)]]


def file_of(folder, name, text, encoding="utf-8"):
    (folder / name).write_text(text, encoding=encoding)
    return folder / name


def geojson(coordinates, properties=None, kind="LineString"):
    feature = {"properties": properties or {"golf": "hole"}}
    feature["geometry"] = {"type": kind, "coordinates": coordinates}
    return json.dumps({"type": "FeatureCollection", "features": [feature, {"geometry": None}]})


REFUSED = {
    "empty": ("a.osm", "", "empty"),
    "kml": ("a.kml", "<kml/>", "KML"),
    "kmz": ("a.KMZ", "PK", "KML"),
    "renamed kml": ("a.xml", '<?xml version="1.0"?><kml xmlns="x"/>', "KML"),
    "packed": ("a.osm.pbf", "x", "compressed"),
    "a web page": ("a.osm", "<html></html>", "not an OpenStreetMap export"),
    "the site's refusal": ("a.osm", "You requested too many nodes (limit is 50000).", "Overpass"),
    "entities": ("a.osm", ENTITIES.replace('"hole"/>', '"&a;"/>'), "DOCTYPE"),
    "cut xml": ("a.osm", map_text(HOLE)[:-30], "cut short"),
    "cut json": ("a.json", map_text(HOLE, "json")[:-30], "cut short"),
    "a town": ("a.osm", map_text([({"highway": "path"}, [0, 9])]), "no golf holes"),
    "no lines": ("a.osm", map_text(HOLE[1:]), "its holes are not"),
    "areas": ("a.osm", map_text([({"golf": "hole"}, box(0j, 300 + 40j))]), "its holes are not"),
    "no points": ("a.json", json.dumps({"elements": [WAY | {"nodes": [1, 2]}]}), "out geom"),
    "timed out": ("a.json", '{"elements": [], "remark": "runtime error: timed out"}', "timed out"),
    "metres": ("a.geojson", geojson([[5e5, 4e6], [5e5, 4.1e6]]), "longitudes and latitudes"),
    "bad points": ("a.geojson", geojson([[1], ["x"]]), "damaged"),
    "a country": ("a.osm", map_text([HOLE[0]] * (MAX_HOLES + 1)), "smaller area"),
}


@pytest.mark.parametrize(("name", "text", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_gives_its_true_cause(tmp_path, name, text, cause):
    path = file_of(tmp_path, name, text)
    assert looks_like_map(path)
    with pytest.raises(ReadError, match=cause):
        read_map(path)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (path := written(tmp_path, HOLE)).open("ab") as file:
        file.truncate(LIMITS.size + 1)
    with pytest.raises(ReadError, match="50 MB"):
        read_map(path)


@pytest.mark.parametrize("form", FORMATS)
def test_the_town_round_a_course_is_not_kept_in_memory(tmp_path, form, monkeypatch):
    houses = [({"building": "yes"}, box(20 * at + 900j, 20 * at + 9 + 909j)) for at in range(1000)]
    read_map(written(tmp_path, HOLE, form))  # which loads what it imports on first use
    path = written(tmp_path, [*HOLE, *houses], form)
    # Room for the largest file is set aside, though never touched.
    monkeypatch.setattr("lvbgui.importers.maps.reading.LIMITS", LIMITS._replace(size=10**6))
    tracemalloc.start()
    try:
        read_map(path)
        assert tracemalloc.get_traced_memory()[1] < 4.5 * path.stat().st_size
    finally:
        tracemalloc.stop()


def test_other_files_are_not_taken_for_maps(tmp_path):
    assert not looks_like_map(file_of(tmp_path, "a.json", '{"info": {}, "list": []}'))
    assert not looks_like_map(file_of(tmp_path, "a.csv", "Hole,1,2,3"))
    assert not looks_like_map(tmp_path / "absent")


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_is_known_whatever_its_name_and_encoding(tmp_path, form, encoding):
    named = ({"leisure": "golf_course", "name": "Hügel & <b>"}, box(-50 - 90j, 500 + 90j))
    path = file_of(tmp_path, "map", map_text([*HOLE, named], form), encoding)
    assert looks_like_map(path)
    assert read_map(path).courses[0].name == "Hügel & <b>"


def _xml_points(points):
    return "".join(f'<nd lat="{point["lat"]}" lon="{point["lon"]}"/>' for point in points)


def test_overpass_can_put_the_points_in_ways_and_members(tmp_path):
    member = {"type": "way", "ref": 5, "role": "outer", "geometry": POND}
    tags = {"type": "multipolygon", "natural": "water"}
    lake = {"type": "relation", "id": 1, "members": [member], "tags": tags}
    elements = [WAY | {"geometry": LINE}, lake, {"type": "way", "id": 1}]
    xml = (
        f'<osm><way id="1">{_xml_points(LINE)}<tag k="golf" v="hole"/></way>'
        f'<way id="2" action="delete">{_xml_points(LINE)}<tag k="golf" v="hole"/></way>'
        f'<relation id="1"><member type="way" ref="5" role="outer">{_xml_points(POND)}</member>'
        '<tag k="type" v="multipolygon"/><tag k="natural" v="water"/></relation></osm>'
    )
    for text in json.dumps({"elements": elements}), xml:
        (hole,) = read_map(file_of(tmp_path, "map", text)).courses[0].holes
        assert [outline.kind for outline in hole.sketch.map.outlines] == ["water"]


def test_geojson_may_have_nested_tags_numbers_and_heights(tmp_path):
    tags = {"tags": {"golf": "hole", "ref": 4, "par": 4.0, "handicap": None}}
    text = geojson([[[0, 0, 12], [0, 0.003, 15]]], tags, "MultiLineString")
    (hole,) = read_map(file_of(tmp_path, "a.geojson", text)).courses[0].holes
    # A degree of latitude at the equator is 110,574 m.
    assert (hole.number, hole.par, hole.length) == (4, 4, pytest.approx(362.78, abs=0.01))
