"""Solving a plan. Whatever an edit leaves as it was is not solved again."""

import datetime
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple, TypeVar

from lvbgui.engine.gacha.plan.advice import Plan, in_order
from lvbgui.engine.gacha.plan.as_on_pity import (
    is_all_as_on_pity,
    outcome_as_on_pity,
    shortfall_as_on_pity,
)
from lvbgui.engine.gacha.plan.budget import PlanBudget, TooLargePlanError
from lvbgui.engine.gacha.plan.evaluation import PlanOutcome
from lvbgui.engine.gacha.plan.must_haves import Shortfall, shortfall_of
from lvbgui.engine.gacha.plan.problem import Problem
from lvbgui.engine.gacha.plan.refunds import evaluate_with_refunds
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.solver import PlanSolution, advise
from lvbgui.engine.gacha.plan.translation import own_advice, problem_of, refund_of
from lvbgui.engine.gacha.shop.report import ShopReport, top_up
from lvbgui.engine.gacha.shop.scenario import NEGLIGIBLE, ShopScenario
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint, keep_going

T = TypeVar("T")

BAND = 0.1, 0.5, 0.9


class Savings(NamedTuple):
    """Holds the pulls in hand on a day from today, at the quantiles of `BAND`."""

    day: int
    low: int
    median: int
    high: int


class EmptyPlan(NamedTuple):
    """Stands for a report while no goal is ahead."""

    scenario: PlanScenario


@dataclass(frozen=True)
class PlanReport:
    """Holds the advice and its outcomes, for each of the scenario's goals that are ahead.

    `solution` knows nothing of refunds. The other results count `refund` pulls back from each pull.
    `own` needs a cap or a reserve of the player's, and `shortfall` a must-have.
    `if_certain` is the outcome of the solution's `certain` advice.
    """

    scenario: PlanScenario
    problem: Problem
    solution: PlanSolution
    refund: float
    outcome: PlanOutcome
    in_order: PlanOutcome
    own: PlanOutcome | None
    shortfall: Shortfall | None
    if_certain: PlanOutcome | None
    shop: ShopReport | None

    @property
    def rests_on_mean_refund(self) -> bool:
        asked = self.scenario, self.problem, self.solution.advice, self.outcome
        return bool(self.refund) and not is_all_as_on_pity(*asked)

    def most_spent(self, number: int) -> int:
        """Count the most pulls that go on the first copy of the first goal that is pulled for.

        Refunds are apart. Later copies with the same advice are counted too.
        """
        held, advice = self.problem.most_held(number), self.solution.advice[number]
        spent = held - self.solution.outcome.goals[number].fewest_left
        if advice.exception and not advice.exception.copies:
            return spent
        return min(spent, (held - advice.reserves[0]) // self.problem.batch * self.problem.batch)

    def savings_over_time(self) -> list[Savings]:
        """Follow the savings under the advice. A day with goals has a point before and after."""
        scenario, today = self.scenario, self.scenario.today
        spent = {}
        for index, goal in zip(scenario.ahead, self.outcome.goals, strict=True):
            total = scenario.pulls_at(index)
            spent[scenario.days[index]] = [total - goal.left_quantile(share) for share in BAND]
        days = {today, *spent, scenario.last_day}
        income, one_day = scenario.account.income, datetime.timedelta(1)
        for eve in (today + n * one_day for n in range(min((max(spent) - today).days, 1_000))):
            paid = any(each.times_between(eve, eve + one_day) for each in income.payments)
            if paid or eve == income.pass_until:
                days |= {eve, eve + one_day}
        points, so_far = [], [0] * len(BAND)
        for day in sorted(days):
            for amounts in (so_far, spent[day]) if day in spent else (so_far,):
                left = (scenario.pulls_on(day) - amount for amount in amounts)
                points.append(Savings((day - today).days, *left))
            so_far = spent.get(day, so_far)
        return points


def solve(scenario: PlanScenario, checkpoint: Checkpoint = keep_going) -> PlanReport | EmptyPlan:
    if not scenario.ahead:
        return EmptyPlan(scenario)
    problem, confidence = problem_of(scenario), scenario.account.confidence
    refund = refund_of(scenario)
    size = len(problem.starts) * sum(goal.pulls * goal.copies for goal in problem.goals)
    budget = PlanBudget(checkpoint, expected=50e-6 * size)

    def cached(work: Callable[..., T], *question: Hashable) -> T:
        slot: list[T] = _slot(work, problem, *question)
        if not slot:
            slot.append(work(problem, *question, budget))
        return slot[0]

    def following(advice: Plan) -> PlanOutcome:
        by_mean = cached(evaluate_with_refunds, refund, advice)
        return outcome_as_on_pity(scenario, problem, advice, by_mean) if refund else by_mean

    def lacking(aim: float) -> Shortfall:
        by_mean = cached(shortfall_of, refund, aim)
        return shortfall_as_on_pity(scenario, problem, by_mean) if refund else by_mean

    solution, own = cached(advise, confidence), None
    outcome, unplanned, certain = solution.outcome, solution.in_order, solution.if_certain
    if refund:
        outcome, unplanned = following(solution.advice), following(in_order(problem))
        certain = following(solution.certain) if solution.certain else None
    shortfall = lacking(confidence) if problem.last_must >= 0 else None
    if advice := own_advice(scenario):
        try:
            own = following(advice)
        except TooLargePlanError:
            capped = (n for n in reversed(scenario.ahead) if scenario.goals[n].cap is not None)
            message = "Your caps are too much to work out exactly. Make some of them reserves."
            raise InputError(f"account.goals.{next(capped, 0)}.cap", message) from None
    shop = None
    if scenario.shopper and shortfall:
        dues = tuple(map(scenario.due, compress(scenario.ahead, problem.needed_for_musts())))
        chances = shortfall.chances
        if shortfall.for_certain is None:
            chances = lacking(1 - NEGLIGIBLE).chances
        shortage = ShopScenario(scenario.shopper, dues, chances, confidence)
        shop = top_up(shortage, lambda: budget.spend(0))
    return PlanReport(
        scenario, problem, solution, refund, outcome, unplanned, own, shortfall, certain, shop
    )


@lru_cache(maxsize=32)
def _slot(*_question: Hashable) -> list[Any]:
    """Give the place where an answer is cached. The budget is no part of the key."""
    return []
