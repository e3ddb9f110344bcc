"""Finding the short rule that strays from the best plan by the fewest pulls.

Stopping where the plan pulls is one pull astray. Pulling where it stops is astray by all the
pulls that the rule then goes on to make. This only picks the rule; a forward pass gives its cost.
"""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.gacha.rule import odds
from lvbgui.engine.plan.rules import Push, Reserve, ShortRule, countdown, situations_of
from lvbgui.engine.plan.stage import Stage, sum_pity

NEGLIGIBLE = 1e-7
MOST_VISITS = 100_000
WORTH_A_MENTION = 0.02
"""An exception must put right this many pulls, on average, to be worth remembering."""


class Visits(NamedTuple):
    """One entry for each position in which the best plan makes a choice, with its chances."""

    held: Ints
    spot: Ints
    pity: Ints
    pulled: Floats
    stopped: Floats


class Log:
    """Watches the best plan on one banner. Pity is told apart only if `by_pity`."""

    def __init__(self, stage: Stage, by_pity: bool) -> None:
        self._stage = stage
        self._width = stage.shape[2] if by_pity else 1
        self._thins = stage.pulls * len(stage.spots) * self._width > 5 * MOST_VISITS
        self._seen: list[tuple[Ints, Floats, Floats]] = []

    def watch(self, held: range, pulled: Floats, stopped: Floats, by_spot: Floats) -> None:
        if self._width == 1:
            pulled, stopped = sum_pity(pulled), by_spot
        pulled, stopped = pulled.sum(axis=1).ravel(), stopped.sum(axis=1).ravel()
        if self._thins:
            pulled = _thinned(pulled, self._stage.pulls / MOST_VISITS)
            stopped = _thinned(stopped, 1 / MOST_VISITS)
        met = np.flatnonzero(pulled + stopped > NEGLIGIBLE)
        self._seen.append((met + held.start * len(pulled) // len(held), pulled[met], stopped[met]))

    def visits(self) -> Visits:
        stage = self._stage
        cell, pulled, stopped = map(np.concatenate, zip(*self._seen, strict=True))
        held, spot, pity = np.unravel_index(cell, (stage.pulls + 1, len(stage.spots), self._width))
        free = stage.open[spot] & (held >= stage.target.step)
        return Visits(held[free], spot[free], pity[free], pulled[free], stopped[free])


def _thinned(chances: Floats, grain: float) -> Floats:
    """An even sample: every running total is kept to within `grain`, by few entries."""
    return np.asarray(np.diff(np.round(np.cumsum(chances) / grain), prepend=0) * grain)


def nears_milestones(stage: Stage) -> bool:
    return stage.has_clocks and bool(stage.to_milestone.any())


def loses_pity(stage: Stage) -> bool:
    """Pity that carries over is as good later as now, and so hardly bears on the choice."""
    certain = odds(stage.target.rule.hazard).certain
    return certain is not None and not stage.keeps_pity and not nears_milestones(stage)


def fit(stage: Stage, visits: Visits, opening: bool) -> ShortRule:
    """On the `opening` banner, the rule's first choice is the best plan's."""
    if opening:
        weights = np.where(visits.held == stage.pulls, 1e4, 1)
        visits = visits._replace(pulled=visits.pulled * weights, stopped=visits.stopped * weights)
    search = _Search(stage, visits)
    plain = reserves = search.reserves(None)
    push, least = None, search.astray(plain, None) - WORTH_A_MENTION
    if least > 0 and (nears_milestones(stage) or loses_pity(stage)):
        # Each half of a rule is easy to fit given the other. Where that ends depends on the start.
        for trial in (plain, (plain + stage.pulls) // 2, np.full_like(plain, stage.pulls)):
            for _ in range(3):
                exception = search.push(trial)
                trial = search.reserves(exception)
            if exception and (astray := search.astray(trial, exception)) < least:
                reserves, push, least = trial, exception, astray - WORTH_A_MENTION
    kept = [None if pulls >= stage.pulls else pulls for pulls in reserves.tolist()]
    return ShortRule(tuple(Reserve(*search.situations[n], kept[n]) for n in search.order), push)


class _Search:
    """Reserves are arrays by situation, in which all the banner's pulls stand for never."""

    def __init__(self, stage: Stage, visits: Visits) -> None:
        self._visits, self._pulls, self._step = visits, stage.pulls, stage.target.step
        self.situations, by_spot = situations_of(stage)
        self._which = by_spot[visits.spot]
        chances = np.bincount(self._which, visits.pulled + visits.stopped, len(self.situations))
        met = np.flatnonzero(chances).tolist()
        self.order = sorted(met, key=lambda n: (self.situations[n][0], -chances[n]))
        self._to_milestone = nears_milestones(stage)
        index = visits.spot if self._to_milestone else visits.pity
        self._away, cost = (each.ravel()[index] for each in countdown(stage, self._to_milestone))
        self._left = visits.held - cost
        self._overrun = np.minimum(self._away, visits.held) / self._step

    def reserves(self, push: Push | None) -> Ints:
        visits, counts = self._visits, self._pulls + 1
        counted = ~self._covered(push)
        # A reserve stops a batch that would leave fewer, so count by what a batch leaves.
        cell = (self._which * counts + visits.held - self._step)[counted]
        pulled, stopped = (
            np.bincount(cell, chances[counted], len(self.situations) * counts).reshape(-1, counts)
            for chances in (visits.pulled, visits.stopped)
        )
        missed = np.cumsum(pulled, axis=1) - pulled
        astray = missed + _from_the_top(_from_the_top(stopped)) / self._step
        best = astray.argmin(axis=1)
        best[~(pulled * (np.arange(counts) >= best[:, None])).any(axis=1)] = self._pulls
        usual: dict[int, int] = {}
        for number in self.order:
            reserve = usual.setdefault(self.situations[number][0], best[number])
            if astray[number, reserve] < astray[number, best[number]] + WORTH_A_MENTION:
                best[number] = reserve
        return np.asarray(best)

    def push(self, reserves: Ints) -> Push | None:
        visits, counts = self._visits, self._pulls + 1
        stops = visits.held - self._step < reserves[self._which]
        chosen = stops & (self._away > 0) & (self._left >= 0)
        gains = (visits.pulled - visits.stopped * self._overrun)[chosen]
        farthest = int(self._away.max())
        cell = ((farthest - self._away) * counts + self._left)[chosen]
        cells = np.bincount(cell, gains, (farthest + 1) * counts).reshape(-1, counts)
        grid = _from_the_top(_from_the_top(cells).T).T
        if grid.max() <= NEGLIGIBLE:
            return None
        # Of equally good exceptions the widest, whose conditions are the fewest.
        nearer, keep = np.argwhere(grid >= grid.max() - NEGLIGIBLE)[0].tolist()
        return Push(self._to_milestone, farthest - nearer, keep)

    def astray(self, reserves: Ints, push: Push | None) -> float:
        visits = self._visits
        spare = (visits.held - reserves[self._which]) // self._step
        overrun = np.maximum(spare, self._overrun * self._covered(push))
        return float(np.where(overrun > 0, visits.stopped * overrun, visits.pulled).sum())

    def _covered(self, push: Push | None) -> Bools:
        within, keep = (push.within, push.keep) if push else (0, 0)
        return (self._away > 0) & (self._away <= within) & (self._left >= keep)


def _from_the_top(rows: Floats | Ints) -> Floats:
    """Each entry plus all that follow it in its row."""
    return np.cumsum(rows[:, ::-1], axis=1, dtype=np.float64)[:, ::-1]
