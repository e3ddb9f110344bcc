"""One goal under its advice, as a Markov chain on nodes: copies won and the rule's true state.

Pity and the pulls in hand are left to `cohorts`. The clocks are time itself: step t is made at the
first step's clocks plus t. So a hit that resets a streak must leave the chain, to start another.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.model import pull
from lvbgui.engine.gacha.model.pull import Clocks
from lvbgui.engine.gacha.model.rule import odds
from lvbgui.engine.gacha.plan.advice import NEVER, Advice, guaranteed_states
from lvbgui.engine.gacha.plan.problem import WANTED, Problem, by_pity, free_copies, stretched


class Node(NamedTuple):
    """Places a player on a goal, apart from pity and the pulls in hand.

    `state` is an index into the rule's states. `reset` marks a streak that has just ended.
    """

    copies: int
    state: int
    reset: bool = False


class Timing(NamedTuple):
    """Holds the clocks at step 0, the pulls made for this goal by then, and the most steps."""

    clocks: Clocks
    made: int
    steps: int

    def clocks_at(self, step: int) -> Clocks:
        return Clocks(self.clocks.banner_pulls + step, self.clocks.streak + step)


class GoalChain:
    """Links one goal's nodes by pulls. A pull can be made only in the first `live` of them."""

    def __init__(
        self, problem: Problem, number: int, advice: Advice, timing: Timing, seeds: list[Node]
    ) -> None:
        self._goal, self._advice, self._refund = problem.goals[number], advice, problem.refund
        self.batch, self.timing = problem.batch, timing
        rule, pities = self._goal.rule, problem.pities(self._goal.pool)
        self.hit, self.miss = (by_pity(chances, pities) for chances in odds(rule.hazard))
        self._outcomes = [self._hits_in(name) for name in rule.names]
        self.nodes = sorted(self._reachable(seeds), key=self._rank)
        self.live = sum(not self._ends(node) for node in self.nodes)
        self._numbers = {node: number for number, node in enumerate(self.nodes)}
        self.copies, self.states, resets = np.array(self.nodes, dtype=np.int64).T
        self.resets = resets > 0
        live = self.nodes[: self.live]
        self.forced = np.flatnonzero([pull.is_forced(rule, rule.names[n.state]) for n in live])
        self.on_hit = self._matrix(self._hits(node) for node in live)
        """[node, live node]"""
        self.extras = {step: self._extras(step) for step in self._steps_with_extras()}
        """[node, node], for each step whose pull can bring free copies."""
        self.phases, self.due = self._triggers()
        """The phase of each step, and [phase, node]: the node in which a pull is made."""
        sure = guaranteed_states(rule)
        self._guaranteed = np.array([name in sure for name in rule.names])[self.states][self.due]

    def number(self, copies: Ints, states: Ints) -> Ints:
        table = np.zeros((self._goal.copies + 1, len(self._goal.rule.states)), dtype=np.int64)
        table[self.copies[~self.resets], self.states[~self.resets]] = np.flatnonzero(~self.resets)
        return np.asarray(table[copies, states])

    def fewest_pulls(self, step: Ints | int, node: Ints, pity: Ints | int) -> Ints:
        """Give the fewest in hand with which the player goes on. The arguments broadcast."""
        advice, clocks = self._advice, self.timing.clocks
        count = pity
        if advice.counter in ("banner_pulls", "streak"):
            count = step + getattr(clocks, advice.counter)
        guaranteed = self._guaranteed[self.phases[step], node]
        fewest = advice.fewest_pulls(self.copies[node], guaranteed, np.asarray(count), self.batch)
        if self._refund:  # advice speaks of pulls in hand
            fewest = stretched(fewest - self.batch, self._refund) + self.batch
        made = self.timing.made + step
        if advice.cap is not None:
            fewest = np.where(made + self.batch > advice.cap, NEVER, fewest)
        if self.batch > 1:
            fewest = np.where(made % self.batch, 0, fewest)
        fewest = np.where(node < self.live, fewest, NEVER)
        return np.broadcast_to(fewest, np.broadcast(step, node, pity).shape)

    def _rank(self, node: Node) -> tuple[bool, int, int]:
        return self._ends(node), node.state, node.copies

    def _ends(self, node: Node) -> bool:
        # A batch is played out even once the last copy is in.
        return node.reset or (node.copies == self._goal.copies and self.batch == 1)

    def _with_more(self, node: Node, copies: int) -> Node:
        return node._replace(copies=min(node.copies + copies, self._goal.copies))

    def _hits_in(self, state: str) -> list[tuple[Node, float]]:
        """List where a hit leads from this state, with no copies won before."""
        rule, names = self._goal.rule, self._goal.rule.names
        hits = []
        for chance, item, to in pull.hit_outcomes(rule, state):
            reset = pull.clocks_after(rule, Clocks(), item).streak == 0
            hits.append((Node(int(item == "A"), names.index(to), reset), chance))
        return hits

    def _hits(self, node: Node) -> list[tuple[Node, float]]:
        return [(self._with_more(to, node.copies), p) for to, p in self._outcomes[node.state]]

    def _reachable(self, seeds: list[Node]) -> set[Node]:
        rule = self._goal.rule
        renames = [pair for trigger in rule.triggers for pair in trigger.renames]
        found, waiting = set(seeds), list(seeds)
        while waiting:
            node = waiting.pop()
            near = [self._with_more(node, 1)] if rule.gifts or rule.side_pulls else []
            if not self._ends(node):
                near += [to for to, _ in self._hits(node)]
                names = (new for old, new in renames if old == rule.names[node.state])
                near += [node._replace(state=rule.names.index(name)) for name in names]
            waiting += set(near) - found
            found.update(near)
        return found

    def _matrix(self, columns: Iterable[list[tuple[Node, float]]]) -> Floats:
        columns = list(columns)
        matrix = np.zeros((len(self.nodes), len(columns)))
        for origin, column in enumerate(columns):
            for node, chance in column:
                matrix[self._numbers[node], origin] += chance
        return matrix

    def _steps_with_extras(self) -> Iterable[int]:
        first = latest = self.timing.clocks.banner_pulls
        while following := pull.next_extra_pull(self._goal.rule, latest, WANTED):
            if following - first > self.timing.steps:
                break
            yield following - first - 1
            latest = following

    def _extras(self, step: int) -> Floats:
        free = free_copies(self._goal.rule, self.timing.clocks_at(step + 1).banner_pulls)
        return self._matrix(
            [(self._with_more(node, copies), chance) for copies, chance in free]
            for node in self.nodes
        )

    def _triggers(self) -> tuple[Ints, Ints]:
        rule, (banner_pulls, streak) = self._goal.rule, self.timing.clocks
        waits = (t.after - (banner_pulls if t.clock == "banner" else streak) for t in rule.triggers)
        firsts = sorted({0, *(wait for wait in waits if wait > 0)})

        def due(node: Node, step: int) -> int:
            name = pull.state_due(rule, rule.names[node.state], self.timing.clocks_at(step))
            renamed = node if self._ends(node) else node._replace(state=rule.names.index(name))
            return self._numbers[renamed]

        phases = np.searchsorted(firsts, np.arange(self.timing.steps + 1), side="right") - 1
        return phases, np.array([[due(node, step) for node in self.nodes] for step in firsts])
