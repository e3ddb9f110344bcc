"""Chances that the user states outright, for every hole or for one."""

from collections.abc import Sequence

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, WORST_SCORE
from lvbgui.engine.validation import (
    Frozen,
    check_chance,
    check_name,
    check_range,
    check_total,
    require,
)

MAX_STRATEGIES = 6
TYPED_SCORES = range(-2, 6)


class Strategy(Frozen, frozen=True, kw_only=True):
    name: str
    chances: tuple[float, ...]

    def __post_init__(self) -> None:
        check_name("name", self.name)
        _check_chances("chances", self.chances)


class ChanceTable(Frozen, frozen=True, kw_only=True):
    """Holds the chance of each of `scores` (gross, to par) by strategy, and for the opponent."""

    scores: tuple[int, ...]
    strategies: tuple[Strategy, ...]
    opponent: tuple[float, ...]

    def __post_init__(self) -> None:
        for score in self.scores:
            check_range("scores", score, BEST_SCORE, WORST_SCORE, "A score to par")
        in_order = self.scores and list(self.scores) == sorted(set(self.scores))
        require(in_order, "scores", "List each score once, best first.")
        count = len(self.strategies)
        check_range("strategies", count, 1, MAX_STRATEGIES, "The number of strategies")
        for at, name in enumerate(self.names):
            unique = self.names.index(name) == at
            require(unique, f"strategies.{at}.name", "Another strategy has this name.")
        rows = [self.opponent, *(strategy.chances for strategy in self.strategies)]
        complete = all(len(row) == len(self.scores) for row in rows)
        require(complete, "scores", "Give one chance for each score.")
        _check_chances("opponent", self.opponent)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(strategy.name for strategy in self.strategies)

    def check(self, path: str, versus: bool, hole: int | None = None) -> None:
        """Check the totals. The solve does this, as an edit passes through a wrong total."""
        where = f" on hole {hole}" if hole else ""
        for at, strategy in enumerate(self.strategies):
            what = f"The chances of {strategy.name}{where}"
            check_total(f"{path}.strategies.{at}.chances", strategy.chances, what)
        if versus:
            check_total(f"{path}.opponent", self.opponent, f"The opponent's chances{where}")

    def rows(self) -> Floats:
        """Give the chances as an array of (strategies and then the opponent, SCORES)."""
        rows = np.zeros((len(self.strategies) + 1, len(SCORES)))
        columns = [score - BEST_SCORE for score in self.scores]
        rows[:, columns] = [*(strategy.chances for strategy in self.strategies), self.opponent]
        return rows


def rounded_chances(rows: Sequence[Floats]) -> tuple[tuple[int, ...], list[tuple[float, ...]]]:
    """Give the scores that occur in rows over SCORES, and their chances in steps of 0.1%.

    Each row still adds up: scores beyond TYPED_SCORES count as its ends.
    """
    columns = np.array(TYPED_SCORES[:-1]) - BEST_SCORE
    at_most = np.rint(np.cumsum(rows, axis=1)[:, columns] * 1000)
    rounded = np.diff(at_most, prepend=0, append=1000) / 1000
    used = np.flatnonzero(rounded.any(axis=0))
    kept = slice(used[0], used[-1] + 1)
    return tuple(TYPED_SCORES[kept]), [tuple(row) for row in rounded[:, kept].tolist()]


def table_of(names: Sequence[str], rows: Sequence[Floats]) -> ChanceTable:
    """Make a table to edit, from the chances of each named strategy and then of the opponent."""
    scores, (*mine, theirs) = rounded_chances(rows)
    strategies = (Strategy(name=name, chances=row) for name, row in zip(names, mine, strict=True))
    return ChanceTable(scores=scores, strategies=tuple(strategies), opponent=theirs)


def _check_chances(field: str, chances: tuple[float, ...]) -> None:
    for at, chance in enumerate(chances):
        check_chance(f"{field}.{at}", chance, "A chance")


CLASSIC = ChanceTable(
    scores=(-1, 0, 1),
    strategies=(
        Strategy(name="Safe", chances=(0.1, 0.8, 0.1)),
        Strategy(name="Aggressive", chances=(0.3, 0.4, 0.3)),
    ),
    opponent=(0.2, 0.6, 0.2),
)
