"""From the goals that are still ahead of a player to the solvers' problem."""

from collections.abc import Iterable
from itertools import pairwise
from statistics import fmean

from lvbgui.engine.gacha.model.account import fitted
from lvbgui.engine.gacha.model.goal import MAX_PLAN_PULLS, Goal
from lvbgui.engine.gacha.model.mean_refund import mean_refund
from lvbgui.engine.gacha.model.pity_state import PityState, start_of
from lvbgui.engine.gacha.model.pull import state_named
from lvbgui.engine.gacha.model.rule import Rule, Start
from lvbgui.engine.gacha.pity.scenario import MAX_TARGETS, Pursuit, Target, go_together
from lvbgui.engine.gacha.plan.advice import Advice, Plan
from lvbgui.engine.gacha.plan.problem import Handover, Objective, Problem
from lvbgui.engine.gacha.plan.scenario import MAX_POOLS, PlanScenario, copy_worths
from lvbgui.engine.numerals import numeral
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
                copy_worths(goal),
                scenario.pulls_at(index),
                goal.must,
                # A goal that is set aside holds up no other.
                needs_previous=goal.needs_previous and index - 1 in scenario.ahead,
                same_banner=not opens and scenario.continues(index) in scenario.ahead,
            )
        )
    batch = scenario.price.step if scenario.price else 1
    return Problem(
        tuple(starts),
        tuple(objectives),
        batch,
        scenario.account.saved_worth,
        tickets=scenario.first_tickets(),
        ticket_goals=len(scenario.ticket_goals),
    )


def refund_of(scenario: PlanScenario) -> float:
    """Give the pulls that a pull pays back on average over the copies ahead, if all pay any."""
    rates = [
        mean_refund(scenario.banner(n), scenario.rule(n), scenario.account.maxed, copy)
        for n in scenario.ahead
        for copy in _copies_to_win(scenario, n)
    ]
    refund = fmean(rates) if all(rates) else 0.0
    message = "These banners pay back over half of each pull, which a plan cannot count."
    require(refund <= MAX_REFUND, "account.maxed", message)
    return refund


def pursuit_of(scenario: PlanScenario, numbers: Iterable[int]) -> Pursuit:
    """Put these of the problem's goals as Pity would, up to the first that it cannot take."""
    targets: list[Target] = []
    for index in (scenario.ahead[number] for number in numbers):
        copies, banner = _copies_to_win(scenario, index), scenario.banner(index)
        model = scenario.goals[index].model
        goal = Goal(id="", banner=banner.id, model=model, owned=copies[0] - 1, wanted=copies[-1])
        target = Target(goal=goal, banner=banner, pity_state=state_on(scenario, index))
        if len(targets) == MAX_TARGETS or not all(go_together(t, target) for t in targets):
            break
        targets.append(target)
    return Pursuit(targets=tuple(targets), maxed=scenario.account.maxed)


def _copies_to_win(scenario: PlanScenario, index: int) -> range:
    first = scenario.owned_before(index) + 1
    return range(first, first + scenario.goals[index].needed)


def own_advice(scenario: PlanScenario) -> Plan | None:
    goals = [scenario.goals[index] for index in scenario.ahead]
    if all(goal.cap is None and goal.reserve is None for goal in goals):
        return None
    return tuple(Advice((goal.reserve or 0,) * goal.needed, cap=goal.cap) for goal in goals)


def state_on(scenario: PlanScenario, index: int) -> PityState:
    """Give the pool's pity state as it will be on this goal's banner, if no pull is made before.

    The account's own is that on the banner of the pool's first goal, which may be over.
    """
    pool = scenario.in_pool(index)
    state = scenario.account.pity_state_on(scenario.banner(pool[0]), scenario.rule(pool[0]))
    for early, late in pairwise(pool):
        if scenario.continues(late) is None:
            rule, following = scenario.rule(early), scenario.rule(late)
            handover = Handover(rule, following, stays_open=False)
            alike = (name for name in rule.names if situation_of(rule, name) == state.situation)
            state = PityState(
                pity=state.pity * handover.keeps_pity,
                situation=situation_of(following, handover.state(next(alike, rule.names[0]))),
                recent=state.recent,
            )
    return fitted(state, scenario.rule(index))


def situation_of(rule: Rule, name: str) -> str:
    """Give a state's situation as a pity state has it, which is empty for a new player's."""
    situation = state_named(rule, name).situation
    return "" if situation == rule.states[0].situation else situation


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
    most = numeral(MAX_PLAN_PULLS)
    message = f"With income, that makes {numeral(total)} pulls. A plan can have {most}."
    by_income = scenario.account.by_date and scenario.pulls_on(scenario.today) <= MAX_PLAN_PULLS
    field = f"account.goals.{last}.date" if by_income else "pulls"
    require(total <= MAX_PLAN_PULLS, field, message)


def _start(scenario: PlanScenario, index: int) -> Start:
    try:
        return start_of(scenario.banner(index), scenario.rule(index), state_on(scenario, index))
    except InputError as error:
        raise InputError(f"pity_states.{index}.{error.field}", str(error)) from None
