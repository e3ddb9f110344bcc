from fractions import Fraction

import pytest

from lvbgui.engine.golf.handicap import (
    Rating,
    allocate,
    course_handicap,
    half_up,
    playing_handicap,
)
from lvbgui.engine.golf.solve import solve
from tests.support.golf_cases import scenario_of


def match_result(standing, holes_left):
    margin = f"{abs(standing)}&{holes_left}" if holes_left else f"{abs(standing)} up"
    return f"{'W' if standing > 0 else 'L'} {margin}" if standing else "halved"


@pytest.mark.cases("golf.json")
def test_round(case):
    expected = case["expected"]
    report = solve(scenario_of(case))
    # With extra holes the solver's values are chances to win, where the case has worths.
    low, high = 0, 1
    if "extra_holes" in case:
        low, high = (float(Fraction(case["payoff"][result])) for result in ("loss", "win"))

    def same(worth):
        return pytest.approx((worth - low) / (high - low), rel=1e-12, abs=1e-12)

    for state in [expected | case["start"], *expected["probes"]]:
        played, standing = state["holes_played"], state["x"]
        assert report.plan.values[played, report.plan.column(standing)] == same(state["value"])
        assert report.options(played, standing) == {k: same(q) for k, q in state["q"].items()}
        # The case's `best` is exact, where the rule is that gaps under 1e-12 are ties.
        tied = [name for name, q in state["q"].items() if state["value"] - q < 1e-12]
        assert set(state["best"]) <= set(tied)
        assert report.best(played, standing) == tied[0]

    fixed = {plan.strategy: plan.value for plan in report.fixed_plans}
    assert fixed[None] == same(expected["lowest_mean_plan_value"])
    for name, worth in expected["always"].items():
        assert fixed[name] == same(worth)
    if "regulation_probs" in expected:
        outcome = dict(zip(("win", "draw", "loss"), report.outcome, strict=True))
        assert outcome == pytest.approx(expected["regulation_probs"], abs=1e-9)
    if "margins" in expected:
        margins = {match_result(x, left): p for x, left, p in zip(*report.finish, strict=True)}
        assert margins == pytest.approx(expected["margins"], abs=1e-9)
    if "p_win_extra_holes" in expected:
        assert report.round.tie_won == pytest.approx(expected["p_win_extra_holes"], abs=1e-12)


@pytest.mark.cases("handicaps.json", pick=lambda content: content.get("handicap", []))
def test_handicap(case):
    rated = Rating(Fraction(case["rating"]), case["slope"], case["par"], case["nine_holes"])
    index = float(case["index"])
    unrounded = course_handicap(index, rated)
    assert float(unrounded) == pytest.approx(case["course_handicap_unrounded"], rel=1e-9)
    assert half_up(unrounded) == case["course_handicap"]
    assert playing_handicap(index, rated, float(case["allowance"])) == case["playing_handicap"]


@pytest.mark.cases("handicaps.json", pick=lambda content: content.get("allocation", []))
def test_allocation(case):
    assert allocate(case["strokes"], case["stroke_index"]).tolist() == case["per_hole"]
