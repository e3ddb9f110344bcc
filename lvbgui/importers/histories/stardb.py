"""stardb.gg's export: each account's pulls by pool, for three games, with no names or stars."""

import msgspec

from lvbgui.importers.histories.records import Cell, Export, Log, PullRecord, skipped_text
from lvbgui.presets.histories import GENSHIN, STAR_RAIL, ZENLESS, facts_of


class _Pull(msgspec.Struct, gc=False):
    item_id: Cell
    timestamp: Cell
    id: Cell = None


class _Account(msgspec.Struct):
    uid: Cell
    wishes: dict[str, list[_Pull]] = {}
    warps: dict[str, list[_Pull]] = {}
    signals: dict[str, list[_Pull]] = {}


class _Game(msgspec.Struct):
    uids: list[_Account] = []


class _User(msgspec.Struct):
    gi: _Game | None = None
    hsr: _Game | None = None
    zzz: _Game | None = None


def read(parts: dict[str, msgspec.Raw], _data: bytes) -> Export | None:
    if b'"uids"' not in bytes(parts.get("user", b"")):
        return None
    user, logs, warnings = msgspec.json.decode(parts["user"], type=_User), [], []
    for game, section in {GENSHIN: user.gi, STAR_RAIL: user.hsr, ZENLESS: user.zzz}.items():
        for account in section.uids if section else ():
            records = []
            for pool, pulls in (account.wishes | account.warps | account.signals).items():
                if facts_of(game).pool_called(pool):
                    records += [PullRecord(pool, p.timestamp, p.item_id, id=p.id) for p in pulls]
                elif pulls:
                    warnings.append(skipped_text(pool))
            logs.append(Log(game, records, account.uid, in_utc=True))
    return Export("stardb.gg", logs, warnings)
