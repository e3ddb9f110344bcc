"""The answer to a Pity scenario, in both directions: a budget's chance and a chance's budget."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.model.rule import MAX_PULLS, Hazard, odds
from lvbgui.engine.gacha.pity.accidents import Accident, accidents_of
from lvbgui.engine.gacha.pity.chances import NEARLY_SURE, chance_above, chance_by, chances_by
from lvbgui.engine.gacha.pity.goal_sequence import (
    Subgoal,
    goal_waits,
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
from lvbgui.engine.gacha.pity.legs import blaming
from lvbgui.engine.gacha.pity.scenario import PityScenario, Pursuit
from lvbgui.engine.gacha.pity.waiting_time import copies_within
from lvbgui.engine.gacha.shop.report import ShopReport, top_up
from lvbgui.engine.gacha.shop.scenario import MAX_LACK, NEGLIGIBLE, Due, ShopScenario, TooDearError
from lvbgui.engine.large_caches import large_cache
from lvbgui.engine.numerals import numeral
from lvbgui.engine.probability.distribution import Distribution
from lvbgui.engine.probability.negative_binomial import flat_wait
from lvbgui.engine.validation import InputError, require
from lvbgui.engine.work_budget import Checkpoint, WorkBudget, keep_going

_CURVE_POINTS = 600


class RampFacts(NamedTuple):
    """Holds what else the three-number ramp asks, about the last try of the budget."""

    first: Distribution
    chance_on_last: float
    special: float
    special_curve: tuple[Ints, Floats]
    without_pity: Distribution


@dataclass(frozen=True)
class Report:
    """Holds the answer to a scenario.

    `wait` is the pulls until every goal is met, and `subgoals` are the stops on the way.

    With refunds, these count only the player's own pulls, and `without_refunds` all that are made.

    `brings` is how many subgoals the budget reaches; for the ramp, how many successes it brings.
    `reach` is as far as a chart needs to go to show the wait, whatever the budget.
    `luck` is the share of players who would need more pulls than the scenario `took`.
    `pinned` is None when it is too much work.
    """

    scenario: PityScenario
    wait: Distribution
    subgoals: tuple[Subgoal, ...]
    chance: float
    brings: Distribution
    reach: int
    hazards: tuple[Hazard, ...]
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

    @property
    def shortfall(self) -> int | None:
        """Give the pulls that the budget lacks for the confidence, or if negative, has to spare."""
        needed = self.wait.quantile(self.scenario.confidence)
        return None if needed is None else needed - self.scenario.pursuit.budget

    @property
    def chance_without_refunds(self) -> float:
        return chance_by(self.without_refunds or self.wait, self.scenario.pursuit.budget)


def solve(scenario: PityScenario, checkpoint: Checkpoint = keep_going) -> Report:
    pursuit = scenario.pursuit
    budget = pursuit.budget
    hazards = tuple(target.model.rule.hazard for target in pursuit.targets)
    hazards = hazards or (rule_of(pursuit.ramp).hazard,)
    limit = min(map(pull_limit, hazards))
    message = f"The budget comes to {numeral(budget)}. These rules allow {numeral(limit)}."
    require(budget <= limit, pursuit.budget_field, message)
    work = WorkBudget(checkpoint)

    subgoals, wait = goal_waits(pursuit, work)
    if pursuit.targets:
        brings = copies_within([each.wait for each in subgoals], budget)
        chance = chance_by(wait, budget)
    else:
        with blaming("ramp.tries", whole=True):
            brings = successes_within(hazards[0], budget, pursuit.ramp.failed, work)
        chance = chance_above(brings, pursuit.ramp.successes - 1)

    without_refunds = None
    if pursuit.counts_refunds:
        without_refunds = goal_waits(replace(pursuit, maxed=None), work, whole_only=True).wait
    accidents = tuple(accidents_of(pursuit, subgoals, work))

    pinned: Distribution | None = None
    if scenario.pinned:
        try:
            with work.optional():
                pinned = _wait_of(scenario.pinned, pursuit, wait, work)
        except InputError as error:
            raise InputError("pinned", f"Unpin the pinned result. {error}") from error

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
        pinned=pinned,
        ramp=ramp,
        without_refunds=without_refunds,
        accidents=accidents,
        luck=_luck(scenario, without_refunds or wait, work),
        shop=_top_up(scenario, wait, work),
    )


def rival_chances(report: Report, checkpoint: Checkpoint = keep_going) -> dict[int, float]:
    """Give the budget's chance by the number of the model, for as many as there is time for."""
    pursuit, work, chances = report.scenario.pursuit, WorkBudget(checkpoint), {}
    for model, rival in enumerate(rival_pursuits(pursuit)):
        with work.optional():
            chances[model] = chance_by(_wait_of(rival, pursuit, report.wait, work), pursuit.budget)
    return chances


def _wait_of(other: Pursuit, solved: Pursuit, wait: Distribution, work: WorkBudget) -> Distribution:
    """Give the wait of the `other` pursuit, which may be the `wait` of the one already `solved`."""
    if (other.ramp, other.targets, other.maxed) == (solved.ramp, solved.targets, solved.maxed):
        return wait
    return goal_waits(other, work, whole_only=True).wait


def _luck(scenario: PityScenario, wait: Distribution, work: WorkBudget) -> float | None:
    """Rate the count that it took, which includes any pulls that tickets paid for."""
    if scenario.took is None:
        return None
    if scenario.pursuit.tickets:
        targets = tuple(replace(target, tickets=0) for target in scenario.pursuit.targets)
        wait = goal_waits(Pursuit(targets=targets), work, whole_only=True).wait
    return chance_above(wait, scenario.took)


def _top_up(scenario: PityScenario, wait: Distribution, work: WorkBudget) -> ShopReport | None:
    """Price the goals, if that is asked."""
    if not (shopper := scenario.shopper):
        return None
    due = Due(shopper.today, tuple(target.banner for target in scenario.pursuit.targets))
    held = scenario.pursuit.held
    last = _reach(wait) if wait.never else wait.quantile(1 - NEGLIGIBLE)
    last = max(wait.latest or last or 0, held)
    if last - held > MAX_LACK:
        raise TooDearError
    chances = chances_by(wait, np.arange(held, last + 1))
    shortage = ShopScenario(shopper, (due,), chances, scenario.confidence)
    return top_up(shortage, lambda: work.count(0, 0))


def grid(last: int, dense: bool = False) -> Ints:
    """Count from 0 to `last`, thinned for a curve. A `dense` grid skips none while it is small."""
    step = 1 if dense and last <= MAX_PULLS else math.ceil(last / _CURVE_POINTS)
    return np.append(np.arange(0, last, step), last)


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
    (hit,), (miss,) = odds(Hazard(base=ramp.base))
    return RampFacts(
        first=first_success(hazard, ramp.failed),
        chance_on_last=chance_on(hazard)(ramp.failed + max(tries, 1)),
        special=min(any_special(counts, ramp.special), 1 if ramp.special == 1 else NEARLY_SURE),
        special_curve=_special_curve(hazard, span, ramp.special, ramp.failed),
        without_pity=flat_wait(ramp.successes, float(hit), float(miss)),
    )


@lru_cache(maxsize=4)
def _special_curve(hazard: Hazard, span: int, share: float, failed: int) -> tuple[Ints, Floats]:
    tries = grid(span)
    return tries, np.minimum(special_curve(hazard, tries, share, failed), NEARLY_SURE)
