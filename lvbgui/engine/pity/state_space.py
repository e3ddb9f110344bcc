"""A rule and a goal laid out as numbered nodes, and where one pull leads from each.

A node is a phase and a holding. A phase is the state in which the next pull is made, and the streak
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
"""From a phase, to a phase, the index of the item given, and its chance."""


class Transitions(NamedTuple):
    """A sparse matrix. Targets past the last node are events, which mass passes through."""

    sources: Ints
    targets: Ints
    chances: Floats


class Moves(NamedTuple):
    """One pull. `forced` and `missed` are by node: it cannot miss, and where a miss leads."""

    hits: Transitions
    forced: Bools
    missed: Ints


class StateSpace:
    """Event j is the completion of the goal's step j + 1. The first `ends` mean progress."""

    def __init__(self, rule: Rule, goal: Copies) -> None:
        self.rule, self.goal = rule, goal
        self._reset = rule.reset_on
        self._caps = _streak_caps(rule)
        *firsts, self.phases = accumulate((cap + 1 for cap in self._caps.values()), initial=0)
        self._first = dict(zip(self._caps, firsts, strict=True))
        self.holdings = goal.holdings - 1  # the last one has met the goal
        self.size = self.phases * self.holdings
        self.events = self.ends = goal.steps

    def place(self, start: Start) -> Floats:
        masses = np.zeros(self.size)
        for name, share in start.states:
            masses[self._phase(name, start.banner_pulls, start.streak) * self.holdings] += share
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
                missed.append(self._phase(state.name, banner_pulls, streak))
        return Moves(
            self._transitions(links, choices, choices),
            np.array(forced).repeat(self.holdings),
            (np.array(missed)[:, None] * self.holdings + np.arange(self.holdings)).ravel(),
        )

    def gift(self, item: str, choices: int) -> Transitions:
        """A copy that touches no counter, given to a player who holds `choices` free choices."""
        links = [(phase, phase, ITEMS.index(item), 1.0) for phase in range(self.phases)]
        return self._transitions(links, choices, choices + (item == "any"))

    def short_of(self, masses: Floats, choices: int) -> Floats:
        """For each event, the part of these masses by node that has yet to reach it."""
        by_holding = masses.reshape(self.phases, self.holdings).sum(axis=0)
        by_level = np.bincount(self.goal.steps_met(choices)[:-1], by_holding, self.events + 1)
        return by_level.cumsum()[: self.events].astype(float)

    def _landing(self, edge: Edge, banner_pulls: int, streak: int) -> int:
        return self._phase(edge.to, banner_pulls, 0 if edge.item == self._reset else streak)

    def _transitions(self, links: list[_Link], choices: int, choices_after: int) -> Transitions:
        """Follow each link from every holding: on to a node, and through each step it completes."""
        phases, landings, items, chances = map(np.array, zip(*links, strict=True))
        after = self.goal.successors()[items, :-1]
        new = self.goal.steps_met(choices_after)[after]
        gained = (new - self.goal.steps_met(choices)[:-1]).ravel()
        new = new.ravel()
        going = (new < self.events).nonzero()[0]
        passing = np.arange(len(new)).repeat(gained)
        events = np.arange(self.size, self.size + len(passing)) + (new - gained.cumsum())[passing]
        link, holding = np.divmod(np.concatenate((going, passing)), self.holdings)
        onward = (landings[:, None] * self.holdings + after).take(going)
        targets = np.concatenate((onward, events))
        return Transitions(phases[link] * self.holdings + holding, targets, chances[link])

    def _phase(self, state: str, banner_pulls: int, streak: int) -> int:
        state = self.rule.triggered(state, banner_pulls, streak)
        return self._first[state] + min(streak, self._caps[state])


class CycleSpace(StateSpace):
    """Up to the next reset of the streak, for a rule with streak triggers alone.

    Until then a streak is a plain count of pulls, so the banner clock stands in for it.
    Event s is the reset coming and leading to state s. Two more count the hits, and the A's.
    """

    def __init__(self, rule: Rule) -> None:
        triggers = tuple(replace(trigger, clock="banner") for trigger in rule.triggers)
        super().__init__(replace(rule, triggers=triggers), Copies(1))
        self._reset = rule.reset_on
        self.events, self.ends = self.phases + 2, self.phases

    def short_of(self, masses: Floats, choices: int) -> Floats:
        return np.append(masses, (0.0, 0.0))

    def _landing(self, edge: Edge, banner_pulls: int, streak: int) -> int:
        if edge.item == self._reset:
            return self.size + self._phase(edge.to, 0, 0)
        return self._phase(edge.to, banner_pulls, 0)

    def _transitions(self, links: list[_Link], choices: int, choices_after: int) -> Transitions:
        hits, featured = self.size + self.ends, self.size + self.ends + 1
        rows = [
            (phase, target, chance)
            for phase, landing, item, chance in links
            for target in (landing, hits, featured)[: 2 + (ITEMS[item] == "A")]
        ]
        return Transitions(*map(np.array, zip(*rows, strict=True)))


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
