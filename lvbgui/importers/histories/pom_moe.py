"""pom.moe's backup: each profile's pulls by pool, with the game's own record as text in `raw`."""

import msgspec

from lvbgui.importers.histories.records import Cell, Export, Log, PullRecord
from lvbgui.importers.histories.uigf import HoyoPull
from lvbgui.presets.histories import STAR_RAIL


class _Pull(msgspec.Struct, rename="camel", gc=False):
    time: Cell
    item_id: Cell = None
    name: Cell = None
    rarity: Cell = None
    id: Cell = None
    banner_code: Cell = None
    raw: str | None = None


def read(parts: dict[str, msgspec.Raw], data: bytes) -> Export | None:
    if b'"bannerCode"' not in data:
        return None
    profiles = [part for part in map(bytes, parts.values()) if _has_pulls(part, b"{")]
    return Export("pom.moe backup", [*map(_log, profiles)]) if profiles else None


def _has_pulls(content: bytes, opening: bytes) -> bool:
    return content.startswith(opening) and b'"bannerCode"' in content


def _log(profile: bytes) -> Log:
    records, uid = [], None
    for pool, content in msgspec.json.decode(profile, type=dict[str, msgspec.Raw]).items():
        if not _has_pulls(bytes(content), b"["):
            continue
        for pull in msgspec.json.decode(content, type=list[_Pull]):
            own = msgspec.json.decode(pull.raw, type=HoyoPull) if pull.raw else HoyoPull(pull.time)
            item = pull.item_id, own.name or pull.name, pull.rarity
            banner = own.gacha_id or pull.banner_code
            records.append(PullRecord(own.gacha_type or pool, own.time, *item, pull.id, banner))
            uid = uid or own.uid
    return Log(STAR_RAIL, records, uid)
