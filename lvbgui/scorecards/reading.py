"""Everything that a file holds: its courses with their tees, and the rounds played on them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from lvbgui.engine.work_budget import Checkpoint, keep_going
from lvbgui.scorecards.headings import OF_THE_COURSE, Role, decimal, is_for_ladies
from lvbgui.scorecards.lines import Line, Remarks, Setting, quoted, values_of
from lvbgui.scorecards.sheet import ScorecardError, Sheet
from lvbgui.scorecards.table_finder import RATING_AND_SLOPE, cards_on

_MOST_COMPARED = 50


@dataclass(eq=False)
class FoundTee:
    """Where a file gives a hole many times, the commonest value counts, so a slip does no harm."""

    name: str
    rating: float | None = None
    slope: int | None = None
    unit: str = ""
    votes: defaultdict[Role, Counter[tuple[int, int]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )

    @cached_property
    def pars(self) -> dict[int, int]:
        return self._commonest(Role.PAR)

    @cached_property
    def stroke_indexes(self) -> dict[int, int]:
        return self._commonest(Role.INDEX)

    @cached_property
    def lengths(self) -> dict[int, int]:
        return self._commonest(Role.LENGTH)

    def _commonest(self, role: Role) -> dict[int, int]:
        rarest_first = reversed(self.votes[role].most_common())
        return dict(sorted(dict(vote for vote, _ in rarest_first).items()))


@dataclass(eq=False)
class FoundCourse:
    """`name` is empty if the file gives none. Its pars then tell it from the others."""

    name: str
    first_pars: dict[int, int] = field(default_factory=dict)
    by_name: dict[str, FoundTee] = field(default_factory=dict)

    @property
    def tees(self) -> list[FoundTee]:
        return list(self.by_name.values())


class FoundRound(NamedTuple):
    player: str
    label: str
    course: FoundCourse
    tee: FoundTee
    strokes: dict[int, int]


class Reading(NamedTuple):
    """`left_out` names the rows and columns that were of no use, such as putts."""

    courses: list[FoundCourse]
    rounds: list[FoundRound]
    warnings: list[str]
    left_out: list[str]


class _Read(NamedTuple):
    line: Line
    role: Role
    values: dict[int, int]


def read(sheets: list[Sheet], checkpoint: Checkpoint = keep_going) -> Reading:
    reader = _Reader(checkpoint)
    for sheet in sheets:
        reader.remarks.sheet = sheet.name
        for card in cards_on(sheet, reader.remarks, lambda done: checkpoint(done / 2)):
            reader.add(card, len(sheet.rows))
    return reader.finish()


class _Reader:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self.remarks = Remarks()
        self.named: dict[str, FoundCourse] = {}
        self.unnamed: list[FoundCourse] = []
        self.latest: FoundCourse | None = None
        self.rounds: list[FoundRound] = []
        self.found_holes = False

    def add(self, card: list[Line], sheet_rows: int) -> None:
        """A second par row, after some rounds, starts another course under the same heading."""
        courses = {line.setting.course for line in card} - {""}
        only = courses.pop() if len(courses) == 1 else ""
        parts: dict[str, list[_Read]] = {}
        with_par: set[str] = set()
        for line in card:
            self.found_holes = True
            self.checkpoint((1 + line.row / sheet_rows) / 2)
            role, values = values_of(line, self.remarks)
            if not values:
                continue
            name = line.setting.course or only
            if role is Role.PAR:
                if name in with_par and parts[name][-1].role is Role.SCORE and not line.rows:
                    self._add_part(name, parts.pop(name))
                with_par.add(name)
            parts.setdefault(name, []).append(_Read(line, role, values))
        for name, part in parts.items():
            self._add_part(name, part)

    def _add_part(self, name: str, part: list[_Read]) -> None:
        pars = next((found.values for found in part if found.role is Role.PAR), {})
        course = self.latest = self._course(name, pars)
        given: dict[Role, dict[str, _Read]] = {role: {} for role in OF_THE_COURSE}
        tees: dict[str, FoundTee] = {}
        current = ""
        for found in part:
            line, role, _ = found
            if role is Role.LENGTH:
                current, setting = _tee_named(line)
                tee = tees[current.casefold()] = self._tee(course, current, setting)
                tee.unit = tee.unit or line.meaning.unit
                given[role].setdefault(current.casefold(), found)
            elif role is not Role.SCORE:
                # A second, unnamed par row belongs to the tee just above it.
                named = line.meaning.whose if line.meaning.role is role else ""
                whose = named or line.setting.tee or (current if given[role] else "")
                given[role].setdefault(whose.casefold(), found)
        for line, role, values in part:
            if role is Role.SCORE:
                setting = line.setting
                if setting.tee or not (tees or course.by_name):
                    tee = tees[setting.tee.casefold()] = self._tee(course, setting.tee, setting)
                else:
                    tee = next(iter((tees or course.by_name).values()))
                    tees.setdefault(tee.name.casefold(), tee)
                player = line.meaning.whose or setting.player
                strokes = dict(sorted(values.items()))
                self.rounds.append(FoundRound(player, _label(setting), course, tee, strokes))
        if not tees:
            setting = part[0].line.setting
            tees[setting.tee.casefold()] = self._tee(course, setting.tee, setting)
        for key, tee in tees.items():
            for role, lines in given.items():
                if chosen := _for_tee(key, role, lines):
                    self._vote(tee, chosen)

    def _course(self, name: str, pars: dict[int, int]) -> FoundCourse:
        if name:
            return self.named.setdefault(name.casefold(), FoundCourse(name))
        if not pars and self.latest and len(self.named) + len(self.unnamed) == 1:
            return self.latest
        for course in self.unnamed[-_MOST_COMPARED:][::-1]:
            if all(course.first_pars.get(hole, par) == par for hole, par in pars.items()):
                course.first_pars |= pars
                return course
        self.unnamed.append(FoundCourse("", dict(pars)))
        return self.unnamed[-1]

    def _tee(self, course: FoundCourse, name: str, setting: Setting) -> FoundTee:
        if (tee := course.by_name.get(name.casefold())) is None:
            tee = course.by_name[name.casefold()] = FoundTee(name)
        if setting.rating or setting.slope:
            tee.rating = tee.rating or decimal(setting.rating)
            tee.slope = tee.slope or round(decimal(setting.slope) or 0) or None
        return tee

    def _vote(self, tee: FoundTee, found: _Read) -> None:
        line, role, values = found
        votes = tee.votes[role]
        if role is Role.PAR:
            for hole, par in values.items():
                if (hole, par) not in votes and any(
                    (hole, other) in votes for other in range(3, 7)
                ):
                    self.remarks.warn(
                        line.rows.get(hole, line.row),
                        f"hole {hole} of {quoted(line.setting.course or 'the course')} has "
                        f"another par than before. Its commonest par is used.",
                    )
        votes.update(values.items())

    def finish(self) -> Reading:
        remarks = self.remarks
        courses = [*self.named.values(), *self.unnamed]
        if not courses:
            raise ScorecardError(
                remarks.warnings[0] + " Nothing else could be read."
                if remarks.warnings
                else "The holes were found, but no pars or scores for them."
                if self.found_holes
                else "No holes were found. Scores must be given hole by hole, under a row of hole "
                "numbers (1, 2, 3…) or beside a column headed Hole."
            )
        more = [f"There are {remarks.unlisted:,} more warnings."] if remarks.unlisted else []
        return Reading(courses, self.rounds, remarks.warnings + more, list(remarks.left_out))


def _label(setting: Setting) -> str:
    round_ = f"round {setting.round}" if setting.round.isdigit() else setting.round
    date = (
        f"day {setting.date}" if setting.date.isdigit() and len(setting.date) < 5 else setting.date
    )
    return ", ".join(filter(None, (date, round_)))


def _tee_named(line: Line) -> tuple[str, Setting]:
    """A row of lengths may carry its rating and slope in its name: "White 71.2/128"."""
    name, setting = line.meaning.whose or line.setting.tee, line.setting
    if both := RATING_AND_SLOPE.search(name):
        setting = setting._replace(rating=both[1], slope=both[2])
        name = name[: both.start()].strip(" (-:,")
    return name, setting


def _for_tee(tee: str, role: Role, lines: dict[str, _Read]) -> _Read | None:
    if tee in lines or role is Role.LENGTH:
        return lines.get(tee)
    alike = (found for whose, found in lines.items() if is_for_ladies(whose) == is_for_ladies(tee))
    return next(alike, None) or next(iter(lines.values()), None)
