"""The forward pass: the exact chance of every outcome under a way of choosing."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.arrays import Bools, Floats
from lvbgui.engine.plan.backward import Tick
from lvbgui.engine.plan.stage import Stage

Policy: TypeAlias = Callable[[range], Bools]
"""Whether to pull with each of these counts in hand; it broadcasts to [count, idle, spot, pity]."""

Watcher: TypeAlias = Callable[[range, Floats, Floats, Floats], None]
"""Shown the chances of pulling and of stopping in each position, and the latter by spot."""


class Passage(NamedTuple):
    """The table after a banner, and the chance of leaving it from each spot."""

    table: Floats
    spots: Floats


@dataclass(frozen=True)
class Result:
    """The chance of each number of copies from one banner, and the mean pulls left after it."""

    copies: tuple[float, ...]
    pulls_left: float

    def exactly(self, copies: int) -> float:
        return self._between(copies, copies + 1)

    def at_least(self, copies: int) -> float:
        return self._between(copies, len(self.copies))

    def _between(self, low: int, high: int) -> float:
        """1 when certain, and only then, whatever the rounding."""
        if not any(self.copies[:low] + self.copies[high:]):
            return 1.0
        return min(sum(self.copies[low:high]), math.nextafter(1, 0))


@dataclass(frozen=True)
class Outcome:
    """`arrivals` has the chances on reaching each banner: [pulls left, place in its pool]."""

    worth: float
    banners: tuple[Result, ...]
    arrivals: tuple[Floats, ...] = field(repr=False, compare=False)


def outcome_of(
    stages: Sequence[Stage], saved_worth: float, play: Callable[[int, Floats], Passage]
) -> Outcome:
    """`play(number, table)` takes the players in `table` through one banner."""
    table = stages[0].table(np.ones((1, 1, 1)))
    results, arrivals = [], []
    worth = 0.0
    for number, stage in enumerate(stages):
        arrivals.append(stage.facing(table).sum(axis=1))
        table, spots = play(number, table)
        copies = np.bincount(stage.copies, spots, len(stage.worths))
        left = table.sum(axis=tuple(range(1, table.ndim)))
        results.append(Result(tuple(copies.tolist()), float(left @ np.arange(len(left)))))
        worth += float(copies @ stage.worths)
    return Outcome(worth + saved_worth * results[-1].pulls_left, tuple(results), tuple(arrivals))


def follow(
    stage: Stage, policy: Policy, table: Floats, tick: Tick, watch: Watcher | None = None
) -> Passage:
    before = stage.facing(table)
    idle = stage.shape[0]
    after = np.zeros((stage.pulls + 1, idle, stage.departure.size))
    spots = np.zeros(len(stage.spots))
    pulling = None
    for held in reversed(list(stage.blocks(stage.cells))):
        tick(stage, len(held))
        rows, arriving = stage.arriving(held)
        if pulling is None and not before[arriving].any():
            continue
        arrivals = before[arriving].reshape(-1, idle, *stage.arrival.shape)
        here = np.empty((len(held), *stage.shape))
        entrance = stage.entrance(here)
        going = np.empty_like(here)
        going[:] = policy(held)
        for row in reversed(range(len(held))):
            if pulling is None:
                here[row] = 0
            else:
                stage.after_pull(pulling, here[row])
            if row >= rows.start:
                entrance[row] += arrivals[row - rows.start]
            pulling = going[row]
            pulling *= here[row]
        here -= going
        after[held.start : held.stop], by_spot = stage.leave(here)
        spots += by_spot.sum(axis=(0, 1))
        if watch:
            watch(held, going, here, by_spot)
        if not going[0].any():
            pulling = None
    return Passage(stage.table(after), spots)
