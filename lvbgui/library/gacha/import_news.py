"""The check-in that an import proposes: which pulls to pay for, which pities and goals to take."""

import datetime

import numpy as np
from numpy.typing import NDArray

from lvbgui.engine.arrays import Bools
from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.luck.pulls import TOP
from lvbgui.engine.gacha.luck.scenario import Hit
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.plan.pulled import having_won
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.schedule import BANNER_LENGTH, is_met
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import banner_of
from lvbgui.library.gacha.check_in import CheckIn, GoalNews, ImportedPool
from lvbgui.library.gacha.goals import plan_of
from lvbgui.library.gacha.history_pools import following, pools_of, pulls_in, summary_of
from lvbgui.library.history import History
from lvbgui.presets.histories import known_item


def proposals(before: Library, after: Library, today: datetime.date) -> list[CheckIn]:
    """Propose a check-in for each account whose history differs between these libraries."""
    checks = []
    for new in after.histories:
        old = find(before.histories, new.id) or History(id=new.id, game=new.game)
        if new != old and (account := find(after.accounts, new.id)):
            checks.append(_proposal(after, plan_of(after, account, today), account, old, new))
    return checks


def may_set_pity(
    account: Account, old: History, new: History, pool: str, today: datetime.date
) -> bool:
    """Tell whether the changed history knows this pool's pity, and no earlier than the account."""
    summary, last_day = summary_of(new, pool), _last_day(new, pool, today)
    if not (summary.banner and summary.tells_pity):
        return False
    known_on, follows = account.pity_known_on(summary.banner), _follows(account, old, pool)
    if not known_on and (follows or not find(account.pools, summary.banner.pool_id)):
        return True
    # A pity from before its day was kept is taken to be as old as the savings.
    known_on = known_on or account.counted_on or today
    if last_day == known_on:
        return follows or bool(_later(old, new, pool).any())
    return last_day > known_on


def _follows(account: Account, history: History, pool: str) -> bool:
    """Tell whether the account's pity in this pool is just where this history leaves it."""
    tells_pity = pool in pools_of(history) and summary_of(history, pool).tells_pity
    return tells_pity and following(account, history, [pool]) == account


def _later(old: History, new: History, pool: str) -> Bools:
    """Mark the pulls of the new history that come after all of the old one's."""
    return np.asarray(pulls_in(new, pool).times > pulls_in(old, pool).times.max(initial=-1))


def _days(history: History, pool: str) -> NDArray[np.datetime64]:
    return pulls_in(history, pool).times.astype("datetime64[s]").astype("datetime64[D]")


def _last_day(history: History, pool: str, today: datetime.date) -> datetime.date:
    """Give the day of the last pull. A server's clock may be in tomorrow already."""
    last: datetime.date = _days(history, pool)[-1].item()
    return min(last, today)


def _proposal(
    library: Library, plan: PlanScenario, account: Account, old: History, new: History
) -> CheckIn:
    pools, goals = [], []
    for pool in pools_of(new):
        summary, had_pulls = summary_of(new, pool), pool in pools_of(old)
        if summary.shares_pity and not (had_pulls and summary == summary_of(old, pool)):
            assert summary.banner
            imported, hits = _pool_news(library, account, old, new, pool, plan.today)
            pools.append(imported)
            goals += _goal_news(plan, summary.banner, hits)
    return CheckIn(account=account.id, imported=tuple(pools), goals=tuple(goals))


def _pool_news(
    library: Library, account: Account, old: History, new: History, pool: str, today: datetime.date
) -> tuple[ImportedPool, list[Hit]]:
    """Say what an import brings to one pool, and list the hits that are news to the account."""
    summary, days, later = summary_of(new, pool), _days(new, pool), _later(old, new, pool)
    last_day, counted_on = _last_day(new, pool, today), account.counted_on or datetime.date.max
    # Pulls on the day of the count came after it only if nothing else has told of them.
    first_day = np.datetime64(counted_on) + (not _follows(account, old, pool))
    unpaid = later & (days >= first_day)
    fresh = later if pool in pools_of(old) else unpaid
    is_hit = pulls_in(new, pool).stars == TOP
    added = [hit for hit, is_later in zip(summary.hits, later[is_hit], strict=True) if is_later]
    # An older hit came before the goals were set, so it meets none of them.
    since = str(min(counted_on, today) - BANNER_LENGTH)
    hits = [hit for hit in added[len(added) - int(fresh[is_hit].sum()) :] if hit.day >= since]
    confirms = []
    for place, typed in enumerate(account.typed_hits):
        typed_on = banner_of(library, typed.banner)
        if typed_on and summary.banner and typed_on.pool_id == summary.banner.pool_id:
            recent = str(typed.day - 2 * BANNER_LENGTH)
            same = next((h for h in added if h.pulls == typed.pulls and h.day >= recent), None)
            confirms += [place] if same or typed.day < last_day else []
            hits = [hit for hit in hits if hit is not same]
            added = [hit for hit in added if hit is not same]
    imported = ImportedPool(
        id=pool,
        last_day=last_day,
        new=int(unpaid.sum() or fresh.sum()) if account.counted_on else 0,
        named=tuple(hit.name for hit in hits),
        confirms=tuple(confirms),
        pays=bool(unpaid.any()),
        sets_pity=may_set_pity(account, old, new, pool, today),
    )
    return imported, hits


def _goal_news(plan: PlanScenario, banner: Banner, hits: list[Hit]) -> list[GoalNews]:
    """Give each featured hit to the goal of its name, or else to the first that it could be."""
    unmet = [n for n in plan.followed if plan.pool(n) == banner.pool_id]
    unmet = [n for n in unmet if not is_met(plan.goals[n])]
    copies = dict.fromkeys(unmet, 0)
    for hit in hits:
        wanting = [n for n in unmet if copies[n] < plan.goals[n].needed]
        named = [n for n in wanting if _is_named(plan.goals[n], hit)]
        possible = [
            n
            for n in wanting
            if hit.result != "L"
            and plan.days[n] - plan.today <= BANNER_LENGTH
            and not known_item(banner.game_id, "", plan.goals[n].name)
        ]
        for index in (named or possible)[:1]:
            copies[index] += 1
    goals = ((plan.goals[index], won) for index, won in copies.items() if won)
    return [
        GoalNews(id=goal.id, fate="got" if having_won(goal, won).met else "open", copies=won)
        for goal, won in goals
    ]


def _is_named(goal: Goal, hit: Hit) -> bool:
    """Tell whether either name has all the words of the other: Ayaka, or Kamisato Ayaka C1."""
    wanted, came = (set(name.casefold().split()) for name in (goal.name, hit.name))
    return bool(wanted and came) and (wanted <= came or came <= wanted)
