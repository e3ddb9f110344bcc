"""An account's one list of goals: where it leaves the account, and the edits of it."""

import datetime
from collections.abc import Collection, Iterable
from itertools import pairwise

from msgspec.structs import replace

from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.goal import NICE_TO_HAVE, Goal
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.model.rule import Rule
from lvbgui.engine.gacha.plan import pulled
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.schedule import BANNER_LENGTH, goal_days, still_ahead
from lvbgui.engine.gacha.plan.translation import state_on
from lvbgui.engine.gacha.shop.scenario import days_after
from lvbgui.engine.validation import MAX_NAME
from lvbgui.ids import new_id
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import banner_of, usual_banner
from lvbgui.presets.banners import presets
from lvbgui.presets.plans import weapon_for


def goals_ahead(account: Account, today: datetime.date) -> list[Goal]:
    """List the goals that are neither met nor missed, in order."""
    return [account.goals[index] for index in still_ahead(account, today)]


def plan_of(library: Library, account: Account, today: datetime.date) -> PlanScenario:
    """Join an account to its game's usual banner and those of its goals."""
    usual = usual_banner(library, account.game)
    ids = dict.fromkeys((usual.id, *(goal.banner for goal in account.goals)))
    banners = tuple(banner for each in ids if (banner := banner_of(library, each)))
    return PlanScenario(account if account.counted_on else account.counted(today), banners, today)


def pity_state_now(
    library: Library, account: Account, today: datetime.date, banner: Banner, rule: Rule
) -> PityState:
    """Give the pity state that every tab shows, and that the pool's next goal starts from.

    It lacks what ended with the banner of a goal that is over. The account still has that, in case
    the goal is taken up again.
    """
    plan = plan_of(library, account, today)
    for index in plan.firsts:
        if plan.pool(index) == banner.pool_id:
            state = state_on(plan, index)
            account = account.with_pity_state(plan.banner(index), plan.rule(index), state)
    return account.pity_state_on(banner, rule)


def new_goal(account: Account, banner: Banner) -> Goal:
    """Make a goal that goes by the same rates as others on its banner."""
    return Goal(id=new_id(), banner=banner.id, model=_model_on(account, banner))


def add_goal(
    account: Account, goal: Goal, today: datetime.date, beside: Collection[str] = ()
) -> Account:
    """Put a weapon after its character, and any other goal one banner after the last.

    Its character is the first ahead that has no weapon yet, unless it is named for another, or
    was asked about `beside` one of these ids.
    """
    goals = account.goals
    characters = [
        index
        for index in still_ahead(account, today)
        if _is_weapon_of(goal, goals[index])
        and not any(g.needs_previous or g.banner == goal.banner for g in goals[index + 1 :][:1])
    ]
    if characters:
        named = [n for n in characters if is_named_for(goal, goals[n], follows=False)]
        index = [*(n for n in characters if goals[n].id in beside), *named, *characters][0] + 1
        added = _spliced(account, index, index, [replace(goal, worths=(NICE_TO_HAVE,))])
        return _with_its_character(added, index, today)
    if not goals and account.counted_on:
        account = account.counted(today)  # or the goal could seem to have passed already
    return replace(account, goals=(*goals, _a_banner_later(account, len(goals), goal, today)))


def _a_banner_later(account: Account, index: int, goal: Goal, today: datetime.date) -> Goal:
    """Time a goal one banner after those before `index`. The first is for now."""
    if not index:
        return goal
    income = next((each.income for each in reversed(account.goals[:index]) if each.income), 0)
    day = days_after(max(*goal_days(account, today)[:index], today), BANNER_LENGTH.days)
    return replace(goal, income=income, date=day if account.by_date else None)


def _with_its_character(account: Account, index: int, today: datetime.date) -> Account:
    """Make a goal that has just become a weapon wait for the character above it, if there is one.

    It takes her name and her day, unless the player gave it others.
    """
    goal, above = account.goals[index], account.goals[index - 1]
    if not (index and _is_weapon_of(goal, above)):
        return account
    if goal == _a_banner_later(account, index, goal, today):
        goal = replace(goal, income=0, date=None)
    linked = replace(goal, name=goal.name or weapon_name(above.name), needs_previous=True)
    return _spliced(account, index, index + 1, [linked])


def weapon_name(character: str) -> str:
    """Name a weapon's goal for its character, if that has a name."""
    suffix = "'s weapon"
    return character and character[: MAX_NAME - len(suffix)] + suffix


def rename(account: Account, index: int, name: str) -> Account:
    """Rename a goal, and the later ones that are named for it: its weapon and its later copies."""
    old, goals = account.goals[index], list(account.goals)
    goals[index] = replace(old, name=name)
    for later, goal in enumerate(goals[index + 1 :], index + 1):
        if goal.banner == old.banner and not goal.same_banner and goal.name == old.name:
            break  # the later ones are named for this
        if goal.same_banner and (goal.banner, goal.name) == (old.banner, old.name):
            goals[later] = replace(goal, name=name)
        elif is_named_for(goal, old, follows=later == index + 1):
            goals[later] = replace(goal, name=weapon_name(name))
    return replace(account, goals=tuple(goals))


def is_named_for(goal: Goal, character: Goal, follows: bool) -> bool:
    """Tell whether a goal takes its name from a character, as one with none that `follows` does."""
    if goal.name:
        return goal.name == weapon_name(character.name)
    return follows and _is_weapon_of(goal, character)


def _is_weapon_of(goal: Goal, character: Goal) -> bool:
    banner = presets().get(character.banner)
    weapon = weapon_for(banner) if banner else None
    return weapon is not None and weapon.id == goal.banner


def add_later_copies(account: Account, index: int) -> Account:
    """Follow a goal with another copy from the banner of the goal before it."""
    earlier = account.goals[index - 1]
    more = Goal(
        id=new_id(),
        name=earlier.name,
        banner=earlier.banner,
        model=earlier.model,
        owned=earlier.wanted,
        wanted=earlier.wanted + 1,
        worths=(NICE_TO_HAVE,),
        needs_previous=True,
        same_banner=True,
    )
    return _spliced(account, index + 1, index + 1, [more])


def remove_goal(library: Library, account: Account, index: int, today: datetime.date) -> Account:
    """Take a goal off the list. The next keeps its day, and loses its link to this one.

    If the goal is over, its banner is too, so counts that do not carry over start again.
    """
    shorter = pulled.without(plan_of(library, account, today), [index])
    if index in still_ahead(account, today):
        return replace(account, goals=shorter.goals)
    return replace(account, goals=shorter.goals, pools=shorter.pools, banners=shorter.banners)


def chain_at(account: Account, index: int) -> range:
    """Give the indexes of a goal and of all that are linked to it, above and below."""
    starts = [n for n, goal in enumerate(account.goals) if not (n and goal.needs_previous)]
    chains = (range(*ends) for ends in pairwise([*starts, len(account.goals)]))
    return next(chain for chain in chains if index in chain)


def swap_with_next(account: Account, index: int) -> Account:
    """Swap a goal's chain with the next. Income and dates are the calendar's, so keep their order.

    A linked goal without any of its own stays on the day of the goal that it needs.
    """
    early = chain_at(account, index)
    late = chain_at(account, early.stop)
    goals = {n: account.goals[n] for n in (*late, *early)}
    goals[early.start] = replace(goals[early.start], needs_previous=False)
    timed = [n for n, goal in goals.items() if goal.income or goal.date or not goal.needs_previous]
    for moved, place in zip(timed, sorted(timed), strict=True):
        there = account.goals[place]
        goals[moved] = replace(goals[moved], income=there.income, date=there.date)
    return _spliced(account, early.start, late.stop, goals.values())


def change_banner(account: Account, index: int, today: datetime.date, banner: Banner) -> Account:
    """Move a goal to another banner, for as many copies as it still needed."""
    goal = account.goals[index]
    if goal.banner == banner.id:
        return account
    model, wanted = _model_on(account, banner), max(goal.needed, 1)
    moved = replace(
        goal, banner=banner.id, model=model, owned=0, wanted=wanted, other=0, lower_copies=0
    )
    if goal.same_banner or (index and _is_weapon_of(goal, account.goals[index - 1])):
        moved = replace(moved, needs_previous=False, same_banner=False)
    return _with_its_character(_spliced(account, index, index + 1, [moved]), index, today)


def choose_model(account: Account, banner: Banner, model: str) -> Account:
    """Have every goal on this banner go by one estimate of its rates."""
    goals = (replace(g, model=model) if g.banner == banner.id else g for g in account.goals)
    return replace(account, goals=tuple(goals))


def _model_on(account: Account, banner: Banner) -> str:
    return next((goal.model for goal in account.goals if goal.banner == banner.id), "")


def _spliced(account: Account, start: int, stop: int, goals: Iterable[Goal]) -> Account:
    return replace(account, goals=(*account.goals[:start], *goals, *account.goals[stop:]))
