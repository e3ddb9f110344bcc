import math

import pytest

from lvbgui.engine import create_model
from lvbgui.engine.gacha.pity.report import solve
from tests.support.banner_goals import ramp


def assert_chance(ours, expected):
    assert abs(ours - expected) <= (min(1e-12, 1e-10 * expected) if expected > 1e-250 else 1e-250)
    assert ours >= 0


def numbers_of(case):
    return float(case["base"]), float(case["increment"]), case["threshold"]


def entries(table):
    return [(int(key), value) for key, value in table.items()]


@pytest.mark.cases("ramp.json")
def test_public_model(case):
    model = create_model(*numbers_of(case))
    assert model.max_times == case["max_times"]
    for key, query in {
        "chance_at": model.have_success_given_no_successes_before,
        "first_success_at": model.have_first_success_at_n,
        "within": model.have_success_within_n_attempts,
        "none_within": lambda n: model.have_m_successes_within_n_attempts(n, 0),
    }.items():
        for n, expected in entries(case[key]):
            assert_chance(query(n), expected)
    for key, query in {
        "exactly": model.have_m_successes_within_n_attempts,
        "at_least": model.have_m_or_more_successes_within_n_attempts,
    }.items():
        for n, row in entries(case[key]):
            for m, expected in entries(row):
                assert_chance(query(n, m), expected)
    for p, row in case["special"].items():
        for n, expected in entries(row):
            assert_chance(model.have_special_success_within_n_attempts(n, float(p)), expected)


@pytest.mark.cases("ramp.json")
def test_pity_tab(case):
    numbers = dict(zip(("base", "increment", "threshold"), numbers_of(case), strict=True))

    def asked(n, **question):
        return solve(ramp(n, **numbers, **question))

    assert asked(1).wait.latest == case["max_times"]
    assert asked(1).wait.mean == pytest.approx(case["mean_pulls"] or math.inf, rel=1e-9)
    for n, expected in entries(case["chance_at"]):
        assert_chance(asked(n).ramp.chance_on_last, expected)
    for n, expected in entries(case["first_success_at"]):
        assert_chance(asked(n).ramp.first.exactly(n), expected)
    for n, expected in entries(case["mean_successes"]):
        assert asked(n).brings.mean == pytest.approx(expected, rel=1e-9, abs=0)
    for n, row in entries(case["exactly"]):
        brings = asked(n).brings
        for m, expected in entries(row):
            assert_chance(brings.exactly(m), expected)
    # In order of m, so that the wait for each is worked out once.
    cells = ((m, n, p) for n, row in entries(case["at_least"]) for m, p in entries(row))
    for m, n, expected in sorted(cells):
        assert_chance(asked(n, successes=m).chance, expected)
    for p, row in case["special"].items():
        for n, expected in entries(row):
            assert_chance(asked(n, special=float(p)).ramp.special, expected)
