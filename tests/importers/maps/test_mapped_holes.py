from datetime import date

import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.model.sketch import Side, SketchedHole
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.importers.maps.conversion import new_course
from lvbgui.importers.maps.holes import Gap
from lvbgui.importers.maps.reading import read_map
from lvbgui.library.entries import Library
from lvbgui.library.golf.courses import with_home_course, with_sketch
from lvbgui.questions.holes import HolesQuestion
from lvbgui.views.golf.holes import TAB
from tests.support.maps import FORMATS, box, circle, courses_of, plain_hole, routing, written

LINE, GREEN, FAIRWAY = plain_hole(par="4")
WOOD, POND = {"natural": "wood"}, {"natural": "water"}
PROPERTY = {"leisure": "golf_course"}
DOGLEG = [
    ({"golf": "hole", "ref": "7", "par": "5", "handicap": "3"}, [0, 240, 360 + 90j, 460 + 90j]),
    ({"golf": "green"}, circle(460 + 90j, 13)),
    (
        {"golf": "fairway"},
        [120 - 15j, 245 - 15j, 370 + 75j, 350 + 100j, 235 + 15j, 120 + 15j, 120 - 15j],
    ),
    ({"golf": "lateral_water_hazard"}, circle(215 + 38j, 21)),
    ({"golf": "bunker"}, circle(445 + 72j, 6)),
    (WOOD, box(100 - 90j, 300 - 31j)),
]


@pytest.fixture
def hole_of(tmp_path):
    def read(*shapes, **how):
        (course,) = courses_of(tmp_path, shapes, **how)
        return course.holes[0]

    return read


def lies(hole, *places):
    """As the solver sees a hole that runs north from 0, with nothing at its sides."""
    sketch = put(hole.sketch, {f"{side}.kind": "open" for side in ("left", "right", "behind")})
    layout = Layout(SketchedHole(sketch=sketch, par=hole.likely_par, length=hole.length))
    return [layout.lie(place) for place in places]


def kinds(hole):
    return [outline.kind for outline in hole.sketch.map.outlines]


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("at", [(0, 0), (-45, 170), (64, -22), (-17, 179.9995)])
def test_a_hole_with_two_corners_is_measured_along_them_anywhere(hole_of, form, at):
    hole = hole_of(*DOGLEG, form=form, at=at)
    assert (hole.number, hole.par, hole.stroke_index, hole.gaps) == (7, 5, 3, frozenset())
    assert hole.length == pytest.approx(240 + 150 + 100, abs=0.02)
    assert hole.sketch.bearing == pytest.approx(11.07, abs=0.02)
    assert kinds(hole) == ["trees", "fairway", "water", "sand", "green"]


def test_a_map_turned_through_any_angle_gives_the_same_advice(hole_of):
    def advice(turn):
        hole = hole_of(*DOGLEG, turn=turn)
        assert hole.sketch.bearing == pytest.approx((11.07 + turn) % 360, abs=0.02)
        course = new_course("c", "Links", {1: hole}, "yards")
        course = with_sketch(course, 1, put(hole.sketch, {"map.confirmed": True}))
        scenario = HolesQuestion(hole=1).resolve(with_home_course(Library(), course), date.today())
        report = TAB.parts.solve(scenario, lambda _: None)
        assert report.answer
        page = TAB.parts.present(report)
        return page.answer, page.advice, page.figures

    first, *others = map(advice, (0, 37, 180, 301.5))
    assert others == [first] * 3


def test_what_is_on_the_right_of_the_map_is_on_the_golfers_right(hole_of):
    hole = hole_of(LINE, GREEN, FAIRWAY, (POND, circle(200 + 30j, 10)), turn=200)
    assert lies(hole, 200 + 30j, 200 - 30j, 200, 380) == [
        Lie.WATER,
        Lie.ROUGH,
        Lie.FAIRWAY,
        Lie.GREEN,
    ]


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ({}, (None, None)),
        ({"ref": "Red 7", "par:white": "5"}, (7, 5)),
        ({"ref": "1;10", "par": "4/5"}, (None, None)),
        ({"ref": "0", "par": "72"}, (None, None)),
    ],
)
def test_numbers_and_pars_are_read_only_where_they_are_clear(hole_of, tags, expected):
    hole = hole_of(({"golf": "hole", **tags}, [0, 380]), GREEN)
    assert (hole.number, hole.par) == expected


def test_practice_greens_tees_as_points_and_the_next_holes_ground_are_left_out(hole_of):
    extras = [({"golf": "green"}, circle(345 + 35j, 10)), ({"golf": "tee"}, [0j])]
    its_bunker = ({"golf": "bunker"}, circle(200 + 45j, 5))
    hole = hole_of(*routing([1, 2], across=60j), *extras, its_bunker)
    assert kinds(hole) == ["fairway", "green"]
    assert lies(hole, 380, 345 + 35j, 200 + 60j) == [Lie.GREEN, Lie.ROUGH, Lie.ROUGH]


def test_a_missing_green_or_fairway_is_listed_and_a_plain_one_stands_in(hole_of):
    hole = hole_of(LINE)
    assert hole.gaps == {Gap.GREEN, Gap.FAIRWAY}
    assert lies(hole, 200, 380) == [Lie.FAIRWAY, Lie.GREEN]
    assert not hole_of(*plain_hole(length=150)).gaps


@pytest.mark.parametrize("points", [[380, 0], [0, 355]], ids=["backwards", "short"])
def test_a_line_that_does_not_end_on_its_green_is_brought_to_it(hole_of, points):
    hole = hole_of((LINE[0], points), GREEN, FAIRWAY)
    assert hole.gaps == {Gap.LINE_OFF_GREEN}
    assert hole.sketch.map.line[0] == pytest.approx((-380, 0), abs=1)


@pytest.mark.parametrize(
    ("tags", "points", "stakes"),
    [
        ({"golf": "water_hazard"}, circle(200, 9), "yellow"),
        ({"golf": "lateral_water_hazard"}, circle(200, 9), "red"),
        (POND, circle(200, 9), "red"),
        ({"waterway": "stream"}, [200 - 5000j, 200, 230 + 5000j], "red"),
        ({"waterway": "ditch"}, box(200 - 50j, 260 + 50j), "red"),
        ({"golf": "water_hazard"}, [200 - 50j, 200 + 50j], "yellow"),
    ],
)
def test_all_water_counts_and_a_line_gets_a_width(hole_of, tags, points, stakes):
    hole = hole_of(LINE, GREEN, FAIRWAY, (tags, points))
    assert lies(hole, 201, 185, 215) == [Lie.WATER, Lie.FAIRWAY, Lie.FAIRWAY]
    assert hole.sketch.map.outlines[1].stakes == stakes


@pytest.mark.parametrize("tags", [{"waterway": "stream", "tunnel": "culvert"}, {"waterway": "dam"}])
def test_a_culvert_and_a_dam_are_dry(hole_of, tags):
    assert "water" not in kinds(hole_of(LINE, GREEN, (tags, [200 - 50j, 200 + 50j])))


def test_scrub_is_not_trees_and_a_row_of_trees_is(hole_of):
    scrub = ({"natural": "scrub"}, box(100 - 70j, 400 - 25j))
    hole = hole_of(LINE, GREEN, FAIRWAY, scrub, ({"natural": "tree_row"}, [100 + 33j, 400 + 33j]))
    assert lies(hole, 200 - 40j, 200 + 33j, 200 + 50j) == [Lie.GORSE, Lie.TREES, Lie.ROUGH]
    assert (hole.sketch.left, hole.sketch.right) == (Side(kind="gorse", at=26), Side(at=30))


def test_a_wood_across_the_line_of_play_does_not_block_it(hole_of):
    hole = hole_of(LINE, GREEN, FAIRWAY, ({"landuse": "forest"}, box(-900 - 900j, 900 + 900j)))
    assert lies(hole, 60, 200, 200 + 40j) == [Lie.ROUGH, Lie.FAIRWAY, Lie.TREES]


def test_sides_are_preset_from_woods_and_boundary_and_are_not_confirmed(hole_of):
    wood, edge = (WOOD, box(-90j, 400 - 27j)), (PROPERTY, box(-50 - 500j, 900 + 41j))
    sketch = hole_of(LINE, GREEN, FAIRWAY, wood, edge).sketch
    assert (sketch.left, sketch.right) == (Side(at=28), Side(kind="out", at=42))
    assert sketch.behind.kind == "open"
    assert not sketch.map.confirmed


def test_a_map_with_no_woods_starts_from_trees(hole_of):
    sketch = hole_of(LINE, GREEN, FAIRWAY).sketch
    assert {sketch.left.kind, sketch.right.kind, sketch.behind.kind} == {"trees"}


@pytest.mark.parametrize(
    "shape",
    [
        (PROPERTY, box(50 - 30j, 900 + 30j)),
        ({"golf": "out_of_bounds"}, box(-50 - 30j, 900 + 30j)),
    ],
    ids=["a boundary that the line leaves", "stakes round the course"],
)
def test_the_line_of_play_is_never_out_of_bounds(hole_of, shape):
    hole = hole_of(LINE, GREEN, FAIRWAY, shape)
    assert "out" not in [*kinds(hole), hole.sketch.left.kind, hole.sketch.right.kind]


@pytest.mark.parametrize("form", ["osm", "json"])
def test_a_multipolygons_ways_are_joined_and_fill_even_odd(hole_of, form):
    a, b, c, d, _ = box(120 - 15j, 350 + 15j)
    ways = {"outer": [[a, b], [a, d], [c, b], [c, d]], "inner": [circle(200, 6)]}
    hole = hole_of(LINE, GREEN, ({"golf": "fairway"}, ways), form=form)
    assert not hole.gaps
    assert lies(hole, 150, 200, 250) == [Lie.FAIRWAY, Lie.ROUGH, Lie.FAIRWAY]


def test_missing_members_neither_flood_an_island_nor_lose_a_whole_ring(tmp_path):
    outer = [[100 + 20j, 300 + 20j, 300 + 90j], None, circle(200 - 40j, 10)]
    lake = (POND, {"outer": outer, "inner": [circle(200 + 40j, 10)]})
    torn = ({"golf": "bunker"}, [300, 310, None, 300 + 9j, 300])
    reading = read_map(written(tmp_path, [LINE, GREEN, lake, torn]))
    hole = reading.courses[0].holes[0]
    assert lies(hole, 200 + 40j, 280 + 30j, 200 - 40j) == [Lie.ROUGH, Lie.ROUGH, Lie.WATER]
    assert (kinds(hole), reading.incomplete) == (["water", "green"], 2)


def test_a_great_lake_is_cut_down_and_thinned(hole_of):
    hole = hole_of(LINE, GREEN, (POND, circle(200 + 3030j, 3000, points=5000)))
    assert lies(hole, 200 + 29j, 200 + 31j) == [Lie.ROUGH, Lie.WATER]
    assert len(hole.sketch.map.outlines[0].rings[0]) < 20


def test_a_hole_past_a_limit_says_why_and_spares_the_others(tmp_path):
    bunkers = [({"golf": "bunker"}, box(at + 5j, at + 1 + 9j)) for at in range(320)]
    shapes = [*routing([1, 2]), *bunkers, *plain_hole(3, 200j, length=30)]
    crowded, plain, tiny = courses_of(tmp_path, shapes)[0].holes
    assert (crowded.sketch, tiny.sketch, plain.refusal) == (None, None, "")
    assert "outlines" in crowded.refusal
    assert "length" in tiny.refusal
