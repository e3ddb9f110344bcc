"""The sea beside a hole that runs north from 0 to 380."""

import pytest

from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.lies import Lie
from tests.support.maps import FORMATS, box, circle, courses_of, plain_hole

COAST = {"natural": "coastline"}
EAST = [-900 + 40j, 100 + 40j, 250 + 40j, 1200 + 40j]
DRY_EAST, WET_EAST = [200, 200 + 36j, 200 - 90j], [10 + 44j, 200 + 44j, 200 + 100j, 400 + 60j]
COVE = [*EAST[:2], 150 + 40j, 150 - 30j, 230 - 30j, 230 + 40j, EAST[-1]]
# The coast's ways, and places that are dry and wet.
CASES = {
    "one way": ([EAST], DRY_EAST, WET_EAST),
    "ways in any order": ([EAST[1:3], EAST[2:], EAST[:2]], DRY_EAST, WET_EAST),
    "on the left": ([[1200 - 40j, -900 - 40j]], [200, 200 + 90j], [200 - 44j]),
    "cut short": ([EAST[1:3]], DRY_EAST, WET_EAST),
    "with a gap": ([EAST[:2], EAST[2:]], DRY_EAST, [*WET_EAST, 120 + 50j, 300 + 50j]),
    "cut as it heads inland": ([[*EAST[:2], 200 + 100j, 200 + 40j]], [200, 190 - 50j], [50 + 60j]),
    "round a tee": ([[-900 - 40j, 5 - 40j, 5 + 40j, EAST[-1]]], [200, 20], [-20, 200 + 44j]),
    "a cove to carry": ([COVE], [130, 250, 190 - 40j], [190, 190 + 80j]),
    "an island off it": ([EAST, circle(200 + 80j, 15)], [200, 200 + 80j], [200 + 50j, 250 + 80j]),
    "a far bank": ([EAST, [900 + 80j, -900 + 80j]], [200, 200 + 90j], [200 + 60j]),
    "on an island": ([box(-30 - 50j, 420 + 40j)[::-1]], [200], [200 + 44j, 200 - 55j, 430]),
    "on an island of two ways": (
        [[-30 - 50j, -30 + 40j, 420 + 40j], [420 + 40j, 420 - 50j, -30 - 50j]],
        [200],
        [200 + 44j, 200 - 55j, 430],
    ),
    "far inland on an island": ([circle(200, 900)], [200, 200 + 100j, 200 - 100j], []),
}


def layout_of(folder, shapes, form="osm", **placing):
    (course,) = courses_of(folder, [*plain_hole(par="4"), *shapes], form, **placing)
    return Layout(SketchedHole(sketch=course.holes[0].sketch, par=4, length=380))


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("case", CASES)
def test_the_sea_is_water_with_red_stakes(tmp_path, case, form):
    ways, dry, wet = CASES[case]
    layout = layout_of(tmp_path, [(COAST, way) for way in ways], form, turn=70)
    assert [place for place in dry + wet if layout.lie(place) is Lie.WATER] == wet
    stakes = [patch.stakes for patch in layout.patches if patch.kind == "water"]
    assert stakes == ["red"] * bool(wet)


def test_points_that_the_file_lacks_leave_no_gap_in_the_sea(tmp_path):
    layout = layout_of(tmp_path, [(COAST, [None, *EAST[:2], None, *EAST[2:], None])])
    assert {layout.lie(place) for place in WET_EAST} == {Lie.WATER}


def test_a_boundary_along_the_shore_does_not_put_the_sea_out_of_bounds(tmp_path):
    links = {"leisure": "golf_course"}, box(-50 - 45j, 600 + 36j)
    layout = layout_of(tmp_path, [(COAST, EAST), links])
    lies = [layout.lie(200 + right * 1j) for right in (-50, 38, 44)]
    assert lies == [Lie.OUT, Lie.ROUGH, Lie.WATER]
