"""Brings an account up to date with pulls that the player has made."""

import datetime
from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.engine.gacha.model import pull
from lvbgui.engine.gacha.model.account import Account, TypedHit
from lvbgui.engine.gacha.model.banner import SHOP, Banner
from lvbgui.engine.gacha.model.goal import MAX_COPIES, MAX_PLAN_PULLS, Goal
from lvbgui.engine.gacha.model.pity_state import (
    NEW_PLAYER,
    PityState,
    check_pity,
    hides_a_counter,
    recent_for,
    start_of,
)
from lvbgui.engine.gacha.model.pull import Clocks
from lvbgui.engine.gacha.model.rule import Item, Rule, odds
from lvbgui.engine.gacha.plan.problem import free_copies
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.schedule import is_met
from lvbgui.engine.gacha.plan.translation import situation_of, state_on
from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import Frozen, InputError, check_range, require


class ReportedHit(Frozen, frozen=True, kw_only=True):
    """Says what one hit gave, and at which `pity`: the pulls since the hit before it."""

    pity: int | None = None
    item: Item = "A"


class Pulled(Frozen, frozen=True, kw_only=True):
    """Reports `count` pulls on a `banner`, for a `goal` or for none. Both go by their ids.

    `free` copies came from side pulls. `pity` and `situation` are what the game shows afterwards,
    if the player says. Without a count, it follows from the pities.
    """

    banner: str
    goal: str = ""
    count: int | None = None
    hits: tuple[ReportedHit, ...] = ()
    free: int = 0
    pity: int | None = None
    situation: str | None = None

    def __post_init__(self) -> None:
        check_range("count", self.count, 0, MAX_PLAN_PULLS, "The pulls made")
        check_range("pity", self.pity, 0, MAX_PLAN_PULLS, "Your pity")
        check_range("free", self.free, 0, 10, "The copies from free pulls")


class _Played(NamedTuple):
    """Holds where some pulls leave a player, and the copies that they brought."""

    state: PityState
    made: int
    copies: int
    guaranteed: list[bool]


def record(scenario: PlanScenario, banner: Banner, pulled: Pulled) -> tuple[Account, int]:
    """Give the account's pity and goals after these pulls, and the number of pulls to pay for.

    The pool's earlier goals go, unless they are on this banner: the player has moved on.
    Raises InputError, naming a field of `pulled`, for what cannot have happened.
    """
    if pulled == Pulled(banner=pulled.banner, goal=pulled.goal):
        return scenario.account, 0
    index = next((n for n in scenario.followed if scenario.goals[n].id == pulled.goal), None)
    if index is None:
        pool = [n for n in scenario.followed if scenario.pool(n) == banner.pool_id]
        account = without(scenario, list(takewhile(lambda n: is_met(scenario.goals[n]), pool)))
        rule, name = banner.models[0].rule, ""
        played = _play(banner, rule, account.pity_state_on(banner, rule), pulled)
    else:
        rule, name = scenario.rule(index), scenario.goals[index].name
        account, played = _for_goal(scenario, index, pulled)
    typed = (
        TypedHit(
            banner=banner.id,
            day=scenario.today,
            pulls=hit.pity or 0,
            item=hit.item,
            was_guaranteed=guaranteed,
            name=name if hit.item == "A" else "",
        )
        for hit, guaranteed in zip(pulled.hits, played.guaranteed, strict=True)
    )
    account = replace(account, typed_hits=(*account.typed_hits, *typed))
    account = account.with_pity_state(banner, rule, played.state)
    return account.with_pity_known(banner, scenario.today), played.made


def _for_goal(scenario: PlanScenario, index: int, pulled: Pulled) -> tuple[Account, _Played]:
    on_banner = [index]
    while (earlier := scenario.continues(on_banner[0])) is not None:
        on_banner.insert(0, earlier)
    before = state_on(scenario, on_banner[0])
    played = _play(scenario.banner(index), scenario.rule(index), before, pulled)
    for later in range(index + 1, len(scenario.goals)):
        if scenario.continues(later) == on_banner[-1]:
            on_banner.append(later)
    goals, copies = list(scenario.goals), played.copies
    for each in on_banner:
        if not is_met(goal := goals[each]):
            goals[each], copies = having_won(goal, copies), max(copies - goal.needed, 0)
    # The wait for this goal is over, and what it brought is in the savings.
    goals[: index + 1] = (replace(each, income=0) for each in goals[: index + 1])
    account = replace(scenario.account, goals=tuple(goals))
    after = PlanScenario(account, scenario.banners, scenario.today)
    return without(after, scenario.in_pool(on_banner[0])[:-1]), played


def without(scenario: PlanScenario, gone: Collection[int]) -> Account:
    """Drop goals that are over. Their pools move on to the next banner, and their income too."""
    account, goals, income = scenario.account, [], 0
    for index, goal in enumerate(scenario.goals):
        income += goal.income
        if index in gone:
            continue
        if index in scenario.followed and set(scenario.in_pool(index)[:-1]) <= set(gone):
            state = state_on(scenario, index)
            account = account.with_pity_state(scenario.banner(index), scenario.rule(index), state)
        if scenario.continues(index) is not None:
            owned = min(scenario.owned_before(index), MAX_COPIES - goal.needed)
            goal = replace(goal, owned=owned, wanted=owned + goal.needed)
        if index - 1 in gone:
            dates = (each.date for each in reversed(scenario.goals[: index + 1]) if each.date)
            goal = replace(goal, needs_previous=False, date=next(dates, None))
        goals.append(replace(goal, income=min(income, MAX_PLAN_PULLS)))
        income = 0
    return replace(account, goals=tuple(goals))


def paid(account: Account, banner: Banner, count: int, today: datetime.date) -> tuple[Account, int]:
    """Pay with tickets, then currency, then the shop's. Also count the pulls left unpaid."""
    if not count:
        return account, 0
    held, price = account.held_on(today), banner.price
    tickets = held[banner.ticket]
    if price:
        bought = min(max(count - tickets, 0), price.pulls_for(held[price.kind]))
        held[price.kind] -= (cost := price.cost_of(bought))
        # A batch that is bought for a few pulls leaves the rest of it in hand.
        tickets += price.pulls_for(cost)
    if banner.shop_price:
        bought = min(max(count - tickets, 0), held[SHOP] // banner.shop_price)
        held[SHOP] -= bought * banner.shop_price
        tickets += bought
    if banner.ticket:
        held[banner.ticket] = max(tickets - count, 0)
    return account.counted(today, held), max(count - tickets, 0)


def having_won(goal: Goal, copies: int) -> Goal:
    if not copies:
        return goal
    if copies >= goal.needed and not (goal.other or goal.lower_copies):
        return replace(goal, met=True)
    copies = min(copies, goal.needed)
    return replace(goal, owned=goal.owned + copies, worths=goal.worths[copies:] or goal.worths[-1:])


def _hit_pulls(banner: Banner, rule: Rule, pity: int, pulled: Pulled) -> tuple[dict[int, int], int]:
    """Give each hit's place in the report by the pull that brought it, and the pulls made."""
    words, numbers, made = banner.words, {}, 0
    limit = banner.pity_limit(rule) or MAX_PLAN_PULLS
    counts = f"{words.pulls} for" if odds(rule.hazard).flat else "pity of"
    for number, hit in enumerate(pulled.hits):
        field = f"hits.{number}.pity"
        check_range(field, hit.pity or 0, pity + 1, limit, f"The {counts} that {words.top}")
        made, pity = made + (hit.pity or 0) - pity, 0
        numbers[made] = number
    if pulled.count is None:
        return numbers, made + max((pulled.pity or 0) - pity, 0)
    message = f"It took {numeral(made)} {words.pulls} to reach the last {words.top}."
    require(pulled.count >= made, "count", message)
    return numbers, pulled.count


def _play(banner: Banner, rule: Rule, before: PityState, pulled: Pulled) -> _Played:
    """Follow the rule through these pulls."""
    check_pity(banner, rule, pulled.pity or 0)
    numbers, count = _hit_pulls(banner, rule, before.pity, pulled)
    words, guaranteed = banner.words, []
    try:
        start = start_of(banner, rule, before)
    except InputError as error:
        raise InputError("goal", f"Correct your pity on this banner first. {error}") from None
    states, clocks = {name for name, _ in start.states}, Clocks(start.banner_pulls, start.streak)
    pity, situation, recent, copies = before.pity, before.situation, before.recent, pulled.free
    for made in range(1, count + 1):
        states = {pull.state_due(rule, name, clocks) for name in states}
        item = pulled.hits[numbers[made]].item if made in numbers else None
        if item:
            outcomes = (each for name in states for each in pull.hit_outcomes(rule, name))
            states = {outcome.to for outcome in outcomes if outcome.item == item}
            message = f"Under these rules, that {words.top} cannot have been this."
            require(states, f"hits.{numbers[made]}.item", message)
            guaranteed.append(bool(situation))
            was_contested = hides_a_counter(rule) and not situation
            pity, situation = 0, situation_of(rule, min(states))
            if was_contested:
                results = ("W" if item == "A" else "L") + recent.removesuffix(NEW_PLAYER)
                recent = recent_for(banner, situation, results, recent.endswith(NEW_PLAYER))
        else:
            states = {name for name in states if not pull.is_forced(rule, name)}
            pity += 1
            message = f"One {words.top} was certain by {words.pull} {numeral(made)}. Add it below."
            require(states and pity < (banner.pity_limit(rule) or pity + 1), "count", message)
        clocks = pull.clocks_after(rule, clocks, item)
        copies += (item == "A") + free_copies(rule, clocks.banner_pulls)[0][0]
    if pulled.situation not in (None, situation):
        situation, recent = pulled.situation or "", ""
    pity = pity if pulled.pity is None else pulled.pity
    after = PityState(
        pity=0 if odds(rule.hazard).flat else pity,
        situation=situation,
        recent=recent,
        banner_pulls=clocks.banner_pulls * rule.counts_banner_pulls,
        streak=clocks.streak * bool(rule.streaks),
    )
    try:
        start_of(banner, rule, after)
    except InputError as error:
        raise InputError("pity" if pulled.situation is None else "situation", str(error)) from None
    return _Played(after, count, copies, guaranteed)
