"""xlsx, xls and ods files as rows of values."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import Any
from xml.parsers import expat

from lvbgui.importers.files import Limits

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
)
_LAST_DAY = 2_900_000  # near the year 9999
_WRITTEN_OUT = " of text, counting every cell that repeats it"
_BYTES_A_CELL = 20  # the least that one takes in a file that writes it out
_GLANCE = 2**18
_WITH_TEXT = re.compile(r"(xl/(workbook|sharedStrings|worksheets/sheet[1-4])|content)\.xml")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def glance(data: bytes) -> str:
    """Give the sheets' names and the first of their text, without opening a sheet."""
    if not data.startswith(_ZIP):
        ends = data[:_GLANCE], data[1:_GLANCE], data[-_GLANCE:]
        return " ".join(
            end.decode(code, "ignore") for end in ends for code in ("ascii", "utf-16-le")
        )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            parts = filter(_WITH_TEXT.fullmatch, set(book.namelist()))
            xml = b" ".join(book.open(name).read(_GLANCE) for name in parts).decode(errors="ignore")
    except _DAMAGE:
        return ""
    names = re.findall(r'(?:<sheet [^<>]*?|table:)name="([^"]*)"', xml)
    return " ".join(names + re.findall(r">([^<>]+)<", xml))


def sheets_in(data: bytes, limits: Limits) -> dict[str, list[list[Any]]]:
    """Give the rows of each visible sheet, by its name. An empty cell is an empty string."""
    try:
        return dict((_zipped_sheets if data.startswith(_ZIP) else _xls_sheets)(data, limits))
    except (limits.error, ImportError):
        raise
    except Exception as error:  # Damage shows as almost any error, deep in a reader.
        raise limits.error(
            "This workbook is damaged, locked with a password, or not xlsx, xls or ods."
        ) from error


def _zipped_sheets(data: bytes, limits: Limits) -> Iterator[tuple[str, list[list[Any]]]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(_measured(data, limits))
    rows = cells = 0
    for name in [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        bottom, right = sheet.end or (0, 0)
        rows, cells = rows + bottom + 1, cells + (bottom + 1) * (right + 1)
        limits.check_extent(rows, cells)
        yield name, sheet.to_python(skip_empty_area=False)


def _xls_sheets(data: bytes, limits: Limits) -> Iterator[tuple[str, list[list[Any]]]]:
    """Read an xls file with xlrd, as calamine allocates every sheet's rectangle on opening one."""
    import xlrd

    def value_of(cell: Any) -> Any:
        is_a_date = cell.ctype == xlrd.XL_CELL_DATE and 1 <= cell.value < _LAST_DAY
        if not is_a_date:
            return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value
        moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
        return moment if cell.value % 1 else moment.date()

    book = xlrd.open_workbook(
        file_contents=data, logfile=io.StringIO(), on_demand=True, ragged_rows=True
    )
    rows = cells = text = 0
    for sheet in (sheet for sheet in book if not sheet.visibility):
        rows, cells = rows + sheet.nrows, cells + sheet.nrows * sheet.ncols
        limits.check_extent(rows, cells)
        values = [[*map(value_of, row)] for row in sheet]
        text += sum(len(value) for row in values for value in row if isinstance(value, str))
        limits.check_size(text, _WRITTEN_OUT)
        yield sheet.name, [row + [""] * (sheet.ncols - len(row)) for row in values]


def _measured(data: bytes, limits: Limits) -> io.BytesIO:
    """Copy a zipped workbook, with only the parts that were found to be within the limits.

    Calamine allocates a sheet's whole rectangle, and copies a text for each cell that shares it. So
    two far-apart cells, or one long note filled down, could exhaust memory.
    """
    copy, extent = io.BytesIO(), _Extent(limits)
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        parts = {
            part.filename: part
            for part in source.infolist()
            if part.filename.endswith((".xml", ".rels", "mimetype"))
        }
        limits.check_size(sum(part.file_size for part in source.infolist()), " once unzipped")
        for name, part in parts.items():
            with source.open(part) as file:
                content = file.read(part.file_size)
            if content and name != "mimetype":
                parser = expat.ParserCreate()
                parser.buffer_text, extent.tag = True, ""
                parser.StartElementHandler = extent.enter
                parser.CharacterDataHandler = extent.add_text
                parser.Parse(content, True)
            target.writestr(name, content)
    limits.check_size(extent.text_length, _WRITTEN_OUT)
    copy.seek(0)
    return copy


class _Extent:
    """Follows the cells of xlsx and ods sheets, and refuses the first value past a limit."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.row = self.column = self.bottom = self.right = self.earlier_cells = 0
        self.tag, self.is_shared = "", False  # `tag` is what the next text belongs to
        self.shared_lengths: list[int] = []  # of the texts that xlsx cells share, by number
        self.uses: Counter[int] = Counter()
        self.row_repeats = self.repeats = 1  # of an ods row, and of its cell in all
        self.own_text = 0

    @property
    def text_length(self) -> int:
        """Count the characters in all the cells."""
        shared = (length * self.uses[at] for at, length in enumerate(self.shared_lengths))
        return self.own_text + sum(shared)

    def add_text(self, text: str) -> None:
        if self.tag == "v" and self.is_shared and text.strip().isdigit():
            self.uses[int(text)] += 1
        elif self.tag == "si":
            self.shared_lengths[-1] += len(text)
        elif self.tag == "table-cell":
            self.own_text += len(text) * self.repeats

    def enter(self, tag: str, attributes: dict[str, str]) -> None:
        match name := tag.rpartition(":")[2]:
            case "si":
                self.shared_lengths.append(0)
            case "c":
                self.column, self.is_shared = self.column + 1, attributes.get("t") == "s"
                if place := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                    self.column, self.row = 0, int(place[2])
                    for letter in place[1][:8]:
                        self.column = self.column * 26 + ord(letter) - ord("A") + 1
            case "v" | "is":
                self._filled()
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "table-row":
                self.row_repeats = int(attributes.get("table:number-rows-repeated", 1))
                self.row, self.column = self.row + self.row_repeats, 0
            case "table-cell" | "covered-table-cell":
                columns = int(attributes.get("table:number-columns-repeated", 1))
                self.column, self.repeats = self.column + columns, self.row_repeats * columns
                self.own_text += len(attributes.get("office:string-value", "")) * self.repeats
                if any(key.startswith("office:") for key in attributes):
                    self.own_text += _BYTES_A_CELL * (self.repeats - 1)
                    self._filled()
            case "s":  # a run of spaces
                self.own_text += int(attributes.get("text:c", 0)) * self.repeats
            case "sheetData" | "table":
                self.earlier_cells += self.bottom * self.right
                self.row = self.bottom = self.right = 0
        if name in ("si", "c", "v", "table-cell"):
            self.tag = name

    def _filled(self) -> None:
        if self.row > self.bottom or self.column > self.right:
            self.bottom, self.right = max(self.bottom, self.row), max(self.right, self.column)
            self.limits.check_extent(self.bottom, self.earlier_cells + self.bottom * self.right)
