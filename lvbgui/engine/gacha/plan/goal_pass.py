"""Takes the players who reach a goal through it, exactly, by packing them into cohorts.

A cohort is one place in the other pools and, where something counts pulls, one number of pulls at
clock 0. Otherwise players join it as its pulls run down to theirs. Players who differ only in the
other pools share a cohort instead, and are told apart again when they leave it.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.gacha.model.pull import Clocks
from lvbgui.engine.gacha.plan import cohorts
from lvbgui.engine.gacha.plan.advice import Advice
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.cohorts import Flow
from lvbgui.engine.gacha.plan.goal_chain import GoalChain, Node, Timing
from lvbgui.engine.gacha.plan.player_groups import (
    BannerCounts,
    Gatherer,
    Places,
    PlayerGroups,
    distinct,
    totals,
)
from lvbgui.engine.gacha.plan.problem import Problem

WINDOW_CELLS = 400_000
MAX_COHORTS = 400
DENSE_CELLS = 8_000_000
SLICE = 500_000
"""These bound the memory of one run of cohorts, and of the players who are packed at a time."""


class GoalPass:
    def __init__(self, problem: Problem, number: int, advice: Advice, budget: PlanBudget) -> None:
        self._goal, self._handover = problem.goals[number], problem.handover(number)
        self._chain_from, self._budget = partial(GoalChain, problem, number, advice), budget
        self._places = Places(problem, number)
        rule = self._goal.rule
        self._counts_own = advice.cap is not None or problem.batch > 1
        self._counts = rule.counts_banner_pulls or self._counts_own
        self._timed = self._counts or bool(rule.streaks)
        self.pulled = False

    def play(self, players: PlayerGroups) -> Iterator[PlayerGroups]:
        """Play the goal, and yield the players as they leave."""
        if not len(players.held):
            return
        known, which = distinct(players.place)
        origins = self._places.read(known).banner_pulls * self._counts_own
        for origin in np.unique(origins).tolist():
            starting = players.where((origins == origin)[which]) if origins.any() else players
            waiting = Gatherer(self._budget)
            yield from self._round(starting, origin, waiting)
            while waiting.size:
                yield from self._round(waiting.take(), origin, waiting)

    def _round(
        self, players: PlayerGroups, origin: int, waiting: Gatherer
    ) -> Iterator[PlayerGroups]:
        """Play a round, and yield those who leave. Any whose streak is reset join `waiting`."""
        for part in self._slices(players):
            for group, place, which in self._by_clocks(part):
                for leaving, again in self._play(group, place, which, origin):
                    if again:
                        waiting.add(leaving)
                    else:
                        yield leaving

    def _slices(self, players: PlayerGroups) -> Iterator[PlayerGroups]:
        """Split the players into parts that share few cohorts or none."""
        if len(players.held) <= SLICE:
            yield players
            return
        keys, which = distinct(players.held if self._timed else players.other)
        slices = (np.cumsum(np.bincount(which, minlength=len(keys))) // SLICE).astype(np.int16)
        slice_of = slices[which]
        for number in np.unique(slices):
            yield players.where(slice_of == number)

    def _by_clocks(
        self, players: PlayerGroups
    ) -> Iterator[tuple[PlayerGroups, BannerCounts, Ints]]:
        """Group the players by the distance between their two clocks, with their places."""
        known, which = distinct(players.place)
        place = self._places.read(known)
        if not (self._counts and self._goal.rule.streaks):
            yield players, place, which
            return
        gaps = (place.banner_pulls - place.streak)[which]
        order = np.argsort(gaps, kind="stable")
        for chosen in np.split(order, np.flatnonzero(np.diff(gaps[order])) + 1):
            used, index = distinct(which[chosen])
            yield players.where(chosen), BannerCounts(*(part[used] for part in place)), index

    def _play(
        self, players: PlayerGroups, place: BannerCounts, which: Ints, origin: int
    ) -> Iterator[tuple[PlayerGroups, bool]]:
        """Yield those who leave, and whether it is only to start a new streak."""
        if self._timed:
            clock = place.banner_pulls if self._counts else place.streak
            step, earliest = (clock - clock.min())[which], int(clock.argmin())
        else:
            step, earliest = players.held.max() - players.held, 0
        clocks = Clocks(int(place.banner_pulls[earliest]), int(place.streak[earliest]))
        timing = Timing(clocks, clocks.banner_pulls - origin, int((players.held + step).max()))
        seeds = [
            Node(*pair) for pair in {*zip(place.copies.tolist(), place.state.tolist(), strict=True)}
        ]
        chain = self._chain_from(timing, seeds)
        node, pity = chain.number(place.copies, place.state)[which], place.pity[which]
        pulls = players.held >= chain.fewest_pulls(step, node, pity)
        self._budget.spend(1e-3 + 150e-9 * len(pulls))
        yield players.where(~pulls), False
        if pulls.any():
            self.pulled = True
            entries = Flow(
                step[pulls], pity[pulls], node[pulls], which[pulls], players.chance[pulls]
            )
            yield from self._run(chain, entries, players.where(pulls))

    def _run(
        self, chain: GoalChain, entries: Flow, players: PlayerGroups
    ) -> Iterator[tuple[PlayerGroups, bool]]:
        """Run the players through a chain. `entries` has each one's place in place of a cohort."""
        step, pity, node, which, _ = entries
        top = players.held + step
        others, other = distinct(players.other)
        cohort, shared = _cohorts(top, distinct(which * (step.max() + 1) + step)[1], other)
        count = int(cohort.max()) + 1
        tops = np.zeros(count, dtype=np.int64)
        tops[cohort] = top
        most = min(WINDOW_CELLS // (len(chain.miss) * chain.live), MAX_COHORTS)
        if self._timed and self._handover.keeps_pity:  # a cohort may leave at every pity at once
            most = min(most, DENSE_CELLS // (len(chain.miss) * chain.live * len(others)))
        runs = -(-count // max(most, 1))
        size = -(-count // runs)
        order = np.argsort(step.astype(np.int16), kind="stable")
        run_of = cohort[order] // size
        for number, first in enumerate(range(0, count, size)):
            chosen = order[run_of == number]
            here, sharing, chance = cohort[chosen] - first, shared[chosen], players.chance[chosen]
            run_tops = tops[first : first + size]
            used, column = distinct(other[chosen])
            # A shared cohort is played once, with chance 1, and then spread over its players.
            spread = np.zeros((len(run_tops), len(used)))
            np.add.at(spread, (here[sharing], column[sharing]), chance[sharing])
            spread[here[~sharing], column[~sharing]] = 1
            share = np.where(sharing, chance / spread.sum(axis=1)[here], chance)
            entering = Flow(step[chosen], pity[chosen], node[chosen], here, share)
            left = cohorts.run(chain, run_tops, entering, self._budget)
            resets = chain.resets[left.node]
            for again in (False, True):
                if (part := resets == again).any():
                    flow = Flow(*(each[part] for each in left))
                    held, to = run_tops[flow.cohort] - flow.step, self._place_of(chain, flow, again)
                    yield self._spread(held, to, flow, spread, others[used]), again

    def _place_of(self, chain: GoalChain, flow: Flow, again: bool) -> Ints:
        """Number the places of those who leave. What no longer matters is 0, so more merge."""
        clocks, handover, rule = chain.timing.clocks, self._handover, self._goal.rule
        counted = self._counts if again else handover.stays_open and rule.counts_banner_pulls
        place = BannerCounts(
            (clocks.banner_pulls + flow.step) * counted,
            (clocks.streak + flow.step) * (handover.stays_open and not again),
            chain.copies[flow.node],
            chain.states[flow.node] * (again or handover.following is not None),
            flow.pity * handover.keeps_pity,
        )
        return self._places.number(place)

    def _spread(
        self, held: Ints, place: Ints, flow: Flow, spread: Floats, others: Ints
    ) -> PlayerGroups:
        places, index = distinct(place)
        keys, row = distinct(held * len(places) + index)
        self._budget.spend(60e-9 * len(row), len(keys) * len(others) // 8)
        if len(others) > 2 and len(keys) * len(spread) <= DENSE_CELLS:
            by_cohort = totals(
                row * len(spread) + flow.cohort, flow.chance, len(keys) * len(spread)
            )
            table = by_cohort.reshape(len(keys), -1) @ spread
        else:
            self._budget.spend(5e-9 * len(row) * len(others))
            columns = [totals(row, flow.chance * each[flow.cohort], len(keys)) for each in spread.T]
            table = np.stack(columns, axis=1)
        row, column = where = np.nonzero(table)
        held, index = np.divmod(keys[row], len(places))
        return PlayerGroups(held, places[index], others[column], table[where])


def _cohorts(top: Ints, entry: Ints, other: Ints) -> tuple[Ints, Bools]:
    """Give each player's cohort, and whether those elsewhere in the other pools share it."""
    width = int(max(entry.max(), other.max())) + 1
    by_entry, by_other = (distinct(top * width + each)[1] for each in (entry, other))
    shared = np.bincount(by_entry)[by_entry] > np.bincount(by_other)[by_other]
    return distinct((top * 2 + shared) * width + np.where(shared, entry, other))[1], shared
