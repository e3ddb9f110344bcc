"""Rounds on a course: strokes, order of play, risky shots, reviews and refusals."""

import math

import msgspec
import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.match.scenario import (
    Golfer,
    GolfScenario,
    HoleScore,
    Override,
    RiskyShot,
    TeeChoice,
)
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.chance_table import CLASSIC
from lvbgui.engine.golf.model.course import Course, Nine, Tee
from lvbgui.engine.validation import InputError
from lvbgui.presets.courses import shipped_courses

CLUB = put(shipped_courses()["club"], {"sketches": ()})
MATCH = GolfScenario(
    format="match",
    extra_holes=True,
    course=CLUB,
    first_hole=10,
    me=Golfer(index=9.4),
    opponent=Golfer(index=17.8),
)


def laid_out(changes):
    return solve(put(MATCH, changes)).round


def stroke_holes(round_):
    return {n: s for n, s in zip(round_.numbers, round_.strokes.tolist(), strict=True) if s}


def test_the_higher_handicap_receives_the_difference_by_stroke_index():
    round_ = laid_out({})
    assert round_.numbers == (*range(10, 19), *range(1, 10))
    assert round_.handicaps == (9, 19)
    assert stroke_holes(round_) == dict.fromkeys([1, 2, 4, 6, 8, 10, 11, 13, 16, 17], -1)


def test_full_strokes_make_a_near_even_match_that_favours_the_better_player():
    # Indexes whose course handicaps are all but whole, so that rounding favours neither.
    for mine, theirs in [(0.9, 9.0), (9.0, 18.1), (5.4, 23.5), (17.2, 26.2)]:
        indexes = {"me.index": mine, "opponent.index": theirs, "spread": 0}
        assert 0.5 < solve(put(MATCH, indexes)).value < 0.58
    assert solve(put(MATCH, {"spread": 0, "opponent.index": 9.4})).value == pytest.approx(0.5)


def test_in_stroke_play_each_takes_their_own_strokes_at_95_percent():
    round_ = laid_out({"format": "stroke"})
    assert round_.handicaps == (9, 18)
    assert stroke_holes(round_) == dict.fromkeys([1, 3, 5, 7, 9, 12, 14, 15, 18], -1)


def test_a_plus_handicap_gives_strokes_back_from_the_easiest_hole():
    assert stroke_holes(laid_out({"format": "most_points", "me.index": -1.0})) == {7: -1, 14: -1}


def test_nine_holes_use_their_own_rating_or_half_of_the_course():
    assert laid_out({"holes": 9}).handicaps == (5, 9)
    assert stroke_holes(laid_out({"holes": 9})) == dict.fromkeys([10, 11, 13, 16], -1)
    rated = {"holes": 9, "course.tees.0.back": Nine(rating=37.0, slope=140)}
    assert laid_out(rated).handicaps == (7, 12)
    assert laid_out(rated | {"first_hole": 1}).handicaps == (5, 9)


def test_thirty_six_holes_repeat_the_strokes_and_nine_holes_twice_share_them():
    assert laid_out({"holes": 36}).strokes.tolist() == laid_out({}).strokes.tolist() * 2
    tee = Tee(name="Only", rating=35.5, slope=125, holes=CLUB.tees[0].holes[:9])
    round_ = laid_out(
        {"course": Course(id="test", name="Nine", tees=(tee,)), "first_hole": 1, "strokes": 3}
    )
    assert [at for at, stroke in enumerate(round_.strokes) if stroke] == [3, 7, 12]


def test_twenty_seven_holes_repeat_the_strokes_of_the_first_nine():
    eighteen = laid_out({}).strokes.tolist()
    assert laid_out({"holes": 27}).strokes.tolist() == eighteen + eighteen[:9]


def test_a_higher_par_adds_to_the_handicap_except_in_stableford():
    # The same tee and golfer, but the 4th is called a par 5: the course handicap drops by one.
    same = {"course.tees.1": CLUB.tees[0], "course.tees.1.id": "b", "course.tees.1.holes.3.par": 5}
    same["me.tees"] = (TeeChoice(id=CLUB.id, tee="b"),)
    same["opponent.index"] = 9.4
    assert laid_out(same).handicaps == (9, 9)
    assert laid_out(same | {"format": "most_points"}).handicaps == (8,)
    # Scores are compared in strokes, so the same scores to par lose that hole.
    own = {"overrides": (Override(hole=4, table=CLASSIC),), "first_hole": 4}
    assert laid_out(same | own).steps.chances[0, 0] == pytest.approx([0.76, 0.22, 0.02])


def test_strokes_can_be_set_by_hand_or_switched_off():
    assert laid_out({"strokes": 24}).strokes.sum() == 24
    assert not laid_out({"net": False, "holes": 7}).strokes.any()
    assert not laid_out({"course": shipped_courses()["augusta"], "holes": 5}).strokes.any()


@pytest.mark.parametrize("standing", [-2, 0, 2])
def test_at_its_break_even_a_shot_is_as_good_as_laying_up(standing):
    now = {"shots": (RiskyShot(hole=13),), "played": 3, "standing": standing, "extra_holes": False}
    [even] = solve(put(MATCH, now)).break_evens
    assert (even.hole, even.standing) == (3, standing)
    options = solve(put(MATCH, now | {"shots.0.success": even.chance})).options(3, standing)
    assert options["Go for it"] == pytest.approx(options["Lay up"], abs=1e-12)


@pytest.mark.parametrize(("gain", "cost", "chance"), [(0.5, 0, 0), (0, 1, 1), (0, 0, None)])
def test_a_shot_with_nothing_to_lose_or_to_gain(gain, cost, chance):
    shot = RiskyShot(hole=13, gain=gain, cost=cost)
    [even] = solve(put(MATCH, {"shots": (shot,)})).break_evens
    assert even.chance == pytest.approx(chance, abs=1e-12)


def test_a_review_stops_where_the_match_ends_or_a_score_is_missing():
    won, halved, lost = (HoleScore(mine=mine, theirs=4) for mine in (3, 4, 9))
    scores = (halved,) * 11 + (won,) * 4 + (lost,) * 3
    assert solve(GolfScenario(format="match", review=scores)).reviewed[-2:] == (3, 4)
    report = solve(GolfScenario(review=(lost, lost, HoleScore(mine=4), won)))
    assert report.reviewed == (0, -5, -10)
    assert 0 < report.win_chances[2, report.plan.column(-10)] < 0.05


def test_a_review_counts_handicap_strokes_and_points():
    fives = (HoleScore(mine=5, theirs=5),) * 3
    assert solve(put(MATCH, {"review": fives})).reviewed == (0, -1, -2, -2)
    assert solve(put(MATCH, {"review": fives, "format": "most_points"})).reviewed == (0, 3, 5, 6)


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"course.tees.0.holes.5.stroke_index": 10}, "course.tees.0.holes.5.stroke_index"),
        ({"course.tees.0.rating": 7.1}, "course.tees.0.rating"),
        ({"course.tees.0.slope": 201}, "course.tees.0.slope"),
        ({"me.index": 54.1}, "me.index"),
        ({"me.index": math.nan}, "me.index"),
        ({"opponent.index": None}, "opponent.index"),
        ({"holes": 12}, "holes"),
        ({"holes": 73}, "holes"),
        ({"first_hole": 19}, "first_hole"),
        ({"played": 18}, "played"),
        ({"played": 16, "standing": 3}, "standing"),
        ({"holes": 9, "playoff": (1,)}, "playoff"),
        ({"shots": (RiskyShot(hole=19),)}, "shots.0.hole"),
        ({"shots": (RiskyShot(hole=2),) * 2}, "shots.1.hole"),
        ({"course": None, "table.opponent.0": 0.17}, "table.opponent"),
        ({"worth.win": -1.0}, "worth.win"),
    ],
)
def test_bad_input_is_pointed_out_at_its_field(changes, field):
    with pytest.raises(InputError) as raised:
        solve(put(MATCH, changes))
    assert raised.value.field == field


def test_a_scenario_survives_being_saved():
    own = {"shots": (RiskyShot(hole=13),), "overrides": (Override(hole=4, table=CLASSIC),)}
    scenario = put(MATCH, own)
    assert msgspec.json.decode(msgspec.json.encode(scenario), type=GolfScenario) == scenario
