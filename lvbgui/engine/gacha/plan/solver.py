"""From a problem to its advice, and what that leads to.

The advice wins the most worth while the must-haves stay as likely as the player asks. The search
knows only a penalty for missing one. Its reserves are then moved, in the exact model, until no more
risk is left to spend.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TypeAlias

from lvbgui.engine.gacha.plan.advice import NEVER, Advice, in_order, keeping
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.evaluation import Evaluator, PlanOutcome
from lvbgui.engine.gacha.plan.must_haves import least_that, reaches
from lvbgui.engine.gacha.plan.problem import Problem
from lvbgui.engine.gacha.plan.search import SLACK, AdviceSearch
from lvbgui.engine.gacha.plan.simplify import simplified

Plan: TypeAlias = tuple[Advice, ...]

HAIR = 0.001
"""What must-haves may lose of their best chance, where the confidence is out of reach."""

PENALTY, CERTAINTY_PENALTY = 1.0, 1e12
"""What the search takes off for a missed must-have, in plans' worths."""

MOVING_SECONDS, POLISHING_SECONDS = 2.0, 0.3
"""How long to move all reserves together, and then each alone, before settling for safe advice."""

POLISHING_PULLS = 8
"""The most by which one goal's reserves are lowered alone. More would overrule the search."""


@dataclass(frozen=True)
class PlanSolution:
    """Holds the advice, the `outcome` of following it, and that of pulling in order.

    `certain` is advice that makes the must-haves certain, if that can be done and is not.
    `if_certain` is its outcome.
    """

    advice: Plan
    outcome: PlanOutcome
    in_order: PlanOutcome
    must_chance: float
    certain: Plan | None
    if_certain: PlanOutcome | None


def advise(problem: Problem, confidence: float, budget: PlanBudget) -> PlanSolution:
    solver = _Solver(problem, budget)
    best = solver.chance(solver.only_musts)
    plan, certain = solver.plan_for(_target(confidence, best)), None
    if best == 1 and solver.chance(plan) < 1:
        certain = solver.plan_for(1)
        if solver.outcome(certain).worth >= (1 - SLACK) * solver.outcome(plan).worth:
            plan, certain = certain, None
    outcome = solver.outcome(plan)
    advice = tuple(simplified(problem, outcome, *each) for each in enumerate(plan))
    unplanned, if_certain = solver.outcome(in_order(problem)), certain and solver.outcome(certain)
    return PlanSolution(
        advice, outcome, unplanned, solver.chance(plan), certain, if_certain or None
    )


def _target(confidence: float, best: float) -> float:
    """Give the chance to keep the must-haves to, given the best that they can have."""
    if reaches(best, confidence):
        return confidence
    return best * (1 - 1e-7) if confidence == 1 else max(best - HAIR, 0.9 * best)


def _with(plan: Plan, number: int, advice: Advice) -> Plan:
    return (*plan[:number], advice, *plan[number + 1 :])


class _Solver:
    def __init__(self, problem: Problem, budget: PlanBudget) -> None:
        self._problem, self._budget = problem, budget
        evaluator = Evaluator(problem, budget)
        self.outcome, self.chance = cache(evaluator.outcome), cache(evaluator.must_chance)
        self._worth = self.outcome(in_order(problem)).worth
        search = cache(partial(AdviceSearch, problem, self._worth, budget))
        self._found = cache(lambda penalty: search().best(penalty * (problem.full_worth or 1)))
        needed = problem.needed_for_musts()
        self._rivals = [number for number in range(problem.last_must) if not needed[number]]
        """The goals that take pulls from a must-have."""
        self.only_musts = tuple(
            keeping(NEVER if number in self._rivals else 0, goal.copies)
            for number, goal in enumerate(problem.goals)
        )

    def plan_for(self, target: float) -> Plan:
        """Find the plan of most worth in which the must-haves have this chance."""
        self._target, plain = target, in_order(self._problem)
        if self._worth >= (1 - SLACK) * self._problem.full_worth and self._is_safe(plain):
            return plain
        if self._is_safe(self._found(0)):
            return self._best([plain, self._found(0)])
        found = self._found(CERTAINTY_PENALTY if target == 1 else PENALTY)
        timer, most = self._budget.timer, self._problem.goals[-1].pulls
        moved = self._tightened(found, self._rivals, most, 4, timer(MOVING_SECONDS))
        for number in self._rivals:
            # Moving together gives a reserve to goals that may need none.
            freed = _with(moved, number, found[number])
            if not any(found[number].reserves) and self._is_safe(freed):
                moved = freed
        plan = self._best([plain, self.only_musts, moved])
        for number in self._rivals:
            plan = self._plainer(plan, number)
        polished, has_time = plan, timer(POLISHING_SECONDS)
        for number in self._rivals:
            polished = self._tightened(polished, [number], POLISHING_PULLS, 1, has_time)
        return self._best([plan, polished])

    def _plainer(self, plan: Plan, number: int) -> Plan:
        """Drop a goal's exception, if moving its reserve has left it all but useless."""
        plain = _with(plan, number, Advice(plan[number].reserves))
        enough = (1 - SLACK) * self.outcome(plan).worth
        return plain if self._is_safe(plain) and self.outcome(plain).worth >= enough else plan

    def _is_safe(self, plan: Plan) -> bool:
        return reaches(self.chance(plan), self._target)

    def _best(self, plans: Sequence[Plan]) -> Plan:
        """Choose the safe plan of most worth, and of equals the first."""
        safe = [plan for plan in plans if self._is_safe(plan)]
        most = max(self.outcome(plan).worth for plan in safe)
        return next(plan for plan in safe if self.outcome(plan).worth >= most * (1 - 1e-9))

    def _tightened(
        self, plan: Plan, numbers: Sequence[int], most: int, step: int, has_time: Callable[[], bool]
    ) -> Plan:
        """Move the reserves of these goals together, to the lowest that is safe, if any is."""

        def shifted(pulls: int) -> Plan:
            return tuple(a.shifted(pulls) if n in numbers else a for n, a in enumerate(plan))

        pulls = least_that(lambda n: self._is_safe(shifted(n)), -most, most, step, has_time)
        return shifted(pulls or 0)
