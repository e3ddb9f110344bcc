"""Plans made of a cap and a reserve on each banner, of which pulling in order is the plainest."""

import math

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.plan.backward import Tick
from lvbgui.engine.plan.forward import Passage
from lvbgui.engine.plan.rules import pulls_needed
from lvbgui.engine.plan.stage import Stage
from lvbgui.engine.plan.staging import MAX_SECONDS, seconds_for, size_of
from lvbgui.engine.plan.threshold_pass import follow_thresholds
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import MAX_BYTES


def follow_limits(stage: Stage, table: Floats, tick: Tick) -> Passage:
    if _cap_binds(stage):
        return _follow_capped(stage, table, tick)
    return follow_thresholds(stage, pulls_needed(stage, stage.target.reserve or 0), table, tick)


def check_caps(stages: list[Stage]) -> None:
    """Refuse caps that would take the solve over its limits."""
    seconds, memory = size_of(stages)
    for number, stage in enumerate(stages):
        if _cap_binds(stage):
            arrivals, places = _arrivals(stage), stage.arrival.size
            rows, cap = min(arrivals, places), stage.target.cap or 0
            endings = cap * len(set(stage.exits[stage.finished]))
            seconds += seconds_for(stage, rows, cap)
            seconds += arrivals * places * (endings + stage.departure.size) * 4e-11
            more = 8 * rows * (3 * math.prod(stage.shape[1:]) + 2 * endings)
            if seconds > MAX_SECONDS or memory + more > MAX_BYTES:
                message = "This cap makes the plan too large. Lower it, or use a reserve."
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
    before = stage.facing(table)
    counts, idle, places = before.shape
    held = np.arange(counts) + stage.income
    budgets = np.clip(held - (target.reserve or 0), 0, target.cap) // target.step * target.step
    by_place = places < _arrivals(stage)
    starts = np.eye(places) if by_place else before.reshape(-1, places)
    mass = np.zeros((len(starts), *stage.shape[1:]))
    stage.entrance(mass)[:] = starts.reshape(-1, *stage.arrival.shape)
    after = np.zeros((stage.pulls + 1, idle, stage.departure.size))
    spots = np.zeros(len(stage.spots))
    finished = np.flatnonzero(stage.finished)
    won = np.zeros((len(starts), len(stage.spots)))
    endings = [(np.zeros(0, int), np.zeros(0, int), np.zeros((len(starts), 0)))]

    def of_arrivals(count: int, rows: Floats) -> Floats:
        return before[count] @ rows if by_place else rows[count * idle : (count + 1) * idle]

    for made in range(budgets[-1] + 1):
        if len(spent := np.flatnonzero(budgets == made)):
            leaving, by_spot = stage.leave(mass)
            pulls, reached, chances = (
                np.concatenate(part, -1) for part in zip(*endings, strict=True)
            )
            endings = [(pulls, reached, chances)]
            for count in spent.tolist():
                after[held[count] - made] += of_arrivals(count, leaving)
                after[held[count] - pulls, :, reached] += of_arrivals(count, chances).T
                spots += of_arrivals(count, by_spot + won).sum(axis=0)
                tick(stage, 1)
        # Those who have every copy leave now, whatever their budget.
        leaving, by_spot = stage.leave(mass[:, finished], finished)
        reached = np.flatnonzero(leaving.any(axis=0))
        endings.append((np.full_like(reached, made), reached, leaving[:, reached]))
        won[:, finished] += by_spot
        mass[:, finished] = 0
        stage.after_pull(mass, mass := np.empty_like(mass))
        tick(stage, 0)
    tick(stage, stage.income)
    return Passage(stage.table(after), spots)
