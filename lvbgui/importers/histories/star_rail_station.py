"""Star Rail Station's CSV file. Its `uid` is the pull's id, `id` the item's, and times are UTC."""

import csv
import io
import re

from lvbgui.importers.files import ReadError
from lvbgui.importers.histories.records import Export, Log, PullRecord
from lvbgui.presets.histories import STAR_RAIL

_COLUMNS = ("type", "time", "id", "rarity", "uid")
_HEAD = 4096


def heading_in(text: str) -> tuple[int, str] | None:
    """Find the heading, and give the number of lines above it and the separator."""
    for above, line in enumerate(text[:_HEAD].splitlines()):
        if {*_COLUMNS} <= {*re.findall(r"\w+", line.casefold())}:
            return above, max(",;\t|", key=line.count)
    return None


def read(text: str) -> Export | None:
    if not (found := heading_in(text)):
        return None
    above, separator = found
    lines = io.StringIO(text.lstrip("\ufeff"), newline=None).readlines()[above:]
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    records = []
    try:
        headings = [cell.strip().casefold() for cell in next(rows)]
        if not {*_COLUMNS} <= {*headings}:
            return None
        places = [headings.index(column) for column in _COLUMNS]
        width = len([*filter(None, headings)])
        for row in filter(lambda row: "".join(row).strip(), rows):
            if len(row) < max(width, max(places) + 1):
                raise ReadError(f"Line {above + rows.line_num} is cut short. Export it again.")
            pool, time, item_id, stars, pull_id = (row[place] for place in places)
            banner = dict(zip(headings, row, strict=False)).get("banner")
            records.append(PullRecord(pool, time, item_id, None, stars, pull_id, banner))
    except csv.Error as error:
        raise ReadError(f"Line {above + rows.line_num} is damaged or cut short.") from error
    return Export("Star Rail Station", [Log(STAR_RAIL, records, in_utc=True)])
