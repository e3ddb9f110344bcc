"""The lines of a table whose holes run down: a row for each hole, of one card or of many rounds."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from operator import ne
from typing import NamedTuple

from lvbgui.importers.scores.headings import hole_number, is_the_back_nine, meaning, noted_in
from lvbgui.importers.scores.lines import CardLine, Setting, Sum, setting_reader, sum_spans
from lvbgui.importers.scores.remarks import Remarks, quoted
from lvbgui.importers.scores.roles import SERIES, CellRole, ScoreTable

_TIME = re.compile(r"[ T]\d\d?:\d\d.*")
_MOST_SLIPS, _MOST_COMPARED = 2, 200

_Day = tuple[tuple[str, ...], int]
"""All that names a round, and its panel."""


class _Entry(NamedTuple):
    """Holds one row of a table whose holes run down. `hole` is 0 on a row of sums."""

    number: int
    hole: int
    row: list[str]
    setting: Setting


def total_title(row: list[str], at: int) -> str:
    """Find Out, In or Total in place of the hole number or, if that is blank, to its left."""
    cells = [row[at]] if row[at] else row[:at]
    return next((cell for cell in cells if meaning(cell).role is CellRole.TOTAL), "")


def blocks_down(table: ScoreTable, above: Setting, remarks: Remarks) -> Iterator[list[CardLine]]:
    """Give the lines of each round. `above` is what the notes of earlier tables said."""
    for verdict in table.columns:
        remarks.pass_on((table.heading_row or 0) + 1, verdict, "a column")
    for number, _, verdict in table.numbered_rows():
        if verdict.warn:
            remarks.pass_on(number, verdict)
    holes = table.columns_of(CellRole.HOLE_NUMBERS)
    edges = pairwise([0, *holes[1:], len(table.headings)])
    columns = [[c for c in table.columns_of(*SERIES) if start <= c < end] for start, end in edges]
    for panel, day in _entries_by_day(table, above, remarks):
        for played in _rounds(day, remarks):
            yield _lines(table, played, holes[panel] if holes else 0, columns[panel])


def _entries_by_day(
    table: ScoreTable, above: Setting, remarks: Remarks
) -> list[tuple[int, list[_Entry]]]:
    """Group rows by day and by panel. There are two panels if the nines stand side by side."""
    holes, settings = table.columns_of(CellRole.HOLE_NUMBERS), _Settings(table)
    days: dict[_Day, list[_Entry]] = {}
    counted, nines = 0, table.columns_of(CellRole.NINE)
    for number, row, verdict in table.numbered_rows():
        if verdict.role is CellRole.NOTE:
            above = above.with_note(noted_in(row))
        if verdict.role not in (CellRole.HOLE, CellRole.TOTAL):
            continue
        found = [hole_number(row[at]) * (verdict.role is CellRole.HOLE) for at in holes] or [0]
        if verdict.role is CellRole.HOLE:
            if table.sheet.spaced and holes and row.count("") != table.headings.count(""):
                raise remarks.misaligned(number)
            counted = found[0] = found[0] if any(found) else counted % 18 + 1
            if nines and found[0] <= 9 and is_the_back_nine(row[nines[0]]):
                found[0] += 9
        for panel, hole in enumerate(found):
            if hole or len(found) == 1 or total_title(row, holes[panel]):
                setting = settings.of_hole(row, above) if hole else settings.of_sum(row)
                days.setdefault((tuple(map(str.casefold, setting.names)), panel), []).append(
                    _Entry(number, hole, row, setting)
                )
    _rejoin_slips(days, remarks)
    return [(key[-1], entries) for key, entries in days.items()]


def _rejoin_slips(days: dict[_Day, list[_Entry]], remarks: Remarks) -> None:
    """Give a lone hole or two back to the nearest round that lacks them and is named nearly alike.

    Otherwise one mistyped name, date or course would split a round in two.
    """
    holes = {day: {entry.hole for entry in entries} - {0} for day, entries in days.items()}
    lacking: defaultdict[int, list[_Day]] = defaultdict(list)
    for day, played in holes.items():
        if len(played) > _MOST_SLIPS:
            starts = {hole - (hole - 1) % 9 for hole in played}
            for hole in {start + step for start in starts for step in range(9)} - played:
                lacking[hole].append(day)
    for day, lone in holes.items():
        if not 0 < len(lone) <= _MOST_SLIPS:
            continue
        row = days[day][0].number
        homes = [
            (min(abs(entry.number - row) for entry in days[home]), home)
            for home in lacking[min(lone)][:_MOST_COMPARED]
            if sum(map(ne, home[0], day[0])) == 1 and not lone & holes[home]
        ]
        if homes:
            _, home = min(homes)
            setting = days[home][0].setting
            days[home] += [entry._replace(setting=setting) for entry in days.pop(day)]
            days[home].sort()
            holes[home] |= lone
            name = quoted(", ".join(filter(None, setting.names)))
            why = f"hole {min(lone)} is given to {name}, which lacks it. Check this row."
            remarks.warn(row, why)


class _Settings:
    """Carries a name or a date down the rows, as it is often written only beside the first hole."""

    def __init__(self, table: ScoreTable) -> None:
        self.stated_in, self.last = setting_reader(table), Setting()
        dates = {self.stated_in(table.sheet.rows[at]).date for at in table.span[:19]}
        self.times_each_hole = len(dates) > 8

    def of_hole(self, row: list[str], above: Setting) -> Setting:
        stated, last = self.stated_in(row), self.last
        if self.times_each_hole:
            stated = stated._replace(date=_TIME.sub("", stated.date))
        if stated != last or any(above):
            if stated.course not in ("", last.course):
                last = last._replace(tee="", rating="", slope="")
            elif stated.tee not in ("", last.tee):
                last = last._replace(rating="", slope="")
            self.last = stated.over(last).over(above)
        return self.last

    def of_sum(self, row: list[str]) -> Setting:
        if (name := self.stated_in(row).player) and meaning(name).role is not CellRole.TOTAL:
            self.last = self.last._replace(player=name)
        return self.last


def _rounds(entries: list[_Entry], remarks: Remarks) -> list[list[_Entry]]:
    """Split a day into its rounds, each numbered afresh. Other repeats are slips."""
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
        another_round = afresh and in_order and min(len(before), len(after)) > 2
        if entries[0].setting.round or not another_round:
            remarks.warn(
                rounds[at][0].number,
                f"hole {after[0]} repeats, so the round in rows {entries[0].number} to "
                f"{entries[-1].number} is skipped.",
            )
            return []
    return rounds if holes[0] else []


def _lines(
    table: ScoreTable, entries: list[_Entry], numbers: int, columns: list[int]
) -> list[CardLine]:
    """Turn a round's rows into lines. `numbers` is the column of the hole numbers."""
    played = sorted((entry for entry in entries if entry.hole), key=lambda entry: entry.hole)
    rows = {entry.hole: entry.number for entry in played}
    sums, since = [], []
    for entry in entries:
        if entry.hole:
            since.append(entry.hole)
        else:
            title = total_title(entry.row, numbers)
            sums.append((entry, title, sum_spans(title, tuple(since))))
            since = []
    # Beside a column of names, the first scores are theirs, whatever unknown word heads them.
    scores = table.columns_of(CellRole.SCORE) if table.columns_of(CellRole.PLAYER) else []
    scores_of_the_named = min(scores, default=None)
    lines = []
    for column in columns:
        role, title = table.columns[column].role, table.headings[column]
        setting = entries[0].setting
        if role is CellRole.SCORE and (meaning(title).role or column != scores_of_the_named):
            setting = setting.with_title(title, table)
        cells = {entry.hole: entry.row[column] for entry in played}
        stated = [Sum(entry.number, name, entry.row[column], spans) for entry, name, spans in sums]
        lines.append(CardLine(role, title, setting, entries[0].number, cells, stated, rows))
    return lines
