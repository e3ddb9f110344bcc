from fractions import Fraction

import numpy as np
import pytest

from lvbgui.engine.golf.match.choices import Terms
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.course import Course, Hole, Tee
from lvbgui.engine.golf.model.handicap import course_handicap, rating_of
from tests.support.golf_cases import case_scenario, on_course, options


def match_result(standing, holes_left):
    margin = f"{abs(standing)}&{holes_left}" if holes_left else f"{abs(standing)} up"
    return f"{'W' if standing > 0 else 'L'} {margin}" if standing else "halved"


@pytest.mark.cases("golf.json")
def test_round(case):
    expected = case["expected"]
    report = solve(case_scenario(case))
    # With extra holes the solver's values are chances to win, where the case has worths.
    low, high = 0, 1
    if "extra_holes" in case:
        low, high = (float(Fraction(case["payoff"][result])) for result in ("loss", "win"))

    def same(worth):
        return pytest.approx((worth - low) / (high - low), rel=1e-12, abs=1e-12)

    for state in [expected | case["start"], *expected["probes"]]:
        played, standing = state["holes_played"], state["x"]
        assert report.plan.values[played, report.plan.column(standing)] == same(state["value"])
        assert options(report, played, standing) == {k: same(q) for k, q in state["q"].items()}
        # The case's `best` is exact, where the rule is that gaps under 1e-12 are ties.
        tied = [name for name, q in state["q"].items() if state["value"] - q < 1e-12]
        assert set(state["best"]) <= set(tied)
        assert report.best(played, standing).name == tied[0]

    fixed = {plan.strategy and plan.strategy.name: plan.value for plan in report.fixed_plans}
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
        assert report.extra_holes_won == pytest.approx(expected["p_win_extra_holes"], abs=1e-12)


def tee_of(par, stroke_indexes, **rating):
    each, longer = divmod(par, len(stroke_indexes))
    holes = (Hole(par=each + (at < longer), stroke_index=n) for at, n in enumerate(stroke_indexes))
    return Tee(name="White", holes=tuple(holes), **rating)


def round_from(tee, **fields):
    """Points are scored net, so what the solver makes of the strokes shows in its value."""
    course = Course(id="test", name="Club", tees=(tee,))
    return solve(on_course(course, format="most_points", holes=len(tee.holes), **fields))


def assert_strokes_count(report, tee, strokes, **fields):
    gain = report.value - round_from(tee, net=False, **fields).value
    assert np.sign(round(gain, 9)) == np.sign(strokes)


@pytest.mark.cases("handicaps.json", pick=lambda content: content.get("handicap", []))
def test_handicap(case):
    numbers = range(1, 10 if case["nine_holes"] else 19)
    tee = tee_of(case["par"], numbers, rating=float(case["rating"]), slope=case["slope"])
    index = float(case["index"])
    for allowance, expected in ((1, "course_handicap"), (case["allowance"], "playing_handicap")):
        report = round_from(tee, indexes=[index], singles=Terms(allowance=float(allowance)))
        assert report.round.handicaps == (case[expected],)
        assert report.round.strokes.sum() == case[expected]
        assert_strokes_count(report, tee, case[expected], indexes=[index])
    unrounded = course_handicap(index, rating_of(tee, numbers))  # which no report shows
    assert float(unrounded) == pytest.approx(case["course_handicap_unrounded"], rel=1e-9)


@pytest.mark.cases("handicaps.json", pick=lambda content: content.get("allocation", []))
def test_allocation(case):
    tee = tee_of(4 * len(case["stroke_index"]), case["stroke_index"])
    report = round_from(tee, singles=Terms(strokes=case["strokes"]))
    assert report.round.strokes.tolist() == case["per_hole"]
    assert_strokes_count(report, tee, case["strokes"])


@pytest.mark.cases("teams.json")
def test_pairs(case):
    card = case["tee"]
    each = zip(card["pars"], card["stroke_index"], strict=True)
    holes = tuple(Hole(par=par, stroke_index=stroke_index) for par, stroke_index in each)
    tee = Tee(name="White", holes=holes, rating=card["rating"], slope=card["slope"])
    course = Course(id="test", name="Club", tees=(tee,))
    report = solve(on_course(course, case["indexes"], format="match", pairing=case["format"]))
    assert report.round.received.tolist() == [
        [(strokes + 18 - stroke_index) // 18 for stroke_index in card["stroke_index"]]
        for strokes in case["expected"]["strokes"]
    ]
