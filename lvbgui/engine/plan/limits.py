"""Plans made of a cap and a reserve on each banner, of which pulling in order is the plainest."""

import numpy as np

from lvbgui.engine.base import MAX_BYTES, Floats, InputError
from lvbgui.engine.plan.backward import Tick
from lvbgui.engine.plan.forward import Passage
from lvbgui.engine.plan.layout import MAX_SECONDS, seconds_for, size_of
from lvbgui.engine.plan.rules import pulls_needed
from lvbgui.engine.plan.runs import follow_thresholds
from lvbgui.engine.plan.stage import Stage


def follow_limits(stage: Stage, table: Floats, tick: Tick) -> Passage:
    if _cap_binds(stage):
        return _follow_capped(stage, table, tick)
    return follow_thresholds(stage, pulls_needed(stage, stage.target.reserve or 0), table, tick)


def check_caps(stages: list[Stage]) -> None:
    """Refuse caps that would take the solve over its limits."""
    seconds = size_of(stages).seconds
    for number, stage in enumerate(stages):
        if _cap_binds(stage):
            arrivals, places = _arrivals(stage), stage.arrival.size
            rows, cap = min(arrivals, places), stage.target.cap or 0
            seconds += seconds_for(stage, rows, cap)
            seconds += arrivals * places * len(stage.departure.beliefs) * cap * 2e-10
            if seconds > MAX_SECONDS or 32 * rows * stage.cells / stage.shape[0] > MAX_BYTES / 2:
                message = "With this cap the plan would take too long. Use a reserve, or lower it."
                raise InputError(f"targets.{number}.cap", message)


def _cap_binds(stage: Stage) -> bool:
    target = stage.target
    return target.cap is not None and target.cap < stage.pulls - (target.reserve or 0)


def _arrivals(stage: Stage) -> int:
    return (stage.pulls - stage.income + 1) * stage.shape[0]


def _follow_capped(stage: Stage, table: Floats, tick: Tick) -> Passage:
    """A cap needs the pulls made so far, so this steps through those, for all arrivals at once.

    What a number of pulls does depends only on the place in the pool that they start from. So
    where places are fewer than arrivals, each place is followed once and the arrivals mix them.
    """
    target = stage.target
    before = np.ascontiguousarray(stage.facing(table))
    counts, idle, places = before.shape
    held = np.arange(counts) + stage.income
    budgets = np.clip(held - (target.reserve or 0), 0, target.cap) // target.step * target.step
    by_place = places < _arrivals(stage)
    starts = np.eye(places) if by_place else before.reshape(-1, places)
    mass = np.zeros((len(starts), *stage.shape[1:]))
    stage.entrance(mass)[:] = starts.reshape(-1, *stage.arrival.shape)
    after = np.zeros((stage.pulls + 1, idle, stage.departure.size))
    spots = np.zeros(len(stage.spots))
    finished = ~stage.open & ~stage.committed
    shares = before.sum(axis=1)

    def stop(stopping: Floats, first: int, last: int, made: int) -> None:
        leaving, by_spot = stage.leave(stopping)
        reached = np.flatnonzero(leaving.any(axis=0))
        if by_place:
            mixed = before[first:last].reshape(-1, places) @ leaving[:, reached]
            spots[:] += shares[first:last].sum(axis=0) @ by_spot
        else:
            mixed = leaving[first * idle : last * idle, reached]
            spots[:] += by_spot[first * idle : last * idle].sum(axis=0)
        left = slice(first + stage.income - made, last + stage.income - made)
        after[left, :, reached] += mixed.reshape(last - first, idle, len(reached))

    for made in range(budgets[-1] + 1):
        first, last = np.searchsorted(budgets, (made, made + 1)).tolist()
        if first < last:
            stop(mass, first, last, made)
        if last < counts:
            stop(mass * finished[:, None], last, counts, made)
            mass[:, finished] = 0
            stage.after_pull(mass, mass := np.empty_like(mass))
        tick(stage, 0)
    tick(stage, stage.pulls + 1)
    return Passage(stage.table(after), spots)
