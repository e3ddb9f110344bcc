"""Ratings and slopes: those that a round states, and those that stand apart from the holes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lvbgui.engine.golf.model.course import HIGHEST_USUAL_SLOPE
from lvbgui.engine.numerals import numeral
from lvbgui.importers.scores.cells import decimal, whole_number
from lvbgui.importers.scores.found import FoundCourse, FoundTee
from lvbgui.importers.scores.headings import RATING_AND_SLOPE, meaning, names_a_tee
from lvbgui.importers.scores.lines import Setting
from lvbgui.importers.scores.remarks import Remarks
from lvbgui.importers.scores.roles import CellRole, ScoreTable

_RATINGS, _SLOPES = (20, 90), (55, 200)
_USUAL_RATINGS = (25, 82)  # a slope is usually higher
_NUMBER = re.compile(r"\d+(?:[.,．]\d+)?")


def rated_tee(
    course: FoundCourse, name: str, setting: Setting, row: int, remarks: Remarks
) -> FoundTee:
    """Find or add a tee. A new rating or slope makes another tee with the same card."""

    def within(limits: tuple[int, int], what: str, text: str) -> float | None:
        if limits[0] <= (value := decimal(text) or 0) <= limits[1]:
            return value
        if whole_number(text) != 0:
            cause = f"a {what} is from {limits[0]} to {limits[1]}, so {text[:40]} is left out."
            remarks.warn_once(row, cause)
        return None

    rating = within(_RATINGS, "rating", setting.rating)
    slope = round(within(_SLOPES, "slope", setting.slope) or 0) or None
    if slope and slope > HIGHEST_USUAL_SLOPE:
        text = f"the slope of {slope} is above the usual {HIGHEST_USUAL_SLOPE}"
        remarks.warn_once(row, f"{text}. It is kept: check it against the card.")
    tee = course.by_name.setdefault(name.casefold(), FoundTee(name))
    if any(new and old and new != old for new, old in ((rating, tee.rating), (slope, tee.slope))):
        name = f"{name} {'/'.join(f'{each:g}' for each in (rating, slope) if each)}".strip()
        other = FoundTee(name, unit=tee.unit, votes=tee.votes)
        tee = course.by_name.setdefault(name.casefold(), other)
    tee.rating, tee.slope = tee.rating or rating, tee.slope or slope
    return tee


class StrayRating(NamedTuple):
    """Holds what may be a rating and a slope, with the text that they stand in."""

    row: int
    text: str
    rating: float
    slope: int

    def give_to_its_tee(self, tees: list[FoundTee], remarks: Remarks) -> None:
        """Give them to the tee that the text names, or to the only one, or else warn."""
        words = _words(self.text)
        named = [tee for tee in tees if tee.name and f" {_words(tee.name)} " in f" {words} "]
        labelled = any(names_a_tee(word) or word in ("rating", "cr") for word in words.split())
        pair, held = (self.rating, self.slope), [(tee.rating, tee.slope) for tee in tees]
        if not (named or labelled) or pair in [(tee.rating, tee.slope) for tee in named or tees]:
            return
        tee, *others = named or tees
        # A note above the card has given its rating to every tee.
        if not others and (not tee.rating or held.count((tee.rating, tee.slope)) > 1):
            tee.rating, tee.slope = pair
        else:
            text = f"the rating of {numeral(self.rating)} and the slope of {self.slope}"
            remarks.warn(self.row, f"{text} are left out: they fit no tee in the file.")


def stray_ratings(table: ScoreTable) -> Iterator[StrayRating]:
    """Find them by their sizes, in whichever order and under whatever headings they stand."""
    for number, text in _texts(table):
        if written := RATING_AND_SLOPE.findall(text):
            yield from (StrayRating(number, text, decimal(r) or 0, int(s)) for r, s in written)
            continue
        numbers = [decimal(found) or 0.0 for found in _NUMBER.findall(text)]
        lowest, highest = _USUAL_RATINGS
        slopes = [at for at, n in enumerate(numbers) if highest < n <= HIGHEST_USUAL_SLOPE]
        ratings = [at for at, n in enumerate(numbers) if lowest <= n <= highest]
        # A par or a total may stand beside them.
        pairs = [
            (numbers[at].is_integer(), abs(at - slope), -at, slope)
            for at in ratings
            for slope in slopes
            if numbers[slope].is_integer()
            and (len(slopes) == 1 or (slope == at + 1 and numbers[at] % 1))
        ]
        if pairs:
            *_, at, slope = min(pairs)
            yield StrayRating(number, text, numbers[-at], int(numbers[slope]))


def _texts(table: ScoreTable) -> Iterator[tuple[int, str]]:
    """Give by row what is no part of a series. A row of slopes is joined to the ratings above."""
    taken = table.columns_of(CellRole.HOLE, CellRole.TOTAL)
    ratings: list[str] = []
    for number, row, verdict in table.numbered_rows():
        if verdict.role is CellRole.LENGTH:
            yield number, " ".join(cell for at, cell in enumerate(row) if at not in taken)[:1000]
        elif verdict.role in (CellRole.NOTE, CellRole.UNUSED):
            title = meaning(next(filter(None, row), "")).role
            above = table.sheet.rows[max(number - 2, 0)]
            label = "rating " * any(meaning(cell).role is CellRole.RATING for cell in above)
            yield number, label + " ".join(row)[:1000]
            if ratings and title is CellRole.SLOPE:
                columns = zip(table.headings, ratings, row, strict=True)
                yield from ((number, f"rating {' '.join(cells)}"[:1000]) for cells in columns)
            ratings = row if title is CellRole.RATING else []


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
