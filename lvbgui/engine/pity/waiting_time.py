"""The pulls that a goal takes on one banner, by the fastest way that its rule allows."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from lvbgui.engine.gacha.pull import hit_outcomes, is_forced
from lvbgui.engine.gacha.rule import Rule, Start, odds
from lvbgui.engine.pity.compound import hits_needed, in_pulls
from lvbgui.engine.pity.goal import Copies
from lvbgui.engine.pity.hit_counts import first_success
from lvbgui.engine.pity.markov_chain import EventTime, event_times
from lvbgui.engine.pity.renewal import cycle_by_cycle
from lvbgui.engine.pity.state_space import StateSpace
from lvbgui.engine.probability.distribution import IMPOSSIBLE, Distribution
from lvbgui.engine.probability.negative_binomial import flat_wait
from lvbgui.engine.validation import check_range, require
from lvbgui.engine.work_budget import Checkpoint, WorkBudget, keep_going

MAX_COPIES = 1_000
MAX_COUNTED_COPIES = 100
"""The limit under a rule that counts banner pulls."""

_LEAST_FLAT_RATE = 1e-14


def arrivals(
    rule: Rule, start: Start, goal: Copies, checkpoint: Checkpoint = keep_going
) -> tuple[Distribution, ...]:
    """The pulls until each step of the goal: one copy, two copies, ..., all of it."""
    return _cached(rule, start, goal, 0, checkpoint)


def arrival(
    rule: Rule, start: Start, goal: Copies, checkpoint: Checkpoint = keep_going
) -> Distribution:
    """The last of `arrivals`, without the memory that the others take."""
    return _cached(rule, start, goal, goal.steps - 1, checkpoint)[0]


def copies_within(steps: Sequence[Distribution], pulls: int) -> Distribution:
    """How many of these successive steps are reached within `pulls`."""
    reached = np.array([1.0, *(step.at_most(pulls) for step in steps), 0.0])
    short = np.array([0.0, *(step.more_than(pulls) for step in steps), 1.0])
    # Take each difference in the tail where both terms are small.
    masses = np.where(reached[:-1] < short[1:], reached[:-1] - reached[1:], np.diff(short))
    least = sum(step.latest is not None and step.latest <= pulls for step in steps)
    most = sum(step.earliest is not None and step.earliest <= pulls for step in steps)
    return Distribution(0, np.maximum(masses, 0), least, most)


def _cached(
    rule: Rule, start: Start, goal: Copies, skip: int, checkpoint: Checkpoint
) -> tuple[Distribution, ...]:
    limit = MAX_COUNTED_COPIES if rule.counts_banner_pulls else MAX_COPIES
    check_range("copies", goal.steps, 1, limit, "The number of copies")
    slot = (_slot if goal.steps - skip <= 25 else _large_slot)(rule, start, goal, skip)
    if not slot:
        slot += _solve(rule, start, goal, skip, WorkBudget(checkpoint))
    return tuple(slot)


def _empty_slot(_rule: Rule, _start: Start, _goal: Copies, _skip: int) -> list[Distribution]:
    """A place for an answer, since the checkpoint must be no part of the cache's key."""
    return []


_slot = lru_cache(maxsize=32)(_empty_slot)
_large_slot = lru_cache(maxsize=2)(_empty_slot)


def _solve(
    rule: Rule, start: Start, goal: Copies, skip: int, work: WorkBudget
) -> list[Distribution]:
    table = odds(rule.hazard)
    timeless = not (rule.triggers or rule.counts_banner_pulls)
    if timeless and not any(is_forced(rule, name) for name in rule.names):
        if table.flat and not goal.b and len(shares := _featured_shares(rule)) == 1:
            share, other = shares.pop()
            rate = float(table.hit[0] * share)
            too_rare = 0 < rate < _LEAST_FLAT_RATE
            require(not too_rare, "copies", "The item is too rare to work out. Raise its chance.")
            miss = float(table.miss[0] + table.hit[0] * other)
            return [flat_wait(step + 1, rate, miss) for step in range(skip, goal.steps)]
        if table.hit[-1] * len(table.hit) > 2 or table.certain:  # else the wait has a long tail
            hits = hits_needed(rule, start, goal, work)
            waits = first_success(rule.hazard, start.pity), first_success(rule.hazard, 0)
            return [_finished(event) for event in in_pulls(hits[skip:], *waits, work)]
    events = None
    if rule.reset_on == "A" and not (rule.counts_banner_pulls or goal.b):
        events = cycle_by_cycle(rule, start, goal.a, work)
    events = events or event_times(StateSpace(rule, goal), start, work)
    del events[:skip]
    return [_finished(event) for event in events]


def _featured_shares(rule: Rule) -> set[tuple[float, float]]:
    """The chances that a hit is A, and that it is not, over the states."""
    shares = set()
    for name in rule.names:
        outcomes = hit_outcomes(rule, name)
        featured = sum(chance for chance, item, _ in outcomes if item == "A")
        other = sum(chance for chance, item, _ in outcomes if item != "A")
        shares.add((featured / (featured + other), other / (featured + other)))
    return shares


def _finished(event: EventTime) -> Distribution:
    (offset, masses), first, last, open_ended, never = event
    if not first:
        return IMPOSSIBLE
    # Scaling undoes the drift from many steps whose chances add up to 1 ± 1e-16.
    total = float(masses.sum()) + never
    latest = None if open_ended else last
    masses /= total
    return Distribution(offset, masses, first, latest, never / total)
