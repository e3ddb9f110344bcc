"""The order in which to buy packs, for a player who buys one only on running out.

They learn nothing but "not yet", so a fixed order is best. With S(c) the chance of still being
short after buying c, a purchase at c costs its price times S(c). The search is over all orders of
a few runs, the last of which goes on for as long as it takes. With G(c) the cost of buying one pack
from c for ever, and V the least cost of the runs that follow, a run that is under way at c costs

    G(c) + the least, over the amounts d at which it can stop, of V(d) - G(d).

The least mean often ends on dozens of the smallest pack. So the search is made again with a fee on
every purchase in the order, however unlikely it is to be reached, and the fee is raised until
the runs are short. Each order that is found is also tried with its last runs left off.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.model.packs import Pack
from lvbgui.engine.gacha.shop.knapsack import PackRun, common_unit

MAX_LINES = 4

_MAX_RUNS, _SMALL_SEARCH = 6, 400_000
"""Where the search has no more states than this, it tries more runs than there are lines."""

_SEARCHED_CELLS = 150_000
"""Past this many for all packs together, the search rounds amounts. Orders are scored exactly."""

_WORTH_A_RUN = 0.002
"""The share of the mean that a longer order must save."""

_FEW_COUNTED, _FEW_AT_WORST = 6, 16
"""The most repeats that are welcome in a run, and in the last, which nobody has to count."""

_WORTH_FEWER = 0.025
"""An order with more gives way to one that is within this share of the least mean."""

_FEES = 0, 0.0005, 0.001, 0.003, 0.008, 0.02
"""The fees to try, as shares of the least mean."""

Bonuses: TypeAlias = frozenset[int]
"""The numbers of the packs whose bonus is still to be had."""

_Runs: TypeAlias = tuple[tuple[int, int], ...]
"""Each run's pack, by number, and its length. The last goes on for as long as it takes."""


@dataclass(frozen=True)
class Order:
    """Holds the runs, each sum that can be spent, and the chance of spending no more than it."""

    runs: tuple[PackRun, ...]
    sums: Ints
    chances: Floats

    @property
    def lines(self) -> list[tuple[PackRun, ...]]:
        """Give a line to each run. If they are too many, single purchases in a row share one."""
        lines: list[tuple[PackRun, ...]] = []
        for is_single, group in groupby(self.runs, lambda run: run.times == 1):
            runs, is_joined = tuple(group), is_single and len(self.runs) > MAX_LINES
            lines += [runs] if is_joined else [(run,) for run in runs]
        return lines

    @property
    def mean(self) -> float:
        return float(np.diff(self.sums) @ (1 - self.chances[:-1]))

    @property
    def worst(self) -> int | None:
        return int(self.sums[-1]) if self.chances[-1] == 1 else None


def best_order(
    packs: Sequence[Pack], amounts: Ints, chances: Floats, checkpoint: Callable[[], None]
) -> Order:
    """Find an order whose mean is next to the least, and that takes few of any small pack.

    Buying each of `amounts` gives that one of `chances`.
    """
    largest = max(pack.amount for pack in packs)

    def excess(order: Order) -> tuple[int, int]:
        """Give the repeats too many in the runs that must be counted, and in the last."""
        *counted, last = (times * (pack.amount < largest) for pack, times in order.runs)
        return max(max(counted, default=0) - _FEW_COUNTED, 0), max(last - _FEW_AT_WORST, 0)

    def printable(plans: Iterable[_Runs]) -> list[Order]:
        orders = (_scored(packs, runs, amounts, chances) for runs in plans)
        return [order for order in orders if len(order.lines) <= MAX_LINES]

    plans = _plans(packs, amounts, chances, checkpoint, 0)
    least = min(_scored(packs, runs, amounts, chances).mean for runs in plans)
    orders = printable(plans)
    cheapest = min(order.mean for order in orders)
    best = next(order for order in orders if order.mean <= cheapest * (1 + _WORTH_A_RUN))
    for share in _FEES:
        if not any(excess(best)):
            break
        plans = _plans(packs, amounts, chances, checkpoint, share * least) if share else plans
        cut = printable(sorted({runs[: n + 1] for runs in plans for n in range(len(runs))}))
        near = (order for order in cut if order.mean <= least * (1 + _WORTH_FEWER))
        best = min([best, *near], key=lambda order: (excess(order), order.mean))
    return best


def _plans(
    packs: Sequence[Pack],
    amounts: Ints,
    chances: Floats,
    checkpoint: Callable[[], None],
    fee: float,
) -> list[_Runs]:
    """Find the best order of one run, of two, and so on, with a `fee` on each purchase."""
    most = int(amounts[-1])
    unit = max(common_unit(packs), most * len(packs) // _SEARCHED_CELLS + 1)
    short = np.append(1 - _chances_after(np.arange(0, most, unit), amounts, chances), 0)
    search = _Search(packs, unit, short, fee, checkpoint)
    longest = _MAX_RUNS if len(short) << len(search.bonuses) <= _SMALL_SEARCH else MAX_LINES
    return [search.best_runs(n + 1) for n in range(longest)]


def _chances_after(bought: Ints, amounts: Ints, chances: Floats) -> Floats:
    return chances[np.searchsorted(amounts, bought, "right") - 1]


def _scored(packs: Sequence[Pack], found: _Runs, amounts: Ints, chances: Floats) -> Order:
    """Play the runs with the packs' true amounts, until the last of `amounts` is bought."""
    (*planned, (last, _)), most = found, int(amounts[-1])
    runs: list[PackRun] = []
    gains, seen = [0], set()
    for number, times in (*planned, (last, most // packs[last].amount + 1)):
        pack, lacking = packs[number], most - sum(gains)
        if lacking <= 0:
            break
        first = pack.amount if number in seen else pack.first_amount
        times = min(times, 1 + max(-(-(lacking - first) // pack.amount), 0))
        gains += [first] + [pack.amount] * (times - 1)
        if runs and runs[-1].pack == pack:
            times += runs.pop().times
        runs.append(PackRun(pack, times))
        seen.add(number)
    prices = np.repeat([pack.price for pack, _ in runs], [times for _, times in runs])
    reached = _chances_after(np.cumsum(gains), amounts, chances)
    return Order(tuple(runs), np.append(0, prices.cumsum()), reached)


def _ahead(values: Floats, cells: int) -> Floats:
    """Give the value so many cells on from each. Past the end it is 0."""
    return np.concatenate((values[cells:], np.zeros(min(cells, len(values)))))


def _from_the_end(join: np.ufunc, values: Floats, stride: int) -> Floats:
    """Join each value with all those that are whole strides after it, and a last 0."""
    stride = min(stride, len(values))
    padded = np.append(values, np.zeros(stride + -len(values) % stride))
    joined: Floats = join.accumulate(padded.reshape(-1, stride)[::-1])[::-1]
    return joined.ravel()[: len(values)]


class _Search:
    """Works on a grid of amounts, `unit` apart. `short` is S at each, and ends with a 0."""

    def __init__(
        self,
        packs: Sequence[Pack],
        unit: int,
        short: Floats,
        fee: float,
        checkpoint: Callable[[], None],
    ) -> None:
        self._packs, self._checkpoint = packs, checkpoint
        self._usual = [max(round(pack.amount / unit), 1) for pack in packs]
        self._first = [max(round(pack.first_amount / unit), 1) for pack in packs]
        self._purchase = [pack.price * short + fee * (short > 0) for pack in packs]
        self._for_ever = [
            _from_the_end(np.add, purchase, stride)
            for purchase, stride in zip(self._purchase, self._usual, strict=True)
        ]
        self._known: dict[tuple[int, Bonuses], Floats] = {}
        self.bonuses = frozenset(n for n, usual in enumerate(self._usual) if self._first[n] > usual)

    def best_runs(self, count: int) -> _Runs:
        found, at, bonuses = [], 0, self.bonuses
        for runs in range(count, 1, -1):
            number = self._best_pack(runs, bonuses, at)
            at, stride = at + self._gain(number, bonuses), self._usual[number]
            bonuses -= {number}
            stops = (self._least(runs - 1, bonuses) - self._for_ever[number])[at::stride]
            repeats = int(np.argmin(np.append(stops, 0)))
            found.append((number, 1 + repeats))
            at = min(at + repeats * stride, len(self._purchase[0]) - 1)
        return *found, (self._best_pack(1, bonuses, at), 0)

    def _best_pack(self, runs: int, bonuses: Bonuses, at: int) -> int:
        costs = [self._starting_with(n, runs, bonuses)[at] for n in range(len(self._packs))]
        return int(np.argmin(costs))

    def _gain(self, number: int, bonuses: Bonuses) -> int:
        return self._first[number] if number in bonuses else self._usual[number]

    def _least(self, runs: int, bonuses: Bonuses) -> Floats:
        """Give V: the least cost from each amount, in up to so many runs."""
        if (runs, bonuses) not in self._known:
            self._checkpoint()
            costs = [self._starting_with(n, runs, bonuses) for n in range(len(self._packs))]
            self._known[runs, bonuses] = np.minimum.reduce(costs)
        return self._known[runs, bonuses]

    def _starting_with(self, number: int, runs: int, bonuses: Bonuses) -> Floats:
        under_way = self._for_ever[number]
        if runs > 1:
            stops = self._least(runs - 1, bonuses - {number}) - under_way
            under_way = under_way + _from_the_end(np.minimum, stops, self._usual[number])
        return self._purchase[number] + _ahead(under_way, self._gain(number, bonuses))
