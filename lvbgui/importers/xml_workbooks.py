"""XML Spreadsheet 2003, which some apps export under the name .xls."""

import re
from xml.etree import ElementTree

from lvbgui.importers.files import Limits

_SPACE = "urn:schemas-microsoft-com:office:spreadsheet"
_OF = f"{{{_SPACE}}}"


def is_xml_workbook(data: bytes) -> bool:
    start = data[:4096].replace(b"\0", b"")  # as in UTF-16
    return bool(re.search(rb"<(?:\w+:)?Workbook\b[^>]*" + _SPACE.encode(), start))


def xml_sheets_in(data: bytes, limits: Limits) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, by its name."""
    sheets, rows, cells = {}, 0, 0
    try:
        for number, sheet in enumerate(ElementTree.XML(data.lstrip()).iter(f"{_OF}Worksheet"), 1):
            if "Hidden" in sheet.findtext(".//{*}Visible", ""):
                continue
            filled = _filled_cells(sheet)
            bottom, right = (max((place[axis] for place in filled), default=0) for axis in (0, 1))
            rows, cells = rows + bottom, cells + bottom * right
            limits.check_extent(rows, cells)
            sheets[sheet.get(f"{_OF}Name", str(number))] = [
                [filled.get((row, column), "") for column in range(1, right + 1)]
                for row in range(1, bottom + 1)
            ]
    except limits.error:
        raise
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise limits.error(f"This XML workbook is damaged or cut short ({error}).") from error
    return sheets


def _filled_cells(sheet: ElementTree.Element) -> dict[tuple[int, int], str]:
    """By row and column, from 1. An Index skips empty ones."""
    filled, down = {}, 0
    for row in sheet.iter(f"{_OF}Row"):
        down, across = int(row.get(f"{_OF}Index", down + 1)), 0
        for cell in row.findall(f"{_OF}Cell"):
            across = int(cell.get(f"{_OF}Index", across + 1))
            data = cell.find(f"{_OF}Data")
            if data is not None and (text := "".join(data.itertext())):
                filled[down, across] = text
            across += int(cell.get(f"{_OF}MergeAcross", 0))
        down += int(row.get(f"{_OF}Span", 0))
    return filled
