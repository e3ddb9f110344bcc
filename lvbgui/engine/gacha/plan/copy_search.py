"""The best reserve for one copy, and the best exception, given all the other advice.

Pulls in hand only fall, so those who hold n are the same under every reserve below n. By the
performance difference lemma, the worth of a reserve R is therefore a sum over n > R of their
chances times the advantage of one more pull: one forward pass gives the worth of every reserve.
Arrays are [pulls in hand, node, pity, idle].
"""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.gacha.model.pull import state_due
from lvbgui.engine.gacha.model.rule import odds
from lvbgui.engine.gacha.plan.advice import (
    NEVER,
    Advice,
    Counter,
    IfGuaranteed,
    PushOn,
    guaranteed_states,
)
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.stage import Stage, Transition


def pass_seconds(pulls: int, cells: int) -> float:
    return (pulls + 1) * (12e-6 + cells * 4e-9)


class CopyStage:
    """Covers the part of a stage in which the player has won so many copies."""

    def __init__(self, stage: Stage, copies: int, budget: PlanBudget) -> None:
        self.copies, self._budget, goal = copies, budget, stage.goal
        self.nodes = stage.with_copies(copies)
        links = stage.graph.on_hit + stage.graph.on_miss
        furthest = max((end for origin, end, _ in links if origin < self.nodes.stop), default=0)
        self.later = slice(self.nodes.stop, max(furthest + 1, self.nodes.stop))
        """The nodes with more copies, as far as one pull can lead."""
        self.within = Transition(stage, self.nodes, self.nodes)
        self.onward = Transition(stage, self.nodes, self.later)
        nodes, sure = stage.graph.nodes[self.nodes], guaranteed_states(goal.rule)
        self.guaranteed = np.array(
            [[state_due(goal.rule, s.state, s.clocks) in sure] for s in nodes], dtype=bool
        )
        self.counts: dict[Counter, Ints] = {}
        """[node, pity], or what broadcasts to it, for each counter that an exception may use."""
        if odds(goal.rule.hazard).certain:
            self.counts["pity"] = np.arange(stage.shape[1])[None]
        # These are worded by the pulls in hand when the goal begins, so their sum must be that.
        if goal.rule.counts_banner_pulls and not goal.same_banner:
            self.counts["banner_pulls"] = np.array([[s.clocks.banner_pulls] for s in nodes])
        elif goal.rule.reset_on == "A" and not copies and not goal.same_banner:
            self.counts["streak"] = np.array([[node.clocks.streak] for node in nodes])

    def fewest_pulls(self, advice: Advice) -> Ints:
        count = self.counts.get(advice.counter or "pity", np.zeros((1, 1), dtype=np.int64))
        copies = np.full_like(self.guaranteed, self.copies, dtype=np.int64)
        return advice.fewest_pulls(copies, self.guaranteed, count, batch=1)

    def pulls(self, fewest: Ints, counts: int) -> Bools:
        return np.asarray(np.arange(counts)[:, None, None, None] >= fewest[:, :, None])

    def visits(self, arrivals: Floats, fewest: Ints) -> Floats:
        """Give the chance of being in each cell at some time."""
        visits, pulls = arrivals.copy(), self.pulls(fewest, len(arrivals))
        top = int(np.flatnonzero(arrivals.any(axis=(1, 2, 3))).max(initial=0))
        highest = int(fewest.max())
        for held in range(top, int(fewest.min()) - 1, -1):
            pulling = visits[held] if held >= highest else visits[held] * pulls[held]
            visits[held - 1] += self.within.spread(pulling)
        self._budget.spend(pass_seconds(top, visits[0].size))
        return visits

    def values(self, stop: Floats, winning: Floats, fewest: Ints) -> Floats:
        """Value each cell. `winning[n]` is what a pull that leaves n gets from later copies."""
        values, pulls = stop.copy(), self.pulls(fewest, len(stop))
        highest = int(fewest.max())
        for held in range(int(fewest.min()), len(stop)):
            where = True if held >= highest else pulls[held]
            np.add(
                self.within.value(values[held - 1]), winning[held - 1], values[held], where=where
            )
        self._budget.spend(pass_seconds(len(stop), values[0].size))
        return values


class CopyChoice(NamedTuple):
    """Holds the advice for one copy, and its `gain` over never pulling for it."""

    reserve: int
    exception: IfGuaranteed | PushOn | None
    gain: float


class CopySearch:
    """Finds the best advice for one copy.

    A plainer reserve (0, `usual` or never) is preferred if it gives up less than `slack`.
    """

    def __init__(
        self,
        leg: CopyStage,
        arrivals: Floats,
        stop: Floats,
        winning: Floats,
        *,
        slack: float,
        usual: int,
    ) -> None:
        self._leg, self._arrivals, self._stop, self._winning = leg, arrivals, stop, winning
        self._slack, self._usual = slack, usual
        self._gains = self._gains_over(stop, leg.visits(arrivals, np.ones((1, 1), dtype=np.int64)))

    def plain(self) -> CopyChoice:
        reserve, gain = self._pick(_above(self._gains.sum(axis=(1, 2))))
        return CopyChoice(reserve, None, gain)

    def with_exception(self, to_beat: float) -> CopyChoice | None:
        choices = [self._push_on(counter) for counter in self._leg.counts]
        choices += self._if_guaranteed(max((to_beat, *(choice.gain for choice in choices))))
        best = max(choices, key=lambda choice: choice.gain, default=None)
        return best if best and best.gain > to_beat else None

    def _gains_over(self, values: Floats, visits: Floats) -> Floats:
        """Give [held, node, pity]: what one pull and then `values` gain over stopping."""
        advantage = self._leg.within.value(values[:-1])
        advantage += self._winning[:-1]
        advantage -= self._stop[1:]
        gains = np.zeros(visits.shape[:-1])
        gains[1:] = np.einsum("nspi,nspi->nsp", advantage, visits[1:])
        return gains

    def _pick(self, by_reserve: Floats) -> tuple[int, float]:
        last, good = len(by_reserve) - 1, by_reserve.max() - self._slack
        for reserve in (0, self._usual, NEVER):
            if by_reserve[min(reserve, last)] >= good:
                return reserve, float(by_reserve[min(reserve, last)])
        return int(by_reserve.argmax()), float(by_reserve.max())

    def _push_on(self, counter: Counter) -> CopyChoice:
        """Find the best PushOn. Its sum never rises, so one pass serves each reserve and total."""
        count = self._leg.counts[counter]
        gains = self._gains.sum(axis=1 if counter == "pity" else 2)
        least = int(count.min())
        held, width = np.arange(len(gains))[:, None], len(gains) + int(count.max()) - least
        cells = held * (width + 1) + count.ravel() - least
        by_sum = np.bincount(cells.ravel(), gains.ravel(), len(gains) * width).reshape(-1, width)
        pushed = np.cumsum(np.cumsum(by_sum[:, ::-1], axis=1)[:, ::-1], axis=0)
        worths = pushed + _above(gains.sum(axis=1))[:, None]
        reserve, _ = self._pick(worths.max(axis=1))
        row = worths[min(reserve, len(worths) - 1)]
        total = int(row.argmax())
        return CopyChoice(
            reserve, PushOn(self._leg.copies, counter, total + least), float(row[total])
        )

    def _if_guaranteed(self, to_beat: float) -> list[CopyChoice]:
        """Find the best IfGuaranteed: each reserve given the other, from a flattering guess."""
        sure = self._leg.guaranteed
        if sure.all() or not sure.any():
            return []
        parts = (_above((self._gains * part).sum(axis=(1, 2))) for part in (sure, ~sure))
        (if_sure, guess), (_, more) = map(self._pick, parts)
        if guess + more <= to_beat:
            return []
        reserve, _ = self._best_given(~sure, if_sure)
        if_sure, gain = self._best_given(sure, reserve)
        return [CopyChoice(reserve, IfGuaranteed(self._leg.copies, if_sure), gain)]

    def _best_given(self, part: Bools, elsewhere: int) -> tuple[int, float]:
        """Find the reserve for the nodes in `part`, and its gain."""
        leg = self._leg
        values = leg.values(self._stop, self._winning, np.where(part, NEVER, elsewhere) + 1)
        visits = leg.visits(self._arrivals, np.where(part, 0, elsewhere) + 1)
        reserve, gain = self._pick(
            _above((self._gains_over(values, visits) * part).sum(axis=(1, 2)))
        )
        return reserve, gain + float(np.vdot(self._arrivals, values - self._stop))


def _above(by_held: Floats) -> Floats:
    """Give, for each number of pulls, the sum over all greater numbers."""
    return np.append(np.cumsum(by_held[:0:-1])[::-1], 0)
