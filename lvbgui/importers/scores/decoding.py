"""Files and pasted text as sheets, or as the cards of an app's export."""

import csv
import datetime
import io
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from lvbgui.importers.files import bytes_of, text_of
from lvbgui.importers.scores.cells import tidied
from lvbgui.importers.scores.exports import cards_in_export, is_json
from lvbgui.importers.scores.headings import hole_number, meaning
from lvbgui.importers.scores.lines import CardLine
from lvbgui.importers.scores.packed import unpacked
from lvbgui.importers.scores.sheet import LIMITS, ScorecardError, Sheet
from lvbgui.importers.workbooks import is_workbook, sheets_in
from lvbgui.importers.xml_workbooks import is_xml_workbook, xml_sheets_in

_SEPARATORS = "\t;,| "


class Contents(NamedTuple):
    """Holds a file's sheets, or else an app's export, which needs no roles for its numbers."""

    sheets: list[Sheet]
    exported: list[list[CardLine]]


def contents_of_file(path: Path) -> Contents:
    return contents_of_bytes(bytes_of(path, LIMITS))


def contents_of_bytes(data: bytes, code_page: str = "") -> Contents:
    if is_workbook(data) or is_xml_workbook(data):
        sheets = (sheets_in if is_workbook(data) else xml_sheets_in)(data, LIMITS)
        named = len(sheets) > 1
        return Contents([Sheet(_as_text(rows), name * named) for name, rows in sheets.items()], [])
    if data.startswith(b"%PDF"):
        raise ScorecardError("This is a PDF. Copy the card's text out of it, and paste that.")
    if (text := text_of(data, code_page)) is None:
        raise ScorecardError(
            "This is not text in that alphabet."
            if code_page
            else "This is not a workbook, and not text in a familiar alphabet. Save it as "
            "CSV (UTF-8) or xlsx."
        )
    return contents_of_text(text)


def contents_of_text(text: str) -> Contents:
    LIMITS.check_size(len(text))
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise ScorecardError("No holes were found: this is empty.")
    if is_json(text):
        return Contents([], cards_in_export(text))
    if re.match(r"(?i)\s*<(?:[?!]|html|table|head|body|meta|div)", text):
        raise ScorecardError(
            "This is a web page or XML, not a table. Open it in a browser or a spreadsheet, then "
            "copy the card and paste it."
        )
    return Contents([_sheet_of(text)], [])


def _as_text(rows: list[list[Any]]) -> list[list[str]]:
    # One stray cell can bring a great many empty rows.
    return unpacked([row if row.count("") == len(row) else [*map(_cell_text, row)] for row in rows])


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes")
    return tidied(str(value)) if value != "" else ""


def _sheet_of(text: str) -> Sheet:
    LIMITS.check_extent(max(text.count("\n"), text.count("\r")), 0)
    separator = max(_SEPARATORS, key=lambda separator: _headings_found(text, separator))
    rows: list[list[str]] = []
    try:
        for row in _split(text, separator, strict=True):
            rows.append([cell if cell.isalnum() else tidied(cell) for cell in row])
    except csv.Error as error:
        cause = "a quotation mark is out of place, or a cell is far too long"
        raise ScorecardError(f"Row {len(rows) + 1}: {cause}.") from error
    width = max(map(len, rows), default=0)
    LIMITS.check_extent(len(rows), len(rows) * width)
    for row in rows:
        row.extend([""] * (width - len(row)))
    return Sheet(unpacked(rows), spaced=separator == " ")


def _split(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    if separator == " ":
        return map(_split_at_spaces, text.splitlines())
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _split_at_spaces(line: str) -> list[str]:
    """Split a line that has no separators.

    The words before the first number are one name, unless they are a row of headings.
    """
    cells = re.sub(r"(?i)\bstroke index\b", "SI", line).split()
    first = next((at for at, cell in enumerate(cells) if not cell[0].isalpha()), 0)
    return [" ".join(cells[:first]), *cells[first:]] if first else cells


def _headings_found(text: str, separator: str) -> tuple[int, int]:
    """Score the best early row by its headings and its run of hole numbers, then by any numbers.

    Commas in names, or between scores in one cell, do not sway this.
    """
    best = (0, 0)
    if separator == " " and "\t" in text:
        return best
    for row in islice(_split(text[:100_000], separator, strict=False), 200):
        cells = [cell.strip() for cell in row]
        # Prose and padding also fall apart at spaces.
        is_prose = separator == " " and any(mark in cell for cell in cells for mark in ",;|")
        if len(cells) > 1 and not is_prose:
            headings = {cell for cell in cells if meaning(cell).role}
            holes = list(filter(None, map(hole_number, cells)))
            steps = {hole for hole, after in pairwise(holes) if after == hole + 1}
            best = max(best, (2 * len(headings) + len(steps), len({*holes})))
    return best
