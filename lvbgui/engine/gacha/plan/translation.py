"""From the goals that are still ahead of a player to the solvers' problem."""

from itertools import pairwise

from lvbgui.engine.gacha.model.mean_refund import mean_refund
from lvbgui.engine.gacha.model.pity_state import start_of
from lvbgui.engine.gacha.model.rule import Start
from lvbgui.engine.gacha.plan.advice import Advice
from lvbgui.engine.gacha.plan.belief_graph import belief_of
from lvbgui.engine.gacha.plan.problem import Handover, Objective, Problem
from lvbgui.engine.gacha.plan.scenario import MAX_PLAN_PULLS, MAX_POOLS, PlanScenario, firsts
from lvbgui.engine.gacha.plan.schedule import Schedule
from lvbgui.engine.validation import InputError, require

MAX_REFUND = 0.5


def problem_of(schedule: Schedule) -> Problem:
    _check(schedule)
    scenario, ahead = schedule.scenario, schedule.ahead
    pools: dict[str, int] = {}
    starts: list[Start] = []
    goals = []
    for index in ahead:
        target = scenario.targets[index]
        if opens := target.pool not in pools:
            pools[target.pool] = len(starts)
            starts.append(_start(scenario, index))
        goals.append(
            Objective(
                target.rule,
                pools[target.pool],
                target.worths,
                schedule.pulls_at(index),
                target.must,
                # A goal that is set aside holds up no other.
                needs_previous=target.needs_previous and index - 1 in ahead,
                same_banner=not opens and scenario.continues(index) in ahead,
            )
        )
    return Problem(tuple(starts), tuple(goals), scenario.targets[0].batch, scenario.saved_worth)


def refund_of(schedule: Schedule) -> float:
    """The pulls that a pull pays back on average, on whichever banner ahead pays least."""
    scenario = schedule.scenario
    targets = (scenario.targets[index] for index in schedule.ahead)
    rules = {(target.banner, target.rule) for target in targets}
    refund = min(mean_refund(banner, rule, scenario.maxed) for banner, rule in rules)
    message = "These banners pay back over half of each pull, which a plan cannot count."
    require(refund <= MAX_REFUND, "maxed", message)
    return refund


def own_advice(schedule: Schedule) -> tuple[Advice, ...] | None:
    targets = [schedule.scenario.targets[index] for index in schedule.ahead]
    if all(target.cap is None and target.reserve is None for target in targets):
        return None
    return tuple(Advice((t.reserve or 0,) * len(t.worths), cap=t.cap) for t in targets)


def _check(schedule: Schedule) -> None:
    """Left to the solve, so that a plan can be changed over one goal at a time."""
    scenario = schedule.scenario
    require(schedule.ahead, "targets", "Every goal is met or has passed. Add the next one.")
    schedule.check_order()
    pools = set()
    for index in schedule.ahead:
        target, field = scenario.targets[index], f"targets.{index}.banner"
        message = f"{target.name} is not paid for like {scenario.targets[0].name}."
        require(target.banner.price == scenario.price, field, f"{message} Give it its own plan.")
        if target.banner.pool or target.rule.pity_carries:
            pools.add(target.pool)
        message = f"A plan can follow {MAX_POOLS} pity counters, and {target.name} adds a third."
        require(len(pools) <= MAX_POOLS, field, message)
    unpriced = "These banners have no price, so count in pulls."
    require(scenario.price or not scenario.currency, "currency", unpriced)
    total = schedule.pulls_at(last := schedule.ahead[-1])
    message = f"With income, that makes {total:,} pulls. A plan can have {MAX_PLAN_PULLS:,}."
    by_income = scenario.by_date and schedule.pulls_on(schedule.today) <= MAX_PLAN_PULLS
    require(total <= MAX_PLAN_PULLS, f"targets.{last}.date" if by_income else "pulls", message)


def _start(scenario: PlanScenario, index: int) -> Start:
    """The pool's pity state, carried over any of its goals that are set aside."""
    pool = scenario.targets[index].pool
    first = firsts(scenario.targets)[pool]
    try:
        start = start_of(first.banner, first.rule, scenario.pity_state_in(pool))
    except InputError as error:
        number = [each.id for each in scenario.pools].index(pool)
        raise InputError(f"pools.{number}.pity_state.{error.field}", str(error)) from None
    for handover in handovers(scenario, index):
        if not handover.stays_open:
            states = belief_of((handover.state(name), chance) for name, chance in start.states)
            start = Start(states=states, pity=start.pity * handover.keeps_pity)
    return start


def handovers(scenario: PlanScenario, index: int) -> list[Handover]:
    """From the first goal of this one's pool, up to this one."""
    targets = scenario.targets
    same = [each for each in range(index + 1) if targets[each].pool == targets[index].pool]
    return [
        Handover(targets[early].rule, targets[late].rule, scenario.continues(late) is not None)
        for early, late in pairwise(same)
    ]
