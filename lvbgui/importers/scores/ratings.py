"""Ratings and slopes that stand apart from the holes, such as in a small table of tees."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lvbgui.engine.golf.model.course import HIGHEST_USUAL_SLOPE
from lvbgui.importers.scores.cells import decimal
from lvbgui.importers.scores.headings import names_a_tee
from lvbgui.importers.scores.roles import CellRole, ScoreTable

_LOWEST_RATING, _HIGHEST_RATING = 25, 82  # a slope is higher
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


class StrayRating(NamedTuple):
    """Holds what may be a rating and a slope. `words` are those of its row, in lower case."""

    row: int
    words: str
    rating: float
    slope: int

    def names(self, tee: str) -> bool:
        return bool(tee) and f" {_words(tee)} " in f" {self.words} "

    @property
    def is_labelled(self) -> bool:
        """Tell whether its row speaks of a rating, or of a tee."""
        words = self.words.split()
        return bool({"rating", "slope", "cr"} & {*words}) or any(map(names_a_tee, words))


def stray_ratings(table: ScoreTable) -> Iterator[StrayRating]:
    """Find them by their sizes, in whichever order and under whatever headings they stand."""
    taken = table.columns_of(CellRole.HOLE, CellRole.TOTAL)
    for number, row, verdict in table.numbered_rows():
        if verdict.role not in (CellRole.LENGTH, CellRole.NOTE, CellRole.UNUSED):
            continue
        is_a_series = verdict.role is CellRole.LENGTH
        text = " ".join(cell for at, cell in enumerate(row) if not (is_a_series and at in taken))
        numbers = [decimal(found) or 0 for found in _NUMBER.findall(text[:1000])]
        slopes = [at for at, n in enumerate(numbers) if _HIGHEST_RATING < n <= HIGHEST_USUAL_SLOPE]
        if len(slopes) != 1 or numbers[slopes[0]] % 1:
            continue
        # The par may stand beside them.
        ratings = [
            (n % 1 == 0, abs(at - slopes[0]), n)
            for at, n in enumerate(numbers)
            if _LOWEST_RATING <= n <= _HIGHEST_RATING
        ]
        if ratings:
            yield StrayRating(number, _words(text), min(ratings)[-1], int(numbers[slopes[0]]))


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
