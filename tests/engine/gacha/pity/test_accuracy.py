"""The mistakes that other calculators make, and the engine at its limits."""

import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.engine import create_model
from lvbgui.engine.gacha.model.pity_state import featured_rate
from lvbgui.engine.gacha.model.rule import Edge, Gift, Hazard, Rule, State, odds
from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.hit_counts import chance_on, first_success, successes_within
from lvbgui.engine.gacha.pity.ramp import ramp_rule
from lvbgui.engine.gacha.pity.waiting_time import arrival, arrivals
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import WorkBudget
from tests.support.rules import fresh, named

ARKNIGHTS = create_model(0.02, 0.02, 50)


def close(chance):
    return pytest.approx(chance, rel=1e-12, abs=0)


def wait_for(rule, *goal, **counts):
    return arrival(rule, fresh(rule, **counts), Copies(*goal))


def featured(chance, name="s"):
    return State(name=name, edges=(Edge(chance, "A", name), Edge(1 - chance, "off", name)))


def test_special_share_is_not_swapped():
    assert ARKNIGHTS.have_special_success_within_n_attempts(100, 0.35) == close(0.6289744053128995)


def test_rates_are_the_decimals_typed():
    assert create_model(0.7, 0.1, 0).max_times == 3


def test_the_try_before_the_certain_one():
    model = create_model(0.051, 0.51, 8)
    assert model.have_m_or_more_successes_within_n_attempts(9, 1) == close(0.7112019744960851)


def test_far_tails_are_not_subtracted_from_one():
    chance = ARKNIGHTS.have_m_or_more_successes_within_n_attempts(100, 30)
    assert chance == close(8.037254772936847e-27)


def test_none_in_no_tries():
    assert ARKNIGHTS.have_m_successes_within_n_attempts(0, 0) == 1


def test_quantiles_survive_rounding():
    assert first_success(Hazard(base=0.02)).quantile(0.0396) == 2
    assert wait_for(named("ak_any"), 1).quantile(0.0396) == 2


def test_long_tails_are_not_cut_off():
    assert wait_for(ramp_rule(1e-6, 0, 0), 1).quantile(0.9) == 2_302_584


def test_the_worst_case_comes_from_the_rules():
    wait = wait_for(named("ak_any"), 1)
    assert wait.latest == wait.quantile(1) == 99
    assert wait.more_than(98) == close(1.272484100516842e-21)


def test_the_ramp_starts_on_time():
    rule = named("gi_any")
    assert chance_on(rule.hazard)(np.array([73, 74])).tolist() == [0.006, 0.066]
    assert [wait_for(rule, 1, pity=misses).at_most(1) for misses in (72, 73)] == close(
        [0.006, 0.066]
    )


@pytest.mark.parametrize("misses", [77, 78, 79])
def test_pity_between_the_certain_pull_and_the_stated_one(misses):
    hazard = named("gi_weapon").hazard
    assert wait_for(Rule(hazard=hazard), 1, pity=misses).at_most(1) == 1
    assert wait_for(named("gi_weapon"), 1, pity=misses).at_most(1) == close(0.375)


def test_no_chance_is_negative():
    chances = wait_for(named("ak_single"), 6).exactly(np.arange(10_000))
    assert not chances[:6].any()
    assert chances[6] == close(0.01**6)
    assert chances.min() == 0


def test_3000_tries_keep_their_digits_to_1e_250():
    hazard = named("gi_4star_approx").hazard
    hit, miss = odds(hazard)
    players = np.zeros((len(hit), 1700))  # by pity and successes
    players[0, 0] = 1
    for _ in range(3000):
        players = np.vstack((np.append(0, (hit @ players)[:-1]), players[:-1] * miss[:-1, None]))
    expected = players.sum(axis=0)
    assert expected[-1] < 1e-260
    ours = successes_within(hazard, 3000).exactly(np.arange(1700))
    np.testing.assert_allclose(ours, expected, rtol=1e-11, atol=1e-261)


def test_100000_tries_agree_with_the_wait_for_1000_successes():
    rule = replace(named("gi_any"), hazard=Hazard(base=0.001, hard=105))
    counts = successes_within(rule.hazard, 100_000)
    waits = arrivals(rule, fresh(rule), Copies(1000))
    assert (counts.earliest, counts.latest, waits[-1].latest) == (952, 100_000, 105_000)
    assert 0.1 < counts.at_least(1000) < 0.9
    for m in range(960, 1001, 10):
        assert counts.at_most(m - 1) == pytest.approx(waits[m - 1].more_than(100_000), 1e-10, 1e-25)
    with pytest.raises(InputError, match="0 to 100,000"):
        successes_within(rule.hazard, 100_001)


@pytest.mark.parametrize(("name", "copies"), [("gi_cr", 100), ("ak_single", 3), ("r1999_dual", 20)])
def test_the_faster_methods_equal_the_markov_chain(name, copies):
    rule = named(name)
    counted = replace(rule, gifts=(Gift(item="B", first=1),))  # of no use, but it counts pulls
    pulls = np.arange(20_000)
    fast, slow = (
        arrivals(r, fresh(r, pity=30, streak=70), Copies(copies)) for r in (rule, counted)
    )
    for ours, theirs in zip(fast, slow, strict=True):
        assert (ours.earliest, ours.latest) == (theirs.earliest, theirs.latest)
        np.testing.assert_allclose(ours.exactly(pulls), theirs.exactly(pulls), 1e-11, 1e-26)


@pytest.mark.parametrize(
    ("name", "goal", "worst"),
    [
        ("ak_single", (1,), 249),
        ("ak_single", (2,), None),
        ("ak_dual", (1, 1), 399),
        ("ak_limited_gift_spark", (100,), 29_700),
        ("ba_both", (1, 1), 400),
        ("fgo", (1,), 330),
        ("hoyo_5050", (1000,), 180_000),
    ],
)
def test_worst_cases(name, goal, worst):
    assert wait_for(named(name), *goal).latest == worst


def test_a_worst_case_far_less_likely_than_the_smallest_float():
    rule = Rule(hazard=Hazard(base=0.5), gifts=(Gift(first=10_000, every=10_000),))
    assert wait_for(rule, 100).latest == 1_000_000
    assert wait_for(ramp_rule(0.5, 1, 9_999), 3).latest == 30_000


def test_an_item_that_cannot_come():
    assert wait_for(named("hoyo_5050"), 1, 1).earliest is None
    assert wait_for(ramp_rule(0, 0, 0), 1).earliest is None
    once = Rule(hazard=named("ak_any").hazard, states=(featured(0),), gifts=(Gift(first=300),))
    first, second = arrivals(once, fresh(once), Copies(2))
    assert (first.earliest, first.latest, first.never) == (300, 300, 0)
    assert (second.earliest, second.never) == (None, 1)


@pytest.mark.parametrize(
    ("rule", "goal", "message"),
    [
        (named("gi_cr"), (1001,), "from 1 to 1,000"),
        (named("ba_spark"), (101,), "from 1 to 100"),
        (named("ak_dual_plain"), (1000, 1000), "fewer copies"),
        (ramp_rule(1e-6, 1, 9_999), (1000,), "fewer copies"),
        (replace(named("hoyo_5050"), hazard=Hazard(base=1e-6)), (1,), "higher chances"),
        (replace(named("ak_any"), states=(featured(1e-6),)), (1,), "higher chances"),
        (Rule(hazard=Hazard(base=1e-6), states=(featured(1e-300),)), (1,), "too rare"),
        (Rule(hazard=Hazard(base=1e-6), gifts=(Gift(first=1, every=10_000),)), (100,), "fewer"),
    ],
)
def test_too_much_is_refused_before_the_work(rule, goal, message):
    calls = []
    with pytest.raises(InputError, match=message) as refusal:
        arrival(rule, fresh(rule), Copies(*goal), WorkBudget(calls.append))
    assert refusal.value.field == "copies"
    assert len(calls) < 50


@pytest.mark.parametrize("name", ["gi_cr", "ak_single", "ak_collab"])
def test_a_solve_can_be_cancelled_and_is_kept_once_done(name):
    def cancel(_done):
        raise KeyboardInterrupt

    rule, shares = named(name), []
    question = rule, fresh(rule, pity=17), Copies(12)
    with pytest.raises(KeyboardInterrupt):
        arrivals(*question, WorkBudget(cancel))
    waits = arrivals(*question, WorkBudget(shares.append))
    assert 0 <= min(shares) <= max(shares) <= 1
    assert arrivals(*question) is waits


def test_the_long_run_rate_of_the_featured_item():
    assert featured_rate(named("prd25")) == pytest.approx(0.25)
    assert featured_rate(named("fgo")) == pytest.approx(0.008)
    assert featured_rate(ramp_rule(0, 0, 0)) == 0
    assert 1 / featured_rate(named("gi_cr_6_11")) == pytest.approx(62.29733203963097 * 1.45)
    assert 1 / featured_rate(named("ak_single")) == pytest.approx(34.59455493520983 * 2)
