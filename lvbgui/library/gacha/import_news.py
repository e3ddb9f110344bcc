"""The check-in that an import proposes: which pulls to pay for, which pities and goals to take."""

import datetime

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


def is_up_to_date(account: Account, history: History, pool: str) -> bool:
    """Tell whether the account's pity in this pool is just where this history leaves it."""
    return bool(len(pulls_in(history, pool))) and following(account, history, [pool]) == account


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
    summary, pulls, earlier = summary_of(new, pool), pulls_in(new, pool), pulls_in(old, pool)
    banner, days = summary.banner, pulls.times.astype("datetime64[s]").astype("datetime64[D]")
    assert banner
    last_day, up_to_date = days[-1].tolist(), is_up_to_date(account, old, pool)
    later = pulls.times > earlier.times.max(initial=-1)
    counted_on = account.counted_on or datetime.date.max
    # Pulls on the day of the count came after it only if nothing else has told of them.
    unpaid = later & (days >= counted_on if up_to_date else days > counted_on)
    fresh = later if len(earlier) else unpaid
    is_hit = pulls.stars == TOP
    added = [hit for hit, is_later in zip(summary.hits, later[is_hit], strict=True) if is_later]
    # An older hit came before the goals were set, so it meets none of them.
    since = str(min(counted_on, today) - BANNER_LENGTH)
    hits = [hit for hit in added[len(added) - int(fresh[is_hit].sum()) :] if hit.day >= since]
    confirms = []
    for place, typed in enumerate(account.typed_hits):
        typed_on = banner_of(library, typed.banner)
        if typed_on and typed_on.pool_id == banner.pool_id:
            recent = str(typed.day - 2 * BANNER_LENGTH)
            same = next((h for h in added if h.pulls == typed.pulls and h.day >= recent), None)
            confirms += [place] if same or typed.day < last_day else []
            hits = [hit for hit in hits if hit is not same]
            added = [hit for hit in added if hit is not same]
    is_newer = bool(later.any()) and last_day >= _known_on(account, banner, today)
    imported = ImportedPool(
        id=pool,
        last_day=min(last_day, today),
        new=int(unpaid.sum() or fresh.sum()) if account.counted_on else 0,
        named=tuple(hit.name for hit in hits),
        confirms=tuple(confirms),
        pays=bool(unpaid.any()),
        sets_pity=summary.tells_pity and (up_to_date or is_newer),
    )
    return imported, hits


def _known_on(account: Account, banner: Banner, today: datetime.date) -> datetime.date:
    """Give the day of the account's pity. One from before days were kept goes with the savings."""
    if not find(account.pools, banner.pool_id):
        return datetime.date.min
    return account.pity_known_on(banner) or account.counted_on or today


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
