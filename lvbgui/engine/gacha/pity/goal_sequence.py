"""The wait for several goals chased in order: a sum of independent waits, one for each run.

With refunds, the sum is of net costs in parts of a pull, and is rounded up to pulls at the end.
Nothing here depends on the pulls that the player has, so dragging those finds it all cached.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial, reduce
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from lvbgui.engine.gacha.model.rule import Rule, Start, odds
from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.leg_costs import LegCosts
from lvbgui.engine.gacha.pity.legs import Leg, blaming
from lvbgui.engine.gacha.pity.ramp import ramp_rule
from lvbgui.engine.gacha.pity.scenario import Pursuit, SimpleRamp, Target
from lvbgui.engine.gacha.pity.waiting_time import arrivals
from lvbgui.engine.numerals import numeral
from lvbgui.engine.probability.distribution import Distribution, certainly
from lvbgui.engine.validation import InputError, require
from lvbgui.engine.work_budget import CachedTask, Task, WorkBudget

T = TypeVar("T")

_AT_ONCE = certainly(0)
_SPARE_COPIES = 2
_MOST_SUBGOALS = 8
"""For each of several goals, since each subgoal after the first goal costs a convolution."""


class Subgoal(NamedTuple):
    """Holds the pulls until `copies` are held on goal number `goal` and `lower_copies` are won.

    All goals before it are met by then.
    """

    goal: int
    copies: int
    lower_copies: int
    wait: Distribution


class GoalWaits(NamedTuple):
    """Holds the `wait` for all goals, and subgoals in order, which may pass a lone goal."""

    subgoals: tuple[Subgoal, ...]
    wait: Distribution


def goal_waits(pursuit: Pursuit, work: WorkBudget, whole_only: bool = False) -> GoalWaits:
    """Work out the wait for all the goals, and for the subgoals on the way.

    Those are left out if `work` has no time left, or from the start with `whole_only`.
    """
    if not pursuit.targets:
        return _ramp_waits(pursuit.ramp, work, whole_only)
    costs, wait = LegCosts(pursuit, work), _AT_ONCE
    runs: dict[int, Distribution] = {}  # the cost of each so far, by its last goal
    found: dict[tuple[int, int, int], Distribution] = {}
    postponed = []

    @cache  # or each subgoal would be charged again for the runs before it
    def then(before: Distribution, cost: Distribution) -> Distribution:
        """Add `cost` to `before`, in as many pulls at once as are sold."""
        step = pursuit.price.step if pursuit.price else 1
        if before is _AT_ONCE and step == 1:
            return cost
        return _cached_sum(work, before, cost, step * costs.parts if step > 1 else 1)

    def total(runs: dict[int, Distribution]) -> Distribution:
        """Add up the pulls that these runs take beyond their own tickets."""
        kinds = {number: pursuit.targets[number].banner.ticket for number in runs}
        parts = [cost for number, cost in runs.items() if kinds[number] not in pursuit.tickets]
        for kind, tickets in pursuit.tickets.items():
            cost = reduce(then, (runs[n] for n in runs if kinds[n] == kind), _AT_ONCE)
            parts.append(_cached_excess(work, cost, tickets * costs.parts))
        return costs.in_pulls(reduce(then, parts, _AT_ONCE))

    for leg in costs.legs:
        goal = leg.goal
        with blaming(f"goals.{leg.number}.wanted", whole=True):
            stops = dict(_stops(leg, costs, len(pursuit.targets) == 1, whole_only))
            if whole := stops.pop((goal.wanted, goal.lower_copies), None):
                for each in leg.earlier:
                    runs.pop(each.number, None)
                runs[leg.number] = whole
                wait = found[leg.number, goal.wanted, goal.lower_copies] = total(runs)
        for held, cost in stops.items():
            postponed.append(((leg.number, *held), runs | {leg.number: cost}))
    for key, so_far in postponed:
        with work.optional():
            found[key] = total(so_far)
    return GoalWaits(tuple(Subgoal(*key, found[key]) for key in sorted(found)), wait)


def rival_pursuits(pursuit: Pursuit) -> list[Pursuit]:
    """Give the pursuit under each model in turn, or none where there is only one.

    A goal whose banner has fewer models stays on its last.
    """
    count = max((len(target.banner.models) for target in pursuit.targets), default=0)
    rivals = (tuple(under(target, model) for target in pursuit.targets) for model in range(count))
    return [replace(pursuit, targets=targets) for targets in rivals] if count > 1 else []


def under(target: Target, model: int) -> Target:
    models = target.banner.models
    model_id = models[min(model, len(models) - 1)].id if model else ""
    return replace(target, goal=replace(target.goal, model=model_id))


def rule_of(ramp: SimpleRamp) -> Rule:
    with blaming("ramp"):
        rule = ramp_rule(ramp.base, ramp.increment, ramp.threshold)
        if certain := odds(rule.hazard).certain:
            message = f"Try {numeral(certain)} is certain, so enter 0 to {numeral(certain - 1)}."
            require(ramp.failed < certain, "failed", message)
    return rule


def spread(items: Sequence[T], most: int) -> Sequence[T]:
    """Pick at most this many, evenly spaced, ending on the last."""
    return items[::-1][:: math.ceil(len(items) / most) or 1][::-1]


def _ramp_waits(ramp: SimpleRamp, work: WorkBudget, whole_only: bool) -> GoalWaits:
    rule = rule_of(ramp)
    start = Start(states=((rule.names[0], 1.0),), pity=ramp.failed)

    def solve(steps: Sequence[int]) -> Sequence[Distribution]:
        return arrivals(rule, start, Copies(a=steps[-1]), work, steps)

    with blaming("ramp.successes", whole=True):
        waits = _by_step(solve, ramp.successes, _SPARE_COPIES, whole_only)
    subgoals = tuple(Subgoal(0, count, 0, wait) for count, wait in waits.items())
    return GoalWaits(subgoals, waits.get(ramp.successes, _AT_ONCE))


def _stops(
    leg: Leg, costs: LegCosts, alone: bool, whole_only: bool
) -> Iterator[tuple[tuple[int, int], Distribution]]:
    """Give the costs on this goal's banner, by the copies then held and the lower ones won."""
    goal, top = leg.goal, None
    if goal.other:
        yield (goal.wanted, 0), (top := costs.of_both(leg))
    elif goal.needed:
        named = len(leg.target.banner.words.copies) - goal.wanted
        spare = named if named >= 0 else _SPARE_COPIES
        lone = alone and not goal.lower_copies
        solve = partial(costs.of_copies, leg)
        waits = _by_step(solve, goal.needed, spare if lone else None, whole_only)
        yield from (((goal.owned + step, 0), wait) for step, wait in waits.items())
        top = waits[goal.needed]
    if goal.lower_copies:
        waits = _by_step(partial(costs.of_lower, leg, top), goal.lower_copies, None, whole_only)
        yield from (((goal.wanted, step), wait) for step, wait in waits.items())


def _by_step(
    solve: Callable[[Sequence[int]], Sequence[Distribution]],
    needed: int,
    spare: int | None,
    whole_only: bool,
) -> dict[int, Distribution]:
    """Solve every step and, within the limits, some `spare` ones. With None, solve only a few."""

    def solved(steps: Sequence[int]) -> dict[int, Distribution]:
        return dict(zip(steps, solve(steps), strict=True)) if steps else {}

    steps = range(1, needed + 1)
    if whole_only or spare is None:
        return solved(spread(steps, 1 if whole_only else _MOST_SUBGOALS))
    if spare:
        with suppress(InputError):
            return solved(range(1, needed + spare + 1))
    return solved(steps)


def _sum(task: Task, before: Distribution, wait: Distribution, batch: int) -> Distribution:
    wait = wait.rounded_up(batch, task)
    return wait if before is _AT_ONCE else before.plus(wait, task)


def _excess(task: Task, cost: Distribution, paid: int) -> Distribution:
    return cost.mapped(lambda n: (n - paid) * (n > paid), task)


# Distributions are compared by identity, which holds between solves because waits are cached too.
_cached_sum, _cached_excess = CachedTask(_sum, maxsize=64), CachedTask(_excess, maxsize=64)
