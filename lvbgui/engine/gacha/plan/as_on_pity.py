"""Pity's chances with refunds, in place of those from their mean, where a plan asks the same.

The mean knows nothing of when refunds come, which matters where one pull is worth several points.
If no copy is allowed more pulls than the one before, a player who stops on one stops for good. So
each copy's chance is that of Pity's wait for it being within its allowance.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import compress

import numpy as np

from lvbgui.engine.gacha.pity.chances import BARELY_POSSIBLE, chance_by, chances_by
from lvbgui.engine.gacha.pity.goal_sequence import goal_waits
from lvbgui.engine.gacha.plan.advice import Plan
from lvbgui.engine.gacha.plan.evaluation import GoalOutcome, PlanOutcome
from lvbgui.engine.gacha.plan.must_haves import Shortfall
from lvbgui.engine.gacha.plan.problem import Problem
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.translation import pursuit_of
from lvbgui.engine.probability.distribution import Distribution
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import WorkBudget


def outcome_as_on_pity(
    scenario: PlanScenario, problem: Problem, advice: Plan, outcome: PlanOutcome
) -> PlanOutcome:
    """Correct the first goals that are pulled for. None is left likelier than one that it needs."""
    allowances = _allowances(problem, advice, outcome)
    waits, goals = _waits(scenario, list(allowances)), list(outcome.goals)

    def given(needed: int, by_mean: float) -> float:
        """Lower a chance that rests on a goal, by as large a share as that goal's was lowered."""
        now, before = goals[needed].met, outcome.goals[needed].met
        return min(by_mean * now / before if now < before else by_mean, now)

    for number, (goal, result) in enumerate(zip(problem.goals, outcome.goals, strict=True)):
        reached = [result.at_least(copy + 1) for copy in range(goal.copies)]
        if number in waits:
            reached = list(map(chance_by, waits[number], allowances[number]))
        elif goal.needs_previous:
            reached = [given(number - 1, chance) for chance in reached]
        else:
            continue
        goals[number] = _reaching(result, reached)

    def all_of(numbers: list[int], by_mean: float) -> float:
        if waits.keys() >= set(numbers):
            return min((goals[number].met for number in numbers), default=1.0)
        return min(given(number, by_mean) for number in numbers)

    musts = [number for number, goal in enumerate(problem.goals) if goal.must]
    everything = all_of([*range(len(goals))], outcome.everything)
    return PlanOutcome(tuple(goals), everything, all_of(musts, outcome.must_haves), outcome.worth)


def shortfall_as_on_pity(scenario: PlanScenario, problem: Problem, short: Shortfall) -> Shortfall:
    """Correct the must-haves' chances, if they all come out of the same pulls."""
    numbers = [*compress(range(len(problem.goals)), problem.needed_for_musts())]
    held = problem.goals[last := numbers[-1]].pulls
    is_one_budget = problem.goals[numbers[0]].pulls == held and _has_tickets(problem, last)
    if not (is_one_budget and (waits := _waits(scenario, numbers).get(last))):
        return short
    return short._replace(chances=chances_by(waits[-1], held + np.arange(len(short.chances))))


def is_all_as_on_pity(
    scenario: PlanScenario, problem: Problem, advice: Plan, outcome: PlanOutcome
) -> bool:
    waits = _waits(scenario, list(_allowances(problem, advice, outcome)))
    return len(waits) == sum(goal.pulled for goal in outcome.goals)


def _allowances(problem: Problem, advice: Plan, outcome: PlanOutcome) -> dict[int, list[int]]:
    """Give the most pulls spent in all by each copy of the goals pulled for, until that rises."""
    found, most = {}, problem.goals[-1].pulls
    for number in (n for n, result in enumerate(outcome.goals) if result.pulled):
        reserves, exception, cap = advice[number]
        pulls = [max(problem.goals[number].pulls - reserve, 0) for reserve in reserves]
        rises = [most, *pulls] != sorted([most, *pulls], reverse=True)
        if rises or exception or cap is not None or not _has_tickets(problem, number):
            break
        found[number], most = pulls, pulls[-1]
    return found


def _has_tickets(problem: Problem, number: int) -> bool:
    """Tell whether this goal can use all the pulls that the first can."""
    return not problem.tickets or number < problem.ticket_goals


def _waits(scenario: PlanScenario, numbers: list[int]) -> dict[int, list[Distribution]]:
    """Give the wait for each copy of these goals in order, for as many goals as Pity takes."""
    with suppress(InputError):  # edited rules can have refunds that only the mean can count
        pursuit = pursuit_of(scenario, numbers)
        subgoals = goal_waits(pursuit, WorkBudget()).subgoals if numbers else ()
        return {
            numbers[n]: [each.wait for each in subgoals if each.goal == n][: target.goal.needed]
            for n, target in enumerate(pursuit.targets)
        }
    return {}


def _reaching(result: GoalOutcome, reached: list[float]) -> GoalOutcome:
    """Set the chance of each copy. What was possible stays so."""
    copies = np.maximum(-np.diff([1, *reached, 0]), BARELY_POSSIBLE * (result.copies > 0))
    return replace(result, copies=copies)
