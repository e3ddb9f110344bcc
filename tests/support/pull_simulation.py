"""Many players pulling one pull at a time, with both rarities on one roll and real refunds."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.gacha.model.rule import odds


class Players(NamedTuple):
    """The pulls of their own that each needed, and the featured top hits on the last goal."""

    paid: np.ndarray
    copies: np.ndarray


def _draw(rule, states, rng):
    """For a hit in each of these states: whether it is the item wanted, and the next state."""
    wanted, following, roll = np.zeros(len(states), bool), states.copy(), rng.random(len(states))
    for number, state in enumerate(rule.states):
        low = 0
        for edge in state.edges:
            taken = (states == number) & (roll >= low) & (roll < low + edge.chance)
            wanted[taken], following[taken] = edge.item == "A", rule.names.index(edge.to)
            low += edge.chance
    return wanted, following


def simulate(targets, maxed, count, seed=1):
    """From a new account's first state. Rules may count nothing but pity."""
    rng, pools = np.random.default_rng(seed), {}
    paid, credit = np.zeros(count, int), np.zeros(count)
    for target in targets:
        goal, banner, rule = target.goal, target.banner, target.rule
        lower, refunds = banner.lower_rarity, banner.refunds
        lower_rule = lower.rule if lower.rate_ups else None
        top_odds, lower_odds = odds(rule.hazard).hit, odds(lower.hazard).hit
        fresh = np.zeros((4, count), int)
        fresh[0] = target.pity_state.pity
        pity, state, lower_pity, lower_state = pools.setdefault(banner.pool_id, fresh)
        held, won = np.full(count, goal.owned), np.zeros(count, int)
        while len(at := np.flatnonzero((held < goal.wanted) | (won < goal.lower_copies))):
            free = (credit[at] > 1 - 1e-9) & (maxed is not None)
            credit[at] -= free
            paid[at] += ~free
            roll = rng.random(len(at)) - top_odds[pity[at]]
            top = at[roll < 0]
            low = at[(roll >= 0) & (roll < lower_odds.take(lower_pity[at], mode="clip"))]
            pity[at] += 1
            lower_pity[at] += 1
            pity[top], lower_pity[low] = 0, 0
            lower_pity[top] *= not lower.reset_by_top
            wanted, state[top] = _draw(rule, state[top], rng)
            held[top] += wanted
            copy = np.where(held[top] > len(banner.words.copies), refunds.top_maxed, refunds.top)
            copy = copy * (held[top] > 1) if refunds.character else refunds.top
            credit[top] += np.where(wanted, copy, refunds.top + refunds.loss)
            full = rng.random(len(low)) < (maxed or 0) * lower.characters
            credit[low] += np.where(full, refunds.lower_maxed, refunds.lower)
            if goal.lower_copies:
                wanted, lower_state[low] = _draw(lower_rule, lower_state[low], rng)
                won[low] += wanted
        for old, new in rule.at_banner_end:
            state[state == rule.names.index(old)] = rule.names.index(new)
    return Players(paid, held - goal.owned)
