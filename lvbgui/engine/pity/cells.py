"""A rule and a goal laid out as numbered cells, and where one pull leads from each.

A cell is a spot and a tally. A spot is the state in which the next pull is made, with the streak
where that can still matter. With pity as a second axis, that is all there is to know.
"""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.base import Bools, Floats, Ints
from lvbgui.engine.pity.rule import Edge, Rule, Start
from lvbgui.engine.pity.tally import Goal

LEAST_FACTOR = 1e-60
"""Smaller chances are raised to this, so that nothing possible can underflow to 0."""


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

    def __init__(self, rule: Rule, goal: Goal) -> None:
        self.rule, self.goal = rule, goal
        self._reset = rule.reset_on
        self._caps = _streak_caps(rule)
        self._first: dict[str, int] = {}
        self.spots = 0
        for name, cap in self._caps.items():
            self._first[name] = self.spots
            self.spots += cap + 1
        self.tallies = goal.tallies - 1  # the last one has met the goal
        self.size = self.spots * self.tallies
        self.outputs = self.ends = goal.steps

    def place(self, start: Start) -> Floats:
        masses = np.zeros((self.spots, self.tallies))
        for name, share in start.states:
            masses[self._spot(name, start.banner_pulls, start.streak), 0] += share
        return masses.ravel()

    def moves(self, banner_pulls: int, choices: int) -> Moves:
        """The pull that brings the banner clock to `banner_pulls`."""
        edges: dict[str, list[tuple[int, int, float]]] = {}
        forced: list[bool] = []
        missed: list[int] = []
        for state in self.rule.states:
            total = sum(edge.chance for edge in state.edges)
            for streak in range(self._caps[state.name] + 1):
                for edge in state.edges:
                    if edge.chance:
                        to = self._landing(edge, banner_pulls, streak + 1)
                        chance = max(edge.chance / total, LEAST_FACTOR)
                        edges.setdefault(edge.item, []).append((len(missed), to, chance))
                forced.append(state.force_top)
                missed.append(self._spot(state.name, banner_pulls, streak + 1))
        flows = [
            self._hit(item, Flow(*map(np.array, zip(*rows, strict=True))), choices)
            for item, rows in edges.items()
        ]
        return Moves(
            _joined(flows),
            np.repeat(forced, self.tallies),
            self._cells(np.array(missed), np.arange(self.tallies)),
        )

    def gift(self, item: str, choices: int) -> Flow:
        """A copy that touches no counter, given to a player who holds `choices` free choices."""
        spots = np.arange(self.spots)
        return self._counted(item, Flow(spots, spots, np.ones(self.spots)), choices)

    def short_of(self, masses: Floats, choices: int) -> Floats:
        """For each output, the part of these masses by cell that has yet to reach it."""
        by_tally = masses.reshape(self.spots, self.tallies).sum(axis=0)
        by_level = np.bincount(self.goal.levels(choices)[:-1], by_tally, self.outputs + 1)
        return by_level.cumsum()[: self.outputs].astype(float)

    def _landing(self, edge: Edge, banner_pulls: int, streak: int) -> int:
        return self._spot(edge.to, banner_pulls, 0 if edge.item == self._reset else streak)

    def _hit(self, item: str, flow: Flow, choices: int) -> Flow:
        return self._counted(item, flow, choices)

    def _counted(self, item: str, flow: Flow, choices: int) -> Flow:
        """Widen a flow between spots, which gives `item`, to one between cells."""
        after = self.goal.after(item)[:-1]
        old = self.goal.levels(choices)[:-1]
        new = self.goal.levels(choices + (item == "any"))[after]
        going = np.flatnonzero(new < self.goal.steps)
        gained = new - old
        passing = np.repeat(np.arange(self.tallies), gained)
        steps = np.arange(len(passing)) + (new - gained.cumsum())[passing]
        tallies = np.concatenate((going, passing))
        targets = np.empty((len(flow.targets), len(tallies)), dtype=np.int64)
        targets[:, : len(going)] = flow.targets[:, None] * self.tallies + after[going]
        targets[:, len(going) :] = self.size + steps
        chances = np.repeat(flow.chances, len(tallies))
        return Flow(self._cells(flow.sources, tallies), targets.ravel(), chances)

    def _cells(self, spots: Ints, tallies: Ints) -> Ints:
        return (spots[:, None] * self.tallies + tallies).ravel()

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
        super().__init__(replace(rule, triggers=triggers), Goal(1))
        self._reset = rule.reset_on
        self.outputs, self.ends = self.spots + 2, self.spots

    def short_of(self, masses: Floats, choices: int) -> Floats:
        return np.append(masses, (0.0, 0.0))

    def _landing(self, edge: Edge, banner_pulls: int, streak: int) -> int:
        return self._spot(edge.to, 0 if edge.item == self._reset else banner_pulls, 0)

    def _hit(self, item: str, flow: Flow, choices: int) -> Flow:
        counters = [self.size + self.spots + n for n in range(1 + (item == "A"))]
        counts = [flow._replace(targets=np.full_like(flow.targets, n)) for n in counters]
        targets = flow.targets + self.size * (item == self._reset)
        return _joined([flow._replace(targets=targets), *counts])


def _joined(flows: list[Flow]) -> Flow:
    return Flow(*map(np.concatenate, zip(*flows, strict=True)))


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
