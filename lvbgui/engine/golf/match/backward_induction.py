"""Backward induction over (holes played, standing). Every format is this one problem."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints

TIE = 1e-12
"""Values closer than this are equal: a matrix product can break an exact tie by 1e-16."""


class Steps(NamedTuple):
    """Holds the `chances[hole, strategy, k]` that the hole moves the standing by `lowest + k`.

    The range of swings includes 0. A hole with fewer strategies repeats its first.
    """

    chances: Floats
    lowest: int

    @property
    def highest(self) -> int:
        return self.lowest + int(self.chances.shape[2]) - 1

    @property
    def occurs(self) -> Bools:
        """Give (holes, swings): whether any strategy can give that swing."""
        return np.asarray(self.chances.any(axis=1))


@dataclass(frozen=True)
class RoundPolicy:
    """Holds the best play everywhere. The last axis of each array runs over `standings`.

    `values` is (holes + 1, standings), `options` (holes, strategies, standings) and `policy`
    (holes, standings). They are exact in `span(hole)`, which holds all that the positions asked
    for can lead to, and zero outside it.
    """

    steps: Steps
    standings: Ints
    values: Floats
    options: Floats
    policy: Ints

    def column(self, standing: int) -> int:
        return standing - int(self.standings[0])

    def span(self, hole: int) -> slice:
        left = len(self.policy) - hole
        return slice(-left * self.steps.lowest, len(self.standings) - left * self.steps.highest)

    def evaluate(self, final: Floats) -> Floats:
        """Give (holes + 1, standings): the expected `final[last standing]` under the plan."""
        values = np.zeros_like(self.values)
        values[-1] = final
        ahead = _windows(values, self.steps)
        for hole in reversed(range(len(self.policy))):
            span = self.span(hole)
            options = self.steps.chances[hole] @ ahead[hole + 1, :, _shifted(span, self.steps)]
            values[hole, span] = options[self.policy[hole, span], np.arange(options.shape[1])]
        return values

    def reach(self, played: int, standing: int, goes_on: Bools) -> Floats:
        """Give (holes + 1, standings): the chance of being in each cell under the plan."""
        reach = np.zeros_like(self.values)
        reach[played, self.column(standing)] = 1
        for hole in range(played, len(self.policy)):
            span = self.span(hole)
            here = reach[hole, span] * goes_on[hole, span]
            for strategy, swings in enumerate(self.steps.chances[hole]):
                chosen = np.where(self.policy[hole, span] == strategy, here, 0)
                reach[hole + 1, self.span(hole + 1)] += np.convolve(chosen, swings)
        return reach

    def possible(self, positions: Iterable[tuple[int, int]], goes_on: Bools) -> Bools:
        """Give (holes + 1, standings): the cells that some play reaches from `positions`."""
        possible = np.zeros(self.values.shape, dtype=bool)
        for played, standing in positions:
            possible[played, self.column(standing)] = True
        for hole, swings in enumerate(self.steps.occurs):
            span = self.span(hole)
            here = possible[hole, span] & goes_on[hole, span]
            possible[hole + 1, self.span(hole + 1)] |= np.convolve(here, swings)
        return possible


def optimise(
    steps: Steps, payoff: Callable[[Ints], Floats], positions: Iterable[tuple[int, int]] = ()
) -> RoundPolicy:
    """Solve V(h, x) = max over a of sum over d of chances[h, a, d] * V(h + 1, x + d).

    Solved for the first tee, for `positions` (holes played, standing), and all that follows them.
    """
    holes, strategies, _ = steps.chances.shape
    lowest, highest = steps.lowest, steps.highest
    positions = [(0, 0), *positions]
    first = min(standing + (holes - played) * lowest for played, standing in positions)
    last = max(standing + (holes - played) * highest for played, standing in positions)
    standings = np.arange(first, last + 1)

    values = np.zeros((holes + 1, len(standings)))
    options = np.zeros((holes, strategies, len(standings)))
    values[holes] = payoff(standings)
    ahead = _windows(values, steps)
    start, stop = 0, len(standings)
    for hole in range(holes - 1, -1, -1):
        stop -= highest
        here = steps.chances[hole].dot(ahead[hole + 1, :, start : stop + lowest])
        start -= lowest
        options[hole, :, start:stop] = here
        np.maximum.reduce(here, out=values[hole, start:stop])

    good_enough = values[:-1] - TIE
    policy = np.full(good_enough.shape, strategies - 1)
    for strategy in range(strategies - 2, -1, -1):
        np.putmask(policy, options[:, strategy] > good_enough, strategy)
    return RoundPolicy(steps, standings, values, options, policy)


def _windows(values: Floats, steps: Steps) -> Floats:
    """Give a view of `values` in which [hole, k, column] is values[hole, column + k]."""
    width = steps.chances.shape[2]
    shape = (len(values), width, values.shape[1] - width + 1)
    strides = (*values.strides, values.itemsize)
    return np.ndarray(shape, values.dtype, values, strides=strides)


def _shifted(span: slice, steps: Steps) -> slice:
    return slice(span.start + steps.lowest, span.stop + steps.lowest)


def first_best(options: Floats) -> Ints:
    """Find the first option within TIE of the best, along the last axis."""
    best: Ints = (options > options.max(axis=-1, keepdims=True) - TIE).argmax(axis=-1)
    return best


class SuddenDeath(NamedTuple):
    """Holds, for each hole of the cycle, the chance of winning from its tee, and what to play."""

    chances: Floats
    plays: Ints


def sudden_death(steps: Steps) -> SuddenDeath | None:
    """Solve W(i) = max over a of won[i, a] + halved[i, a] * W(i + 1), round and round these holes.

    By policy iteration. It starts from the plays least likely to halve and changes one only for
    a strict gain, so every policy on the way ends. None if no policy does.
    """
    won = steps.chances[:, :, 1 - steps.lowest :].sum(axis=2)
    halved = steps.chances[:, :, -steps.lowest]
    holes = np.arange(len(won))
    following = np.roll(np.eye(len(holes)), 1, axis=1)
    plays = halved.argmin(axis=1)
    if halved[holes, plays].prod() > 1 - 1e-9:
        return None
    while True:
        system = np.eye(len(holes)) - halved[holes, plays][:, None] * following
        chances = np.linalg.solve(system, won[holes, plays]).astype(float).clip(0, 1)
        options = won + halved * (following @ chances)[:, None]
        better = options.max(axis=1) > options[holes, plays] + TIE
        if not better.any():
            return SuddenDeath(chances, first_best(options))
        plays = np.where(better, options.argmax(axis=1), plays)
