import pytest

from lvbgui.engine.plan.report import solve
from tests.support.plans import scenario_of


@pytest.mark.cases("plans.json")
def test_plan(case):
    report = solve(scenario_of(case))
    expected = case["expected"]
    assert report.worth == pytest.approx(expected["best_worth"], rel=1e-9)
    assert report.best.worth == pytest.approx(expected["best_worth"], rel=1e-9)
    if "in_order_worth" in expected:
        assert report.in_order.worth == pytest.approx(expected["in_order_worth"], rel=1e-9)
