"""The same choices in fewer words, for every player that the advice can lead to a goal."""

import numpy as np

from lvbgui.engine.gacha.plan.advice import (
    NEVER,
    Advice,
    IfGuaranteed,
    PushOn,
    guaranteed_states,
    keeping,
)
from lvbgui.engine.gacha.plan.evaluation import PlanOutcome
from lvbgui.engine.gacha.plan.problem import Problem


def simplified(problem: Problem, outcome: PlanOutcome, number: int, advice: Advice) -> Advice:
    goal, result = problem.goals[number], outcome.goals[number]
    if not result.pulled:
        return keeping(NEVER, goal.copies)
    before = outcome.goals[number - 1].left.nonzero()[0] if number else np.zeros(1, np.int64)
    fewest, most = (problem.carried(number, before)[[0, -1]] + problem.income(number)).tolist()
    reserves, exception, _ = advice
    settled = None
    match exception:
        case PushOn(copies, _, total) if not (reserves[copies] and total):
            settled = 0
        case PushOn(_, "banner_pulls" | "streak"):
            needed = starting_pulls(problem, number, exception)
            settled = (
                0 if fewest >= needed else reserves[exception.copies] if most < needed else None
            )
        case IfGuaranteed(copies, reserve):
            sure = guaranteed_states(goal.rule)
            states = problem.starts[goal.pool].states
            is_now = not number and not copies and all(name in sure for name, _ in states)
            if reserve == reserves[copies] or (is_now and not goal.rule.triggers):
                settled = reserve
    if exception and settled is not None:
        reserves = (*reserves[: exception.copies], settled, *reserves[exception.copies + 1 :])
        exception = None
    # What to do with copies that nobody gets, or with more pulls than anybody has, goes unsaid.
    won = int(result.copies.nonzero()[0][-1])
    reserves = tuple(
        NEVER
        if reserve > most - problem.batch or (copies > won and reserves[won] == NEVER)
        else reserve
        for copies, reserve in enumerate(reserves)
    )
    if isinstance(exception, IfGuaranteed) and exception.reserve > most - problem.batch:
        exception = exception._replace(reserve=NEVER)
    if exception and exception.copies > won:
        exception = None
    if isinstance(exception, IfGuaranteed) and exception.reserve == reserves[exception.copies]:
        exception = None
    return Advice(reserves, exception)


def starting_pulls(problem: Problem, number: int, push: PushOn) -> int:
    """Count the pulls to bring to a goal for an exception on a clock to apply."""
    pool = problem.goals[number].pool
    opens = all(goal.pool != pool for goal in problem.goals[:number])
    return push.total - (int(getattr(problem.starts[pool], push.counter)) if opens else 0)
