"""Hole19's export of rounds."""

from collections.abc import Iterator

import msgspec

from lvbgui.importers.scores.exports.played import PICKED_UP, ExportedRound

APP = "Hole19"
TELLING = r'"(?:total_of_strokes|scoring_mode|multiplayers)"|(?s:"started_at".{0,999}"scores")'


class _Named(msgspec.Struct):
    name: str | None = None


class _Hole(msgspec.Struct):
    sequence: int = 0
    si: int | None = None
    par: int | None = None


class _Score(_Hole):
    """Holds one hole's score. A partner's may say which hole it is itself, and not in `hole`."""

    hole: _Hole | int | None = None
    total_of_strokes: int | None = None
    strokes: int | None = None
    scratched: bool | None = None


class _Partner(_Named):
    first_name: str | None = None
    last_name: str | None = None
    holes: list[_Score] | None = None


class _Round(msgspec.Struct):
    started_at: str | None = None
    course: _Named | None = None
    tee: _Named | None = None
    playing_handicap: float | None = None
    scores: list[_Score] | None = None
    multiplayers: list[_Partner] | None = None


class _Export(msgspec.Struct):
    data: list[_Round] = []
    rounds: list[_Round] = []


def rounds_in(text: str) -> Iterator[ExportedRound]:
    export = msgspec.json.decode(text, type=_Export | list[_Round], strict=False)
    for each in export if isinstance(export, list) else export.data + export.rounds:
        holes = [_hole_of(score) for score in each.scores or ()]
        scores: list[tuple[str | None, dict[int, int | str | None]]] = [
            (None, _strokes(each.scores))
        ]
        for number, partner in enumerate(each.multiplayers or (), 1):
            name = partner.name or " ".join(filter(None, (partner.first_name, partner.last_name)))
            scores.append((name or f"Partner {number}", _strokes(partner.holes)))
        yield ExportedRound(
            start=each.started_at,
            course=each.course.name if each.course else None,
            scores=scores,
            tee=each.tee.name if each.tee else None,
            pars={hole.sequence: hole.par for hole in holes},
            stroke_indexes={hole.sequence: hole.si for hole in holes},
            handicap=each.playing_handicap,
        )


def _hole_of(score: _Score) -> _Hole:
    return _Hole(score.hole) if isinstance(score.hole, int) else score.hole or score


def _strokes(scores: list[_Score] | None) -> dict[int, int | str | None]:
    return {
        _hole_of(each).sequence: (
            PICKED_UP if each.scratched else each.total_of_strokes or each.strokes
        )
        for each in scores or ()
    }
