"""The forward pass for choices that ignore pity, which is several times faster.

Between two hits nothing changes but pity, which rises as the pulls in hand fall. So a run of
misses is known by the pulls held when it began, and its chance now is its chance then times that
of so many misses. Only hits need to be stepped through.
"""

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.plan.backward import Tick
from lvbgui.engine.plan.forward import Passage, follow
from lvbgui.engine.plan.stage import Stage


def follow_thresholds(stage: Stage, needed: Ints, table: Floats, tick: Tick) -> Passage:
    """Pull while holding at least `needed`: [spot, pity], or [spot, 1] if pity is ignored."""
    survival = _survival(stage)
    if needed.shape[1] == 1 and survival is not None:
        return _follow_runs(stage, np.minimum(needed[:, 0], stage.pulls + 1), survival, table, tick)
    return follow(stage, lambda held: np.reshape(held, (-1, 1, 1, 1)) >= needed, table, tick)


def _survival(stage: Stage) -> Floats | None:
    """The chance of reaching each pity; None unless all runs are alike and end by the last."""
    if stage.has_clocks or stage.pull.forced or stage.chances.miss[-1]:
        return None
    survival = np.cumprod([1.0, *stage.chances.miss[:-1]])
    return survival if survival[-1] > 1e-200 else None


def _follow_runs(
    stage: Stage, needed: Ints, survival: Floats, table: Floats, tick: Tick
) -> Passage:
    idle, spots, width = stage.shape
    beliefs, pities = stage.arrival.shape
    on_arrival = slice(stage.arrival.pities.start, stage.arrival.pities.stop)
    before = stage.facing(table)
    after = np.zeros((stage.pulls + 1, idle, *stage.departure.shape))
    by_spot = np.zeros(spots)
    runs = np.zeros((stage.pulls + width, spots, idle))
    ends = survival * stage.chances.hit
    on_hit = stage.pull.on_hit.reversed
    pulling = (np.arange(stage.pulls + 1)[:, None] >= needed)[:, :, None].astype(float)

    def stop(spot: int, held: slice, at: slice, mass: Floats) -> None:
        """`mass` is [held, idle, at]."""
        by_spot[spot] += mass.sum()
        if stage.keeps_pity:
            after[held, :, stage.exits[spot], at] += mass
        else:
            after[held, :, stage.exits[spot], 0] += mass.sum(axis=2)

    for held in reversed(list(stage.blocks(idle * (spots + beliefs * pities)))):
        tick(stage, len(held))
        rows, arriving = stage.arriving(held)
        # An arrival joins the run that would have brought it to its pity.
        joining = before[arriving].reshape(-1, idle, beliefs, pities).transpose(0, 3, 2, 1)
        joining = joining / survival[on_arrival, None, None]
        joining *= pulling[held.start : held.stop][rows, None, :beliefs]
        for count in reversed(range(max(held.start, needed.min()), held.stop)):
            window = runs[count : count + width]
            if count >= stage.income:
                window[on_arrival, :beliefs] += joining[count - stage.income - arriving.start]
            hits = ends.dot(window.reshape(width, -1)).reshape(spots, idle)
            runs[count - 1] = on_hit(hits * pulling[count])
    for spot, reserve in enumerate((needed - 1).tolist()):
        stop(spot, slice(reserve), slice(1), runs[:reserve, spot, :, None])
        cut_short = runs[reserve : reserve + width, spot].T * survival
        stop(spot, slice(reserve, reserve + 1), slice(None), cut_short[None])
        if spot < beliefs and reserve >= stage.income:
            skipping = before[: reserve + 1 - stage.income, :, spot * pities : (spot + 1) * pities]
            stop(spot, slice(stage.income, reserve + 1), on_arrival, skipping)
    return Passage(stage.table(after.reshape(len(after), idle, -1)), by_spot)
