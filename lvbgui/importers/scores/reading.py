"""Gathers a file's cards into courses, tees and rounds."""

import datetime
from collections import Counter, defaultdict
from itertools import groupby
from typing import NamedTuple

from lvbgui.engine.golf.model.course import PARS
from lvbgui.engine.numerals import numeral
from lvbgui.engine.work_budget import Checkpoint, keep_going
from lvbgui.importers.scores.cards import cards_in
from lvbgui.importers.scores.dates import date_in
from lvbgui.importers.scores.decoding import Contents
from lvbgui.importers.scores.found import FoundCourse, FoundRound, FoundTee, ScoreReading
from lvbgui.importers.scores.guessing import tables_in
from lvbgui.importers.scores.headings import (
    RATING_AND_SLOPE,
    is_a_name,
    is_for_ladies,
    meaning,
)
from lvbgui.importers.scores.lines import CardLine, Setting, values_of
from lvbgui.importers.scores.ratings import StrayRating, rated_tee, stray_ratings
from lvbgui.importers.scores.remarks import Remarks, quoted
from lvbgui.importers.scores.roles import OF_THE_COURSE, SERIES, CellRole, ScoreTable
from lvbgui.importers.scores.sheet import ScorecardError

_NO_HOLES = (
    "No holes were found: no heading numbers them. Scores must stand under a row of hole numbers "
    "(1, 2, 3…), beside a column headed Hole, or under Total beside a Date."
)
_OF_SCORES = (CellRole.HOLE, CellRole.HOLE_NUMBERS, CellRole.TOTAL, *SERIES)
_MOST_COMPARED = 50


class _Read(NamedTuple):
    line: CardLine
    role: CellRole
    values: dict[int, int]


def read(contents: Contents) -> ScoreReading:
    """Read a file with nobody to check the roles, so one without headings is refused."""
    if contents.exported:
        return read_exported(contents.exported)
    tables = tables_in(contents.sheets)
    if lacks_headings(tables):
        raise ScorecardError(_NO_HOLES)
    return read_tables(tables)


def lacks_headings(tables: list[ScoreTable]) -> bool:
    return all(table.heading_row is None for table in tables)


def read_tables(tables: list[ScoreTable], checkpoint: Checkpoint = keep_going) -> ScoreReading:
    """Read tables just as their roles say."""
    if not any(column.role in _OF_SCORES for t in tables for column in t.columns):
        raise ScorecardError(_NO_HOLES)
    reader = _Reader(checkpoint)
    nameless: defaultdict[FoundCourse, list[str]] = defaultdict(list)
    for _, group in groupby(tables, lambda table: table.sheet.name):
        on_sheet = list(group)
        sheet = on_sheet[0].sheet
        reader.remarks.place = place = f"Sheet {quoted(sheet.name)}, row" if sheet.name else "Row"
        reader.strays += [(place, each) for table in on_sheet for each in stray_ratings(table)]
        before = len(reader.rounds)
        for card in cards_in(on_sheet, reader.remarks):
            reader.add(card, len(sheet.rows))
        if is_a_name(sheet.name):
            for course in {each.course for each in reader.rounds[before:] if not each.player}:
                nameless[course].append(quoted(sheet.name))
    for course, sheets in nameless.items():
        if len(sheets) > 1 and not course.name:
            reader.remarks.warnings.append(
                f"Sheets {sheets[0]} and {sheets[1]} are read as one player's, on one course. If "
                "they are not, write “Player:” or “Course:” and the name above each table."
            )
    above = tables[0].sheet.rows[: tables[0].heading_row or 0]
    return reader.finish()._replace(title="\n".join(cell for row in above[:5] for cell in row))


def read_exported(cards: list[list[CardLine]], checkpoint: Checkpoint = keep_going) -> ScoreReading:
    reader = _Reader(checkpoint)
    reader.remarks.place = "Round"
    for card in cards:
        reader.add(card, len(cards))
    return reader.finish()


class _Reader:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self.remarks = Remarks()
        self.named: dict[str, FoundCourse] = {}
        self.unnamed: list[FoundCourse] = []
        self.latest: FoundCourse | None = None
        self.rounds: list[FoundRound] = []
        # These wait until every card is known. Each has the place of its remarks.
        self.totals: list[tuple[str, CardLine]] = []
        self.strays: list[tuple[str, StrayRating]] = []

    def add(self, card: list[CardLine], sheet_rows: int) -> None:
        """Take in one card.

        A second par row, after some rounds, starts another course under the same heading.
        """
        courses = {line.setting.course for line in card} - {""}
        only = courses.pop() if len(courses) == 1 else ""
        parts: dict[str, list[_Read]] = {}
        with_par: set[str] = set()
        for line in card:
            self.checkpoint(line.row / sheet_rows)
            if line.role is CellRole.TOTAL:
                self.totals.append((self.remarks.place, line))
                continue
            role, values = line.role, values_of(line, self.remarks)
            if not (values or line.total):
                continue
            name = line.setting.course or only
            if role is CellRole.PAR:
                if name in with_par and parts[name][-1].role is CellRole.SCORE and not line.rows:
                    self._add_part(name, parts.pop(name))
                with_par.add(name)
            parts.setdefault(name, []).append(_Read(line, role, values))
        for name, part in parts.items():
            self._add_part(name, part)

    def _add_part(self, name: str, part: list[_Read]) -> None:
        pars = next((found.values for found in part if found.role is CellRole.PAR), {})
        course = self.latest = self._course(name, pars)
        given: dict[CellRole, dict[str, _Read]] = {role: {} for role in OF_THE_COURSE}
        tees: dict[str, FoundTee] = {}
        current = ""
        for found in part:
            line, role, _ = found
            if role is CellRole.LENGTH:
                current, setting = _tee_named(line)
                tee = tees[current.casefold()] = rated_tee(
                    course, current, setting, line.row, self.remarks
                )
                tee.unit = tee.unit or meaning(line.title).unit
                given[role].setdefault(current.casefold(), found)
            elif role is not CellRole.SCORE:
                # A second, unnamed par row belongs to the tee just above it.
                whose = line.tee or line.setting.tee or (current if given[role] else "")
                given[role].setdefault(whose.casefold(), found)
        for line, role, values in part:
            if role is CellRole.SCORE:
                tee = self._add_round(line, values, course, tees or course.by_name)
                tees.setdefault(tee.name.casefold(), tee)
        if not tees:
            line = part[0].line
            name = line.setting.tee
            tees[name.casefold()] = rated_tee(course, name, line.setting, line.row, self.remarks)
        for key, tee in tees.items():
            for role, lines in given.items():
                if chosen := _for_tee(key, role, lines):
                    self._vote(tee, chosen)

    def _add_round(
        self, line: CardLine, values: dict[int, int], course: FoundCourse, tees: dict[str, FoundTee]
    ) -> FoundTee:
        """Add a round and give its tee, which is the first of `tees` unless it names one."""
        setting, has_gaps = line.setting, 0 < len(values) < len(line.cells)
        name = setting.tee or next((tee.name for tee in tees.values()), "")
        played = FoundRound(
            setting.player,
            _label(setting),
            course,
            rated_tee(course, name, setting, line.row, self.remarks),
            strokes=dict(sorted(values.items())),
            picked_up=line.picked_up if has_gaps else (),
            gaps=line.gaps if has_gaps else {},
            day=line.day,
            total=line.total,
            holes=line.holes,
            handicap=line.handicap,
            excluded=line.excluded,
        )
        self.rounds.append(played)
        return played.tee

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

    def _add_totals(self) -> None:
        """Add the rounds that have only a total, unless they sum up one that has its holes.

        In a list that sums up cards, a total under that of its day's card is an adjusted one.
        """
        by_day = {(each.player, day): each for each in self.rounds for day in _days(each.label)}
        by_sum = {(each.player, sum(each.strokes.values())): each for each in self.rounds}
        others, summed = [], set()
        for place, line in self.totals:
            player, days = line.setting.player, _days(_label(line.setting))
            card = next(filter(None, (by_day.get((player, day)) for day in days)), None)
            twin = by_sum.get((player, line.total or 0))
            if not line.cells and twin and (card or not (days and _days(twin.label))):
                self.remarks.place = place
                rated_tee(twin.course, twin.tee.name, line.setting, line.row, self.remarks)
                summed.add((player, twin.label))
            else:
                others.append((place, line, None if line.cells else card))
        for place, line, card in others:
            self.remarks.place = place
            is_open = card and summed and (card.player, card.label) not in summed
            if card and is_open and _may_be_adjusted(line, card):
                why = f"{line.total} is left out, as the adjusted total of that day's card."
                self.remarks.warn(line.row, why)
                continue
            if card:
                self.remarks.warn(line.row, f"{line.total} is kept as that day's other round.")
            course = self._course(line.setting.course, {})
            # Without a course's name, nothing says that another round's rating is its own.
            is_lost = not (line.cells or line.setting.course or line.setting.rating)
            rated = is_lost and any(tee.rating for tee in course.tees)
            self._add_round(
                line, {}, course, {"": FoundTee("Unrated")} if rated else course.by_name
            )

    def _vote(self, tee: FoundTee, found: _Read) -> None:
        line, role, values = found
        votes = tee.votes[role]
        if role is CellRole.PAR:
            for hole, par in values.items():
                if (hole, par) not in votes and any((hole, other) in votes for other in PARS):
                    self.remarks.warn(
                        line.rows.get(hole, line.row),
                        f"hole {hole} of {quoted(line.setting.course or 'the course')} has "
                        f"another par than before. Its commonest par is used.",
                    )
        votes.update(values.items())

    def finish(self) -> ScoreReading:
        remarks = self.remarks
        self._add_totals()
        courses = [*self.named.values(), *self.unnamed]
        if not courses:
            cause = next(iter(remarks.warnings), remarks.no_round)
            if not cause and remarks.left_out:
                cause = f"{quoted(next(iter(remarks.left_out)))} is not gross scores."
            raise ScorecardError(f"The holes were found, but no pars or scores. {cause}".strip())
        if remarks.no_round and not self.rounds:
            remarks.warnings.append(remarks.no_round)
        tees = [tee for course in courses for tee in course.tees]
        for place, stray in self.strays:
            remarks.place = place
            stray.give_to_its_tee(tees, remarks)
        for course in courses:
            _share_the_card(course)
        more = [f"There are {numeral(remarks.unlisted)} more warnings."] if remarks.unlisted else []
        rounds = _with_one_spelling(self.rounds)
        return ScoreReading(courses, rounds, remarks.warnings + more, list(remarks.left_out))


def _with_one_spelling(rounds: list[FoundRound]) -> list[FoundRound]:
    """Give "Ann" and "ann" whichever spelling is the commoner."""
    counts = Counter(played.player for played in rounds)
    spellings = {name.casefold(): name for name, _ in reversed(counts.most_common())}
    return [played._replace(player=spellings[played.player.casefold()]) for played in rounds]


def _may_be_adjusted(total: CardLine, card: FoundRound) -> bool:
    """Tell whether a total may be a card's, with its worst holes capped or its gaps filled in."""
    is_under = (total.total or 0) < sum(card.strokes.values())
    return len(card.strokes) <= total.holes and bool(is_under or card.picked_up or card.gaps)


def _days(label: str) -> set[datetime.date]:
    """Give the days that a label may mean."""
    return {day for day_first in (True, False) if (day := date_in(label, day_first))}


def _share_the_card(course: FoundCourse) -> None:
    """Give every tee the pars and stroke indexes that stand apart and name no tee."""
    if (general := course.by_name.get("")) is None:
        return
    for tee in course.tees:
        for role in CellRole.PAR, CellRole.INDEX:
            tee.votes[role] = tee.votes[role] or general.votes[role]


def _label(setting: Setting) -> str:
    date = (
        f"day {setting.date}" if setting.date.isdigit() and len(setting.date) < 5 else setting.date
    )
    return ", ".join(filter(None, (date, setting.round)))


def _tee_named(line: CardLine) -> tuple[str, Setting]:
    """Give a line's tee and setting.

    A row of lengths may carry its rating and slope in its name: "White 71.2/128".
    """
    name, setting = line.tee or line.setting.tee, line.setting
    if both := RATING_AND_SLOPE.search(name):
        setting = setting._replace(rating=both[1], slope=both[2])
        name = name[: both.start()].strip(" (-:,")
    return name, setting


def _for_tee(tee: str, role: CellRole, lines: dict[str, _Read]) -> _Read | None:
    if tee in lines or role is CellRole.LENGTH:
        return lines.get(tee)
    alike = (found for whose, found in lines.items() if is_for_ladies(whose) == is_for_ladies(tee))
    return next(alike, None) or next(iter(lines.values()), None)
