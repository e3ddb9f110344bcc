"""Brings a plan up to date with pulls that the player has made."""

import datetime
from collections.abc import Iterable

from msgspec.structs import replace

from lvbgui.engine.gacha.model import pull
from lvbgui.engine.gacha.model.banner import Banner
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
from lvbgui.engine.gacha.plan.scenario import MAX_PLAN_PULLS, PlanGoal, PlanScenario, Pool
from lvbgui.engine.gacha.plan.schedule import schedule_of
from lvbgui.engine.gacha.plan.translation import handovers
from lvbgui.engine.validation import Frozen, InputError, check_range, require


class ReportedHit(Frozen, frozen=True, kw_only=True):
    """`pull` counts from the first of the pulls reported."""

    pull: int
    item: Item = "A"


class Pulled(Frozen, frozen=True, kw_only=True):
    """`count` pulls for the target at index `goal`. `free` copies came from side pulls.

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


def record(scenario: PlanScenario, pulled: Pulled, today: datetime.date) -> PlanScenario:
    """Raises InputError, naming a field of `pulled`, for what cannot have happened.

    The pool's earlier goals go, unless they are on this banner: the player has moved on.
    """
    target = scenario.targets[pulled.goal]
    require(pulled.count, "count", f"Enter the {target.banner.words.pulls} that you made.")
    scenario = _paid(replace(scenario, pulls=scenario.pulls + pulled.refunded), pulled.count, today)
    banner = [pulled.goal]
    while (earlier := scenario.continues(banner[0])) is not None:
        banner.insert(0, earlier)
    left_behind = [n for n in range(banner[0]) if scenario.targets[n].pool == target.pool]
    state = _state_on(scenario, banner[0])
    state, copies = _after(target.banner, target.rule, state, pulled)
    for later in range(pulled.goal + 1, len(scenario.targets)):
        if scenario.continues(later) == banner[-1]:
            banner.append(later)
    targets = list(scenario.targets)
    for index in banner:
        if copies and not targets[index].met:
            wanted = len(targets[index].worths)
            targets[index], copies = _having_won(targets[index], copies), max(copies - wanted, 0)
    # The wait for this goal is over, and what it brought is in the savings.
    targets[: pulled.goal + 1] = (replace(each, income=0) for each in targets[: pulled.goal + 1])
    scenario = without(replace(scenario, targets=tuple(targets)), left_behind)
    return _with_state(scenario, target.pool, state)


def without(scenario: PlanScenario, gone: Iterable[int]) -> PlanScenario:
    """Without goals that are over. Their pools move on to the next banner, and their income too."""
    gone = set(gone)
    pools: dict[str, PityState] = {}
    targets, income = [], 0
    for index, target in enumerate(scenario.targets):
        income += target.income
        if index in gone:
            continue
        pools.setdefault(target.pool, _state_on(scenario, index))
        changes: dict[str, object] = {"income": min(income, MAX_PLAN_PULLS)}
        changes["owned"] = scenario.owned_before(index)
        if index - 1 in gone:
            dates = (each.date for each in reversed(scenario.targets[: index + 1]) if each.date)
            changes |= {"needs_previous": False, "date": next(dates, None)}
        targets.append(replace(target, **changes))
        income = 0
    kept = tuple(Pool(id=pool, pity_state=state) for pool, state in pools.items())
    return replace(scenario, targets=tuple(targets), pools=kept)


def _with_state(scenario: PlanScenario, pool: str, state: PityState) -> PlanScenario:
    pools = (
        Pool(id=pool, pity_state=state) if each.id == pool else each for each in scenario.pools
    )
    return replace(scenario, pools=tuple(pools))


def _paid(scenario: PlanScenario, count: int, today: datetime.date) -> PlanScenario:
    """From today's savings: pulls first, then currency."""
    scenario = replace(scenario, as_of=None)
    schedule, price = schedule_of(scenario, today), scenario.price
    pulls, currency = schedule.savings_on(today)
    held = schedule.pulls_on(today)
    require(count <= held, "count", f"You had only {held:,}. Correct your savings first.")
    cost = price.cost_of(max(count - pulls, 0)) if price else 0
    # A batch that is bought for a few pulls leaves the rest of it in hand.
    pulls += price.pulls_for(cost) if price else 0
    return replace(scenario, pulls=pulls - count, currency=currency - cost, counted_on=today)


def _having_won(target: PlanGoal, copies: int) -> PlanGoal:
    if copies >= len(target.worths):
        return replace(target, met=True)
    return replace(target, owned=target.owned + copies, worths=target.worths[copies:])


def _state_on(scenario: PlanScenario, index: int) -> PityState:
    """The pool's pity state, as it will be on this goal's banner if no pull is made before."""
    state = scenario.pity_state_in(scenario.targets[index].pool)
    for handover in handovers(scenario, index):
        if not handover.stays_open and handover.following:
            rule = handover.rule
            alike = (s.name for s in rule.states if _situation(rule, s.name) == state.situation)
            name = next(alike, rule.names[0])
            state = PityState(
                pity=state.pity * handover.keeps_pity,
                situation=_situation(handover.following, handover.state(name)),
                recent=state.recent,
            )
    return state


def _situation(rule: Rule, name: str) -> str:
    """As a pity state has it: empty for a new player's."""
    situation = pull.state_named(rule, name).situation
    return "" if situation == rule.states[0].situation else situation


def _after(banner: Banner, rule: Rule, before: PityState, pulled: Pulled) -> tuple[PityState, int]:
    """The pity state after these pulls, and the copies that they brought."""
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
            pity, situation = 0, _situation(rule, min(states))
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
