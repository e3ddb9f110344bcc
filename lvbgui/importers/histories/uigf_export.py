"""Writes a history as UIGF 4, which other trackers import."""

from typing import NamedTuple

import msgspec
import numpy as np

from lvbgui import __version__
from lvbgui.engine.gacha.luck.pulls import HOUR, TOP, Detail, Item, Pulls
from lvbgui.importers.histories.uigf import HoyoPull, UigfAccount
from lvbgui.library.gacha.history_pools import pools_of, pulls_in, told_of
from lvbgui.library.history import History
from lvbgui.presets.histories import GENSHIN, STAR_RAIL, UIGF_KEYS, ZENLESS, facts_of

_VERSION = "v4.1"
_IDS_A_SECOND = 10**9  # since the game's ids start with a time
_STANDARD_POOLS = {
    GENSHIN: ("100", "200", "301", "302", "500"),
    STAR_RAIL: ("1", "2", "11", "12", "21", "22"),
    ZENLESS: ("1", "2", "3", "5"),
}


class Shortcomings(NamedTuple):
    """Counts the pulls that lack their own id, that lack their item's, and that UIGF leaves out."""

    without_id: int
    without_item_id: int
    outside_standard: int


def shortcomings(history: History) -> Shortcomings:
    counts = np.zeros(3, int)
    for pool in pools_of(history):
        pulls = pulls_in(history, pool)
        nameless = np.array([item.id == item.name for item in pulls.items])[pulls.codes]
        outside = _code_of(history, pool) not in _STANDARD_POOLS[history.game]
        counts += (pulls.details[:, Detail.ID] == 0).sum(), nameless.sum(), outside * len(pulls)
    return Shortcomings(*counts.tolist())


def as_uigf(history: History, uid: str, zone: int, timestamp: int) -> bytes:
    """Write one account, whose times are `zone` hours ahead of UTC."""
    account = UigfAccount(uid=uid, timezone=zone, lang="en-us", pulls=[])
    taken: set[int] = set()
    pools = {pool: pulls_in(history, pool) for pool in pools_of(history)}
    own_ids = {pool: _own_ids(pulls, taken) for pool, pulls in pools.items()}
    for pool, pulls in pools.items():
        ids = _filled(own_ids[pool], (pulls.times - zone * HOUR).tolist(), taken)
        is_standard = _code_of(history, pool) in _STANDARD_POOLS[history.game]
        records = _records(history, pool, ids)
        for record, own in zip(records, own_ids[pool], strict=True):
            record.lvbgui_made_up_id = not own
        (account.pulls if is_standard else account.lvbgui_list).extend(records)
    info = {
        "export_timestamp": timestamp,
        "export_app": "lvbgui",
        "export_app_version": __version__,
        "version": _VERSION,
    }
    return msgspec.json.encode({"info": info, UIGF_KEYS[history.game]: [account]})


def _code_of(history: History, pool: str) -> str:
    return next(iter(facts_of(history.game).pool(pool).codes), pool)


def _own_ids(pulls: Pulls, taken: set[int]) -> list[int]:
    """Give the files' ids, with 0 for one that is `taken`: some tools count afresh in each file."""
    ids = []
    for own in pulls.details[:, Detail.ID].tolist():
        ids.append(0 if own in taken else own)
        taken.add(own)
    return ids


def _filled(ids: list[int], times: list[int], taken: set[int]) -> list[int]:
    """Make up each missing id, between its neighbours', since other tools sort by id."""
    filled: list[int] = []
    for own, time in zip(ids, times, strict=True):
        filled.append(own or max(time * _IDS_A_SECOND, filled[-1] + 1 if filled else 0))
    for place in reversed(range(len(ids))):
        if not ids[place]:
            following = filled[place + 1] if place + 1 < len(ids) else 0
            number = following - 1 if len(ids) < following <= filled[place] else filled[place]
            while number in taken:
                number -= 1
            taken.add(number)
            filled[place] = number
    return filled


def _records(history: History, pool: str, ids: list[int]) -> list[HoyoPull]:
    game, pulls, code = history.game, pulls_in(history, pool), _code_of(history, pool)
    codes = facts_of(game).pool(pool).codes
    items = [_item_fields(game, item) for item in pulls.items]
    times = np.datetime_as_string(pulls.times.astype("datetime64[s]")).tolist()
    banners = map(str, pulls.details[:, Detail.BANNER].tolist())
    records = []
    for time, item, number, banner in zip(times, pulls.codes.tolist(), ids, banners, strict=True):
        record = HoyoPull(time.replace("T", " "), code, count="1", id=str(number), **items[item])
        if game == GENSHIN:
            record.uigf_gacha_type, record.gacha_type = code, banner if banner in codes else code
        else:
            record.gacha_id = banner
        records.append(record)
    hits = np.flatnonzero(pulls.stars == TOP).tolist()
    for place, told in zip(hits, told_of(history, pool), strict=True):
        records[place].lvbgui_result, records[place].lvbgui_pulls = told.result or None, told.pulls
    return records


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
