import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lvbgui.changes import put
from lvbgui.engine.golf.match.score_model import (
    DAY_TO_DAY,
    chances_at,
    doubt_of,
    form_chances,
    hole_chances,
    level_of,
    over_forms,
)
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.match.strategies import shot_outcomes
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, Hole, RiskyShot, Tee
from lvbgui.engine.validation import InputError
from lvbgui.presets.courses import shipped_courses
from tests.support import golf_cases

CLUB = shipped_courses()["club"].tees[0]
SHORT = Tee(
    name="Short",
    rating=60.8,
    slope=98,
    holes=tuple(Hole(par=3 + at % 2, stroke_index=at * 7 % 18 + 1) for at in range(18)),
)
TEES = {"club": CLUB, "short": SHORT, "hard": put(CLUB, {"rating": 76.2, "slope": 148})}


def play(tee, index, rounds):
    """(rounds, holes) of scores to par."""
    generator = np.random.default_rng(7)
    chances = chances_at(tee, generator.normal(level_of(tee, index), DAY_TO_DAY, rounds))
    draws = generator.random((rounds, len(tee.holes), 1))
    return (draws > chances.cumsum(axis=2)).sum(axis=2) + BEST_SCORE


@pytest.mark.parametrize("tee", TEES.values(), ids=TEES)
@pytest.mark.parametrize("index", [-3, 0, 5, 10, 18, 27, 36, 54])
def test_simulated_rounds_earn_the_index_back(tee, index):
    handicap = int(np.floor(index * tee.slope / 113 + tee.rating - tee.par + 0.5))
    strokes = [(handicap + 18 - hole.stroke_index) // 18 for hole in tee.holes]
    caps = [5 if handicap > 54 and received >= 4 else 2 + received for received in strokes]
    adjusted = tee.par + np.minimum(play(tee, index, 6000), caps).sum(axis=1)
    differentials = ((adjusted - tee.rating) * 113 / tee.slope).reshape(-1, 20)
    assert np.sort(differentials)[:, :8].mean() == pytest.approx(index, abs=0.25)


@pytest.mark.parametrize(
    ("index", "birdies", "bogeys", "doubles", "triples"),
    [(8.2, 1.0, 6.6, 3.2, 0.9), (15.6, 0.5, 7.0, 5.8, 2.0), (22.6, 0.2, 6.0, 9.0, 4.2)],
)
def test_a_round_has_the_scores_of_real_cards(index, birdies, bogeys, doubles, triples):
    """These are the means of the backtest's cards on which every hole was played out."""
    counts = hole_chances(CLUB, index).sum(axis=0)
    kinds = SCORES < 0, SCORES == 1, SCORES >= 2, SCORES >= 3
    assert kinds @ counts == pytest.approx([birdies, bogeys, doubles, triples], abs=0.6)


@pytest.mark.parametrize(("index", "birdies", "doubles"), [(0, 2.2, 0.7), (10, 0.7, 2.9)])
def test_good_golfers_are_near_the_published_counts(index, birdies, doubles):
    scores = play(CLUB, index, 6000)
    assert (scores < 0).sum(axis=1).mean() == pytest.approx(birdies, abs=0.9)
    assert (scores > 1).sum(axis=1).mean() == pytest.approx(doubles, abs=1.2)


@pytest.mark.parametrize("days", [1, 4])
def test_each_eighteen_has_its_own_day_at_one_level(days):
    generator, index = np.random.default_rng(7), 10.0
    levels = generator.normal(level_of(CLUB, index), doubt_of(index), (4000, 1))
    chances = chances_at(CLUB, levels + generator.normal(0, DAY_TO_DAY, (4000, days)))
    totals = (generator.random((4000, days, 18, 1)) > chances.cumsum(axis=3)).sum(axis=(1, 2, 3))
    game = {"format": "break_score", "holes": 18 * days, "me.index": index}
    report = solve(put(golf_cases.on_course(golf_cases.BARE_CLUB), game))
    variance = report.finish.chances @ (report.finish.standings - report.mean_finish) ** 2
    assert np.sqrt(variance) == pytest.approx(totals.std(), rel=0.03)


def test_a_nine_hole_course_plays_like_itself_twice():
    nine = Tee(name="Nine", rating=35.5, slope=125, holes=CLUB.holes[:9])
    totals = [(hole_chances(tee, 14) @ SCORES).mean() for tee in (nine, CLUB)]
    assert totals[0] == pytest.approx(totals[1], abs=0.02)


@given(st.floats(-3, 54), st.integers(0, 17), st.floats(0, 0.7), st.floats(0, 2))
def test_a_risky_shot_gains_and_costs_what_was_said_and_stays_believable(index, at, gain, cost):
    by_form, par = form_chances(CLUB, index)[:, at], CLUB.holes[at].par
    usual, shot = over_forms(by_form), RiskyShot(hole=1, gain=gain, cost=cost)
    made, missed = outcomes = over_forms(shot_outcomes(by_form, par, shot, ""))
    assert outcomes.sum(axis=1) == pytest.approx(1)
    assert (usual - made) @ SCORES == pytest.approx(gain, abs=1e-9)
    # A miss can only fall short of its cost by running into the worst score.
    assert cost - 2 * usual[-2:].sum() - 1e-9 <= (missed - usual) @ SCORES <= cost + 1e-9
    assert not outcomes[:, par + SCORES < 1].any()
    assert (outcomes[:, par + SCORES == 1] < 0.002).all()


def test_a_gain_that_would_need_aces_is_refused():
    with pytest.raises(InputError, match=r"at most 1\.\d strokes") as raised:
        shot_outcomes(form_chances(CLUB, 0)[:, 4], 3, RiskyShot(hole=5, gain=2), "shots.0")
    assert raised.value.field == "shots.0.gain"
