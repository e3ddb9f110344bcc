"""Files and pasted text as sheets."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from lvbgui.scorecards.headings import Role, hole_number, meaning
from lvbgui.scorecards.sheet import MAX_BYTES, ScorecardError, Sheet, check_extent, check_size
from lvbgui.scorecards.workbooks import is_workbook, sheets_of_workbook

# What spreadsheets write. Left to choose among all code pages, a card's few letters mislead it.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SEPARATORS = "\t;,| "


def sheets_of_file(path: Path) -> list[Sheet]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ScorecardError(f"The file cannot be opened: {error.strerror}.") from error
    check_size(len(data))
    if is_workbook(data):
        return sheets_of_workbook(data)

    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None:
        raise ScorecardError("This is not text or a workbook. Save it as CSV (UTF-8) or xlsx.")
    return sheets_of_text(str(text))


def sheets_of_text(text: str) -> list[Sheet]:
    check_size(len(text))
    check_extent(max(text.count("\n"), text.count("\r")), 0)
    text = text.lstrip("\ufeff")
    separator = max(_SEPARATORS, key=lambda separator: _headings_found(text, separator))
    rows: list[list[str]] = []
    try:
        for row in _split(text, separator, strict=True):
            rows.append([cell.strip() for cell in row])
    except csv.Error as error:
        cause = "a quotation mark is out of place, or a cell is far too long"
        raise ScorecardError(f"Row {len(rows) + 1}: {cause}.") from error
    width = max(map(len, rows), default=0)
    check_extent(len(rows), len(rows) * width)
    for row in rows:
        row.extend([""] * (width - len(row)))
    return [Sheet(rows, spaced=separator == " ")]


def _split(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    if separator == " ":
        return map(_split_at_spaces, text.splitlines())
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _split_at_spaces(line: str) -> list[str]:
    """The words before the first number are one name, unless they are a row of headings."""
    cells = re.sub(r"(?i)\bstroke index\b", "SI", line).split()
    first = next((at for at, cell in enumerate(cells) if not cell[0].isalpha()), 0)
    return [" ".join(cells[:first]), *cells[first:]] if first else cells


def _headings_found(text: str, separator: str) -> int:
    """The most headings and hole numbers on one early row. Commas in names do not sway this."""
    most = 0
    for row in islice(_split(text[:100_000], separator, strict=False), 200):
        cells = [cell.strip() for cell in row]
        # Prose and padding also fall apart at spaces.
        if separator != " " or not any(mark in cell for cell in cells for mark in ",;|"):
            known = {c for c in cells if hole_number(c) or meaning(c).role is not Role.NAME}
            most = max(most, len(known - {""}))
    return 0 if separator == " " and "\t" in text else most
