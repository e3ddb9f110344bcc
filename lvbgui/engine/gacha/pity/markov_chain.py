"""First-passage times in the Markov chain of `state_space`, which can answer any rule.

The chance of every (pity, node) is carried forward one pull at a time, and the mass that reaches
each event on each pull is that event's distribution.

Tiny masses are raised so that none underflows, and so what is above 0 is exactly what the rules
make possible. That gives the worst case too: it is the pull after which no mass is left, and there
is none if the set of possible places starts to repeat.
"""

import math
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.gacha.model.pull import Extra, extras_at, next_extra_pull, pity_after_miss
from lvbgui.engine.gacha.model.rule import Rule, Start
from lvbgui.engine.gacha.pity.copies import ITEMS, Copies
from lvbgui.engine.gacha.pity.state_space import LEAST_FACTOR, StateSpace, Transitions
from lvbgui.engine.probability.convolution import Band
from lvbgui.engine.work_budget import Task

_LEAST_MASS = 1e-100
_FINISHED = 1e-27
"""With less than this still under way, no chance above 1e-15 can change in its tenth digit."""


class EventTime(NamedTuple):
    """Holds the pull on which an event happens, as a distribution still being worked on.

    `first` and `last` are the earliest and latest possible pulls, or 0 if there are none.
    `open_ended` says that there is no worst case, and `never` is the chance that it never happens.
    """

    band: Band
    first: int
    last: int
    open_ended: bool
    never: float


def event_times(space: StateSpace, start: Start, task: Task) -> list[EventTime]:
    """Give the time of each of the space's events, in pulls from `start`."""
    rule, made = space.rule, start.banner_pulls
    extras = _useful_extras(rule, space.goal, made)
    # A move lands in the state that is due for the next pull, so a trigger acts one pull early.
    changes = {t.after - made - 1 for t in rule.triggers if t.clock == "banner" and t.after > made}
    chain = _Chain(space, start, task, max(extras, default=math.inf))
    for stop in sorted({*extras, *changes}):
        if not chain.advance(stop):
            break
        given = extras.get(stop, [])
        for extra in given:
            chain.receive(extra)
        if stop in changes or any(extra.item == "any" for extra in given):
            chain.update_moves()
    return chain.finish()


def _useful_extras(rule: Rule, goal: Copies, made: int) -> dict[int, list[Extra]]:
    """Give the extras by pulls from now, until an item's gifts alone have brought enough."""
    wanted = {item: goal.wants(item) for item in ITEMS if goal.wants(item)}
    extras, pull = {}, made
    while pull := next_extra_pull(rule, pull, wanted) or 0:
        extras[pull - made] = [extra for extra in extras_at(rule, pull) if extra.item in wanted]
        for item, chance in extras[pull - made]:
            wanted[item] -= chance == 1
        wanted = {item: count for item, count in wanted.items() if count > 0}
    return extras


def _expect_work(space: StateSpace, last_extra: float, task: Task) -> float:
    """Announce a low estimate, to be refined by `_run_out`. Returns one pull's seconds."""
    hit, miss = space.odds
    places = len(hit) * space.size
    edges = space.size * max(len(state.edges) for state in space.rule.states)
    if space.goal.b:  # the last copy of one item can complete many steps at once
        edges += space.phases * (space.goal.a - space.goal.b) ** 2 // 2
    pull_seconds = 5e-6 + edges * 4e-9 + places * (4e-9 if space.rule.streaks else 1e-9)
    waiting = miss.cumprod().tolist()
    tail = waiting[-1] / max(hit[-1], 1e-9) if last_extra < math.inf else 0
    pulls = min(2 * space.goal.steps * (1 + sum(waiting) + tail), last_extra)
    size = (places + 2 * edges) * 60 + 16 * pulls * space.events
    task.expect(pulls * pull_seconds + space.phases * 1e-5, size)
    return pull_seconds


class _Chain:
    """Follows the players who have not met the goal after `_now` pulls, and the events so far.

    `_mass` is [pity, node], with a spare last row, so that all misses are one shift down.
    """

    def __init__(self, space: StateSpace, start: Start, task: Task, last_extra: float) -> None:
        self._space, self._task, self._start = space, task, start
        self._pull_seconds = _expect_work(space, last_extra, task)
        hit, miss = rolls = _raised(np.array(space.odds), LEAST_FACTOR)
        self._least_roll, self._pities = min(filter(None, rolls.ravel().tolist())), len(hit)
        # A row of hit chances for the usual nodes and, if there are any, one for the forced.
        self._hit = np.array((hit, np.ones_like(hit))) if space.forced.any() else hit[None]
        self._misses = miss[:, None] * ~space.forced
        self._last_pity_can_miss = bool(miss[-1])
        self._mass = np.zeros((self._pities + 1, space.size))
        self._mass[min(start.pity, self._pities - 1)] = space.place(start)
        self._now = self._choices = self._bytes = 0
        self._left = 1.0
        self._records: list[tuple[int, Floats]] = []
        self._first: Ints = np.zeros(space.events, dtype=np.int64)
        self._last: Ints = np.zeros(space.events, dtype=np.int64)
        self.update_moves()

    def update_moves(self) -> None:
        """Take up the moves that hold from the next pull on."""
        size = self._space.size
        self._moves = moves = self._space.moves(self._start.banner_pulls + self._now, self._choices)
        # Hits are summed over pity for every row of odds, and each node reads its own row.
        sources, targets, chances = moves.hits
        by_row = Transitions(sources + self._space.forced[sources] * size, targets, chances)
        self._land = by_row.product(len(self._hit) * size, size + self._space.events)
        # Where a miss leads from each flattened (pity, node); None if no miss changes the node.
        self._missed: Ints | None = None
        if self._space.rule.triggers and (moves.missed != np.arange(size)).any():
            self._missed = (np.arange(self._pities)[:, None] * size + moves.missed).ravel()
        # A batch of pulls is short enough that no mass can underflow, and a cancel is prompt.
        digits_a_pull = -math.log10(min(self._least_roll * chances.min(initial=1), 0.01))
        self._batch = max(1, int(min(200 / digits_a_pull, 0.02 / self._pull_seconds)))

    def advance(self, until: float) -> bool:
        """Pull up to `until`, or if that is infinite, until the set of possible places repeats.

        Once the mass left is negligible only that set matters, so its repeats are skipped.
        Returns whether any mass is left.
        """
        seen: dict[int, int] = {}
        while self._left and self._now < until:
            # Short batches first: after a guarantee falls due, one more hit often ends the chain.
            enough = max(16, self._pities + 1, self._now // 4)
            self._pull(int(min(self._batch, enough, until - self._now)))
            if self._left and (self._left < _FINISHED or until == math.inf):
                possible = hash(np.packbits(self._mass[:-1] > 0).tobytes())
                if period := self._now - seen.get(possible, self._now):
                    if until == math.inf:
                        break
                    self._now = int(until - (until - self._now) % period)
                seen[possible] = self._now
        return bool(self._left)

    def receive(self, extra: Extra) -> None:
        """Take in a gift or a side pull, which comes with the latest pull."""
        (item, chance), size = extra, self._space.size
        sources, targets, _ = self._space.extra(item, self._choices)
        width = size + self._space.events
        places = np.arange(self._pities)[:, None] * width + targets
        given = self._mass[:-1, sources] * (chance and max(chance, LEAST_FACTOR))
        moved = np.bincount(places.ravel(), given.ravel(), len(places) * width).reshape(-1, width)
        self._mass[:-1] = self._mass[:-1] * (1 - chance) + moved[:, :size]
        self._choices += item == "any"
        self._record(moved[:, size:].sum(axis=0, keepdims=True))
        self._task.spend(10 * self._pull_seconds)

    def finish(self) -> list[EventTime]:
        """Run to the end, once no extra or trigger lies ahead."""
        left = never = np.zeros(self._space.events)
        if self.advance(math.inf):
            live = self._live()
            self._run_out(live)
            stuck = self._mass[:-1].sum(axis=0, where=~live)
            left = self._space.short_of(self._mass[:-1].sum(axis=0), self._choices)
            never = self._space.short_of(stuck, self._choices)
        table = np.zeros((self._space.events, self._records[-1][0] + 1))
        for end, rows in self._records:
            table[:, end + 1 - len(rows) : end + 1] += rows.T
        bands = [Band(0, row).trimmed().copied() for row in table]
        columns = (part.tolist() for part in (self._first, self._last, left > 0, never))
        return list(map(EventTime, bands, *columns))

    def _pull(self, count: int) -> Floats:
        """Make some pulls. Returns the mass that reached each event, [pull, event]."""
        size, streaks = self._space.size, bool(self._space.rule.streaks)
        hit, misses, land, relocate = self._hit, self._misses, self._land, self._missed
        landed = []
        # Two buffers take turns. On a small rule slicing costs as much as the arithmetic, so each
        # is sliced once: whole, without the spare row, from pity 1 on, and at pity 0.
        now, then = ((m, m[:-1], m[1:], m[0]) for m in (self._mass, np.empty_like(self._mass)))
        for _ in range(count):
            mass, (following, _, missed, fresh) = now[1], then
            hits = land(hit.dot(mass).ravel())
            landed.append(hits)
            fresh[:] = hits[:size]
            np.multiply(mass, misses, missed)
            if relocate is not None:
                missed[:] = np.bincount(relocate, missed.ravel(), missed.size).reshape(-1, size)
                # A banner trigger moves everyone once, but a streak moves on with every miss.
                relocate = relocate if streaks else None
            if self._last_pity_can_miss:
                following[-2] += following[-1]
            now, then = then, now
        self._mass, events = now[0], np.array(landed)[:, size:].copy()
        self._now += count
        self._record(events)
        self._task.spend(count * self._pull_seconds, 2 * self._bytes)
        return events

    def _record(self, events: Floats) -> None:
        """Keep the events of the latest pulls, a row for each, and raise the smallest masses."""
        if self._left >= _FINISHED:
            self._records.append((self._now, events))
            self._bytes += events.nbytes
        possible = events > 0
        reached = possible.any(axis=0)
        firsts = self._now + 1 - len(events) + possible.argmax(axis=0)
        np.copyto(self._first, firsts, where=reached & (self._first == 0))
        np.copyto(self._last, self._now - possible[::-1].argmax(axis=0), where=reached)
        self._left = float(self._mass[:-1].sum())
        if self._left:
            self._mass[:-1] = _raised(self._mass[:-1], _LEAST_MASS)

    def _live(self) -> Bools:
        """Tell by [pity, node] whether a player can still reach an event."""
        space, (hits, missed) = self._space, self._moves
        can_hit, can_miss = (self._hit[0, :, None] > 0) | space.forced, self._misses > 0
        next_pity = pity_after_miss(self._pities)
        progress = np.ones(space.events, dtype=bool)
        live: Bools = np.zeros_like(can_hit)
        while True:
            worth_a_hit = np.zeros(space.size, dtype=bool)
            worth_a_hit[hits.sources[np.append(live[0], progress)[hits.targets]]] = True
            wider = can_hit & worth_a_hit | can_miss & live[next_pity][:, missed]
            if (wider == live).all():
                return live
            live = wider
            self._task.spend(self._pull_seconds)

    def _run_out(self, live: Bools) -> None:
        """Pull until the live mass is negligible.

        The first pulls are a trial: their steps met for each pull made give an estimate of the
        rest, so that a hopeless case is refused early.
        """
        trial_end = self._now + self._pities + self._space.phases
        exposure = progress = 0.0
        while (under_way := self._mass[:-1].sum(where=live)) >= _FINISHED:
            if self._now >= trial_end > 0:
                short = self._space.short_of((self._mass[:-1] * live).sum(axis=0), self._choices)
                steps = min(short.sum() / under_way, self._space.goal.steps)
                steps += 11 * math.sqrt(steps - 1 + 1e-9) + math.log(under_way / _FINISHED)
                pulls = steps * exposure / max(progress, 1e-200)
                size = 2 * (self._bytes + 8 * pulls * self._space.events)
                self._task.expect(pulls * self._pull_seconds, size)
                trial_end = 0
            exposure += under_way * self._batch
            progress += self._pull(self._batch).sum()


def _raised(chances: Floats, least: float) -> Floats:
    return np.asarray(np.maximum(chances, np.sign(chances) * least))
