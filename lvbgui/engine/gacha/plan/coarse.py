"""A smaller copy of a problem, in which one pull stands for several. Advice is chosen on it.

Pulls, pities and clocks all shrink by the grain, so the work falls by up to its fourth power.
No figure that is shown comes from here.
"""

import math

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.gacha.model.rule import Hazard, Rule, odds
from lvbgui.engine.gacha.plan.advice import NEVER, Advice, IfGuaranteed
from lvbgui.engine.gacha.plan.problem import Problem


def coarsened(problem: Problem, grain: int) -> Problem:
    """Shrink a problem by `grain`, which is a whole number of batches."""
    if grain == 1:
        return problem
    starts = tuple(
        replace(
            start,
            pity=round(start.pity / grain),
            banner_pulls=start.banner_pulls // grain,
            streak=start.streak // grain,
        )
        for start in problem.starts
    )
    rules = {goal.rule: _rule(goal.rule, grain) for goal in problem.goals}
    goals = tuple(
        goal._replace(rule=rules[goal.rule], pulls=(goal.pulls + _credit(problem, grain)) // grain)
        for goal in problem.goals
    )
    worth, tickets = problem.saved_worth * grain, problem.tickets // grain
    return problem._replace(starts=starts, goals=goals, batch=1, saved_worth=worth, tickets=tickets)


def refined(problem: Problem, number: int, advice: Advice, grain: int) -> Advice:
    """Turn the coarse advice for this goal into real pulls."""
    # Round reserves are easier to remember, but a spark that is missed by one pull is missed.
    exacting = any(goal.rule.counts_banner_pulls for goal in problem.goals[number + 1 :])
    odd = (problem.goals[number].pulls + _credit(problem, grain)) % grain * exacting

    def real(reserve: int) -> int:
        return reserve if reserve in (0, NEVER) else reserve * grain + odd

    exception = advice.exception
    if isinstance(exception, IfGuaranteed):
        exception = exception._replace(reserve=real(exception.reserve))
    elif exception:
        exception = exception._replace(total=exception.total * grain)
    return Advice(tuple(map(real, advice.reserves)), exception)


def _credit(problem: Problem, grain: int) -> int:
    """Count the pulls that rounding takes off today's banner, which go back to the purse."""
    return problem.starts[problem.goals[0].pool].banner_pulls % grain


def _rule(rule: Rule, grain: int) -> Rule:
    def up(pulls: int) -> int:
        return math.ceil(pulls / grain)

    return replace(
        rule,
        hazard=_hazard(rule.hazard, grain),
        triggers=tuple(replace(each, after=each.after // grain) for each in rule.triggers),
        gifts=tuple(
            replace(gift, first=up(gift.first), every=gift.every and up(gift.every))
            for gift in rule.gifts
        ),
        side_pulls=tuple(replace(side, at=up(side.at)) for side in rule.side_pulls),
    )


def _hazard(hazard: Hazard, grain: int) -> Hazard:
    """Shrink a hazard. A hit uses up its coarse pull, so each covers more, to keep the mean."""
    hit, miss = odds(hazard)
    unhit = np.cumprod(np.append(1, miss))
    mean = unhit[:-1].sum() + unhit[-1] / max(hit[-1], 1e-9)
    span = grain * (1 + min((grain - 1) / 2 / mean, 1))
    ends = np.arange(math.ceil((len(miss) - 1) / span) + 2) * span
    logs = np.log(np.maximum(np.append(miss, [miss[-1]] * math.ceil(2 * span + 1)), 1e-30))
    totals = np.interp(ends, np.arange(len(logs) + 1), np.cumsum(np.append(0, logs)))
    chances = np.round(-np.expm1(np.diff(totals)), 6).tolist()
    return Hazard(base=chances[-1], overrides=tuple(enumerate(chances[:-1], 1)))
