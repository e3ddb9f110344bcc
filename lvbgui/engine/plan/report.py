"""Solving a plan: the best choices, rules that come close to them, and what each leads to."""

import math
from dataclasses import dataclass

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.plan.advice_map import AdviceMap
from lvbgui.engine.plan.backward import Choices, Tick, best_choices
from lvbgui.engine.plan.fitting import Log, fit, loses_pity
from lvbgui.engine.plan.forward import Outcome, Passage, follow, outcome_of
from lvbgui.engine.plan.own_plan import check_caps, follow_limits
from lvbgui.engine.plan.progress import Progress
from lvbgui.engine.plan.rules import Reserve, ShortRule, pulls_needed
from lvbgui.engine.plan.scenario import PlanScenario
from lvbgui.engine.plan.shortfall import Shortfall, shortfalls
from lvbgui.engine.plan.stage import Stage
from lvbgui.engine.plan.staging import lay_out
from lvbgui.engine.plan.threshold_pass import follow_thresholds
from lvbgui.engine.work_budget import Checkpoint, keep_going


@dataclass(frozen=True)
class Today:
    """The first banner as it stands: the pulls in hand, the state's label, the pulls to the next
    milestone (0 for none), and how many pulls its short rule makes if they all miss."""

    pulls: int
    label: str
    to_milestone: int
    spend: int


@dataclass(frozen=True)
class PlanReport:
    """`worth` comes from the backward pass, and each outcome from a forward pass of its own.

    `pulls` has what a player who spends nothing holds on each banner. `own` is None until the
    player sets a cap or a reserve.
    """

    scenario: PlanScenario
    pulls: tuple[int, ...]
    worth: float
    best: Outcome
    by_rules: Outcome
    in_order: Outcome
    own: Outcome | None
    today: Today
    rules: tuple[ShortRule, ...]
    maps: tuple[AdviceMap, ...]
    shortfalls: tuple[Shortfall, ...]
    own_shortfalls: tuple[Shortfall, ...]

    def loss(self, outcome: Outcome) -> float:
        """The share of the best plan's worth that another gives up; 0 for mere rounding."""
        return 0.0 if _same(outcome.worth, self.worth) else 1 - outcome.worth / self.worth


def solve(scenario: PlanScenario, checkpoint: Checkpoint = keep_going) -> PlanReport:
    stages = lay_out(scenario)
    has_own = any(each.cap is not None or each.reserve is not None for each in scenario.targets)
    check_caps(stages)
    tick = Progress(checkpoint, stages, passes=4 + has_own)

    def under(rules: list[ShortRule] | list[int]) -> Outcome:
        return outcome_of(
            stages,
            scenario.saved_worth,
            lambda n, table: follow_thresholds(
                stages[n], pulls_needed(stages[n], rules[n]), table, tick
            ),
        )

    def short(outcome: Outcome | None) -> tuple[Shortfall, ...]:
        confidence = scenario.confidence
        return shortfalls(stages, outcome, confidence, tick) if outcome and confidence else ()

    values, plan = best_choices(stages, scenario.saved_worth, tick)
    best, rules, maps = _follow_best(plan, scenario.saved_worth, tick)
    del plan
    by_rules = in_order = under([0] * len(stages))
    if not _same(in_order.worth, best.worth):
        by_rules = under(rules)
    if by_rules.worth <= in_order.worth:
        by_rules, rules = in_order, [_without_reserve(stage) for stage in stages]
    own = None
    if has_own:
        own = outcome_of(
            stages, scenario.saved_worth, lambda n, table: follow_limits(stages[n], table, tick)
        )
    return PlanReport(
        scenario=scenario,
        pulls=tuple(stage.pulls for stage in stages),
        worth=values.item(),
        best=best,
        by_rules=by_rules,
        in_order=in_order,
        own=own,
        today=_today(stages[0], rules[0]),
        rules=tuple(rules),
        maps=tuple(maps),
        shortfalls=short(best),
        own_shortfalls=short(own),
    )


def _same(worth: float, other: float) -> bool:
    return math.isclose(worth, other, rel_tol=1e-9)


def _follow_best(
    plan: list[Choices], saved_worth: float, tick: Tick
) -> tuple[Outcome, list[ShortRule], list[AdviceMap]]:
    stages = [choices.stage for choices in plan]
    rules, maps = [], []

    def play(number: int, table: Floats) -> Passage:
        stage = stages[number]
        saves_for_later = number < len(stages) - 1 or saved_worth > 0
        log = Log(stage, by_pity=saves_for_later and loses_pity(stage))
        passage = follow(stage, plan[number].unpack, table, tick, log.watch)
        visits = log.visits()
        rules.append(fit(stage, visits, opening=number == 0))
        maps.append(AdviceMap(plan[number], table, visits))
        return passage

    return outcome_of(stages, saved_worth, play), rules, maps


def _without_reserve(stage: Stage) -> ShortRule:
    copies = range(len(stage.target.worths))
    return ShortRule(tuple(Reserve(held, stage.labels[0], 0) for held in copies))


def _today(stage: Stage, rule: ShortRule) -> Today:
    _, spots, width = stage.shape
    needed = np.broadcast_to(pulls_needed(stage, rule), (spots, width))
    # With side pulls a miss can bring copies; the first entry is the one that brings fewest.
    on_miss = {origin: to for origin, to, _ in reversed(stage.found.on_miss)}
    spot, pity, held = 0, stage.arrival.pities[0], stage.pulls
    while held >= needed[spot, pity]:
        held -= 1
        if spot not in on_miss or stage.copies[on_miss[spot]]:
            break
        spot, pity = on_miss[spot], min(pity + 1, width - 1)
    return Today(stage.pulls, stage.labels[0], int(stage.to_milestone[0]), stage.pulls - held)
