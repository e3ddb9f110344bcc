"""What a history says: each pool's pulls and summary, and where they leave the account."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import lru_cache, reduce

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.luck.inference import lower_pity_after, pity_state_after
from lvbgui.engine.gacha.luck.pulls import HOUR, NO_PULLS, TOP, UNRANKED, Detail, Item, Pulls, union
from lvbgui.engine.gacha.luck.scenario import MAX_HITS, RESULTS, Hit, Result, Summary
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.validation import check_range
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import current_account
from lvbgui.library.history import Correction, History, Run
from lvbgui.presets.banners import presets
from lvbgui.presets.histories import SERVERS, banner_in_pool, facts_of, known_item, server_zone

_UNTOLD = Correction(id="")


def current_history(library: Library) -> History | None:
    """Find the current account's history, if it has any pulls."""
    account = current_account(library)
    history = find(library.histories, account.id) if account else None
    return history if history and history.runs else None


def pools_of(history: History) -> list[str]:
    """List the pools with pulls, in the game's order."""
    present = {_pool_of(history, run) for run in history.runs}
    known = [pool.id for pool in facts_of(history.game).pools if pool.id in present]
    return known + sorted(present - {*known})


def _pool_of(history: History, run: Run) -> str:
    """Name a run's pool. One that was new when it was imported is kept under its code."""
    pool = facts_of(history.game).pool_called(run.pool) if run.pool.isdecimal() else None
    return pool.id if pool else run.pool


def pulls_in(history: History, pool: str) -> Pulls:
    pulls = _union(tuple(run for run in history.runs if _pool_of(history, run) == pool))
    items = _identified(history.game, pulls.items, history.runs, history.ranked)
    return Pulls(pulls.times, pulls.codes, items, pulls.details)


@lru_cache(maxsize=32)
def _identified(
    game: str, items: tuple[Item, ...], runs: tuple[Run, ...], ranked: tuple[Item, ...]
) -> tuple[Item, ...]:
    """Add what has been learnt of items since their import: from the table, files or the player."""
    told = [item for run in runs for item in run.items if item.stars]
    numbered = {item.name.casefold(): item for item in told if item.id != item.name}
    stars = {item.id: item for item in (*told, *ranked)}

    def identified(item: Item) -> Item:
        found = known_item(game, item.id, item.name)
        found = found or (numbered.get(item.name.casefold()) if item.id == item.name else None)
        found = found or (item if item.stars else stars.get(item.id, item))
        return Item(found.id, found.name, item.stars or found.stars)

    return tuple(map(identified, items))


def size_of(history: History) -> int:
    return sum(len(pulls_in(history, pool)) for pool in pools_of(history))


@lru_cache(maxsize=32)
def _union(runs: tuple[Run, ...]) -> Pulls:
    oldest_first = sorted((run.unpacked() for run in runs), key=lambda pulls: pulls.times[0])
    return reduce(union, oldest_first, NO_PULLS)


def hit_ids(history: History, pool: str) -> list[str]:
    """Give each hit an id that stays the same when older or newer pulls are imported."""
    pulls, ids = pulls_in(history, pool), []
    seen: Counter[int] = Counter()
    for time in pulls.times[pulls.stars == TOP].tolist():
        seen[time] += 1
        ids.append(f"{pool}/{time}/{seen[time]}")
    return ids


@lru_cache(maxsize=32)
def summary_of(history: History, pool: str) -> Summary:
    """Summarise one pool. Raises InputError for too many hits."""
    game, pulls = history.game, pulls_in(history, pool)
    places = np.flatnonzero(pulls.stars == TOP)
    check_range("hits", len(places), 0, MAX_HITS, "The top-rarity items on one banner")
    facts, told = facts_of(game).pool(pool), told_of(history, pool)
    hits = _hits(history, pool, told)
    own_banner = banner_in_pool(game, facts.pity)
    before = presets().get(f"{game}/{facts.banner_before}")
    first, last = pulls.times[[0, -1]].astype("datetime64[s]").astype("datetime64[M]")
    since = (facts.counter_since or date.min).isoformat()
    last_hit = int(places.max(initial=-1))
    first_is_told = told.get(int(places.min(initial=len(pulls))), _UNTOLD).pulls is not None
    return Summary(
        game=game,
        pool=pool,
        name=facts.name,
        pulls=len(pulls),
        pity=len(pulls) - 1 - last_hit,
        first_month=str(first),
        last_month=str(last),
        hits=hits,
        unranked=int((pulls.stars == UNRANKED).sum()),
        pity_in_doubt=bool((pulls.stars[last_hit + 1 :] == UNRANKED).any()),
        cut_off=not (history.from_the_start or first_is_told),
        banner=own_banner or banner_in_pool(game, facts.like),
        shares_pity=own_banner is not None,
        contest=facts.contest,
        rates_featured=facts.rates_featured,
        earlier_rule=before.models[0].rule if before else None,
        earlier_hits=sum(hit.day < since for hit in hits),
    )


def told_of(history: History, pool: str) -> dict[int, Correction]:
    """Give what the player, or else a file, says of any hits, by their places among the pulls."""
    pulls, told = pulls_in(history, pool), {}
    corrections = {correction.id: correction for correction in history.corrections}
    places = np.flatnonzero(pulls.stars == TOP)
    stated = pulls.details[places][:, [Detail.RESULT, Detail.TOOK]].tolist()
    hits = zip(places.tolist(), hit_ids(history, pool), stated, strict=True)
    for place, hit_id, (result, took) in hits:
        if (own := corrections.get(hit_id, _UNTOLD)).id or result or took:
            told[place] = Correction(
                id=hit_id, result=own.result or RESULTS[result], pulls=own.pulls or took or None
            )
    return told


def _hits(history: History, pool: str, told: dict[int, Correction]) -> tuple[Hit, ...]:
    facts, pulls = facts_of(history.game), pulls_in(history, pool)
    contested = bool(facts.pool(pool).contest)
    off_banner = {item.id: item for item in facts.off_banner}
    corrected = {correction.id for correction in history.corrections if correction.result}
    places = np.flatnonzero(pulls.stars == TOP)
    # With no zone known, a version is taken to start when it first does anywhere.
    zone = min(SERVERS.values()) if history.zone is None else server_zone(history.uid, history.zone)
    times = pulls.times[places] + (0 if history.zone is None else zone - history.zone) * HOUR
    moments = times.astype("datetime64[s]").tolist()
    waits, codes = np.diff(places, prepend=-1).tolist(), pulls.codes[places].tolist()
    hits = []
    result: Result = ""
    for place, moment, wait, code in zip(places.tolist(), moments, waits, codes, strict=True):
        item, said, guaranteed = pulls.items[code], told.get(place, _UNTOLD), result == "L"
        if contested:
            lost = item.id in off_banner and off_banner[item.id].is_loss_at(moment, zone)
            result = said.result or ("L" if lost else "W")
            # A file that begins after a loss takes the guaranteed hit for a win.
            if result == "W" and guaranteed and said.id not in corrected:
                result = "G"
        hits.append(Hit(said.pulls or wait, result, moment.date().isoformat(), item.name))
    return tuple(hits)


def inferred(summary: Summary, before: PityState) -> PityState:
    situation = facts_of(summary.game).pool(summary.pool).situations[summary.guaranteed]
    return pity_state_after(summary, situation, before)


def following(account: Account, history: History, pools: Iterable[str]) -> Account:
    """Move the account to where its history leaves it in these pools."""
    for summary in (summary_of(history, pool) for pool in pools):
        if summary.shares_pity and summary.banner and summary.rule:
            state = inferred(summary, account.pity_state_on(summary.banner, summary.rule))
            account = account.with_pity_state(summary.banner, summary.rule, state)
            account = _with_lower_pity(account, summary.banner, pulls_in(history, summary.pool))
    return account


def _with_lower_pity(account: Account, banner: Banner, pulls: Pulls) -> Account:
    """Set the lower rarity's pity. Its guarantee stays, since no file says what was featured."""
    rarity, lower = banner.lower_rarity, banner.lower_banner
    if not (rarity and lower) or (pity := lower_pity_after(pulls, rarity)) is None:
        return account
    state = replace(account.pity_state_on(lower, rarity.rule), pity=pity)
    return account.with_pity_state(lower, rarity.rule, state)


def pools_changed(old: History, new: History) -> list[str]:
    """List the pools in which a correction made a difference."""
    return [pool for pool in pools_of(new) if summary_of(old, pool) != summary_of(new, pool)]
