"""Solving a plan. Whatever an edit leaves as it was is not solved again."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from lvbgui.engine.plan.budget import Budget
from lvbgui.engine.plan.evaluation import Outcome, evaluate
from lvbgui.engine.plan.must_haves import Shortfall, shortfall
from lvbgui.engine.plan.problem import Problem
from lvbgui.engine.plan.scenario import PlanScenario
from lvbgui.engine.plan.solver import Solution, advise
from lvbgui.engine.plan.translation import own_advice, problem_of
from lvbgui.engine.work_budget import Checkpoint, keep_going

T = TypeVar("T")


@dataclass(frozen=True)
class PlanReport:
    """`own` needs a cap or a reserve of the player's, and `shortfall` a must-have."""

    scenario: PlanScenario
    problem: Problem
    solution: Solution
    own: Outcome | None
    shortfall: Shortfall | None


def solve(scenario: PlanScenario, checkpoint: Checkpoint = keep_going) -> PlanReport:
    problem = problem_of(scenario)
    size = len(problem.starts) * sum(goal.pulls * goal.copies for goal in problem.goals)
    budget = Budget(checkpoint, expected=0.2 + 50e-6 * size)

    def cached(work: Callable[..., T], *question: Hashable) -> T:
        slot: list[T] = _slot(work, problem, *question)
        if not slot:
            slot.append(work(problem, *question, budget))
        return slot[0]

    solution, own = cached(advise), own_advice(scenario)
    has_musts = any(goal.must for goal in problem.goals)
    return PlanReport(
        scenario=scenario,
        problem=problem,
        solution=solution,
        own=cached(evaluate, own) if own else None,
        shortfall=cached(shortfall, scenario.confidence)
        if has_musts and scenario.confidence
        else None,
    )


@lru_cache(maxsize=32)
def _slot(*_question: Hashable) -> list[Any]:
    """Where an answer is kept. The budget is no part of a question, and work may be cancelled."""
    return []
