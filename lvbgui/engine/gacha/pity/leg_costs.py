"""What each goal of a pursuit costs on its own banner, with refunds or without."""

import math
from collections.abc import Sequence

from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.legs import Leg, legs_of
from lvbgui.engine.gacha.pity.net_cost import Shop, net_costs
from lvbgui.engine.gacha.pity.scenario import Pursuit, Target
from lvbgui.engine.gacha.pity.waiting_time import arrivals
from lvbgui.engine.probability.distribution import Distribution
from lvbgui.engine.work_budget import CachedTask, Task, WorkBudget


class LegCosts:
    """Works out each leg's cost in parts of a pull, of which there are 1 or more `parts`."""

    def __init__(self, pursuit: Pursuit, work: WorkBudget) -> None:
        self.legs, self._work = legs_of(pursuit), work
        self._maxed = pursuit.maxed if pursuit.counts_refunds else None
        shops = (target.banner.refunds for target in pursuit.targets if self._maxed is not None)
        self.parts = math.lcm(*(refunds.parts for refunds in shops if refunds))

    def of_copies(self, leg: Leg, steps: Sequence[int]) -> Sequence[Distribution]:
        """Give the costs of so many new copies, and the earlier ones of the leg's run."""
        steps = [leg.earlier_copies + step for step in steps]
        paid = [refund for each in leg.earlier for refund in self._paid(each, each.goal.needed)]
        paid += self._paid(leg, steps[-1] - leg.earlier_copies)
        return self._solve(leg, Copies(steps[-1]), steps, paid)

    def of_both(self, leg: Leg) -> Distribution:
        copies = Copies(leg.goal.needed, leg.goal.other)
        return self._solve(leg, copies, [copies.steps], self._paid(leg, 1))[0]

    def of_lower(
        self, leg: Leg, top: Distribution | None, steps: Sequence[int]
    ) -> Sequence[Distribution]:
        """Give the costs of so many lower copies, from the same pulls as those that cost `top`.

        The two waits are taken to be independent.
        """
        waits = leg.lower_waits(self._work)
        costs = [self._in_parts(waits[step - 1]) for step in steps]
        return [_cached_larger(self._work, top, cost) for cost in costs] if top else costs

    def in_pulls(self, cost: Distribution) -> Distribution:
        """Round a cost up to whole pulls, since only those can be bought."""
        return cost if self.parts == 1 else _cached_scale(self._work, cost, 1, self.parts)

    def _in_parts(self, wait: Distribution) -> Distribution:
        return wait if self.parts == 1 else _cached_scale(self._work, wait, self.parts, 1)

    def _solve(
        self, leg: Leg, copies: Copies, steps: Sequence[int], paid: list[float]
    ) -> Sequence[Distribution]:
        rule, banner = leg.target.rule, leg.target.banner
        lower, refunds = banner.lower_rarity, banner.refunds
        if self._maxed is None or not leg.target.earns_refunds:
            return list(map(self._in_parts, arrivals(rule, leg.start, copies, self._work, steps)))
        assert lower
        assert refunds
        shop = Shop(lower, refunds, self._maxed, self.parts)
        return net_costs(self._work, rule, leg.start, copies, tuple(steps), shop, tuple(paid))

    def _paid(self, leg: Leg, copies: int) -> list[float]:
        """List the refund in hand as each new copy is begun: that for the copy before it."""
        target = leg.target
        pulled = [e.target for e in self.legs[: leg.number] if e.goal.needed or e.goal.other]
        carried = _refund(pulled[-1], pulled[-1].goal.wanted) if pulled else 0
        own = (_refund(target, target.goal.owned + won) for won in range(1, copies))
        return [carried, *own][:copies]


def _refund(target: Target, held: int) -> float:
    refunds = target.banner.refunds
    return refunds.for_copy(held, len(target.banner.words.copies)) if refunds else 0


def _scale(task: Task, number: Distribution, times: int, over: int) -> Distribution:
    """Multiply by a fraction, and round up."""
    return number.mapped(lambda n: -(-n * times // over), task)


def _larger(task: Task, one: Distribution, other: Distribution) -> Distribution:
    return one.larger(other, task)


_cached_scale, _cached_larger = CachedTask(_scale, maxsize=128), CachedTask(_larger, maxsize=32)
