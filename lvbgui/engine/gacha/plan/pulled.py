"""Brings an account up to date with pulls that the player has made."""

from collections.abc import Collection

from msgspec.structs import replace

from lvbgui.engine.gacha.model import pull
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.goal import MAX_COPIES, MAX_PLAN_PULLS, Goal
from lvbgui.engine.gacha.model.pity_state import (
    NEW_PLAYER,
    PityState,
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
from lvbgui.engine.validation import Frozen, InputError, check_range, require


class ReportedHit(Frozen, frozen=True, kw_only=True):
    """Says what one hit gave. `pull` counts from the first of the pulls reported."""

    pull: int
    item: Item = "A"


class Pulled(Frozen, frozen=True, kw_only=True):
    """Reports `count` pulls for the goal at index `goal`. `free` copies came from side pulls.

    `refunded` pulls came back from the shop meanwhile.
    """

    goal: int
    count: int = 0
    hits: tuple[ReportedHit, ...] = ()
    free: int = 0
    refunded: int = 0

    def __post_init__(self) -> None:
        check_range("count", self.count, 0, MAX_PLAN_PULLS, "The pulls made")
        check_range("refunded", self.refunded, 0, MAX_PLAN_PULLS, "The pulls from refunds")
        check_range("free", self.free, 0, 10, "The copies from free pulls")


def record(scenario: PlanScenario, pulled: Pulled) -> Account:
    """Give the account after these pulls: its savings, its pity and its goals.

    The pool's earlier goals go, unless they are on this banner: the player has moved on.
    Raises InputError, naming a field of `pulled`, for what cannot have happened.
    """
    banner, rule = scenario.banner(pulled.goal), scenario.rule(pulled.goal)
    require(pulled.count, "count", f"Enter the {banner.words.pulls} that you made.")
    account = _paid(scenario, pulled)
    on_banner = [pulled.goal]
    while (earlier := scenario.continues(on_banner[0])) is not None:
        on_banner.insert(0, earlier)
    state, copies = _after(banner, rule, state_on(scenario, on_banner[0]), pulled)
    for later in range(pulled.goal + 1, len(scenario.goals)):
        if scenario.continues(later) == on_banner[-1]:
            on_banner.append(later)
    goals = list(scenario.goals)
    for index in on_banner:
        if copies and not is_met(goal := goals[index]):
            goals[index], copies = _having_won(goal, copies), max(copies - goal.needed, 0)
    # The wait for this goal is over, and what it brought is in the savings.
    goals[: pulled.goal + 1] = (replace(each, income=0) for each in goals[: pulled.goal + 1])
    after = PlanScenario(replace(account, goals=tuple(goals)), scenario.banners, scenario.today)
    return without(after, scenario.in_pool(on_banner[0])[:-1]).with_pity_state(banner, rule, state)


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


def _paid(scenario: PlanScenario, pulled: Pulled) -> Account:
    """Pay from today's savings: pulls first, then currency."""
    account, price = scenario.account.counted(scenario.today), scenario.price
    pulls, most = account.pulls + pulled.refunded, scenario.pulls_on(scenario.today)
    most += pulled.refunded
    require(pulled.count <= most, "count", f"You had only {most:,}. Correct your savings first.")
    cost = price.cost_of(max(pulled.count - pulls, 0)) if price else 0
    # A batch that is bought for a few pulls leaves the rest of it in hand.
    pulls += price.pulls_for(cost) if price else 0
    return replace(account, pulls=pulls - pulled.count, currency=account.currency - cost)


def _having_won(goal: Goal, copies: int) -> Goal:
    if copies >= goal.needed and not (goal.other or goal.lower_copies):
        return replace(goal, met=True)
    copies = min(copies, goal.needed)
    return replace(goal, owned=goal.owned + copies, worths=goal.worths[copies:] or goal.worths[-1:])


def _after(banner: Banner, rule: Rule, before: PityState, pulled: Pulled) -> tuple[PityState, int]:
    """Give the pity state after these pulls, and the copies that they brought."""
    words, numbers = banner.words, {}
    for number, hit in enumerate(pulled.hits):
        field = f"hits.{number}.pull"
        check_range(field, hit.pull, 1, pulled.count, f"The {words.pull} that brought it")
        require(hit.pull not in numbers, field, f"One {words.pull} brings one {words.top}.")
        numbers[hit.pull] = number
    try:
        start = start_of(banner, rule, before)
    except InputError as error:
        raise InputError("goal", f"Correct your pity on this banner first. {error}") from None
    states, clocks = {name for name, _ in start.states}, Clocks(start.banner_pulls, start.streak)
    pity, situation, recent, copies = before.pity, before.situation, before.recent, pulled.free
    for made in range(1, pulled.count + 1):
        states = {pull.state_due(rule, name, clocks) for name in states}
        item = pulled.hits[numbers[made]].item if made in numbers else None
        if item:
            outcomes = (each for name in states for each in pull.hit_outcomes(rule, name))
            states = {outcome.to for outcome in outcomes if outcome.item == item}
            message = f"Under these rules, that {words.top} cannot have been this."
            require(states, f"hits.{numbers[made]}.item", message)
            was_contested = hides_a_counter(rule) and not situation
            pity, situation = 0, situation_of(rule, min(states))
            if was_contested:
                results = ("W" if item == "A" else "L") + recent.removesuffix(NEW_PLAYER)
                recent = recent_for(banner, situation, results, recent.endswith(NEW_PLAYER))
        else:
            states = {name for name in states if not pull.is_forced(rule, name)}
            pity += 1
            message = f"One {words.top} was certain by {words.pull} {made:,}. Add it below."
            require(states and pity < (banner.pity_limit(rule) or pity + 1), "count", message)
        clocks = pull.clocks_after(rule, clocks, item)
        copies += (item == "A") + free_copies(rule, clocks.banner_pulls)[0][0]
    after = PityState(
        pity=0 if odds(rule.hazard).flat else pity,
        situation=situation,
        recent=recent,
        banner_pulls=clocks.banner_pulls * rule.counts_banner_pulls,
        streak=clocks.streak * bool(rule.streaks),
    )
    return after, copies
