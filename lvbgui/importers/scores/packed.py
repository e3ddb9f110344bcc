"""Tables that have all of a round's holes in one cell, such as "5,4,6,…"."""

import re

from lvbgui.importers.scores.cells import whole_number
from lvbgui.importers.scores.headings import meaning
from lvbgui.importers.scores.roles import OF_THE_COURSE, SETTINGS
from lvbgui.importers.scores.sheet import LIMITS

_LONGEST_PREAMBLE = 20  # rows


def unpacked(rows: list[list[str]]) -> list[list[str]]:
    """Spread each such cell over a row of its own, which its heading titles."""
    early = enumerate(rows[1:_LONGEST_PREAMBLE], 1)
    first = next((at for at, row in early if any(map(_holds_holes, row))), None)
    if first is None or sum(map(bool, headings := rows[first - 1])) < 2:
        return rows
    packed = [c for c in range(len(headings)) if any(_holds_holes(row[c]) for row in rows)]
    packed.sort(key=lambda c: meaning(headings[c]).role not in OF_THE_COURSE)
    kept = [c for c, heading in enumerate(headings) if meaning(heading).role in SETTINGS]
    most = max(len(_parts(row[c])) for row in rows[first:] for c in packed)
    width = len(headings) + 1 + most
    LIMITS.check_extent(len(rows) * len(packed), len(rows) * len(packed) * width)
    spread = [*rows[: first - 1], [*(headings[c] for c in kept), "", *map(str, range(1, most + 1))]]
    for row in rows[first:]:
        spread += [[*(row[c] for c in kept), headings[at], *_parts(row[at])] for at in packed]
    return [row + [""] * (width - len(row)) for row in spread]


def _parts(cell: str) -> list[str]:
    return re.split(r" ?[,;|] ?| |(?<=\w)[-/](?=\w)", cell.strip("[](){} "))


def _holds_holes(cell: str) -> bool:
    parts = _parts(cell) if len(cell) >= 17 else []
    return len(parts) in (9, 18) and None not in map(whole_number, parts)
