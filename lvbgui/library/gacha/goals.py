"""An account's one list of goals: where it leaves the account, and the edits of it."""

import datetime
from collections.abc import Iterable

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


def add_goal(account: Account, goal: Goal, today: datetime.date) -> Account:
    """Put a goal at the end. The first is for now, and others come one banner after the last."""
    if account.goals:
        latest = min(max(*goal_days(account, today), today), datetime.date.max - BANNER_LENGTH)
        income = next((each.income for each in reversed(account.goals) if each.income), 0)
        goal = replace(
            goal, income=income, date=latest + BANNER_LENGTH if account.by_date else None
        )
    elif account.counted_on:
        account = account.counted(today)  # or the goal could seem to have passed already
    return replace(account, goals=(*account.goals, goal))


def add_after(account: Account, goal: Goal, earlier_id: str, today: datetime.date) -> Account:
    """Add a goal at the end, or link it to the earlier goal if it is that character's weapon."""
    for index, earlier in enumerate(account.goals):
        if earlier.id == earlier_id and _is_weapon_of(goal, earlier):
            following = account.goals[index + 1 : index + 2]
            if not any(each.needs_previous or each.banner == goal.banner for each in following):
                return _linked(account, index, goal)
    return add_goal(account, goal, today)


def add_weapon(account: Account, index: int, weapon: Banner) -> Account:
    """Follow a goal with its weapon, which is pulled for only once that goal is met."""
    name = weapon_name(account.goals[index].name)
    return _linked(account, index, replace(new_goal(account, weapon), name=name))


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
        same_banner=True,
    )
    return _linked(account, index, more)


def remove_goal(library: Library, account: Account, index: int, today: datetime.date) -> Account:
    """Take a goal off the list. The next keeps its day, and loses its link to this one.

    If the goal is over, its banner is too, so counts that do not carry over start again.
    """
    shorter = pulled.without(plan_of(library, account, today), [index])
    if index in still_ahead(account, today):
        return replace(account, goals=shorter.goals)
    return replace(account, goals=shorter.goals, pools=shorter.pools, banners=shorter.banners)


def swap_with_next(account: Account, index: int) -> Account:
    """Swap two goals. Income and dates belong to the calendar, so they stay in place."""
    goals = list(account.goals)
    early, late = goals[index : index + 2]
    goals[index] = replace(late, income=early.income, date=early.date)
    goals[index + 1] = replace(early, income=late.income, date=late.date)
    # Each of these now follows another goal than the one that it needed.
    for moved in range(index, min(index + 3, len(goals))):
        goals[moved] = replace(goals[moved], needs_previous=False)
    return replace(account, goals=tuple(goals))


def change_banner(account: Account, index: int, banner: Banner) -> Account:
    """Move a goal to another banner, for as many copies as it still needed."""
    goal = account.goals[index]
    if goal.banner == banner.id:
        return account
    model, wanted = _model_on(account, banner), max(goal.needed, 1)
    moved = replace(
        goal, banner=banner.id, model=model, owned=0, wanted=wanted, other=0, lower_copies=0
    )
    # A weapon without a name is named for the character before it.
    if index and not goal.name:
        character = account.goals[index - 1]
        if is_named_for(moved, character, follows=True):
            moved = replace(moved, name=weapon_name(character.name))
    return _spliced(account, index, index + 1, [moved])


def choose_model(account: Account, banner: Banner, model: str) -> Account:
    """Have every goal on this banner go by one estimate of its rates."""
    goals = (replace(g, model=model) if g.banner == banner.id else g for g in account.goals)
    return replace(account, goals=tuple(goals))


def _model_on(account: Account, banner: Banner) -> str:
    return next((goal.model for goal in account.goals if goal.banner == banner.id), "")


def _linked(account: Account, index: int, goal: Goal) -> Account:
    goal = replace(goal, worths=(NICE_TO_HAVE,), needs_previous=True)
    return _spliced(account, index + 1, index + 1, [goal])


def _spliced(account: Account, start: int, stop: int, goals: Iterable[Goal]) -> Account:
    return replace(account, goals=(*account.goals[:start], *goals, *account.goals[stop:]))
