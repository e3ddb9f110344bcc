"""Backward induction over (holes played, standing). Every format is this one problem.

Nobody knows their form, so one plan serves them all. The standing is evidence of form, though:
a cell's figures weigh each form by how likely it is to lead there from the first tee.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.match.steps import Steps, step_back, step_on, windows

TIE = 1e-12
"""Values closer than this are equal: a matrix product can break an exact tie by 1e-16."""

_MOST_SWEEPS = 6


@dataclass(frozen=True)
class RoundPolicy:
    """Holds the best play everywhere. The last axis of each array runs over `standings`.

    `values` is (holes + 1, standings), `options` (holes, plays, standings) and `policy`
    (holes, standings). They are exact in `span(hole)`, which holds all that the positions asked
    for can lead to, and zero outside it. `final` is (forms, standings): the worth of each ending.
    A plan for the later part of a round has a `start`: the chances, as (forms, span), of arriving.
    """

    steps: Steps
    standings: Ints
    final: Floats
    values: Floats
    options: Floats
    policy: Ints
    start: Floats | None = field(default=None, kw_only=True)

    def column(self, standing: int) -> int:
        return standing - int(self.standings[0])

    def span(self, hole: int) -> slice:
        left = len(self.policy) - hole
        return slice(-left * self.steps.lowest, len(self.standings) - left * self.steps.highest)

    @cached_property
    def beliefs(self) -> list[Floats]:
        """List (forms, span) for each tee and the end: the chance of the forms in each cell."""
        start = self.placed(0, 0, self.steps.prior) if self.start is None else self.start
        return list(map(self.steps.beliefs, self.walk(0, start)))

    def belief(self, hole: int, standing: int) -> Floats:
        return self.beliefs[hole][:, self.column(standing) - self.span(hole).start]

    def by_form(self, final: Floats) -> Iterator[tuple[int, Floats]]:
        """Yield the holes played, last first, with the expected `final` as (forms, span)."""
        values = np.broadcast_to(final, self.final.shape).astype(float)
        yield len(self.policy), values
        for hole in reversed(range(len(self.policy))):
            values = _chosen(step_back(self.steps.chances[hole], values), self._plays(hole))
            yield hole, values

    def evaluate(self, final: Floats) -> Floats:
        """Give (holes + 1, standings): the expected `final[last standing]` under the plan.

        `final` may have a row for each of the forms.
        """
        values = np.zeros_like(self.values)
        for hole, by_form in self.by_form(final):
            values[hole, self.span(hole)] = (self.beliefs[hole] * by_form).sum(axis=0)
        return values

    def value_of(self, hole: int, standing: int, steps: Steps) -> Floats:
        """Value other plays on this tee, with the plan afterwards. `steps` has that hole alone."""
        ahead = next(values for at, values in self.by_form(self.final) if at == hole + 1)
        after = self.column(standing) - self.span(hole + 1).start + steps.lowest
        ahead = ahead.take(after + np.arange(steps.chances.shape[3]), axis=1, mode="clip")
        belief = self.belief(hole, standing)
        values: Floats = np.einsum("f,fak,fk->a", belief, steps.chances[0], ahead)
        return values

    def reach(self, played: int, standing: int, goes_on: Bools) -> Floats:
        """Give (holes + 1, standings): the chance of being in each cell under the plan."""
        reach = np.zeros_like(self.values)
        here = self.placed(played, standing, self.belief(played, standing))
        for hole, by_form in enumerate(self.walk(played, here, goes_on), played):
            reach[hole, self.span(hole)] = by_form.sum(axis=0)
        reach[played, self.column(standing)] = 1  # whatever the sum of the beliefs rounds to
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

    def swept(self, may_change: bool) -> Self:
        """Value every play by the beliefs that this plan leads to, and perhaps take the best."""
        values, options = np.zeros_like(self.values), np.zeros(self.options.shape)
        policy, ahead = self.policy.copy(), self.final
        values[-1] = (self.beliefs[-1] * ahead).sum(axis=0)
        for hole in reversed(range(len(policy))):
            span, by_form = self.span(hole), step_back(self.steps.chances[hole], ahead)
            options[hole, :, span] = here = np.einsum("fx,fax->ax", self.beliefs[hole], by_form)
            if may_change:
                policy[hole, span] = first_best(here.T)
            values[hole, span] = _chosen(here, policy[hole, span])
            ahead = _chosen(by_form, policy[hole, span])
        return replace(self, values=values, options=options, policy=policy)

    def settled(self) -> Self:
        """Sweep until no play changes. The figures are exact for the plan that it ends on."""
        plan = replace(self)  # so that the beliefs of the first sweep, which are large, are let go
        for _ in range(_MOST_SWEEPS):
            before, plan = plan.policy, plan.swept(may_change=True)
            if np.array_equal(before, plan.policy):
                return plan
        return plan.swept(may_change=False)

    def _plays(self, hole: int) -> Ints:
        return self.policy[hole, self.span(hole)]

    def placed(self, played: int, standing: int, forms: Floats) -> Floats:
        """Give (forms, span) with the chances of these `forms` at one standing."""
        return np.outer(forms, self.standings[self.span(played)] == standing)

    def walk(self, played: int, reach: Floats, goes_on: Bools | None = None) -> Iterator[Floats]:
        """Yield (forms, span) for this tee and after each hole: the chance of being there."""
        yield reach
        plays = np.arange(self.options.shape[1])[:, None]
        for hole in range(played, len(self.policy)):
            taken = self._plays(hole) == plays
            if goes_on is not None:
                taken &= goes_on[hole, self.span(hole)]
            reach = step_on(self.steps.chances[hole], reach[:, None] * taken)
            yield reach


def _chosen(options: Floats, plays: Ints) -> Floats:
    """Pick one play for each standing from (..., plays, standings)."""
    return options[..., plays, np.arange(len(plays))]


def optimise(
    steps: Steps, payoff: Callable[[Ints], Floats], positions: Iterable[tuple[int, int]] = ()
) -> RoundPolicy:
    """Find the plan for the first tee, `positions` (holes played, standing) and all that follows.

    `payoff` gives (forms, standings). The plan for the mean chances is best if there is one form.
    With more, the plays decide the beliefs and the beliefs the plays, so they are found in turn.
    """
    plan = _for_mean_chances(steps, payoff, [(0, 0), *positions])
    return plan if len(steps.prior) == 1 else plan.settled()


def _for_mean_chances(
    steps: Steps, payoff: Callable[[Ints], Floats], positions: list[tuple[int, int]]
) -> RoundPolicy:
    """Solve V(h, x) = max over a of sum over d of chances[h, a, d] * V(h + 1, x + d)."""
    chances, lowest, highest = steps.mean, steps.lowest, steps.highest
    holes, plays, swings = chances.shape
    first = min(standing + (holes - played) * lowest for played, standing in positions)
    last = max(standing + (holes - played) * highest for played, standing in positions)
    standings = np.arange(first, last + 1)

    final = payoff(standings)
    values = np.zeros((holes + 1, len(standings)))
    options = np.zeros((plays, holes, len(standings)))
    values[holes] = steps.prior.dot(final)
    ahead, start, stop = windows(values, swings), 0, len(standings)
    for hole in reversed(range(holes)):
        stop -= highest
        here = chances[hole].dot(ahead[hole + 1, :, start : stop + lowest])
        start -= lowest
        options[:, hole, start:stop] = here
        np.maximum.reduce(here, out=values[hole, start:stop])

    # This is `first_best` in bytes, which is far quicker: count the first plays that fall short.
    best = np.zeros((holes, len(standings)), np.int8)
    for falls_short in (options[:-1] <= values[:-1] - TIE).view(np.int8)[::-1]:
        best = falls_short * (best + 1)
    return RoundPolicy(steps, standings, final, values, options.swapaxes(0, 1), best.astype(int))


def first_best(options: Floats) -> Ints:
    """Find the first option within TIE of the best, along the last axis."""
    best: Ints = (options > options.max(axis=-1, keepdims=True) - TIE).argmax(axis=-1)
    return best
