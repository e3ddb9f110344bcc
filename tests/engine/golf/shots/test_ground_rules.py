"""Relief, recoveries, trees, wind and rise, and the numbers that a caddie gives."""

import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.bag import STANDARD_CLUBS, Bag
from lvbgui.engine.golf.model.sketch import Green, Point, Side, Sketch, SketchedHole
from lvbgui.engine.golf.shots.air import Air
from lvbgui.engine.golf.shots.answer import answer
from lvbgui.engine.golf.shots.ground import TEE_STATE
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.shots import best_spot
from lvbgui.engine.golf.shots.situation import Situation
from tests.support.hole_cases import ask, hole_of, island, plain_case, point, solved

ACROSS = (-150, 150)


def penalised(case):
    """Give the solution, and by state the chance that the tee shot goes there for a stroke."""
    solution = solved(case)
    tee = best_spot(solution, 0j)
    return solution, np.split(tee.chances(tee.best()), 2)[1]


@pytest.mark.parametrize("index", [0, 15, 28])
@pytest.mark.parametrize("rule", [{}, {"stakes": "yellow"}, {"drop_zone": (75, -25)}])
def test_an_island_green_is_played_at_its_middle(rule, index):
    assert abs(ask(island(index=index, **rule), Bag()).advice.best.shot.target - 137) < 6


def test_a_tee_in_the_lake_is_dry_and_no_harder():
    back = hole_of(island(stakes="yellow"))
    means = [
        answer(replace(back, length=length), Bag(), 15, Situation()).advice.best.mean
        for length in (137, 95)
    ]
    assert 3 < means[1] < means[0]


def test_with_no_better_drop_the_ball_is_teed_up_again():
    """Each try costs two strokes, so the mean is that of a dry ball and a geometric series."""
    case = island(stakes="yellow") | {
        "hazards": [{"kind": "water", "along": (-60, 240), "across": ACROSS}]
    }
    solution, wet = penalised(case)
    assert wet[abs(solution.ground.places) < 7].sum() == pytest.approx(wet.sum())
    assert wet[TEE_STATE] > 0.1
    best = ask(case).advice.best
    dry = best.mean - 2 * best.penalty / (1 - best.penalty)
    assert 2.9 < dry < 3.4


def test_out_of_bounds_is_played_again_from_the_tee():
    _, lost = penalised(plain_case(right={"kind": "out", "at": 20}))
    assert lost[TEE_STATE] == pytest.approx(lost.sum())
    assert lost.sum() > 0.05


def test_only_red_stakes_allow_a_drop_beside_the_water():
    def gained(stakes):
        solution, wet = penalised(plain_case(right={"kind": "water", "at": 20}, stakes=stakes))
        return wet @ solution.ground.places.real / wet.sum()

    assert gained("red") > 120
    assert gained("yellow") < 1


def test_a_drop_zone_takes_every_ball_of_a_par_3_but_gives_no_ground_to_a_drive():
    solution, wet = penalised(island(drop_zone=(75, -25)))
    assert wet[abs(solution.ground.places - (75 - 25j)) < 7].sum() == pytest.approx(wet.sum())
    lake = plain_case(right={"kind": "water", "at": 20}, drop_zone=(340, 0))
    solution, wet = penalised(lake)
    assert wet[solution.ground.places.real > 300].sum() == 0 < wet.sum()


@pytest.mark.parametrize(("kind", "longest"), [("pot", 30), ("gorse", 40)])
def test_from_a_pot_bunker_or_gorse_the_ball_is_only_got_out(kind, longest):
    shots = {
        each: ask(
            plain_case(hazards=[(each, (220, 235), (-8, 8))]), ball=point(380, 228, 0)
        ).advice.best.shot
        for each in ("sand", kind)
    }
    assert shots["sand"].length > 120
    assert (shots[kind].club.id, shots[kind].length) == ("sw", pytest.approx(longest, abs=0.01))


def test_half_of_the_balls_in_gorse_are_lost():
    gorse, out = (
        ask(plain_case(right={"kind": kind, "at": 20}), aim=point(380, 230, 10)).own.penalty
        for kind in ("gorse", "out")
    )
    assert gorse == pytest.approx(out / 2, abs=0.005)


@pytest.mark.parametrize(
    ("kind", "along", "flown"),
    [
        ("trees", (75, 90), True),
        ("trees", (20, 35), False),
        ("low_trees", (25, 40), True),
        ("trees", (125, 132), False),
        ("low_trees", (118, 125), True),
    ],
)
def test_trees_are_flown_with_room_to_climb_and_to_come_down(kind, along, flown):
    def mean(hazards):
        return ask(plain_case(150, 3, hazards), aim=Point()).own.mean

    assert (mean([(kind, along, ACROSS)]) - mean([]) < 0.3) == flown


def test_the_plain_plan_flies_low_trees_too():
    assert ask(plain_case(150, 3, [("low_trees", (60, 80), ACROSS)])).advice.gain < 0.03


def test_an_angled_green_lies_along_its_angle():
    layout = Layout(hole_of(plain_case(green={"depth": 40, "width": 14, "angle": 45})))
    assert [layout.lie(380 + at) == Lie.GREEN for at in (12 + 12j, 12 - 12j)] == [True, False]
    assert Green(depth=40, width=14, angle=45, flag=Point(to_green=-12, right=12))


@pytest.mark.parametrize(("drive", "seven_iron"), [(200, 136), (230, 152), (300, 186)])
def test_a_short_hitters_irons_are_a_larger_share_of_the_drive(drive, seven_iron):
    (club,) = (club for club in STANDARD_CLUBS if club.id == "7i")
    assert round(club.goes(drive)) == seven_iron


@pytest.mark.parametrize(("source", "change"), [(0, -39), (180, 23)])
def test_a_six_iron_in_20_mph_changes_as_trackman_found(source, change):
    air = Air(Layout(hole_of(plain_case(wind=(20, source)))), 280, np.zeros(1))
    still = np.array([[20.0, 187.0]])
    assert (air.goes(still) - still)[0] == pytest.approx([0, change], abs=3.5)
    assert air.plays_like(air.goes(still)) == pytest.approx(still)


def test_wind_and_rise_change_the_club_and_the_score_but_hardly_the_finish():
    calm, against, uphill, across = (
        ask(plain_case(150, 3, **day)).advice.best
        for day in ({}, {"wind": (10, 0)}, {"rise": 15}, {"wind": (10, 270)})
    )
    assert against.shot.plays_like / against.shot.length == pytest.approx(1 / 0.905)
    assert uphill.shot.plays_like - uphill.shot.length == pytest.approx(14, abs=0.5)
    assert (calm.shot.drift, across.shot.drift) == (0, pytest.approx(11, abs=1))
    for harder in against, uphill:
        assert harder.shot.club.goes(230) > calm.shot.club.goes(230)
        assert harder.shot.target == pytest.approx(calm.shot.target, abs=5)
    assert against.mean > calm.mean + 0.05


def test_a_shot_names_what_it_carries_and_what_it_runs_towards():
    hazards = [("water", (150, 165), ACROSS), ("sand", (260, 275), (-30, 0.9))]
    found = ask(plain_case(hazards=hazards), aim=point(380, 230, -3))
    line, yardages = found.own.shot.line, found.yardages
    assert line.over[:4] == ("water", "middle", 150, 165)
    assert line.towards[:4] == ("sand", "left", 260, 275)
    assert (line.corner, line.ends) == (None, Lie.FAIRWAY)
    assert found.own.shot.carry == pytest.approx(0.93 * 230, abs=0.1)
    assert yardages[:5] == pytest.approx((366, 380, 394, 28, 28))
    assert [trouble.kind for trouble in yardages.trouble] == ["water", "sand"]
    assert yardages.trouble[0][2:4] == pytest.approx((150, 165), abs=1)


def test_a_drive_across_a_dogleg_names_the_corner():
    sketch = Sketch(bend=-60, corner=220, left=Side(kind="open"))
    hole = SketchedHole(sketch=sketch, par=4, length=390)
    shot = answer(hole, Bag(), 15, Situation(aim=Point(to_green=135, right=10))).own.shot
    assert shot.right > 0
    assert shot.line.corner == "left"


def test_a_par_5_knows_on_the_tee_when_to_go_for_it():
    moat = plain_case(500, 5, [("water", (420, 482), ACROSS)])
    rule = ask(moat).rule
    assert rule.inside == pytest.approx(ask(moat, ball=Point(to_green=240)).rule.inside, abs=3)
    assert 360 < rule.lay_up.target.real < 415
    assert rule.go.intent == "green"
    assert ask(plain_case(500, 5)).rule is None


def test_no_rule_is_given_where_laying_up_saves_next_to_nothing():
    narrow = Sketch(left=Side(kind="out", at=26), right=Side(at=30))
    assert (
        answer(SketchedHole(sketch=narrow, par=5, length=530), Bag(), 15, Situation()).rule is None
    )


def test_a_bunker_that_the_ball_rolls_to_is_not_carried():
    found = ask(plain_case(hazards=[("sand", (214, 222), (-9, 9))]), aim=point(380, 230, 0))
    assert found.own.shot.line.over is None
