"""What the Pull plan tab asks: how the current account should spend on its goals."""

import dataclasses
from contextlib import suppress
from datetime import date
from itertools import compress
from typing import Self

from msgspec.structs import replace

from lvbgui.engine.gacha.model.account import USUAL_CONFIDENCE, Account
from lvbgui.engine.gacha.model.goal import MAX_COPIES, MAX_PLAN_PULLS, MUST_HAVE, NICE_TO_HAVE, Goal
from lvbgui.engine.gacha.model.packs import Spending
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.plan.scenario import PlanScenario, copy_worths
from lvbgui.engine.gacha.plan.schedule import BANNER_LENGTH, last_days, overdue
from lvbgui.engine.gacha.plan.translation import problem_of, state_on
from lvbgui.engine.gacha.shop.report import ShopReport
from lvbgui.engine.gacha.shop.scenario import days_after
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import current_account, library_on, shared_account
from lvbgui.library.gacha.goals import plan_of
from lvbgui.library.gacha.shopping import shopper_of, used_by_cost, used_income
from lvbgui.presets.banners import presets
from lvbgui.presets.plans import usual_income
from lvbgui.questions.question import Question


class PlanQuestion(Question, frozen=True, kw_only=True):
    """Asks about all the current account's goals.

    Until a game is chosen the tab is about an example. `example` holds it once it is edited.
    `asks_cost` turns the tab to what the must-haves would cost.
    """

    example: Account | None = None
    asks_cost: bool = False

    def account(self, library: Library, today: date) -> Account:
        return current_account(library) or self.example or _example(today)

    def resolve(self, library: Library, today: date) -> PlanScenario:
        scenario = plan_of(library, self.account(library, today), today)
        if self.asks_cost and scenario.can_be_priced:
            with suppress(InputError):  # the plan's own form can mend it
                account = _only_musts(scenario)
                shopper = shopper_of(account, today)
                return dataclasses.replace(scenario, account=account, shopper=shopper)
        return scenario

    def trim(self, library: Library, today: date) -> tuple[Self, Library]:
        scenario = self.resolve(library, today)
        account, asks_cost = _used_part(scenario), scenario.shopper is not None
        used = dict.fromkeys(map(scenario.banner, scenario.ahead)) or [scenario.next_banner]
        if current_account(library) is None:
            return type(self)(example=account, asks_cost=asks_cost), Library(banners=tuple(used))
        return type(self)(asks_cost=asks_cost), library_on(account, used)


def _example(today: date) -> Account:
    """Make up a want for now and a must-have for later, each with its weapon."""
    character, weapon = (
        presets()[f"genshin-impact/{id_}-event"] for id_ in ("character", "weapon")
    )
    linked = Goal(id="", banner=weapon.id, worths=(NICE_TO_HAVE,), needs_previous=True)
    favourite = Goal(id="", banner=character.id, worths=(MUST_HAVE,), must=True, income=40)
    account = Account(
        id="example",
        game=character.game_id,
        name="Example",
        pulls=160,
        currency=4_800,
        counted_on=today,
        income=replace(usual_income(character), pass_per_day=90.0),
        goals=(
            Goal(id="1", name="New character", banner=character.id),
            replace(linked, id="2", name="New character's weapon"),
            replace(favourite, id="3", name="My favourite", date=today + 3 * BANNER_LENGTH),
            replace(linked, id="4", name="My favourite's weapon"),
        ),
    )
    for banner, pity in ((character, 20), (weapon, 10)):
        account = account.with_pity_state(banner, banner.models[0].rule, PityState(pity=pity))
    return account


def _only_musts(scenario: PlanScenario) -> Account:
    """Leave only what bears on the must-haves' cost. The other goals count as over."""
    needed = set(compress(scenario.ahead, problem_of(scenario).needed_for_musts()))
    days = last_days(scenario.account)
    plain = {"worths": (MUST_HAVE,), "cap": None, "reserve": None}
    goals = (
        replace(goal, name=goal.name * goal.must, date=days.get(goal.id), **plain)
        if index in needed
        else replace(goal, met=True)
        for index, goal in enumerate(scenario.goals)
    )
    return replace(scenario.account, goals=tuple(goals), saved_worth=0.0)


def _cost(scenario: PlanScenario) -> ShopReport | None:
    # The planner is loaded on first use, not at start-up.
    from lvbgui.engine.gacha.plan.report import PlanReport, solve

    report = solve(scenario)
    return report.shop if isinstance(report, PlanReport) else None


def _used_part(scenario: PlanScenario) -> Account:
    """Build an account of only the savings, income, goals and pity that the plan uses."""
    whole, ahead = scenario.account, scenario.ahead
    spending, last = Spending(), scenario.last_day
    if scenario.shopper:
        spending, days = used_by_cost(whole, lambda: _cost(scenario))
        last = days_after(scenario.days[ahead[-1]], days)
    income = used_income(whole, _used_kinds(scenario), scenario.today, last)
    held = whole.held_on(scenario.today)
    # Fractions of a daily amount add up from the day of the count, which then has to stay.
    has_fractions = income.per_day % 1 or income.pass_per_day % 1 or income.pulls_per_day % 1
    counted_on = whole.counted_on or scenario.today
    # So it does for a plan that asks for a check-in, which its age may be the reason for.
    if not (has_fractions or overdue(whole, scenario.today)):
        counted_on = max(counted_on, scenario.today)
    since = income.earned(counted_on, scenario.today)
    has_refunds = ahead and all(scenario.banner(index).refunds for index in ahead)
    has_musts = any(whole.goals[index].must for index in ahead)
    account = shared_account(
        whole,
        counted_on=counted_on,
        income=income,
        maxed=whole.maxed if has_refunds else None,
        goals=_used_goals(scenario),
        by_date=whole.by_date,
        confidence=whole.confidence if has_musts else USUAL_CONFIDENCE,
        saved_worth=whole.saved_worth if ahead else 0.0,
        spending=spending,
    )
    amounts = {kind: max(held[kind] - since[kind], 0) for kind in _used_kinds(scenario)}
    account = account.counted(counted_on, amounts)
    for index in scenario.firsts:
        state = state_on(scenario, index)
        account = account.with_pity_state(scenario.banner(index), scenario.rule(index), state)
    return account


def _used_kinds(scenario: PlanScenario) -> set[str]:
    banners = [*map(scenario.banner, scenario.ahead)] or [scenario.next_banner]
    return {kind for banner in banners for kind in banner.paid_with}


def _used_goals(scenario: PlanScenario) -> tuple[Goal, ...]:
    """Give the goals ahead, and a blank for any other that has passed unmet or links two."""
    ahead, by_date = scenario.ahead, scenario.account.by_date
    open_since = {n: first for n in ahead if (first := scenario.continues(n)) in ahead}
    links = {n for last, first in open_since.items() for n in range(first or 0, last)}
    goals, day, gained = [], scenario.today, 0
    passed = overdue(scenario.account, scenario.today)
    for index in sorted({*ahead, *links, *passed}):
        goal = scenario.goals[index]
        is_dated = by_date and (goal.date or scenario.days[index] != day)
        when = scenario.days[index] if is_dated else None
        if index not in ahead and index in passed:
            goals.append(Goal(id=goal.id, banner="", needs_previous=index in links, date=when))
            day = scenario.days[index]
            continue
        if index not in ahead:
            goals.append(Goal(id=goal.id, banner="", needs_previous=True, met=True))
            continue
        by_now = sum(each.income for each in scenario.goals[: index + 1])
        owned = min(scenario.owned_before(index), MAX_COPIES - goal.needed)
        goals.append(
            Goal(
                id=goal.id,
                name=goal.name,
                banner=goal.banner,
                model=goal.model,
                owned=owned,
                wanted=owned + goal.needed,
                worths=copy_worths(goal),
                must=goal.must,
                needs_previous=goal.needs_previous and index - 1 in {*ahead, *links},
                same_banner=index in open_since,
                income=0 if by_date else min(by_now - gained, MAX_PLAN_PULLS),
                date=when,
                cap=goal.cap,
                reserve=goal.reserve,
            )
        )
        day, gained = scenario.days[index], by_now
    return tuple(goals)
