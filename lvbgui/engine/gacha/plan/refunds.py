"""What a plan leads to if every pull pays back the mean refund, and that is spent too.

Advice is chosen without refunds, so that no must-have depends on them. It is then followed as
worded: refunds count among the pulls in hand, and so a reserve is reached later. The evaluation
runs on the pulls that savings stretch to, and what is left is turned back into pulls in hand.
"""

import math

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.gacha.plan.advice import Plan
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.evaluation import GoalOutcome, PlanOutcome, evaluate
from lvbgui.engine.gacha.plan.player_groups import totals
from lvbgui.engine.gacha.plan.problem import Problem

_UNCERTAIN = math.nextafter(1, 0)

_POSSIBLE = 1e-300
"""The chance given to a way of failing that only the mean refund rules out."""


def evaluate_with_refunds(
    problem: Problem, refund: float, advice: Plan, budget: PlanBudget
) -> PlanOutcome:
    """Follow the advice with refunds. `worth` is then of stretched pulls.

    A goal is certain only if it is so without refunds too.
    """
    plain = evaluate(problem, advice, budget)
    if not refund:
        return plain
    outcome = evaluate(problem.with_refund(refund), advice, budget)
    goals = tuple(
        GoalOutcome(
            _no_surer(goal, without), _in_hand(goal, refund, len(without.left)), goal.pulled
        )
        for goal, without in zip(outcome.goals, plain.goals, strict=True)
    )
    return PlanOutcome(
        goals,
        min(outcome.everything, 1 if plain.everything == 1 else _UNCERTAIN),
        1.0 if plain.must_haves == 1 else min(outcome.must_haves, _UNCERTAIN),
        outcome.worth,
    )


def _no_surer(goal: GoalOutcome, without: GoalOutcome) -> Floats:
    return np.where(without.copies > 0, np.maximum(goal.copies, _POSSIBLE), goal.copies)


def _in_hand(goal: GoalOutcome, refund: float, size: int) -> Floats:
    """Undo `stretched` on the pulls left."""
    held = np.ceil(np.arange(len(goal.left)) * (1 - refund) - 1e-9).astype(np.int64)
    return totals(held, goal.left, size)
