"""The backup of paimon.moe's settings, in which a further account's keys have a prefix."""

import msgspec

from lvbgui.importers.histories.records import Cell, Export, Log, PullRecord
from lvbgui.presets.histories import GENSHIN

_POOLS = {
    "character-event": 301,
    "weapon-event": 302,
    "standard": 200,
    "chronicled": 500,
    "beginners": 100,
}


class _Pull(msgspec.Struct, gc=False):
    id: str
    time: Cell


class _Counter(msgspec.Struct):
    pulls: list[_Pull] = []


def read(parts: dict[str, msgspec.Raw], _text: str) -> Export | None:
    accounts: dict[str, list[PullRecord]] = {}
    for key, content in parts.items():
        account, marked, pool = key.partition("wish-counter-")
        if marked and pool in _POOLS:
            counter = msgspec.json.decode(content, type=_Counter | None) or _Counter()
            accounts.setdefault(account, []).extend(
                PullRecord(_POOLS[pool], pull.time, name=pull.id.replace("_", " ").title())
                for pull in counter.pulls
            )
    logs = [Log(GENSHIN, records) for records in accounts.values()]
    return Export("paimon.moe backup", logs) if logs else None
