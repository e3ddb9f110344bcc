"""From a problem to its advice, and what that leads to."""

from dataclasses import dataclass

from lvbgui.engine.gacha.plan.advice import Advice, in_order
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.evaluation import PlanOutcome, evaluate
from lvbgui.engine.gacha.plan.must_haves import no_worse, protect
from lvbgui.engine.gacha.plan.problem import Problem
from lvbgui.engine.gacha.plan.search import SLACK, search
from lvbgui.engine.gacha.plan.simplify import simplified


@dataclass(frozen=True)
class PlanSolution:
    """Holds the advice, the `outcome` of following it, and that of pulling in order."""

    advice: tuple[Advice, ...]
    outcome: PlanOutcome
    in_order: PlanOutcome


def advise(problem: Problem, budget: PlanBudget) -> PlanSolution:
    advice = in_order(problem)
    outcome = unplanned = evaluate(problem, advice, budget)
    if unplanned.musts_missed or unplanned.worth < (1 - SLACK) * problem.full_worth:
        found = search(problem, unplanned.worth, budget)
        if any(goal.must for goal in problem.goals):
            found = protect(problem, found, budget)
        if found != advice and _better(result := evaluate(problem, found, budget), unplanned):
            advice, outcome = found, result
    advice = tuple(simplified(problem, outcome, *each) for each in enumerate(advice))
    return PlanSolution(advice, outcome, unplanned)


def _better(outcome: PlanOutcome, other: PlanOutcome) -> bool:
    if not no_worse(outcome.musts_missed, other.musts_missed):
        return False
    safer = not no_worse(other.musts_missed, outcome.musts_missed)
    return safer or outcome.worth > other.worth * (1 + 1e-9)
