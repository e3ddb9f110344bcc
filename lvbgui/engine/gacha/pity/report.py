"""The answer to a Pity scenario, in both directions: a budget's chance and a chance's budget."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.model.rule import MAX_PULLS, Hazard, Rule, odds
from lvbgui.engine.gacha.pity.accidents import Accident, accident_on
from lvbgui.engine.gacha.pity.chances import NEARLY_SURE, chance_above, chance_by, chances_by
from lvbgui.engine.gacha.pity.goal_sequence import (
    Subgoal,
    goal_waits,
    progress_parts,
    rival_pursuits,
    rule_of,
    spread,
)
from lvbgui.engine.gacha.pity.hit_counts import (
    any_special,
    chance_on,
    first_success,
    pull_limit,
    special_curve,
    successes_within,
)
from lvbgui.engine.gacha.pity.legs import blaming, legs_of
from lvbgui.engine.gacha.pity.long_run_rates import Rates, long_run_rates
from lvbgui.engine.gacha.pity.scenario import PityScenario, Pursuit
from lvbgui.engine.gacha.pity.waiting_time import copies_within
from lvbgui.engine.gacha.shop.report import ShopReport, top_up
from lvbgui.engine.gacha.shop.scenario import MAX_LACK, NEGLIGIBLE, Due, ShopScenario, TooDearError
from lvbgui.engine.large_caches import large_cache
from lvbgui.engine.numerals import numeral
from lvbgui.engine.probability.distribution import Distribution, certainly
from lvbgui.engine.probability.negative_binomial import flat_wait
from lvbgui.engine.validation import InputError, require
from lvbgui.engine.work_budget import Checkpoint, WorkBudget, keep_going

_CURVE_POINTS = 600


class Cost(NamedTuple):
    """Prices some pulls in the game's currency, where they have a price."""

    pulls: int
    currency: int | None


class RampFacts(NamedTuple):
    """Holds what else the three-number ramp asks, about the last try of the budget."""

    first: Distribution
    chance_on_last: float
    special: float
    special_curve: tuple[Ints, Floats]
    without_pity: Distribution


class SideFigures(NamedTuple):
    """Holds each goal's long-run rates, and the budget's chance under each model of the rules.

    They give way when they are too much work: one of `rates` is then None, and `rival_chances`,
    which has every model or none, is empty.
    """

    rates: tuple[Rates | None, ...]
    rival_chances: tuple[float, ...]


@dataclass(frozen=True)
class Report:
    """Holds the answer to a scenario.

    `wait` is the pulls until every goal is met, and `subgoals` are the stops on the way.

    With refunds, these count only the player's own pulls, and `without_refunds` all that are made.

    `brings` is how many subgoals the budget reaches; for the ramp, how many successes it brings.
    `reach` is as far as a chart needs to go to show the wait, whatever the budget.
    `luck` is the share of players who would need more pulls than the scenario `took`.

    `own_rates` has the long-run rates of each goal on the player's own rules, for their editor.
    One of those, or `pinned`, is None when it is too much work.
    """

    scenario: PityScenario
    wait: Distribution
    subgoals: tuple[Subgoal, ...]
    chance: float
    brings: Distribution
    reach: int
    hazards: tuple[Hazard, ...]
    own_rates: tuple[Rates | None, ...]
    pinned: Distribution | None
    ramp: RampFacts | None
    without_refunds: Distribution | None
    accidents: tuple[Accident, ...]
    luck: float | None
    shop: ShopReport | None

    @property
    def span(self) -> int:
        """Give `reach`, or enough for the budget. It jumps, so that a drag seldom rescales it."""
        return _span(self.reach, self.scenario.pursuit.budget)

    def some_subgoals(self, most: int) -> list[Subgoal]:
        """Pick evenly spaced subgoals, and always the goal's own."""
        chosen = spread(self.subgoals, most)
        return [
            subgoal for subgoal in self.subgoals if subgoal.wait is self.wait or subgoal in chosen
        ]

    def cost_of(self, pulls: int) -> Cost:
        price = self.scenario.pursuit.price
        return Cost(pulls, price.cost_of(pulls) if price else None)

    def cost_for(self, chance: float) -> Cost | None:
        """Give the whole budget for this chance, or None if there is none."""
        pulls = self.wait.quantile(chance)
        return None if pulls is None else self.cost_of(pulls)

    @property
    def shortfall(self) -> Cost | None:
        """Give what the budget lacks for the chosen confidence. Negative pulls are to spare."""
        pursuit, needed = self.scenario.pursuit, self.wait.quantile(self.scenario.confidence)
        if needed is None:
            return None
        cost = self.cost_of(max(needed - pursuit.budget, 0))._replace(pulls=needed - pursuit.budget)
        # Saved currency that is too little for a pull still counts.
        if pursuit.price and cost.pulls > 0 and pursuit.what_if is None:
            return cost._replace(
                currency=pursuit.price.cost_of(needed - pursuit.pulls) - pursuit.currency
            )
        return cost

    @property
    def chance_without_refunds(self) -> float:
        return chance_by(self.without_refunds or self.wait, self.scenario.pursuit.budget)

    @property
    def pulls_refunded(self) -> float:
        """Give the pulls that refunds pay for on the way to the goal, on average."""
        plain = self.without_refunds
        return plain.mean - self.wait.mean if plain and not plain.never else 0.0


def solve(scenario: PityScenario, checkpoint: Checkpoint = keep_going) -> Report:
    pursuit = scenario.pursuit
    budget = pursuit.budget
    hazards = tuple(target.model.rule.hazard for target in pursuit.targets)
    hazards = hazards or (rule_of(pursuit.ramp).hazard,)
    limit = min(map(pull_limit, hazards))
    message = f"The budget comes to {numeral(budget)}. These rules allow {numeral(limit)}."
    require(budget <= limit, pursuit.budget_field, message)
    plain = replace(pursuit, maxed=None) if pursuit.counts_refunds else None
    others = [each for each in (plain, scenario.pinned) if each and not _same_wait(each, pursuit)]
    parts = sum(map(progress_parts, (pursuit, *others))) + (not pursuit.targets)
    work = WorkBudget(checkpoint, parts)

    subgoals, wait = goal_waits(pursuit, work)
    if pursuit.targets:
        brings = (
            copies_within([each.wait for each in subgoals], budget) if subgoals else certainly(0)
        )
        chance = chance_by(wait, budget)
    else:
        with blaming("ramp.tries", whole=True):
            brings = successes_within(hazards[0], budget, pursuit.ramp.failed, work)
        work.finish_part()
        chance = chance_above(brings, pursuit.ramp.successes - 1)

    without_refunds = _wait_of(plain, pursuit, wait, work) if plain else None
    accidents = _accidents(pursuit, subgoals, work)

    pinned: Distribution | None = None
    if scenario.pinned:
        with _blaming_the_pin(), work.optional():
            pinned = _wait_of(scenario.pinned, pursuit, wait, work)
    own_rates = tuple(
        None if target.banner.game_id else _rates(target.model.rule, work)
        for target in pursuit.targets
    )

    reach = max(map(_reach, (without_refunds or wait, pinned or wait)))
    ramp = None
    if not pursuit.targets:
        ramp = _ramp_facts(pursuit, hazards[0], brings, min(_span(reach, budget), limit))
    return Report(
        scenario=scenario,
        wait=wait,
        subgoals=subgoals,
        chance=chance,
        brings=brings,
        reach=reach,
        hazards=hazards,
        own_rates=own_rates,
        pinned=pinned,
        ramp=ramp,
        without_refunds=without_refunds,
        accidents=accidents,
        luck=_luck(scenario, without_refunds or wait, work),
        shop=_top_up(scenario, wait, (without_refunds or wait).latest, work),
    )


def side_figures(report: Report, checkpoint: Checkpoint = keep_going) -> SideFigures:
    """Work out what few players ask for, which can take several times as long as the answer."""
    pursuit = report.scenario.pursuit
    rivals = rival_pursuits(pursuit)
    work = WorkBudget(checkpoint, max(len(rivals) - 1, 1) * progress_parts(pursuit))
    rates = tuple(_rates(target.model.rule, work) for target in pursuit.targets)
    with work.optional():
        waits = (_wait_of(rival, pursuit, report.wait, work) for rival in rivals)
        return SideFigures(rates, tuple(chance_by(wait, pursuit.budget) for wait in waits))
    return SideFigures(rates, ())


def _wait_of(other: Pursuit, solved: Pursuit, wait: Distribution, work: WorkBudget) -> Distribution:
    """Give the wait of the `other` pursuit, which may be the `wait` of the one already `solved`."""
    return wait if _same_wait(other, solved) else goal_waits(other, work, whole_only=True).wait


def _luck(scenario: PityScenario, wait: Distribution, work: WorkBudget) -> float | None:
    """Rate the count that it took, which includes any pulls that tickets paid for."""
    if scenario.took is None:
        return None
    if scenario.pursuit.tickets:
        targets = tuple(replace(target, tickets=0) for target in scenario.pursuit.targets)
        wait = goal_waits(Pursuit(targets=targets), work, whole_only=True).wait
    return chance_above(wait, scenario.took)


def _top_up(
    scenario: PityScenario, wait: Distribution, promised: int | None, work: WorkBudget
) -> ShopReport | None:
    """Price the goals, if that is asked. Only the `promised` pulls count as certain."""
    if not (shopper := scenario.shopper):
        return None
    due = Due(shopper.today, tuple(target.banner for target in scenario.pursuit.targets))
    held = scenario.pursuit.held
    last = _reach(wait) if wait.never else wait.quantile(1 - NEGLIGIBLE)
    last = max((last or 0) if promised is None else promised, held)
    if last - held > MAX_LACK:
        raise TooDearError
    chances = np.minimum(chances_by(wait, np.arange(held, last + 1)), NEARLY_SURE)
    if promised is not None:
        chances[-1] = 1
    shortage = ShopScenario(shopper, (due,), chances, scenario.confidence)
    return top_up(shortage, lambda: work.count(0, 0))


def grid(last: int, dense: bool = False) -> Ints:
    """Count from 0 to `last`, thinned for a curve. A `dense` grid skips none while it is small."""
    step = 1 if dense and last <= MAX_PULLS else math.ceil(last / _CURVE_POINTS)
    return np.append(np.arange(0, last, step), last)


def _same_wait(one: Pursuit, other: Pursuit) -> bool:
    if not one.targets:
        return not other.targets and one.ramp == other.ramp
    return (one.targets, one.maxed) == (other.targets, other.maxed)


def _accidents(
    pursuit: Pursuit, subgoals: tuple[Subgoal, ...], work: WorkBudget
) -> tuple[Accident, ...]:
    found = []
    for leg in legs_of(pursuit):
        if leg.goal.lower_copies and not leg.goal.other:
            before = [certainly(0), *(each.wait for each in subgoals if each.goal < leg.number)]
            budget = pursuit.budget + leg.target.tickets
            with blaming(f"goals.{leg.number}.wanted", whole=True):
                found.append(accident_on(leg, before[-1], budget, work))
    return tuple(found)


def _rates(rule: Rule, work: WorkBudget) -> Rates | None:
    with work.optional():
        return long_run_rates(rule, work)
    return None


@contextmanager
def _blaming_the_pin() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError("pinned", f"Unpin the pinned result. {error}") from error


@large_cache(maxsize=16)
def _reach(wait: Distribution) -> int:
    likely = wait.quantile((1 - wait.never) * 0.999) if wait.earliest is not None else None
    if not likely:
        return 100
    near_end = wait.latest is not None and wait.latest <= likely + 100
    return max(math.ceil(max(1.15 * likely, 1.05 * (wait.latest or 0) * near_end)), 10)


def _span(reach: int, budget: int) -> int:
    while reach < budget:
        reach += reach // 2 + 1
    return reach


def _ramp_facts(pursuit: Pursuit, hazard: Hazard, counts: Distribution, span: int) -> RampFacts:
    ramp, tries = pursuit.ramp, pursuit.budget
    return RampFacts(
        first=first_success(hazard, ramp.failed),
        chance_on_last=chance_on(hazard)(ramp.failed + max(tries, 1)),
        special=min(any_special(counts, ramp.special), 1 if ramp.special == 1 else NEARLY_SURE),
        special_curve=_special_curve(hazard, span, ramp.special, ramp.failed),
        without_pity=_without_pity(ramp.base, ramp.successes),
    )


@lru_cache(maxsize=4)
def _special_curve(hazard: Hazard, span: int, share: float, failed: int) -> tuple[Ints, Floats]:
    tries = grid(span)
    return tries, np.minimum(special_curve(hazard, tries, share, failed), NEARLY_SURE)


@lru_cache(maxsize=4)
def _without_pity(base: float, successes: int) -> Distribution:
    hit, miss = odds(Hazard(base=base))
    return flat_wait(successes, float(hit[0]), float(miss[0])) if successes else certainly(0)
