import math

import pytest

from lvbgui.engine import create_model
from lvbgui.engine.pity.ramp import ramp_rule
from lvbgui.engine.pity.successes import first_success, successes_within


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
def test_means(case):
    hazard = ramp_rule(*numbers_of(case)).hazard
    assert first_success(hazard).mean == pytest.approx(case["mean_pulls"] or math.inf, rel=1e-9)
    for n, expected in entries(case["mean_successes"]):
        assert successes_within(hazard, n).mean == pytest.approx(expected, rel=1e-9, abs=0)
