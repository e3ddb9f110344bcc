"""A Nassau: three bets on one round, on the front nine, the back nine and the eighteen.

One ball is played for all three, so one plan serves them, and seeks the largest share of the three.
Like any plan it goes by the lead over the whole round. Until the turn, the back nine is planned
without the lead that there will be at the turn, which it treats as one more unknown form.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.match.backward_induction import RoundPolicy
from lvbgui.engine.golf.match.steps import Steps


class NassauOdds(NamedTuple):
    """Holds the chances to win, halve and lose each of the three `bets`, as (bets, 3).

    `balance` has the chances of each number of bets won less bets lost, from -3 to 3.
    """

    bets: Floats
    balance: Floats


def bet_holes(holes: int) -> tuple[range, range, range]:
    """Give the holes of each bet, in order of play."""
    return range(holes // 2), range(holes // 2, holes), range(holes)


def _results(at_turn: Ints, at_end: Ints) -> Ints:
    """Give (bets, leads at the turn, leads at the end): 1 won, 0 halved, -1 lost."""
    front = at_turn[:, None]
    return np.sign(np.broadcast_arrays(front, at_end - front, at_end))


def _for_each(steps: Steps, count: int) -> Steps:
    """Repeat each of the forms, once for each of `count` leads at the turn."""
    return Steps(steps.chances.repeat(count, axis=1), steps.lowest, steps.prior.repeat(count))


@dataclass(frozen=True)
class NassauPolicy(RoundPolicy):
    """Values each cell by its share of the bets. `at_turn` is the lead there, once it is known."""

    at_turn: int | None = None

    @property
    def turn(self) -> int:
        return len(self.policy) // 2

    @cached_property
    def _leads(self) -> Ints:
        """List the leads that there may be at the turn."""
        known = self.at_turn is not None
        return np.array([self.at_turn]) if known else self.standings[self.span(self.turn)]

    def _by_lead(self, reach: Floats) -> Floats:
        """Turn (forms, span) into (forms and leads at the turn, span)."""
        if self.at_turn is not None:
            return reach
        return (reach[:, None] * np.eye(len(self._leads))).reshape(-1, len(self._leads))

    @cached_property
    def _back(self) -> RoundPolicy:
        turn, prior = self.turn, self.steps.prior
        steps = _for_each(self.steps._replace(chances=self.steps.chances[turn:]), len(self._leads))
        shares = (_results(self._leads, self.standings).mean(axis=0) + 1) / 2
        tables = self.values[turn:], self.options[turn:], self.policy[turn:]
        final, start = np.tile(shares, (len(prior), 1)), self._by_lead(self._at_the_turn(0, 0))
        return RoundPolicy(steps, self.standings, final, *tables, start=start)

    def _front(self, back: RoundPolicy) -> RoundPolicy:
        """Give the plan for the front nine, which ends in what `back` is worth from each lead."""
        turn, span = self.turn, self.span(self.turn)
        *_, (_, ahead) = back.by_form(back.final)
        final = ahead.reshape(-1, *[len(self._leads)] * 2).diagonal(axis1=1, axis2=2).copy()
        steps = self.steps._replace(chances=self.steps.chances[:turn])
        tables = self.values[: turn + 1, span], self.options[:turn, :, span]
        return RoundPolicy(steps, self.standings[span], final, *tables, self.policy[:turn, span])

    def _at_the_turn(self, played: int, standing: int) -> Floats:
        here = self.placed(played, standing, self.belief(played, standing))
        return list(self.walk(played, here))[self.turn - played]

    def swept(self, may_change: bool) -> Self:
        """Sweep both nines. Past the turn, the front nine stays as it was planned."""
        turn, span, back = self.turn, self.span(self.turn), self._back.swept(may_change)
        values, options, policy = self.values.copy(), self.options.copy(), self.policy.copy()
        if self.at_turn is None:
            front = self._front(back).swept(may_change)
            values[: turn + 1, span], options[:turn, :, span] = front.values, front.options
            policy[:turn, span] = front.policy
        values[turn:], options[turn:], policy[turn:] = back.values, back.options, back.policy
        return replace(self, values=values, options=options, policy=policy)

    def value_of(self, hole: int, standing: int, steps: Steps) -> Floats:
        if hole < self.turn:
            return self._front(self._back).value_of(hole, standing, steps)
        return self._back.value_of(hole - self.turn, standing, _for_each(steps, len(self._leads)))

    def odds(self, played: int, standing: int) -> NassauOdds:
        """Give the odds of following this plan from a position."""
        if played < self.turn:
            here = self._by_lead(self._at_the_turn(played, standing))
        else:
            here = self.placed(played, standing, self.belief(played, standing))
        *_, ends = self._back.walk(max(played - self.turn, 0), here)
        chances = ends.reshape(-1, len(self._leads), len(self.standings)).sum(axis=0).ravel()
        results = _results(self._leads, self.standings).reshape(3, -1)
        bets = np.array([np.bincount(1 - bet, chances, 3) for bet in results], dtype=float)
        return NassauOdds(bets, np.bincount(results.sum(axis=0) + 3, chances, 7).astype(float))


def nassau_plan(match: RoundPolicy, at_turn: int | None) -> NassauPolicy:
    """Find the plan for all three bets, starting from that for the `match` over the whole round."""
    tables = match.final, match.values, match.options, match.policy
    plan = NassauPolicy(match.steps, match.standings, *tables).settled()
    return plan if at_turn is None else replace(plan, at_turn=at_turn).settled()
