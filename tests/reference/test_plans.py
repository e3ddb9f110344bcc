import pytest

from lvbgui.engine.gacha.plan.report import solve
from tests.support.plan_yardstick import measure
from tests.support.plans import BEST_WORTHS, ORDINARY, changed, plan_in, scenario_of


def check(case):
    report = solve(scenario_of(case))
    solution, expected = report.solution, case["expected"]
    if "best_worth" in expected:
        assert measure(report.problem, solution.outcome).best_worth == pytest.approx(
            expected["best_worth"], rel=1e-9
        )
        assert 0.985 <= solution.outcome.worth / expected["best_worth"] <= 1 + 1e-9
    if "in_order_worth" in expected:
        assert solution.in_order.worth == pytest.approx(expected["in_order_worth"], rel=1e-9)
    if "in_order_everything" in expected:
        everything = pytest.approx(expected["in_order_everything"], abs=1e-12)
        assert solution.in_order.everything == everything
    if "best_must_copies" in expected:
        goals = zip(report.problem.goals, solution.outcome.goals, strict=True)
        won = sum(o.at_least(n + 1) for goal, o in goals if goal.must for n in range(goal.copies))
        assert won == pytest.approx(expected["best_must_copies"], abs=1e-4)


@pytest.mark.cases("plans.json")
def test_plan(case):
    check(case)


@pytest.mark.cases("linked_plans.json")
def test_linked_plan(case):
    check(case)


@pytest.mark.cases("confident_plans.json")
def test_confident_plan(case):
    scenario, expected = scenario_of(case), case["expected"]
    reserves = {f"goals.{n}.reserve": each for n, each in enumerate(expected["rival_reserves"])}
    report = solve(changed(scenario, reserves))
    (must,) = (number for number, goal in enumerate(report.problem.goals) if goal.must)
    assert report.own.worth == pytest.approx(expected["rival_worth"], rel=1e-9)
    assert report.own.goals[must].met == pytest.approx(expected["rival_must"], abs=1e-12)
    assert report.outcome.goals[must].met >= case["confidence"] - 1e-12
    assert report.outcome.worth >= 0.99 * expected["rival_worth"]


@pytest.mark.parametrize("path", ORDINARY, ids=lambda path: path.stem)
def test_an_ordinary_plan_gets_advice_near_the_best(path):
    report = solve(plan_in(path))
    solution = report.solution
    assert solution.in_order.worth <= solution.outcome.worth
    if best := BEST_WORTHS.get(path.name):
        assert 0.985 <= solution.outcome.worth / best <= 1 + 1e-9
        yardstick = measure(report.problem, solution.outcome)
        assert yardstick.worth >= best * (1 - 1e-9)
        assert yardstick.best_worth in (None, pytest.approx(best, rel=1e-9))
