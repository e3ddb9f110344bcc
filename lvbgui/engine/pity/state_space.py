"""A rule and a goal laid out as numbered cells, and where one pull leads from each.

A cell is a spot and a tally. A spot is the state in which the next pull is made, with the streak
where that can still matter. With pity as a second axis, that is all there is to know.
"""

from itertools import accumulate
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.gacha.rule import Edge, Rule, Start
from lvbgui.engine.pity.goal import ITEMS, Copies

LEAST_FACTOR = 1e-60
"""Smaller chances are raised to this, so that nothing possible can underflow to 0."""

_Link: TypeAlias = tuple[int, int, int, float]
"""From a spot, to a spot, the index of the item given, and its chance."""


class Flow(NamedTuple):
    """A sparse matrix. Targets past the last cell are outputs, which mass passes through."""

    sources: Ints
    targets: Ints
    chances: Floats


class Moves(NamedTuple):
    """One pull. `forced` and `missed` are by cell: it cannot miss, and where a miss leads."""

    hits: Flow
    forced: Bools
    missed: Ints


class Cells:
    """Output j is the completion of the goal's step j + 1. The first `ends` mean progress."""

    def __init__(self, rule: Rule, goal: Copies) -> None:
        self.rule, self.goal = rule, goal
        self._reset = rule.reset_on
        self._caps = _streak_caps(rule)
        *firsts, self.spots = accumulate((cap + 1 for cap in self._caps.values()), initial=0)
        self._first = dict(zip(self._caps, firsts, strict=True))
        self.tallies = goal.tallies - 1  # the last one has met the goal
        self.size = self.spots * self.tallies
        self.outputs = self.ends = goal.steps

    def place(self, start: Start) -> Floats:
        masses = np.zeros(self.size)
        for name, share in start.states:
            masses[self._spot(name, start.banner_pulls, start.streak) * self.tallies] += share
        return masses

    def moves(self, banner_pulls: int, choices: int) -> Moves:
        """The pull that brings the banner clock to `banner_pulls`."""
        links: list[_Link] = []
        forced: list[bool] = []
        missed: list[int] = []
        for state in self.rule.states:
            total = sum([edge.chance for edge in state.edges])
            for streak in range(1, self._caps[state.name] + 2):
                for edge in state.edges:
                    if edge.chance:
                        to = self._landing(edge, banner_pulls, streak)
                        chance = max(edge.chance / total, LEAST_FACTOR)
                        links.append((len(missed), to, ITEMS.index(edge.item), chance))
                forced.append(state.force_top)
                missed.append(self._spot(state.name, banner_pulls, streak))
        return Moves(
            self._flow(links, choices, choices),
            np.array(forced).repeat(self.tallies),
            (np.array(missed)[:, None] * self.tallies + np.arange(self.tallies)).ravel(),
        )

    def gift(self, item: str, choices: int) -> Flow:
        """A copy that touches no counter, given to a player who holds `choices` free choices."""
        links = [(spot, spot, ITEMS.index(item), 1.0) for spot in range(self.spots)]
        return self._flow(links, choices, choices + (item == "any"))

    def short_of(self, masses: Floats, choices: int) -> Floats:
        """For each output, the part of these masses by cell that has yet to reach it."""
        by_tally = masses.reshape(self.spots, self.tallies).sum(axis=0)
        by_level = np.bincount(self.goal.levels(choices)[:-1], by_tally, self.outputs + 1)
        return by_level.cumsum()[: self.outputs].astype(float)

    def _landing(self, edge: Edge, banner_pulls: int, streak: int) -> int:
        return self._spot(edge.to, banner_pulls, 0 if edge.item == self._reset else streak)

    def _flow(self, links: list[_Link], choices: int, choices_after: int) -> Flow:
        """Follow each link from every tally: on to a cell, and through each step it completes."""
        spots, landings, items, chances = map(np.array, zip(*links, strict=True))
        after = self.goal.successors()[items, :-1]
        new = self.goal.levels(choices_after)[after]
        gained = (new - self.goal.levels(choices)[:-1]).ravel()
        new = new.ravel()
        going = (new < self.outputs).nonzero()[0]
        passing = np.arange(len(new)).repeat(gained)
        outputs = np.arange(self.size, self.size + len(passing)) + (new - gained.cumsum())[passing]
        link, tally = np.divmod(np.concatenate((going, passing)), self.tallies)
        onward = (landings[:, None] * self.tallies + after).take(going)
        targets = np.concatenate((onward, outputs))
        return Flow(spots[link] * self.tallies + tally, targets, chances[link])

    def _spot(self, state: str, banner_pulls: int, streak: int) -> int:
        state = self.rule.triggered(state, banner_pulls, streak)
        return self._first[state] + min(streak, self._caps[state])


class Cycle(Cells):
    """Up to the next reset of the streak, for a rule with streak triggers alone.

    Until then a streak is a plain count of pulls, so the banner clock stands in for it.
    Output s is the reset coming and leading to state s. Two more count the hits, and the A's.
    """

    def __init__(self, rule: Rule) -> None:
        triggers = tuple(replace(trigger, clock="banner") for trigger in rule.triggers)
        super().__init__(replace(rule, triggers=triggers), Copies(1))
        self._reset = rule.reset_on
        self.outputs, self.ends = self.spots + 2, self.spots

    def short_of(self, masses: Floats, choices: int) -> Floats:
        return np.append(masses, (0.0, 0.0))

    def _landing(self, edge: Edge, banner_pulls: int, streak: int) -> int:
        if edge.item == self._reset:
            return self.size + self._spot(edge.to, 0, 0)
        return self._spot(edge.to, banner_pulls, 0)

    def _flow(self, links: list[_Link], choices: int, choices_after: int) -> Flow:
        hits, featured = self.size + self.ends, self.size + self.ends + 1
        rows = [
            (spot, target, chance)
            for spot, landing, item, chance in links
            for target in (landing, hits, featured)[: 2 + (ITEMS[item] == "A")]
        ]
        return Flow(*map(np.array, zip(*rows, strict=True)))


def _streak_caps(rule: Rule) -> dict[str, int]:
    """How far to count the streak in each state: not at all where it can trigger nothing more."""
    cap = max((trigger.after for trigger in rule.streaks), default=0)
    counting = {old for trigger in rule.streaks for old, _ in trigger.renames}
    links = [pair for trigger in rule.triggers for pair in trigger.renames]
    for state in rule.states if counting else ():
        links += [(state.name, e.to) for e in state.edges if e.item != rule.reset_on]
    while more := {old for old, new in links if new in counting} - counting:
        counting |= more
    return {name: cap * (name in counting) for name in rule.names}
