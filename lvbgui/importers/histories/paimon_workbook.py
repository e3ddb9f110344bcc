"""The workbook that paimon.moe exports: a sheet for each pool, oldest first."""

from collections.abc import Iterator
from typing import Any

from lvbgui.importers.files import ReadError
from lvbgui.importers.histories.records import Export, Log, PullRecord, plain
from lvbgui.presets.histories import GENSHIN

POOLS = {
    "Character Event": 301,
    "Weapon Event": 302,
    "Standard": 200,
    "Chronicled Wish": 500,
    "Beginners' Wish": 100,
}
TELLING_SHEETS = ("Character Event", "Weapon Event")


def read(sheets: dict[str, list[list[Any]]]) -> Export | None:
    if not sheets.keys() & TELLING_SHEETS:
        return None
    records = [record for name in POOLS for record in _records(name, sheets.get(name, []))]
    return Export("paimon.moe workbook", [Log(GENSHIN, records)])


def _records(sheet: str, rows: list[list[Any]]) -> Iterator[PullRecord]:
    filled = (row for row in rows if any(map(plain, row)))
    for row in filled:
        headings = [plain(cell).casefold().rstrip("\ufe0f") for cell in row]
        if {"name", "time"} <= {*headings}:
            name, time = headings.index("name"), headings.index("time")
            stars = [place for place, text in enumerate(headings) if text in ("⭐", "stars")]
            for cells in filled:
                rank = cells[stars[0]] if stars else None
                yield PullRecord(POOLS[sheet], cells[time], name=cells[name], stars=rank)
            return
    if any(plain(cell) for row in rows for cell in row):
        raise ReadError(f"The sheet “{sheet}” has no columns headed Name and Time.")
