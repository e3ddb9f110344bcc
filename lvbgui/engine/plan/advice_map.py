"""The best choices on one banner, cut down to what a chart can show."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.rule import odds
from lvbgui.engine.plan.backward import Choices
from lvbgui.engine.plan.fitting import Visits

Counter: TypeAlias = Literal["pity", "banner_pulls", "streak"]

UNREACHABLE, STOP, PULL = -1, 0, 1


class Grid(NamedTuple):
    """`choices` is [count on the counter, from `first`; pulls in hand]."""

    first: int
    choices: Ints


class AdviceMap:
    """Whatever a grid does not show is held at its likeliest: a hidden counter, the other pool.

    A grid over a clock follows a player who misses from their likeliest pity on arrival.
    """

    def __init__(self, choices: Choices, table: Floats, visits: Visits) -> None:
        stage = self._stage = choices.stage
        arrivals = stage.facing(table).sum(axis=0)
        idle = int(arrivals.sum(axis=1).argmax())
        self._choices = Choices(stage, choices.bits[:, idle : idle + 1].copy())
        pities = arrivals.sum(axis=0).reshape(stage.arrival.shape).sum(axis=0)
        self._pity = stage.arrival.pities[int(pities.argmax())]
        self._pities = len(odds(stage.target.rule.hazard).hit)
        self.has_other_pool = stage.shape[0] > 1
        self._visits = np.bincount(visits.spot, visits.pulled + visits.stopped, len(stage.spots))
        self.counter: Counter = "pity"
        for clock in ("streak", "banner_pulls"):
            if len({getattr(spot, clock) for spot in stage.spots if not spot.copies}) > 1:
                self.counter = clock
        met = np.argsort(-self._visits, kind="stable")[: np.count_nonzero(self._visits)].tolist()
        pairs = dict.fromkeys((stage.spots[spot].copies, stage.labels[spot]) for spot in (0, *met))
        self.situations = sorted(pairs, key=lambda pair: pair[0])
        """The copies and labels with which the best plan has a choice to make."""

    @property
    def pity(self) -> int | None:
        """The likeliest on arrival; None where the rule has no pity."""
        return min(self._pity, self._pities - 1) if self._pities > 1 else None

    @property
    def arrival_count(self) -> int:
        """On the counter that the grids show."""
        if self.counter == "pity":
            return self.pity or 0
        return int(getattr(self._stage.spots[0], self.counter))

    def grid(self, copies: int, label: str) -> Grid:
        stage = self._stage
        alike = stage.open & (stage.copies == copies) & (np.array(stage.labels) == label)
        spots = sorted(np.flatnonzero(alike).tolist(), key=lambda spot: -self._visits[spot])
        if self.counter == "pity":
            return Grid(0, self._read(np.full(self._pities, spots[0]), np.arange(self._pities)))
        likeliest = {getattr(stage.spots[spot], self.counter): spot for spot in reversed(spots)}
        counts = np.arange(min(likeliest), max(likeliest) + 1)
        # Within a batch there is no choice; the row repeats the one made at its start.
        known = np.maximum.accumulate(np.where(np.isin(counts, list(likeliest)), counts, 0))
        made = np.maximum(known - self.arrival_count, 0)
        rows = np.array([likeliest[count] for count in known.tolist()])
        choices = self._read(rows, (self._pity + made) % self._pities)
        choices[made[:, None] + np.arange(stage.pulls + 1) > stage.pulls] = UNREACHABLE
        return Grid(int(counts[0]), choices)

    def _read(self, spots: Ints, pities: Ints) -> Ints:
        byte, bit = np.divmod(spots * self._stage.shape[2] + pities, 8)
        return np.asarray((self._choices.bits[:, 0, byte] >> (7 - bit) & 1).T, dtype=np.int64)
