"""The general solver: carry the chance of every (pity, node) forward, one pull at a time.

No mass is allowed to underflow, so what is above 0 is exactly what the rules make possible. That
gives the worst case: the walk ends when nothing is left, or has none when what is left repeats.
"""

import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.gacha.rule import Start, odds
from lvbgui.engine.pity.state_space import LEAST_FACTOR, StateSpace
from lvbgui.engine.probability.convolution import Band
from lvbgui.engine.work_budget import WorkBudget

_LEAST_MASS = 1e-100
_FINISHED = 1e-27
"""With less than this still under way, no chance above 1e-15 can change in its tenth digit."""


class EventTime(NamedTuple):
    """When an event is reached. `first` and `last` are 0 if it never is.

    `open_ended` is true if it can still be outstanding after any number of pulls.
    """

    band: Band
    first: int
    last: int
    open_ended: bool
    never: float


def event_times(space: StateSpace, start: Start, work: WorkBudget) -> list[EventTime]:
    rule, goal, done = space.rule, space.goal, start.banner_pulls
    extras: defaultdict[int, list[tuple[str, float]]] = defaultdict(list)
    for side in rule.side_pulls:
        if side.at > done and goal.wants(side.item):
            extras[side.at - done] += [(side.item, side.chance)] * side.count
    for gift in rule.gifts:
        pull: int | None = done
        for _ in range(goal.wants(gift.item)):
            if pull is not None and (pull := gift.next_after(pull)):
                extras[pull - done].append((gift.item, 1.0))
    marks = {t.after - done - 1 for t in rule.triggers if t.clock == "banner" and t.after > done}
    chain = _Chain(space, start, work, max(extras, default=math.inf))
    for stop in sorted({*extras, *marks}):
        if not chain.advance(stop):
            break
        for item, chance in extras[stop]:
            chain.receive(item, chance)
        if stop in marks or any(item == "any" for item, _ in extras[stop]):
            chain.update_moves()
    return chain.finish()


class _Chain:
    """`_mass` is (pity, node), with a spare last row that a miss at the top pity moves into."""

    def __init__(
        self, space: StateSpace, start: Start, work: WorkBudget, last_extra: float
    ) -> None:
        self._space, self._work, self._start = space, work, start
        rolls = _raised(np.array(odds(space.rule.hazard)), LEAST_FACTOR)
        self._hit, self._miss, self._least_roll = rolls[0], rolls[1], rolls[rolls > 0].min()
        nodes = len(self._hit) * space.size
        edges = space.size * max(len(state.edges) for state in space.rule.states)
        if space.goal.b:  # the last copy of one item can complete many steps at once
            edges += space.phases * (space.goal.a - space.goal.b) ** 2 // 2
        self._pull_seconds = 5e-6 + edges * 4e-9 + nodes * (4e-9 if space.rule.streaks else 1e-9)
        # A first, low estimate. Without gifts, `_run_out` soon makes a better one.
        waiting = self._miss.cumprod()
        tail = waiting[-1] / max(self._hit[-1], 1e-9) if last_extra < math.inf else 0
        pulls = min(2 * space.goal.steps * float(1 + waiting.sum() + tail), last_extra)
        size = (nodes + 2 * edges) * 60 + 16 * pulls * space.events
        work.expect(pulls * self._pull_seconds + space.phases * 1e-5, size)
        self._mass = np.zeros((len(self._hit) + 1, space.size))
        self._mass[min(start.pity, len(self._hit) - 1)] = _raised(space.place(start), _LEAST_MASS)
        self._now = self._choices = self._bytes = 0
        self._left = 1.0
        self._records: list[tuple[int, Floats]] = []
        self._first: Ints = np.zeros(space.events, dtype=np.int64)
        self._last: Ints = np.zeros(space.events, dtype=np.int64)
        self.update_moves()

    def update_moves(self) -> None:
        """Take up the moves that hold from the next pull on."""
        moves = self._space.moves(self._start.banner_pulls + self._now + 1, self._choices)
        self._moves = moves
        self._misses = self._miss[:, None] * ~moves.forced
        # A forced node takes its hits from a second row, in which every pity has chance 1.
        self._rolls, self._sources = self._hit, moves.hits.sources
        if moves.forced.any():
            self._rolls = np.array([self._hit, np.ones(len(self._hit))])
            self._sources = self._sources + moves.forced[self._sources] * self._space.size
        self._shuffle: Ints | None = None
        if self._space.rule.triggers and (moves.missed != np.arange(self._space.size)).any():
            rows = np.arange(len(self._hit))[:, None] * self._space.size
            self._shuffle = (rows + moves.missed).ravel()
        digits_a_pull = -math.log10(min(self._least_roll * moves.hits.chances.min(initial=1), 0.01))
        self._stride = max(1, int(min(200 / digits_a_pull, 0.02 / self._pull_seconds)))

    def advance(self, until: float) -> bool:
        """Pull up to `until`, or, if that is infinite, until what is possible repeats.

        False once nothing is left.
        """
        seen: dict[int, int] = {}
        while self._left and self._now < until:
            # A guarantee that the next pull brings due is paid within one more pity cycle.
            enough = max(16, len(self._hit) + 1, self._now // 4)
            self._pull(int(min(self._stride, enough, until - self._now)))
            if self._left < _FINISHED or until == math.inf:
                possible = hash(np.packbits(self._mass[:-1] > 0).tobytes())
                if period := self._now - seen.get(possible, self._now):
                    if until == math.inf:
                        break
                    self._now = int(until - (until - self._now) % period)
                seen[possible] = self._now
        return bool(self._left)

    def receive(self, item: str, chance: float) -> None:
        """Maybe get an item beside the pulls."""
        size = self._space.size
        sources, targets, _ = self._space.gift(item, self._choices)
        width = size + self._space.events
        places = np.arange(len(self._hit))[:, None] * width + targets
        given = self._mass[:-1, sources] * (chance and max(chance, LEAST_FACTOR))
        moved = np.bincount(places.ravel(), given.ravel(), len(places) * width).reshape(-1, width)
        self._mass[:-1] = self._mass[:-1] * (1 - chance) + moved[:, :size]
        self._choices += item == "any"
        self._record(moved[:, size:].sum(axis=0, keepdims=True))
        self._work.spend(10 * self._pull_seconds)

    def finish(self) -> list[EventTime]:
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
        """Make some pulls, and return the events of each."""
        size, width = self._space.size, self._space.size + self._space.events
        rolls, misses, sources, shuffle = self._rolls, self._misses, self._sources, self._shuffle
        _, targets, chances = self._moves.hits
        stays, streaks = bool(self._miss[-1]), bool(self._space.rule.streaks)
        events = np.empty((count, self._space.events))
        # Slicing costs as much as the arithmetic on a small rule, so it is done once.
        now, then = ((m, m[:-1], m[1:], m[0]) for m in (self._mass, np.empty_like(self._mass)))
        for pull in range(count):
            mass, (following, _, missed, fresh) = now[1], then
            hits = np.bincount(targets, rolls.dot(mass).take(sources) * chances, width)
            events[pull] = hits[size:]
            fresh[:] = hits[:size]
            np.multiply(mass, misses, missed)
            if shuffle is not None and (streaks or not pull):
                missed[:] = np.bincount(shuffle, missed.ravel(), missed.size).reshape(-1, size)
            if stays:
                following[-2] += following[-1]
            now, then = then, now
        self._mass = now[0]
        self._now += count
        self._record(events)
        self._work.spend(count * self._pull_seconds, 2 * self._bytes)
        return events

    def _record(self, events: Floats) -> None:
        """Keep the events of the latest pulls, a row for each."""
        if self._left >= _FINISHED:
            self._records.append((self._now, events))
            self._bytes += events.nbytes
        possible = events > 0
        reached = possible.any(axis=0)
        firsts = self._now + 1 - len(events) + possible.argmax(axis=0)
        np.copyto(self._first, firsts, where=reached & (self._first == 0))
        np.copyto(self._last, self._now - possible[::-1].argmax(axis=0), where=reached)
        self._mass[:-1] = _raised(self._mass[:-1], _LEAST_MASS)
        self._left = float(self._mass[:-1].sum())

    def _live(self) -> Bools:
        """(pity, node): whether any more progress can come from there."""
        space, (flow, forced, missed) = self._space, self._moves
        can_hit, can_miss = (self._hit > 0)[:, None] | forced, self._misses > 0
        next_pity = np.minimum(np.arange(len(self._hit)) + 1, len(self._hit) - 1)
        progress = np.arange(space.events) < space.ends
        live: Bools = np.zeros_like(can_hit)
        while True:
            worth_a_hit = np.zeros(space.size, dtype=bool)
            worth_a_hit[flow.sources[np.append(live[0], progress)[flow.targets]]] = True
            wider = can_hit & worth_a_hit | can_miss & live[next_pity][:, missed]
            if (wider == live).all():
                return live
            live = wider
            self._work.spend(self._pull_seconds)

    def _run_out(self, live: Bools) -> None:
        """Pull until next to nothing is under way. The pace of the first pulls tells how long."""
        trial_end = self._now + len(self._hit) + self._space.phases
        exposure = progress = 0.0
        while (under_way := self._mass[:-1].sum(where=live)) >= _FINISHED:
            if self._now >= trial_end > 0:
                short = self._space.short_of((self._mass[:-1] * live).sum(axis=0), self._choices)
                steps = min(short.sum() / under_way, self._space.goal.steps)
                steps += 11 * math.sqrt(steps - 1 + 1e-9) + math.log(under_way / _FINISHED)
                pulls = steps * exposure / max(progress, 1e-200)
                size = 2 * (self._bytes + 8 * pulls * self._space.events)
                self._work.expect(pulls * self._pull_seconds, size)
                trial_end = 0
            exposure += under_way * self._stride
            progress += self._pull(self._stride)[:, : self._space.ends].sum()


def _raised(chances: Floats, least: float) -> Floats:
    return np.asarray(np.maximum(chances, (chances > 0) * least))
