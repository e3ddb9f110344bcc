"""A reader's records as each pool's pulls: in order, on the server's clock, with their stars."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any

import numpy as np

from lvbgui.engine.arrays import Ints
from lvbgui.engine.gacha.luck.pulls import HOUR, MAX_HISTORY, TOP, UNRANKED, Detail, Item, Pulls
from lvbgui.engine.gacha.luck.scenario import RESULTS
from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import MAX_NAME
from lvbgui.importers.files import ReadError
from lvbgui.importers.histories.records import Cell, Log, PullRecord, plain
from lvbgui.library.gacha.history_import import FoundAccount
from lvbgui.presets.histories import ZENLESS, facts_of, known_item, server_zone

_EPOCH = datetime(1970, 1, 1)
_ID_DIGITS = 19
_LAST_MADE_UP_ID = 1612303200000000000
"""UIGF leaves the ids up to this one for tools to make up."""
_REMEMBERED = 2**16
_MOST_POOLS = 30
_MOST_NAMED = 5
_STARS = {"3": 3, "4": 4, "5": 5, "★★★": 3, "★★★★": 4, "★★★★★": 5, "B": 3, "A": 4, "S": 5}
_ZENLESS_STARS = _STARS | {"2": 3, "3": 4, "4": 5}


def account_from(log: Log) -> tuple[FoundAccount, list[str]]:
    """Sort a log's pulls into pools, with warnings. Raises ReadError, which names the pull."""
    uid, facts, records = plain(log.uid)[:MAX_NAME], facts_of(log.game), log.records
    zone, ranks = _zone(log, uid), _ranks(log)
    clock = server_zone(uid) if zone is None else zone
    items: dict[Item, int] = {}
    pools: dict[str, int] = {}
    kinds: list[tuple[int, ...]] = []

    def kind(cells: tuple[Cell, ...]) -> int:
        """Add a row to `kinds`: the pool, the item and the details, which many pulls share."""
        code, item_id, name, rank, banner, result, took = map(plain, cells)
        item = _item(log.game, item_id, name, ranks.get(rank, UNRANKED))
        pool = facts.pool_called(code := code[:30])
        if not (pool or code.isdecimal()):
            raise ReadError(f"has “{code}” for its banner type, which lvbgui does not know")
        # Where two banners share a pool, the second's code tells it apart.
        number = int(code) if pool and code in pool.codes[1:] else _number(banner, 9)
        stated = RESULTS.index(result) if result in RESULTS else 0
        in_pool = pools.setdefault(pool.id if pool else code, len(pools))
        details = 0, number, stated, min(_number(took, 9), MAX_HISTORY)
        kinds.append((in_pool, items.setdefault(item, len(items)), *details))
        return len(kinds) - 1

    times = _column(records, partial(_seconds, clock, log.in_utc), "time")
    rows = _column(records, kind, "pool", "item_id", "name", "stars", "banner", "result", "took")
    if len(pools) > _MOST_POOLS:
        raise ReadError(
            f"This has {numeral(len(pools))} banner types, which is more than any game has."
        )
    table = np.array(kinds, np.int64)
    in_pool, codes, details = table[rows, 0], table[rows, 1], table[:, 2:].astype(np.uint64)[rows]
    details[:, Detail.ID] = np.fromiter((_number(r.id, _ID_DIGITS) for r in records), np.uint64)
    everything = Pulls(times, codes, tuple(items), details)
    found = {pool: _in_order(everything.only(in_pool == code)) for pool, code in pools.items()}
    return FoundAccount(log.game, uid, zone, found), _warnings(log.game, found)


def _column(records: Sequence[PullRecord], convert: Callable[[Any], int], *fields: str) -> Ints:
    """Convert these fields of every record, once for the values that repeat."""
    numbers: list[int] = []
    convert = lru_cache(_REMEMBERED)(convert)
    try:
        for cells in map(attrgetter(*fields), records):
            numbers.append(convert(cells))
    except ReadError as error:
        raise ReadError(f"Pull {numeral(len(numbers) + 1)} in the file {error}.") from None
    return np.array(numbers, np.int64)


def _zone(log: Log, uid: str) -> int | None:
    if stated := plain(log.zone):
        if stated.removeprefix("+") not in map(str, range(-12, 15)):
            raise ReadError(f"The time zone “{stated[:30]}” is not a number of hours.")
        return int(stated)
    return server_zone(uid) if uid or log.in_utc else None


def _ranks(log: Log) -> dict[str, int]:
    """Give the stars that each rank stands for. Zenless counts to 4, unless a tool has added 1."""
    if log.game == ZENLESS and "5" not in map(plain, {each.stars for each in log.records}):
        return _ZENLESS_STARS
    return _STARS


def _seconds(zone: int, in_utc: bool, time: Cell | datetime) -> int:
    text = plain(time)
    try:
        moment = datetime.fromisoformat(text.replace("/", "-"))
    except ValueError:
        moment = datetime.min
    # Without its seconds, a time could not be matched with the same pull's in another file.
    if not 2000 <= moment.year < 2200 or text.count(":") < 2:
        cause = f"has the time “{text[:40]}”" if text else "has no time"
        raise ReadError(f"{cause}, where one like 2025-01-31 18:05:09 is needed")
    if moment.tzinfo:
        return int(moment.timestamp()) + zone * HOUR
    return int((moment - _EPOCH).total_seconds()) + in_utc * zone * HOUR


def _number(cell: Cell, digits: int) -> int:
    """Read a whole number of at most so many digits. Anything else is 0."""
    text = str(cell).strip()
    return int(text) if text.isdecimal() and len(text) <= digits else 0


def _item(game: str, item_id: str, name: str, stars: int) -> Item:
    """Identify an item. The file's stars go before the table's; with neither it is unranked."""
    if not (item_id or name):
        raise ReadError("names no item")
    item_id, name = item_id[:MAX_NAME], unicodedata.normalize("NFKC", name)[:MAX_NAME]
    own_id = item_id if facts_of(game).is_item_id(item_id) or not name else name
    item = known_item(game, item_id, name) or Item(own_id, name or f"Item {item_id}", UNRANKED)
    return Item(item.id, item.name, stars or item.stars)


def _in_order(pulls: Pulls) -> Pulls:
    """Sort by time and id, and drop the records that repeat another with its id.

    A made-up id orders the pulls and is then forgotten, so that the game's can take its place.
    """
    if np.sign(np.diff(pulls.times)).sum() < 0:
        pulls = pulls.only(np.arange(len(pulls))[::-1])
    ids = pulls.details[:, Detail.ID]
    by_id = pulls.only(np.lexsort((pulls.codes, ids, pulls.times)))
    rows = np.array([by_id.times, by_id.details[:, Detail.ID].astype(np.int64), by_id.codes])
    distinct = np.append(True, np.diff(rows).any(axis=0))
    # A spreadsheet rounds long ids until different pulls share one, and then they tell nothing.
    if ids.all() and np.diff(np.sort(ids)).astype(bool).sum() + 1 == distinct.sum():
        pulls = by_id.only(distinct)
    else:
        pulls = pulls.only(np.argsort(pulls.times, kind="stable"))
    used, codes = np.unique(pulls.codes, return_inverse=True)
    items = tuple(pulls.items[code] for code in used)
    pulls.details[pulls.details[:, Detail.ID] <= _LAST_MADE_UP_ID, Detail.ID] = 0
    return Pulls(pulls.times, codes.astype(np.int64), items, pulls.details)


def _warnings(game: str, pools: dict[str, Pulls]) -> list[str]:
    facts, warnings = facts_of(game), []
    unranked: Counter[str] = Counter()
    strangers: list[str] = []
    for pool, pulls in pools.items():
        untold = set(pulls.codes[pulls.details[:, Detail.RESULT] == 0].tolist())
        for code, count in enumerate(np.bincount(pulls.codes).tolist()):
            item = pulls.items[code]
            if item.stars == UNRANKED:
                unranked[item.name] += count
            elif item.stars == TOP and item.id == item.name and facts.pool(pool).contest:
                strangers += [item.name] if code in untold else []
        if not facts.pool(pool).codes:
            warnings.append(f"Banner type {pool} is new to lvbgui. Its pulls are kept, not rated.")
    if unranked:
        warnings.append(
            f"Neither the file nor lvbgui knows the stars of {_some(list(unranked))}. These pulls "
            f"({numeral(unranked.total())}) are kept as unknown. A pity that depends on them is "
            "not set until you give their stars under “Correct a result”."
        )
    if strangers:
        warnings.append(
            f"lvbgui does not know {_some(strangers)} by name, and takes each as featured. "
            "Correct any that was a lost 50/50."
        )
    return warnings


def _some(names: list[str]) -> str:
    more = f" and {numeral(len(names) - _MOST_NAMED)} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(f"“{name}”" for name in names[:_MOST_NAMED]) + more
