"""Tables whose holes run down: a row for each hole, of one card or of many rounds."""

from itertools import groupby, pairwise
from typing import NamedTuple

from lvbgui.scorecards.headings import (
    OF_THE_COURSE,
    SUMS,
    Meaning,
    Role,
    hole_number,
    is_no_round,
    meaning,
    names_a_tee,
    whole_number,
)
from lvbgui.scorecards.lines import SETTING_ROLES, Line, Remarks, Setting, Sum, quoted, sum_spans


class _Entry(NamedTuple):
    """`hole` is 0 on a row of sums."""

    number: int
    hole: int
    row: list[str]
    setting: Setting


def hole_columns(row: list[str], below: list[list[str]]) -> list[int]:
    """Where this row heads a column of hole numbers: twice, if the nines stand side by side."""
    columns = [c for c, cell in enumerate(row) if cell and meaning(cell).role is Role.HOLE]
    if columns and sum(map(bool, row)) > 1:
        return [c for c in columns if any(hole_number(later[c]) for later in below)]
    if [hole_number(later[0]) for later in below[:3]] == [1, 2, 3] and any(row[1:]):
        has_par = any(meaning(cell).role is Role.PAR for cell in row)
        if has_par or not row[0] or below[0][0][0].isalpha():
            return [0]
    return []


class Down:
    def __init__(
        self,
        heading: list[str],
        below: list[list[str]],
        holes: list[int],
        spaced: bool,
        remarks: Remarks,
    ) -> None:
        self.remarks = remarks
        self.heading, self.below = heading, below
        self.spaced = spaced
        meanings = {c: meaning(cell) for c, cell in enumerate(heading) if cell and c not in holes}
        first_of = {means.role: column for column, means in reversed(meanings.items())}
        self.settings = [first_of.get(role) for role in SETTING_ROLES]
        self.numbered = Role.ROUND in first_of
        self.last = Setting()
        edges = pairwise([0, *holes[1:], len(heading)])
        self.panels = {
            hole: self._columns({c: m for c, m in meanings.items() if start <= c < end})
            for hole, (start, end) in zip(holes, edges, strict=True)
        }
        self.rounds: dict[tuple[str, str, str, int], list[_Entry]] = {}

    def _columns(self, meanings: dict[int, Meaning]) -> dict[int, Meaning]:
        """Beside a Score column, unknown ones are statistics; without one, they are players."""
        scores = {
            c: self.heading[c].casefold() for c, m in meanings.items() if m == Meaning(Role.SCORE)
        }
        scores = scores or {c: "" for c, m in meanings.items() if m.role is Role.TOTAL}
        # Beside Gross, Score may be net. Beside Strokes it may be to par, or those are received.
        rank = {
            column: (
                self._could_be_strokes(column),
                *(w in text for w in ("gross", "total", "score")),
            )
            for column, text in scores.items()
        }
        best = max(rank.values(), default=())
        players = not scores and self.settings[0] is None
        used = {}
        for column, means in meanings.items():
            if rank.get(column) == best:
                used[column] = Meaning(Role.SCORE)
            elif means.role in (*OF_THE_COURSE, Role.OCCASION) or (
                means.whose and (players or means.role is Role.SCORE or names_a_tee(means.whose))
            ):
                used[column] = means
            elif means.role not in SETTING_ROLES:
                self.remarks.leave_out(self.heading[column])
        return used

    def _could_be_strokes(self, column: int) -> bool:
        numbers = [whole_number(row[column]) for row in self.below]
        return sum(number or 0 for number in numbers) > 2 * len(numbers)

    def goes_on_with(self, row: list[str]) -> bool:
        """A long list repeats its heading at the top of each page."""
        if self.settings[:3] != [None] * 3 and row == self.heading:
            return True
        titled = any(meaning(cell).role is Role.HOLE for cell in row[:2])
        return not titled and any(hole_number(row[at]) for at in self.panels)

    def take(self, number: int, row: list[str], above: Setting) -> None:
        summary = any(c is not None and is_no_round(row[c]) for c in self.settings[:3])
        for at, columns in self.panels.items():
            hole = hole_number(row[at])
            if summary and row[at]:
                continue
            if hole or _sum_title(row, at):
                if hole and self.spaced and row.count("") != self.heading.count(""):
                    raise self.remarks.misaligned(number)
                self.last = self._setting(row, above) if hole else self._setting_of_sum(row)
                key = (self.last.player, self.last.date, self.last.round, at)
                self.rounds.setdefault(key, []).append(_Entry(number, hole, row, self.last))
            elif meaning(row[at]).role in (Role.NAME, Role.OCCASION) and any(
                whole_number(row[column]) for column in columns
            ):
                if row[at]:
                    raise self.remarks.refusal(number, f"{quoted(row[at])} is not a hole number.")
                self.remarks.warn(number, "this row is skipped: it has no hole number.")

    def _setting(self, row: list[str], above: Setting) -> Setting:
        """A name or a date is often written once, beside the round's first hole."""
        stated = ["" if c is None else row[c] for c in self.settings]
        course, tee = stated[3:5]
        last = self.last
        same_course = course in ("", last.course)
        same_tee = same_course and tee in ("", last.tee)
        carried = (*last[:4], last.tee * same_course, last.rating * same_tee, last.slope * same_tee)
        return Setting._make(a or b or c for a, b, c in zip(stated, carried, above, strict=True))

    def _setting_of_sum(self, row: list[str]) -> Setting:
        player = "" if self.settings[0] is None else row[self.settings[0]]
        named = player and meaning(player).role not in SUMS
        return self.last._replace(player=player) if named else self.last

    def blocks(self) -> list[list[Line]]:
        return [
            self._lines(entries, at)
            for (*_, at), day in self.rounds.items()
            for visit in _by_course(day)
            for entries in self._rounds(visit)
        ]

    def _rounds(self, entries: list[_Entry]) -> list[list[_Entry]]:
        """A day can hold several rounds, each numbered afresh. Other repeats are slips."""
        rounds: list[list[_Entry]] = [[]]
        holes: list[list[int]] = [[]]
        for entry in entries:
            if entry.hole in holes[-1]:
                rounds.append([])
                holes.append([])
            rounds[-1].append(entry)
            holes[-1].extend([entry.hole] if entry.hole else [])
        for at, (before, after) in enumerate(pairwise(holes), 1):
            afresh = after[0] == 1 or (after[0] % 9 == 1 and len(before) % 9 == 0)
            in_order = all(b > a or b == 1 for a, b in pairwise(after))
            if self.numbered or not (afresh and in_order and min(len(before), len(after)) > 2):
                self.remarks.warn(
                    rounds[at][0].number,
                    f"hole {after[0]} repeats, so the round in rows {entries[0].number} to "
                    f"{entries[-1].number} is skipped.",
                )
                return []
        return rounds if holes[0] else []

    def _lines(self, entries: list[_Entry], at: int) -> list[Line]:
        played = sorted((entry for entry in entries if entry.hole), key=lambda entry: entry.hole)
        rows = {entry.hole: entry.number for entry in played}
        sums, since = [], []
        for entry in entries:
            if entry.hole:
                since.append(entry.hole)
            else:
                title = _sum_title(entry.row, at)
                sums.append((entry, title, sum_spans(meaning(title).role, tuple(since))))
                since = []
        lines = []
        for column, means in self.panels[at].items():
            title, setting = self.heading[column], entries[0].setting
            cells = {entry.hole: entry.row[column] for entry in played}
            if means.role is Role.OCCASION:
                means, setting = Meaning(Role.SCORE), setting._replace(date=title)
            stated = [Sum(e.number, name, e.row[column], spans) for e, name, spans in sums]
            lines.append(Line(title, means, setting, entries[0].number, cells, stated, rows))
        return lines


def _sum_title(row: list[str], at: int) -> str:
    """Out, In or Total: in place of the hole number or, if that is blank, to its left."""
    cells = [row[at]] if row[at] else row[:at]
    return next((cell for cell in cells if meaning(cell).role in SUMS), "")


def _by_course(day: list[_Entry]) -> list[list[_Entry]]:
    """One visit for each course, unless their rows are mixed."""
    visits = [list(visit) for _, visit in groupby(day, lambda e: e.setting.course.casefold())]
    courses = {visit[0].setting.course.casefold() for visit in visits}
    return visits if len(courses) == len(visits) else [day]
