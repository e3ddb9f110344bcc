"""The most that any plan can be worth, by backward induction, where that is cheap.

With n pulls in hand, V(n) = max(stop(n), pull(V(n - 1))), where stopping is worth the copies won
plus the next goal's value. All goals step together, by the pulls spent, so no table is kept.
On beliefs this is the best plan. For a player who sees the hidden counter it is a bound.
"""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.gacha.model.pity_state import hides_a_counter
from lvbgui.engine.gacha.plan.evaluation import PlanOutcome
from lvbgui.engine.gacha.plan.problem import Problem
from lvbgui.engine.gacha.plan.stage import Stage, Transition, lay_out
from lvbgui.engine.gacha.plan.stage_graph import ModelTooLargeError
from tests.support.plan_beliefs import lay_out_beliefs

EXACT_SECONDS = 1.5
BOUND_SECONDS = 0.4


class Yardstick(NamedTuple):
    """No plan, even one that risks the must-haves, is worth over `worth`. One is, if `exact`."""

    worth: float
    exact: bool

    @property
    def best_worth(self) -> float | None:
        """The best plan's worth, or None where it was too dear to find."""
        return self.worth if self.exact else None


def most_given_up(report) -> float:
    """Bound the share of the best plan's worth that a report's advice gives up. 0: it is best."""
    outcome = report.solution.outcome
    best = measure(report.problem, outcome).worth
    return 0.0 if outcome.worth >= best * (1 - 1e-9) else 1 - outcome.worth / best


def measure(problem: Problem, outcome: PlanOutcome) -> Yardstick:
    """Find the yardstick for the advice that has this outcome."""
    if outcome.worth >= problem.full_worth * (1 - 1e-12):
        return Yardstick(problem.full_worth, exact=True)
    ways = [(False, EXACT_SECONDS)]
    if any(hides_a_counter(goal.rule) for goal in problem.goals):
        ways.append((True, BOUND_SECONDS))
    for sees_all, seconds in ways:
        try:
            best = best_worth(problem, sees_all, seconds)
        except ModelTooLargeError:
            continue
        return Yardstick(best, exact=not sees_all)
    return Yardstick(problem.full_worth, exact=False)


def _seconds(stage: Stage) -> float:
    """For one number of pulls."""
    return 40e-6 + stage.cells * 4e-9


def best_worth(problem: Problem, sees_all: bool, seconds: float) -> float:
    """Raises ModelTooLargeError rather than take longer than `seconds`."""
    stages, start = lay_out(problem) if sees_all else lay_out_beliefs(problem)
    if sum(_seconds(stage) * (stage.goal.pulls + 1) for stage in stages) > seconds:
        raise ModelTooLargeError
    solvers = [_Backward(stage, problem.batch) for stage in stages]
    end = np.ones((1,) * len(problem.starts))
    for spent in range(problem.goals[-1].pulls, -1, -1):
        if_met = if_missed = end * problem.saved_worth * (problem.goals[-1].pulls - spent)
        for stage, solver in zip(reversed(stages), reversed(solvers), strict=True):
            if spent <= stage.goal.pulls:
                if_met, if_missed = solver.step(stage.goal.pulls - spent, if_met, if_missed)
    return float(np.vdot(start, if_met))


class _Backward:
    def __init__(self, stage: Stage, batch: int) -> None:
        self._stage, self._batch = stage, batch
        self._committed = np.array([node.owed > 0 for node in stage.graph.nodes])
        nodes = stage.shape[0]
        self._pulling = slice(0, nodes if batch > 1 else stage.with_copies(stage.goal.copies).start)
        self._pull = Transition(stage, self._pulling, slice(0, nodes))
        self._values = np.zeros(stage.shape)

    def step(self, held: int, if_met: Floats, if_missed: Floats) -> tuple[Floats, Floats]:
        """From the tables after this goal to those before it, with one pull more than last time."""
        stage, values, pulling = self._stage, self._values, self._pulling
        stop = stage.value_of_stopping(if_met, if_missed)
        pull = self._pull.value(values)
        if held >= self._batch:
            np.maximum(stop[pulling], pull, out=values[pulling])
            values[pulling.stop :] = stop[pulling.stop :]
        else:
            values[:] = stop
        if self._batch > 1:
            values[self._committed] = pull[self._committed]
        entered = stage.table(stage.entrance(values))
        if not stage.goal.needs_previous:
            return entered, entered
        return entered, stage.table(stage.entrance(np.broadcast_to(stop, stage.shape)))
