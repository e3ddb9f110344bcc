"""A plan as the solvers see it: no names, dates or prices, so that equal problems are equal.

Goals are taken in order. Before each pull, or each batch where only batches are sold, the player
pulls or leaves the goal for good. Goals of one pool share a pity and a state.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.model.pull import extras_at, state_on_next_banner
from lvbgui.engine.gacha.model.rule import Rule, Start, odds

WANTED = ("A", "any")
"""The items that count as a copy."""


class Objective(NamedTuple):
    """Describes one goal. `pulls` is what a player who has spent nothing holds on reaching it.

    With `needs_previous` it is skipped unless every copy of the goal before was won. With
    `same_banner` it goes back to the banner of its pool's last goal, which has stayed open.
    """

    rule: Rule
    pool: int
    worths: tuple[float, ...]
    pulls: int
    must: bool = False
    needs_previous: bool = False
    same_banner: bool = False

    @property
    def copies(self) -> int:
        return len(self.worths)


class Handover(NamedTuple):
    """Says what a goal leaves to the next of its pool, if any, whose rule is `following`."""

    rule: Rule
    following: Rule | None
    stays_open: bool

    @property
    def keeps_pity(self) -> bool:
        return self.stays_open or (self.following is not None and self.rule.pity_carries)

    def state(self, name: str) -> str:
        if self.stays_open:
            return name
        if self.following is None:
            return self.rule.names[0]
        return state_on_next_banner(self.rule, name, self.following)


class Problem(NamedTuple):
    """Holds the goals, and a start for each pool. A pull left at the end is worth `saved_worth`.

    Of every goal's pulls, so many are `tickets` that only the first `ticket_goals` take. They are
    spent first, and any that are left are lost.
    Only the evaluation knows of `refund`: see `with_refund`.
    """

    starts: tuple[Start, ...]
    goals: tuple[Objective, ...]
    batch: int = 1
    saved_worth: float = 0.0
    refund: float = 0.0
    tickets: int = 0
    ticket_goals: int = 0

    def with_refund(self, refund: float) -> "Problem":
        """Let each pull pay back so much of a pull. The goals' pulls are then stretched ones."""
        goals = (goal._replace(pulls=int(stretched(goal.pulls, refund))) for goal in self.goals)
        tickets = int(stretched(self.tickets, refund))
        return self._replace(goals=tuple(goals), refund=refund, tickets=tickets)

    def income(self, number: int) -> int:
        """Count the pulls that come just before this goal; for the first, all that are in hand."""
        return self.goals[number].pulls - (self.goals[number - 1].pulls if number else 0)

    def carried(self, number: int, left: Ints) -> Ints:
        """Give the pulls that are brought to this goal, from those left by the one before."""
        if not self.tickets or number != self.ticket_goals:
            return left
        return np.minimum(left, self.goals[number - 1].pulls - self.tickets)

    def most_held(self, number: int) -> int:
        return self.goals[number].pulls - self.tickets * (number >= self.ticket_goals)

    def handover(self, number: int) -> Handover:
        goal = self.goals[number]
        later = next((each for each in self.goals[number + 1 :] if each.pool == goal.pool), None)
        if later is None:
            return Handover(goal.rule, None, stays_open=False)
        return Handover(goal.rule, later.rule, later.same_banner)

    def pities(self, pool: int) -> int:
        """Count the pities to tell apart. The last stands for all higher ones too."""
        rules = (goal.rule for goal in self.goals if goal.pool == pool)
        longest = max((len(odds(rule.hazard).hit) for rule in rules), default=1)
        return min(longest, self.starts[pool].pity + self.goals[-1].pulls + 1)

    def start_pity(self, pool: int) -> int:
        return min(self.starts[pool].pity, self.pities(pool) - 1)

    @property
    def last_must(self) -> int:
        """Give the number of the last must-have, or -1 without any."""
        return max((number for number, goal in enumerate(self.goals) if goal.must), default=-1)

    def needed_for_musts(self) -> tuple[bool, ...]:
        """Tell for each goal whether it is a must-have or one that a must-have needs."""
        needed, linked = [], False
        for goal in reversed(self.goals):
            needed.append(goal.must or linked)
            linked = needed[-1] and goal.needs_previous
        return tuple(reversed(needed))

    @property
    def full_worth(self) -> float:
        """Give the worth of every copy and every pull: no plan has more."""
        copies = sum(sum(goal.worths) for goal in self.goals)
        return copies + self.saved_worth * self.goals[-1].pulls


def stretched(held: Ints | int, refund: float) -> Ints:
    """Count the pulls that can be made from so many in hand, if each pays back `refund`."""
    return np.asarray(held / (1 - refund)).astype(np.int64)


def by_pity(chances: Floats, pities: int) -> Floats:
    """Cut a table of odds to so many pities, or carry it on by its last entry."""
    return chances[np.minimum(np.arange(pities), len(chances) - 1)]


@lru_cache(maxsize=8192)
def free_copies(rule: Rule, banner_pull: int) -> tuple[tuple[int, float], ...]:
    """List each number of copies that gifts and side pulls bring on this pull, and its chance."""
    chances = np.ones(1)
    for extra in extras_at(rule, banner_pull):
        if extra.item in WANTED:
            chances = np.convolve(chances, (1 - extra.chance, extra.chance))
    return tuple((copies, chance) for copies, chance in enumerate(chances.tolist()) if chance)
