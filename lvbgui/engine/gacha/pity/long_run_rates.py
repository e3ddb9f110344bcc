"""What a rule gives a pull in the long run, once every banner trigger has fired.

By the renewal-reward theorem, a rate is the mean reward of a step over its mean length in pulls,
both weighted by the long-run shares of the chain of steps. A step is one cycle between resets of
the streak; where there is no streak, or it can no longer be reset, a step is the wait for one hit.
"""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.gacha.model.average_rate import hit_rate
from lvbgui.engine.gacha.model.pity_state import hit_matrix, long_run
from lvbgui.engine.gacha.model.pull import Clocks, hit_odds, state_due
from lvbgui.engine.gacha.model.rule import MAX_PULLS, Rule
from lvbgui.engine.gacha.pity.renewal import cycles_from
from lvbgui.engine.work_budget import CachedTask, Task, WorkBudget


class Rates(NamedTuple):
    """Holds the hits a pull, and the featured items among them, without gifts or side pulls."""

    top: float
    featured: float


def long_run_rates(rule: Rule, work: WorkBudget | None = None) -> Rates:
    return _cached_rates(work or WorkBudget(), rule)


def _rates(task: Task, rule: Rule) -> Rates:
    names, count = rule.names, len(rule.states)
    due = [names.index(state_due(rule, name, Clocks(MAX_PULLS, MAX_PULLS))) for name in names]
    # Row s is a cycle from state s, and row count + s is a wait for a hit in state s.
    steps = np.zeros((2 * count, 2 * count))
    gains = np.zeros((2 * count, 3))  # the mean pulls, hits and featured items of each step
    steps[count:, count:] = hit_matrix(rule)[due]
    for row, share in enumerate(hit_matrix(rule, ("A",))[due].sum(axis=1), count):
        if rate := hit_rate(hit_odds(rule, names[due[row - count]]).hit):
            gains[row] = 1 / rate, 1, share
        else:  # no hit ever comes, so the player stays here
            steps[row], gains[row] = np.arange(2 * count) == row, (1, 0, 0)
    steps[:count, count:] = np.eye(count)
    if rule.streaks:
        triggers = (t if t.clock == "streak" else replace(t, after=0) for t in rule.triggers)
        passed = replace(rule, triggers=tuple(triggers), gifts=(), side_pulls=())
        for name, cycle in cycles_from(passed, [names[0]], count, task).items():
            row = names.index(name)
            steps[row] = [0.0] * count + [cycle.stuck.get(other, 0.0) for other in names]
            gains[row, 1:] = cycle.hits, cycle.featured
            for other, end in cycle.ends.items():
                offset, masses = end.band
                steps[row, names.index(other)] = masses.sum()
                gains[row, 0] += (np.arange(offset, offset + len(masses)) * masses).sum()
    # Chance may settle a player in one of several closed sets of states, each with its own rates.
    shares, rates = long_run(steps), np.zeros(2)
    for state in np.flatnonzero(shares > 1e-12):
        order = np.roll(np.arange(2 * count), -state)
        pulls, *rewards = long_run(steps[np.ix_(order, order)]) @ gains[order]
        rates += shares[state] * np.array(rewards) / pulls
    return Rates(*rates.tolist())


_cached_rates = CachedTask(_rates, maxsize=16)
