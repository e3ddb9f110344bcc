"""Every node that a player can reach on one goal, and where a pull leads from each.

A node is all that matters there apart from pity and the pulls in hand. It has the rule's true
state, also where the game hides that.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from lvbgui.engine.gacha.model import pull
from lvbgui.engine.gacha.model.pull import Clocks
from lvbgui.engine.gacha.model.rule import Item, Rule
from lvbgui.engine.gacha.plan.problem import WANTED, Objective, free_copies

Links: TypeAlias = list[tuple[int, int, float]]
"""(from, to, chance)"""


class ModelTooLargeError(Exception):
    """Refuses a model that is not worth building. The caller has a coarser one, or does without."""


class StageNode(NamedTuple):
    """Places a player on a goal. `owed` counts the pulls of a batch that are yet to be made."""

    copies: int
    state: str
    clocks: Clocks = Clocks()
    owed: int = 0


class Graph(NamedTuple):
    """Holds the nodes, in order of copies, and where a hit and a miss lead from each.

    A node with hits and no misses is one whose next pull is forced.
    """

    nodes: list[StageNode]
    on_hit: Links
    on_miss: Links


def last_mark(rule: Rule, reach: int) -> int:
    """Give the last count of banner pulls, up to `reach`, at which anything happens."""
    marks = [trigger.after for trigger in rule.triggers if trigger.clock == "banner"]
    latest = 0
    while (following := pull.next_extra_pull(rule, latest, WANTED)) and following <= reach:
        latest = following
    return max((mark for mark in (*marks, latest) if mark <= reach), default=0)


def explore(
    goal: Objective,
    starts: list[StageNode],
    *,
    batch: int,
    limits: Clocks,
    most: int,
) -> Graph:
    """Find the nodes that `starts` lead to, or raise beyond `most`. Clocks stop at `limits`."""
    rule, nodes = goal.rule, list(starts)
    numbers = {node: number for number, node in enumerate(starts)}
    on_hit: Links = []
    on_miss: Links = []

    def link(links: Links, origin: int, chance: float, item: Item | None, to: str) -> None:
        node = nodes[origin]
        counted = pull.clocks_after(rule, node.clocks, item)
        counting = counted.banner_pulls <= limits.banner_pulls
        clocks = Clocks(
            counted.banner_pulls if counting else node.clocks.banner_pulls,
            min(counted.streak, limits.streak),
        )
        for extra, share in free_copies(rule, clocks.banner_pulls) if counting else ((0, 1.0),):
            copies = min(node.copies + (item == "A") + extra, goal.copies)
            after = StageNode(copies, to, clocks, (node.owed - 1) % batch)
            if after not in numbers:
                numbers[after] = len(nodes)
                nodes.append(after)
            links.append((origin, numbers[after], chance * share))

    explored = 0
    for _ in range(goal.pulls):
        for origin in range(explored, explored := len(nodes)):
            node = nodes[origin]
            if node.copies < goal.copies or node.owed:
                state, hits, forced = _next_pull(rule, node)
                for chance, item, to in hits:
                    link(on_hit, origin, chance, item, to)
                if not forced:
                    link(on_miss, origin, 1.0, None, state)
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


def _next_pull(rule: Rule, node: StageNode) -> tuple[str, list[tuple[float, Item, str]], bool]:
    """Give the state in which the next pull is made, what a hit can do, and if it is forced."""
    state = pull.state_due(rule, node.state, node.clocks)
    return state, _hits(rule, state), pull.is_forced(rule, state)


@lru_cache(maxsize=1024)
def _hits(rule: Rule, state: str) -> list[tuple[float, Item, str]]:
    merged: dict[tuple[Item, str], float] = defaultdict(float)
    for chance, item, to in pull.hit_outcomes(rule, state):
        merged[item, to] += chance
    total = sum(merged.values())
    return [(chance / total, item, to) for (item, to), chance in merged.items()]
