"""Steps a goal's chain forward pull by pull, for many independent lanes at once.

A lane holds `top - step` pulls. Its chances are kept as [pity, node], in a window that slides
along a buffer, and divided by the chance of reaching that pity. So a miss costs nothing, and the
hits of a step are one matrix product with the distribution of the wait.
"""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.plan.budget import Budget
from lvbgui.engine.plan.goal_chain import GoalChain

TINY = 1e-200
STEPS_PER_CHECK = 50


class Flow(NamedTuple):
    """Chances that enter or leave the lanes, just before the pull of their step."""

    step: Ints
    pity: Ints
    node: Ints
    lane: Ints
    chance: Floats


class _Window:
    def __init__(self, chain: GoalChain, lanes: int) -> None:
        self._chain, self._pities = chain, len(chain.miss)
        reached = np.cumprod(np.append(1, chain.miss[:-1]))
        # From here on, dividing would overflow, so misses are multiplied in.
        self._plain = int(np.count_nonzero(reached > TINY)) - 1
        self.scale = np.maximum(reached, reached[self._plain])
        self._waits = chain.hit * self.scale
        self._misses = chain.miss[self._plain :, None, None]
        self._buffer = np.zeros((2 * self._pities + 1, chain.live, lanes))
        self._first = self._pities + 1
        self.cells = self._buffer[self._first :]
        self.nodes = slice(0, chain.live)
        """The others are empty, and stay so."""

    def pull(self) -> Floats:
        """Returns the hits, as [one of `nodes`, lane]. The misses stay."""
        cells, pities = self.cells[:, self.nodes], self._pities
        hits: Floats = (self._waits @ cells.reshape(pities, -1)).reshape(cells.shape[1:])
        for node in self._chain.forced:
            if self.nodes.start <= node < self.nodes.stop:
                hits[node - self.nodes.start] = self.scale @ self.cells[:, node]
                self.cells[:, node] = 0
        cells[self._plain :] *= self._misses
        if not self._first:
            self._first = pities + 1
            self._buffer[self._first :] = self.cells
            self._buffer[: self._first] = 0
        self._first -= 1
        self.cells = self._buffer[self._first : self._first + pities]
        if self._chain.miss[-1]:
            self.cells[-1] += self._buffer[self._first + pities]
        return hits


def run(chain: GoalChain, tops: Ints, entering: Flow, budget: Budget) -> Flow:
    """Where all that enters leaves. It must be in order of step, and about to pull."""
    window, live = _Window(chain, len(tops)), chain.live
    first, last, end = int(entering.step[0]), int(entering.step[-1]), int(tops.max())
    steps, nodes = np.arange(first, end + 1), np.arange(len(chain.nodes))
    pities = np.arange(len(window.scale))[:, None]
    held = tops - steps[:, None]
    stops = held[:, None] < chain.fewest_pulls(steps[:, None], nodes, 0)[:, :, None]
    # Someone who missed their last pull can stop only where the advice has just changed.
    changes = (stops[1:, :live] > stops[:-1, :live]).any(axis=1) | (held[1:] == 0)
    if chain.batch > 1:
        changes |= ((chain.timing.made + steps[1:, None]) % chain.batch == 0) & (held[1:] >= 0)
    has_changes = changes.any(axis=1).tolist()
    bounds = np.searchsorted(entering.step, np.append(steps, end + 1)).tolist()
    due = chain.due[chain.phases[entering.step], entering.node]
    places = (entering.pity * live + due) * len(tops) + entering.lane
    amounts = entering.chance / window.scale[entering.pity]
    renames = [np.eye(live)[:, phase[:live]] for phase in chain.due]
    phases = chain.phases.tolist()
    renaming = [bool((phase != nodes).any()) for phase in chain.due]
    after_hits, left = np.zeros(stops.shape), []

    def leave(step: int, lanes: Ints, extras: Floats | None) -> None:
        cells = np.zeros((len(pities), len(nodes), len(lanes)))
        cells[:, :live] = window.cells[:, :, lanes]
        if extras is not None:
            cells = extras @ cells
        stopping = tops[lanes] - step < chain.fewest_pulls(step, nodes, pities)[:, :, None]
        pity, node, lane = where = np.nonzero(stopping & (cells > 0))
        chances = cells[where] * window.scale[pity]
        left.append(Flow(np.full_like(pity, step), pity, node, lanes[lane], chances))
        cells[where] = 0
        window.cells[:, :, lanes] = cells[:, :live]

    for row, step in enumerate(range(first, end)):
        if bounds[row] < bounds[row + 1]:
            now = slice(bounds[row], bounds[row + 1])
            np.add.at(window.cells.reshape(-1), places[now], amounts[now])
        fresh = chain.on_hit[:, window.nodes] @ window.pull()
        if (extras := chain.extras.get(step)) is not None:
            fresh = extras @ fresh
            leave(step + 1, np.arange(len(tops)), extras)
        elif has_changes[row]:
            leave(step + 1, np.flatnonzero(changes[row]), None)
        fresh -= np.multiply(fresh, stops[row + 1], out=after_hits[row + 1])
        phase = phases[step + 1]
        if phase != phases[step]:
            window.cells[:] = renames[phase] @ window.cells
        window.cells[0] += renames[phase] @ fresh[:live] if renaming[phase] else fresh[:live]
        if row % STEPS_PER_CHECK == 0:
            budget.spend(STEPS_PER_CHECK * (25e-6 + window.cells[:, window.nodes].size * 0.4e-9))
            if step >= last:
                if not (occupied := window.cells.max(axis=0).any(axis=1)).any():
                    after_hits = after_hits[: row + 2]
                    break
                window.nodes = chain.still_needed(occupied, step)
    rows, node, lane = where = np.nonzero(after_hits)
    left.append(Flow(rows + first, np.zeros_like(rows), node, lane, after_hits[where]))
    return Flow(*map(np.concatenate, zip(*left, strict=True)))
