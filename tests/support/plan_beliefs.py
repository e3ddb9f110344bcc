"""The plan's stages for a player who cannot see a hidden counter.

In place of a state, each node holds a belief: the chance of each state, given what was seen.
"""

from collections import defaultdict
from functools import lru_cache
from unittest.mock import patch

from msgspec.structs import replace

from lvbgui.engine.gacha.model import pull
from lvbgui.engine.gacha.plan import stage_graph
from lvbgui.engine.gacha.plan.stage import Stage, lay_out
from lvbgui.engine.gacha.plan.stage_graph import ModelTooLargeError, StageNode


def lay_out_beliefs(problem):
    starts = tuple(replace(each, states=((_belief(each.states), 1.0),)) for each in problem.starts)
    with (
        patch.object(stage_graph, "_next_pull", _next_pull),
        patch.object(Stage, "_handed_over", _handed_over),
    ):
        return lay_out(problem._replace(starts=starts))


def _belief(chances):
    """Scale chances to 1, and round them so that two ways to the same knowledge meet again."""
    merged = defaultdict(float)
    for name, chance in chances:
        merged[name] += chance
    total = sum(merged.values())
    return tuple((name, round(merged[name] / total, 14)) for name in sorted(merged))


def _handed_over(stage, node):
    handover = stage._handover
    belief = _belief((handover.state(name), chance) for name, chance in node.state)
    return StageNode(0, belief, node.clocks if handover.stays_open else pull.Clocks())


def _next_pull(rule, node):
    belief = node.state
    if rule.triggers:
        belief = _belief((pull.state_due(rule, name, node.clocks), p) for name, p in belief)
    return belief, *_hits(rule, belief)


@lru_cache(maxsize=1024)
def _hits(rule, belief):
    """List each visible outcome of a hit as (chance, item, belief), and tell if it is forced."""
    forced = {pull.is_forced(rule, name) for name, _ in belief}
    if len(forced) > 1:
        raise ModelTooLargeError  # a miss would be news too, and beliefs would depend on pity
    seen = defaultdict(list)
    for name, weight in belief:
        for chance, item, to in pull.hit_outcomes(rule, name):
            if weight:
                seen[item, pull.state_named(rule, to).situation or to].append((to, weight * chance))
    total = sum(share for shares in seen.values() for _, share in shares)
    hits = [
        (sum(share for _, share in shares) / total, item, _belief(shares))
        for (item, _), shares in seen.items()
    ]
    return hits, forced.pop()
