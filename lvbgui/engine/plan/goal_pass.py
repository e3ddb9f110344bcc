"""Takes the players who reach a goal through it, exactly, by packing them into lanes.

Where nothing counts pulls, a lane is one place in the other pools, and players join it as its
pulls run down to theirs. Otherwise a lane is also one number of pulls at clock 0. Players who
differ only in the other pools then share a lane, and are told apart again when they leave it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.gacha.pull import Clocks, streak_limit
from lvbgui.engine.plan import lanes
from lvbgui.engine.plan.advice import Advice
from lvbgui.engine.plan.budget import Budget
from lvbgui.engine.plan.goal_chain import GoalChain, Node, Timing
from lvbgui.engine.plan.lanes import Flow
from lvbgui.engine.plan.problem import Problem

WINDOW_CELLS = 200_000
RECORD_CELLS = 3_000_000
"""The most that one run of lanes may keep in its window, and in its record of every step."""


class Players(NamedTuple):
    """A sparse distribution. `place` is in this goal's pool, and `other` is all the rest."""

    held: Ints
    place: Ints
    other: Ints
    chance: Floats

    def where(self, chosen: Bools | Ints) -> "Players":
        return Players(
            self.held[chosen], self.place[chosen], self.other[chosen], self.chance[chosen]
        )


def joined(parts: list[Players]) -> Players:
    return Players(*map(np.concatenate, zip(*parts, strict=True)))


def distinct(keys: Ints) -> tuple[Ints, Ints]:
    """As numpy.unique with the inverse, but without a sort where the keys are close together."""
    low = int(keys.min())
    span = int(keys.max()) - low + 1
    if span > 8 * len(keys):
        return np.unique(keys, return_inverse=True)
    present = np.zeros(span, dtype=bool)
    present[keys - low] = True
    return np.flatnonzero(present) + low, (np.cumsum(present) - 1)[keys - low]


def totals(index: Ints, chances: Floats, size: int) -> Floats:
    return np.asarray(np.bincount(index, chances, size), dtype=np.float64)


class Place(NamedTuple):
    banner_pulls: Ints
    streak: Ints
    copies: Ints
    state: Ints
    pity: Ints


class Places:
    """Numbers the places in one goal's pool."""

    def __init__(self, problem: Problem, number: int) -> None:
        goal = problem.goals[number]
        self._most_streak = streak_limit(goal.rule)
        self.pities = problem.pities(goal.pool)
        clock = problem.starts[goal.pool].banner_pulls + goal.pulls
        states = len(goal.rule.states)
        self._shape = clock + 1, self._most_streak + 1, goal.copies + 1, states, self.pities

    def number(self, place: Place) -> Ints:
        place = place._replace(streak=np.minimum(place.streak, self._most_streak))
        return np.asarray(np.ravel_multi_index(place, self._shape))

    def read(self, numbers: Ints) -> Place:
        return Place(*np.unravel_index(numbers, self._shape))


class GoalPass:
    def __init__(self, problem: Problem, number: int, advice: Advice, budget: Budget) -> None:
        self._goal, self._handover = problem.goals[number], problem.handover(number)
        self._advice, self._batch, self._budget = advice, problem.batch, budget
        self._places = Places(problem, number)
        rule = self._goal.rule
        self._counts_own = advice.cap is not None or problem.batch > 1
        self._counts = rule.counts_banner_pulls or self._counts_own
        self._timed = self._counts or bool(rule.streaks)
        self.pulled = False

    def play(self, players: Players) -> Iterator[Players]:
        """Yields the players as they leave."""
        if not len(players.held):
            return
        known, which = distinct(players.place)
        origins = self._places.read(known).banner_pulls * self._counts_own
        for origin in np.unique(origins).tolist():
            waiting = [players.where((origins == origin)[which])]
            while waiting:
                starting, waiting = joined(waiting), []
                for group, place, index in self._by_clocks(starting):
                    for leaving, again in self._play(group, place, index, origin):
                        if len(leaving.held):
                            if again:
                                waiting.append(leaving)
                            else:
                                yield leaving

    def _by_clocks(self, players: Players) -> Iterator[tuple[Players, Place, Ints]]:
        """Groups whose two clocks are one distance apart, with their places and each one's."""
        known, which = distinct(players.place)
        place = self._places.read(known)
        if not (self._counts and self._goal.rule.streaks):
            yield players, place, which
            return
        gaps = (place.banner_pulls - place.streak)[which]
        order = np.argsort(gaps, kind="stable")
        for chosen in np.split(order, np.flatnonzero(np.diff(gaps[order])) + 1):
            used, index = distinct(which[chosen])
            yield players.where(chosen), Place(*(part[used] for part in place)), index

    def _play(
        self, players: Players, place: Place, which: Ints, origin: int
    ) -> Iterator[tuple[Players, bool]]:
        """Yields those who leave, and whether it is only to start a new streak."""
        if self._timed:
            clock = place.banner_pulls if self._counts else place.streak
            step, earliest = (clock - clock.min())[which], int(clock.argmin())
        else:
            step, earliest = players.held.max() - players.held, 0
        clocks = Clocks(int(place.banner_pulls[earliest]), int(place.streak[earliest]))
        top = players.held + step
        timing = Timing(clocks, clocks.banner_pulls - origin, int(top.max()))
        seeds = [
            Node(*pair) for pair in {*zip(place.copies.tolist(), place.state.tolist(), strict=True)}
        ]
        chain = GoalChain(self._goal, self._advice, self._batch, self._places.pities, timing, seeds)
        node, pity = chain.number(place.copies, place.state)[which], place.pity[which]
        pulls = players.held >= chain.fewest_pulls(step, node, pity)
        self._budget.spend(1e-3 + 150e-9 * len(pulls))
        yield players.where(~pulls), False
        if not pulls.any():
            return
        self.pulled = True
        players, step, top, node, pity, which = (
            players.where(pulls),
            step[pulls],
            top[pulls],
            node[pulls],
            pity[pulls],
            which[pulls],
        )
        others, other = distinct(players.other)
        lane, shared = self._lanes(top, which, other)
        count = int(lane.max()) + 1
        tops = np.zeros(count, dtype=np.int64)
        tops[lane] = top
        most = min(
            WINDOW_CELLS // (len(chain.miss) * chain.live),
            RECORD_CELLS // max((timing.steps + 1) * len(chain.nodes), len(others)),
        )
        runs = -(-count // max(most, 1))
        size = -(-count // runs)
        order = np.argsort(step.astype(np.int16), kind="stable")
        batch_of = lane[order] // size
        for number, first in enumerate(range(0, count, size)):
            chosen = order[batch_of == number]
            here, sharing, chance = lane[chosen] - first, shared[chosen], players.chance[chosen]
            run_tops = tops[first : first + size]
            used, column = distinct(other[chosen])
            # A shared lane is played once, with chance 1, and then spread over its players.
            spread = np.zeros((len(run_tops), len(used)))
            np.add.at(spread, (here[sharing], column[sharing]), chance[sharing])
            spread[here[~sharing], column[~sharing]] = 1
            share = np.where(sharing, chance / spread.sum(axis=1)[here], chance)
            entering = Flow(step[chosen], pity[chosen], node[chosen], here, share)
            left = lanes.run(chain, run_tops, entering, self._budget)
            resets = chain.resets[left.node]
            for again in (False, True):
                if (part := resets == again).any():
                    flow = Flow(*(each[part] for each in left))
                    held, to = run_tops[flow.lane] - flow.step, self._place_of(chain, flow, again)
                    yield self._spread(held, to, flow, spread, others[used]), again

    def _lanes(self, top: Ints, place: Ints, other: Ints) -> tuple[Ints, Bools]:
        """Each player's lane, and whether it is shared with those elsewhere in the other pools."""
        if not self._timed:
            return other, np.zeros(len(other), dtype=bool)
        width = int(max(place.max(), other.max())) + 1
        by_place, by_other = (distinct(top * width + each)[1] for each in (place, other))
        shared = np.bincount(by_place)[by_place] > np.bincount(by_other)[by_other]
        return distinct((top * 2 + shared) * width + np.where(shared, place, other))[1], shared

    def _place_of(self, chain: GoalChain, flow: Flow, again: bool) -> Ints:
        """Whatever will not matter again is left at 0, so that more players merge."""
        clocks, handover, rule = chain.timing.clocks, self._handover, self._goal.rule
        counted = self._counts if again else handover.stays_open and rule.counts_banner_pulls
        place = Place(
            (clocks.banner_pulls + flow.step) * counted,
            (clocks.streak + flow.step) * (handover.stays_open and not again),
            chain.copies[flow.node],
            chain.states[flow.node],
            flow.pity * handover.keeps_pity,
        )
        return self._places.number(place)

    def _spread(self, held: Ints, place: Ints, flow: Flow, spread: Floats, others: Ints) -> Players:
        if not self._timed:
            return Players(held, place, others[flow.lane], flow.chance)
        places, index = distinct(place)
        keys, row = distinct(held * len(places) + index)
        self._budget.spend(60e-9 * len(row), len(keys) * len(others))
        if len(others) == 1:
            table = totals(row, flow.chance * spread[flow.lane, 0], len(keys))[:, None]
        else:
            self._budget.spend(2e-9 * len(keys) * len(spread), len(keys) * len(spread) // 4)
            by_lane = totals(row * len(spread) + flow.lane, flow.chance, len(keys) * len(spread))
            table = by_lane.reshape(len(keys), -1) @ spread
        row, column = where = np.nonzero(table)
        held, index = np.divmod(keys[row], len(places))
        return Players(held, places[index], others[column], table[where])
