"""The pulls of a player's own that a goal takes, when refunds are spent as they come.

Costs are counted in *parts* of a pull, so that every refund is a whole number. The cost of one hit
is its wait, less the refunds for the lower rarity during the wait and for the hit before it. Which
hits are copies is independent of their waits, as in `compound`, so a goal's cost is a mixture of
convolutions of these.

Two things are approximate. The lower rarity is taken to be independent from wait to wait. And a
hit's cost stops at 0: a refund cannot pay for pulls that came before it, and the little that is
left when the next hit comes at once is not carried further.

No refund is promised, since a first copy of anything pays none. So the worst case is that without.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.gacha.model.refunds import LowerRarity, Refunds
from lvbgui.engine.gacha.model.rule import Hazard, Rule, Start, odds
from lvbgui.engine.gacha.pity.compound import counts_only_pity, hits_needed, in_pulls
from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.hit_counts import first_success
from lvbgui.engine.gacha.pity.waiting_time import finished
from lvbgui.engine.probability.convolution import Band
from lvbgui.engine.probability.distribution import Distribution, certainly
from lvbgui.engine.validation import require
from lvbgui.engine.work_budget import CachedTask, Task

MAX_REFUNDED_COPIES = 100
_LATEST_HIT = 200


class Shop(NamedTuple):
    """Says what a banner pays a player who has `maxed` of its lower rarity's characters."""

    lower: LowerRarity
    refunds: Refunds
    maxed: float
    parts: int

    def in_parts(self, pulls: float) -> int:
        return round(pulls * self.parts)


def _solve(
    task: Task,
    rule: Rule,
    start: Start,
    goal: Copies,
    steps: tuple[int, ...],
    shop: Shop,
    paid: tuple[float, ...],
) -> tuple[Distribution, ...]:
    """Give the cost of each of `steps`. `paid[j]` is the refund in hand as copy j + 1 is begun."""
    message = f"Refunds can be counted for up to {MAX_REFUNDED_COPIES} copies."
    require(goal.steps <= MAX_REFUNDED_COPIES, "copies", message)
    hazard, certain = rule.hazard, odds(rule.hazard).certain or 0
    message = f"Refunds need a rule with a hard pity of up to {_LATEST_HIT}, and no other count."
    require(counts_only_pity(rule) and 0 < certain <= _LATEST_HIT, "copies", message)

    def cost(pity: int, refund: float, fresh: bool = False) -> Distribution:
        """Give the cost of one hit, with a refund in hand. Only a `fresh` one cannot be free."""
        offset, masses = _hit_cost(hazard, pity, shop, fresh)
        places = np.arange(offset, offset + len(masses)) - shop.in_parts(refund)
        band = Band(0, np.bincount(np.maximum(places, fresh), masses).astype(float)).trimmed(0)
        return Distribution(*band, band.offset, max(certain - pity, 1) * shop.parts)

    # The first wait, and those that follow a hit which was no copy.
    hits, counts = hits_needed(rule, start, goal, task), []
    for step in steps:
        event, after_copies = hits[step - 1], len(paid[1:step])
        band = Band(event.band.offset - after_copies, event.band.masses)
        first, last = (count and count - after_copies for count in (event.first, event.last))
        counts.append(event._replace(band=band, first=first, last=last))
    opening = cost(start.pity, paid[0], fresh=True)
    totals = in_pulls(counts, opening, cost(0, shop.refunds.for_another), task)
    # The waits that follow a copy.
    sums = [certainly(0)]
    for refund in paid[1:]:
        sums.append(sums[-1].plus(cost(0, refund), task))
    return tuple(
        finished(total).plus(sums[len(paid[1:step])], task)
        for step, total in zip(steps, totals, strict=True)
    )


net_costs = CachedTask(_solve, maxsize=32)


@lru_cache(maxsize=16)
def _hit_cost(hazard: Hazard, pity: int, shop: Shop, fresh: bool) -> Band:
    """Give the wait for a hit less the lower rarity's refunds, in parts.

    The hit's own pull pays nothing in time to be spent on it. A `fresh` wait has the lower rarity
    at pity 0. Others find it at its long-run pity, and begin with the pull of the hit before.
    """
    offset, masses = first_success(hazard, pity).band()
    waits = np.arange(offset, offset + len(masses))
    fresh = fresh or shop.lower.reset_by_top
    counts = _lower_counts(shop.lower.hazard, int(waits[-1]), fresh)[waits - fresh]
    chances = masses[:, None] * counts @ _lower_refunds(shop, counts.shape[1])
    waiting, refunded = chances.nonzero()
    costs = waits[waiting] * shop.parts - refunded
    return Band(0, np.bincount(costs, chances[waiting, refunded]).astype(float))


def _lower_counts(hazard: Hazard, pulls: int, fresh: bool) -> Floats:
    """Give [n, m]: the chance of m hits in n pulls, from pity 0 or else the long-run pity."""
    hit, miss = odds(hazard)
    reached = np.append(1.0, miss[:-1]).cumprod()
    mass = np.zeros((pulls + 1, len(hit)))  # [hits, pity]
    mass[0] = np.arange(len(hit)) == 0 if fresh else reached / reached.sum()
    table = np.empty((pulls + 1, pulls + 1))
    for row in table:
        row[:] = mass.sum(axis=1)
        mass = np.column_stack((np.append(0.0, mass[:-1] @ hit), (mass * miss)[:, :-1]))
    return table


def _lower_refunds(shop: Shop, counts: int) -> Floats:
    """Give [m, r]: the chance that m hits of the lower rarity pay r parts."""
    maxed, one = shop.maxed * shop.lower.characters, np.zeros(shop.parts + 1)
    one[shop.in_parts(shop.refunds.lower)] += 1 - maxed
    one[shop.in_parts(shop.refunds.lower_maxed)] += maxed
    table = np.zeros((counts, counts * shop.parts))
    table[0, 0] = 1
    for count in range(1, counts):
        table[count] = np.convolve(table[count - 1], one)[: table.shape[1]]
    return table
