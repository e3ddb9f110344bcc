"""Workbooks with a sheet for each pool: paimon.moe's, Star Rail Station's and their kin."""

from typing import Any

from lvbgui.importers.files import ReadError
from lvbgui.importers.histories.records import Export, Log, PullRecord, plain, skipped_text
from lvbgui.presets.histories import GENSHIN, STAR_RAIL, ZENLESS, facts_of

_HEADINGS = {
    "time": ("time", "时间", "時間"),
    "name": ("name", "item", "名称", "名稱"),
    "stars": ("⭐", "stars", "rarity", "rank", "星级", "星級"),
    "part": ("part", "remark", "备注", "備註"),
    "station": ("(dev)json",),
}
"""`part` ends in 2 for the second of two banners. `station` is "item id,manual,banner id"."""
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}

_Row = dict[str, Any]


def read(sheets: dict[str, list[list[Any]]]) -> Export | None:
    tables = {name: _table(rows) for name, rows in sheets.items()}
    headed = [name for name, rows in tables.items() if rows is not None]
    known = {
        game: [name for name in sheets if facts_of(game).pool_called(name) and name[:1].isalpha()]
        for game in (GENSHIN, STAR_RAIL, ZENLESS)
    }
    game = max(known, key=lambda game: len(known[game]))
    if not known[game]:
        return None
    records, is_station = [], False
    for name in known[game]:
        if name not in headed and any(plain(cell) for row in sheets[name] for cell in row):
            raise ReadError(f"The sheet “{name}” has no columns headed Name and Time.")
        for row in tables[name] or ():
            records.append(_record(game, name, row))
            is_station |= "station" in row
    warnings = [skipped_text(name) for name in headed if tables[name] and name not in known[game]]
    return Export("workbook", [Log(game, records, in_utc=is_station)], warnings)


def _table(rows: list[list[Any]]) -> list[_Row] | None:
    """Give the rows below the headings, by column. Without a name and a time it is None."""
    filled = (row for row in rows if any(map(plain, row)))
    for row in filled:
        columns = [_COLUMNS.get(plain(cell).casefold().rstrip("\ufe0f")) for cell in row]
        if {"name", "time"} <= {*columns}:
            places = {column: columns.index(column) for column in columns if column}
            return [{column: cells[at] for column, at in places.items()} for cells in filled]
    return None


def _record(game: str, sheet: str, row: _Row) -> PullRecord:
    pool = facts_of(game).pool_called(sheet)
    assert pool
    is_second = any(plain(text).endswith("2") for text in (sheet, row.get("part")))
    item_id, _, rest = plain(row.get("station")).partition(",")
    code, banner = pool.codes[-1 if is_second else 0], rest.partition(",")[2]
    return PullRecord(code, row["time"], item_id, row["name"], row.get("stars"), banner=banner)
