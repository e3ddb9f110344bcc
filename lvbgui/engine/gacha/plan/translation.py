"""From the goals that are still ahead of a player to the solvers' problem."""

from itertools import pairwise

from lvbgui.engine.gacha.model.goal import MAX_PLAN_PULLS
from lvbgui.engine.gacha.model.mean_refund import mean_refund
from lvbgui.engine.gacha.model.pity_state import start_of
from lvbgui.engine.gacha.model.rule import Start
from lvbgui.engine.gacha.plan.advice import Advice
from lvbgui.engine.gacha.plan.belief_graph import belief_of
from lvbgui.engine.gacha.plan.problem import Handover, Objective, Problem
from lvbgui.engine.gacha.plan.scenario import MAX_POOLS, PlanScenario
from lvbgui.engine.validation import InputError, require

MAX_REFUND = 0.5


def problem_of(scenario: PlanScenario) -> Problem:
    """Translate a scenario that has a goal ahead, or raise InputError."""
    _check(scenario)
    pools: dict[str, int] = {}
    starts: list[Start] = []
    objectives = []
    for index in scenario.ahead:
        goal, pool = scenario.goals[index], scenario.pool(index)
        if opens := pool not in pools:
            pools[pool] = len(starts)
            starts.append(_start(scenario, index))
        objectives.append(
            Objective(
                scenario.rule(index),
                pools[pool],
                scenario.worths(index),
                scenario.pulls_at(index),
                goal.must,
                # A goal that is set aside holds up no other.
                needs_previous=goal.needs_previous and index - 1 in scenario.ahead,
                same_banner=not opens and scenario.continues(index) in scenario.ahead,
            )
        )
    batch = scenario.price.step if scenario.price else 1
    return Problem(tuple(starts), tuple(objectives), batch, scenario.account.saved_worth)


def refund_of(scenario: PlanScenario) -> float:
    """Give the pulls that a pull pays back on average, on whichever banner ahead pays least."""
    rules = {(scenario.banner(index), scenario.rule(index)) for index in scenario.ahead}
    refund = min(mean_refund(banner, rule, scenario.account.maxed) for banner, rule in rules)
    message = "These banners pay back over half of each pull, which a plan cannot count."
    require(refund <= MAX_REFUND, "account.maxed", message)
    return refund


def own_advice(scenario: PlanScenario) -> tuple[Advice, ...] | None:
    goals = [scenario.goals[index] for index in scenario.ahead]
    if all(goal.cap is None and goal.reserve is None for goal in goals):
        return None
    return tuple(Advice((goal.reserve or 0,) * goal.needed, cap=goal.cap) for goal in goals)


def handovers(scenario: PlanScenario, index: int) -> list[Handover]:
    """List the changes of banner from the first goal of this one's pool, up to this one."""
    return [
        Handover(scenario.rule(early), scenario.rule(late), scenario.continues(late) is not None)
        for early, late in pairwise(scenario.in_pool(index))
    ]


def _check(scenario: PlanScenario) -> None:
    for earlier, index in pairwise(scenario.ahead):
        day = scenario.days[earlier]
        message = f"Goals are taken in order, so this must be {day} or later. Or move the goal up."
        require(scenario.days[index] >= day, f"account.goals.{index}.date", message)
    pools = set()
    for index in scenario.ahead:
        banner, field = scenario.banner(index), f"account.goals.{index}.banner"
        message = f"Goal {index + 1} is not paid for like the first. Give it an account of its own."
        require(banner.price == scenario.price, field, message)
        if banner.pool or scenario.rule(index).pity_carries:
            pools.add(banner.pool_id)
        message = f"A plan can follow {MAX_POOLS} pity counters, and goal {index + 1} adds a third."
        require(len(pools) <= MAX_POOLS, field, message)
    total = scenario.pulls_at(last := scenario.ahead[-1])
    message = f"With income, that makes {total:,} pulls. A plan can have {MAX_PLAN_PULLS:,}."
    by_income = scenario.account.by_date and scenario.pulls_on(scenario.today) <= MAX_PLAN_PULLS
    field = f"account.goals.{last}.date" if by_income else "account.pulls"
    require(total <= MAX_PLAN_PULLS, field, message)


def _start(scenario: PlanScenario, index: int) -> Start:
    """Give the pool's pity state, carried over any of its goals that are set aside."""
    first = scenario.in_pool(index)[0]
    try:
        start = start_of(scenario.banner(first), scenario.rule(first), scenario.pity_state(first))
    except InputError as error:
        raise InputError(f"pity_states.{first}.{error.field}", str(error)) from None
    for handover in handovers(scenario, index):
        if not handover.stays_open:
            states = belief_of((handover.state(name), chance) for name, chance in start.states)
            start = Start(states=states, pity=start.pity * handover.keeps_pity)
    return start
