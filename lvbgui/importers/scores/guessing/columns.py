"""The columns that say who played, when and where."""

import re
from collections.abc import Sequence

from lvbgui.importers.scores.cells import decimal, is_text, printed_number
from lvbgui.importers.scores.headings import (
    is_an_extreme,
    meaning,
    names_a_course,
    names_a_period,
    nine_of,
    rank_as_total,
)
from lvbgui.importers.scores.roles import SETTINGS, CellRole

TOTALS = range(27, 200)
# A pin is at the front or the back too, and a drive in or out.
_WHICH_NINE = re.compile(r"(?i)nine|9|side|half|holes|^f(?:ront)?\W+(?:or )?b")


def mostly(holds: Sequence[object]) -> bool:
    return 2 * sum(map(bool, holds)) > len(holds)


def setting_roles(headings: list[str], columns: list[list[str]]) -> dict[int, CellRole]:
    """Guess which columns say who played, when and where. Only a name may take two."""
    said = [_role_said(*column) for column in zip(headings, columns, strict=True)]
    roles: dict[int, CellRole] = {}
    for at, (role, cells) in enumerate(zip(said, columns, strict=True)):
        if role is CellRole.PLAYER and _names_courses(headings, at, cells):
            role = None if CellRole.COURSE in said else CellRole.COURSE
        elif (
            role is None and CellRole.DATE not in said and mostly([meaning(c).date for c in cells])
        ):
            role = CellRole.DATE if _is_a_whole_date(cells[0]) or not headings[at] else None
        if role in SETTINGS and role and (role not in roles.values() or role is CellRole.PLAYER):
            roles[at] = role
        elif _WHICH_NINE.search(headings[at]) and cells and all(map(nine_of, cells)):
            roles[at] = CellRole.NINE
    if CellRole.DATE not in roles.values():
        periods = [at for at, heading in enumerate(headings) if names_a_period(heading)]
        roles |= dict.fromkeys(periods, CellRole.ROUND)
    if CellRole.RATING not in said:
        roles |= _rating_and_slope(said, columns)
    players = [at for at, role in roles.items() if role is CellRole.PLAYER]
    parts = [at for at in players if _is_part_of_a_name(headings[at])]
    in_words = [at for at in players if mostly([is_text(cell) for cell in columns[at]])]
    names = parts if len(parts) == 2 else (in_words or players)[:1]
    return {at: role for at, role in roles.items() if at in names or at not in players}


def _role_said(heading: str, cells: list[str]) -> CellRole | None:
    """Read a heading. Over words, it may be clipped to its first letters."""
    if (role := meaning(heading).role) or len(heading) < 2 or not mostly([*map(is_text, cells)]):
        return role
    words = (
        word for word in ("player", "course") if word.startswith(heading.casefold().strip("."))
    )
    return meaning(next(words, "")).role


def _rating_and_slope(said: list[CellRole | None], columns: list[list[str]]) -> dict[int, CellRole]:
    """Find a rating with its slope beside it, under no known heading, by their numbers."""
    for at in range(len(said) - 1):
        if said[at] is None and said[at + 1] in (None, CellRole.SLOPE):
            ratings, slopes = ([decimal(cell) or 0 for cell in columns[c]] for c in (at, at + 1))
            could_be = mostly([60 < r < 80 for r in ratings]) and any(r % 1 for r in ratings)
            if could_be and mostly([90 <= slope <= 155 for slope in slopes]):
                return {at: CellRole.RATING, at + 1: CellRole.SLOPE}
    return {}


def total_column(headings: list[str], rows: list[list[str]]) -> int | None:
    """Find the column that best gives each round's total."""
    ranks = {
        at: rank
        for at, heading in enumerate(headings)
        if (rank := rank_as_total(heading))
        and mostly([printed_number(row[at]) in TOTALS for row in rows if row[at]])
    }
    return max(ranks, key=ranks.__getitem__, default=None)


def _names_courses(headings: list[str], at: int, cells: list[str]) -> bool:
    """Tell whether a column names courses, which a bare Name heads as often as players."""
    names = set(cells)
    beside_its_par = re.fullmatch(r"(?i)course.?(?:par|rating)", "".join(headings[at + 1 : at + 2]))
    sound_like_courses = 3 * sum(map(names_a_course, names)) >= len(names) > 0
    return headings[at].casefold() == "name" and bool(beside_its_par or sound_like_courses)


def _is_a_whole_date(text: str) -> bool:
    return sum(map(str.isdigit, text)) >= 4


def _is_part_of_a_name(heading: str) -> bool:
    return heading.casefold().startswith(("first", "fore", "last", "sur"))


def summary_in(row: list[str], columns: list[int]) -> str:
    """Find a word such as Average or Total, if that is all that a row has in these columns."""
    word = ""
    for at in columns:
        if cell := row[at]:
            if not (meaning(cell).role in (CellRole.UNUSED, CellRole.TOTAL) or is_an_extreme(cell)):
                return ""
            word = word or cell
    return word
