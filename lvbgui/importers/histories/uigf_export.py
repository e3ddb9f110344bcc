"""Writes a history as UIGF 4, which other trackers import.

UIGF needs an id for each pull, and trackers merge by it. So a pull under a made-up id would count
twice in a tracker that has it or will fetch it. `fetched_from` is the day on which the other
tracker's own pulls begin, and only pulls before it get made-up ids.
"""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from lvbgui import __version__
from lvbgui.engine.gacha.luck.pulls import Detail, Item
from lvbgui.library.gacha.history_pools import pools_of, pulls_in, told_of
from lvbgui.library.history import History
from lvbgui.presets.histories import GENSHIN, STAR_RAIL, UIGF_KEYS, ZENLESS, facts_of, server_zone

_VERSION = "v4.1"
_FIRST_ID, _IDS_A_SECOND = 10**18, 10**7
"""Made-up ids lie below all of the game's, so that none makes a tracker stop fetching early."""
_MARK = {"lvbgui_made_up_id": True}
_STANDARD_POOLS = {
    GENSHIN: ("100", "200", "301", "302", "500"),
    STAR_RAIL: ("1", "2", "11", "12", "21", "22"),
    ZENLESS: ("1", "2", "3", "5"),
}


class Listed(NamedTuple):
    """Counts the pulls that other trackers will find, and those of them that have no item id."""

    pulls: int
    without_item_id: int


def lacks_ids(history: History) -> bool:
    return not all(ids.all() for ids in _own_ids(history).values())


def listed(history: History, fetched_from: date) -> Listed:
    counts, unnumbered = _listed_counts(history, fetched_from), 0
    for pool, count in counts.items():
        pulls = pulls_in(history, pool)
        unnumbered += np.array([i.id == i.name for i in pulls.items])[pulls.codes[:count]].sum()
    return Listed(sum(counts.values()), int(unnumbered))


def as_uigf(history: History, uid: str, fetched_from: date, timestamp: int) -> bytes:
    """Write one account. The pulls that are not `listed` go where only this app looks."""
    zone = server_zone(uid) if history.zone is None else history.zone
    account: dict[str, Any] = {"uid": uid, "timezone": zone, "lang": "en-us", "list": []}
    own_ids = {pool: ids.tolist() for pool, ids in _own_ids(history).items()}
    taken = {number for ids in own_ids.values() for number in ids}
    for pool, count in _listed_counts(history, fetched_from).items():
        ids = _filled(own_ids[pool], pulls_in(history, pool).times.tolist(), taken)
        # One by one, since to encode them all at once would hold up the window.
        records = [
            msgspec.Raw(msgspec.json.encode(record | {"id": str(number)} | ({} if own else _MARK)))
            for record, number, own in zip(_records(history, pool), ids, own_ids[pool], strict=True)
        ]
        account["list"] += records[:count]
        if count < len(records):
            account.setdefault("lvbgui_list", []).extend(records[count:])
    info = {
        "export_timestamp": timestamp,
        "export_app": "lvbgui",
        "export_app_version": __version__,
        "version": _VERSION,
    }
    return msgspec.json.encode({"info": info, UIGF_KEYS[history.game]: [account]})


def _code_of(history: History, pool: str) -> str:
    return next(iter(facts_of(history.game).pool(pool).codes), pool)


def _own_ids(history: History) -> dict[str, NDArray[np.uint64]]:
    """Give each pool's ids, with 0 for one that repeats: some tools count afresh in each file."""
    ids = {pool: pulls_in(history, pool).details[:, Detail.ID] for pool in pools_of(history)}
    numbers, counts = np.unique(np.concatenate([*ids.values()]), return_counts=True)
    return {pool: own * ~np.isin(own, numbers[counts > 1]) for pool, own in ids.items()}


def _listed_counts(history: History, fetched_from: date) -> dict[str, int]:
    """Count the pulls of each pool, from its first, that go in the standard's list.

    It ends at the first that the other tracker must fetch, since a later id would hide that one.
    """
    times = {pool: pulls_in(history, pool).times for pool in pools_of(history)}
    lacking = np.concatenate([times[pool][ids == 0] for pool, ids in _own_ids(history).items()])
    start = np.datetime64(fetched_from, "s").astype(np.int64)
    end = lacking[lacking >= start].min(initial=np.iinfo(np.int64).max)
    standard = _STANDARD_POOLS[history.game]
    return {
        pool: int(times[pool].searchsorted(end)) if _code_of(history, pool) in standard else 0
        for pool in times
    }


def _filled(ids: list[int], times: list[int], taken: set[int]) -> list[int]:
    """Make up each missing id, above the one before it, since other tools sort by id.

    It follows from the pull's time or the id before it, so that a later export gives the same.
    """
    filled = [0]
    for own, time in zip(ids, times, strict=True):
        number = own or max(_FIRST_ID + time * _IDS_A_SECOND, filled[-1] + 1)
        while not own and number in taken:
            number += 1
        taken.add(number)
        filled.append(number)
    return filled[1:]


def _records(history: History, pool: str) -> Iterator[dict[str, Any]]:
    game, pulls, code = history.game, pulls_in(history, pool), _code_of(history, pool)
    codes, told = facts_of(game).pool(pool).codes, told_of(history, pool)
    items = [_item_fields(game, item) for item in pulls.items]
    times = map(str, pulls.times.astype("datetime64[s]").tolist())
    banners = map(str, pulls.details[:, Detail.BANNER].tolist())
    for place, (time, item, banner) in enumerate(zip(times, pulls.codes, banners, strict=True)):
        record: dict[str, Any] = {"gacha_type": code, "time": time, "count": "1", **items[item]}
        if game == GENSHIN:
            record |= {"uigf_gacha_type": code, "gacha_type": banner if banner in codes else code}
        else:
            record["gacha_id"] = banner
        if said := told.get(place):
            record |= {"lvbgui_result": said.result, "lvbgui_pulls": said.pulls}
        yield record


def _item_fields(game: str, item: Item) -> dict[str, str]:
    """Give what is known of an item, and no more."""
    fields = {"item_id": "" if item.id == item.name else item.id}
    if item.name != f"Item {item.id}":
        fields["name"] = item.name
    if facts_of(game).is_item_id(item.id):
        fields["item_type"] = _kind_of(game, item.id)
    if item.stars:
        fields["rank_type"] = str(item.stars - (game == ZENLESS))
    return fields


def _kind_of(game: str, item_id: str) -> str:
    """Name an item's kind as the game does. Each kind has its own range of ids."""
    if game == GENSHIN:
        return "Weapon" if len(item_id) == 5 else "Character"
    if game == STAR_RAIL:
        return "Light Cone" if len(item_id) == 5 else "Character"
    return "Agents" if len(item_id) == 4 else "Bangboo" if item_id[0] == "5" else "W-Engines"
