"""Garmin's Golf-SCORECARD.json. It has no pars, and a number in place of each course's name."""

from collections.abc import Iterator

import msgspec

from lvbgui.importers.scores.exports.played import ExportedRound
from lvbgui.importers.scores.sheet import ScorecardError

APP = "Garmin"
TELLING = (
    r'"(?:roundPlayerName|courseGlobalId|courseHandicapStr)"|"type"\s*:\s*"(?:SCORECARD|CLUB|SHOT)'
)


class _Hole(msgspec.Struct):
    number: int
    strokes: int | None = None


class _Round(msgspec.Struct, rename="camel"):
    round_player_name: str | None = None
    course_global_id: int | str | None = None
    start_time: str | float | None = None
    formatted_start_time: str | None = None
    round_type: str | None = None
    tee_box: str | None = None
    tee_box_rating: float | None = None
    tee_box_slope: float | None = None
    course_handicap_str: str | None = None
    holes: list[_Hole] | None = None
    strokes: int | None = None
    holes_completed: int | None = None
    exclude_from_stats: bool | None = None


class _Export(msgspec.Struct):
    data: msgspec.Raw
    type: str = "SCORECARD"


def rounds_in(text: str) -> Iterator[ExportedRound]:
    export = msgspec.json.decode(text, type=_Export)
    if export.type != "SCORECARD":
        raise ScorecardError("This Garmin file has no scores. They are in Golf-SCORECARD.json.")
    for each in msgspec.json.decode(export.data, type=list[_Round], strict=False):
        holes, digits = each.holes or [], each.course_handicap_str or ""
        pairs = [digits[at : at + 2] for at in range(0, len(digits) - 1, 2)]
        from_one = len(pairs) > 9 and all(hole.number <= 9 for hole in holes)
        skipped = 9 if each.round_type == "BACK_9" and from_one else 0
        yield ExportedRound(
            start=each.formatted_start_time or each.start_time,
            course=f"Garmin course {each.course_global_id}" if each.course_global_id else None,
            scores=[(each.round_player_name, {h.number + skipped: h.strokes for h in holes})],
            tee=each.tee_box,
            rating=each.tee_box_rating,
            slope=each.tee_box_slope,
            stroke_indexes={n: int(pair) for n, pair in enumerate(pairs, 1) if pair.isdecimal()},
            total=each.strokes if each.holes_completed in (9, 18) else None,
            holes=each.holes_completed,
            excluded=bool(each.exclude_from_stats),
        )
