"""UIGF 2 to 4 and SRGF, whose records are those of HoYoverse's three games."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec import Struct

from lvbgui.importers.files import ReadError
from lvbgui.importers.histories.records import Cell, Export, Log, PullRecord, plain
from lvbgui.presets.histories import GENSHIN, STAR_RAIL, UIGF_KEYS, ZENLESS, facts_of, known_item

_NEWEST = 4
_SAMPLE = 500


@lru_cache(maxsize=4096)
def _shared(cell: Cell) -> Cell:
    return cell


class HoyoPull(Struct, gc=False):
    """Holds a record. The last three fields are this app's own: see docs/formats/histories.md."""

    time: Cell
    gacha_type: Cell = None
    uigf_gacha_type: Cell = None
    gacha_id: Cell = None
    item_id: Cell = None
    name: Cell = None
    rank_type: Cell = None
    id: Cell = None
    uid: Cell = None
    lvbgui_made_up_id: bool = False
    lvbgui_result: Cell = None
    lvbgui_pulls: Cell = None

    def __post_init__(self) -> None:
        """Keep one copy of the texts that repeat. This also lets other threads run meanwhile."""
        self.gacha_type = _shared(self.gacha_type)
        self.uigf_gacha_type = _shared(self.uigf_gacha_type)
        self.item_id = _shared(self.item_id)
        self.name = _shared(self.name)


class _Account(Struct, kw_only=True):
    """Holds an account. `lvbgui_list` has the pulls that this app kept out of the standard's."""

    uid: Cell = None
    timezone: Cell = None
    pulls: list[HoyoPull] = msgspec.field(name="list")
    lvbgui_list: list[HoyoPull] = []


class _Info(Struct):
    version: Cell = None
    uigf_version: Cell = None
    srgf_version: Cell = None
    uid: Cell = None
    region_time_zone: Cell = None


class _File(Struct):
    pulls: list[HoyoPull] | None = msgspec.field(name="list", default=None)
    hk4e: list[_Account] | None = None
    hkrpg: list[_Account] | None = None
    nap: list[_Account] | None = None
    hk4e_ugc: list[msgspec.Raw] | None = None


def read(parts: dict[str, msgspec.Raw], data: bytes) -> Export | None:
    has_info = bytes(parts.get("info", b"")).startswith(b"{")
    info = msgspec.json.decode(parts["info"], type=_Info) if has_info else _Info()
    if not (
        info.uigf_version or info.srgf_version or parts.keys() & {*UIGF_KEYS.values(), "hk4e_ugc"}
    ):
        return None
    major = plain(info.version).lstrip("vV").partition(".")[0]
    if "list" not in parts and major.isdecimal() and int(major[:9]) > _NEWEST:
        raise ReadError(f"This is UIGF {major[:9]}, and lvbgui reads versions 2 to {_NEWEST}.")
    file = msgspec.json.decode(data, type=_File)
    logs = logs_of(file.pulls or [], info.uid, info.region_time_zone)
    for game, key in UIGF_KEYS.items():
        for account in getattr(file, key) or ():
            records = _records(game, account.pulls + account.lvbgui_list)
            logs.append(Log(game, records, account.uid, account.timezone))
    skipped = "The Miliastra Wonderland pulls (hk4e_ugc) are skipped: lvbgui has no rules for them."
    name = "SRGF" if info.srgf_version and not info.uigf_version else "UIGF"
    return Export(name, logs, [skipped] if file.hk4e_ugc else [])


def logs_of(pulls: Sequence[HoyoPull], uid: Cell = None, zone: Cell = None) -> list[Log]:
    """Sort records into accounts, and tell each one's game by what its records hold."""
    uid = uid or next((pull.uid for pull in pulls if pull.uid), None)
    accounts: dict[str, list[HoyoPull]] = {}
    for pull in pulls:
        accounts.setdefault(plain(pull.uid or uid), []).append(pull)
    logs = []
    for number, own in accounts.items():
        game = _game_of(own)
        logs.append(Log(game, _records(game, own), number, zone))
    return logs


def _game_of(pulls: Sequence[HoyoPull]) -> str:
    """Find the game that knows most of these pools, items and ranks."""
    signs = dict.fromkeys(UIGF_KEYS, 0)
    for pull in pulls[:: len(pulls) // _SAMPLE + 1]:
        signs[ZENLESS] += plain(pull.rank_type) == "2"
        signs[STAR_RAIL] += plain(pull.rank_type) == "3"
        signs[GENSHIN] += plain(pull.rank_type) == "3"
        for game in signs:
            pool = facts_of(game).pool_called(plain(pull.uigf_gacha_type or pull.gacha_type))
            signs[game] += bool(pool) + bool(known_item(game, plain(pull.item_id), ""))
            signs[game] += bool(known_item(game, "", plain(pull.name)))
    best, second, _ = sorted(signs, key=signs.__getitem__, reverse=True)
    if signs[best] == signs[second]:
        raise ReadError(
            "Neither the banner types nor the items show which game these pulls are of."
        )
    return best


def _records(game: str, pulls: Sequence[HoyoPull]) -> list[PullRecord]:
    return [
        PullRecord(
            _pool(game, pull.gacha_type, pull.uigf_gacha_type),
            pull.time,
            pull.item_id,
            pull.name,
            pull.rank_type,
            None if pull.lvbgui_made_up_id else pull.id,
            pull.gacha_id,
            pull.lvbgui_result,
            pull.lvbgui_pulls,
        )
        for pull in pulls
    ]


@lru_cache(maxsize=256)
def _pool(game: str, own: Cell, standard: Cell) -> Cell:
    """Choose between `gacha_type` and `uigf_gacha_type`. Some tools count pulls in the first."""
    pool = facts_of(game).pool_called(plain(standard))
    return standard if pool and plain(own) not in pool.codes else own or standard
