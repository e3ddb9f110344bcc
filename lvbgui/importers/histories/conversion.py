"""A reader's records as each pool's pulls: in order, on the server's clock, with their stars."""

import unicodedata
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import cache

import numpy as np

from lvbgui.engine.gacha.luck.pulls import HOUR, TOP, UNRANKED, Item, Pulls
from lvbgui.engine.validation import MAX_NAME
from lvbgui.importers.files import ReadError
from lvbgui.importers.histories.records import Cell, Log, plain
from lvbgui.library.gacha.history_import import FoundAccount
from lvbgui.presets.histories import facts_of, known_item

_ZONES, _USUAL_ZONE = {"6": -5, "7": 1}, 8
_EPOCH, _SECOND = datetime(1970, 1, 1), timedelta(seconds=1)
_YEARS = range(2000, 2200)
_MOST_POOLS = 30
_MOST_NAMED = 5

_Row = tuple[int, int | None, int]
"""A pull's time, its id and its item's code."""


def account_from(log: Log) -> tuple[FoundAccount, list[str]]:
    """Sort a log's pulls into pools, with warnings. Raises ReadError, which names the pull."""
    uid, facts = plain(log.uid)[:MAX_NAME], facts_of(log.game)
    zone = _zone(log, uid)
    codes: dict[Item, int] = {}

    @cache
    def code_of(item_id: Cell, name: Cell, stars: Cell) -> int:
        item = _item(log.game, plain(item_id), plain(name), plain(stars))
        return codes.setdefault(item, len(codes))

    @cache
    def pool_of(code: Cell) -> str:
        if not plain(code).isdecimal():
            raise ReadError(f"has “{plain(code)[:30]}” for its banner type, which is no number")
        return facts.pool_id(plain(code)[:20])

    seconds = cache(lambda time: _seconds(time, _USUAL_ZONE if zone is None else zone, log.in_utc))
    rows: dict[str, list[_Row]] = {}
    for number, (pool, time, item_id, name, stars, pull_id) in enumerate(log.records, 1):
        try:
            row = seconds(time), _number(pull_id), code_of(item_id, name, stars)
            rows.setdefault(pool_of(pool), []).append(row)
        except ReadError as error:
            raise ReadError(f"Pull {number:,} in the file {error}.") from None
    if len(rows) > _MOST_POOLS:
        raise ReadError(f"This has {len(rows):,} banner types, which is more than any game has.")
    items = tuple(codes)
    pools = {pool: _in_order(each, items) for pool, each in rows.items()}
    return FoundAccount(log.game, uid, zone, pools), _warnings(log.game, pools)


def _zone(log: Log, uid: str) -> int | None:
    if stated := plain(log.zone):
        if stated.removeprefix("+") not in map(str, range(-12, 15)):
            raise ReadError(f"The time zone “{stated[:30]}” is not a number of hours.")
        return int(stated)
    return _ZONES.get(uid[:1], _USUAL_ZONE) if uid or log.in_utc else None


def _seconds(time: Cell | datetime, zone: int, in_utc: bool) -> int:
    text = plain(time)
    try:
        moment = datetime.fromisoformat(text.replace("/", "-"))
    except ValueError:
        moment = None
    # Without its seconds, a time could not be matched with the same pull's in another file.
    if not moment or moment.year not in _YEARS or text.count(":") < 2:
        cause = f"has the time “{text[:40]}”" if text else "has no time"
        raise ReadError(f"{cause}, where one like 2025-01-31 18:05:09 is needed")
    if not (moment.tzinfo or in_utc):
        return (moment - _EPOCH) // _SECOND
    return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()) + zone * HOUR


def _number(pull_id: Cell) -> int | None:
    text = str(pull_id).strip()
    return int(text) if text.isdecimal() and len(text) < 30 else None


def _item(game: str, item_id: str, name: str, stars: str) -> Item:
    """Identify an item. The file's stars go before the table's; with neither it is unranked."""
    if not (item_id or name):
        raise ReadError("names no item")
    item_id, name = item_id[:MAX_NAME], unicodedata.normalize("NFKC", name)[:MAX_NAME]
    unknown = Item(item_id or name, name or f"Item {item_id}", UNRANKED)
    item = known_item(game, item_id, name) or unknown
    return Item(item.id, item.name, int(stars) if stars in ("3", "4", "5") else item.stars)


def _in_order(rows: list[_Row], items: tuple[Item, ...]) -> Pulls:
    # Time by time, since one long sort would hold up every thread, the window's too.
    by_time: dict[int, list[_Row]] = {}
    for row in rows[::-1] if rows[0][0] > rows[-1][0] else rows:
        by_time.setdefault(row[0], []).append(row)
    moments = [by_time[time] for time in sorted(by_time)]
    ids, distinct = {pull_id for _, pull_id, _ in rows}, sum(len(set(each)) for each in moments)
    # A spreadsheet rounds long ids until different pulls share one, and then they tell nothing.
    if None not in ids and len(ids) == distinct:
        rows = [row for each in moments for row in sorted(set(each))]
    else:
        rows = [row for each in moments for row in each]
    used, codes = np.unique([row[2] for row in rows], return_inverse=True)
    times = np.array([row[0] for row in rows], dtype=np.int64)
    return Pulls(times, codes.astype(np.int64), tuple(items[code] for code in used))


def _warnings(game: str, pools: dict[str, Pulls]) -> list[str]:
    facts, warnings = facts_of(game), []
    unranked: Counter[str] = Counter()
    strangers: list[str] = []
    for pool, pulls in pools.items():
        for item, count in zip(pulls.items, np.bincount(pulls.codes).tolist(), strict=True):
            if item.stars == UNRANKED:
                unranked[item.name] += count
            elif item.stars == TOP and item.id == item.name and facts.pool(pool).contest:
                strangers.append(item.name)
        if not facts.pool(pool).codes:
            warnings.append(f"Banner type {pool} is new to lvbgui. Its pulls are kept, not rated.")
    if unranked:
        warnings.append(
            f"Neither the file nor lvbgui knows the stars of {_some(list(unranked))}. These pulls "
            f"({unranked.total():,}) are kept as unknown, so a pity may be too high until you give "
            "their stars under “Correct a result”."
        )
    if strangers:
        warnings.append(
            f"lvbgui does not know {_some(strangers)} by name, and takes each as featured. "
            "Correct any that was a lost 50/50."
        )
    return warnings


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(f"“{name}”" for name in names[:_MOST_NAMED]) + more
