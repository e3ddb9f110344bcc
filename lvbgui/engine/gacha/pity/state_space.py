"""The state space of the Markov chain for a rule and a goal, and one pull's transitions in it.

A player is at a pity and a *node*. Pity is an array axis of its own, because a miss only shifts it.
A node is a *phase* and a *holding*, numbered phase * holdings + holding:

- the phase is the rule's state for the next pull, and the streak where that still matters;
- the holding is the copies held so far, as `Copies` numbers them.

An *event* is something whose time is asked for, such as holding a third copy. Events are numbered
after the nodes, so that one sparse matrix both moves the players and counts the events.
"""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple, TypeAlias, cast

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.model.pull import (
    Clocks,
    HitOutcome,
    clocks_after,
    hit_outcomes,
    state_due,
    streak_limit,
)
from lvbgui.engine.gacha.model.rule import Odds, Rule, Start
from lvbgui.engine.gacha.pity.copies import ITEMS, Copies

LEAST_FACTOR = 1e-60
"""Smaller chances are raised to this, so that nothing possible can underflow to 0."""

_SMALL_MATRIX = 4096
"""Up to this many entries, a dense product is the quicker, since it is one call of numpy."""

_Link: TypeAlias = tuple[int, int, int, float]
"""From a phase, to a phase, the index of the item given, and its chance."""


class Transitions(NamedTuple):
    """Holds a sparse matrix from nodes to nodes and events. An event takes no mass away."""

    sources: Ints
    targets: Ints
    chances: Floats

    def product(self, width: int, height: int) -> Callable[[Floats], Floats]:
        """Give the function that takes masses at `width` sources to those at `height` targets."""
        sources, targets, chances = self
        if width * height > _SMALL_MATRIX:
            return lambda mass: cast(Floats, np.bincount(targets, mass[sources] * chances, height))
        whole = np.bincount(targets * width + sources, chances, height * width)
        return whole.reshape(height, width).dot


class Moves(NamedTuple):
    """Describes one pull: where a hit leads, and for each node, where a miss leads."""

    hits: Transitions
    missed: Ints


class StateSpace:
    """Numbers the places where a player can be. Event j is meeting step j + 1 of the goal.

    `odds` are those of a pull that is not forced, and `forced` tells which nodes force theirs.
    `choices` is how many copies of the player's choice have been given, which is the same for all.
    """

    def __init__(self, rule: Rule, goal: Copies, odds: Odds) -> None:
        self.rule, self.goal, self.odds = rule, goal, odds
        self._outcomes = {name: hit_outcomes(rule, name) for name in rule.names}
        self._caps = _streak_caps(rule, self._outcomes)
        *firsts, self.phases = accumulate((cap + 1 for cap in self._caps.values()), initial=0)
        self._first = dict(zip(self._caps, firsts, strict=True))
        self.holdings = goal.holdings - 1  # a player with the last one has left the chain
        self.size = self.phases * self.holdings
        self.events = goal.steps
        nodes = [(cap + 1) * self.holdings for cap in self._caps.values()]
        self.forced = np.array([state.force_top for state in rule.states]).repeat(nodes)

    def place(self, start: Start) -> Floats:
        """Give the chance of each node before the first pull."""
        masses, clocks = np.zeros(self.size), Clocks(start.banner_pulls, start.streak)
        for name, share in start.states:
            masses[self._phase(name, clocks) * self.holdings] += max(share, LEAST_FACTOR)
        return masses

    def moves(self, banner_pulls: int, choices: int) -> Moves:
        """Give the pull that is made after `banner_pulls` on the banner."""
        links: list[_Link] = []
        missed: list[int] = []
        for name, outcomes in self._outcomes.items():
            for streak in range(self._caps[name] + 1):
                phase, clocks = self._first[name] + streak, Clocks(banner_pulls, streak)
                for outcome in outcomes:
                    to, chance = self._landing(outcome, clocks), max(outcome.chance, LEAST_FACTOR)
                    links.append((phase, to, ITEMS.index(outcome.item), chance))
                missed.append(self._phase(name, clocks_after(self.rule, clocks, None)))
        return Moves(
            self._transitions(links, choices, choices),
            (np.array(missed)[:, None] * self.holdings + np.arange(self.holdings)).ravel(),
        )

    def extra(self, item: str, choices: int) -> Transitions:
        """Give the moves for an item from a gift or a side pull, which leave the phase as it is."""
        links = [(phase, phase, ITEMS.index(item), 1.0) for phase in range(self.phases)]
        return self._transitions(links, choices, choices + (item == "any"))

    def short_of(self, masses: Floats, choices: int) -> Floats:
        """Give, for each event, the part of these masses by node that has yet to reach it."""
        by_holding = masses.reshape(self.phases, self.holdings).sum(axis=0)
        by_steps = np.bincount(self.goal.steps_met(choices)[:-1], by_holding, self.events + 1)
        return by_steps.cumsum()[: self.events].astype(float)

    def _landing(self, outcome: HitOutcome, clocks: Clocks) -> int:
        """Give the phase after a hit, given the clocks before it."""
        return self._phase(outcome.to, clocks_after(self.rule, clocks, outcome.item))

    def _transitions(self, links: list[_Link], choices: int, choices_after: int) -> Transitions:
        """Repeat each link for every holding, with an entry for each step that it completes."""
        phases, landings, items, chances = map(np.array, zip(*links, strict=True))
        after = self.goal.successors()[items, :-1]  # [link, holding]
        met = self.goal.steps_met(choices_after)[after]
        gained = (met - self.goal.steps_met(choices)[:-1]).ravel()
        met = met.ravel()
        # Both of these index the flattened [link, holding].
        unfinished = (met < self.events).nonzero()[0]
        completing = np.arange(len(met)).repeat(gained)
        nodes = (landings[:, None] * self.holdings + after).take(unfinished)
        events = self.size + np.arange(len(completing)) + (met - gained.cumsum())[completing]
        link, holding = np.divmod(np.concatenate((unfinished, completing)), self.holdings)
        targets = np.concatenate((nodes, events))
        return Transitions(phases[link] * self.holdings + holding, targets, chances[link])

    def _phase(self, state: str, clocks: Clocks) -> int:
        state = state_due(self.rule, state, clocks)
        return self._first[state] + min(clocks.streak, self._caps[state])


class CycleSpace(StateSpace):
    """Covers one renewal cycle: the pulls up to the next reset of the streak.

    Within a cycle the streak only counts pulls, as the banner clock does. So that clock stands in
    for it, and there is one phase for each state instead of one for each length of streak.

    Event s is the reset leading to state s.
    """

    def __init__(self, rule: Rule, odds: Odds) -> None:
        triggers = tuple(replace(trigger, clock="banner") for trigger in rule.triggers)
        super().__init__(replace(rule, triggers=triggers), Copies(1), odds)
        self._with_streaks = rule
        self.events = self.phases

    def short_of(self, masses: Floats, choices: int) -> Floats:
        return masses

    def _landing(self, outcome: HitOutcome, clocks: Clocks) -> int:
        if not clocks_after(self._with_streaks, clocks, outcome.item).streak:
            return self.size + self._phase(outcome.to, Clocks())
        return super()._landing(outcome, clocks)

    def _transitions(self, links: list[_Link], choices: int, choices_after: int) -> Transitions:
        phases, landings, _, chances = map(np.array, zip(*links, strict=True))
        return Transitions(phases, landings, chances)


def _streak_caps(rule: Rule, outcomes: dict[str, list[HitOutcome]]) -> dict[str, int]:
    """Say how far to count the streak in each state: 0 where it fires nothing before a reset."""
    counting = {old for trigger in rule.streaks for old, _ in trigger.renames}
    links = [pair for trigger in rule.triggers for pair in trigger.renames]
    for name in rule.names if counting else ():
        links += [
            (name, to)
            for _, item, to in outcomes[name]
            if clocks_after(rule, Clocks(), item).streak
        ]
    while more := {old for old, new in links if new in counting} - counting:
        counting |= more
    limit = streak_limit(rule)
    return {name: limit * (name in counting) for name in rule.names}
