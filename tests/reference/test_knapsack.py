import pytest

from lvbgui.engine.knapsack import KnapsackItem, KnapsackScenario, solve


def rows(content):
    items = tuple(map(KnapsackItem, content["sizes"], content["values"]))
    return [{"id": f"n{row['n']}", "items": items, **row} for row in content["rows"]]


@pytest.mark.cases("knapsack.json", pick=rows)
def test_knapsack(case):
    report = solve(KnapsackScenario(items=case["items"], count=case["n"]))
    index = case["n"] - 1
    assert report.capacities[index] == case["capacity"]
    assert report.best_values[index] == case["optimum"]
    assert report.uncached[index] == case["uncached"]
    assert report.cached[index] == case["cached"]
