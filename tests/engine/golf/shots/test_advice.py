import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from lvbgui.engine.golf.model.bag import STANDARD_CLUBS, Bag, Club
from lvbgui.engine.golf.model.sketch import Feature, Green, Point, Side, Sketch, SketchedHole
from lvbgui.engine.golf.shots.answer import Answer, answer
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.plays import plays_of
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.engine.validation import InputError
from tests.support.hole_cases import PUBLISHED, ask, hole_of, plain_case

ACROSS = (-150, 150)
OUT_RIGHT = plain_case(400, right={"kind": "out", "at": 24})
LAKE = plain_case(360, hazards=[("water", (205, 260), ACROSS)])
MOAT = plain_case(500, 5, [("water", (420, 482), ACROSS)])


def dogleg(side):
    sides = Side(kind="water", at=30), Side(kind="trees", at=38)
    bunker = Feature(kind="sand", centre=Point(to_green=10, right=19 * side), length=20, width=10)
    sketch = Sketch(
        bend=35 * side,
        left=sides[::side][0],
        right=sides[::side][1],
        green=Green(flag=Point(to_green=3, right=5 * side)),
        features=(bunker,),
    )
    return SketchedHole(sketch=sketch, par=4, length=380)


def test_a_mirrored_hole_mirrors_the_aim():
    right, left = (
        answer(dogleg(side), Bag(miss=miss), 15, Situation()).advice
        for side, miss in ((1, "left"), (-1, "right"))
    )
    assert right.best.shot.right > 5
    assert left.best.shot.right == pytest.approx(-right.best.shot.right, abs=1.5)
    assert left.best.mean == pytest.approx(right.best.mean, abs=0.005)


@given(st.floats(-90, 90), st.floats(40, 400), st.floats(-30, 450), st.floats(-40, 40))
def test_measuring_undoes_placing(bend, corner, to_green, right):
    layout = Layout(SketchedHole(sketch=Sketch(bend=bend, corner=corner), par=4, length=420))
    place = layout.place(Point(to_green=to_green, right=right))
    assert layout.measure_one(place) == pytest.approx((to_green, right), abs=1e-6)
    assert layout.place(Point(to_green=420)) == pytest.approx(0, abs=1e-6)


def test_one_sketch_serves_every_tee():
    forward = replace(hole_of(LAKE), length=310)
    assert Layout(forward).lie(180 + 0j).name == "WATER"
    assert Layout(hole_of(LAKE)).lie(180 + 0j).name == "FAIRWAY"


def test_a_usual_miss_moves_the_aim_away_from_it():
    aims = [ask(plain_case(), Bag(miss=miss)).advice.best.shot.right for miss in ("left", "right")]
    assert aims[0] > 5 > -5 > aims[1]


def test_the_good_aims_cost_next_to_nothing_and_others_cost_more():
    advice = ask(OUT_RIGHT).advice
    low, high = advice.aims
    assert low < advice.best.shot.right < high

    def cost(right):
        own = ask(OUT_RIGHT, club="driver", aim=Point(to_green=171, right=right)).own
        return own.mean - advice.best.mean

    assert cost(advice.best.shot.right) == pytest.approx(0, abs=0.005)
    assert max(cost(low), cost(high)) < 0.025 < min(cost(low - 4), cost(high + 4))


def test_a_club_of_ones_own_gets_its_best_aim_and_an_aim_gets_its_club():
    found = ask(LAKE, club="driver")
    assert found.own.shot.length == pytest.approx(230, abs=0.01)
    assert found.own.penalty > 0.6 > 0.2 > found.advice.best.penalty
    assert found.own.mean > found.advice.best.mean + 0.5
    assert ask(LAKE, aim=Point(to_green=360 - 142)).own.shot.club.id == "8i"
    assert ask(LAKE, club="no longer in the bag").own is None


def test_a_wild_driver_gives_way_to_a_straighter_club():
    wild = Bag(clubs=(replace(STANDARD_CLUBS[0], spread=1.8), *STANDARD_CLUBS[1:]))
    assert ask(OUT_RIGHT, Bag()).advice.best.shot.club.id == "driver"
    assert ask(OUT_RIGHT, wild).advice.best.shot.club.id == "3w"


def test_an_edited_bag_is_played_as_typed():
    bag = Bag(clubs=(STANDARD_CLUBS[0], Club(id="own", name="Cleek", length=172)))
    shot = ask(LAKE, bag).advice.best.shot
    assert (shot.club.name, shot.length) == ("Cleek", pytest.approx(172, abs=0.01))


def test_the_advice_changes_at_the_distance_that_is_given():
    turn = ask(MOAT, ball=Point(to_green=240)).rule.inside
    assert ask(MOAT, ball=Point(to_green=150)).rule.inside == pytest.approx(turn, abs=1)
    intents = [ask(MOAT, ball=Point(to_green=turn + d)).advice.best.shot.intent for d in (-4, 4)]
    assert intents == ["green", "lay_up"]
    assert ask(plain_case(500, 5), ball=Point(to_green=190)).rule is None


def test_playing_for_a_score_makes_it_likelier_at_a_cost_on_average():
    ball = Point(to_green=212)
    average = ask(MOAT, ball=ball).advice.best
    birdie = ask(MOAT, ball=ball, target=-1).advice.best
    assert (average.shot.intent, birdie.shot.intent) == ("lay_up", "green")
    assert birdie.within(3) > average.within(3) + 0.02
    assert birdie.mean > average.mean
    out_of_reach = ask(MOAT, ball=ball, taken=4, target=-1).advice.best
    assert (out_of_reach.within(0), out_of_reach.mean) == (0, pytest.approx(average.mean))


@pytest.mark.parametrize(("case", "ball", "target"), [(OUT_RIGHT, None, -2), (MOAT, 150, 4)])
def test_a_score_that_is_not_in_doubt_is_played_for_the_lowest_average(case, ball, target):
    ball = ball and Point(to_green=ball)
    average, chased = (ask(case, ball=ball, target=each).advice for each in (None, target))
    assert (chased.within, chased.best.shot, chased.aims) == (None, average.best.shot, average.aims)


def test_the_good_aims_for_a_rare_score_keep_most_of_its_chance():
    advice = ask(OUT_RIGHT, target=-1).advice
    curve = advice.curves[0]
    good = (advice.aims[0] <= curve.rights) & (curve.rights <= advice.aims[1])
    assert curve.scores.max() < 0.03
    assert curve.scores[good].min() > 0.9 * curve.scores.max()


def test_the_shortest_club_is_eased_to_a_near_aim():
    own = ask(LAKE, ball=Point(to_green=40), club="sw", aim=Point(to_green=5)).own
    assert own.shot.length == pytest.approx(35, abs=0.01)


def test_a_score_that_is_already_passed_is_certain_to_be():
    advice = ask(LAKE, ball=Point(to_green=40), taken=9).advice
    assert advice.best.beyond(1) == advice.plain.beyond(-4) == 1


def test_a_ball_behind_the_tee_is_refused():
    with pytest.raises(InputError, match="behind the tee"):
        ask(LAKE, ball=Point(to_green=690))


def test_plays_are_few_and_distinct():
    assert len(plays_of(hole_of(plain_case()), PUBLISHED, 15).plays) == 1
    assert not plays_of(hole_of(plain_case()), PUBLISHED, 15).matters
    creek = plain_case(341, hazards=[("water", (226, 248), ACROSS)])
    found = plays_of(hole_of(creek), PUBLISHED, 15)
    assert [play.lay_ups for play in found.plays] == [(True, False), (False, False)]
    assert found.plays[0].strokes == pytest.approx(ask(creek).advice.best.strokes)
    pond = plain_case(480, 5, [("water", (405, 450), ACROSS)])
    assert {play.lay_ups[1] for play in plays_of(hole_of(pond), PUBLISHED, 15).plays} == {
        True,
        False,
    }


def test_the_plain_plan_does_not_go_on_hitting_into_a_lake():
    advice = ask(plain_case(520, 5, [("water", (200, 480), (-12, 150))])).advice
    assert advice.gain < 1


def test_the_maps_cover_the_ground_that_can_be_played_from():
    found = ask(LAKE)
    ground = found.ground
    strokes, clubs = (
        chart(found).take(ground.cells_at(np.array([230, 355, 280, 110]) + 0j))
        for chart in (Answer.means_by_cell, Answer.clubs_by_cell)
    )
    assert np.isnan(strokes[0])
    assert strokes[1] < strokes[2] < strokes[3]
    assert list(clubs[:2]) == [-1, -1]
    assert found.skill.clubs[clubs[2]].id == "sw"


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        (plain_case(500, 5, [("water", (150, 470), ACROSS)]), "no dry way to the green"),
        (plain_case(500, 5, [("trees", (200, 400), ACROSS)]), "trees are too deep"),
        (plain_case(left={"kind": "out", "at": 1}, right={"kind": "out", "at": 1}), "too narrow"),
    ],
)
def test_a_hole_that_cannot_be_played_names_the_cause(case, cause):
    with pytest.raises(InputError, match=cause):
        ask(case)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: hole_of(plain_case(701)), "40 to 700 yards"),
        (lambda: Sketch(features=hole_of(LAKE).sketch.features * 31), "up to 30 features"),
        (lambda: Sketch(fairway=float("nan")), "fairway's width"),
        (lambda: Green(flag=Point(right=15)), "flag must be on the green"),
        (lambda: Bag(clubs=STANDARD_CLUBS[1:]), "Keep the driver"),
        (lambda: Club(id="own", name="Cleek"), "how far"),
    ],
)
def test_input_past_a_limit_is_refused(make, message):
    with pytest.raises(InputError, match=message):
        make()


edges = st.builds(
    Side, kind=st.sampled_from(["open", "trees", "water", "out"]), at=st.floats(0, 100)
)
points = st.builds(Point, to_green=st.floats(-40, 500), right=st.floats(-60, 60))
features = st.builds(
    Feature,
    kind=st.sampled_from(["water", "sand", "trees", "out"]),
    shape=st.sampled_from(["oval", "box"]),
    centre=points,
    length=st.floats(3, 120),
    width=st.floats(3, 300),
)
sketches = st.builds(
    Sketch,
    bend=st.floats(-90, 90),
    corner=st.floats(40, 400),
    left=edges,
    right=edges,
    behind=edges,
    features=st.lists(features, max_size=5).map(tuple),
)


@settings(max_examples=30)
@given(
    st.builds(SketchedHole, sketch=sketches, par=st.integers(3, 5), length=st.floats(40, 700)),
    st.builds(Bag, drive=st.floats(100, 350), spread=st.floats(0.5, 2)),
    st.floats(-10, 54),
    st.builds(Situation, ball=st.none() | points, aim=st.none() | points),
)
def test_any_sketch_is_refused_or_has_a_plan_no_worse_than_the_plain_one(hole, bag, index, asked):
    try:
        advice = answer(hole, bag, index, asked).advice
    except InputError:
        return
    assert advice.best.strokes.min() >= 0
    assert advice.best.strokes.sum() == pytest.approx(1, abs=1e-5)
    assert advice.best.mean <= advice.plain.mean + 0.005
    assert plays_of(hole, bag, index).plays[0].mean >= 2
