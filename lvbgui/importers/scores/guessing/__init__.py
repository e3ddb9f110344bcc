"""Gives every row and column a role, from its heading and its values. The golfer's choice wins."""

from collections.abc import Iterator
from itertools import pairwise

from lvbgui.engine.work_budget import Checkpoint, keep_going
from lvbgui.importers.scores.guessing import across, down
from lvbgui.importers.scores.guessing.tables import TableStart, headed_tables, unheaded_tables
from lvbgui.importers.scores.roles import (
    NO_CORRECTIONS,
    UNUSED,
    CellRole,
    Corrections,
    ScoreTable,
    Verdict,
)
from lvbgui.importers.scores.sheet import Sheet

_SAMPLE = 2000  # rows, from which a column is judged
_STRAY = "no hole numbers stand above it"


def tables_in(
    sheets: list[Sheet],
    corrections: Corrections = NO_CORRECTIONS,
    checkpoint: Checkpoint = keep_going,
) -> list[ScoreTable]:
    """Split sheets into tables with roles. Between them they hold every row."""
    chosen = [
        {at: role for (name, at), role in corrections.rows.items() if name == sheet.name}
        for sheet in sheets
    ]
    headed = [list(headed_tables(*each)) for each in zip(sheets, chosen, strict=True)]
    tables = []
    for sheet, rows, starts in zip(sheets, chosen, headed, strict=True):
        starts = starts or unheaded_tables(sheet, may_run_down=not any(headed))
        for table, start in _spanning(sheet, starts, rows):
            checkpoint(table.span.start / len(sheet.rows))
            _give_columns_roles(table, start, corrections)
            _give_rows_roles(table, rows, needs_headings=any(headed))
            tables.append(table)
    return tables


def _spanning(
    sheet: Sheet, starts: list[TableStart], chosen: dict[int, CellRole]
) -> Iterator[tuple[ScoreTable, TableStart]]:
    """Give each table its rows. The first also takes those above it."""
    edges = pairwise([0, *(start.row for start in starts[1:]), len(sheet.rows)])
    for start, (top, bottom) in zip(starts, edges, strict=False):
        if start.headings and chosen.get(start.row, CellRole.HEADINGS) is CellRole.HEADINGS:
            heading_row, headings = start.row, start.headings
        else:
            heading_row, headings = None, [""] * len(sheet.rows[0])
        shape = (sheet.name, *headings, *start.across)
        yield ScoreTable(sheet, range(top, bottom), heading_row, headings, shape), start


def _give_columns_roles(table: ScoreTable, start: TableStart, corrections: Corrections) -> None:
    chosen = {at: role for (shape, at), role in corrections.columns.items() if shape == table.shape}

    def columns_of(role: CellRole, guessed: list[int]) -> list[int]:
        return sorted(at for at in {*guessed, *chosen} if chosen.get(at, role) is role)

    first = start.row if table.heading_row is None else start.row + 1
    rows = table.sheet.rows[first : table.span.stop]
    # In stretches, so that a column that is blank at first is still seen, and rounds stay whole.
    step = max(len(rows) // 10, _SAMPLE // 10)
    sample = [row for at in range(0, len(rows), step) for row in rows[at : at + _SAMPLE // 10]]
    numbers = columns_of(CellRole.HOLE_NUMBERS, start.down)
    holes = columns_of(CellRole.HOLE, start.across)
    if holes and not (numbers and CellRole.HOLE not in chosen.values()):
        table.columns = across.column_roles(table, holes, sample)
    elif start.of_totals and not numbers:
        table.columns = across.roles_of_totals(table, sample)
    else:
        table.columns = down.column_roles(table, numbers, sample)
    for at, role in chosen.items():
        table.columns[at] = Verdict(role, table.headings[at])


def _give_rows_roles(table: ScoreTable, chosen: dict[int, CellRole], needs_headings: bool) -> None:
    rows = table.sheet.rows[table.span.start : table.span.stop]
    heading = -1 if table.heading_row is None else table.heading_row - table.span.start
    if heading >= 0:
        rows[heading] = [""] * len(table.headings)
    # Of a run of empty rows, only the first tells anything.
    telling = [at for at, row in enumerate(rows) if at == 0 or any(row) or any(rows[at - 1])]
    verdicts = (across if table.runs_across else down).row_roles(
        table, [rows[at] for at in telling]
    )
    table.rows = [UNUSED] * len(rows)
    for at, verdict in zip(telling, verdicts, strict=True):
        table.rows[at] = verdict
    for at in range(heading if heading >= 0 else len(rows) * needs_headings):
        if table.rows[at].role in (CellRole.SCORE, CellRole.HOLE, CellRole.TOTAL):
            many = sum(map(str.isdigit, rows[at])) >= 9
            table.rows[at] = Verdict(CellRole.UNUSED, table.rows[at].title, _STRAY, warn=many)
        elif table.rows[at].role is CellRole.UNUSED:
            table.rows[at] = UNUSED
    if heading >= 0:
        table.rows[heading] = Verdict(CellRole.HEADINGS)
    for at, role in chosen.items():
        if at in table.span:
            at -= table.span.start
            table.rows[at] = Verdict(role, table.rows[at].title)
