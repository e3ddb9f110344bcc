"""WuWa Tracker's export, which has the game's own records with their times in UTC."""

import msgspec

from lvbgui.importers.histories.records import Cell, Export, Log, PullRecord, plain
from lvbgui.presets.histories import WUTHERING_WAVES, facts_of


class WuwaPull(msgspec.Struct, rename="camel", gc=False):
    card_pool_type: Cell
    time: Cell
    resource_id: Cell = None
    quality_level: Cell = None
    name: Cell = None


class _File(msgspec.Struct, rename="camel"):
    player_id: Cell
    pulls: list[WuwaPull]


def read(parts: dict[str, msgspec.Raw], data: bytes) -> Export | None:
    if not {"playerId", "pulls"} <= parts.keys():
        return None
    file = msgspec.json.decode(data, type=_File)
    log = Log(WUTHERING_WAVES, records_of(file.pulls), file.player_id, in_utc=True)
    return Export("WuWa Tracker", [log])


def records_of(pulls: list[WuwaPull], heading: str = "") -> list[PullRecord]:
    """Turn round a list that is newest first, also within a ten-pull.

    The game may name a pool in any language, and the list's `heading` then stands in.
    """
    facts = facts_of(WUTHERING_WAVES)
    pools = {
        pool: heading if facts.pool_called(heading) and not facts.pool_called(plain(pool)) else pool
        for pool in {pull.card_pool_type for pull in pulls}
    }
    return [
        PullRecord(pools[p.card_pool_type], p.time, p.resource_id, p.name, p.quality_level)
        for p in reversed(pulls)
    ]
