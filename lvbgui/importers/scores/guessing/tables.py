"""Finds the tables on a sheet: by their headings or, without any, by their runs of scores."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from lvbgui.importers.scores.cells import is_text, sum_of, whole_number
from lvbgui.importers.scores.guessing.columns import total_column
from lvbgui.importers.scores.guessing.series import MOST_STROKES
from lvbgui.importers.scores.headings import Meaning, hole_number, meaning
from lvbgui.importers.scores.roles import OF_A_ROUND, CellRole
from lvbgui.importers.scores.sheet import Sheet

_LOOK_AHEAD, _LONGEST_PREAMBLE, _LONGEST_LOOK = 6, 20, 2000  # rows


class TableStart(NamedTuple):
    """Holds the row where a table starts, and its `headings` if it has any.

    Its holes are the columns `across`, or are numbered in the columns `down`, or it is a list
    `of_totals`.
    """

    row: int
    headings: list[str] | None
    across: list[int]
    down: list[int]
    of_totals: bool = False


def headed_tables(sheet: Sheet, chosen: dict[int, CellRole]) -> Iterator[TableStart]:
    """Find the tables that have headings. `chosen` has the roles that the golfer gave to rows."""
    last: TableStart | None = None
    goes_on: Callable[[list[str]], bool] = lambda _row: False  # noqa: E731
    for at, row in enumerate(sheet.rows):
        forced = chosen.get(at) is CellRole.HEADINGS
        if not forced and (at in chosen or not any(row) or goes_on(row)):
            continue
        below = sheet.rows[at + 1 : at + 1 + _LOOK_AHEAD]
        if _numbers_the_holes(row, first=not (last and last.across)):
            row = _with_corner(row, below)
            last = TableStart(at, row, [c for c, cell in enumerate(row) if hole_number(cell)], [])
        elif _heads_totals(row, below):
            last = TableStart(at, row, [], [], of_totals=True)
        elif down := _hole_columns(row, below):
            if last and last.down and last.row == at - 1 and not (forced or row[down[0]]):
                continue  # the lower of two rows of headings
            last = TableStart(at, _with_captions(sheet.rows, at, down[0]), [], down)
        elif forced:
            last = TableStart(at, row, _scores_in(below[0]) if below else [], [])
        else:
            continue
        goes_on = _quick_test(last)
        yield last


def _quick_test(start: TableStart) -> Callable[[list[str]], bool]:
    """Make a test that most of a table's rows pass, and no heading of a new table."""
    if len(start.across) >= 9:
        under_holes = itemgetter(*start.across)

        def repeats_numbers(row: list[str]) -> bool:
            cells = under_holes(row)
            return len(set(cells)) < 9 and all(cells) and "".join(cells).isdigit()

        return repeats_numbers
    # A long list repeats its headings at the top of each page.
    is_a_list = any(meaning(cell).role in OF_A_ROUND for cell in start.headings or ())

    def has_a_hole(row: list[str]) -> bool:
        for at in start.down:
            if hole_number(row[at]):
                is_titled_hole = len(row) > 9 and meaning(row[0]).role is CellRole.HOLE_NUMBERS
                return not (is_titled_hole and _numbers_the_holes(row[1:], first=False))
        return bool(start.down) and is_a_list and row == start.headings

    return has_a_hole


def _numbers_the_holes(row: list[str], first: bool) -> bool:
    """Tell whether a row is a heading of hole numbers.

    Below the `first` table that runs across, such a row could be a round.
    """
    holes = [hole for hole in map(hole_number, row) if hole]
    if len(holes) < 2:
        return False
    if holes[:18] == sorted([*range(1, 10)] * 2):  # each over its score and its points
        return True
    title = meaning(next(cell for cell in row if cell)).role
    steps = sum(after == before + 1 for before, after in pairwise(holes))
    in_order, each_once = 2 * steps >= len(holes) - 1, len(set(holes)) == len(holes)
    if title is CellRole.HOLE_NUMBERS and (in_order or each_once):
        return True
    if sum(cell[:1].isalpha() and hole_number(cell) > 0 for cell in row) > 2:
        return True
    if title is CellRole.INDEX and not first:
        return False
    if first:
        unbroken = sorted(holes) == list(range(min(holes), min(holes) + len(holes)))
        return in_order and (steps >= 7 or (min(holes) in (1, 10) and unbroken and not title))
    return steps >= max(8, len(holes) - 2 - len(holes) // 18) and holes[0] % 9 == 1


def _heads_totals(row: list[str], below: list[list[str]]) -> bool:
    """Tell whether a row heads rounds that have a date or a rating, and a total but no holes."""
    if total_column(row, below) is None:
        return False
    roles = [meaning(cell).role for cell in row]
    numbered = [c for c, role in enumerate(roles) if role is CellRole.HOLE_NUMBERS]
    holes = [hole for later in below for c in numbered if (hole := hole_number(later[c]))]
    counts_holes = all(hole >= 9 and hole + 1 not in holes for hole in holes)
    return counts_holes and bool({CellRole.DATE, CellRole.RATING} & {*roles})


def _with_corner(headings: list[str], below: list[list[str]]) -> list[str]:
    """Restore a missing first heading.

    Copying from a web page often starts at hole 1, and misses the cell before it.
    """
    titled = below and whole_number(below[0][0]) is None
    shifted = hole_number(headings[0]) and titled and not headings[-1]
    return ["", *headings[:-1]] if shifted else headings


def _with_captions(rows: list[list[str]], at: int, holes: int) -> list[str]:
    """Join headings to the captions above them.

    Headings may take two rows, with each player's name over their Gross, Net and Points.
    """
    for top in at - 1, at:
        if not 0 <= top < len(rows) - 1 or hole_number(rows[top + 1][holes]):
            continue
        upper, lower = rows[top : top + 2]
        scores = [c for c, cell in enumerate(lower) if meaning(cell) == Meaning(CellRole.SCORE)]
        if len(scores) > 1 and all(is_text(upper[c]) for c in scores):
            named = {c: f"{upper[c]} {lower[c]}" for c in scores}
            return [named.get(c) or cell or lower[c] for c, cell in enumerate(rows[at])]
    return rows[at]


def _hole_columns(row: list[str], below: list[list[str]]) -> list[int]:
    """Find where this row heads hole numbers: twice, if the nines stand side by side."""

    def counts(column: int) -> bool:
        holes = [hole for later in below if (hole := hole_number(later[column]))]
        return len(holes) > 2 and all(after == before + 1 for before, after in pairwise(holes))

    headed = [
        c for c, cell in enumerate(row) if cell and meaning(cell).role is CellRole.HOLE_NUMBERS
    ]
    # A longer number can be a heading: a year, or a spreadsheet's date.
    values = sum(cell.isdigit() and len(cell) < 4 for cell in row)
    if headed and sum(map(bool, row)) > max(1, 2 * values):
        numbered = [c for c in headed if any(hole_number(later[c]) for later in below)]
        return [c for c in numbered if counts(c)] or (numbered if below else headed)[:1]
    if [hole_number(later[0]) for later in below[:3]] == [1, 2, 3] and any(row[1:]):
        has_par = any(meaning(cell).role is CellRole.PAR for cell in row)
        if has_par or not row[0] or below[0][0][0].isalpha():
            return [0]
    return []


def unheaded_tables(sheet: Sheet, may_run_down: bool) -> list[TableStart]:
    """Find the tables of a sheet without headings.

    Rows whose scores stand in the same columns make a table. If there are none, the whole sheet is
    one, for the golfer to describe.
    """
    starts: list[TableStart] = []
    for at, row in enumerate(sheet.rows):
        holes, last = _scores_in(row) if any(row) else [], starts[-1].across if starts else []
        fits = set(holes) <= set(last) and all(not row[c] or _is_a_score(row[c]) for c in last)
        if holes and not fits:
            starts.append(TableStart(at, None, holes, []))
    if starts:
        return starts
    filled = [sum(map(bool, row)) for row in sheet.rows[:_LONGEST_PREAMBLE]]
    first = next((at for at, count in enumerate(filled) if 2 * count > max(filled)), None)
    if first is None:
        return [TableStart(0, None, [], [])] if sheet.rows else []
    headings = sheet.rows[first] if all(map(is_text, filter(None, sheet.rows[first]))) else None
    rows = sheet.rows[first + bool(headings) :][:_LONGEST_LOOK]
    counting = [
        c
        for c, cells in enumerate(zip(*rows, strict=True))
        if may_run_down and _counts_holes(cells)
    ]
    down = [c for c in counting if not (headings and meaning(headings[c]).role)]
    return [TableStart(first if headings else 0, headings, [], down[-1:])]


def _counts_holes(cells: tuple[str, ...]) -> bool:
    """Tell whether a column has the numbers 1 to 9 or 1 to 18, and each first comes in its turn."""
    holes = [*dict.fromkeys(filter(None, map(hole_number, cells)))]
    return len(holes) in (9, 18) and holes == [*range(1, len(holes) + 1)]


def _is_a_score(cell: str) -> bool:
    number = whole_number(cell)
    return bool(cell) and number is not None and number <= MOST_STROKES


def _scores_in(row: list[str]) -> list[int]:
    """Find the columns of a row's runs of nine or more.

    A total shows where a longer run's holes start. Putts or points may follow them.
    """
    holes = []
    for is_a_run, group in groupby(range(len(row)), lambda at: _is_a_score(row[at])):
        if is_a_run and len(run := list(group)) >= 9:
            after = whole_number(row[run[-1] + 1]) if run[-1] + 1 < len(row) else None
            sizes = (size for size in (18, 9) if sum_of(row[at] for at in run[-size:]) == after)
            run = run[-next(sizes, len(run)) :]
            while (
                len(run) >= 18 and len(run) % 9 == 0 and 0 < sum_of(row[at] for at in run[-9:]) < 27
            ):
                del run[-9:]
            holes += run
    return holes
