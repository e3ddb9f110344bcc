"""Roles where the holes run down: each column as a series, and then the rows."""

from itertools import accumulate, pairwise

from lvbgui.importers.scores.cells import whole_number
from lvbgui.importers.scores.guessing.columns import TOTALS, mostly, setting_roles, summary_in
from lvbgui.importers.scores.guessing.series import MOST_STROKES, Series, is_like_a_round, judge
from lvbgui.importers.scores.headings import (
    Meaning,
    heads_titles,
    hole_number,
    meaning,
    names_a_period,
    names_a_tee,
    names_among,
    noted_in,
)
from lvbgui.importers.scores.long_layout import total_title
from lvbgui.importers.scores.remarks import quoted
from lvbgui.importers.scores.roles import (
    OF_A_ROUND,
    OF_THE_COURSE,
    SERIES,
    SETTINGS,
    UNUSED,
    CellRole,
    ScoreTable,
    Verdict,
)

_HOLE, _TOTAL, _NOTE = Verdict(CellRole.HOLE), Verdict(CellRole.TOTAL), Verdict(CellRole.NOTE)
_FEWEST_HOLES = 3  # in a round, on average
_SCORES, _OTHER_KINDS = Meaning(CellRole.SCORE), (CellRole.UNUSED, *OF_THE_COURSE)


def column_roles(table: ScoreTable, holes: list[int], sample: list[list[str]]) -> list[Verdict]:
    """Guess each column's role.

    `holes` are the columns of hole numbers: two, if the nines stand side by side.
    """
    headings = table.headings
    table.names = names_among(headings)
    rows = [row for row in sample if any(hole_number(row[at]) for at in holes)]
    cells = [[row[at] for row in rows if row[at]] for at in range(len(headings))]
    roles = setting_roles(headings, cells) | dict.fromkeys(holes, CellRole.HOLE_NUMBERS)
    if holes:
        roles = _naming_rounds(table, roles, [hole_number(row[holes[0]]) for row in rows], rows)
    verdicts = [Verdict(roles.get(at, CellRole.UNUSED), title) for at, title in enumerate(headings)]
    heading = headings[holes[0]] if holes else ""
    if len(rows) > 18 and len(heading) > 2 and meaning(heading).whose:
        why = f"headings such as {quoted(heading)} are not known. Check each column's role"
        verdicts[holes[0]] = Verdict(CellRole.HOLE_NUMBERS, heading, why, warn=True)
    whens = [at for at, role in roles.items() if role in (CellRole.DATE, CellRole.ROUND)]
    rows = [row for row in rows if not summary_in(row, whens)]
    # Round by round, even if the file takes all the players hole by hole.
    rows.sort(key=lambda row: [row[at] for at, role in roles.items() if role in OF_A_ROUND])
    edges = pairwise([0, *holes[1:], len(headings)])
    for hole, (start, end) in zip(holes, edges, strict=False):
        played = [row for row in rows if hole_number(row[hole])]
        count = len({row[hole] for row in played})
        columns = [at for at in range(start, end) if at not in roles]
        series = [Series(headings[at], [row[at] for row in played], count) for at in columns]
        found = _chosen(table, series, judge(table, series), CellRole.PLAYER in roles.values())
        for at, verdict in zip(columns, found, strict=True):
            verdicts[at] = verdict
    return verdicts


def _naming_rounds(
    table: ScoreTable, roles: dict[int, CellRole], holes: list[int], rows: list[list[str]]
) -> dict[int, CellRole]:
    """Settle which columns name a round: all that tell rounds apart, and none that shreds them."""

    def column(at: int) -> list[str]:
        cells = [row[at] for row in rows]
        return list(accumulate(cells, _filled_down))

    def holes_apart(columns: list[int]) -> int:
        return len(set(zip(holes, *map(column, columns), strict=True)))

    def shreds(columns: list[int]) -> bool:
        rounds = len(set(zip(*map(column, columns), strict=True)))
        return rounds > 3 and holes_apart(columns) < _FEWEST_HOLES * rounds

    def names_rounds(at: int) -> bool:
        cells = [row[at] for row in rows if row[at]]
        if roles[at] is CellRole.DATE and mostly([meaning(cell).date for cell in cells]):
            return True  # even with a time for each hole
        # A Mr Day has scores, and Name may stand over nothing.
        is_a_series = is_like_a_round(cells) and not _is_steady(cells) and not has_scores
        return not (is_a_series or shreds([at])) and bool(cells or has_scores)

    has_scores = _SCORES in map(meaning, table.headings)
    roles = {at: role for at, role in roles.items() if role not in SETTINGS or names_rounds(at)}
    naming = [at for at, role in roles.items() if role in (*OF_A_ROUND, CellRole.COURSE)]
    for at, heading in enumerate(table.headings):
        if (repeats := len(rows) - holes_apart(naming)) < 9:
            break
        more = [*naming, at]
        is_known = heads_titles(heading) or (meaning(heading).role and not names_a_period(heading))
        if at in roles or is_known:
            continue
        is_a_total = mostly([whole_number(row[at]) in TOTALS for row in rows])
        resolves = len(rows) - holes_apart(more) <= repeats - 9
        if resolves and _is_steady(column(at)) and not (is_a_total or shreds(more)):
            roles[at], naming = CellRole.ROUND, more
    return roles


def _filled_down(above: str, cell: str) -> str:
    return cell or above


def _is_steady(cells: list[str]) -> bool:
    """Tell whether a column is as steady as a fact of the whole round, such as its total."""
    return len(cells) > 3 and mostly([before == after for before, after in pairwise(cells)])


def _chosen(
    table: ScoreTable, series: list[Series], verdicts: list[Verdict], has_players: bool
) -> list[Verdict]:
    """Settle the unknown columns.

    They are players. Beside a Score or a Player column, those unlike a round are statistics.
    """
    said = [Meaning(None, s.title) if s.title in table.names else meaning(s.title) for s in series]
    plain = [at for at, means in enumerate(said) if means == _SCORES]
    # Beside Gross, Score may be net. Beside Strokes it may be to par, or those are received.
    ranks = {
        at: [word in series[at].title.casefold() for word in ("gross", "total", "score")]
        for at in plain
        if verdicts[at].role is CellRole.SCORE
    }
    open_to_names = not (has_players or plain)
    chosen = []
    for at, (means, verdict) in enumerate(zip(said, verdicts, strict=True)):
        filled = [cell for cell in series[at].cells if cell]
        if at in plain:
            wanted = at not in ranks or ranks[at] == max(ranks.values())
        elif verdict.role in (CellRole.INDEX, CellRole.LENGTH) and _is_steady(filled):
            wanted = False
        elif open_to_names or means.role in SERIES or names_a_tee(means.whose):
            wanted = True
        else:
            wanted = is_like_a_round(filled) or verdict.role is CellRole.INDEX
        if not wanted or (verdict.role in OF_THE_COURSE and at in plain):
            verdict = Verdict(CellRole.UNUSED, verdict.title)
        chosen.append(verdict)
    return chosen


def row_roles(table: ScoreTable, rows: list[list[str]]) -> list[Verdict]:
    """Guess the roles of these rows of a table, given its columns."""
    holes, series = table.columns_of(CellRole.HOLE_NUMBERS), table.columns_of(*SERIES)
    whens = table.columns_of(CellRole.DATE, CellRole.ROUND)
    names = table.columns_of(CellRole.PLAYER)
    table.names |= names_among(row[at] for row in rows for at in names)
    # A column such as Type may say which rows have a score, and which a par or putts.
    kinds = [
        at
        for at in table.columns_of(CellRole.UNUSED)
        if heads_titles(table.headings[at]) and any(meaning(row[at]) == _SCORES for row in rows)
    ]

    def is_a_summary(row: list[str]) -> bool:
        if summary_in(row, whens) or any(meaning(row[at]).role in _OTHER_KINDS for at in kinds):
            return True
        titles = (row[at] for at in names if row[at] not in table.names)
        return any(meaning(title).role is CellRole.UNUSED for title in titles)

    def verdict(row: list[str]) -> Verdict:
        if any(hole_number(row[at]) for at in holes):
            return UNUSED if is_a_summary(row) else _HOLE
        if row == table.headings:
            return UNUSED
        if any(total_title(row, at) for at in holes):
            return _TOTAL
        if noted_in(row):
            return _NOTE
        numbers = [number for at in series if (number := whole_number(row[at]))]
        if not numbers or is_a_summary(row):
            return UNUSED
        if not holes:
            return _HOLE if min(numbers) <= MOST_STROKES else _TOTAL
        cell = row[holes[0]]
        if meaning(cell).role not in (None, CellRole.SCORE) or min(numbers) > MOST_STROKES:
            return UNUSED
        why = f"{quoted(cell)} is not a hole number" if cell else "it has no hole number"
        return Verdict(CellRole.UNUSED, why=why, warn=True)

    return list(map(verdict, rows))
