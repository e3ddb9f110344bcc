"""Refunds and lower rarities, against players simulated without the engine's simplifications."""

import numpy as np
import pytest

from lvbgui.changes import put
from lvbgui.engine.gacha.model.mean_refund import mean_refund
from lvbgui.engine.gacha.model.rule import Gift
from lvbgui.engine.gacha.pity.report import solve
from lvbgui.engine.validation import InputError
from lvbgui.presets.banners import presets
from tests.support.banner_goals import CHARACTER, WEAPON, chasing, goal
from tests.support.pull_simulation import simulate

RESONATOR, AGENT = ("Wuthering Waves", "Resonator"), ("Zenless Zone Zero", "Agent")
NEW = {"recent": "new"}
QUESTIONS = {
    "a loss that pays more": [goal(RESONATOR, pity=50)],
    "past the last copy": [goal(AGENT, 9, owned=6)],
    "a weapon between two characters": [goal(CHARACTER, 2, **NEW), goal(WEAPON), goal(CHARACTER)],
}


def pulls_refunded(report):
    return report.without_refunds.mean - report.wait.mean


def with_lower(asked, copies, wanted=1):
    return put(asked, {"goal.lower_copies": copies, "goal.wanted": wanted})


@pytest.mark.parametrize("name", QUESTIONS)
def test_refunds_agree_with_simulated_players(name):
    paid = simulate(QUESTIONS[name], 0.5, 30_000).paid
    wait = solve(chasing(*QUESTIONS[name], maxed=0.5)).wait
    simulated = np.bincount(paid).cumsum() / len(paid)
    assert wait.at_most(np.arange(len(simulated))) == pytest.approx(simulated, abs=0.012)
    assert wait.mean == pytest.approx(paid.mean(), abs=4 * paid.std() / len(paid) ** 0.5)
    assert wait.earliest <= paid.min() <= paid.max() <= wait.latest


@pytest.mark.parametrize("banner", [b for b in presets().values() if b.refunds], ids=lambda b: b.id)
def test_refunds_only_help_and_near_their_mean_rate_in_the_long_run(banner):
    wanted = goal((banner.game, banner.name), 5)
    report, pulls = solve(chasing(wanted, maxed=1.0)), np.arange(1000)
    plain = solve(chasing(wanted)).wait
    assert report.without_refunds.mean == pytest.approx(plain.mean)
    assert (report.wait.at_most(pulls) >= plain.at_most(pulls) - 1e-12).all()
    assert report.wait.at_most(0) == 0
    firsts = solve(chasing(*[goal((banner.game, banner.name))] * 6, maxed=1.0))
    rate = pulls_refunded(firsts) / firsts.without_refunds.mean
    assert mean_refund(banner, wanted.rule, 1.0) == pytest.approx(rate, abs=0.015)
    assert mean_refund(banner, wanted.rule, None) == 0


@pytest.mark.parametrize(
    "goals", [*QUESTIONS.values(), [goal(WEAPON, pity=79, other=1)]], ids=[*QUESTIONS, "both"]
)
def test_certainty_never_counts_on_refunds(goals):
    plain, refunded = (solve(chasing(*goals, maxed=maxed)) for maxed in (None, 1.0))
    assert [each.wait.latest for each in refunded.subgoals] == [
        each.wait.latest for each in plain.subgoals
    ]
    assert solve(chasing(*goals, maxed=1.0, pulls=plain.wait.latest - 1)).chance < 1


def test_luck_is_rated_on_all_the_pulls_made():
    lucks = [solve(chasing(goal(AGENT), maxed=maxed, took=80)).luck for maxed in (None, 1.0)]
    assert lucks[0] == pytest.approx(lucks[1])


def test_what_refunds_cannot_be_counted_for_is_refused():
    with pytest.raises(InputError, match="up to 100 copies"):
        solve(chasing(goal(AGENT, 101), maxed=0.0))
    sparked = put(goal(AGENT), {"banner.models.0.rule.gifts": (Gift(first=50),)})
    with pytest.raises(InputError, match="no other count"):
        solve(chasing(sparked, maxed=0.0))


@pytest.mark.parametrize("wanted", [0, 1])
def test_the_accident_agrees_with_simulated_players(wanted):
    asked = with_lower(goal(CHARACTER, pity=40, **NEW), 3, wanted=wanted)
    report, players = solve(chasing(asked, pulls=5000)), simulate([asked], None, 20_000)
    (accident,) = report.accidents
    assert accident.featured == pytest.approx((players.copies > wanted).mean(), abs=0.015)
    assert (accident.any_top is None) == bool(wanted)
    assert report.wait.latest is None
    assert report.chance < 1


def test_a_top_hit_puts_a_due_lower_one_back():
    asked = with_lower(goal(CHARACTER, pity=89), 1, wanted=0)
    asked = put(asked, {"lower_state.pity": 9})
    wait = solve(chasing(asked)).wait
    assert wait.earliest == 2
    assert wait.exactly(2) == pytest.approx(0.994 / 6)


def test_a_top_hit_that_resets_the_lower_pity_slows_a_lower_goal():
    asked = with_lower(goal(RESONATOR), 3, wanted=0)
    paid, pulls = simulate([asked], None, 20_000).paid, np.arange(0, 300, 10)
    simulated = (paid[:, None] <= pulls).mean(axis=0)
    assert solve(chasing(asked)).wait.at_most(pulls) == pytest.approx(simulated, abs=0.015)


def test_an_accident_needs_pulls_that_earlier_goals_have_left():
    asked = with_lower(goal(CHARACTER, pity=89), 2, wanted=0)
    assert solve(chasing(asked, pulls=1)).accidents[0].any_top == pytest.approx(1)
    after = solve(chasing(goal(WEAPON), asked, pulls=2))
    assert after.accidents[0].any_top == pytest.approx(0.007 * 0.375)


def test_a_lower_rarity_earns_no_refunds_but_the_goal_after_it_does():
    asked = with_lower(goal(CHARACTER), 2)
    assert solve(chasing(asked, maxed=1.0)).without_refunds is None
    both, weapon = (solve(chasing(*g, goal(WEAPON), maxed=1.0)) for g in ([asked], []))
    assert pulls_refunded(both) == pytest.approx(pulls_refunded(weapon), abs=0.01)
