"""The role of a series, from its title and from whether its values could be a round."""

import re
from collections.abc import Callable, Sequence
from operator import sub
from statistics import median_low
from typing import NamedTuple

from lvbgui.engine.golf.model.course import MAX_HOLES, PARS
from lvbgui.importers.scores.cells import printed_number, whole_number
from lvbgui.importers.scores.headings import (
    Meaning,
    is_an_extreme,
    meaning,
    names_a_tee,
    restates_scores,
)
from lvbgui.importers.scores.remarks import quoted
from lvbgui.importers.scores.roles import OF_THE_COURSE, CellRole, ScoreTable, Verdict

MOST_STROKES = 25  # more, on most holes, is a total or a length
_SHORTEST_HOLE, _HIGHEST_USUAL_TOTAL = 50, 125
# Nobody averages fewer strokes; putts and points do. The first allows for a par-3 course.
_FEWEST_STROKES, _FEWEST_ON_A_FULL_COURSE = 2.4, 2.9
_USUAL_STROKES = (3.3, 10)
_SEVERAL, _MOST_COMPARED = 6, 200
_ANNOTATION = re.compile(r"(?<=\d) ?[(/*•·.,].*")
_NET = re.compile(r"nett?o?(?: scores?)?:?")
_ECLECTIC = re.compile(r"eclectics?(?: scores?)?:?")
_PIVOT = re.compile(r"(?i)(?:sum|average|count|min|max) (?:of|-) .*|row labels")
_ALSO_NAMES = ("Si", "Yard")
_WHAT = {CellRole.PAR: "pars", CellRole.INDEX: "stroke indexes", CellRole.LENGTH: "lengths"}


class Series(NamedTuple):
    """Holds a row or a column of values by hole.

    `cells` cover `holes` different holes, perhaps of many rounds. A `dated` one has a date or a
    round's number beside it.
    """

    title: str
    cells: Sequence[str]
    holes: int
    dated: bool = False


def judge(table: ScoreTable, series: list[Series]) -> list[Verdict]:
    """Guess each series' role on its own, and then in the light of those before it.

    Whatever could be a round is one, or is left out with a warning, unless it is plainly restated.
    """
    captions = _captions(table)
    restates = _is_a_pivot(table) or any(map(_NET.fullmatch, captions))
    of_bests = any(map(_ECLECTIC.fullmatch, captions))
    of_pars = any(re.search(r"\bpars?$", caption) for caption in captions)
    means = [None if each.title in table.names else meaning(each.title) for each in series]
    has_scores = Meaning(CellRole.SCORE) in means
    lacks_pars = not any(said and said.role is CellRole.PAR for said in means)
    verdicts: list[Verdict] = []
    rounds: list[Series] = []
    given: dict[CellRole, Series] = {}
    fewest = _FEWEST_STROKES
    for each, said in zip(series, means, strict=True):
        verdict = _verdict(each, said.role if said else None, fewest)
        is_best = of_bests and not each.dated and said and said.whose
        if (restates or is_best) and verdict.role in (CellRole.SCORE, CellRole.LENGTH):
            verdict = Verdict(CellRole.UNUSED, each.title, "its table only restates the rounds")
        elif verdict.role is CellRole.SCORE and not each.dated:
            is_first = lacks_pars and not rounds and CellRole.PAR not in given
            verdict = (
                _as_pars(table, each, of_pars, is_first)
                or _as_net(each, rounds[-1:], given.get(CellRole.INDEX))
                or _as_doubtful(each, rounds, has_scores)
                or verdict
            )
        elif (
            rounds
            and each.title.casefold() == "pars"
            and given.get(CellRole.PAR, each).title != each.title
        ):
            verdict = Verdict(CellRole.UNUSED, each.title, "it counts the pars that were made")
        given.setdefault(verdict.role, each)
        if verdict.role is CellRole.PAR:
            pars = _values(each.cells)
            fewest = _FEWEST_ON_A_FULL_COURSE if sum(pars) > 3.5 * len(pars) else _FEWEST_STROKES
        elif verdict.role is CellRole.SCORE:
            rounds.append(each)
        verdicts.append(verdict)
    return verdicts


def _captions(table: ScoreTable) -> list[str]:
    """List a table's sheet name, a lone title above it, and a lone heading before its holes."""
    above = table.sheet.rows[table.heading_row - 1] if table.heading_row else []
    corner = table.headings[: min(table.columns_of(CellRole.HOLE), default=0)]
    filled = ([cell for cell in cells if cell] for cells in ([table.sheet.name], above, corner))
    return [cells[0].casefold() for cells in filled if len(cells) == 1]


def _is_a_pivot(table: ScoreTable) -> bool:
    """Recognise a pivot table by the words that spreadsheets put in its corner."""
    top = table.heading_row or 0
    corners = (next(filter(None, row), "") for row in table.sheet.rows[max(top - 1, 0) : top + 1])
    return any(map(_PIVOT.fullmatch, corners))


def _values(cells: Sequence[str]) -> list[int]:
    return list(filter(None, map(whole_number, cells)))


def _verdict(series: Series, said: CellRole | None, fewest: float) -> Verdict:
    title, cells, holes, dated = series
    if not cells:
        return Verdict(CellRole.UNUSED)
    if said is CellRole.UNUSED and not restates_scores(title) and is_like_a_round(cells, 6):
        why = "its title says that it is not gross scores"
        return Verdict(CellRole.UNUSED, title, why, warn=True)
    if said is CellRole.UNUSED or not any(cells):
        return Verdict(CellRole.UNUSED, title)
    if said in OF_THE_COURSE and said:
        if _fits(said, list(filter(None, map(printed_number, cells))), holes):
            return Verdict(said, title)
        if title not in _ALSO_NAMES:
            warn = said is not CellRole.LENGTH and len(set(cells)) > 1 and not why_no_round(cells)
            return Verdict(CellRole.UNUSED, title, f"its values are not {_WHAT[said]}", warn)
    values = _values(cells)
    if not values and None not in map(whole_number, cells):
        return Verdict(CellRole.UNUSED, title)
    if said not in (CellRole.SCORE, CellRole.TOTAL) and (role := _plain_from(values, title)):
        return Verdict(role, title)
    if why := why_no_round(cells, fewest):
        warn = dated or _is_nearly_a_round(cells, has_a_name=bool(title) and not said)
        return Verdict(CellRole.UNUSED, title, why, warn)
    if len(values) >= _SEVERAL and 2 * max(values) == sum(values):
        why = f"{max(values)} is the sum of its other holes, so a cell must be missing"
        return Verdict(CellRole.UNUSED, title, why, warn=True)
    return Verdict(CellRole.SCORE, title)


def is_like_a_round(cells: Sequence[str], most: int = 10) -> bool:
    """Tell whether these vary as gross scores do, about a middle value from 4 to `most`."""
    values = _values(cells)
    varied = len(values) >= 9 and len(set(values)) > 2 and max(values) <= MOST_STROKES
    return varied and 4 <= median_low(values) <= most and not why_no_round(cells)


def _is_nearly_a_round(cells: Sequence[str], has_a_name: bool) -> bool:
    """Tell whether cells are scores such as 4.5 or "5 (2)", or a name's low number on each hole."""
    bare, values = [_ANNOTATION.sub("", cell) for cell in cells], _values(cells)
    low = len(values) == len(cells) >= _SEVERAL and sum(values) < _FEWEST_STROKES * len(values)
    annotated = bare != list(cells) and not why_no_round(bare)
    return annotated or (has_a_name and low and not _is_running(values))


def _fits(role: CellRole, values: list[int], holes: int) -> bool:
    """Tell whether most values suit a role. A slip in one cell is for the reading to report."""
    if role is CellRole.PAR:
        return 2 * sum(value in PARS for value in values) > len(values)
    if role is CellRole.LENGTH:
        return 2 * sum(value >= _SHORTEST_HOLE for value in values) > len(values)
    different = {value for value in values if value <= MAX_HOLES}
    return len(different) >= max(1, min(0.75 * min(holes, len(values)), 9)) and (
        len(different) > 1 or holes == 1
    )


def _plain_from(values: list[int], title: str) -> CellRole | None:
    """Recognise lengths and stroke indexes, which need no title.

    A player's totals are fewer than a tee's lengths, or lower.
    """
    if len(values) >= _SEVERAL and _fits(CellRole.LENGTH, values, 18) and not _is_running(values):
        long_enough = len(values) >= 9 and sorted(values)[-3] > _HIGHEST_USUAL_TOTAL
        return CellRole.LENGTH if long_enough or names_a_tee(title) else None
    each_once = len(values) in (9, 18) and len(set(values)) == len(values)
    in_range = each_once and min(values) <= 2 and max(values) <= 18
    return CellRole.INDEX if in_range and not _is_running(values) else None


def why_no_round(cells: Sequence[str], fewest: float = _FEWEST_STROKES) -> str:
    """Say why these cannot be gross scores, or nothing if they can."""
    numbers = list(map(whole_number, cells))
    values = list(filter(None, numbers))
    if not values or numbers.count(None) > len(values):
        return "it is not whole numbers of strokes"
    aces = values.count(1)
    if sum(values) < fewest * len(values) or (aces > 2 and 10 * aces > len(values)):
        return "it is too low to be gross scores"
    if _is_running(values[:18]):
        return "it counts up, as a running total does"
    if max(values) > MOST_STROKES and sorted(values)[(len(values) - 1) // 2] > MOST_STROKES:
        return "it is too high to be the scores of single holes"
    return ""


def _is_running(values: list[int]) -> bool:
    """Recognise a running total, which climbs often and hardly ever falls."""
    if len(values) < 8 or not values[0] + 3 <= values[-1] or values[0] >= _SHORTEST_HOLE:
        return False
    steps = list(map(sub, values[1:], values))
    climbs = sum(step > 0 for step in steps)
    from_nothing = values[0] == 1 or (values[0] == 2 and len(values) >= 12)
    return sum(step for step in steps if step < 0) >= -2 and climbs >= (4 if from_nothing else 7)


def _as_pars(table: ScoreTable, series: Series, captioned: bool, first: bool) -> Verdict | None:
    """Recognise pars by a word in their title, or ask about a `first` series that is like them.

    The numbers cannot tell pars from a round of them. Under English headings pars would say so.
    """
    title, values = series.title, _values(series.cells)
    if not set(values) <= set(PARS):
        return None
    if re.search(r"(?i)\bpars?\b", title) or (captioned and not title):
        return Verdict(CellRole.PAR, title)
    usual = set(values) == {3, 4, 5} and 34 <= 9 * sum(values) / len(values) <= 37
    if not (usual and first and len(values) == len(series.cells) >= 9) or meaning(title).role:
        return None
    in_english = re.search(r"(?i)hole|player|name|golfer", " ".join(table.headings))
    role = CellRole.SCORE if title and title.isascii() and in_english else CellRole.PAR
    why = f"is {quoted(title) if title else 'this'} the pars or a round? It is taken for "
    return Verdict(role, title, why + ("the pars" if role is CellRole.PAR else "a round"), True)


def _as_net(series: Series, before: list[Series], indexes: Series | None) -> Verdict | None:
    """Recognise the net scores of the round before, by its title or by the stroke indexes."""
    values, gross = _values(series.cells), _values(before[0].cells) if before else []
    if not 9 <= len(values) == len(gross) or values == gross:
        return None
    received = list(map(sub, gross, values))
    if min(received) < 0 or max(received) - min(received) > 1:
        return None
    why = "it is the net scores of the round before it"
    if before[0].title and series.title in ("", before[0].title):
        return Verdict(CellRole.UNUSED, series.title, why)
    if indexes and len(order := _values(indexes.cells)) == len(values) and len(set(received)) > 1:
        hardest_first = [strokes for _, strokes in sorted(zip(order, received, strict=True))]
        if hardest_first == sorted(received, reverse=True):
            return Verdict(CellRole.UNUSED, series.title, why, warn=True)
    return None


def _as_doubtful(series: Series, before: list[Series], has_scores: bool) -> Verdict | None:
    """Keep with a warning a round that may only sum up the others, or be a statistic."""
    title, values, (fewest, most) = series.title, _values(series.cells), _USUAL_STROKES
    if len(values) < 9 or not meaning(title).whose:
        return None
    if _bounds(series, before[-2:]) or _bounds(series, before):
        doubt = "is the best or the worst of the rounds before it on every hole"
        if is_an_extreme(title):
            return Verdict(CellRole.UNUSED, title, f"it {doubt}", warn=title == "Max")
    elif has_scores and not fewest <= (mean := sum(values) / len(values)) <= most:
        doubt = f"is very {'low' if mean < most else 'high'} for a round"
    else:
        return None
    return Verdict(CellRole.SCORE, title, f"{quoted(title)} {doubt}. Check its role", warn=True)


def _bounds(series: Series, others: list[Series]) -> bool:
    """Tell whether it is the lowest of several others on every hole, or the highest."""
    if not 2 <= len(others) <= _MOST_COMPARED or any(
        other.cells == series.cells for other in others
    ):
        return False

    def equals(extreme: Callable[[list[int]], int]) -> bool:
        holes = zip(series.cells, *(other.cells for other in others), strict=False)
        return all(
            whole_number(own) in (0, extreme(_values(theirs) or [0])) for own, *theirs in holes
        )

    return equals(min) or equals(max)
