"""Advice that a person can follow: a reserve for each copy, and at most one exception.

It depends only on what the player sees: their pulls, copies, guarantee, pity and pull counts.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.arrays import Bools, Ints
from lvbgui.engine.gacha.model.pull import hit_outcomes
from lvbgui.engine.gacha.model.rule import Rule
from lvbgui.engine.gacha.plan.problem import Problem

NEVER = 1_000_000
"""A reserve that nobody can pull with."""

Counter: TypeAlias = Literal["pity", "banner_pulls", "streak"]


class IfGuaranteed(NamedTuple):
    """Gives the reserve to keep instead, with `copies` won and the next hit sure to be another."""

    copies: int
    reserve: int


class PushOn(NamedTuple):
    """Waives the reserve, with `copies` won, while pulls in hand plus `counter` reach `total`.

    A miss leaves that sum as it is, so this means going all the way to a spark or a certain hit.
    """

    copies: int
    counter: Counter
    total: int


class Advice(NamedTuple):
    """With k copies won, pull so long as that leaves `reserves[k]`, up to `cap` pulls in all."""

    reserves: tuple[int, ...]
    exception: IfGuaranteed | PushOn | None = None
    cap: int | None = None

    def fewest_pulls(self, copies: Ints, guaranteed: Bools, count: Ints, batch: int) -> Ints:
        """Give the fewest in hand with which to pull. `count` is on the exception's counter."""
        reserves = np.array((*self.reserves, NEVER))[copies] + np.zeros_like(count)
        match self.exception:
            case IfGuaranteed(won, reserve):
                reserves = np.where((copies == won) & guaranteed, reserve, reserves)
            case PushOn(won, _, total):
                pushed = np.clip(total - count - batch, 0, reserves)
                reserves = np.where(copies == won, pushed, reserves)
        return np.asarray(reserves + batch)

    @property
    def counter(self) -> Counter | None:
        return self.exception.counter if isinstance(self.exception, PushOn) else None

    def shifted(self, pulls: int) -> "Advice":
        """Give the same advice, but keeping so many more pulls, or fewer."""

        def moved(reserve: int) -> int:
            return reserve if reserve == NEVER else max(reserve + pulls, 0)

        exception = self.exception
        if isinstance(exception, IfGuaranteed):
            exception = exception._replace(reserve=moved(exception.reserve))
        elif exception:
            exception = exception._replace(total=moved(exception.total))
        return Advice(tuple(map(moved, self.reserves)), exception)


Plan: TypeAlias = tuple[Advice, ...]
"""The advice for each goal."""


def keeping(reserve: int, copies: int) -> Advice:
    """Keep one reserve for every copy: 0 is pulling in order, and NEVER is skipping the goal."""
    return Advice((reserve,) * copies)


def in_order(problem: Problem) -> Plan:
    """Pull for each goal until it is met or nothing is left."""
    return tuple(keeping(0, goal.copies) for goal in problem.goals)


@lru_cache(maxsize=64)
def guaranteed_states(rule: Rule) -> frozenset[str]:
    """Find the states in which the player can tell that the next hit is a copy."""
    unsure = [
        state
        for state in rule.states
        if any(outcome.item != "A" for outcome in hit_outcomes(rule, state.name))
    ]
    hidden = {state.situation for state in unsure if state.situation}
    return frozenset(
        state.name for state in rule.states if state not in unsure and state.situation not in hidden
    )
