"""The role of a series, from its title and from whether its values could be a round."""

import re
from collections.abc import Sequence
from operator import le, sub
from typing import NamedTuple

from lvbgui.engine.golf.model.course import MAX_HOLES, PARS
from lvbgui.importers.scores.cells import decimal, printed_number, whole_number
from lvbgui.importers.scores.headings import (
    Meaning,
    counts_low,
    is_a_joint_score,
    is_an_extreme,
    meaning,
)
from lvbgui.importers.scores.remarks import quoted
from lvbgui.importers.scores.roles import OF_THE_COURSE, CellRole, ScoreTable, Verdict

MOST_STROKES = 25  # more, on most holes, is a total or a length
_SHORTEST_HOLE = 50
# Nobody averages fewer strokes; putts and points do. The first allows for a par-3 course.
_FEWEST_STROKES, _FEWEST_ON_A_FULL_COURSE = 2.4, 2.9
# Beside a Score row, one that averages fewer or mostly takes more may be a statistic.
_USUAL_STROKES = (3.3, 10)
_SEVERAL = 6
_ANNOTATED = re.compile(r"(\d\d?) ?[(/*•·].*")
_JOINED = re.compile(r"[&/+]| and ")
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
    """Guess each series' role on its own, and then in the light of the others."""
    captions = _captions(table)
    of_net = any(re.fullmatch(r"nett?o?(?: scores?)?:?", caption) for caption in captions)
    of_bests = any(re.fullmatch(r"eclectics?(?: scores?)?:?", caption) for caption in captions)
    of_pars = any(re.search(r"\bpars?$", caption) for caption in captions)
    has_scores = any(meaning(each.title) == Meaning(CellRole.SCORE) for each in series)
    verdicts: list[Verdict] = []
    rounds: list[Series] = []
    given: dict[CellRole, Series] = {}
    fewest, first = _FEWEST_STROKES, True
    for each in series:
        said = None if each.title in table.names else meaning(each.title).role
        verdict = _verdict(each, said, fewest)
        par_title = given.get(CellRole.PAR, each).title
        if verdict.role is CellRole.SCORE and of_net:
            verdict = Verdict(CellRole.UNUSED, each.title, "its table is of net scores")
        elif verdict.role is CellRole.SCORE and not each.dated:
            verdict = (
                _as_pars(each, of_pars, first)
                or (_as_bests(each) if of_bests else None)
                or _as_a_limit(each, given.get(CellRole.PAR))
                or _as_derived(each, rounds[-2:], given.get(CellRole.INDEX))
                or (_as_doubtful(each, fewest > _FEWEST_STROKES) if has_scores else None)
                or verdict
            )
        elif each.title.casefold() == "pars" and rounds and par_title != each.title:
            verdict = Verdict(CellRole.UNUSED, each.title, "it counts the pars that were made")
        given.setdefault(verdict.role, each)
        if verdict.role is CellRole.PAR:
            pars = _values(each.cells)
            fewest = _FEWEST_ON_A_FULL_COURSE if sum(pars) > 3.5 * len(pars) else _FEWEST_STROKES
        elif verdict.role is CellRole.SCORE:
            rounds.append(each)
        first = first and verdict.role not in (CellRole.PAR, CellRole.SCORE)
        verdicts.append(verdict)
    _leave_out_summaries(series, verdicts)
    return verdicts


def _captions(table: ScoreTable) -> list[str]:
    """List a table's sheet name, a lone title above it, and a lone heading before its holes."""
    above = table.sheet.rows[table.heading_row - 1] if table.heading_row else []
    corner = table.headings[: min(table.columns_of(CellRole.HOLE), default=0)]
    filled = ([cell for cell in cells if cell] for cells in ([table.sheet.name], above, corner))
    return [cells[0].casefold() for cells in filled if len(cells) == 1]


def _values(cells: Sequence[str]) -> list[int]:
    return list(filter(None, map(whole_number, cells)))


def _verdict(series: Series, said: CellRole | None, fewest: float) -> Verdict:
    title, cells, holes, dated = series
    if not cells:
        return Verdict(CellRole.UNUSED)
    if said is CellRole.UNUSED and counts_low(title) and _is_just_like_a_round(cells):
        return Verdict(
            CellRole.UNUSED, title, "its title says that it is not gross scores", warn=True
        )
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
    if said is not CellRole.SCORE and (role := _plain_from(values)):
        return Verdict(role, title)
    if why := why_no_round(cells, fewest):
        warn = dated or _is_nearly_a_round(cells, has_a_name=bool(title) and not said)
        return Verdict(CellRole.UNUSED, title, why, warn)
    if len(values) >= _SEVERAL and 2 * max(values) == sum(values):
        why = f"{max(values)} is the sum of its other holes, so a cell must be missing"
        return Verdict(CellRole.UNUSED, title, why, warn=True)
    return Verdict(CellRole.SCORE, title)


def _is_just_like_a_round(cells: Sequence[str]) -> bool:
    values = _values(cells)
    usual = len(values) >= 9 and min(values) > 1 and max(values) <= 12
    return usual and not why_no_round(cells, fewest=3.8)


def _is_nearly_a_round(cells: Sequence[str], has_a_name: bool) -> bool:
    """Tell whether cells come close to being a round.

    Then the golfer should hear that it is left out: it has fractions, or scores such as "5 (2)", or
    under a name a low number on every hole.
    """
    averages = sum(whole_number(cell) is None and 2 < (decimal(cell) or 0) < 10 for cell in cells)
    bare = [found[1] if (found := _ANNOTATED.fullmatch(cell)) else cell for cell in cells]
    values = _values(cells)
    low = len(values) == len(cells) >= _SEVERAL and sum(values) < _FEWEST_STROKES * len(values)
    return (
        2 * averages > len(cells)
        or (bare != list(cells) and not why_no_round(bare))
        or (has_a_name and low and not _is_running(values))
    )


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


def _plain_from(values: list[int]) -> CellRole | None:
    """Recognise lengths and stroke indexes, which need no title."""
    if len(values) > 2 and max(values) >= _SHORTEST_HOLE:
        return (
            CellRole.LENGTH
            if _fits(CellRole.LENGTH, values, 18) and not _is_running(values)
            else None
        )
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
    from_nothing = values[0] <= 2 and len(values) >= 12
    return sum(step for step in steps if step < 0) >= -2 and climbs >= (4 if from_nothing else 7)


def _as_pars(series: Series, captioned: bool, first: bool) -> Verdict | None:
    """Recognise a series of pars.

    Pars could be a round, so it takes a hint: a word, or being first and having no title.
    """
    title, values = series.title, _values(series.cells)
    if not set(values) <= set(PARS):
        return None
    if re.search(r"(?i)\bpars?\b", title) or (captioned and not title):
        return Verdict(CellRole.PAR, title)
    usual = set(values) == {3, 4, 5} and 34 <= 9 * sum(values) / len(values) <= 37
    if usual and first and not title and len(values) == len(series.cells) >= 9:
        return Verdict(
            CellRole.PAR, title, "numbers without a title are taken for the pars", warn=True
        )
    return None


def _as_bests(series: Series) -> Verdict | None:
    why = "an eclectic is the best of many rounds"
    return Verdict(CellRole.UNUSED, series.title, why) if meaning(series.title).whose else None


def _as_a_limit(series: Series, pars: Series | None) -> Verdict | None:
    """Recognise a series of maximum scores.

    Max is a player, unless he is the same over par on every hole, but for handicap strokes.
    """
    if pars and is_an_extreme(series.title):
        over = list(map(sub, _values(series.cells), _values(pars.cells)))
        if len(over) >= 9 and min(over) >= max(2, max(over) - 1):
            return Verdict(CellRole.UNUSED, series.title, "it is the most that each hole counts")
    return None


def _as_derived(series: Series, before: list[Series], indexes: Series | None) -> Verdict | None:
    """Recognise a series that is worked out from others.

    Net scores and a pair's better ball could be rounds too, but follow from those `before`.
    """
    values, rounds = _values(series.cells), [_values(each.cells) for each in before]
    if len(values) < 9 or not rounds or values in rounds or len(rounds[-1]) != len(values):
        return None
    received = list(map(sub, rounds[-1], values))
    theirs = before[-1].title and series.title in ("", before[-1].title)
    if indexes and len(order := _values(indexes.cells)) == len(values) and len(set(received)) > 1:
        hardest_first = [strokes for _, strokes in sorted(zip(order, received, strict=True))]
        theirs = theirs or hardest_first == sorted(received, reverse=True)
    if theirs and min(received) >= 0 and max(received) - min(received) <= 1:
        return Verdict(CellRole.UNUSED, series.title, "it is the net scores of the round before it")
    if len(rounds) == 2 and len(set(values)) > 2:
        better = list(map(min, *rounds))
        if values == better or (_JOINED.search(series.title) and all(map(le, values, better))):
            return Verdict(
                CellRole.UNUSED, series.title, "it is the better of the two rounds before it"
            )
    return None


def _as_doubtful(series: Series, on_a_full_course: bool) -> Verdict | None:
    values, (fewest, most) = sorted(_values(series.cells)), _USUAL_STROKES
    if len(values) < 18 or not meaning(series.title).whose:
        return None
    low = on_a_full_course and sum(values) < fewest * len(values)
    if not (low or values[len(values) // 2] > most):
        return None
    why = f"{quoted(series.title)} is very {'low' if low else 'high'} for a round. Check its role"
    return Verdict(CellRole.SCORE, series.title, why, warn=True)


def _leave_out_summaries(series: list[Series], verdicts: list[Verdict]) -> None:
    """Leave out titles such as Best, Max and Team 1 where they sum up the other rounds."""
    rounds = [at for at, verdict in enumerate(verdicts) if verdict.role is CellRole.SCORE]
    titles = {series[at].title for at in rounds}
    doubtful = {title for title in titles if is_an_extreme(title) or is_a_joint_score(title)}
    others = [series[at].cells for at in rounds if series[at].title not in doubtful][:200]
    for at in rounds if others and doubtful else ():
        title, cells = series[at][:2]
        if title in doubtful and (is_a_joint_score(title) or _bounds(cells, others)):
            verdicts[at] = Verdict(CellRole.UNUSED, title, "it sums up the other rounds")


def _bounds(cells: Sequence[str], others: list[Sequence[str]]) -> bool:
    """Tell whether it is the lowest of the others on every hole, or the highest."""
    holes = zip(map(whole_number, cells), map(_values, zip(*others, strict=False)), strict=False)
    played = [(own, theirs) for own, theirs in holes if own and theirs]
    return len(played) >= _SEVERAL and any(
        all(own == extreme(theirs) for own, theirs in played) for extreme in (min, max)
    )
