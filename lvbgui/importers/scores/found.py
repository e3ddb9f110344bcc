"""Everything that a file holds: its courses with their tees, and the rounds played on them."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from lvbgui.importers.scores.roles import CellRole


@dataclass(eq=False)
class FoundTee:
    """Gathers what a file says of one tee.

    Where a file gives a hole many times, the commonest value counts, so a slip does no harm.
    """

    name: str
    rating: float | None = None
    slope: int | None = None
    unit: str = ""
    votes: defaultdict[CellRole, Counter[tuple[int, int]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )

    @cached_property
    def pars(self) -> dict[int, int]:
        return self._commonest(CellRole.PAR)

    @cached_property
    def stroke_indexes(self) -> dict[int, int]:
        return self._commonest(CellRole.INDEX)

    @cached_property
    def lengths(self) -> dict[int, int]:
        return self._commonest(CellRole.LENGTH)

    def _commonest(self, role: CellRole) -> dict[int, int]:
        rarest_first = reversed(self.votes[role].most_common())
        return dict(sorted(dict(vote for vote, _ in rarest_first).items()))


@dataclass(eq=False)
class FoundCourse:
    """Gathers what a file says of one course.

    `name` is empty if the file gives none. Its pars then tell it from the others.
    """

    name: str
    first_pars: dict[int, int] = field(default_factory=dict)
    by_name: dict[str, FoundTee] = field(default_factory=dict)

    @property
    def tees(self) -> list[FoundTee]:
        return list(self.by_name.values())

    @property
    def has_pars(self) -> bool:
        return any(tee.pars for tee in self.tees)


class FoundRound(NamedTuple):
    """Holds a round as it was read, before it has a card.

    `day` is there if an export gives it. Otherwise `label` may hold a date. `gaps` has the cells
    that may be pick-ups too. A round without strokes has only a `total`, over so many `holes`.
    """

    player: str
    label: str
    course: FoundCourse
    tee: FoundTee
    strokes: dict[int, int]
    picked_up: tuple[int, ...]
    gaps: dict[int, str]
    day: datetime.date | None
    total: int | None = None
    handicap: int | None = None
    excluded: bool | None = None
    holes: int = 18


class ScoreReading(NamedTuple):
    """Holds all that was read from a file.

    `left_out` names the rows and columns that were of no use, such as putts. `title` is the text
    above the first headings.
    """

    courses: list[FoundCourse]
    rounds: list[FoundRound]
    warnings: list[str]
    left_out: list[str]
    title: str = ""
