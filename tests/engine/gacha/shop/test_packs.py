"""The knapsacks and the order of packs, against brute force."""

import random
from itertools import groupby, product
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lvbgui.engine.gacha.model.packs import Pack
from lvbgui.engine.gacha.shop.knapsack import PackKnapsack
from lvbgui.engine.gacha.shop.order import best_order
from lvbgui.engine.gacha.shop.scenario import TooDearError

PACKS = st.builds(
    lambda price, amount, bonus: Pack(price=price, amount=amount, first=amount + bonus),
    st.integers(1, 30),
    st.integers(3, 12),
    st.integers(0, 9),
)


@given(st.lists(PACKS, min_size=1, max_size=3), st.sampled_from([1, 10]))
def test_the_knapsacks_equal_brute_force(packs, scale):
    packs = [Pack(price=p.price, amount=p.amount * scale, first=p.first * scale) for p in packs]
    baskets = [
        (
            sum(n * p.price for n, p in zip(counts, packs, strict=True)),
            sum(p.first + (n - 1) * p.amount for n, p in zip(counts, packs, strict=True) if n),
        )
        for counts in product(range(11), repeat=len(packs))
    ]
    knapsack = PackKnapsack(packs, 30 * scale, lambda: None)
    for wanted in range(0, 30 * scale + 1, 1 if scale == 1 else 7):
        basket = knapsack.cheapest(wanted)
        assert basket.amount >= wanted
        assert basket.price == min(price for price, amount in baskets if amount >= wanted)
    for money in range(0, 90, 3):
        most = max(amount for price, amount in baskets if price <= money)
        assert min(knapsack.most_for(money), 30 * scale) == min(most, 30 * scale)


def cheapest_order(*asked):
    """The order before any is tried for having fewer repeats."""
    with patch("lvbgui.engine.gacha.shop.order._FEES", ()):
        return best_order(*asked)


def every_order(packs, chances, so_far=(), bought=0, mean=0.0):
    if bought >= len(chances) - 1:
        yield len(list(groupby(so_far))), mean
        return
    for n, pack in enumerate(packs):
        gain, cost = pack.amount if n in so_far else pack.first, pack.price * (1 - chances[bought])
        yield from every_order(packs, chances, (*so_far, n), bought + gain, mean + cost)


@pytest.mark.parametrize("seed", range(40))
def test_the_order_is_as_good_as_any_four_runs(seed):
    dice = random.Random(seed)
    packs = [
        Pack(price=dice.randint(9, 11) * size, amount=size, first=size * dice.randint(1, 2))
        for size in dice.sample(range(2, 9), 3)
    ]
    chances = np.array([*sorted(dice.random() ** 2 for _ in range(26)), 1])
    order = cheapest_order(packs, np.arange(len(chances)), chances, lambda: None)
    every = list(every_order(packs, chances))
    best, best_of_four = min(mean for _, mean in every), min(m for runs, m in every if runs <= 4)
    assert len(order.lines) <= 4
    assert best * (1 - 1e-9) <= order.mean <= best_of_four * 1.002 + 1e-9
    assert order.worst == sum(pack.price * times for pack, times in order.runs)
    short = best_order(packs, np.arange(len(chances)), chances, lambda: None)
    assert short.mean <= 1.025 * order.mean


def test_a_search_on_rounded_amounts_is_near_the_exact_one(monkeypatch):
    packs = [Pack(price=99, amount=61), Pack(price=4999, amount=3881, first=6563)]
    asked = packs, 600 * np.arange(301), np.linspace(0, 1, 301) ** 2, lambda: None
    rounded = cheapest_order(*asked)
    monkeypatch.setattr("lvbgui.engine.gacha.shop.order._SEARCHED_CELLS", 10**6)
    assert rounded.mean == pytest.approx(cheapest_order(*asked).mean, rel=0.002)
    assert rounded.chances[-2] < rounded.chances[-1] == 1


def test_too_many_amounts_are_refused():
    with pytest.raises(TooDearError):
        PackKnapsack([Pack(price=1, amount=1)], 10**9, lambda: None)
