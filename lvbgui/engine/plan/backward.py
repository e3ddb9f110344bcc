"""Backward induction: the best choice in every position.

With n pulls in hand, V(n) = max(stop(n), pull(V(n - 1))), where stopping is worth the copies
held plus the next banner's value on arrival.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from lvbgui.engine.arrays import Bools, Floats
from lvbgui.engine.plan.stage import Stage

Tick: TypeAlias = Callable[[Stage, int], None]
"""Told how many pull counts were just done on a banner. It raises to cancel."""

TIE_FACTOR = 1 - 1e-12
"""A tie goes to pulling, so that rounding cannot speckle the advice."""


class Choices(NamedTuple):
    """Whether to pull, one bit each: [pulls in hand, idle, spot and pity]."""

    stage: Stage
    bits: NDArray[np.uint8]

    def unpack(self, held: range) -> Bools:
        _, spots, width = self.stage.shape
        flat = np.unpackbits(self.bits[held.start : held.stop], axis=-1, count=spots * width)
        return flat.view(np.bool_).reshape(len(held), -1, spots, width)


def best_choices(
    stages: list[Stage], saved_worth: float, tick: Tick
) -> tuple[Floats, list[Choices]]:
    """The table of values before the first banner, and the choices on each banner."""
    last = stages[-1]
    saved = np.arange(last.pulls + 1.0)[:, None, None] * saved_worth
    table = last.table(saved * np.ones((last.shape[0], last.departure.size)))
    plan: list[Choices] = []
    for stage in reversed(stages):
        table, choices = _step_back(stage, table, tick)
        plan.insert(0, choices)
    return table, plan


def _step_back(stage: Stage, table: Floats, tick: Tick) -> tuple[Floats, Choices]:
    """The table before a banner, from the one after it."""
    idle, spots, width = stage.shape
    after = stage.facing(table)
    before = np.empty((stage.pulls + 1 - stage.income, idle, stage.arrival.size))
    bits = np.empty((stage.pulls + 1, idle, -(-spots * width // 8)), dtype=np.uint8)
    # Stopping within a batch must lose even to a pull that is worth nothing.
    worths = np.where(stage.committed, -np.inf, stage.worths[stage.copies])
    worths = worths[:, None].repeat(width, axis=1)
    step = stage.target.step
    value = np.zeros(stage.shape)
    for held in stage.blocks(stage.cells):
        leaving = after[held.start : held.stop].reshape(len(held), idle, *stage.departure.shape)
        stops = leaving.take(stage.exits, axis=2)
        values = np.add(stops, worths, out=stops if stage.keeps_pity else None)
        bar = values * TIE_FACTOR
        pulls = np.empty_like(values)
        for count, stop, pull in zip(held, values, pulls, strict=True):
            stage.value_of_pull(value, pull)
            if count < step:
                pull[:, ~stage.committed] = 0
            value = np.maximum(stop, pull, out=stop)
        bits[held.start : held.stop] = np.packbits((pulls > bar).reshape(len(held), idle, -1), -1)
        rows, arriving = stage.arriving(held)
        before[arriving] = stage.entrance(values[rows]).reshape(before[arriving].shape)
        tick(stage, len(held))
    return stage.table(before), Choices(stage, bits)
