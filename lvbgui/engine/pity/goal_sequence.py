"""The wait for several goals chased in order: a sum of independent waits, one for each banner.

Nothing here depends on the pulls that the player has, so dragging those finds it all cached.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from lvbgui.engine.gacha.pity_state import start_of
from lvbgui.engine.gacha.rule import Rule, Start, odds
from lvbgui.engine.pity import waiting_time
from lvbgui.engine.pity.goal import Copies
from lvbgui.engine.pity.ramp import ramp_rule
from lvbgui.engine.pity.scenario import Goal, Question, SimpleRamp
from lvbgui.engine.probability.distribution import Distribution, certainly
from lvbgui.engine.validation import InputError, require
from lvbgui.engine.work_budget import CachedTask, Task, WorkBudget

T = TypeVar("T")

_AT_ONCE = certainly(0)
_SPARE_COPIES = 2
_MOST_SUBGOALS = 8
"""For each of several goals, since each subgoal after the first goal costs a convolution."""


class Subgoal(NamedTuple):
    """The pulls until `copies` are held on goal number `goal`, and all goals before it are met."""

    goal: int
    copies: int
    wait: Distribution


class GoalWaits(NamedTuple):
    """`wait` is for all goals. Each subgoal implies those before it; some may pass a lone goal."""

    subgoals: tuple[Subgoal, ...]
    wait: Distribution


@contextmanager
def blaming(path: str, whole: bool = False) -> Iterator[None]:
    """Puts an InputError's field under `path`; with `whole`, replaces it."""
    try:
        yield
    except InputError as error:
        error.field = path if whole else f"{path}.{error.field}"
        raise


def goal_waits(question: Question, work: WorkBudget) -> GoalWaits:
    """Subgoals that the whole wait does not need are left out if `work` has no time left."""
    if not question.goals:
        return _ramp_waits(question.ramp, work)
    before = _AT_ONCE
    found: dict[tuple[int, int], Distribution] = {}
    postponed = []
    for index, goal in enumerate(question.goals):
        with _placing(index, goal) as (rule, start):
            waits = _waits_by_copies(goal, rule, start, len(question.goals) == 1, work)
            whole = waits.pop(goal.wanted, None)
            postponed += [(index, copies, before, wait) for copies, wait in waits.items()]
            if whole:
                before = found[index, goal.wanted] = _then(before, whole, goal, work)
        if index + 1 < len(question.goals):
            work.finish_part()
    for index, copies, earlier, wait in postponed:
        with work.optional():
            found[index, copies] = _then(earlier, wait, question.goals[index], work)
    work.finish_part()
    return GoalWaits(tuple(Subgoal(*key, found[key]) for key in sorted(found)), before)


def whole_wait(question: Question, work: WorkBudget) -> Distribution:
    """The `wait` of `goal_waits`, without the work and the memory that subgoals take."""
    wait = _AT_ONCE
    if not question.goals:
        rule, start = _ramp_start(question.ramp)
        if successes := question.ramp.successes:
            wait = waiting_time.arrival(rule, start, Copies(a=successes), work)
        work.finish_part()
    for index, goal in enumerate(question.goals):
        if goal.needed or goal.other:
            with _placing(index, goal) as (rule, start):
                own = waiting_time.arrival(rule, start, Copies(goal.needed, goal.other), work)
                wait = _then(wait, own, goal, work)
        work.finish_part()
    return wait


def progress_parts(question: Question) -> int:
    """The parts of the progress bar that `goal_waits` or `whole_wait` finishes."""
    return len(question.goals) or 1


def rival_questions(question: Question) -> list[Question]:
    """The question under each model in turn; none where there is only one.

    A goal whose banner has fewer models stays on its last.
    """
    count = max((len(goal.banner.models) for goal in question.goals), default=0)
    rivals = (tuple(under(goal, model) for goal in question.goals) for model in range(count))
    return [replace(question, goals=goals) for goals in rivals] if count > 1 else []


def under(goal: Goal, model: int) -> Goal:
    models = goal.banner.models
    position = replace(goal.position, model=models[min(model, len(models) - 1)].id if model else "")
    return replace(goal, position=position)


def rule_of(ramp: SimpleRamp) -> Rule:
    with blaming("question.ramp"):
        rule = ramp_rule(ramp.base, ramp.increment, ramp.threshold)
        if certain := odds(rule.hazard).certain:
            message = f"Try {certain:,} is certain, so enter 0 to {certain - 1:,}."
            require(ramp.failed < certain, "failed", message)
    return rule


def spread(items: Sequence[T], most: int) -> Sequence[T]:
    """At most this many, evenly spaced, ending on the last."""
    return items[::-1][:: math.ceil(len(items) / most) or 1][::-1]


def _ramp_waits(ramp: SimpleRamp, work: WorkBudget) -> GoalWaits:
    rule, start = _ramp_start(ramp)
    with blaming("question.ramp.successes", whole=True):
        waits = _with_spares(rule, start, ramp.successes, _SPARE_COPIES, work)
    work.finish_part()
    subgoals = tuple(Subgoal(0, count, wait) for count, wait in enumerate(waits, 1))
    return GoalWaits(subgoals, waits[ramp.successes - 1] if ramp.successes else _AT_ONCE)


def _ramp_start(ramp: SimpleRamp) -> tuple[Rule, Start]:
    rule = rule_of(ramp)
    return rule, Start(states=((rule.names[0], 1.0),), pity=ramp.failed)


@contextmanager
def _placing(index: int, goal: Goal) -> Iterator[tuple[Rule, Start]]:
    """Gives a goal's rule and start. A refusal in the block is blamed on the copies wanted."""
    if goal.other and goal.model.both:  # such a rule turns to the other item after one copy
        message = "On this banner, both rate-ups can be worked out for one new copy of each."
        require((goal.needed, goal.other) == (1, 1), f"question.goals.{index}.both", message)
    with blaming(f"question.goals.{index}.position.pity_state"):
        start = _start(goal.banner, goal.rule, goal.position.pity_state)
    with blaming(f"question.goals.{index}.wanted", whole=True):
        yield goal.rule, start


_start = lru_cache(maxsize=64)(start_of)


def _waits_by_copies(
    goal: Goal, rule: Rule, start: Start, alone: bool, work: WorkBudget
) -> dict[int, Distribution]:
    """The waits on this goal's banner alone, by the copies then held."""
    owned, copies = goal.position.owned, Copies(goal.needed, goal.other)
    if goal.other:
        return {goal.wanted: waiting_time.arrival(rule, start, copies, work)}
    if not goal.needed:
        return {}
    if alone:
        named = len(goal.banner.words.copies) - goal.wanted
        spare = named if named >= 0 else _SPARE_COPIES
        return dict(enumerate(_with_spares(rule, start, goal.needed, spare, work), owned + 1))
    steps = spread(range(1, goal.needed + 1), _MOST_SUBGOALS)
    waits = waiting_time.arrivals(rule, start, copies, work, steps)
    return {owned + step: wait for step, wait in zip(steps, waits, strict=True)}


def _with_spares(
    rule: Rule, start: Start, needed: int, spare: int, work: WorkBudget
) -> tuple[Distribution, ...]:
    """The waits for one copy, two and so on. Spare copies are left out if they pass a limit."""
    if spare:
        with suppress(InputError):
            return waiting_time.arrivals(rule, start, Copies(a=needed + spare), work)
    return waiting_time.arrivals(rule, start, Copies(a=needed), work) if needed else ()


def _then(before: Distribution, wait: Distribution, goal: Goal, work: WorkBudget) -> Distribution:
    """`before`, and then `wait` in as many pulls at once as the goal's banner sells."""
    batch = goal.banner.price.step if goal.banner.price else 1
    return wait if before is _AT_ONCE and batch == 1 else _cached_sum(work, before, wait, batch)


def _sum(task: Task, before: Distribution, wait: Distribution, batch: int) -> Distribution:
    wait = wait.rounded_up(batch, task)
    return wait if before is _AT_ONCE else before.plus(wait, task)


# Distributions are compared by identity, which holds between solves because waits are cached too.
_cached_sum = CachedTask(_sum, maxsize=64)
