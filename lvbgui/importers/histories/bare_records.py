"""A game's own records with no standard wrapper: one list, or lists by pool, at any depth."""

from collections.abc import Iterator

import msgspec
from msgspec import Raw

from lvbgui.importers.histories import uigf, wuwa_tracker
from lvbgui.importers.histories.records import Export, Log
from lvbgui.presets.histories import WUTHERING_WAVES

_DEEPEST = 5


def read(data: bytes) -> Export | None:
    hoyo: list[uigf.HoyoPull] = []
    wuwa = []
    for key, fields, content in _lists(Raw(data.strip())):
        if fields & {"gacha_type", "uigf_gacha_type"}:
            hoyo += msgspec.json.decode(content, type=list[uigf.HoyoPull])
        elif "cardPoolType" in fields:
            pulls = msgspec.json.decode(content, type=list[wuwa_tracker.WuwaPull])
            wuwa += wuwa_tracker.records_of(pulls, key)
    logs = uigf.logs_of(hoyo) + ([Log(WUTHERING_WAVES, wuwa)] if wuwa else [])
    return Export("the game's own records", logs) if logs else None


def _lists(content: Raw, key: str = "", depth: int = 0) -> Iterator[tuple[str, set[str], Raw]]:
    """Find each list of records that have a time, with the key above it and its first's fields."""
    data = bytes(content)
    if depth > _DEEPEST or b'"time"' not in data or not data.startswith((b"{", b"[")):
        return
    inner = msgspec.json.decode(content, type=dict[str, Raw] | list[Raw])
    if isinstance(inner, dict):
        for name, part in inner.items():
            yield from _lists(part, key if name in ("data", "list") else name, depth + 1)
    elif bytes(inner[0]).startswith(b"{") and "time" in (first := _fields(inner[0])):
        yield key, first, content
    else:
        for part in inner:
            yield from _lists(part, key, depth + 1)


def _fields(record: Raw) -> set[str]:
    return {*msgspec.json.decode(record, type=dict[str, Raw])}
