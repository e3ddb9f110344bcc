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

MOVING_SECONDS, POLISHING_SECONDS = 2.0, 0.8
"""After this long on a plan's reserves, the solver stops moving them together, and each alone."""

NEARLY = 12
"""The most pulls by which reserves are only adjusted. Lowering one further overrules the search."""


@dataclass(frozen=True)
class PlanSolution:
    """Holds the advice, the `outcome` of following it, and that of pulling in order.

    `must_chance` is the advice's chance of all must-haves. `certain` is advice that makes them
    certain, if that can be done and is not, and `if_certain` is its outcome.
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
    unplanned = solver.outcome(in_order(problem))
    if_certain = solver.outcome(certain) if certain else None
    return PlanSolution(advice, outcome, unplanned, solver.chance(plan), certain, if_certain)


def _target(confidence: float, best: float) -> float:
    """Give the chance to keep the must-haves to, given the best that they can have."""
    if reaches(best, confidence):
        return confidence
    return best * (1 - 1e-7) if confidence == 1 else max(best - HAIR, 0.9 * best)


def _with(plan: Plan, number: int, advice: Advice) -> Plan:
    return (*plan[:number], advice, *plan[number + 1 :])


def _shifted(plan: Plan, numbers: Sequence[int], pulls: int) -> Plan:
    return tuple(each.shifted(pulls) if n in numbers else each for n, each in enumerate(plan))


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
        has_time = self._budget.timer(POLISHING_SECONDS)
        moved = self._moved(found, self._problem.goals[-1].pulls, 4)
        plans = [plain, self.only_musts, found, moved]
        if not self._is_safe(found):  # the risk may all be in its exceptions
            plans.append(tuple(Advice(each.reserves) for each in found))
        if target < 1:  # a plan that ignores the target may be all but safe
            plans.append(self._moved(self._found(0), NEARLY, NEARLY))
        plan = self._best(plans)
        for number in self._rivals:
            plan = self._plainer(plan, number)
        polished = plan
        for number in self._rivals:
            pulls = self._least_shift(polished, [number], NEARLY, 1, has_time)
            polished = _shifted(polished, [number], pulls)
        return self._best([plan, polished])

    def _moved(self, found: Plan, most: int, step: int) -> Plan:
        """Move the rivals' reserves together to the lowest that is safe, if any is."""
        has_time = self._budget.timer(MOVING_SECONDS)
        pulls = self._least_shift(found, self._rivals, most, step, has_time)
        plan = _shifted(found, self._rivals, pulls)
        for number in self._rivals:  # not every goal may have needed the rise
            back = _with(plan, number, found[number])
            if pulls > 0 and has_time() and self._is_safe(back):
                plan = back
        return plan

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

    def _least_shift(
        self, plan: Plan, numbers: Sequence[int], most: int, step: int, has_time: Callable[[], bool]
    ) -> int:
        """Find the least change to these goals' reserves that is safe, or 0 if none is."""

        def is_safe(pulls: int) -> bool:
            return self._is_safe(_shifted(plan, numbers, pulls))

        return least_that(is_safe, -most, most, step, has_time) or 0
