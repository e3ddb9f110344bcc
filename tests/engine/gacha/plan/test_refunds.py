"""Refunds at their mean rate, against brute force and against the Pity tab's exact answer."""

import math
import random

import numpy as np
import pytest

from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.pity.report import solve as solve_pity
from lvbgui.engine.gacha.plan.refunds import evaluate_with_refunds
from lvbgui.engine.gacha.plan.report import solve
from lvbgui.engine.gacha.plan.translation import refund_of
from tests.engine.gacha.plan.test_properties import budget, close, following, random_advice
from tests.support import banner_goals, plan_oracle
from tests.support.plans import CHARACTER, WEAPON, plan_of
from tests.support.random_plans import random_problem

MUST = {"must": True}


@pytest.mark.parametrize("seed", range(30))
def test_advice_is_followed_on_the_pulls_in_hand(seed):
    dice, refund = random.Random(seed), 0.25
    problem = random_problem(dice)._replace(batch=1)
    advice = tuple(random_advice(dice, problem, goal)._replace(cap=None) for goal in problem.goals)
    as_worded = following(advice, 1)

    def pulls_when(sight):
        return as_worded(sight._replace(held=math.ceil(sight.held * (1 - refund))))

    goals = tuple(goal._replace(pulls=goal.pulls * 4 // 3) for goal in problem.goals)
    played = plan_oracle.play(problem._replace(goals=goals), pulls_when, float)
    outcome = evaluate_with_refunds(problem, refund, advice, budget())
    for goal, copies, left in zip(outcome.goals, played.copies, played.left, strict=True):
        assert goal.copies == close(np.array(copies))
        assert goal.mean_left == close(left @ np.ceil(np.arange(len(left)) * (1 - refund)))


def test_a_mean_refund_makes_nothing_certain():
    short, enough = (solve(plan_of(n, (CHARACTER, (100,), 0), maxed=1.0)) for n in (175, 180))
    assert 0.9999 < short.outcome.goals[0].met < 1
    assert short.outcome.everything < 1
    assert enough.outcome.goals[0].met == enough.outcome.everything == 1


def test_refunds_help_a_want_and_leave_the_must_have_its_reserve():
    goals = (WEAPON, (60,), 0), (CHARACTER, (100,), 100, MUST)
    plain, refunded = (
        solve(plan_of(140, *goals, maxed=maxed, confidence=1)) for maxed in (None, 0.5)
    )
    assert refunded.solution is plain.solution
    as_on_pity = on_pity(60, banner_goals.goal(banner_goals.WEAPON)).chance
    assert plain.outcome.goals[0].met < refunded.outcome.goals[0].met == pytest.approx(as_on_pity)
    assert refunded.outcome.goals[0].left.nonzero()[0][0] == 80
    assert refunded.outcome.goals[1].met == 1


def test_refunds_lessen_the_shortfall():
    goal = CHARACTER, (100, 40), 0, MUST
    plain, refunded = (solve(plan_of(100, goal, confidence=0.9, maxed=m)) for m in (None, 0.5))
    assert refunded.shortfall.for_confidence < plain.shortfall.for_confidence - 20
    assert refunded.shortfall.for_certain == plain.shortfall.for_certain


def on_pity(pulls, *goals):
    return solve_pity(banner_goals.chasing(*goals, pulls=pulls, maxed=0.5))


@pytest.mark.parametrize(("pulls", "copies"), [(54, 1), (126, 1), (300, 3)])
def test_one_goal_has_the_figures_that_pity_gives(pulls, copies):
    goal, state = (CHARACTER, (100,) * copies, 0, MUST), PityState(pity=20)
    plan = solve(plan_of(pulls, goal, pity_state=state, maxed=0.5))
    pity = on_pity(pulls, banner_goals.goal(banner_goals.CHARACTER, copies, pity=20))
    figures = plan.outcome.goals[0].met, plan.outcome.must_haves, plan.shortfall.chances[0]
    assert figures == pytest.approx((pity.chance,) * 3, abs=1e-12)
    assert not plan.rests_on_mean_refund
    assert pulls + plan.shortfall.for_confidence == pity.wait.quantile(0.99)


def test_so_have_goals_from_the_same_pulls_down_to_a_reserve():
    goals = (CHARACTER, (60, 60), 0, {"reserve": 30}), (WEAPON, (40,), 0, {"reserve": 40})
    own = solve(plan_of(270, *goals, maxed=0.5)).own
    first, weapon = banner_goals.goal(banner_goals.CHARACTER, 2), banner_goals.WEAPON
    expected = on_pity(240, first).chance, on_pity(230, first, banner_goals.goal(weapon)).chance
    assert [each.met for each in own.goals] == pytest.approx(expected, abs=1e-12)
    assert own.everything == own.goals[1].met


def test_a_later_goal_is_never_likelier_than_one_that_it_needs():
    goals = (CHARACTER, (60,), 0), (WEAPON, (40,), 500, {"needs_previous": True})
    for pulls in range(68, 74):
        outcome = solve(plan_of(pulls, *goals, maxed=0.5)).outcome
        assert outcome.everything <= outcome.goals[1].met <= outcome.goals[0].met + 1e-15


def test_must_haves_together_fall_with_the_first_where_the_mean_flatters_it():
    goals = (CHARACTER, (100,), 0, MUST), (WEAPON, (60, 60), 70), (CHARACTER, (100,), 0, MUST)
    outcome = solve(plan_of(72, *goals, maxed=0.0, confidence=0.75)).outcome
    # From 20,000 simulated players with real refunds. By the mean alone it is 26%.
    assert outcome.must_haves == pytest.approx(0.182, abs=0.02)


def test_later_goals_count_what_duplicates_pay():
    first, later = (plan_of(9, (CHARACTER, (60,) * n, 0), maxed=0.5) for n in (1, 7))
    assert refund_of(later) - refund_of(first) == pytest.approx(6 / 7 * 2 / 90.5, abs=0.001)
