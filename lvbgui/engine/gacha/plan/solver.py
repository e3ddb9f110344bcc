"""From a problem to its advice, and what that leads to.

The advice wins the most worth while the must-haves stay as likely as the player asks. The search
knows only a penalty for missing one, so its reserves are then fitted to that target.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from lvbgui.engine.gacha.plan.advice import Advice, Plan, in_order
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.evaluation import Evaluator, PlanOutcome
from lvbgui.engine.gacha.plan.problem import Problem
from lvbgui.engine.gacha.plan.search import SLACK, AdviceSearch
from lvbgui.engine.gacha.plan.simplify import simplified
from lvbgui.engine.gacha.plan.target import NEARLY, MustHaveTarget

PENALTY, HIGH_PENALTY, CERTAINTY_PENALTY = 1.0, 10.0, 1e12
"""What the search takes off for a missed must-have, in plans' worths."""

FAR_TOO_RISKY = 4
"""Advice with so many times the risk that is allowed is searched for again."""


class PlanSolution(NamedTuple):
    """Holds the advice, the `outcome` of following it, and that of pulling in order.

    `certain` is advice that makes the must-haves certain, if that can be done and is not, and
    `if_certain` is its outcome.
    """

    advice: Plan
    outcome: PlanOutcome
    in_order: PlanOutcome
    certain: Plan | None
    if_certain: PlanOutcome | None


def advise(problem: Problem, confidence: float, budget: PlanBudget) -> PlanSolution:
    evaluator = Evaluator(problem, budget)
    outcome, unplanned = evaluator.outcome, evaluator.outcome(in_order(problem))
    search = cache(partial(AdviceSearch, problem, unplanned.worth, budget))
    found = cache(lambda penalty: search().best(penalty * (problem.full_worth or 1)))
    target = MustHaveTarget(evaluator, confidence)
    plan, certain = _plan_for(target, evaluator, found), None
    if target.best == 1 and outcome(plan).must_haves < 1:
        certain = _plan_for(MustHaveTarget(evaluator, 1), evaluator, found)
        if _is_as_good(outcome(certain), outcome(plan)):
            plan, certain = certain, None
    advice = tuple(simplified(problem, outcome(plan), *each) for each in enumerate(plan))
    return PlanSolution(
        advice, outcome(plan), unplanned, certain, outcome(certain) if certain else None
    )


def _plan_for(target: MustHaveTarget, evaluator: Evaluator, found: Callable[[float], Plan]) -> Plan:
    """Find the plan of most worth that meets a target. `found` searches with a penalty."""
    problem, outcome = evaluator.problem, evaluator.outcome
    plain = in_order(problem)

    def best(*plans: Plan) -> Plan:
        """Choose the safe plan of most worth, and of equals the first."""
        safe = list(filter(target.is_met_by, plans))
        most = max(outcome(plan).worth for plan in safe)
        return next(plan for plan in safe if outcome(plan).worth >= most * (1 - 1e-9))

    if target.is_met_by(plain):
        if outcome(plain).worth >= (1 - SLACK) * problem.full_worth:
            return plain
        if target.is_met_by(found(0)):
            return best(plain, found(0))
    if target.chance == 1:
        starts = [found(CERTAINTY_PENALTY)]
    elif target.risk_of(found(PENALTY)) > FAR_TOO_RISKY:
        starts = [found(HIGH_PENALTY)]
    elif target.spare(found(PENALTY)) > NEARLY:
        starts = [found(PENALTY), found(0)]
    else:
        starts = [found(PENALTY)]
    plan = best(plain, *starts, *map(target.fitted, starts))
    # Fitting may have left the exceptions all but useless.
    plainer = tuple(Advice(each.reserves) for each in plan)
    if plan in (*starts, plainer) or not target.is_met_by(plainer):
        return plan
    plainer = best(plainer, target.fitted(plainer))
    return plainer if _is_as_good(outcome(plainer), outcome(plan)) else plan


def _is_as_good(outcome: PlanOutcome, other: PlanOutcome) -> bool:
    return outcome.worth >= (1 - SLACK) * other.worth
