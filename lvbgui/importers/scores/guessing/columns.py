"""The columns that say who played, when and where."""

import re
from collections.abc import Sequence

from lvbgui.importers.scores.cells import is_text
from lvbgui.importers.scores.headings import is_no_date, meaning, names_a_course, nine_of
from lvbgui.importers.scores.roles import SETTINGS, CellRole

# A pin is at the front or the back too, and a drive in or out.
_WHICH_NINE = re.compile(r"(?i)nine|9|side|half|holes|^f(?:ront)?\W+(?:or )?b")


def mostly(holds: Sequence[object]) -> bool:
    return 2 * sum(map(bool, holds)) > len(holds)


def setting_roles(headings: list[str], columns: list[list[str]]) -> dict[int, CellRole]:
    """Guess which columns say who played, when and where. Only a name may take two."""
    said = [meaning(heading).role for heading in headings]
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
    players = [at for at, role in roles.items() if role is CellRole.PLAYER]
    parts = [at for at in players if _is_part_of_a_name(headings[at])]
    in_words = [at for at in players if mostly([is_text(cell) for cell in columns[at]])]
    names = parts if len(parts) == 2 else (in_words or players)[:1]
    return {at: role for at, role in roles.items() if at in names or at not in players}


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


def summary_in(row: list[str], whens: list[int]) -> str:
    """Find a word such as Average, which stands in place of the row's date and round."""
    word = ""
    for at in whens:
        if row[at] and not is_no_date(row[at]):
            return ""
        word = word or row[at]
    return word
