"""The public API."""

import math
import subprocess
import sys

import numpy as np
import pytest

import lvbgui.engine
from lvbgui.engine import LVBDistribution, create_model

ARKNIGHTS = create_model(0.02, 0.02, 50)


def test_only_these_names_are_offered():
    assert sorted(lvbgui.engine.__all__) == ["LVBDistribution", "create_model"]
    assert isinstance(ARKNIGHTS, LVBDistribution)
    assert [name for name in dir(ARKNIGHTS) if not name.startswith("_")] == [
        "have_first_success_at_n",
        "have_m_or_more_successes_within_n_attempts",
        "have_m_successes_within_n_attempts",
        "have_special_success_within_n_attempts",
        "have_success_given_no_successes_before",
        "have_success_within_n_attempts",
        "max_times",
    ]


def test_importing_brings_no_qt():
    script = "import sys, lvbgui.engine; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_numpy_numbers_are_accepted_and_plain_ones_returned():
    model = create_model(np.float64(0.02), np.float64(0.02), np.int8(50))
    chance = model.have_m_successes_within_n_attempts(np.uint8(255), np.int64(7))
    assert chance == pytest.approx(ARKNIGHTS.have_m_successes_within_n_attempts(255, 7), rel=1e-12)
    assert (type(chance), type(model.max_times)) == (float, int)
    assert create_model(np.float32(0.7), np.float32(0.1), 0).max_times == 3


@pytest.mark.parametrize(
    ("numbers", "certain"),
    [
        ((0.02, 0, 50), None),
        ((0, 0, 0), None),
        ((1, 0, 0), 1),
        ((1, 1e-9, 20_000), 1),
        ((0, 1, 0), 1),
        ((0, 0.0001, 0), 10_000),
        ((1e-6, 1, 9_999), 10_000),
    ],
)
def test_the_certain_try(numbers, certain):
    assert create_model(*numbers).max_times == certain


@pytest.mark.parametrize(
    ("numbers", "error", "message"),
    [
        ((-0.1, 0.02, 50), ValueError, "base must be a chance"),
        ((2, 0.02, 50), ValueError, "base must be a chance"),
        ((math.nan, 0.02, 50), ValueError, "base must be a chance"),
        ((9e-7, 0.02, 50), ValueError, "base chance must be 0% or at least"),
        ((0.02, math.inf, 50), ValueError, "increment must be a chance"),
        ((0, 0.0000999, 0), ValueError, "certain by try 10,000"),
        ((0.02, 5e-324, 0), ValueError, "certain by try 10,000"),
        ((0.02, 1, 10_000), ValueError, "certain by try 10,000"),
        ((0.02, 0.02, -1), ValueError, "threshold must be from 0"),
        ((0.02, 0.02, 50.5), TypeError, "threshold must be a whole number"),
        (("0.02", 0.02, 50), TypeError, "base must be a number"),
        ((0.02, None, 50), TypeError, "increment must be a number"),
        ((0.02, 0.02, True), TypeError, "threshold must be a whole number"),
    ],
)
def test_bad_models(numbers, error, message):
    with pytest.raises(error, match=message):
        create_model(*numbers)


@pytest.mark.parametrize(
    ("query", "arguments", "error", "message"),
    [
        ("have_success_given_no_successes_before", (0,), ValueError, "n must be from 1"),
        ("have_first_success_at_n", (-1,), ValueError, "n must be from 0"),
        ("have_success_within_n_attempts", (1.5,), TypeError, "n must be a whole number"),
        ("have_m_successes_within_n_attempts", (100_001, 1), ValueError, "to 100,000"),
        ("have_m_successes_within_n_attempts", (5, -1), ValueError, "m must be from 0"),
        ("have_m_or_more_successes_within_n_attempts", (5, "1"), TypeError, "m must be"),
        ("have_special_success_within_n_attempts", (5, 35), ValueError, "p must be a chance"),
    ],
)
def test_bad_queries(query, arguments, error, message):
    with pytest.raises(error, match=message):
        getattr(ARKNIGHTS, query)(*arguments)


def test_a_flat_rate_reaches_a_billion_tries():
    model = create_model(1e-6, 0, 0)
    special = model.have_special_success_within_n_attempts(10**9, 0.001)
    assert special == pytest.approx(-math.expm1(10**9 * math.log1p(-1e-9)), abs=1e-13)
    with pytest.raises(ValueError, match="to 1,000,000,000"):
        model.have_success_within_n_attempts(10**9 + 1)
