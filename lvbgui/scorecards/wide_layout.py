"""Tables whose holes run across: a row for the pars, and one for each round."""

from itertools import pairwise
from operator import itemgetter

from lvbgui.scorecards.headings import (
    OF_THE_COURSE,
    SUMS,
    Meaning,
    Role,
    hole_number,
    is_a_statistic,
    is_no_round,
    meaning,
    whole_number,
)
from lvbgui.scorecards.lines import SETTING_ROLES, Line, Remarks, Setting, Sum, quoted, sum_spans


def heads_holes(row: list[str], first: bool) -> bool:
    """Whether this row numbers the holes. Below the `first` table it could be a row of scores."""
    holes = [hole for hole in map(hole_number, row) if hole]
    if len(holes) < 2:
        return False
    title = meaning(next(cell for cell in row if cell)).role
    if title is Role.HOLE or sum(cell[:1].isalpha() and hole_number(cell) > 0 for cell in row) > 2:
        return True
    if title is Role.INDEX and not first:
        return False
    steps = sum(after == before + 1 for before, after in pairwise(holes))
    if first:
        unbroken = sorted(holes) == list(range(min(holes), min(holes) + len(holes)))
        return steps >= 7 or (min(holes) in (1, 10) and unbroken and title is not Role.INDEX)
    return steps >= max(8, len(holes) - 2) and holes[0] % 9 == 1


class Across:
    def __init__(self, number: int, heading: list[str], spaced: bool, remarks: Remarks) -> None:
        self.remarks = remarks
        self.heading = heading
        self.spaced = spaced
        self.found: list[Line] = []
        self.holes: dict[int, int] = {}
        roles: dict[int, Role] = {}
        for column, cell in enumerate(heading):
            if not (hole := hole_number(cell)):
                roles[column] = meaning(cell).role
            elif self.holes.setdefault(hole, column) != column:
                cause = f"hole {hole} heads two columns. Number each hole once."
                raise remarks.refusal(number, cause)
        self.under_holes = itemgetter(*self.holes.values())
        first = min(self.holes) - (min(self.holes) - 1) % 9
        if missing := set(range(first, max(self.holes))) - self.holes.keys():
            remarks.warn(number, f"no column is headed {min(missing)}, so that hole is left out.")
        first_of = {role: column for column, role in reversed(roles.items())}
        self.settings = [first_of.get(role) for role in SETTING_ROLES]
        self.sums = self._sums(roles)

        end = max(column for column, cell in enumerate(heading) if cell) + 1
        self.unheaded = end if end < len(heading) else None

        left = range(min(self.holes.values()))
        self.titles = [first_of[role] for role in (Role.PLAYER, Role.HOLE) if role in first_of]
        self.titles += [c for c in left if not heading[c] or roles[c] is Role.KIND]
        if not self.titles and not {Role.DATE, Role.ROUND} & set(first_of):
            self.titles = [column for column in left if roles[column] in (Role.NAME, *SUMS)][:1]
        # "Par" is written wherever there is room, such as under Date.
        self.margin = [
            c for c in roles if c not in self.titles and (c in left or c in self.settings)
        ]

    def _sums(self, roles: dict[int, Role]) -> list[tuple[int, tuple[tuple[int, ...] | None, ...]]]:
        if Role.TOTAL not in roles.values():
            roles = {c: Role.TOTAL if role is Role.SCORE else role for c, role in roles.items()}
        columns = [column for column, role in roles.items() if role in SUMS]
        return [
            (end, sum_spans(roles[end], tuple(h for h, c in self.holes.items() if start < c < end)))
            for start, end in pairwise([-1, *columns])
        ]

    def goes_on_with(self, row: list[str]) -> bool:
        """A quick test that most rounds pass and no heading can: numbers that repeat."""
        cells = self.under_holes(row)
        return len(set(cells)) < 9 <= len(cells) and all(cells) and "".join(cells).isdigit()

    def take(self, number: int, row: list[str], above: Setting) -> None:
        cells = dict(zip(self.holes, self.under_holes(row), strict=True))
        if not any(cells.values()):
            return
        stated = (row[column] if column is not None else "" for column in self.settings)
        setting = Setting._make([own or all_ for own, all_ in zip(stated, above, strict=True)])
        title, means, setting = self._identify(row, setting._replace(player=above.player))

        if means.role is Role.INDEX:
            # Having no Out or In, this row often closes the gaps that they leave.
            rest = row[min(self.holes.values()) :]
            if all(rest[: len(cells)]) and not any(rest[len(cells) :]):
                cells = dict(zip(cells, rest, strict=False))
            elif self.spaced:
                raise self.remarks.misaligned(number)
        elif self.spaced and row.count("") != self.heading.count(""):
            if means.role is not Role.OTHER and sum(map(str.isdigit, row)) > 2:
                raise self.remarks.misaligned(number)
            return
        if self.titles and means.role is Role.NAME and not (title or setting.player):
            self.remarks.warn(number, "this row has no title. Check that it is read rightly.")
        self._check(number, row, title, means.role)
        sums = [Sum(number, self.heading[c], row[c], spans) for c, spans in self.sums if row[c]]
        self.found.append(Line(title, means, setting, number, cells, sums))

    def _check(self, number: int, row: list[str], title: str, role: Role) -> None:
        """Warn of a row that may be shifted by a cell too many, or left out for its name."""
        if role is Role.OTHER:
            if not is_a_statistic(title) and self._looks_like_scores(row):
                advice = f"If it is a player, write {quoted(f'{title} score')}."
                self.remarks.warn(number, f"{quoted(title)} is left out as a heading. {advice}")
        elif self.unheaded and role is not Role.INDEX and (extra := row[self.unheaded]).isdigit():
            numbers = [whole_number(cell) or 0 for cell in self.under_holes(row)]
            if whole_number(extra) not in (0, sum(numbers)):
                cause = f"{extra} stands under no heading. Check that the row is not shifted."
                self.remarks.warn(number, cause)

    def _looks_like_scores(self, row: list[str]) -> bool:
        numbers = list(filter(None, map(whole_number, self.under_holes(row))))
        return len(numbers) > 5 and 3 < sum(numbers) / len(numbers) < 10

    def _identify(self, row: list[str], setting: Setting) -> tuple[str, Meaning, Setting]:
        titles = [row[column] for column in self.titles if row[column]]
        for title in *titles, *(row[column] for column in self.margin):
            if title and meaning(title).role in OF_THE_COURSE:
                unnamed = Setting(*("" if part == title else part for part in setting))
                return title, meaning(title), unnamed
        for when in filter(is_no_round, (setting.date, setting.round)):
            return when, Meaning(Role.OTHER), setting
        # A dated row is scores whatever it holds, unless its title may be a tee's name.
        named = self.settings[0] is not None and row[self.settings[0]]
        role = Role.SCORE if setting.date or setting.round else Role.NAME
        name = ""
        for title in titles:
            means = meaning(title)
            if means.role is Role.OCCASION:
                role, setting = Role.SCORE, setting._replace(date=title)
            elif means.role in (Role.NAME, Role.SCORE):
                name = name or means.whose
                role = Role.SCORE if means.role is Role.SCORE else role
            elif means.role is Role.TEE:
                role = Role.NAME
            else:
                return title, Meaning(Role.OTHER), setting
        if role is Role.SCORE and not named and name:
            role = Role.NAME
        return name, Meaning(role, name, meaning(name).unit), setting

    def blocks(self) -> list[list[Line]]:
        return [self.found]
