"""Sketched holes in a round, risky shots beside them, and the best plan by hole alone."""

from itertools import product

import numpy as np
import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.match.choices import Override
from lvbgui.engine.golf.match.fixed_plan import fixed_value, improved
from lvbgui.engine.golf.match.ranks import coupling
from lvbgui.engine.golf.match.sketched_plays import kept_hole
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.match.strategies import USUAL
from lvbgui.engine.golf.model.chance_table import CLASSIC
from lvbgui.engine.golf.model.course import SCORES, RiskyShot
from lvbgui.engine.validation import InputError
from tests.engine.golf.match.test_solver import random_case
from tests.support.golf_cases import case_scenario, example, names
from tests.support.golf_oracle import Oracle

MATCH = example("own")
BARE = put(MATCH, {"course.sketches": ()})
# Nine holes of the classic game, with a stroke received on some and given on others.
_STROKES = enumerate((1, -1, 0, 1, -1, -1, 1, 0, 0), 1)
MIXED = put(
    example("classic"),
    {
        "format": "match",
        "holes": 9,
        "overrides": tuple(Override(hole=n, table=CLASSIC, strokes=k) for n, k in _STROKES),
    },
)


def test_sketches_are_no_edge_and_no_burden():
    points = {"format": "most_points", "singles.allowance": 1.0}
    sketched, bare = solve(put(MATCH, points)), solve(put(BARE, points))
    assert bare.round.ids == (USUAL,)
    assert sketched.value == pytest.approx(bare.value, abs=0.001)
    assert solve(put(MATCH, {"opponent.index": 18.4})).value == pytest.approx(0.5, abs=0.001)


def test_each_play_costs_what_the_hole_says():
    report = solve(MATCH)
    assert names(report.round.plays[8]) == ("4-iron, lay up", "Driver", "Middle, then flag")
    for play in report.round.plays:
        means = np.array([real.mean for real in play.sketch.plays])
        assert (play.mine - play.mine[0]) @ SCORES == pytest.approx(means - means[0], abs=1e-9)
        assert play.mine.sum(axis=1) == pytest.approx(1)
        assert play.mine.min() >= 0


def test_a_coupling_keeps_scores_in_order():
    moves = coupling(np.array([0, 0.5, 0.5, 0]), np.array([0.1, 0.2, 0.3, 0.4]))
    expected = [[1, 0, 0, 0], [0.2, 0.4, 0.4, 0], [0, 0, 0.2, 0.8], [0, 0, 0, 1]]
    assert moves == pytest.approx(np.array(expected))


def test_only_a_hole_that_changes_is_solved_again():
    def holes_solved(changes):
        before = kept_hole.cache_info().misses
        solve(put(MATCH, changes))
        return kept_hole.cache_info().misses - before

    solve(MATCH)
    assert holes_solved({"holes": 72, "me.index": 19.6, "opponent.index": 3.0}) == 0
    assert holes_solved({"course.sketches.4.sketch.fairway": 37.25}) == 1


def test_progress_moves_with_each_hole():
    done = []
    solve(
        put(MATCH, {"me.bag.drive": 219.5, "course.sketches": MATCH.course.sketches[:3]}),
        done.append,
    )
    assert done == [0, 1 / 3, 2 / 3, 1]


def test_a_sketch_that_cannot_be_played_is_left_out():
    round_ = solve(put(MATCH, {"course.tees.0.holes.1.length": 900})).round
    assert "700" in round_.sketches.unplayable[2]
    assert round_.plays[1].ids == (USUAL,)


@pytest.mark.parametrize("scenario", [MATCH, BARE])
def test_a_shot_that_is_declined_costs_nothing(scenario):
    hopeless = RiskyShot(hole=3, safe="Chip out", success=0.1)
    report = solve(put(scenario, {"shots": (hopeless,)}))
    assert report.value == pytest.approx(solve(scenario).value, abs=1e-12)
    assert names(report.round.plays[2])[0] == "Chip out"


def by_brute_force(case, plays):
    """The round with only these plays."""
    holes = [h | {"me": {n: h["me"][n]}} for h, n in zip(case["holes"], plays, strict=True)]
    return float(Oracle(case | {"holes": holes}).value(*case["start"].values()))


@pytest.mark.parametrize("seed", range(100))
def test_the_best_plan_by_hole_alone_is_found_in_short_rounds(seed):
    case = random_case(seed)
    case.pop("extra_holes", None)
    report = solve(case_scenario(case))
    best = max(by_brute_force(case, plays) for plays in product(*(h["me"] for h in case["holes"])))
    assert report.best_fixed_plan.value == pytest.approx(best, abs=1e-12)


def test_strokes_make_a_mix_of_safe_and_aggressive_better_than_either():
    report = solve(MIXED)
    every = (fixed_value(report.plan, (0, 0), np.array(p)) for p in product((0, 1), repeat=9))
    assert report.best_fixed_plan.value == pytest.approx(max(every), abs=1e-12)
    assert report.best_fixed_plan.value > max(plan.value for plan in report.fixed_plans) + 0.001


def test_a_safe_option_needs_a_real_name():
    with pytest.raises(InputError):
        RiskyShot(hole=1, safe=" ")


def test_the_search_climbs_from_a_poor_start():
    report = solve(MIXED)
    best = report.best_fixed_plan.plays
    assert improved(report.plan, (0, 0), 1 - best).tolist() == best.tolist()


def test_a_name_says_what_makes_the_play():
    plays = solve(MATCH).round.plays
    assert names(plays[11])[:2] == ("Driver", "Driver, then lay up")
    assert names(plays[12])[:2] == ("Driver, then lay up", "Driver, then go for it")
    assert all(len(set(play.ids)) == len(play.ids) for play in plays)
