"""Steps a goal's chain forward pull by pull, for many independent cohorts at once.

A cohort holds `top - step` pulls. Its chances are kept as [pity, node], in a window that slides
along a buffer, and divided by the chance of reaching that pity. So a miss costs nothing, and the
hits of a step are one matrix product with the distribution of the wait.
"""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.goal_chain import GoalChain

TINY = 1e-200
STEPS_PER_BLOCK = 50


class Flow(NamedTuple):
    """Holds the chances that enter or leave the cohorts, just before the pull of their step."""

    step: Ints
    pity: Ints
    node: Ints
    cohort: Ints
    chance: Floats


class _Window:
    def __init__(self, chain: GoalChain, cohorts: int) -> None:
        self._pities = len(chain.miss)
        reached = np.cumprod(np.append(1, chain.miss[:-1]))
        # From here on, dividing would overflow, so misses are multiplied in.
        self._plain = int(np.count_nonzero(reached > TINY)) - 1
        self.scale = np.maximum(reached, reached[self._plain])
        self._waits = chain.hit * self.scale
        self._misses = chain.miss[self._plain :, None, None]
        self._lingers, self._forced = bool(chain.miss[-1]), chain.forced.tolist()
        self._multiplies = self._lingers or self._plain < self._pities - 1
        self._buffer = np.zeros((2 * self._pities + 1, chain.live, cohorts))
        self._first = self._pities + 1
        self.cells = self._buffer[self._first :]

    def pull(self) -> Floats:
        """Make one pull, and give the hits, as [node, cohort]. The misses stay."""
        cells, pities = self.cells, self._pities
        hits: Floats = (self._waits @ cells.reshape(pities, -1)).reshape(cells.shape[1:])
        for node in self._forced:
            hits[node] = self.scale @ cells[:, node]
            cells[:, node] = 0
        if self._multiplies:
            cells[self._plain :] *= self._misses
        if not self._first:
            self._first = pities + 1
            self._buffer[self._first :] = self.cells
            self._buffer[: self._first] = 0
        self._first -= 1
        self.cells = self._buffer[self._first : self._first + pities]
        if self._lingers:
            self.cells[-1] += self._buffer[self._first + pities]
        return hits


def run(chain: GoalChain, tops: Ints, entering: Flow, budget: PlanBudget) -> Flow:
    """Find where all that enters leaves. It must be in order of step, and about to pull."""
    cohorts, end = _Cohorts(chain, tops, entering), int(tops.max())
    for first in range(int(entering.step[0]), end, STEPS_PER_BLOCK):
        cohorts.play(np.arange(first, last := min(first + STEPS_PER_BLOCK, end)))
        cells = cohorts.window.cells
        budget.spend((last - first) * (25e-6 + cells.size * 0.5e-9))
        if last > entering.step[-1] and not cells.any():
            break
    return Flow(*map(np.concatenate, zip(*cohorts.left, strict=True)))


class _Cohorts:
    def __init__(self, chain: GoalChain, tops: Ints, entering: Flow) -> None:
        self._chain, self._tops, self._entering = chain, tops, entering
        self.window, live = _Window(chain, len(tops)), chain.live
        self.left: list[Flow] = []
        self._nodes = np.arange(len(chain.nodes))
        due = chain.due[chain.phases[entering.step], entering.node]
        self._cells = (entering.pity * live + due) * len(tops) + entering.cohort
        self._amounts = entering.chance / self.window.scale[entering.pity]
        self._renames = [np.eye(live)[:, phase[:live]] for phase in chain.due]
        self._renaming = [bool((phase != self._nodes).any()) for phase in chain.due]

    def play(self, steps: Ints) -> None:
        """Make the pull of each step, and let those go who then stop."""
        chain, window, live = self._chain, self.window, self._chain.live
        times = np.append(steps, steps[-1] + 1)
        stops, changes = self._decisions(times)
        has_changes, phases = list(np.count_nonzero(changes, axis=1)), chain.phases[times].tolist()
        bounds = np.searchsorted(self._entering.step, times).tolist()
        after_hits, going_on = np.empty(stops.shape), 1.0 - stops[:, :live]
        for row, step in enumerate(steps.tolist()):
            if bounds[row] < bounds[row + 1]:
                now = slice(bounds[row], bounds[row + 1])
                np.add.at(window.cells.reshape(-1), self._cells[now], self._amounts[now])
            fresh = chain.on_hit.dot(window.pull(), out=after_hits[row])
            if (extras := chain.extras.get(step)) is not None:
                fresh[:] = extras @ fresh
                self._let_go(step + 1, np.arange(len(self._tops)), extras)
            elif has_changes[row]:
                self._let_go(step + 1, np.flatnonzero(changes[row]), None)
            phase, staying = phases[row + 1], fresh[:live] * going_on[row]
            if phase != phases[row]:
                window.cells[:] = self._renames[phase] @ window.cells
            window.cells[0] += self._renames[phase] @ staying if self._renaming[phase] else staying
        found = np.flatnonzero((after_hits > 0) & stops)
        rows, node, cohort = np.unravel_index(found, after_hits.shape)
        self.left.append(
            Flow(steps[rows] + 1, np.zeros_like(rows), node, cohort, after_hits.take(found))
        )

    def _decisions(self, times: Ints) -> tuple[Bools, Bools]:
        """Find who stops at pity 0 after each pull, as [node, cohort], and where others may."""
        chain, held = self._chain, self._tops - times[:, None]
        stops = held[:, None] < chain.fewest_pulls(times[:, None], self._nodes, 0)[:, :, None]
        # Someone who missed their last pull can stop only where the advice has just changed.
        changes = (stops[1:, : chain.live] > stops[:-1, : chain.live]).any(axis=1) | (held[1:] == 0)
        if chain.batch > 1:
            changes |= ((chain.timing.made + times[1:, None]) % chain.batch == 0) & (held[1:] >= 0)
        return stops[1:], changes

    def _let_go(self, step: int, cohorts: Ints, extras: Floats | None) -> None:
        """Release those in these cohorts who missed and now stop, after any free copies."""
        chain, window = self._chain, self.window
        pities = np.arange(len(window.scale))[:, None]
        cells = np.zeros((len(pities), len(self._nodes), len(cohorts)))
        cells[:, : chain.live] = window.cells[:, :, cohorts]
        if not cells.any():
            return
        if extras is not None:
            cells = extras @ cells
        fewest = chain.fewest_pulls(step, self._nodes, pities)[:, :, None]
        found = np.flatnonzero((self._tops[cohorts] - step < fewest) & (cells > 0))
        pity, node, cohort = np.unravel_index(found, cells.shape)
        chances = cells.take(found) * window.scale[pity]
        self.left.append(Flow(np.full_like(pity, step), pity, node, cohorts[cohort], chances))
        cells.put(found, 0)
        window.cells[:, :, cohorts] = cells[:, : chain.live]
