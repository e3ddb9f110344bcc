"""The cheapest packs for an amount of currency, and the most currency for a sum."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Ints
from lvbgui.engine.gacha.model.packs import Pack
from lvbgui.engine.gacha.shop.scenario import TooDearError

MAX_CELLS = 1_000_000
_UNREACHED = 2**62


class PackRun(NamedTuple):
    """Buys one pack so many times."""

    pack: Pack
    times: int


class Basket(NamedTuple):
    """Holds packs that are bought together, each in one run."""

    runs: tuple[PackRun, ...] = ()

    @property
    def price(self) -> int:
        return sum(pack.price * times for pack, times in self.runs)

    @property
    def amount(self) -> int:
        return sum(pack.first_amount + pack.amount * (times - 1) for pack, times in self.runs)


def common_unit(packs: Sequence[Pack]) -> int:
    return math.gcd(*(amount for pack in packs for amount in (pack.amount, pack.first_amount)))


def shifted(values: Ints, cells: int) -> Ints:
    """Move a table of least prices up. What comes in below is free."""
    return np.concatenate((np.zeros(min(cells, len(values)), np.int64), values[:-cells]))


class PackKnapsack:
    """Solves every amount up to `most`.

    Layer k has the least price of at least each amount, from the k smallest packs.
    """

    def __init__(self, packs: Sequence[Pack], most: int, checkpoint: Callable[[], None]) -> None:
        self._packs, self._unit = sorted(packs, key=lambda pack: pack.amount), common_unit(packs)
        if (size := -(-most // self._unit) + 1) > MAX_CELLS:
            raise TooDearError
        self._layers = [np.where(np.arange(size), _UNREACHED, 0)]
        for pack in self._packs:
            checkpoint()
            # Any number of copies is a sum of distinct powers of two.
            repeats, cells, price = self._layers[-1], pack.amount // self._unit, pack.price
            while cells < 2 * size:
                repeats = np.minimum(repeats, shifted(repeats, cells) + price)
                cells, price = 2 * cells, 2 * price
            bought = shifted(repeats, pack.first_amount // self._unit) + pack.price
            self._layers.append(np.minimum(self._layers[-1], bought))

    def most_for(self, money: int) -> int:
        """Give the most currency that this sum buys, or else the end of the table."""
        return (int(np.searchsorted(self._layers[-1], money, "right")) - 1) * self._unit

    def cheapest(self, amount: int) -> Basket:
        """Find the cheapest packs that give this much. Ties go to more, and then larger packs."""
        price = int(self._layers[-1][-(-amount // self._unit)])
        left, runs = self.most_for(price) // self._unit, []
        for pack, smaller in zip(self._packs[::-1], self._layers[-2::-1], strict=True):
            usual, first = pack.amount // self._unit, pack.first_amount // self._unit
            times = np.arange(left // usual + 2)[::-1]
            rests = np.maximum(left - np.where(times, first + usual * (times - 1), 0), 0)
            best = np.argmin(smaller[rests] + times * pack.price)
            left = int(rests[best])
            if times[best]:
                runs.append(PackRun(pack, int(times[best])))
        return Basket(tuple(runs))
