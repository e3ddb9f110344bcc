import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.match.score_model import hole_chances
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import SCORES
from lvbgui.engine.golf.shots.plays import plays_of
from lvbgui.engine.golf.shots.policy_iteration import solve_hole
from lvbgui.engine.golf.shots.shots import best_spot
from lvbgui.presets.courses import shipped_courses

CLUB = shipped_courses()["club"]
WHITE, YELLOW = CLUB.tees


def round_of(tee, index):
    return [plays_of(CLUB.sketched(tee, number), Bag(), index) for number in range(1, 19)]


def by_handicap(tee, index):
    return pytest.approx(tee.par + (hole_chances(tee, index) @ SCORES).sum(), abs=1)


@pytest.mark.parametrize("index", [0, 8, 15, 21, 28])
def test_golfers_score_within_a_stroke_of_their_handicap(index):
    holes = round_of(WHITE, index)
    assert sum(hole.plays[0].mean + hole.gain for hole in holes) == by_handicap(WHITE, index)
    assert sum(hole.plays[0].mean for hole in holes) == by_handicap(WHITE, index)


def test_so_does_the_best_plan_from_the_tee_that_was_not_fitted():
    assert sum(hole.plays[0].mean for hole in round_of(YELLOW, 15)) == by_handicap(YELLOW, 15)


def test_some_holes_are_real_dilemmas():
    holes = round_of(WHITE, 15)
    assert 0.7 < sum(hole.gain for hole in holes) < 1.8
    assert 4 <= sum(hole.matters for hole in holes) <= 9
    assert sum(len(hole.plays) > 1 for hole in holes) >= 4


def test_a_finer_grid_gives_the_same_round_with_the_same_clubs():
    difference = 0
    for found in round_of(WHITE, 15):
        finer = solve_hole(found.hole, Bag(), 15, fineness=2)
        tee = best_spot(finer, 0j)
        best = tee.rated(tee.best())
        assert best.shot.club == found.plays[0].tee.club
        difference += best.mean - found.plays[0].mean
    assert abs(difference) < 0.15


def test_a_round_solves_each_hole_once_and_an_edit_solves_one():
    holes = [found.hole for found in round_of(WHITE, 15)]
    solve_hole.cache_clear()
    holes[4] = replace(holes[4], sketch=replace(holes[4].sketch, fairway=41))
    for hole in holes * 2:
        plays_of(hole, Bag(), 15)
    assert solve_hole.cache_info().misses == 1
