"""What each row and column of a table holds. `guessing` gives the roles; the reading obeys them."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from lvbgui.importers.scores.sheet import Sheet


class CellRole(StrEnum):
    HEADINGS = "Headings"
    HOLE_NUMBERS = "Hole numbers"
    HOLE = "One hole"
    NINE = "Which nine"  # Front or Back, where each is numbered 1 to 9
    PAR = "Par"
    INDEX = "Stroke index"
    LENGTH = "Length"
    SCORE = "Scores"
    PLAYER = "Name"
    DATE = "Date"
    ROUND = "Round"
    COURSE = "Course"
    TEE = "Tee"
    RATING = "Rating"
    SLOPE = "Slope"
    TOTAL = "Total"  # where the holes run across, a row with this role has only a total
    HOLE_COUNT = "Holes played"  # beside a total
    NOTE = "Note"  # such as "Course: Elm Park", for the rows below it
    UNUSED = "Not used"


OF_THE_COURSE = (CellRole.PAR, CellRole.INDEX, CellRole.LENGTH)
# A series has a number for each hole. It is a row where the holes run across, else a column.
SERIES = (CellRole.SCORE, *OF_THE_COURSE)
OF_A_ROUND = (CellRole.PLAYER, CellRole.DATE, CellRole.ROUND)
SETTINGS = (*OF_A_ROUND, CellRole.COURSE, CellRole.TEE, CellRole.RATING, CellRole.SLOPE)


class Verdict(NamedTuple):
    """Holds a row's or a column's role.

    `why` is a clause on how its values decided that, and with `warn` the golfer should be told.
    """

    role: CellRole
    title: str = ""
    why: str = ""
    warn: bool = False


UNUSED = Verdict(CellRole.UNUSED)


@dataclass(eq=False)
class ScoreTable:
    """Holds the rows of a sheet in `span`, which share their columns.

    `rows` has a verdict for each. Tables with one `shape` are laid out alike. `names` are titles
    that only look like headings.
    """

    sheet: Sheet
    span: range
    heading_row: int | None
    headings: list[str]
    shape: Hashable
    columns: list[Verdict] = field(default_factory=list)
    rows: list[Verdict] = field(default_factory=list)
    names: set[str] = field(default_factory=set)

    @property
    def runs_across(self) -> bool:
        """Tell whether a row holds a whole round, by its holes or by its total."""
        return bool(self.columns_of(CellRole.HOLE, CellRole.TOTAL))

    def columns_of(self, *roles: CellRole) -> list[int]:
        return [at for at, verdict in enumerate(self.columns) if verdict.role in roles]

    def numbered_rows(self) -> Iterator[tuple[int, list[str], Verdict]]:
        """Give the filled rows with their verdicts, numbered from 1 as in a spreadsheet."""
        for at, verdict in zip(self.span, self.rows, strict=True):
            if any(row := self.sheet.rows[at]):
                yield at + 1, row, verdict


class Corrections(NamedTuple):
    """Holds the roles that the golfer chose: rows by sheet name and index, columns by shape and
    index.
    """

    rows: dict[tuple[str, int], CellRole]
    columns: dict[tuple[Hashable, int], CellRole]

    def with_row(self, table: ScoreTable, at: int, role: CellRole) -> "Corrections":
        return self._replace(rows=self.rows | {(table.sheet.name, at): role})

    def with_column(self, table: ScoreTable, at: int, role: CellRole) -> "Corrections":
        return self._replace(columns=self.columns | {(table.shape, at): role})


NO_CORRECTIONS = Corrections({}, {})
