import math
from decimal import Decimal, localcontext

import numpy as np
import pytest

from lvbgui.engine.probability.convolution import Band, convolve
from lvbgui.engine.probability.distribution import IMPOSSIBLE, Distribution, certainly
from lvbgui.engine.probability.negative_binomial import binomial, flat_wait
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import WorkBudget

DIE = Distribution(1, np.full(6, 1 / 6), 1, 6)
MAYBE = Distribution(3, np.array([0.25, 0.0, 0.5]), 3, None, never=0.25)


def add(one, other):
    return one.plus(other, WorkBudget().task())


def rounded_up(wait, step):
    return wait.rounded_up(step, WorkBudget().task())


def test_queries_take_a_number_or_an_array():
    grid = np.arange(2, 7)
    for query, expected in (
        (MAYBE.exactly, [0, 0.25, 0, 0.5, 0]),
        (MAYBE.at_most, [0, 0.25, 0.25, 0.75, 0.75]),
        (MAYBE.more_than, [1, 0.75, 0.75, 0.25, 0.25]),
        (MAYBE.at_least, [1, 1, 0.75, 0.75, 0.25]),
    ):
        assert query(grid).tolist() == [query(int(n)) for n in grid] == expected


def test_moments_and_quantiles():
    assert (DIE.mean, DIE.variance) == pytest.approx((3.5, 35 / 12))
    assert [DIE.quantile(chance) for chance in (0, 0.5, 0.500001, 0.99, 1)] == [1, 3, 4, 6, 6]
    assert [MAYBE.quantile(chance) for chance in (0.25, 0.75, 0.76, 1)] == [3, 5, None, None]
    assert MAYBE.mean == MAYBE.variance == IMPOSSIBLE.mean == math.inf
    assert IMPOSSIBLE.quantile(0.5) is None


def test_sums():
    dice = add(DIE, DIE)
    assert (dice.earliest, dice.latest, dice.exactly(7)) == (2, 12, pytest.approx(1 / 6))
    assert (add(MAYBE, MAYBE).never, add(MAYBE, MAYBE).exactly(8)) == (0.4375, 0.25)
    assert add(DIE, IMPOSSIBLE).earliest is None
    grid = np.arange(20_000)
    both = add(flat_wait(1, 0.002, 0.998), flat_wait(2, 0.002, 0.998))
    expected = flat_wait(3, 0.002, 0.998).more_than(grid)
    assert both.more_than(grid) == pytest.approx(expected, rel=1e-10, abs=1e-26)


def test_rounding_up():
    fours = rounded_up(DIE, 4)
    assert (fours.earliest, fours.latest, fours.at_most(3)) == (4, 8, 0)
    assert fours.exactly(np.array([4, 5, 8])) == pytest.approx([4 / 6, 0, 2 / 6])
    assert rounded_up(certainly(10), 10).latest == 10
    tens = rounded_up(flat_wait(1, 0.01, 0.99), 10)
    assert tens.at_most(29) == pytest.approx(1 - 0.99**20, rel=1e-13)


def test_masses_cannot_be_changed():
    with pytest.raises(ValueError, match="read-only"):
        DIE.band().masses[0] = 1


def test_a_sum_too_long_to_tabulate_is_refused():
    with pytest.raises(InputError, match="too much"):
        add(flat_wait(1, 1e-6, 1 - 1e-6), flat_wait(1, 1e-6, 1 - 1e-6))


@pytest.mark.parametrize("lengths", [(1, 1), (5, 90), (999, 1000), (17_000, 33), (4097, 9000)])
def test_convolution_equals_numpys(lengths):
    one, other = (np.random.default_rng(0).random(length) / length for length in lengths)
    offset, masses = convolve(Band(2, one), Band(3, other))
    assert offset == 5
    np.testing.assert_allclose(masses, np.convolve(one, other), rtol=1e-13)


def binomial_masses(tries, rate, count):
    rate = Decimal(rate)
    masses = [(1 - rate) ** tries]
    for m in range(count):
        masses.append(masses[-1] * (tries - m) * rate / ((m + 1) * (1 - rate)))
    return masses


@pytest.mark.parametrize(
    ("tries", "rate", "successes"),
    [
        *((10**9, "0.000001", successes) for successes in (1, 770, 1000, 1260)),
        *((3000, "0.02", successes) for successes in (2, 30, 31, 60, 500)),
        (1000, "0.000001", 2),
        (1000, "0.999", 1000),
        (1010, "0.999", 1000),
        (40, "0.5", 39),
    ],
)
def test_flat_rates_equal_long_decimals(tries, rate, successes):
    with localcontext(prec=330):
        *fewer, exactly = binomial_masses(tries, rate, successes)
        expected = [float(chance) for chance in (exactly, sum(fewer), 1 - sum(fewer))]
    chances = float(rate), float(1 - Decimal(rate))
    counts, wait = binomial(tries, *chances), flat_wait(successes, *chances)
    for ours in (
        [counts.exactly(successes), counts.at_most(successes - 1), counts.at_least(successes)],
        [wait.exactly(tries) * tries / successes, wait.more_than(tries), wait.at_most(tries)],
    ):
        assert ours == pytest.approx(expected, rel=1e-12, abs=1e-300)


def test_a_billion_tosses():
    heads = binomial(10**9, 0.5, 0.5)
    middle = math.sqrt(2 / (math.pi * 10**9)) * (1 - 1 / (4 * 10**9))  # Stirling's series
    assert heads.exactly(500_000_000) == pytest.approx(middle, rel=1e-13)
    assert heads.at_most(500_000_000) == pytest.approx((1 + middle) / 2, abs=1e-13)
