"""Every node that a player can reach on one goal, and where a pull leads from each.

A node is all that matters there apart from pity and the pulls in hand. For a hidden counter it
holds a belief: the chance of each state, given what the player has seen. A player who is imagined
to see the counter always believes in one state.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from lvbgui.engine.gacha.model import pull
from lvbgui.engine.gacha.model.pull import Clocks
from lvbgui.engine.gacha.model.rule import Item, Rule
from lvbgui.engine.gacha.plan.problem import WANTED, Objective, free_copies

Belief: TypeAlias = tuple[tuple[str, float], ...]

Links: TypeAlias = list[tuple[int, int, float]]
"""(from, to, chance)"""


class ModelTooLargeError(Exception):
    """Refuses a model that is not worth building. The caller has a coarser one, or does without."""


class BeliefNode(NamedTuple):
    """Places a player on a goal. `owed` counts the pulls of a batch that are yet to be made."""

    copies: int
    belief: Belief
    clocks: Clocks = Clocks()
    owed: int = 0


class Graph(NamedTuple):
    """Holds the nodes, in order of copies, and where a hit and a miss lead from each.

    A node with hits and no misses is one whose next pull is forced.
    """

    nodes: list[BeliefNode]
    on_hit: Links
    on_miss: Links


def belief_of(chances: Iterable[tuple[str, float]]) -> Belief:
    """Scale chances to 1, and round them so that two ways to the same knowledge meet again."""
    merged: dict[str, float] = defaultdict(float)
    for name, chance in chances:
        merged[name] += chance
    total = sum(merged.values())
    return tuple((name, round(merged[name] / total, 14)) for name in sorted(merged))


def last_mark(rule: Rule, reach: int) -> int:
    """Give the last count of banner pulls, up to `reach`, at which anything happens."""
    marks = [trigger.after for trigger in rule.triggers if trigger.clock == "banner"]
    latest = 0
    while (following := pull.next_extra_pull(rule, latest, WANTED)) and following <= reach:
        latest = following
    return max((mark for mark in (*marks, latest) if mark <= reach), default=0)


def explore(
    goal: Objective,
    starts: list[BeliefNode],
    *,
    batch: int,
    limits: Clocks,
    sees_all: bool,
    most: int,
) -> Graph:
    """Find the nodes that `starts` lead to, or raise beyond `most`. Clocks stop at `limits`."""
    rule, nodes = goal.rule, list(starts)
    numbers = {node: number for number, node in enumerate(starts)}
    on_hit: Links = []
    on_miss: Links = []

    def link(links: Links, origin: int, chance: float, item: Item | None, to: Belief) -> None:
        node = nodes[origin]
        counted = pull.clocks_after(rule, node.clocks, item)
        counting = counted.banner_pulls <= limits.banner_pulls
        clocks = Clocks(
            counted.banner_pulls if counting else node.clocks.banner_pulls,
            min(counted.streak, limits.streak),
        )
        for extra, share in free_copies(rule, clocks.banner_pulls) if counting else ((0, 1.0),):
            copies = min(node.copies + (item == "A") + extra, goal.copies)
            after = BeliefNode(copies, to, clocks, (node.owed - 1) % batch)
            if after not in numbers:
                numbers[after] = len(nodes)
                nodes.append(after)
            links.append((origin, numbers[after], chance * share))

    explored = 0
    for _ in range(goal.pulls):
        for origin in range(explored, explored := len(nodes)):
            node = nodes[origin]
            if node.copies < goal.copies or node.owed:
                belief = belief_due(rule, node)
                hits, forced = _hits(rule, belief, sees_all)
                for chance, item, to in hits:
                    link(on_hit, origin, chance, item, to)
                if not forced:
                    link(on_miss, origin, 1.0, None, belief)
        if len(nodes) > most:
            raise ModelTooLargeError
        if explored == len(nodes):
            break
    order = sorted(range(len(nodes)), key=lambda number: nodes[number].copies)
    new = {old: number for number, old in enumerate(order)}
    return Graph(
        [nodes[number] for number in order],
        *(sorted((new[a], new[b], c) for a, b, c in links) for links in (on_hit, on_miss)),
    )


def belief_due(rule: Rule, node: BeliefNode) -> Belief:
    """Give the belief in which the next pull is made."""
    if not rule.triggers:
        return node.belief
    renamed = tuple((pull.state_due(rule, name, node.clocks), p) for name, p in node.belief)
    return renamed if len(renamed) == 1 else belief_of(renamed)


@lru_cache(maxsize=1024)
def _hits(
    rule: Rule, belief: Belief, sees_all: bool
) -> tuple[list[tuple[float, Item, Belief]], bool]:
    """List each visible outcome of a hit as (chance, item, belief), and tell if it is forced."""
    forced = {pull.is_forced(rule, name) for name, _ in belief}
    if len(forced) > 1:
        raise ModelTooLargeError  # a miss would be news too, and beliefs would depend on pity
    seen: dict[tuple[Item, str], list[tuple[str, float]]] = defaultdict(list)
    for name, weight in belief:
        for chance, item, to in pull.hit_outcomes(rule, name):
            look = to if sees_all else pull.state_named(rule, to).situation or to
            if weight:
                seen[item, look].append((to, weight * chance))
    total = sum(share for shares in seen.values() for _, share in shares)
    hits = [
        (sum(share for _, share in shares) / total, item, belief_of(shares))
        for (item, _), shares in seen.items()
    ]
    return hits, forced.pop()
