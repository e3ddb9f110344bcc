"""Courses and rounds from the files that golfers keep. Only the names in `__all__` are public."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from lvbgui.importers.scores.decoding import contents_of_file
from lvbgui.importers.scores.reading import read
from lvbgui.importers.scores.sheet import ScorecardError

__all__ = ["Round", "Scorecard", "ScorecardError", "read_scorecard"]


@dataclass(frozen=True, kw_only=True)
class Round:
    """Gross strokes by hole number. A hole without a score is left out."""

    player: str | None
    strokes: Mapping[int, int]


@dataclass(frozen=True, kw_only=True)
class Scorecard:
    """`pars` and `stroke_indexes` are by hole number, from the first tee. They are empty when
    the file has none, or holds several courses.
    """

    pars: Mapping[int, int]
    stroke_indexes: Mapping[int, int]
    rounds: list[Round]
    warnings: list[str]


def read_scorecard(path: str | PathLike[str]) -> Scorecard:
    """Read a table or a golf app's export, or raise ScorecardError with the row and cause."""
    reading = read(contents_of_file(Path(path)))
    rounds = [each for each in reading.rounds if each.strokes]
    played = {each.course for each in rounds}
    courses = [
        c for c in reading.courses if c in played or any(any(t.votes.values()) for t in c.tees)
    ]
    if not courses:
        raise ScorecardError("No holes were found: this has only each round's total.")
    if totals := len(reading.rounds) - len(rounds):
        reading.warnings.append(f"Rounds that have only a total are left out: {totals:,} of them.")
    tee = courses[0].tees[0] if len(courses) == 1 else None
    return Scorecard(
        pars=tee.pars if tee else {},
        stroke_indexes=tee.stroke_indexes if tee else {},
        rounds=[Round(player=each.player or None, strokes=each.strokes) for each in rounds],
        warnings=reading.warnings,
    )
