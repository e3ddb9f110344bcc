"""WuWa Tracker's export: newest first, also within a ten-pull, and in UTC."""

import msgspec

from lvbgui.importers.histories.records import Cell, Export, Log, PullRecord
from lvbgui.presets.histories import WUTHERING_WAVES


class _Pull(msgspec.Struct, rename="camel", gc=False):
    card_pool_type: Cell
    time: Cell
    resource_id: Cell = None
    quality_level: Cell = None
    name: Cell = None


class _File(msgspec.Struct, rename="camel"):
    player_id: Cell
    pulls: list[_Pull]


def read(parts: dict[str, msgspec.Raw], text: str) -> Export | None:
    if not {"playerId", "pulls"} <= parts.keys():
        return None
    file = msgspec.json.decode(text, type=_File)
    records = [
        PullRecord(pull.card_pool_type, pull.time, pull.resource_id, pull.name, pull.quality_level)
        for pull in reversed(file.pulls)
    ]
    return Export("WuWa Tracker", [Log(WUTHERING_WAVES, records, file.player_id, in_utc=True)])
