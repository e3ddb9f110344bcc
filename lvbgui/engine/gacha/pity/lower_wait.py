"""The wait for copies of a lower rarity, on a Markov chain over both rarities' pity.

One roll decides a pull, and the top rarity comes first. So a top hit puts a due lower one back by
a pull or, in some games, resets its pity. Ignoring that makes a goal up to 4 points too likely.
There is no worst case, since no guarantee picks among the featured items.
"""

import numpy as np

from lvbgui.engine.gacha.model.pity_state import hit_matrix
from lvbgui.engine.gacha.model.refunds import LowerRarity
from lvbgui.engine.gacha.model.rule import Hazard, Start, odds
from lvbgui.engine.probability.convolution import Band
from lvbgui.engine.probability.distribution import IMPOSSIBLE, Distribution
from lvbgui.engine.work_budget import CachedTask, Task

_FINISHED = 1e-27
_BATCH = 50


def _solve(
    task: Task, lower: LowerRarity, start: Start, top: Hazard, top_pity: int, copies: int
) -> tuple[Distribution, ...]:
    """Give the waits for one copy, two, ... up to `copies`."""
    rule = lower.rule
    won, lost = hit_matrix(rule, ("A",)), hit_matrix(rule, ("B", "off"))
    # A node is the copies held and the rule's state. The last copy takes its mass off the chain.
    moves = (np.kron(np.eye(copies), lost) + np.kron(np.eye(copies, k=1), won)).T
    gains = np.kron(np.eye(copies), won.sum(axis=1))
    top_hit, top_miss = odds(top)
    lower_hit = np.minimum(odds(lower.hazard).hit[:, None], top_miss)
    neither = (top_miss - lower_hit)[:, None]
    # [lower pity, node, top pity]. Each pity has a spare place, for the shift of a miss.
    lows, tops = lower_hit.shape
    pull_seconds = 3e-5 + (lows + 1) * len(moves) * (tops + 1) * 3e-9
    task.expect((1500 + 150 * copies) * pull_seconds, 40 * lows * len(moves) * tops)
    mass = np.zeros((lows, len(moves), tops))
    for name, share in start.states:
        mass[min(start.pity, lows - 1), rule.names.index(name), min(top_pity, tops - 1)] += share
    events, following = [np.zeros(copies)], np.zeros((lows + 1, len(moves), tops + 1))
    while mass.sum() >= _FINISHED:
        for _ in range(_BATCH):
            topped, hits = mass @ top_hit, np.einsum("lnt,lt->nt", mass, lower_hit)
            events.append(gains @ hits.sum(axis=1))
            following[1:, :, 1:] = mass * neither
            following[0, :, 1:] = moves @ hits
            following[0, :, 0] = topped.sum(axis=0) * lower.reset_by_top
            following[1:, :, 0] = topped * (not lower.reset_by_top)
            following[-2] += following[-1]
            following[:, :, -2] += following[:, :, -1]
            mass = following[:-1, :, :-1]
        task.spend(_BATCH * pull_seconds)
    bands = (Band(0, masses).trimmed(0).copied() for masses in np.array(events).T)
    return tuple(
        Distribution(first, masses / masses.sum(), first, None) if len(masses) else IMPOSSIBLE
        for first, masses in bands
    )


lower_waits = CachedTask(_solve, maxsize=8)
