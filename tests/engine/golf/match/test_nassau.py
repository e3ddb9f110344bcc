"""A Nassau's three bets, against brute force over every form and every run of holes."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.match.choices import Review
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.course import RiskyShot
from tests.engine.golf.match.test_forms import BruteForce
from tests.support.golf_cases import BARE_CLUB, on_course
from tests.support.golf_oracle import sign

HOLES, TURN = 4, 2
SHOTS = tuple(RiskyShot(hole=hole, success=0.58) for hole in range(1, HOLES + 1))


def short_nassau(pairing="singles", **changes):
    scenario = on_course(BARE_CLUB, (14.0, 25.0, 9.0, 20.0), format="match", pairing=pairing)
    short = {"nassau": True, "holes": HOLES, "net": False, "shots": SHOTS}
    return solve(put(scenario, short | changes))


def by_every_path(brute, first_play=None):
    """Give the chances to win, halve and lose each bet, following the report's one plan."""
    scenario = brute.scenario
    played, odds = scenario.played, np.zeros((3, 3))
    reach = brute.reach(played, scenario.standing)
    for forms, swings in product(reach, product((-1, 0, 1), repeat=HOLES - played)):
        chance, lead, at_turn = reach[forms], scenario.standing, scenario.at_turn
        for hole, swing in enumerate(swings, played):
            is_forced = hole == played and first_play is not None
            play = first_play if is_forced else brute.advice(hole, lead)
            chance *= brute.swings(forms, hole, play)[swing]
            lead += swing
            at_turn = lead if hole + 1 == TURN else at_turn
        for bet, result in enumerate((at_turn, lead - at_turn, lead)):
            odds[bet, 1 - sign(result)] += chance
    return odds / sum(reach.values())


def share(odds):
    return (odds @ (1, 0.5, 0)).mean()


@pytest.mark.parametrize("pairing", ["singles", "four_ball"])
@pytest.mark.parametrize(
    ("played", "standing", "at_turn"), [(0, 0, 0), (1, -1, 0), (2, 1, 1), (3, 1, 2), (3, -3, -2)]
)
def test_all_three_figures_are_those_of_one_plan(pairing, played, standing, at_turn):
    report = short_nassau(pairing, played=played, standing=standing, at_turn=at_turn)
    odds = by_every_path(brute := BruteForce(report))
    assert report.nassau.bets == pytest.approx(odds, abs=1e-12)
    assert report.outcome == pytest.approx(odds[2], abs=1e-12)
    assert report.nassau.balance @ np.arange(-3, 4) == pytest.approx((odds @ (1, 0, -1)).sum())
    options = [share(by_every_path(brute, play)) for play in range(2)]
    assert list(report.options(played, standing).values()) == pytest.approx(options, abs=1e-12)
    assert report.value == pytest.approx(max(options), abs=1e-12)


def test_the_plan_serves_the_nines_as_well_as_the_eighteen():
    report = short_nassau()
    for_the_eighteen = replace(report.plan, policy=short_nassau(nassau=False).plan.policy)
    assert report.value > share(for_the_eighteen.odds(0, 0).bets) + 1e-5

    # With the eighteen decided, the back nine still decides the play.
    assert short_nassau(played=3, standing=2, at_turn=1).clear_best(3, 2).kind == "safe"
    assert short_nassau(played=3, standing=-3, at_turn=-2).clear_best(3, -3).kind == "risky"


@pytest.mark.parametrize("position", [{}, {"played": 3, "standing": 1, "at_turn": 2}])
def test_a_shot_at_its_break_even_is_as_good_as_the_safe_option(position):
    for even in short_nassau(**position).break_evens:
        there = short_nassau(**position, **{f"shots.{even.hole}.success": even.chance})
        safe, risky = there.options(even.hole, even.standing).values()
        assert risky == pytest.approx(safe, abs=1e-6)


def test_the_nines_have_the_strokes_of_the_full_card():
    match = on_course(BARE_CLUB, format="match", **{"singles.strokes": 7})
    received = solve(put(match, {"nassau": True})).round.received
    assert received.tolist() == solve(match).round.received.tolist()
    assert received[0].reshape(2, 9).sum(axis=1).tolist() == [3, 4]


def test_a_review_goes_on_until_the_back_nine_is_decided_too():
    def reviewed(*mine):
        review = Review(me=mine, opponent=(4,) * len(mine))
        scenario = on_course(BARE_CLUB, format="match", nassau=True, net=False)
        return solve(put(scenario, {"review": review, "follows_review": True}))

    report = reviewed(*[3] * 9, 5, 4, 4)
    assert not report.is_over
    assert (report.scenario.standing, report.scenario.at_turn) == (8, 9)
    assert not report.decided[report.here]
    assert report.nassau.bets[::2, 1:].sum() == 0 < report.nassau.bets[1].min()
    assert not reviewed(*[3] * 13).is_over
    assert reviewed(*[3] * 14).is_over
