"""Everything that is read off a golf plan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import msgspec
import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.match import formats, review
from lvbgui.engine.golf.match.backward_induction import TIE, RoundPolicy, first_best
from lvbgui.engine.golf.match.break_even import BreakEven, break_evens
from lvbgui.engine.golf.match.choices import ROLES, Role
from lvbgui.engine.golf.match.course_record import CourseRecord, course_record
from lvbgui.engine.golf.match.fixed_plan import fixed_value, improved
from lvbgui.engine.golf.match.nassau import NassauOdds, NassauPolicy
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.score_model import likely_range, total_chances
from lvbgui.engine.golf.match.setup import RoundSetup, lay_out
from lvbgui.engine.golf.match.sides import Sides, with_partner
from lvbgui.engine.golf.match.strategies import PlayId
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES


class FixedPlan(NamedTuple):
    """Has one play a hole, whatever the score. `gain` is what adapting adds to its `value`.

    That is `strategy` wherever it is offered. Elsewhere, or with no strategy, it is the play with
    the lowest mean, or the search's.
    """

    strategy: PlayId | None
    plays: Ints
    value: float
    gain: float


class Finish(NamedTuple):
    """Lists the ways that the round can end, worst first. Only a match leaves holes over."""

    standings: Ints
    holes_left: Ints
    chances: Floats


@dataclass(frozen=True)
class GolfReport:
    """Holds a solved round. Grids are (holes played, `plan.standings`).

    Figures are from the current position, and are those of following the plan.
    """

    scenario: GolfScenario
    round: RoundSetup
    plan: RoundPolicy
    reviewed: tuple[int, ...]

    @cached_property
    def record(self) -> CourseRecord | None:
        return course_record(self.round)

    @property
    def here(self) -> tuple[int, int]:
        """Give the current position's cell in a grid."""
        return self.scenario.played, self.plan.column(self.scenario.standing)

    @property
    def is_over(self) -> bool:
        """Say whether it follows a finished review. Its figures are then from the first tee."""
        return self.scenario.follows_review and review.is_over(self.scenario, self.reviewed)

    @property
    def value(self) -> float:
        return float(self.plan.values[self.here])

    def options(self, hole: int, standing: int) -> dict[PlayId, float]:
        """Give the value of each strategy on this tee, with the best play afterwards."""
        values = self.plan.options[hole, :, self.plan.column(standing)]
        return dict(zip(self.round.plays[hole].ids, values.tolist(), strict=False))

    def best(self, hole: int, standing: int) -> PlayId:
        strategy = int(self.plan.policy[hole, self.plan.column(standing)])
        return self.round.plays[hole].ids[strategy]

    def clear_best(self, hole: int, standing: int) -> PlayId | None:
        """Give the best play, unless another is as good."""
        only_one = len(self.round.plays[hole].ids) == 1
        matters = self.stakes[hole, self.plan.column(standing)]
        return self.best(hole, standing) if matters or only_one else None

    @cached_property
    def results(self) -> Ints:
        """Give the result of each last standing: 1 won, 0 tied, -1 lost."""
        return formats.results(self.scenario, self.round.par, self.plan.standings)

    @cached_property
    def goes_on(self) -> Bools:
        """Give the grid of cells from which another hole is played."""
        left = np.arange(self.scenario.holes, -1, -1)[:, None]
        ends_early = self.scenario.format == "match" and not self.scenario.nassau
        over = formats.match_is_over(left, self.plan.standings) & ends_early
        goes_on: Bools = ~over & (left > 0)
        return goes_on

    @cached_property
    def possible(self) -> Bools:
        positions = [(self.scenario.played, self.scenario.standing), *enumerate(self.reviewed)]
        return self.plan.possible(positions, self.goes_on)

    @cached_property
    def decided(self) -> Bools:
        """Give the grid of cells whose best and worst endings have the same result."""
        occurs = self.plan.steps.occurs
        least = occurs.argmax(axis=1) + self.plan.steps.lowest
        most = self.plan.steps.highest - occurs[:, ::-1].argmax(axis=1)
        to_come = np.cumsum(np.pad([least, most], ((0, 0), (0, 1)))[:, ::-1], axis=1)[:, ::-1]
        ends = self.results.take(to_come[..., None] + np.arange(len(self.results)), mode="clip")
        decided: Bools = (ends[0] == ends[1]) & (self.scenario.format != "most_points")
        if self.scenario.nassau:
            left = np.arange(self.scenario.holes, -1, -1)[:, None]
            back_nine = formats.match_is_over(left, self.plan.standings - self.scenario.at_turn)
            decided &= back_nine & self.scenario.past_turn
        return decided

    @cached_property
    def stakes(self) -> Floats:
        """Give the grid of what the best play is worth over the next best, or 0 with no rival."""
        best = self.plan.values[:-1]
        runner_up = np.full_like(best, -np.inf)
        for strategy, offered in enumerate(self.round.offered.T):
            rival = offered[:, None] & (self.plan.policy != strategy)
            np.maximum(runner_up, self.plan.options[:, strategy], out=runner_up, where=rival)
        gaps = best - runner_up
        return np.where((gaps >= TIE) & np.isfinite(gaps), gaps, 0)

    @cached_property
    def win_chances(self) -> Floats:
        """Give the grid of chances to win or meet the target, extra holes included."""
        if formats.values_are_chances(self.scenario):
            return self.plan.values
        return self.plan.evaluate((self.results > 0).astype(float))

    @cached_property
    def miss_chances(self) -> Floats:
        """Sum the rest of `win_chances` on its own, so that "certain" is never a rounding."""
        ties_lost = np.outer(1 - self.round.ties_won, self.results == 0)
        return self.plan.evaluate((self.results < 0) + ties_lost)

    @property
    def extra_holes_won(self) -> float:
        """Give the chance to win the extra holes, once the match has got that far."""
        return float(self.plan.belief(self.scenario.holes, 0) @ self.round.ties_won)

    @cached_property
    def reach(self) -> Floats:
        return self.plan.reach(self.scenario.played, self.scenario.standing, self.goes_on)

    @cached_property
    def reach_from_start(self) -> Floats:
        at_start = self.scenario.played == self.scenario.standing == 0
        return self.reach if at_start else self.plan.reach(0, 0, self.goes_on)

    @cached_property
    def finish(self) -> Finish:
        played, columns = np.nonzero(self.reach * ~self.goes_on)
        standings, left = self.plan.standings[columns], self.scenario.holes - played
        order = np.lexsort((standings, np.sign(standings) * left))
        return Finish(standings[order], left[order], self.reach[played, columns][order])

    @cached_property
    def outcome(self) -> tuple[float, float, float]:
        """Give the chances to win, tie and lose, before any extra holes."""
        results = formats.results(self.scenario, self.round.par, self.finish.standings)
        loss, tie, win = np.bincount(results + 1, self.finish.chances, 3).tolist()
        return win, tie, loss

    @cached_property
    def nassau(self) -> NassauOdds:
        assert isinstance(self.plan, NassauPolicy)
        return self.plan.odds(self.scenario.played, self.scenario.standing)

    @cached_property
    def sides(self) -> list[Sides]:
        """List the three ways to pair off four golfers on the first tee, the most even first."""
        scenario = self.scenario
        has_begun = self.is_over or scenario.played or scenario.standing
        if has_begun or not (scenario.pairs and scenario.versus):
            return []
        found = map(self._sides_with, ROLES[1:])
        return sorted(found, key=lambda sides: abs(sides.win - sides.loss))

    def _sides_with(self, role: Role) -> Sides:
        report = self
        if role != "partner":
            round_ = lay_out(with_partner(self.scenario, role), self.round.sketches)
            report = GolfReport(round_.scenario, round_, round_.best_plan(), (0,))
        if self.scenario.extra_holes:
            return Sides(role, report.success[0], 0.0, report.success[1])
        return Sides(role, *report.outcome)

    @property
    def success(self) -> tuple[float, float]:
        """Give the chances to win and not to, extra holes included."""
        return float(self.win_chances[self.here]), float(self.miss_chances[self.here])

    @property
    def mean_finish(self) -> float:
        return float(self.finish.chances @ self.finish.standings)

    @cached_property
    def likely_score(self) -> tuple[int, int] | None:
        """Give the range that holds eight rounds in ten, of your side's score or points.

        Against an opponent it is of your ball's gross score with the `default_plays`. That is known
        only on the first tee, since a lead does not say what was scored.
        """
        scenario, round_ = self.scenario, self.round
        if not scenario.versus:
            scores = self.finish.standings + round_.par * (not scenario.stableford)
            return likely_range(scores, self.finish.chances)
        if scenario.played:
            return None
        holes = round_.mine_by_form[np.arange(scenario.holes), :, self.default_plays]
        totals = total_chances(holes.swapaxes(0, 1))
        best = round_.par + scenario.holes * BEST_SCORE
        return likely_range(best + np.arange(len(totals)), totals)

    @cached_property
    def mean_scores(self) -> Floats:
        """Give the mean gross score to par, as (holes, plays)."""
        means: Floats = self.round.mine @ SCORES
        return means

    @cached_property
    def fixed_plans(self) -> tuple[FixedPlan, ...]:
        """List the lowest-mean plan, then one for each play that is not a sketched hole's own."""
        lowest = first_best(-self.mean_scores)
        plans = [self._fixed_plan(None, lowest)]
        for play in self.round.ids:
            if play.kind != "sketched":
                plans.append(self._fixed_plan(play, self.round.preferring(play, lowest)))
        return tuple(plans)

    def _fixed_plan(self, strategy: PlayId | None, plays: Ints) -> FixedPlan:
        value = fixed_value(self.plan, (self.scenario.played, self.scenario.standing), plays)
        gain = self.value - value
        return FixedPlan(strategy, plays, value, gain if gain >= TIE else 0.0)

    @cached_property
    def best_fixed_plan(self) -> FixedPlan:
        """Search for the best plan by hole alone. Its `gain` may be too high, but not too low.

        The search starts from the best of `fixed_plans`, and from the `default_plays`.
        """
        position = self.scenario.played, self.scenario.standing
        starts = dict.fromkeys(map(tuple, (_best(self.fixed_plans).plays, self.default_plays)))
        found = (improved(self.plan, position, np.array(plays)) for plays in starts)
        return _best([self._fixed_plan(None, plays) for plays in found])

    @cached_property
    def default_plays(self) -> Ints:
        """Find each hole's one play that does best over the standings that you may be at.

        It is that of the best of `fixed_plans`, unless another beats it, as strokes can make it.
        """
        worth = (self.plan.options * self.reach_from_start[:-1, None]).sum(axis=2)
        fixed = _best(self.fixed_plans).plays
        beaten = worth.max(axis=1) > worth[np.arange(len(fixed)), fixed] + TIE
        return np.where(beaten, first_best(worth), fixed)

    @property
    def from_first_tee(self) -> "GolfReport":
        return self if self.scenario.played == self.scenario.standing == 0 else self._restarted

    @cached_property
    def _restarted(self) -> "GolfReport":
        start = msgspec.structs.replace(self.scenario, played=0, standing=0)
        if not self.scenario.past_turn:
            return replace(self, scenario=start)
        round_ = replace(self.round, scenario=start)
        return GolfReport(start, round_, round_.best_plan(), self.reviewed)

    @cached_property
    def importance(self) -> Floats:
        """Give what each hole's choice is worth, averaged over the standings you may be at."""
        importance: Floats = (self.reach[:-1] * self.stakes).sum(axis=1)
        return importance

    @cached_property
    def pace(self) -> Ints:
        """Give each tee's standing on an even path to the target; level against an opponent."""
        scenario = self.scenario
        goal = {
            "break_score": scenario.score_to_break - 1 - self.round.par,
            "points_target": scenario.points_target,
            "most_points": round(self.plan.values[0, self.plan.column(0)]),
        }.get(scenario.format, 0)
        return np.linspace(0.5, goal + 0.5, scenario.holes, endpoint=False, dtype=np.int64)

    @cached_property
    def usual_range(self) -> tuple[int, int]:
        """Give the standings, against `pace`, that hold nine rounds in ten on every tee."""
        ends = []
        for reach in (self.reach_from_start, self.reach):
            reach = (reach * self.goes_on)[:-1]
            under = reach.cumsum(axis=1)
            holes, columns = np.nonzero((under > 0.05) & (under[:, -1:] - under + reach > 0.05))
            ends += (self.plan.standings[columns] - self.pace[holes]).tolist()
        return min(ends), max(ends)

    def standing_on(self, hole: int) -> int:
        """Say where to judge a coming hole: at this lead if it can last, else the likeliest."""
        column = self.here[1]
        open_cells = self.reach[hole] * ~self.decided[hole]
        if open_cells.any() and not (self.scenario.versus and open_cells[column]):
            column = int(open_cells.argmax())
        return int(self.plan.standings[column])

    @cached_property
    def break_evens(self) -> tuple[BreakEven, ...]:
        return tuple(break_evens(self.round, self.plan, self.standing_on))


def _best(plans: Sequence[FixedPlan]) -> FixedPlan:
    return plans[int(first_best(np.array([plan.value for plan in plans])))]
