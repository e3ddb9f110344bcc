"""The best choices on one banner, cut down to what a chart can show."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.base import Floats, Ints
from lvbgui.engine.pity.rule import odds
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
        self.pity = stage.arrival.pities[int(pities.argmax())]
        self.has_other_pool = stage.shape[0] > 1
        self._visits = np.bincount(visits.spot, visits.pulled + visits.stopped, len(stage.spots))
        self.counter: Counter = "pity"
        for clock in ("streak", "banner_pulls"):
            if len({getattr(spot, clock) for spot in stage.spots if not spot.copies}) > 1:
                self.counter = clock

    def situations(self) -> list[tuple[int, str]]:
        """The copies and labels with which there is a choice to make."""
        stage = self._stage
        pairs = ((stage.spots[n].copies, stage.labels[n]) for n in np.flatnonzero(stage.open))
        return sorted(dict.fromkeys(pairs), key=lambda pair: pair[0])

    def grid(self, copies: int, label: str) -> Grid:
        stage = self._stage
        alike = stage.open & (stage.copies == copies) & (np.array(stage.labels) == label)
        spots = sorted(np.flatnonzero(alike).tolist(), key=lambda spot: -self._visits[spot])
        limit = min(len(odds(stage.target.rule.hazard).hit), stage.shape[2])
        if self.counter == "pity":
            return Grid(0, self._read(np.full(limit, spots[0]), np.arange(limit)))
        likeliest = {getattr(stage.spots[spot], self.counter): spot for spot in reversed(spots)}
        counts = np.arange(min(likeliest), max(likeliest) + 1)
        # Within a batch there is no choice; the row repeats the one made at its start.
        known = np.maximum.accumulate(np.where(np.isin(counts, list(likeliest)), counts, 0))
        made = np.maximum(known - getattr(stage.spots[0], self.counter), 0)
        rows = np.array([likeliest[count] for count in known.tolist()])
        choices = self._read(rows, (self.pity + made) % limit)
        choices[made[:, None] + np.arange(stage.pulls + 1) > stage.pulls] = UNREACHABLE
        return Grid(int(counts[0]), choices)

    def _read(self, spots: Ints, pities: Ints) -> Ints:
        byte, bit = np.divmod(spots * self._stage.shape[2] + pities, 8)
        return np.asarray((self._choices.bits[:, 0, byte] >> (7 - bit) & 1).T, dtype=np.int64)
