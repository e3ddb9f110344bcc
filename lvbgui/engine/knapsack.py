"""The knapsack lesson: how many calls the plain recursion makes, with and without a cache.

The recursion returns, uncounted, when no item is left or none of those left fits. So it makes one
call at item i for each subset of the earlier items that leaves room for the smallest later one,
and with a cache one for each distinct total of such a subset. Counting subsets by total gives both
numbers without running it.
"""

from dataclasses import dataclass

import numpy as np

from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import MAX_NAME, Frozen, check_range, require
from lvbgui.engine.work_budget import Checkpoint, keep_going

MAX_ITEMS = 100
MAX_CAPACITY = 1_000_000
MAX_VALUE = 1_000_000_000
_LOW_BITS = 60


class KnapsackItem(Frozen, frozen=True, array_like=True):
    size: int
    value: int
    name: str = ""

    def __post_init__(self) -> None:
        check_range("size", self.size, 1, MAX_CAPACITY, "A size")
        check_range("value", self.value, 0, MAX_VALUE, "A value")
        require(len(self.name) <= MAX_NAME, "name", f"A name can have up to {MAX_NAME} characters.")


def random_items(seed: int | None = None) -> tuple[KnapsackItem, ...]:
    sizes, values = np.random.RandomState(seed).randint(100, 200, (2, MAX_ITEMS)).tolist()
    return tuple(map(KnapsackItem, sizes, values))


class KnapsackScenario(Frozen, frozen=True, kw_only=True):
    """The first `count` of `items` are on offer. No `capacity` means two thirds of their size."""

    items: tuple[KnapsackItem, ...]
    count: int
    capacity: int | None = None

    def __post_init__(self) -> None:
        check_range("items", len(self.items), 1, MAX_ITEMS, "The number of items")
        check_range("count", self.count, 1, len(self.items), "The number of items")
        check_range("capacity", self.capacity, 0, MAX_CAPACITY, "The capacity")

    def capacity_for(self, count: int) -> int:
        if self.capacity is None:
            return sum(item.size for item in self.items[:count]) // 3 * 2
        return self.capacity


@dataclass(frozen=True)
class KnapsackReport:
    """Each list has an entry for the first item, the first two, and so on."""

    scenario: KnapsackScenario
    capacities: list[int]
    best_values: list[int]
    uncached: list[int]
    cached: list[int]
    packed: list[bool]
    """For each item on offer."""

    @property
    def size_used(self) -> int:
        pairs = zip(self.scenario.items, self.packed, strict=False)
        return sum(item.size for item, packed in pairs if packed)


def solve(scenario: KnapsackScenario, checkpoint: Checkpoint = keep_going) -> KnapsackReport:
    items = scenario.items
    capacities = [scenario.capacity_for(count + 1) for count in range(len(items))]
    too_large = (
        f"Two thirds of these sizes is over {numeral(MAX_CAPACITY)}. Enter a capacity up to that."
    )
    require(capacities[-1] <= MAX_CAPACITY, "capacity", too_large)
    uncached, cached = _count_calls([item.size for item in items], capacities, checkpoint)
    best = np.zeros(capacities[-1] + 1, dtype=np.int64)
    best_values, takes = [], []
    for index, item in enumerate(items):
        checkpoint(0.7 + 0.3 * index / len(items))
        with_item = best[: -item.size] + item.value
        takes.append(np.packbits(with_item > best[item.size :], bitorder="little"))
        np.maximum(best[item.size :], with_item, out=best[item.size :])
        best_values.append(int(best[capacities[index]]))
    room, packed = capacities[scenario.count - 1], [False] * scenario.count
    for index in reversed(range(scenario.count)):
        rest = room - items[index].size
        if rest >= 0 and takes[index][rest // 8] >> rest % 8 & 1:
            room, packed[index] = rest, True
    return KnapsackReport(scenario, capacities, best_values, uncached, cached, packed)


def _count_calls(
    sizes: list[int], capacities: list[int], checkpoint: Checkpoint
) -> tuple[list[int], list[int]]:
    # subsets[:, t]: how many subsets of the earlier items total at most t, as two digits in base
    # 2**_LOW_BITS, because the count passes 2**63.
    subsets = np.zeros((2, capacities[-1] + 1), dtype=np.int64)
    subsets[0] = 1
    is_total = np.arange(capacities[-1] + 1) == 0
    uncached, cached = [0] * len(sizes), [0] * len(sizes)
    for index, size in enumerate(sizes):
        checkpoint(0.7 * index / len(sizes))
        totals = np.cumsum(is_total)
        smallest = size
        for last in range(index, len(sizes)):
            smallest = min(smallest, sizes[last])
            if (most := capacities[last] - smallest) >= 0:
                uncached[last] += int(subsets[0, most]) + (int(subsets[1, most]) << _LOW_BITS)
                cached[last] += int(totals[most])
        is_total[size:] |= is_total[:-size]
        subsets[:, size:] += subsets[:, :-size]
        subsets[1] += subsets[0] >> _LOW_BITS
        subsets[0] &= (1 << _LOW_BITS) - 1
    return uncached, cached
