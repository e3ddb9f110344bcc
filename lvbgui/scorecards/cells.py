"""Files and pasted text as rows of text cells, within the limits."""

import csv
import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

from lvbgui.scorecards.headings import Role, hole_number, meaning

MAX_BYTES = 20 * 2**20
MAX_ROWS = 500_000
MAX_CELLS = 10_000_000

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# What spreadsheets write. Left to choose among all code pages, a card's few letters mislead it.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SEPARATORS = "\t;,| "


class ScorecardError(ValueError):
    """A file that cannot be read. The message gives the cause, and the row if one is to blame."""


class Sheet(NamedTuple):
    """Rows have one length. In a `spaced` sheet an empty cell leaves no trace."""

    rows: list[list[str]]
    name: str = ""
    spaced: bool = False


def sheets_of_file(path: Path) -> list[Sheet]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ScorecardError(f"The file cannot be opened: {error.strerror}.") from error
    _check_size(len(data))
    if data.startswith((_ZIP, _XLS)):
        return _sheets_of_workbook(data)

    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None:
        raise ScorecardError("This is not text or a workbook. Save it as CSV (UTF-8) or xlsx.")
    return sheets_of_text(str(text))


def sheets_of_text(text: str) -> list[Sheet]:
    _check_size(len(text))
    _check_extent(max(text.count("\n"), text.count("\r")), 0)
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
    _check_extent(len(rows), len(rows) * width)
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


def _check_size(size: int, when: str = "") -> None:
    if size > MAX_BYTES:
        raise ScorecardError(f"This is over the limit of {MAX_BYTES >> 20} MB{when}.")


def _check_extent(rows: int, cells: int) -> None:
    if rows > MAX_ROWS:
        raise ScorecardError(f"This is over the limit of {MAX_ROWS:,} rows.")
    if cells > MAX_CELLS:
        raise ScorecardError(
            f"This spreads over more than {MAX_CELLS:,} cells. Look for a stray entry far to the "
            "right of the scores, or far below them."
        )


def _sheets_of_workbook(data: bytes) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    damage = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, RuntimeError)
    sheets, rows, cells = [], 0, 0
    try:
        book = CalamineWorkbook.from_filelike(
            _measured(data) if data.startswith(_ZIP) else io.BytesIO(data)
        )
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in shown:
            sheet = book.get_sheet_by_name(name)
            bottom, right = sheet.end or (0, 0)
            rows, cells = rows + bottom + 1, cells + (bottom + 1) * (right + 1)
            _check_extent(rows, cells)
            values = sheet.to_python(skip_empty_area=False)
            texts = [[_text_of(value) for value in row] for row in values]
            sheets.append(Sheet(texts, name if len(shown) > 1 else ""))
    except ScorecardError:
        raise
    except (CalamineError, ValueError, *damage) as error:
        raise ScorecardError(
            "This workbook is damaged, locked with a password, or not xlsx, xls or ods."
        ) from error
    return sheets


def _text_of(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes")
    return str(value).strip()


def _measured(data: bytes) -> io.BytesIO:
    """A copy of a zipped workbook, with only the parts that were found to be within the limits.

    Calamine allocates a sheet's whole rectangle, so two far-apart cells could exhaust memory.
    """
    copy, extent = io.BytesIO(), _Extent()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = {
            part.filename: part
            for part in source.infolist()
            if part.filename.endswith((".xml", ".rels", "mimetype"))
        }
        _check_size(sum(part.file_size for part in source.infolist()), " once unzipped")
        for name, part in parts.items():
            with source.open(part) as file:
                content = file.read(part.file_size)
            if content and name != "mimetype":
                parser = expat.ParserCreate()
                parser.StartElementHandler = extent.enter
                parser.Parse(content, True)
            target.writestr(name, content)
    copy.seek(0)
    return copy


class _Extent:
    """Follows the cells of xlsx and ods sheets, and refuses the first value past a limit."""

    def __init__(self) -> None:
        self.row = self.column = self.bottom = self.right = self.earlier_cells = 0

    def enter(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                if place := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                    self.column, self.row = 0, int(place[2])
                    for letter in place[1][:8]:
                        self.column = self.column * 26 + ord(letter) - ord("A") + 1
            case "v" | "is":
                self._filled()
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "table-row":
                self.row += int(attributes.get("table:number-rows-repeated", 1))
                self.column = 0
            case "table-cell" | "covered-table-cell":
                self.column += int(attributes.get("table:number-columns-repeated", 1))
                if any(name.startswith("office:") for name in attributes):
                    self._filled()
            case "sheetData" | "table":
                self.earlier_cells += self.bottom * self.right
                self.row = self.bottom = self.right = 0

    def _filled(self) -> None:
        if self.row > self.bottom or self.column > self.right:
            self.bottom, self.right = max(self.bottom, self.row), max(self.right, self.column)
            _check_extent(self.bottom, self.earlier_cells + self.bottom * self.right)
