"""The waits on the way to a question's goals. None of them depends on the budget."""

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
from lvbgui.engine.work_budget import Checkpoint

T = TypeVar("T")

_AT_ONCE = certainly(0)
_SPARE_COPIES = 2
_MOST_SUBGOALS = 8
"""Of each goal, where there are several: every subgoal of a later goal costs a convolution."""


class Subgoal(NamedTuple):
    """The pulls until `copies` are held on goal number `goal`, and all goals before it are met."""

    goal: int
    copies: int
    wait: Distribution


class GoalWaits(NamedTuple):
    """Each subgoal implies those before it. With a single goal they go on a little past `wait`."""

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


def goal_waits(question: Question, checkpoint: Checkpoint) -> GoalWaits:
    if not question.goals:
        return _ramp_waits(question.ramp, checkpoint)
    subgoals: list[Subgoal] = []
    before, alone = _AT_ONCE, len(question.goals) == 1
    for index, goal in enumerate(question.goals):
        rule, start = _placed(index, goal)
        owned, step = goal.position.owned, _step(goal)
        with blaming(f"question.goals.{index}.wanted", whole=True):
            if goal.other:
                wanted = Copies(a=goal.needed, b=goal.other)
                waits = {goal.wanted: waiting_time.arrival(rule, start, wanted, checkpoint)}
            else:
                named = len(goal.banner.words.copies) - goal.wanted
                spare = (named if named >= 0 else _SPARE_COPIES) if alone and goal.needed else 0
                waits = dict(
                    enumerate(_copies(rule, start, goal.needed, spare, checkpoint), owned + 1)
                )
            shown = list(waits) if alone else spread(list(waits), _MOST_SUBGOALS)
            subgoals += [
                Subgoal(index, copies, _then(before, waits[copies], step)) for copies in shown
            ]
            before = _then(before, waits[goal.wanted], step) if goal.wanted in waits else before
    return GoalWaits(tuple(subgoals), before)


def rival_waits(
    question: Question, chosen: Distribution, checkpoint: Checkpoint
) -> list[Distribution]:
    """The whole wait under each model in turn; empty where there is only one.

    A goal whose banner has fewer models stays on its last. `chosen` is the question's own wait.
    """
    count = max((len(goal.banner.models) for goal in question.goals), default=0)
    rivals = (tuple(under(goal, model) for goal in question.goals) for model in range(count))
    waits = [chosen if goals == question.goals else _whole(goals, checkpoint) for goals in rivals]
    return waits if count > 1 else []


def under(goal: Goal, model: int) -> Goal:
    position = replace(goal.position, model=min(model, len(goal.banner.models) - 1))
    return replace(goal, position=position)


def _whole(goals: tuple[Goal, ...], checkpoint: Checkpoint) -> Distribution:
    wait = _AT_ONCE
    for index, goal in enumerate(goals):
        if goal.needed or goal.other:
            rule, start = _placed(index, goal)
            wanted = Copies(a=goal.needed, b=goal.other)
            with blaming(f"question.goals.{index}.wanted", whole=True):
                wait = _then(
                    wait, waiting_time.arrival(rule, start, wanted, checkpoint), _step(goal)
                )
    return wait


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


def _ramp_waits(ramp: SimpleRamp, checkpoint: Checkpoint) -> GoalWaits:
    rule = rule_of(ramp)
    start = Start(states=((rule.names[0], 1.0),), pity=ramp.failed)
    with blaming("question.ramp.successes", whole=True):
        waits = _copies(rule, start, ramp.successes, _SPARE_COPIES, checkpoint)
    subgoals = tuple(Subgoal(0, count, wait) for count, wait in enumerate(waits, 1))
    return GoalWaits(subgoals, waits[ramp.successes - 1] if ramp.successes else _AT_ONCE)


def _placed(index: int, goal: Goal) -> tuple[Rule, Start]:
    if goal.other and goal.model.both:  # such a rule turns to the other item after one copy
        message = "On this banner, both rate-ups can be worked out for one new copy of each."
        require((goal.needed, goal.other) == (1, 1), f"question.goals.{index}.both", message)
    with blaming(f"question.goals.{index}.position.standing"):
        return goal.rule, _start(goal.banner, goal.rule, goal.position.standing)


_start = lru_cache(maxsize=64)(start_of)


def _step(goal: Goal) -> int:
    return goal.banner.price.step if goal.banner.price else 1


def _copies(
    rule: Rule, start: Start, needed: int, spare: int, checkpoint: Checkpoint
) -> tuple[Distribution, ...]:
    """The waits for one copy, two and so on. Spare copies are left out if they pass a limit."""
    if spare:
        with suppress(InputError):
            return waiting_time.arrivals(rule, start, Copies(a=needed + spare), checkpoint)
    return waiting_time.arrivals(rule, start, Copies(a=needed), checkpoint) if needed else ()


@lru_cache(maxsize=64)
def _then(before: Distribution, wait: Distribution, step: int) -> Distribution:
    """Keyed by identity, which holds from solve to solve because the waits are cached too."""
    wait = wait.rounded_up(step)
    return wait if before is _AT_ONCE else before + wait
