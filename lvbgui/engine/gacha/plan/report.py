"""Solving a plan. Whatever an edit leaves as it was is not solved again."""

import datetime
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from lvbgui.engine.gacha.plan.advice import in_order
from lvbgui.engine.gacha.plan.budget import PlanBudget, TooLargePlanError
from lvbgui.engine.gacha.plan.evaluation import PlanOutcome
from lvbgui.engine.gacha.plan.must_haves import Shortfall, shortfall
from lvbgui.engine.gacha.plan.problem import Problem
from lvbgui.engine.gacha.plan.refunds import evaluate_with_refunds
from lvbgui.engine.gacha.plan.scenario import PlanGoal, PlanScenario
from lvbgui.engine.gacha.plan.schedule import Schedule, schedule_of
from lvbgui.engine.gacha.plan.solver import PlanSolution, advise
from lvbgui.engine.gacha.plan.translation import own_advice, problem_of, refund_of
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint, keep_going

T = TypeVar("T")

BAND = 0.1, 0.5, 0.9


class Savings(NamedTuple):
    """The pulls in hand on a day from today, at the quantiles of `BAND`."""

    day: int
    low: int
    median: int
    high: int


@dataclass(frozen=True)
class PlanReport:
    """The problem's goals, and so all outcomes, are the scenario's targets that are ahead.

    `solution` knows nothing of refunds. The other results count `refund` pulls back from each pull.
    `own` needs a cap or a reserve of the player's, and `shortfall` a must-have.
    """

    schedule: Schedule
    problem: Problem
    solution: PlanSolution
    refund: float
    outcome: PlanOutcome
    in_order: PlanOutcome
    own: PlanOutcome | None
    shortfall: Shortfall | None

    @property
    def scenario(self) -> PlanScenario:
        return self.schedule.scenario

    @property
    def targets(self) -> list[PlanGoal]:
        return [self.scenario.targets[index] for index in self.schedule.ahead]

    def savings_over_time(self) -> list[Savings]:
        """Under the advice, in a plan by date. A day with goals has a point before and after."""
        schedule, today = self.schedule, self.schedule.today
        spent = {}
        for index, goal in zip(schedule.ahead, self.outcome.goals, strict=True):
            total = schedule.pulls_at(index)
            spent[schedule.dates[index]] = [total - goal.left_quantile(share) for share in BAND]
        # The chart runs on a little, or the range after the last goal would have no width.
        run_on = min((max(spent) - today) / 8, datetime.date.max - max(spent))
        days = {today, *spent, max(spent) + run_on}
        for each in self.scenario.income.one_offs:
            if today < each.date <= max(spent):
                days |= {each.date - datetime.timedelta(1), each.date}
        points, so_far = [], [0] * len(BAND)
        for day in sorted(days):
            for amounts in (so_far, spent[day]) if day in spent else (so_far,):
                held = (schedule.pulls_on(day) - amount for amount in amounts)
                points.append(Savings((day - today).days, *held))
            so_far = spent.get(day, so_far)
        return points


def solve(
    scenario: PlanScenario, checkpoint: Checkpoint = keep_going, today: datetime.date | None = None
) -> PlanReport:
    schedule = schedule_of(scenario, today or datetime.date.today())
    problem = problem_of(schedule)
    size = len(problem.starts) * sum(goal.pulls * goal.copies for goal in problem.goals)
    budget = PlanBudget(checkpoint, expected=50e-6 * size)

    def cached(work: Callable[..., T], *question: Hashable) -> T:
        slot: list[T] = _slot(work, problem, *question)
        if not slot:
            slot.append(work(problem, *question, budget))
        return slot[0]

    solution, own, short = cached(advise), None, None
    outcome, unplanned = solution.outcome, solution.in_order
    if refund := refund_of(schedule):
        outcome = cached(evaluate_with_refunds, refund, solution.advice)
        unplanned = cached(evaluate_with_refunds, refund, in_order(problem))
    if scenario.confidence and any(goal.must for goal in problem.goals):
        short = cached(shortfall, refund, scenario.confidence)
    if advice := own_advice(schedule):
        try:
            own = cached(evaluate_with_refunds, refund, advice)
        except TooLargePlanError:
            capped = (n for n in reversed(schedule.ahead) if scenario.targets[n].cap is not None)
            message = "Your caps are too much to work out exactly. Make some of them reserves."
            raise InputError(f"targets.{next(capped, 0)}.cap", message) from None
    return PlanReport(schedule, problem, solution, refund, outcome, unplanned, own, short)


@lru_cache(maxsize=32)
def _slot(*_question: Hashable) -> list[Any]:
    """Where an answer is kept. The budget is no part of a question, and work may be cancelled."""
    return []
