"""Finds the tables on a sheet, and joins the two nines of a card."""

import re
from collections import Counter
from collections.abc import Iterator

from lvbgui.engine.work_budget import Checkpoint
from lvbgui.scorecards.headings import Role, hole_number, meaning, whole_number
from lvbgui.scorecards.lines import SETTING_ROLES, Line, Remarks, Setting
from lvbgui.scorecards.long_layout import Down, hole_columns
from lvbgui.scorecards.sheet import Sheet
from lvbgui.scorecards.wide_layout import Across, heads_holes

_LOOK_AHEAD = 6
_RATING = re.compile(r"(?i)(?<!slope )\b(?:rating|cr)\W{0,3}(\d\d(?:[.,]\d)?)\b")
_SLOPE = re.compile(r"(?i)\bslope(?: rating)?\W{0,3}(\d{2,3})\b")
RATING_AND_SLOPE = re.compile(r"\b(\d\d[.,]\d) ?/ ?(\d{2,3})\b")


def cards_on(sheet: Sheet, remarks: Remarks, checkpoint: Checkpoint) -> Iterator[list[Line]]:
    """Each card's lines. A block that goes on with other holes belongs to the card before it."""
    card: dict[object, Line] = {}
    holes: set[int] = set()
    for table in _tables(sheet, remarks, checkpoint):
        for block in filter(None, table.blocks()):
            lines = _by_identity(block)
            if holes & block[0].cells.keys() or not card.keys() & lines.keys():
                yield list(card.values())
                card, holes = {}, set()
            holes.update(block[0].cells)
            for identity, line in lines.items():
                if (first := card.setdefault(identity, line)) is not line:
                    first.cells |= line.cells
                    first.sums += line.sums
                    first.rows = first.rows | (line.rows or dict.fromkeys(line.cells, line.row))
    yield list(card.values())


def _by_identity(block: list[Line]) -> dict[object, Line]:
    """The second of a player's front nines goes with the second of their back nines."""
    seen: Counter[object] = Counter()
    lines: dict[object, Line] = {}
    for line in block:
        identity = (line.meaning.role, line.meaning.whose.casefold(), line.setting[:5])
        seen[identity] += 1
        lines[identity, seen[identity]] = line
    return lines


def _tables(sheet: Sheet, remarks: Remarks, checkpoint: Checkpoint) -> Iterator[Across | Down]:
    table: Across | Down | None = None
    above = Setting()
    for number, row in enumerate(sheet.rows, 1):
        if number % 2000 == 0:
            checkpoint(number / len(sheet.rows))
        if not any(row):
            continue
        if table and table.goes_on_with(row):
            table.take(number, row, above)
            continue
        below = sheet.rows[number : number + _LOOK_AHEAD]
        found: Across | Down | None = None
        if heads_holes(row, first=not isinstance(table, Across)):
            found = Across(number, _with_corner(row, below), sheet.spaced, remarks)
        elif columns := hole_columns(row, below):
            found = Down(row, below, columns, sheet.spaced, remarks)
        elif (noted := _noted(row, above)) is not None:
            above = noted
        elif table:
            table.take(number, row, above)
        elif sum(0 < (whole_number(cell) or 0) < 20 for cell in row) >= 9:
            remarks.warn(number, "this row is skipped: no hole numbers stand above it.")
        if found:
            yield from [table] if table else []
            table = found
    yield from [table] if table else []


def _with_corner(heading: list[str], below: list[list[str]]) -> list[str]:
    """Copying from a web page often starts at hole 1, and misses the cell before it."""
    titled = below and whole_number(below[0][0]) is None
    return (
        ["", *heading[:-1]] if hole_number(heading[0]) and titled and not heading[-1] else heading
    )


def _noted(row: list[str], setting: Setting) -> Setting | None:
    """The setting after a note such as "Course: Elm Park" or "Slope 128"; None if it is no note."""
    if len(row) - row.count("") > 8:
        return None
    cells = [part.strip() for cell in row for part in cell.split(":", 1) if part.strip()]
    stated = {
        role.name.lower(): value
        for name, value in zip(cells[::2], cells[1::2], strict=False)
        if (role := meaning(name).role) in SETTING_ROLES
        and meaning(value).role in (Role.NAME, Role.OCCASION)
    }
    if sum(map(str.isdigit, cells)) > 2:
        return None
    text = " ".join(cells)[:500]
    if rating := _RATING.search(text):
        stated["rating"] = rating[1]
    if slope := _SLOPE.search(text):
        stated["slope"] = slope[1]
    if both := RATING_AND_SLOPE.search(text):
        stated["rating"], stated["slope"] = both.groups()
    return setting._replace(**stated) if stated else None
