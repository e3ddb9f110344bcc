"""Every way to make up for savings that fall short, with its price and its chance."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lvbgui.engine.gacha.model.packs import Pack
from lvbgui.engine.gacha.shop.knapsack import Basket, PackKnapsack
from lvbgui.engine.gacha.shop.order import Order, best_order
from lvbgui.engine.gacha.shop.scenario import LONGEST_WAIT, ShopScenario
from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import require

MAX_PURCHASES = 50_000

_UNSOLVED = 1e-6
"""An order has no mean that can be given if more than this chance is left beyond it."""

_ROUNDING = 1e-13


class Way(NamedTuple):
    """Buys a `basket` and `passes` for `price`, and waits `delay` days, for at least `chance`."""

    chance: float
    price: int = 0
    basket: Basket = Basket()
    passes: int = 0
    delay: int = 0


@dataclass(frozen=True)
class ShopReport:
    """Holds the cheapest packs for the aim and for certainty, and the best within the limit.

    `for_less` reach the aim, or certainty if the savings do that, for less than packs alone.
    None stands for what cannot be had, or was not asked.
    """

    scenario: ShopScenario
    for_aim: Way | None = None
    for_certain: Way | None = None
    within_limit: Way | None = None
    for_less: tuple[Way, ...] = ()
    order: Order | None = None

    @property
    def free_chance(self) -> float:
        return float(self.scenario.chances[0])

    @property
    def days_weighed(self) -> int:
        """Count the days after the last goal whose income bears on the ways."""
        lacks = _pulls_for(self.scenario, self.scenario.aim) or _pulls_for(self.scenario, 1)
        free = (way.delay for way in self.for_less if not way.price)
        return next(free, self.scenario.longest_wait if lacks else 0)


def top_up(scenario: ShopScenario, checkpoint: Callable[[], None]) -> ShopReport:
    packs, chances = scenario.shopper.prices.packs, scenario.chances
    aimed, certain = _pulls_for(scenario, scenario.aim), _pulls_for(scenario, 1)
    if not packs:
        return ShopReport(scenario, for_less=_for_less(scenario, aimed or certain, None))
    amounts = np.array(scenario.amounts_for(range(len(chances))))
    _check_sizes(packs, int(amounts[-1]))
    limit = scenario.shopper.account.spending.limit
    at_best = max((limit or 0) * pack.first_amount // pack.price for pack in packs)
    most = max(amounts[aimed or 0], amounts[certain or 0], min(at_best, int(amounts[-1])))
    knapsack = PackKnapsack(packs, int(most), checkpoint)

    def pulls_from(amount: int) -> int:
        return int(np.searchsorted(amounts, amount, "right")) - 1

    def buying(pulls: int | None) -> Way | None:
        if pulls is None:
            return None
        basket = knapsack.cheapest(int(amounts[pulls]))
        return Way(float(chances[pulls_from(basket.amount)]), basket.price, basket)

    within_limit = order = None
    if limit:
        # Pulls that add no chance are not bought.
        best = chances[pulls_from(knapsack.most_for(limit))]
        within_limit = buying(int(np.argmax(chances >= best)))
    if amounts[-1] and chances[-1] >= 1 - _UNSOLVED:
        order = best_order(packs, amounts, chances, checkpoint)
    for_less = _for_less(scenario, aimed or certain, knapsack)
    return ShopReport(scenario, buying(aimed), buying(certain), within_limit, for_less, order)


def _check_sizes(packs: tuple[Pack, ...], most: int) -> None:
    number, smallest = min(enumerate(packs), key=lambda each: each[1].amount)
    message = (
        f"These goals could take over {numeral(MAX_PURCHASES)} of the pack that gives "
        f"{numeral(smallest.amount)}, which is too many to price. Leave it out, or ask for less."
    )
    require(most <= MAX_PURCHASES * smallest.amount, f"spending.own.packs.{number}.amount", message)


def _pulls_for(scenario: ShopScenario, chance: float) -> int | None:
    enough = scenario.chances >= (chance if chance == 1 else chance * (1 - _ROUNDING))
    return int(np.argmax(enough)) if enough.any() else None


def _for_less(
    scenario: ShopScenario, pulls: int | None, knapsack: PackKnapsack | None
) -> tuple[Way, ...]:
    """List the ways to so many more pulls, from the longest wait to none.

    Each must be sooner than the one before, and cheaper than all that are sooner still.
    """
    if not pulls:
        return ()
    chance, pass_price = float(scenario.chances[pulls]), scenario.shopper.prices.pass_price or 0

    def lacking(delay: int, passes: int) -> int:
        return scenario.amounts_for([pulls], delay, passes)[0]

    def waiting(passes_by: Callable[[int], int]) -> list[Way]:
        delays = range(scenario.longest_wait + 1)
        delay = bisect_left(delays, True, key=lambda days: not lacking(days, passes_by(days)))
        if delay not in delays:
            return []
        passes = bisect_left(range(passes_by(delay)), True, key=lambda n: not lacking(delay, n))
        return [Way(chance, passes * pass_price, passes=passes, delay=delay)]

    ways = [*waiting(lambda _delay: 0), *waiting(scenario.useful_passes)]
    if knapsack:
        for passes in range(min(scenario.useful_passes(0), LONGEST_WAIT) + 1):
            basket = knapsack.cheapest(lacking(0, passes))
            ways.append(Way(chance, basket.price + passes * pass_price, basket, passes))
    kept: list[Way] = []
    for way in sorted(ways, key=lambda way: (way.delay, way.price, way.passes)):
        if not kept or way.price < kept[-1].price:
            kept.append(way)
    return tuple(way for way in reversed(kept) if way.delay or way.passes)
