"""What one pull does under a rule. Every solver takes its steps from here.

A player has a state, a pity (the misses since the last hit) and two clocks. One pull, in order:

1. Triggers whose clock has reached their count rename the state: `state_due`.
2. The pull is a hit or a miss, with a chance that depends on pity: `hit_odds`.
3. A hit gives an item and leads to a state: `hit_outcomes`. A miss leaves the state as it is.
4. Pity goes back to 0 on a hit, and up by one on a miss: `pity_after_miss`.
5. The clocks advance: `clocks_after`.
6. Side pulls and gifts bring items that touch no counter: `extras_at`.

When the banner ends, the clocks go back to 0, pity is kept if `Rule.pity_carries`, and the state
becomes `state_on_next_banner`.
"""

from collections.abc import Container
from typing import Literal, NamedTuple

import numpy as np

from lvbgui.engine.arrays import Ints
from lvbgui.engine.gacha.model.rule import Item, Odds, Rule, State, odds


class Clocks(NamedTuple):
    """Counts the pulls on this banner, and those since the item that resets the streak."""

    banner_pulls: int = 0
    streak: int = 0


class HitOutcome(NamedTuple):
    """Says one thing that a hit can do: give `item`, and lead to the state named `to`."""

    chance: float
    item: Item
    to: str


class Extra(NamedTuple):
    """Describes a gift, whose chance is 1, or a side pull. "any" is the player's choice."""

    item: Item | Literal["any"]
    chance: float


def state_named(rule: Rule, name: str) -> State:
    return next(state for state in rule.states if state.name == name)


def state_due(rule: Rule, state: str, clocks: Clocks) -> str:
    """Give the state in which the next pull is made. Applying this twice changes nothing more."""
    for trigger in rule.triggers:
        if (clocks.banner_pulls if trigger.clock == "banner" else clocks.streak) >= trigger.after:
            state = dict(trigger.renames).get(state, state)
    return state


def is_forced(rule: Rule, state: str) -> bool:
    """Tell whether a pull made in this state is a hit at any pity."""
    return state_named(rule, state).force_top


def hit_odds(rule: Rule, state: str) -> Odds:
    """Give the chances of a hit and of a miss in this state, by pity."""
    usual = odds(rule.hazard)
    if is_forced(rule, state):
        return Odds(np.ones_like(usual.hit), np.zeros_like(usual.miss))
    return usual


def hit_outcomes(rule: Rule, state: str) -> list[HitOutcome]:
    """List what a hit in this state can do. Typed chances may be rounded, so are scaled to 1."""
    edges = state_named(rule, state).edges
    total = sum(edge.chance for edge in edges)
    return [HitOutcome(edge.chance / total, edge.item, edge.to) for edge in edges if edge.chance]


def pity_after_miss(pities: int) -> Ints:
    """Give where a miss leads from each of so many pities. The last stands for all higher ones."""
    return np.minimum(np.arange(1, pities + 1), pities - 1)


def clocks_after(rule: Rule, clocks: Clocks, item: Item | None) -> Clocks:
    """Move the clocks on by a pull whose hit gave `item`, or None for a miss."""
    resets = item is not None and item == rule.reset_on
    return Clocks(clocks.banner_pulls + 1, 0 if resets else clocks.streak + 1)


def streak_limit(rule: Rule) -> int:
    """Give the length from which all streaks have the same future, so that counting can stop."""
    return max((trigger.after for trigger in rule.streaks), default=0)


def extras_at(rule: Rule, banner_pull: int) -> list[Extra]:
    """List what comes with the banner's pull of this number, from 1. Each is independent."""
    extras = []
    for side in rule.side_pulls:
        if side.at == banner_pull:
            extras += [Extra(side.item, side.chance)] * side.count
    for gift in rule.gifts:
        if gift.next_after(banner_pull - 1) == banner_pull:
            extras.append(Extra(gift.item, 1.0))
    return extras


def next_extra_pull(rule: Rule, banner_pulls: int, items: Container[str]) -> int | None:
    """Give the first banner pull beyond `banner_pulls` whose extras can bring one of `items`."""
    sides = [side.at for side in rule.side_pulls if side.item in items]
    gifts = [gift.next_after(banner_pulls) for gift in rule.gifts if gift.item in items]
    return min((pull for pull in (*sides, *gifts) if pull and pull > banner_pulls), default=None)


def state_at_banner_end(rule: Rule, state: str) -> str:
    """Give the state once what lasts only for one banner has expired."""
    return dict(rule.at_banner_end).get(state, state)


def state_on_next_banner(rule: Rule, state: str, following: Rule) -> str:
    """Give the state in which the pool's next banner begins, whose rule may be another.

    It is the state of the same name, or else the first of the same situation, so that a guarantee
    survives between rules that name it differently. With neither, the player starts afresh.
    """
    state = state_at_banner_end(rule, state)
    if state in following.names:
        return state
    situation = state_named(rule, state).situation
    alike = (other.name for other in following.states if situation and other.situation == situation)
    return next(alike, following.names[0])
