"""UIGF 2 to 4 and SRGF, which share their records."""

import msgspec
from msgspec import Struct

from lvbgui.importers.files import ReadError
from lvbgui.importers.histories.records import Cell, Export, Log, PullRecord, plain
from lvbgui.presets.histories import GENSHIN, STAR_RAIL, ZENLESS

_NEWEST = 4
_ZENLESS_STARS = {"2": 3, "3": 4, "4": 5}


class _Pull(Struct, gc=False):
    time: Cell
    gacha_type: Cell = None
    uigf_gacha_type: Cell = None
    item_id: Cell = None
    name: Cell = None
    rank_type: Cell = None
    id: Cell = None

    def __post_init__(self) -> None:
        """Return to Python for a moment, so that decoding a long file lets other threads run."""


class _Account(Struct):
    pulls: list[_Pull] = msgspec.field(name="list")
    uid: Cell = None
    timezone: Cell = None


class _Info(Struct):
    version: Cell = None
    uigf_version: Cell = None
    srgf_version: Cell = None
    uid: Cell = None
    region_time_zone: Cell = None


class _File(Struct):
    info: _Info
    pulls: list[_Pull] | None = msgspec.field(name="list", default=None)
    hk4e: list[_Account] | None = None
    hkrpg: list[_Account] | None = None
    nap: list[_Account] | None = None
    hk4e_ugc: list[msgspec.Raw] | None = None


def read(parts: dict[str, msgspec.Raw], text: str) -> Export | None:
    if not bytes(parts.get("info", b"")).startswith(b"{"):
        return None
    info = msgspec.json.decode(parts["info"], type=_Info)
    has_games = parts.keys() & {"hk4e", "hkrpg", "nap", "hk4e_ugc"}
    if info.version and has_games:
        return _several_games(msgspec.json.decode(text, type=_File), plain(info.version))
    if not (info.uigf_version or info.srgf_version):
        return None
    name, game = ("SRGF", STAR_RAIL) if info.srgf_version else ("UIGF", GENSHIN)
    pulls = msgspec.json.decode(text, type=_File).pulls or []
    return Export(name, [_log(game, _Account(pulls, info.uid, info.region_time_zone))])


def _several_games(file: _File, version: str) -> Export:
    major = version.lstrip("vV").partition(".")[0]
    if major.isdecimal() and int(major[:9]) > _NEWEST:
        raise ReadError(f"This is UIGF {major[:9]}, and lvbgui reads versions 2 to {_NEWEST}.")
    games = {GENSHIN: file.hk4e, STAR_RAIL: file.hkrpg, ZENLESS: file.nap}
    logs = [_log(game, account) for game, accounts in games.items() for account in accounts or ()]
    skipped = "The Miliastra Wonderland pulls (hk4e_ugc) are skipped: lvbgui has no rules for them."
    return Export("UIGF", logs, [skipped] if file.hk4e_ugc else [])


def _log(game: str, account: _Account) -> Log:
    records = [
        PullRecord(
            pull.gacha_type or pull.uigf_gacha_type,
            pull.time,
            pull.item_id,
            pull.name,
            _ZENLESS_STARS.get(plain(pull.rank_type)) if game == ZENLESS else pull.rank_type,
            pull.id,
        )
        for pull in account.pulls
    ]
    return Log(game, records, account.uid, account.timezone)
