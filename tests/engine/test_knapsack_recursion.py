import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lvbgui.engine.knapsack import MAX_CAPACITY, KnapsackItem, KnapsackScenario, random_items, solve
from lvbgui.engine.validation import InputError
from tests.support.paths import DATA


def recursion(items, capacity):
    """The lesson itself: the best value, and the calls without and with a cache."""
    calls = []

    def best(left, room):
        if not left or room < min(item.size for item in left):
            return 0
        calls.append((len(left), room))
        first, *rest = left
        if first.size > room:
            return best(rest, room)
        return max(first.value + best(rest, room - first.size), best(rest, room))

    return best(items, capacity), len(calls), len(set(calls))


@given(
    st.lists(
        st.builds(KnapsackItem, st.integers(1, 12), st.integers(0, 20)), min_size=1, max_size=8
    ),
    st.none() | st.integers(0, 60),
    st.data(),
)
def test_equals_the_recursion(items, capacity, data):
    count = data.draw(st.integers(1, len(items)))
    report = solve(KnapsackScenario(items=tuple(items), count=count, capacity=capacity))
    for index, room in enumerate(report.capacities):
        found = report.best_values[index], report.uncached[index], report.cached[index]
        assert found == recursion(items[: index + 1], room)
    packed = [item for item, packed in zip(items, report.packed, strict=False) if packed]
    assert sum(item.value for item in packed) == report.best_values[count - 1]
    assert report.size_used <= report.capacities[count - 1]


def test_every_subset_is_counted_when_all_fit():
    report = solve(KnapsackScenario(items=(KnapsackItem(1, 1),) * 100, count=100, capacity=100))
    assert report.uncached[-1] == 2**100 - 1


def test_the_example_has_the_reference_items():
    reference = json.loads((DATA / "knapsack.json").read_bytes())
    assert random_items(seed=1) == tuple(map(KnapsackItem, reference["sizes"], reference["values"]))


def test_the_capacity_limit():
    items = (KnapsackItem(MAX_CAPACITY, 5),) * 2
    assert solve(KnapsackScenario(items=items, count=2, capacity=MAX_CAPACITY)).best_values == [
        5,
        5,
    ]
    with pytest.raises(InputError, match="0 to 1,000,000"):
        KnapsackScenario(items=items, count=2, capacity=MAX_CAPACITY + 1)
    with pytest.raises(InputError, match="Enter a capacity"):
        solve(KnapsackScenario(items=items, count=2))
