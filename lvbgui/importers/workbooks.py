"""xlsx, xls and ods files as rows of values."""

import io
import re
import zipfile
import zlib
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
_GLANCE = 2**20


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def is_cut_short(data: bytes) -> bool:
    return data.startswith(_ZIP) and not zipfile.is_zipfile(io.BytesIO(data))


def seems_to_have(data: bytes, sheet: str) -> bool:
    """A glance for a sheet's name, which opens no sheet."""
    if not data.startswith(_ZIP):
        return sheet.encode() in data or sheet.encode("utf-16-le") in data
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            index = min({"xl/workbook.xml", "content.xml"} & {*book.namelist()})
            with book.open(index) as file:
                return f'name="{sheet}"'.encode() in file.read(_GLANCE)
    except _DAMAGE:
        return False


def sheets_in(data: bytes, limits: Limits) -> dict[str, list[list[Any]]]:
    """The rows of each visible sheet, by its name. An empty cell is an empty string."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    sheets, rows, cells = {}, 0, 0
    try:
        book = CalamineWorkbook.from_filelike(
            _measured(data, limits) if data.startswith(_ZIP) else io.BytesIO(data)
        )
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in shown:
            sheet = book.get_sheet_by_name(name)
            bottom, right = sheet.end or (0, 0)
            rows, cells = rows + bottom + 1, cells + (bottom + 1) * (right + 1)
            limits.check_extent(rows, cells)
            sheets[name] = sheet.to_python(skip_empty_area=False)
    except limits.error:
        raise
    except (CalamineError, *_DAMAGE) as error:
        raise limits.error(
            "This workbook is damaged, locked with a password, or not xlsx, xls or ods."
        ) from error
    return sheets


def _measured(data: bytes, limits: Limits) -> io.BytesIO:
    """A copy of a zipped workbook, with only the parts that were found to be within the limits.

    Calamine allocates a sheet's whole rectangle, so two far-apart cells could exhaust memory.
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
                parser.StartElementHandler = extent.enter
                parser.Parse(content, True)
            target.writestr(name, content)
    copy.seek(0)
    return copy


class _Extent:
    """Follows the cells of xlsx and ods sheets, and refuses the first value past a limit."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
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
            self.limits.check_extent(self.bottom, self.earlier_cells + self.bottom * self.right)
