"""Brings an account up to date with what the player types, or what an import has found."""

import datetime
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.model.account import Account, Holding
from lvbgui.engine.gacha.model.goal import MAX_COPIES, Goal
from lvbgui.engine.gacha.plan.pulled import Pulled, having_won, paid, record, without
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.schedule import is_met, overdue
from lvbgui.engine.validation import Frozen, InputError, check_range, require
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import banner_of
from lvbgui.library.gacha.goals import plan_of
from lvbgui.library.gacha.history_pools import following, summary_of

Fate: TypeAlias = Literal["got", "open", "later", "dropped"]


class GoalNews(Frozen, frozen=True, kw_only=True):
    """Says what became of the goal with this id.

    Unless it was got, `copies` of it came. One that is left for later moves to `date`.
    """

    id: str
    fate: Fate
    copies: int = 0
    date: datetime.date | None = None

    def __post_init__(self) -> None:
        check_range("copies", self.copies, 0, MAX_COPIES, "The copies that came")


class ImportedPool(Frozen, frozen=True, kw_only=True):
    """Holds what an import changed in the history's pool with this id, and what to do about it.

    Its pulls end on `last_day`. `new` of them can be paid for, and they brought the hits `named`.
    It `confirms` the typed hits at these places in the account's list.
    """

    id: str
    last_day: datetime.date
    new: int = 0
    named: tuple[str, ...] = ()
    confirms: tuple[int, ...] = ()
    pays: bool = False
    sets_pity: bool = False


class CheckIn(Frozen, frozen=True, kw_only=True):
    """Holds the news of the `account` with this id. Typed `savings` replace those worked out."""

    account: str
    pulled: tuple[Pulled, ...] = ()
    imported: tuple[ImportedPool, ...] = ()
    goals: tuple[GoalNews, ...] = ()
    savings: tuple[Holding, ...] = ()


class CheckedIn(NamedTuple):
    """Holds the account afterwards, and the pulls that its savings could not pay for.

    `passed` are the goals whose time is over, unless typed pulls met them.
    """

    account: Account
    unpaid: int
    passed: list[Goal]


def preview(library: Library, check: CheckIn, today: datetime.date) -> CheckedIn:
    """Work out a check-in, answered or not. The library must have its account and history.

    Raises InputError, naming a field of `check`, for what cannot have happened.
    """
    before = find(library.accounts, check.account)
    assert before
    account, unpaid = _with_import(library, before, check, today)
    won: list[Goal] = []
    places = {goal.id: place for place, goal in enumerate(before.goals)}
    # Pulling for a goal ends the banners before it, so those come first.
    for n, pulled in sorted(enumerate(check.pulled), key=lambda at: places.get(at[1].goal, 99)):
        banner = banner_of(library, pulled.banner)
        assert banner
        try:
            after, count = record(plan_of(library, account, today), banner, pulled)
        except InputError as error:
            raise InputError(f"pulled.{n}.{error.field}", str(error)) from None
        won += [goal for goal in after.goals if goal.met]
        account, short = paid(after, banner, count, today)
        unpaid += short
    news = [each for each in check.goals if not find(won, each.id)]
    account = _with_news(plan_of(library, account, today), before, news)
    account = account.counted(today, {each.id: each.amount for each in check.savings})
    if not (check.savings or before.counted_on):
        account = replace(account, counted_on=None)  # the player has still not counted them
    passed = (before.goals[index] for index in overdue(before, today))
    return CheckedIn(account, unpaid, [goal for goal in passed if not find(won, goal.id)])


def checked_in(library: Library, check: CheckIn, today: datetime.date) -> Library:
    """Keep a check-in, which must say what became of each goal that has passed."""
    after = preview(library, check, today)
    for goal in after.passed:
        require(find(check.goals, goal.id), f"goal.{goal.id}", "Say what happened to this goal.")
    for place, news in enumerate(check.goals):
        is_ahead = news.fate != "later" or (news.date and news.date >= today)
        require(is_ahead, f"goals.{place}.date", "Enter a day that is still to come.")
    return library.with_entries(after.account)


def _with_import(
    library: Library, account: Account, check: CheckIn, today: datetime.date
) -> tuple[Account, int]:
    """Take the pities and pay for the pulls that were chosen. Also count those left unpaid."""
    history, unpaid = find(library.histories, account.id), 0
    for pool in check.imported:
        assert history
        banner = summary_of(history, pool.id).banner
        assert banner
        if pool.sets_pity:
            account = following(account, history, [pool.id]).with_pity_known(banner, pool.last_day)
        if pool.pays:
            account, short = paid(account, banner, pool.new, today)
            unpaid += short
    confirmed = {place for pool in check.imported for place in pool.confirms}
    typed = (hit for place, hit in enumerate(account.typed_hits) if place not in confirmed)
    return replace(account, typed_hits=tuple(typed)), unpaid


def _with_news(plan: PlanScenario, before: Account, news: list[GoalNews]) -> Account:
    def updated(goal: Goal) -> Goal:
        if not (told := find(news, goal.id)):
            return goal
        return replace(goal, met=True) if told.fate == "got" else having_won(goal, told.copies)

    goals = tuple(map(updated, plan.goals))
    leaving = {each.id for each in news if each.fate in ("later", "dropped")}
    gone = [index for index, goal in enumerate(goals) if goal.id in leaving]
    account = replace(plan.account, goals=goals)
    if gone:
        account = without(PlanScenario(account, plan.banners, plan.today), gone)
    for earlier, goal in zip((None, *before.goals), before.goals, strict=False):
        told, goal = find(news, goal.id), find(goals, goal.id) or updated(goal)
        if told and told.fate == "later" and not is_met(goal):
            account = _moved(account, replace(goal, date=told.date or plan.today), earlier)
    return account


def _moved(account: Account, goal: Goal, earlier: Goal | None) -> Account:
    """Put a goal in its place by date. It stays linked only if it still follows `earlier`."""
    goals, day = account.goals, goal.date or datetime.date.max
    place = next((n for n, each in enumerate(goals) if each.date and each.date > day), len(goals))
    follows = bool(place and earlier and goals[place - 1].id == earlier.id)
    goal = replace(goal, needs_previous=goal.needs_previous and follows, income=0)
    later = [replace(each, needs_previous=False) for each in goals[place : place + 1]]
    return replace(account, goals=(*goals[:place], goal, *later, *goals[place + 1 :]))
