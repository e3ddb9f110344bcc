"""The lines of a table whose holes run across: a row for the pars, and one for each round."""

from collections.abc import Iterator
from itertools import pairwise

from lvbgui.engine.golf.model.course import MAX_HOLES
from lvbgui.engine.golf.model.handicap import HIGHEST_NINE_HOLE_RATING
from lvbgui.importers.scores.cells import decimal, is_text, printed_number, sum_of, whole_number
from lvbgui.importers.scores.headings import (
    Meaning,
    hole_number,
    is_the_back_nine,
    meaning,
    noted_in,
    rank_as_total,
)
from lvbgui.importers.scores.lines import (
    CardLine,
    Setting,
    Sum,
    holes_of_total,
    setting_reader,
    sum_spans,
)
from lvbgui.importers.scores.remarks import Remarks
from lvbgui.importers.scores.roles import SERIES, CellRole, ScoreTable, Verdict

Panel = list[tuple[int, int]]
_USUAL_STROKES = (3, 11)  # a hole, in a round's total


def panels_of(headings: list[str], columns: list[int]) -> list[Panel]:
    """Pair each column with its hole, which follows on if no heading gives it.

    A new panel starts where the holes start again, unless that is for a second nine that adds up
    under In.
    """
    panels: list[Panel] = [[]]
    hole, has_in = 0, any(map(is_the_back_nine, headings))
    for column in columns:
        hole = hole_number(headings[column]) or hole + 1
        if (
            has_in
            and 9 <= len(panels[-1]) == panels[-1][-1][1] < 18
            and hole == len(panels[-1]) - 8
        ):
            hole += 9
        elif len(panels[-1]) >= 9 and hole == panels[-1][0][1]:
            panels.append([])
        panels[-1].append((column, hole))
    return panels


def blocks_across(table: ScoreTable, above: Setting, remarks: Remarks) -> Iterator[list[CardLine]]:
    """Give the lines of each panel. `above` is what the notes of earlier tables said."""
    for verdict in table.columns:
        if verdict.warn:
            remarks.pass_on((table.heading_row or 0) + 1, verdict)
    panels = panels_of(table.headings, table.columns_of(CellRole.HOLE))
    for panel, after in zip(panels, [*panels[1:], None], strict=True):
        reader = _PanelReader(table, panel, after[0][0] if after else len(table.headings), remarks)
        lines: list[CardLine] = []
        setting = above
        for number, row, verdict in table.numbered_rows():
            if panel is panels[0] and (verdict.role is CellRole.UNUSED or verdict.warn):
                remarks.pass_on(number, verdict)
            if verdict.role is CellRole.NOTE:
                setting, reader.last = setting.with_note(noted_in(row)), Setting()
            elif verdict.role is CellRole.TOTAL and panel is panels[0] and reader.sums:
                lines += reader.totals(number, row, setting)
            elif verdict.role in SERIES and panel:
                lines.append(reader.line(number, row, verdict, setting))
        yield lines


class _PanelReader:
    def __init__(self, table: ScoreTable, panel: Panel, end: int, remarks: Remarks) -> None:
        self.table, self.remarks = table, remarks
        self.columns = [column for column, _ in panel]
        self.holes = [hole for _, hole in panel]
        if panel:
            self._check_the_holes()
        self.spaced = table.sheet.spaced and table.heading_row is not None
        self.names = table.columns_of(CellRole.PLAYER)
        self.nines = table.columns_of(CellRole.NINE)
        self.has_dates = bool(table.columns_of(CellRole.DATE, CellRole.ROUND))
        self.last, self.owner_is_blank = Setting(), False
        self.stated_in = setting_reader(table)
        first = table.columns_of(CellRole.HOLE)[:1] == self.columns[:1]
        totals = [
            c for c in table.columns_of(CellRole.TOTAL) if (first or c > panel[0][0]) and c < end
        ]
        self.sums = [
            (at, sum_spans(table.headings[at], tuple(h for c, h in panel if start < c < at)))
            for start, at in pairwise([-1, *totals])
        ]
        self.unheaded = self._first_unheaded()

    def _check_the_holes(self) -> None:
        holes, row = self.holes, (self.table.heading_row or 0) + 1
        if twice := next((hole for hole in holes if holes.count(hole) > 1), None):
            raise self.remarks.refusal(
                row, f"hole {twice} heads two columns. Number each hole once."
            )
        last = max(holes) + (max(holes) % 9 == 8)
        missing = set(range(min(holes) - (min(holes) - 1) % 9, last + 1)) - set(holes)
        if missing := missing - set(map(hole_number, self.table.headings)):
            self.remarks.warn(row, f"no column is headed {min(missing)}, so that hole is left out.")
        if MAX_HOLES in holes and str(MAX_HOLES + 1) in self.table.headings:
            self.remarks.warn(row, f"a round can have {MAX_HOLES} holes, so the rest are left out.")

    def _first_unheaded(self) -> int | None:
        """Find the column past the last heading, unless a word in a row nearby heads it."""
        table = self.table
        at = max((c for c, heading in enumerate(table.headings) if heading), default=-1) + 1
        if not 0 < at < len(table.headings) or table.columns[at].role is not CellRole.UNUSED:
            return None
        return None if any(is_text(table.sheet.rows[r][at]) for r in table.span[:20]) else at

    def line(self, number: int, row: list[str], verdict: Verdict, above: Setting) -> CardLine:
        role, title = verdict.role, verdict.title
        cells = [row[column] for column in self.columns]
        rest = row[self.columns[0] :]
        if role is CellRole.INDEX and all(rest[: len(cells)]) and not any(rest[len(cells) :]):
            cells = rest[: len(cells)]  # Having no Out or In, this row often closes their gaps.
        elif self.spaced and row.count("") != self.table.headings.count(""):
            raise self.remarks.misaligned(number)
        sums = [Sum(number, self.table.headings[c], row[c], spans) for c, spans in self.sums]
        if self.unheaded and role is not CellRole.INDEX:
            self._check_for_a_shift(number, row[self.unheaded], cells, sums)
        if role is CellRole.SCORE:
            setting = self._setting_of_round(number, row, above)
        else:
            # "Par" may stand in the column of the date or the course.
            stated = self.stated_in(["" if cell == title else cell for cell in row])
            setting = stated._replace(player="").over(above)
        line = CardLine(
            role, title, setting, number, dict(zip(self.holes, cells, strict=True)), sums
        )
        if self.nines and is_the_back_nine(row[self.nines[0]]):
            line.move_to_the_back_nine()
        return line

    def totals(self, number: int, row: list[str], above: Setting) -> Iterator[CardLine]:
        """Give the rounds of a row that has only totals: one beside holes, or else one a column."""
        table, setting = self.table, self._setting_of_round(number, row, above)
        columns = [at for at in table.columns_of(CellRole.TOTAL) if whole_number(row[at]) != 0]
        counted = (printed_number(row[at]) for at in table.columns_of(CellRole.HOLE_COUNT))
        holes = next(counted, None)
        if self.holes:
            total = max((printed_number(row[at]) or 0 for at in columns), default=0)
            yield from self._total(number, setting, total, holes)
            return
        for at in columns:
            title = table.headings[at]
            whose = setting if rank_as_total(title) else setting.with_title(title, table)
            yield from self._total(number, whose, printed_number(row[at]) or 0, holes)

    def _total(
        self, row: int, setting: Setting, total: int, holes: int | None
    ) -> Iterator[CardLine]:
        """Give the round of a total, if it could be a gross one."""
        rating = decimal(setting.rating)
        # Beside a rating for eighteen, a low number may be points as well as a nine.
        is_unclear = not holes and (rating or 0) > HIGHEST_NINE_HOLE_RATING
        holes = holes or holes_of_total(total, rating)
        if holes not in (9, 18):
            self.remarks.warn(row, f"a total for {holes} holes is left out: it needs 9 or 18.")
        elif is_unclear and holes == 9:
            self.remarks.warn(row, f"{total} is left out. For a nine, put 9 in a column Holes.")
        elif not _USUAL_STROKES[0] * holes <= total <= _USUAL_STROKES[1] * holes:
            self.remarks.warn(row, f"a score is left out: it is no total for {holes} holes.")
        else:
            cells = dict.fromkeys(self.holes, "")
            yield CardLine(CellRole.TOTAL, "", setting, row, cells, total=total, holes=holes)

    def _setting_of_round(self, number: int, row: list[str], above: Setting) -> Setting:
        stated = self.stated_in(row)
        setting = stated._replace(player="").over(above)
        self.last = self._filled_in(self._with_name(setting, stated.player, number))
        return self.last

    def _filled_in(self, setting: Setting) -> Setting:
        """Fill in a setting from the rows above.

        A name is often written once for a player's rounds, and a date once for a day's.
        """
        last, dated = self.last, setting.date or setting.round
        if not self.has_dates:
            return setting
        if dated and not setting.player:
            # Where only guests are named, a blank is the file's owner.
            self.owner_is_blank |= not last.player or setting[1:3] == last[1:3]
            return setting if self.owner_is_blank else setting._replace(player=last.player)
        if last.date and not dated and setting.player not in ("", last.player):
            return setting._replace(date=last.date, course=setting.course or last.course)
        return setting

    def _with_name(self, setting: Setting, name: str, number: int) -> Setting:
        rows = self.table.sheet.rows
        # A name may have a row to itself, over those of Gross, Net and Points.
        if meaning(name) == Meaning(CellRole.SCORE) and number > 1:
            over = [cell for cell in rows[number - 2] if cell]
            if over == [rows[number - 2][self.names[0]]] and not meaning(over[0]).role:
                name = over[0]
        return setting.with_title(name, self.table)

    def _check_for_a_shift(
        self, number: int, extra: str, cells: list[str], sums: list[Sum]
    ) -> None:
        added = sum_of(cells)
        confirmed = any(whole_number(total.text) == added for total in sums)
        if extra.isdigit() and whole_number(extra) not in (0, added) and not confirmed:
            cause = f"{extra} stands under no heading. Check that the row is not shifted."
            self.remarks.warn(number, cause)
