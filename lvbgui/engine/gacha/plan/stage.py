"""A plan as a Markov decision process in dense arrays, one stage for each goal.

Within a stage, an array is [..., node, pity, idle], where idle is the place in all other pools.
Between stages it is a table: [..., place in pool 0, place in pool 1, ...].
"""

import math
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.gacha.model.pull import Clocks, streak_limit
from lvbgui.engine.gacha.model.rule import odds
from lvbgui.engine.gacha.plan.problem import Problem, by_pity
from lvbgui.engine.gacha.plan.sparse import Sparse
from lvbgui.engine.gacha.plan.stage_graph import Links, StageNode, explore, last_mark

MAX_NODES = 12_000

DENSE_HITS = 10_000
"""Hits all lead to one pity, so their matrix meets thin arrays and pays to keep dense longer."""

MATRIX_CELLS = 200
"""Up to this many cells, a pull with one number in hand is quickest as a single matrix product."""


@cache
def _order(axes: int, source: int, destination: int) -> tuple[int, ...]:
    """Order the axes as numpy.moveaxis does, which is too slow to call at every pull."""
    order = list(range(axes))
    order.insert(destination % axes, order.pop(source))
    return tuple(order)


class Waiting(NamedTuple):
    """Lists the places in which a pool can wait between its goals: each node at each pity."""

    nodes: list[StageNode]
    pities: range

    @property
    def size(self) -> int:
        return len(self.nodes) * len(self.pities)


class Stage:
    """Lays out one goal, from `pools` on arrival. Clocks run `slack` pulls past their last mark."""

    def __init__(
        self, problem: Problem, number: int, pools: list[Waiting], *, slack: int, most: int
    ) -> None:
        goal = self.goal = problem.goals[number]
        self.income, self._handover = problem.income(number), problem.handover(number)
        self.arrival, rule = pools[goal.pool], goal.rule
        mark = last_mark(rule, problem.starts[goal.pool].banner_pulls + problem.goals[-1].pulls)
        limits = Clocks(*(count and count + slack for count in (mark, streak_limit(rule))))
        self.graph = explore(
            goal, self.arrival.nodes, batch=problem.batch, limits=limits, most=most
        )
        nodes = self.graph.nodes
        self._pools = len(pools)
        self._idle = [waiting.size for pool, waiting in enumerate(pools) if pool != goal.pool]
        self.shape = len(nodes), problem.pities(goal.pool), math.prod(self._idle)
        self.copies = np.array([node.copies for node in nodes])
        self.worths = np.cumsum((0.0, *goal.worths))[self.copies]
        onward = [self._handed_over(node) for node in nodes]
        numbers = {node: number for number, node in enumerate(dict.fromkeys(onward))}
        self._exits = np.array([numbers[node] for node in onward])
        pities = range(self.shape[1] if self._handover.keeps_pity else 1)
        self.departure = Waiting(list(numbers), pities)
        self._unfinished = int(np.count_nonzero(self.copies < goal.copies))

    def _handed_over(self, node: StageNode) -> StageNode:
        state = self._handover.state(node.state)
        return StageNode(0, state, node.clocks if self._handover.stays_open else Clocks())

    @property
    def cells(self) -> int:
        return math.prod(self.shape)

    def with_copies(self, copies: int) -> slice:
        return slice(*np.searchsorted(self.copies, (copies, copies + 1)).tolist())

    def entrance(self, array: Floats) -> Floats:
        """Give a view of the cells in which a player can arrive."""
        pities = self.arrival.pities
        return array[..., : len(self.arrival.nodes), pities.start : pities.stop, :]

    def facing(self, table: Floats, waiting: Waiting) -> Floats:
        """Reshape a table as [..., node of `waiting`, its pity, idle]."""
        moved = table.transpose(_order(table.ndim, self.goal.pool - self._pools, -self._pools))
        return moved.reshape(
            *table.shape[: -self._pools], len(waiting.nodes), len(waiting.pities), -1
        )

    def table(self, array: Floats) -> Floats:
        """Undo `facing`."""
        split = array.reshape(*array.shape[:-3], -1, *self._idle)
        return split.transpose(_order(split.ndim, -self._pools, self.goal.pool - self._pools))

    def value_of_stopping(self, if_met: Floats, if_missed: Floats) -> Floats:
        """Value stopping, from the tables after this stage. Lost pity has an axis of size 1."""
        values = self.facing(if_missed, self.departure).take(self._exits, axis=-3)
        if if_met is not if_missed:
            met = self.facing(if_met, self.departure)
            values[..., self._unfinished :, :, :] = met.take(self._exits[self._unfinished :], -3)
        values += self.worths[:, None, None]
        return values

    def departures(self, stopped: Floats) -> tuple[Floats, Floats]:
        """Give the tables of those who stopped with the goal met, and of the others."""
        if not self._handover.keeps_pity:
            stopped = stopped.sum(axis=-2, keepdims=True)
        met, missed = (self.table(matrix @ stopped) for matrix in self._leaving)
        return met, missed

    @cached_property
    def _leaving(self) -> list[Sparse]:
        links = [(to, node, 1.0) for node, to in enumerate(self._exits.tolist())]
        parts = links[self._unfinished :], links[: self._unfinished]
        return [Sparse(part, len(self.departure.nodes), self.shape[0]) for part in parts]


class Transition:
    """Makes one pull from a run of a stage's nodes, as far as it leads into another run."""

    def __init__(self, stage: Stage, origins: slice, ends: slice) -> None:
        def within(links: Links) -> Links:
            return [
                (origin - origins.start, end - ends.start, chance)
                for origin, end, chance in links
                if origins.start <= origin < origins.stop and ends.start <= end < ends.stop
            ]

        self._links = within(stage.graph.on_hit), within(stage.graph.on_miss)
        self._shape = origins.stop - origins.start, ends.stop - ends.start
        can_miss = np.zeros((stage.shape[0], 1, 1), dtype=bool)
        can_miss[[origin for origin, _, _ in stage.graph.on_miss]] = True
        hit, miss = (
            by_pity(each, stage.shape[1])[:, None] for each in odds(stage.goal.rule.hazard)
        )
        full = np.ones((self._shape[0], *stage.shape[1:]))
        self._hit, self._miss = np.where(can_miss[origins], hit, 1) * full, miss * full

    @cached_property
    def _backward(self) -> list[Sparse]:
        return _matrices(*self._links, *self._shape)

    @cached_property
    def _forward(self) -> list[Sparse]:
        on_hit, on_miss = ([(end, at, p) for at, end, p in each] for each in self._links)
        return _matrices(on_hit, on_miss, *self._shape[::-1])

    @cached_property
    def _whole(self) -> Floats:
        """The chance of going from each cell to each other."""
        cells = self._hit.size
        return self.spread(np.eye(cells).reshape(cells, *self._hit.shape)).reshape(cells, -1)

    def value(self, after: Floats) -> Floats:
        """Give the mean of `after`, the values with one pull fewer."""
        if after.ndim == 3 and self._hit.size <= MATRIX_CELLS:
            return np.asarray(self._whole.dot(after.ravel())).reshape(self._hit.shape)
        on_hit, on_miss = self._backward
        missed = on_miss @ after
        value = np.concatenate((missed[..., 1:, :], missed[..., -1:, :]), axis=-2)
        value *= self._miss
        value += self._hit * (on_hit @ after[..., :1, :])
        return value

    def spread(self, pulling: Floats) -> Floats:
        """Find where those who pull end up."""
        if pulling.ndim == 3 and self._hit.size <= MATRIX_CELLS:
            return np.asarray(pulling.ravel().dot(self._whole)).reshape(-1, *pulling.shape[1:])
        on_hit, on_miss = self._forward
        missed = on_miss @ (pulling * self._miss)
        after = np.empty_like(missed)
        after[..., 1:, :] = missed[..., :-1, :]
        hits = np.einsum("...npi,npi->...ni", pulling, self._hit)
        after[..., :1, :] = on_hit @ hits[..., None, :]
        after[..., -1, :] += missed[..., -1, :]
        return after


def _matrices(on_hit: Links, on_miss: Links, rows: int, columns: int) -> list[Sparse]:
    return [Sparse(on_hit, rows, columns, DENSE_HITS), Sparse(on_miss, rows, columns)]


def lay_out(problem: Problem, slack: int = 0) -> tuple[list[Stage], Floats]:
    """Make the stages, and the table of where the player starts. Raises ModelTooLargeError."""
    pools, chances = [], np.ones(())
    for pool, start in enumerate(problem.starts):
        clocks, pity = Clocks(start.banner_pulls, start.streak), problem.start_pity(pool)
        nodes = [StageNode(0, state, clocks) for state, _ in start.states]
        pools.append(Waiting(nodes, range(pity, pity + 1)))
        chances = np.multiply.outer(chances, [share for _, share in start.states])
    stages: list[Stage] = []
    for number, goal in enumerate(problem.goals):
        most = MAX_NODES - sum(stage.shape[0] for stage in stages)
        stages.append(Stage(problem, number, pools, slack=slack, most=most))
        pools[goal.pool] = stages[-1].departure
    return stages, chances
