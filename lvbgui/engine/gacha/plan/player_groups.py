"""A sparse distribution of players, as parallel arrays."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.gacha.model.pull import streak_limit
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.problem import Problem

MERGE_FROM = 2_000_000


class PlayerGroups(NamedTuple):
    """Gives each group's pulls, its `place` in this goal's pool, all the `other`, and its share."""

    held: Ints
    place: Ints
    other: Ints
    chance: Floats

    def where(self, chosen: Bools | Ints) -> "PlayerGroups":
        return PlayerGroups(
            self.held[chosen], self.place[chosen], self.other[chosen], self.chance[chosen]
        )


class Gatherer:
    """Gathers players, merging those who are alike whenever it has doubled in size."""

    def __init__(self, budget: PlanBudget) -> None:
        self._budget, self._most = budget, MERGE_FROM
        self._parts: list[PlayerGroups] = []
        self.size = 0

    def add(self, players: PlayerGroups) -> None:
        self._parts.append(players)
        self.size += len(players.held)
        if self.size > self._most:
            self._parts = [_merged(self.take())]
            self.size = len(self._parts[0].held)
            self._most = max(2 * self.size, MERGE_FROM)
        self._budget.spend(150e-9 * len(players.held), self.size)

    def take(self) -> PlayerGroups:
        parts, self._parts, self.size = self._parts, [], 0
        return PlayerGroups(*map(np.concatenate, zip(*parts, strict=True)))


def _merged(players: PlayerGroups) -> PlayerGroups:
    (places, place), (others, other) = distinct(players.place), distinct(players.other)
    shape = int(players.held.max()) + 1, len(places), len(others)
    keys, which = distinct(np.ravel_multi_index((players.held, place, other), shape))
    held, place, other = np.unravel_index(keys, shape)
    return PlayerGroups(
        held, places[place], others[other], totals(which, players.chance, len(keys))
    )


def distinct(keys: Ints) -> tuple[Ints, Ints]:
    """Do as numpy.unique with the inverse, without a sort where the keys are close together."""
    low = int(keys.min())
    span = int(keys.max()) - low + 1
    if span > 8 * len(keys):
        return np.unique(keys, return_inverse=True)
    present = np.zeros(span, dtype=bool)
    present[keys - low] = True
    return np.flatnonzero(present) + low, (np.cumsum(present) - 1)[keys - low]


def totals(index: Ints, chances: Floats, size: int) -> Floats:
    return np.asarray(np.bincount(index, chances, size), dtype=np.float64)


class BannerCounts(NamedTuple):
    banner_pulls: Ints
    streak: Ints
    copies: Ints
    state: Ints
    pity: Ints


class Places:
    """Numbers the places in one goal's pool."""

    def __init__(self, problem: Problem, number: int) -> None:
        goal = problem.goals[number]
        self._most_streak = streak_limit(goal.rule)
        self.pities = problem.pities(goal.pool)
        clock = problem.starts[goal.pool].banner_pulls + goal.pulls
        states = len(goal.rule.states)
        self._shape = clock + 1, self._most_streak + 1, goal.copies + 1, states, self.pities

    def number(self, place: BannerCounts) -> Ints:
        place = place._replace(streak=np.minimum(place.streak, self._most_streak))
        return np.asarray(np.ravel_multi_index(place, self._shape))

    def read(self, numbers: Ints) -> BannerCounts:
        return BannerCounts(*np.unravel_index(numbers, self._shape))
