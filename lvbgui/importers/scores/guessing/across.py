"""Roles where the holes run across: the columns first, and then each row as a series."""

import re

from lvbgui.importers.scores.cells import is_text, sum_of, whole_number
from lvbgui.importers.scores.guessing.columns import (
    TOTALS,
    mostly,
    setting_roles,
    summary_in,
    total_column,
)
from lvbgui.importers.scores.guessing.series import Series, judge, why_no_round
from lvbgui.importers.scores.headings import (
    heads_titles,
    meaning,
    names_a_course,
    names_a_period,
    names_among,
    nine_of,
    noted_in,
)
from lvbgui.importers.scores.remarks import quoted
from lvbgui.importers.scores.roles import OF_THE_COURSE, UNUSED, CellRole, ScoreTable, Verdict
from lvbgui.importers.scores.wide_layout import panels_of

_NOTE = Verdict(CellRole.NOTE)
_EIGHTEENS = range(60, 200)  # gross totals; Stableford points are fewer


def column_roles(table: ScoreTable, holes: list[int], sample: list[list[str]]) -> list[Verdict]:
    """Guess each column's role.

    `holes` are the columns that look like holes. `sample` has some of the table's rows.
    """
    headings = table.headings
    panels = _gross_panels(table, holes, sample)
    others = _under_other_headings(sample, holes)
    rows = [
        row for at, row in enumerate(sample) if at not in others and sum_of(row[c] for c in holes)
    ]
    cells = [[] if at in holes else [r[at] for r in rows if r[at]] for at in range(len(headings))]
    roles = setting_roles(headings, cells)
    for at in [at for at, role in roles.items() if role is CellRole.PLAYER]:
        if headings[at].casefold() == "name" and _counts_the_rows(cells[at]):
            del roles[at]
    if CellRole.PLAYER not in roles.values():
        roles |= _unheaded_names(headings, panels[0][0], cells, roles)
    for panel in panels:
        roles |= dict.fromkeys(panel, CellRole.HOLE)
        end = next((at for at in holes if at > panel[-1]), len(headings))
        start = 0 if panel[0] == holes[0] else panel[0]
        beside = [at for at in range(start, end) if at not in roles and at not in holes]
        roles |= dict.fromkeys(_totals(table, panel, beside, rows), CellRole.TOTAL)
    return [Verdict(roles.get(at, CellRole.UNUSED), heading) for at, heading in enumerate(headings)]


def roles_of_totals(table: ScoreTable, sample: list[list[str]]) -> list[Verdict]:
    """Guess each column's role in a list of rounds that has only their totals."""
    headings = table.headings
    cells = [[row[at] for row in sample if row[at]] for at in range(len(headings))]
    roles = setting_roles(headings, cells)
    for at, heading in enumerate(headings):
        if re.search(r"(?i)\bholes?\b|^9 ?/ ?18$", heading) and at not in roles:
            roles[at] = CellRole.HOLE_COUNT
        elif heading.casefold() == "club" and CellRole.COURSE not in roles.values():
            roles[at] = CellRole.COURSE
    if (total := total_column(headings, sample)) is not None:
        roles[total] = CellRole.TOTAL
    verdicts = [Verdict(roles.get(at, CellRole.UNUSED), title) for at, title in enumerate(headings)]
    for at, heading in enumerate(headings):
        is_a_name = at not in roles and is_text(heading) and meaning(heading).whose
        if is_a_name and mostly([n in _EIGHTEENS for n in map(whole_number, cells[at]) if n != 0]):
            why = "if it has gross scores, give it the role Total"
            verdicts[at] = Verdict(CellRole.UNUSED, heading, why, warn=True)
    return verdicts


def _counts_the_rows(cells: list[str]) -> bool:
    return list(map(whole_number, cells)) == list(range(1, len(cells) + 1))


def _gross_panels(table: ScoreTable, holes: list[int], sample: list[list[str]]) -> list[list[int]]:
    """Pick the sets of hole columns that hold gross scores.

    Where the holes are numbered again to the right, those may be net scores, pars or putts.
    """
    panels = [[at for at, _ in panel] for panel in panels_of(table.headings, holes)]
    if len(panels) == 1:
        return panels
    over = table.sheet.rows[table.heading_row - 1] if table.heading_row else table.headings
    # Over numbers, Par is a row's title. On its own, it heads a panel.
    unwanted = (
        (CellRole.UNUSED,) if any(map(str.isdigit, over)) else (CellRole.UNUSED, *OF_THE_COURSE)
    )
    gross: list[list[int]] = []
    start = 0
    for panel in panels:
        # A heading that follows the holes closely is their total, or their net total.
        while start and start < panel[0] - 1 and table.headings[start]:
            start += 1
        captions = [*table.headings[start : panel[0]], *over[start : panel[-1]]]
        cells = [row[at] for row in sample[:50] for at in panel]
        if not (
            any(meaning(caption).role in unwanted for caption in captions)
            or why_no_round(cells)
            or (gross and _is_never_higher(panel, gross[0], sample))
        ):
            gross.append(panel)
        start = panel[-1] + 1
    return gross or panels[:1]


def _is_never_higher(panel: list[int], first: list[int], rows: list[list[str]]) -> bool:
    pairs = [(row[a], row[b]) for row in rows for a, b in zip(panel, first, strict=False) if row[b]]
    return all((whole_number(own) or 0) <= (whole_number(other) or 0) for own, other in pairs)


def _unheaded_names(
    headings: list[str], first_hole: int, cells: list[list[str]], taken: dict[int, CellRole]
) -> dict[int, CellRole]:
    """Find the column of words or dates that titles the rows: left of the holes, or under Hole.

    Dated rounds with no headings at all are taken for one golfer's diary, which names courses.
    """
    whens = (at for at, role in taken.items() if role in (CellRole.DATE, CellRole.ROUND))
    dated = any(at >= first_hole or not names_a_period(headings[at]) for at in whens)

    def are_titles(cells: list[str]) -> bool:
        of_rounds = (cell for cell in cells if meaning(cell).role in (None, CellRole.SCORE))
        return mostly([is_text(cell) or (meaning(cell).date and not dated) for cell in of_rounds])

    worded = [
        at
        for at, heading in enumerate(headings)
        if at < first_hole or meaning(heading).role is CellRole.HOLE_NUMBERS
        if at not in taken and are_titles(cells[at])
    ]
    titling = [at for at in worded if heads_titles(headings[at])]
    unknown = [at for at in worded if meaning(headings[at]).role is not CellRole.UNUSED]
    # Beside dates, a column under an unknown heading is more often a competition than a player.
    if not (found := titling if dated else titling + unknown):
        return {}
    found = [at for at in found if at < first_hole] or found
    at = max(found, key=lambda at: len({cell for cell in cells[at] if meaning(cell).whose}))
    places = mostly([names_a_course(cell) for cell in cells[at]])
    return {at: CellRole.COURSE if places or (dated and not any(headings)) else CellRole.PLAYER}


def _totals(
    table: ScoreTable, holes: list[int], beside: list[int], rows: list[list[str]]
) -> list[int]:
    """Find the columns of gross totals.

    Score or Total may also be net, to par or points, and must then not be checked.
    """
    sure, likely = [], []
    for at in beside:
        heading = table.headings[at]
        said = meaning(heading).role
        if said not in (CellRole.TOTAL, CellRole.SCORE) and table.heading_row is not None:
            continue
        sums = [
            (stated, sum_of(row[hole] for hole in holes))
            for row in rows[:30]
            if (stated := whole_number(row[at]))
        ]
        agreeing = sum(stated == added for stated, added in sums)
        if nine_of(heading) or 3 * agreeing >= len(sums) > 0:
            sure.append(at)
        elif said and len(sums) < 3 and all(2 * stated > added for stated, added in sums):
            likely.append(at)
    has_total = any(not nine_of(table.headings[at]) for at in sure)
    return sure + ([] if has_total else likely[:1])


def _words_among_dates(table: ScoreTable, rows: list[list[str]]) -> dict[int, str]:
    """Find, by row, the words that stand among dates. They often title a count or a summary."""
    dates = {
        at: row[c] for c in table.columns_of(CellRole.DATE) for at, row in enumerate(rows) if row[c]
    }
    words = {at: text for at, text in dates.items() if not any(map(str.isdigit, text))}
    return words if 2 * len(words) < len(dates) else {}


def _under_other_headings(rows: list[list[str]], holes: list[int]) -> set[int]:
    """Find the rows of a small table below the card, such as a summary of the week.

    It heads a few of the holes' columns with different words, or with 1, 2, 3…
    """
    found, headed = set[int](), set[int]()
    for at, row in enumerate(rows):
        cells = {c: row[c] for c in holes if row[c]}
        most = len(holes) if not any(rows[at - 1]) else min(len(holes), 9)
        if 1 < len(set(cells.values())) == len(cells) < most and (
            all(map(is_text, cells.values()))
            or [*map(whole_number, cells.values())] == [*range(1, len(cells) + 1)]
        ):
            headed = set(cells)
        elif not cells.keys() <= headed or not any(row):
            headed = set()
        if headed:
            found.add(at)
    return found


def row_roles(table: ScoreTable, rows: list[list[str]]) -> list[Verdict]:
    """Guess the roles of these rows of a table, given its columns."""
    holes = [at for at, _ in panels_of(table.headings, table.columns_of(CellRole.HOLE))[0]]
    names = table.columns_of(CellRole.PLAYER)
    whens = table.columns_of(CellRole.DATE, CellRole.ROUND)
    left = [at for at in range(min(holes, default=0)) if at not in names]
    # The back nine may have its own column of titles.
    untaken = [at for at in table.columns_of(CellRole.UNUSED) if at < max(holes, default=0)]
    titling = [*names, *(at for at in untaken if heads_titles(table.headings[at]))]
    margin = [*left, *(at for at in whens if at not in left)]
    courses, totals = table.columns_of(CellRole.COURSE), table.columns_of(CellRole.TOTAL)
    table.names = names_among(row[at] for row in rows for at in titling)

    def series_of(row: list[str]) -> Series:
        cells = [row[at] for at in holes]
        titles = [row[at] for at in titling if row[at]]
        # "Par" is written wherever there is room, such as under Date.
        for title in *titles, *(row[at] for at in margin):
            if title[:1].isalpha() and meaning(title).role in OF_THE_COURSE:
                return Series(title, cells, len(holes))
        vetoes = (t for t in titles if meaning(t).role is CellRole.UNUSED and t not in table.names)
        worded = (t for t in titles if whole_number(t) is None or not t[0].isdigit())
        title = next(vetoes, None) or next(worded, "")
        return Series(title, cells, len(holes), dated=any(row[at] for at in whens))

    def has_only_a_total(row: list[str], title: str) -> bool:
        if title not in table.names and meaning(title).role not in (None, CellRole.SCORE):
            return False
        if any(row[at] for at in whens) or not (holes or whens):
            return any(re.search("[1-9]", row[at]) for at in totals)
        return bool(title) and any(whole_number(row[at]) in TOTALS for at in totals)

    series = [series_of(row) for row in rows]
    for at in _under_other_headings(rows, holes):
        series[at] = series[at]._replace(cells=())
    verdicts = judge(table, series)
    undated = _words_among_dates(table, rows)
    for at, (row, verdict) in enumerate(zip(rows, verdicts, strict=True)):
        title, cells, _, dated = series[at]
        summary = summary_in(row, whens) or summary_in(row, [] if dated else courses)
        if not (summary or any(map(whole_number, cells))) and has_only_a_total(row, title):
            verdicts[at] = Verdict(CellRole.TOTAL, title)
            if at in undated:
                why = f"{quoted(undated[at])} is not a date"
                verdicts[at] = Verdict(CellRole.UNUSED, title, why, warn=True)
        elif verdict.role not in OF_THE_COURSE and noted_in(row):
            verdicts[at] = _NOTE
        elif summary:
            verdicts[at] = Verdict(CellRole.UNUSED, summary)
        elif not any(cells):
            verdicts[at] = UNUSED
        elif verdict.role is CellRole.SCORE and names and not any(row[c] for c in titling + whens):
            why = "this row has no title. Check that it is read rightly"
            verdicts[at] = verdict._replace(why=why, warn=True)
        elif verdict.role is CellRole.SCORE and at in undated:
            why = f"{quoted(undated[at])} is not a date. Check that this row is a round"
            verdicts[at] = verdict._replace(why=why, warn=True)
    return verdicts
