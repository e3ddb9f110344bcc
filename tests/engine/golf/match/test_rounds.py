"""Rounds on a course: strokes, order of play, risky shots, reviews and refusals."""

import math

import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.match.choices import Override, Review
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.chance_table import CLASSIC
from lvbgui.engine.golf.model.course import Course, Nine, RiskyShot, Tee
from lvbgui.engine.golf.model.player import TeeChoice
from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP
from lvbgui.engine.validation import InputError
from tests.support.golf_cases import BARE_CLUB as CLUB
from tests.support.golf_cases import PARS, on_course, options

MATCH = on_course(CLUB, (9.4, None, 17.8), extra_holes=True, first_hole=10)
NINE = Course(
    id="nine",
    name="Nine",
    tees=(Tee(name="Only", rating=35.5, slope=125, holes=CLUB.tees[0].holes[:9]),),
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
        indexes = {"me.index": mine, "opponent.index": theirs}
        assert 0.5 < solve(put(MATCH, indexes)).value < 0.58
    assert solve(put(MATCH, {"opponent.index": 9.4})).value == pytest.approx(0.5)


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
    round_ = laid_out({"course": NINE, "first_hole": 1, "singles.strokes": 3})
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
    assert laid_out(same | own).steps.mean[0, 0] == pytest.approx([0.76, 0.22, 0.02])


def test_strokes_can_be_set_by_hand_or_switched_off():
    assert laid_out({"singles.strokes": 24}).strokes.sum() == 24
    assert not laid_out({"net": False, "holes": 7}).strokes.any()


@pytest.mark.parametrize("standing", [-2, 0, 2])
def test_at_its_break_even_a_shot_is_as_good_as_laying_up(standing):
    now = {"shots": (RiskyShot(hole=13),), "played": 3, "standing": standing, "extra_holes": False}
    [even] = solve(put(MATCH, now)).break_evens
    assert (even.hole, even.standing) == (3, standing)
    values = options(solve(put(MATCH, now | {"shots.0.success": even.chance})), 3, standing)
    assert values["Go for it"] == pytest.approx(values["Lay up"], abs=1e-12)


@pytest.mark.parametrize(("gain", "cost", "chance"), [(0.5, 0, 0), (0, 1, 1), (0, 0, None)])
def test_a_shot_with_nothing_to_lose_or_to_gain(gain, cost, chance):
    shot = RiskyShot(hole=13, gain=gain, cost=cost)
    [even] = solve(put(MATCH, {"shots": (shot,)})).break_evens
    assert even.chance == pytest.approx(chance, abs=1e-12)


def test_a_review_stops_where_the_match_ends_or_a_score_is_missing():
    scores = Review(me=(4,) * 11 + (3,) * 4 + (9,) * 3, opponent=(4,) * 18)
    assert solve(GolfScenario(format="match", review=scores)).reviewed[-2:] == (3, 4)
    report = solve(GolfScenario(review=Review(me=(9, 9, 4, 3), opponent=(4, 4, NO_SCORE, 4))))
    assert report.reviewed == (0, -5, -10)
    assert 0 < report.win_chances[2, report.plan.column(-10)] < 0.05


def test_a_review_counts_handicap_strokes_and_points():
    back = (NO_SCORE,) * 9 + (5,) * 3
    fives = Review(me=back, opponent=back)
    assert solve(put(MATCH, {"review": fives})).reviewed == (0, -1, -2, -2)
    assert solve(put(MATCH, {"review": fives, "format": "most_points"})).reviewed == (0, 3, 5, 6)


@pytest.mark.parametrize(
    ("chosen", "standings"),
    [("match", (0, -1, 0, 0)), ("most_points", (0, 0, 2, 2)), ("stroke", (0,))],
)
def test_a_pick_up_loses_the_hole_or_its_points_and_is_no_score_in_strokes(chosen, standings):
    scores = Review(me=(PICKED_UP, 4, PICKED_UP), opponent=(19, PICKED_UP, PICKED_UP))
    assert solve(GolfScenario(format=chosen, review=scores)).reviewed == standings


@pytest.mark.parametrize(("course", "holes"), [(CLUB, 18), (CLUB, 72), (NINE, 18), (NINE, 9)])
def test_changing_the_first_hole_moves_no_score_to_another_hole(course, holes):
    strokes = tuple(range(1, holes + 1))
    changes = {"course": course, "holes": holes, "review": Review(me=strokes)}
    for first in range(1, course.size + 1):
        scenario = put(MATCH, changes | {"first_hole": first})
        played = scenario.scores_of(("me",))
        assert [(taken - 1) % course.size + 1 for taken in played] == list(scenario.numbers)
        assert sorted(played[: course.size]) == list(strokes[: course.size])
        assert sorted(played) == list(strokes)


def test_a_round_has_the_same_points_from_any_first_hole():
    changes = {"format": "most_points", "review": Review(me=PARS)}
    for first in 1, 7, 10:
        report = solve(put(MATCH, changes | {"first_hole": first}))
        assert report.reviewed[-1] == 36 + report.round.handicaps[0]


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"course.tees.0.holes.5.stroke_index": 10}, "course.tees.0.holes.5.stroke_index"),
        ({"course.tees.0.rating": 7.1}, "course.tees.0.rating"),
        ({"course.tees.0.slope": 201}, "course.tees.0.slope"),
        ({"me.index": 54.1}, "me.index"),
        ({"me.index": math.nan}, "me.index"),
        ({"holes": 12}, "holes"),
        ({"holes": 73}, "holes"),
        ({"first_hole": 19}, "first_hole"),
        ({"played": 18}, "played"),
        ({"played": 16, "standing": 3}, "standing"),
        ({"holes": 9, "playoff": (1,)}, "playoff"),
        ({"shots": (RiskyShot(hole=19),)}, "course.shots.0.hole"),
        ({"course.shots": (RiskyShot(hole=2),) * 2}, "course.shots.1.hole"),
        ({"course": None, "table.opponent.0": 0.17}, "table.opponent"),
        ({"worth.win": -1.0}, "worth.win"),
    ],
)
def test_bad_input_is_pointed_out_at_its_field(changes, field):
    with pytest.raises(InputError) as raised:
        solve(put(MATCH, changes))
    assert raised.value.field == field
