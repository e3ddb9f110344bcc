"""From the player's scenario to the solvers' problem."""

from lvbgui.engine.gacha.pity_state import start_of
from lvbgui.engine.gacha.rule import Start
from lvbgui.engine.plan.advice import Advice
from lvbgui.engine.plan.problem import Goal, Problem
from lvbgui.engine.plan.scenario import PlanScenario, Target, check_banners, pulls_by_banner
from lvbgui.engine.validation import InputError


def problem_of(scenario: PlanScenario) -> Problem:
    check_banners(scenario)
    targets = scenario.targets
    firsts: dict[str, Target] = {}
    for target in targets:
        firsts.setdefault(target.pool, target)
    goals = tuple(
        Goal(
            t.rule,
            list(firsts).index(t.pool),
            t.worths,
            pulls,
            t.must,
            t.needs_previous,
            t.same_banner,
        )
        for t, pulls in zip(targets, pulls_by_banner(scenario), strict=True)
    )
    starts = tuple(_start(scenario, target) for target in firsts.values())
    return Problem(starts, goals, targets[0].step, scenario.saved_worth)


def own_advice(scenario: PlanScenario) -> tuple[Advice, ...] | None:
    targets = scenario.targets
    if all(target.cap is None and target.reserve is None for target in targets):
        return None
    return tuple(Advice((t.reserve or 0,) * len(t.worths), cap=t.cap) for t in targets)


def _start(scenario: PlanScenario, target: Target) -> Start:
    try:
        return start_of(target.banner, target.rule, scenario.standing_in(target.pool))
    except InputError as error:
        number = [pool.name for pool in scenario.pools].index(target.pool)
        raise InputError(f"pools.{number}.standing.{error.field}", str(error)) from None
