"""A line is one row or column of a card: a value for each hole. This reads what it holds."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from lvbgui.engine.golf.players import MAX_HOLES, MAX_STROKES, PARS
from lvbgui.scorecards.headings import Meaning, Role, whole_number
from lvbgui.scorecards.sheet import ScorecardError

MAX_WARNINGS = 100
_SHORTEST_HOLE = 50
# No golfer averages this few strokes over several holes; putts and points do.
_FEWEST_STROKES, _SEVERAL = 2.4, 6
_ALLOWED = {
    Role.PAR: (PARS, "a par from 3 to 6"),
    Role.INDEX: (range(1, MAX_HOLES + 1), "a stroke index"),
    Role.LENGTH: (range(1, 10_000), "a length"),
    Role.SCORE: (range(1, MAX_STROKES + 1), "a number of strokes (use X or a blank for no score)"),
}


class Setting(NamedTuple):
    """Who played, when and where, as far as the file says."""

    player: str = ""
    date: str = ""
    round: str = ""
    course: str = ""
    tee: str = ""
    rating: str = ""
    slope: str = ""


SETTING_ROLES = tuple(Role[name.upper()] for name in Setting._fields)


class Sum(NamedTuple):
    """An Out, In or Total cell. It is right if it adds up any one of `spans`; None is all holes."""

    row: int
    name: str
    text: str
    spans: tuple[tuple[int, ...] | None, ...]


@dataclass(slots=True)
class Line:
    """`rows` gives each hole's row where the line is a column, and is otherwise empty."""

    title: str
    meaning: Meaning
    setting: Setting
    row: int
    cells: dict[int, str]
    sums: list[Sum]
    rows: dict[int, int] = field(default_factory=dict)


@dataclass
class Remarks:
    """What the user should know about a reading. `sheet` is the one being read, if it matters."""

    sheet: str = ""
    warnings: list[str] = field(default_factory=list)
    unlisted: int = 0
    left_out: dict[str, None] = field(default_factory=dict)

    def warn(self, row: int, text: str) -> None:
        if len(self.warnings) < MAX_WARNINGS:
            self.warnings.append(self._at(row, text))
        else:
            self.unlisted += 1

    def refusal(self, row: int, text: str) -> ScorecardError:
        return ScorecardError(self._at(row, text))

    def misaligned(self, row: int) -> ScorecardError:
        return self.refusal(
            row,
            "its cells do not line up with the headings. Where only spaces separate the cells, "
            "put a dash in each empty one.",
        )

    def leave_out(self, title: str) -> None:
        if title:
            self.left_out[title] = None

    def _at(self, row: int, text: str) -> str:
        return (
            f"Sheet {quoted(self.sheet)}, row {row}: {text}" if self.sheet else f"Row {row}: {text}"
        )


def quoted(text: str) -> str:
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def sum_spans(role: Role, before: tuple[int, ...]) -> tuple[tuple[int, ...] | None, ...]:
    """`before` are the holes since the last sum: Out is the back nine for one who starts there."""
    named = {Role.OUT: tuple(range(1, 10)), Role.IN: tuple(range(10, 19))}.get(role)
    return (named, before) if before else (named,)


def values_of(line: Line, remarks: Remarks) -> tuple[Role, dict[int, int]]:
    """What the line turns out to hold, and its numbers by hole; OTHER if it is of no use."""
    role = line.meaning.role
    numbers = dict(zip(line.cells, map(whole_number, line.cells.values()), strict=True))
    values = {hole: number for hole, number in numbers.items() if number}
    unclear = [hole for hole, number in numbers.items() if number is None]
    ordered = sorted(values.values())
    if (
        role in (Role.NAME, Role.SCORE)
        and ordered[2:]
        and ordered[len(ordered) // 2] >= _SHORTEST_HOLE
    ):
        role = Role.LENGTH
    elif role is Role.NAME and len(unclear) > len(values):
        if any(cell[:1].isdigit() for cell in line.cells.values()):
            remarks.warn(line.row, f"{_called(line)} is left out: it is not whole numbers.")
        role = Role.OTHER
    elif role is Role.NAME:
        role = Role.INDEX if ordered == list(range(1, 19)) else Role.SCORE
    elif role is Role.INDEX and len(line.cells) > 1 and len(set(line.cells.values())) == 1:
        role = Role.OTHER  # The player's handicap, repeated beside each hole.
    elif role is Role.INDEX and len(set(ordered)) * 2 < min(len(ordered), 18):
        remarks.warn(line.row, f"{_called(line)} is left out: a stroke index cannot repeat so.")
        role = Role.OTHER
    if role is Role.OTHER:
        remarks.leave_out(line.title)
        return role, {}

    allowed, what = _ALLOWED[role]
    for hole in unclear:
        values[hole] = _leading_number(line, hole, role, remarks)
    for hole, value in values.items():
        if value not in allowed:
            cause = f"{quoted(line.cells[hole])} on hole {hole} is not {what}."
            raise remarks.refusal(line.rows.get(hole, line.row), cause)
    if role is Role.SCORE and _SEVERAL <= len(values) > sum(values.values()) / _FEWEST_STROKES:
        remarks.warn(line.row, f"{_called(line)} is left out: it is too low to be gross scores.")
        return Role.OTHER, {}
    if role is Role.SCORE and len(values) >= _SEVERAL and 2 * ordered[-1] == sum(ordered):
        cause = f"{ordered[-1]} is the sum of its other holes, so a cell must be missing"
        remarks.warn(line.row, f"{_called(line)} is left out: {cause}.")
        return Role.OTHER, {}
    if role in (Role.SCORE, Role.PAR) and values:
        _check_sums(line, values, remarks)
    return role, values


def _called(line: Line) -> str:
    return quoted(line.title) if line.title else "this row"


def _leading_number(line: Line, hole: int, role: Role, remarks: Remarks) -> int:
    """Cards print "365 yds" for a length, and "4/5" for the men's and the ladies' par; else 0."""
    cell = line.cells[hole]
    if role is Role.LENGTH and (
        found := re.fullmatch(r"(\d{2,4})(?:[.,]\d\d?)? ?[a-zA-Z.]*", cell)
    ):
        return int(found[1])
    if role is not Role.SCORE and (found := re.fullmatch(r"(\d{1,4}) ?/ ?\d+", cell)):
        row = line.rows.get(hole, line.row)
        remarks.warn(row, f"{quoted(cell)} on hole {hole} is read as {found[1]}.")
        return int(found[1])
    return 0


def _check_sums(line: Line, values: dict[int, int], remarks: Remarks) -> None:
    for total in line.sums:
        if stated := whole_number(total.text):
            added = [sum(filter(None, map(values.get, span or values))) for span in total.spans]
            if stated not in added:
                whose = f" for {quoted(line.title)}" if line.title else ""
                remarks.warn(
                    total.row,
                    f"{total.name}{whose} is {stated}, but the holes add up to {added[0]}. "
                    "The holes are used.",
                )
