"""Refunds at their mean rate, against brute force and against the Pity tab's exact answer."""

import math
import random

import numpy as np
import pytest

from lvbgui.engine.gacha.pity.report import solve as solve_pity
from lvbgui.engine.gacha.plan.refunds import evaluate_with_refunds
from lvbgui.engine.gacha.plan.report import solve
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
    assert refunded.outcome.goals[0].met > plain.outcome.goals[0].met + 0.05
    assert refunded.outcome.goals[0].left.nonzero()[0][0] == 80
    assert refunded.outcome.goals[1].met == 1


def test_refunds_lessen_the_shortfall():
    goal = CHARACTER, (100, 40), 0, MUST
    plain, refunded = (solve(plan_of(100, goal, confidence=0.9, maxed=m)) for m in (None, 0.5))
    assert refunded.shortfall.for_confidence < plain.shortfall.for_confidence - 20
    assert refunded.shortfall.for_certain == plain.shortfall.for_certain


def test_the_mean_rate_is_near_the_exact_answer_for_several_copies():
    plan = solve(plan_of(350, (CHARACTER, (100,) * 4, 0), maxed=0.5))
    wanted = banner_goals.goal(("Genshin Impact", "Character event"), 4)
    exact = solve_pity(banner_goals.chasing(wanted, pulls=350, maxed=0.5)).wait.at_most(350)
    assert plan.solution.outcome.everything < plan.outcome.everything - 0.1
    assert plan.outcome.everything == pytest.approx(exact, abs=0.05)
