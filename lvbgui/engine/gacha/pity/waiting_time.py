"""The pulls that a goal takes on one banner, and the choice of the method that answers.

`markov_chain` can answer any rule, but it carries pity, state, streak and copies through every
pull. The other methods use some structure of the rule to drop one of those. The first that fits
is used, and all give the same chances:

1. `negative_binomial`: no clock, a flat rate, one item, and the same chance of it in every state.
   Pulls are then independent, and a closed form reaches a billion of them without a table.
2. `compound`: no clock and no forced state. What hits give is then independent of when they come,
   so the hits needed are found without pity, and turned into pulls by convolution. Not if the wait
   for one hit has a long tail, where convolving costs more than the chain does.
3. `renewal`: one item, and no clock but a streak which that item resets. The player starts afresh
   with each copy, so one cycle is solved for each state, and copies are sums of cycles. Not if a
   cycle may never end.
4. `markov_chain`: all else, such as gifts, side pulls, banner triggers, and both items on a streak.
"""

from collections.abc import Sequence

import numpy as np

from lvbgui.engine.gacha.model.goal import MAX_COPIES
from lvbgui.engine.gacha.model.pull import hit_outcomes
from lvbgui.engine.gacha.model.rule import Rule, Start, odds
from lvbgui.engine.gacha.pity.compound import counts_only_pity, hits_needed, in_pulls
from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.hit_counts import first_success
from lvbgui.engine.gacha.pity.markov_chain import EventTime, event_times
from lvbgui.engine.gacha.pity.renewal import cycle_by_cycle
from lvbgui.engine.gacha.pity.state_space import StateSpace
from lvbgui.engine.probability.distribution import IMPOSSIBLE, Distribution
from lvbgui.engine.probability.negative_binomial import flat_wait
from lvbgui.engine.validation import check_range, require
from lvbgui.engine.work_budget import CachedTask, Task, WorkBudget

MAX_COUNTED_COPIES = 100
"""The limit under a rule that counts banner pulls."""

_LEAST_FLAT_RATE = 1e-14
_FEW_STEPS = 25


def arrivals(
    rule: Rule,
    start: Start,
    goal: Copies,
    work: WorkBudget | None = None,
    steps: Sequence[int] = (),
) -> tuple[Distribution, ...]:
    """Give the pulls until each step of the goal: one copy, two copies, ..., all of it.

    `steps`, counted from 1, picks some of them, which saves time and memory.
    """
    limit = MAX_COUNTED_COPIES if rule.counts_banner_pulls else MAX_COPIES
    check_range("copies", goal.steps, 1, limit, "The number of copies")
    steps = tuple(steps or range(1, goal.steps + 1))
    cached = _small_answers if len(steps) <= _FEW_STEPS else _large_answers
    return cached(work or WorkBudget(), rule, start, goal, steps)


def arrival(rule: Rule, start: Start, goal: Copies, work: WorkBudget | None = None) -> Distribution:
    """Give the pulls until the whole goal is met."""
    return arrivals(rule, start, goal, work, [goal.steps])[0]


def copies_within(steps: Sequence[Distribution], pulls: int) -> Distribution:
    """Count how many of these successive steps are reached within `pulls`."""
    reached = np.array([1.0, *(step.at_most(pulls) for step in steps), 0.0])
    short = np.array([0.0, *(step.more_than(pulls) for step in steps), 1.0])
    # Take each difference in the tail where both terms are small.
    masses = np.where(reached[:-1] < short[1:], reached[:-1] - reached[1:], np.diff(short))
    least = sum(step.latest is not None and step.latest <= pulls for step in steps)
    most = sum(step.earliest is not None and step.earliest <= pulls for step in steps)
    return Distribution(0, np.maximum(masses, 0), least, most)


def _solve(
    task: Task, rule: Rule, start: Start, goal: Copies, steps: tuple[int, ...]
) -> tuple[Distribution, ...]:
    table = odds(rule.hazard)
    if counts_only_pity(rule):
        if table.flat and not goal.b and len(shares := _featured_shares(rule)) == 1:
            share, other = shares.pop()
            rate = float(table.hit[0] * share)
            too_rare = 0 < rate < _LEAST_FLAT_RATE
            require(not too_rare, "copies", "The item is too rare to work out. Raise its chance.")
            miss = float(table.miss[0] + table.hit[0] * other)
            return tuple(flat_wait(step, rate, miss) for step in steps)
        short_tail = table.certain or table.hit[-1] * len(table.hit) > 2
        if short_tail:
            hits = hits_needed(rule, start, goal, task)
            waits = first_success(rule.hazard, start.pity), first_success(rule.hazard, 0)
            pulls = in_pulls([hits[step - 1] for step in steps], *waits, task)
            return tuple(map(finished, pulls))
    times = None
    if rule.reset_on == "A" and not (rule.counts_banner_pulls or goal.b):
        times = cycle_by_cycle(rule, start, goal.a, task)
    times = times or event_times(StateSpace(rule, goal, table), start, task)
    return tuple(finished(times[step - 1]) for step in steps)


_small_answers = CachedTask(_solve, maxsize=32)
_large_answers = CachedTask(_solve, maxsize=2)  # one can take hundreds of megabytes


def _featured_shares(rule: Rule) -> set[tuple[float, float]]:
    """Give the chances that a hit is A, and that it is not, over the states."""
    shares = set()
    for name in rule.names:
        outcomes = hit_outcomes(rule, name)
        featured = sum(chance for chance, item, _ in outcomes if item == "A")
        other = sum(chance for chance, item, _ in outcomes if item != "A")
        shares.add((featured / (featured + other), other / (featured + other)))
    return shares


def finished(event: EventTime) -> Distribution:
    (offset, masses), first, last, open_ended, never = event
    if not first:
        return IMPOSSIBLE
    # Scaling undoes the drift from many steps whose chances add up to 1 ± 1e-16.
    total = float(masses.sum()) + never
    latest = None if open_ended else last
    masses /= total
    return Distribution(offset, masses, first, latest, never / total)
