"""A round as an app's export gives it, and as the lines of a card."""

import datetime
import math
import re
from typing import NamedTuple

from lvbgui.engine.golf.model.round import HANDICAPS, TOTALS
from lvbgui.importers.scores.cells import tidied
from lvbgui.importers.scores.lines import ALLOWED, CardLine, Setting, holes_of_total
from lvbgui.importers.scores.roles import CellRole

PICKED_UP = "X"
_LATEST_IN_SECONDS = 10**11  # as ms, this is in 1973
# An account's name is often its owner's email address or phone number, which are not ours to keep.
_CONTACT = re.compile(r"@|(?:\d[ ().-]*){7}")


class ExportedRound(NamedTuple):
    """Holds one round as an app exported it.

    `scores` has each player's strokes or PICKED_UP. `start` is text, or Unix time.
    `handicap` is the first player's. So is `total`, over so many `holes`, if they have no strokes.
    """

    start: str | float | None
    course: str | None
    scores: list[tuple[str | None, dict[int, int | str | None]]]
    tee: str | None = None
    rating: float | None = None
    slope: float | None = None
    pars: dict[int, int | None] | None = None
    stroke_indexes: dict[int, int | None] | None = None
    handicap: float | None = None
    total: int | None = None
    holes: int | None = None
    excluded: bool | None = None


def lines_of(played: ExportedRound, number: int) -> list[CardLine]:
    """Turn an exported round into a card's lines. One that was never scored has none."""
    label, day = _when(played.start)
    rating, slope = (f"{value:g}" if value else "" for value in (played.rating, played.slope))
    course, tee = tidied(played.course or ""), tidied(played.tee or "")
    setting = Setting("", label, "", course, tee[:1].upper() + tee[1:], rating, slope)

    def line(role: CellRole, values: dict[int, int | str | None], setting: Setting) -> CardLine:
        cells = {
            hole: str(value)
            for hole, value in values.items()
            if hole in ALLOWED[CellRole.INDEX]
            and (value == PICKED_UP or (value or 0) in ALLOWED[role])
        }
        return CardLine(
            role, setting.player, setting, number, cells, day=day, excluded=played.excluded
        )

    rounds = [
        line(CellRole.SCORE, strokes, setting._replace(player=_name(name)))
        for name, strokes in played.scores
    ]
    own = rounds[0]
    if played.handicap is not None and HANDICAPS[0] <= played.handicap <= HANDICAPS[-1]:
        own.handicap = math.floor(played.handicap + 0.5)
    if not own.cells and played.total and played.total in TOTALS:
        own.total = played.total
        own.holes = played.holes or holes_of_total(played.total, played.rating)
    if not any(each.cells or each.total for each in rounds):
        return []
    pars = line(CellRole.PAR, dict(played.pars or {}), setting)
    return [pars, line(CellRole.INDEX, dict(played.stroke_indexes or {}), setting), *rounds]


def _name(name: str | None) -> str:
    return "" if not name or _CONTACT.search(name) else tidied(name)


def _when(start: str | float | None) -> tuple[str, datetime.date | None]:
    """Give a label that is the same on any computer, and the day where the golfer is."""
    try:
        if isinstance(start, str):
            moment = datetime.datetime.fromisoformat(start.replace(" UTC", "Z"))
        elif start:
            seconds = start if start < _LATEST_IN_SECONDS else start / 1000
            moment = datetime.datetime.fromtimestamp(seconds, datetime.UTC)
        else:
            return "", None
        in_utc = moment.tzinfo is datetime.UTC
        day = (moment.astimezone() if in_utc else moment).date()
    except (ValueError, OverflowError, OSError):
        return (start if isinstance(start, str) else ""), None
    return f"{moment:%Y-%m-%d %H:%M}{' UTC' * in_utc}", day
