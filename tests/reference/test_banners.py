import operator
from functools import reduce

import pytest

from lvbgui.engine.pity.arrivals import Goal, arrivals
from lvbgui.engine.pity.rule import Start
from tests.rules import rule_of


def assert_matches(total, expected):
    assert total.mean == pytest.approx(expected["mean"], rel=1e-9)
    assert total.variance == pytest.approx(expected["variance"], rel=1e-9, abs=1e-9)
    for percent, pulls in expected["quantiles"].items():
        assert total.quantile(float(percent) / 100) == pulls
    for pulls, chance in expected["cdf"].items():
        assert total.at_most(int(pulls)) == pytest.approx(chance, abs=1e-12)


@pytest.mark.cases("banners.json")
def test_engine(case, reference_rules):
    waits = []
    for leg in case["legs"]:
        counts = dict(leg["start"])
        start = Start(states=((counts.pop("state"), 1.0),), **counts)
        goal = Goal(leg["goal"].get("A", 0), leg["goal"].get("B", 0))
        waits.append(arrivals(rule_of(reference_rules[leg["rule"]]), start, goal)[-1])
    assert_matches(reduce(operator.add, waits), case["expected"])
