"""A line is one series of one card: a value for each hole. This reads its numbers."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import NamedTuple

from lvbgui.engine.golf.model.course import MAX_HOLES, PARS
from lvbgui.engine.golf.model.handicap import HIGHEST_NINE_HOLE_RATING
from lvbgui.engine.golf.model.round import MAX_STROKES
from lvbgui.importers.scores.cells import is_pick_up, printed_number, whole_number
from lvbgui.importers.scores.headings import RATING_AND_SLOPE, meaning, nine_of
from lvbgui.importers.scores.remarks import Remarks, quoted
from lvbgui.importers.scores.roles import SETTINGS, CellRole, ScoreTable

ALLOWED = {
    CellRole.PAR: PARS,
    CellRole.INDEX: range(1, MAX_HOLES + 1),
    CellRole.LENGTH: range(1, 10_000),
    CellRole.SCORE: range(1, MAX_STROKES + 1),
}
_EXPECTED = {
    CellRole.PAR: "a par from 3 to 6",
    CellRole.INDEX: "a stroke index",
    CellRole.LENGTH: "a length",
    CellRole.SCORE: "a number of strokes (use X for a pick-up, or a blank for no score)",
}
_USUAL_RATING = 70
_MOST_UNDER = 8  # a club golfer hardly ever beats the rating by more


class Setting(NamedTuple):
    """Says who played, when and where, as far as the file says.

    In the order of `roles.SETTINGS`.
    """

    player: str = ""
    date: str = ""
    round: str = ""
    course: str = ""
    tee: str = ""
    rating: str = ""
    slope: str = ""

    @property
    def names(self) -> tuple[str, ...]:
        """Give all that tells one round from another."""
        return self.player, self.date, self.round, self.course

    def with_note(self, note: dict[CellRole, str]) -> "Setting":
        noted = self._replace(**{role.name.lower(): value for role, value in note.items()})
        return noted._replace(round=f"round {noted.round}") if noted.round.isdigit() else noted

    def over(self, other: "Setting") -> "Setting":
        """Take from `other` whatever this leaves blank."""
        return Setting._make(own or theirs for own, theirs in zip(self, other, strict=True))

    def with_title(self, title: str, table: ScoreTable) -> "Setting":
        """Take in a title over scores, which is a player, a date, or just a word such as Score."""
        means = meaning(title)
        if title in table.names or means.role is not CellRole.SCORE:
            return self._replace(player=title) if title and not _says_scores(title) else self
        return self._replace(player=means.whose or self.player, date=means.date or self.date)


def setting_reader(table: ScoreTable) -> Callable[[list[str]], Setting]:
    """Make a function that reads what a row states. A name or a round may take several columns."""
    columns = table.columns_of(*SETTINGS)

    @cache
    def setting_of(cells: tuple[str, ...]) -> Setting:
        stated: dict[CellRole, list[str]] = {role: [] for role in SETTINGS}
        for at, cell in zip(columns, cells, strict=True):
            role, heading = table.columns[at][:2]
            if role is CellRole.ROUND and (number := whole_number(cell)):
                word = "" if meaning(heading).role is role else heading.lower()
                cell = f"{word or 'round'} {number}"
            stated[role] += [cell] if cell.strip('"') else []  # a ditto mark is a blank
        names, *others = stated.values()
        setting = Setting(" ".join(names), *map(", ".join, others))
        both = RATING_AND_SLOPE.search(f"{setting.rating} {setting.slope}")
        return setting._replace(rating=both[1], slope=both[2]) if both else setting

    return lambda row: setting_of(tuple([row[at] for at in columns]))


def _says_scores(title: str) -> bool:
    return meaning(title).role is CellRole.TOTAL and not nine_of(title)


class Sum(NamedTuple):
    """Holds an Out, In or Total cell.

    It is right if it adds up any one of `spans`; () is all holes.
    """

    row: int
    name: str
    text: str
    spans: tuple[tuple[int, ...], ...]


def sum_spans(title: str, before: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """List the sets of holes that a sum may add up.

    `before` are the holes since the last sum: Out is the back nine for one who starts there.
    """
    named = tuple(nine_of(title) or ())
    return (named, before) if before else (named,)


@dataclass(slots=True)
class CardLine:
    """Holds one row or column of a card, by hole.

    `rows` gives each hole's row where the line is a column, and is otherwise empty. `day` is the
    date, where the setting's is not the local one. A round without scores has only a `total`, over
    so many `holes`. `excluded` is an app's own mark, if it has one.
    """

    role: CellRole
    title: str
    setting: Setting
    row: int
    cells: dict[int, str]
    sums: list[Sum] = field(default_factory=list)
    rows: dict[int, int] = field(default_factory=dict)
    day: datetime.date | None = None
    total: int | None = None
    holes: int = 18
    handicap: int | None = None
    excluded: bool | None = None

    @property
    def tee(self) -> str:
        """Give the tee that its title names, as in "Red par", or "White" over lengths."""
        means = meaning(self.title)
        named = means.role is self.role or self.role is CellRole.LENGTH
        return means.whose if named and self.role is not CellRole.SCORE else ""

    def move_to_the_back_nine(self) -> None:
        """Renumber its holes as 10 to 18, if they are numbered 1 to 9."""
        if max(self.cells, default=0) <= 9:
            self.cells = {hole + 9: cell for hole, cell in self.cells.items()}
            self.rows = {hole + 9: row for hole, row in self.rows.items()}
            self.sums = [each._replace(spans=(*each.spans, (*self.cells,))) for each in self.sums]

    @property
    def picked_up(self) -> tuple[int, ...]:
        return tuple(sorted(hole for hole, cell in self.cells.items() if is_pick_up(cell)))

    @property
    def gaps(self) -> dict[int, str]:
        """Give the cells without a score or an X that may be pick-ups all the same: up to three
        alike in a row, or one at either end. More are holes that were not played.
        """
        holes = sorted(self.cells)
        gaps: dict[int, str] = {}
        for cell, group in groupby(holes, self.cells.__getitem__):
            run = list(group)
            most = 1 if holes[0] in run or holes[-1] in run else 3
            if len(run) <= most and not (whole_number(cell) or is_pick_up(cell)):
                gaps |= dict.fromkeys(run, cell)
        return gaps


def holes_of_total(total: int, rating: float | None) -> int:
    """Tell whether a total is for nine holes or eighteen, where its file does not say."""
    rating = rating or _USUAL_RATING
    return 9 if rating <= HIGHEST_NINE_HOLE_RATING or total < rating - _MOST_UNDER else 18


def values_of(line: CardLine, remarks: Remarks) -> dict[int, int]:
    """Read a line's values by hole, without the holes that have none."""
    number = whole_number if line.role is CellRole.SCORE else printed_number
    allowed, values = ALLOWED[line.role], {}
    for hole, cell in line.cells.items():
        if (value := number(cell)) == 0:
            continue
        if value is None or value not in allowed:
            cause = f"{quoted(cell)} on hole {hole} is not {_EXPECTED[line.role]}."
            raise remarks.refusal(line.rows.get(hole, line.row), cause)
        if "/" in cell:
            text = f"{quoted(cell)} on hole {hole} is read as {value}."
            remarks.warn(line.rows.get(hole, line.row), text)
        values[hole] = value
    if line.role in (CellRole.SCORE, CellRole.PAR) and values:
        _check_sums(line, values, remarks)
    return values


def _check_sums(line: CardLine, values: dict[int, int], remarks: Remarks) -> None:
    for total in line.sums:
        if stated := whole_number(total.text):
            added = [sum(filter(None, map(values.get, span or values))) for span in total.spans]
            # A total may allow something for each hole that was picked up.
            if stated not in added and not (stated > added[0] and line.picked_up):
                whose = f" for {quoted(line.title)}" if line.title else ""
                remarks.warn(
                    total.row,
                    f"{total.name or 'The total'}{whose} is {stated}, but the holes add up to "
                    f"{added[0]}. The holes are used.",
                )
