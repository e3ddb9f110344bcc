"""One geometry, from a sketch or from a map."""

import cmath

import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.hole_map import HoleMap, Outline
from lvbgui.engine.golf.model.sketch import Feature, Point, Side, Sketch, SketchedHole
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.golf.shots.answer import answer
from lvbgui.engine.golf.shots.ground import Ground
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.plays import plays_of
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.engine.validation import InputError

STRAIGHT = (-400, 0)
TWO_CORNERS = (-440 + 0j, -260 - 50j, -120 + 20j, 0j)


def ring(centre, radius):
    return centre + radius * np.exp(2j * np.pi * np.arange(23) / 23)


def mapped(line, outlines, length=400, degrees=0, confirmed=True, **sketch):
    """An outline is its kind and its rings. The whole map is turned so many degrees."""

    def vertices(places):
        turned = np.array(places) * cmath.rect(1, np.radians(degrees))
        return tuple(zip(turned.real.tolist(), turned.imag.tolist(), strict=True))

    kept = tuple(Outline(kind=kind, rings=tuple(map(vertices, rings))) for kind, *rings in outlines)
    hole_map = HoleMap(line=vertices(line), outlines=kept, confirmed=confirmed)
    return SketchedHole(sketch=Sketch(map=hole_map, **sketch), par=4, length=length)


OUTLINES = [
    ("fairway", ring(-200, 60)),
    ("water", ring(-200 + 35j, 25), ring(-200 + 30j, 6)),
    ("sand", ring(-12 - 20j, 7)),
    ("green", ring(2, 13)),
]


def test_a_map_keeps_its_outlines_with_the_sides_and_features_added():
    pot = Feature(kind="pot", centre=Point(to_green=200), length=6, width=6)
    sides = {"left": Side(kind="out", at=30), "right": Side(kind="trees", at=45)}
    layout = Layout(mapped(STRAIGHT, OUTLINES, features=(pot,), **sides))
    lies = {
        180: Lie.FAIRWAY,
        120: Lie.ROUGH,
        200: Lie.POT,
        200 + 50j: Lie.WATER,
        200 + 30j: Lie.FAIRWAY,
        200 - 31j: Lie.OUT,
        100 + 46j: Lie.TREES,
        414: Lie.GREEN,
        387: Lie.FAIRWAY,
    }
    assert {place: layout.lie(place) for place in lies} == lies


@pytest.mark.parametrize("length", [340, 500])
def test_the_cards_length_places_the_tee_along_the_line(length):
    """The straights from the green are 121.7, 156.5 and 186.8 yards."""
    along = length - 278.18
    tee = TWO_CORNERS[1] + along * np.sign(TWO_CORNERS[0] - TWO_CORNERS[1])
    layout = Layout(mapped(TWO_CORNERS, [], length))
    assert layout.green == pytest.approx(abs(tee), abs=0.1)
    assert layout.measure_one(0j) == pytest.approx((length, 0), abs=1e-6)


@pytest.mark.parametrize("line", [STRAIGHT, TWO_CORNERS, (-200 + 200j, -200, 0)])
def test_the_sides_keep_their_distance_from_the_line_in_the_solvers_raster(line):
    sides = {"left": Side(kind="out", at=25), "right": Side(kind="water", at=60)}
    layout = Layout(mapped(line, [], behind=Side(kind="open"), **sides))
    ground = Ground(layout, 230)
    cells = np.random.default_rng(0).integers(ground.cell_lies.size, size=400)
    places, lies = ground.centres(cells), ground.cell_lies.take(cells)
    assert list(lies) == [layout.lie(place) for place in places]
    away = abs(places[:, None] - layout.places(np.arange(-300, 700.0))).min(axis=1)
    assert away[lies == Lie.OUT].min() > 24.8
    assert away[lies == Lie.WATER].min() > 59.8
    assert away[lies < Lie.WATER].max() < 60.2


def test_woods_that_are_mapped_across_the_line_leave_a_way_through():
    layout = Layout(mapped(STRAIGHT, [("trees", ring(-330, 90))]))
    assert [layout.lie(place) for place in (40, 40 + 25j)] == [Lie.ROUGH, Lie.TREES]


def test_a_line_that_ends_just_off_its_green_has_the_flag_on_it():
    layout = Layout(mapped(STRAIGHT, [("green", ring(16j, 12)), ("green", ring(-60, 12))]))
    assert [layout.lie(place) for place in (layout.flag, 340)] == [Lie.GREEN, Lie.FAIRWAY]


@pytest.mark.parametrize("degrees", [37, 180, 291.5])
def test_a_map_turned_through_any_angle_gives_the_same_advice(degrees):
    def best(turn):
        hole = mapped(TWO_CORNERS, OUTLINES, 430, turn, bearing=(20 - turn) % 360)
        hole = replace(hole, wind=Wind(speed=12, direction=70))
        return answer(hole, Bag(), 15, Situation()).advice.best

    upright, turned = best(0), best(degrees)
    assert abs(upright.shot.drift) > 5
    assert (turned.shot.club, turned.mean) == (upright.shot.club, pytest.approx(upright.mean))
    assert turned.shot.target == pytest.approx(upright.shot.target, abs=0.01)


def test_an_unconfirmed_map_gives_no_advice():
    hole = mapped(STRAIGHT, OUTLINES, confirmed=False)
    with pytest.raises(InputError, match="not confirmed"):
        answer(hole, Bag(), 15, Situation())
    with pytest.raises(InputError, match="not confirmed"):
        plays_of(hole, Bag(), 15)
