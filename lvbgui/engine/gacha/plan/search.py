"""Chooses advice by policy iteration within its few numbers, on as fine a model as is cheap.

A sweep goes forward to find where players arrive under the advice so far, and then backward,
giving each copy its best reserve. The hidden counter is part of the model, and not of the advice.
Must-haves, and the goals that they need, are always pulled for to the end.
"""

import math
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.gacha.plan.advice import Advice, Plan, in_order
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.coarse import coarsened, refined
from lvbgui.engine.gacha.plan.copy_search import CopySearch, CopyStage, pass_seconds
from lvbgui.engine.gacha.plan.problem import Problem
from lvbgui.engine.gacha.plan.stage import Stage, lay_out
from lvbgui.engine.gacha.plan.stage_graph import ModelTooLargeError

GRAINS = (
    (1, 0.3),
    (2, 0.3),
    (5, 0.6),
    (10, 12),
    (20, 20),
    (30, 20),
    (50, 20),
    (100, 20),
    (200, 20),
)
USUAL = 3
"""Each grain with the seconds that it may take, and the index of the one to try first."""

PASSES = 14
MAX_CELLS = 4_000_000
SLACK = 0.002
EXCEPTION_GAIN = 0.003
"""The shares of the plan's worth to give up for plainer reserves, and for fewer exceptions."""
STRAYS = 1e-7
"""The weight of players who ignored the advice so far, so that theirs is sensible too."""


class AdviceSearch:
    """Chooses advice for each goal. Small gains are judged by `worth`, roughly the plan's."""

    def __init__(self, problem: Problem, worth: float, budget: PlanBudget) -> None:
        # With a must-have there are up to three searches, and exact evaluation refines them.
        self._problem, self._model = problem, _finest(problem, 0.3 if problem.last_must > 0 else 1)
        self._sweeps = self._model and _Sweeps(self._model, worth, budget)

    def best(self, penalty: float) -> Plan:
        """Find the most worth, less `penalty` for each must-have that is missed."""
        if not (self._model and self._sweeps):
            return in_order(self._problem)
        found = enumerate(self._sweeps.run(penalty))
        return tuple(refined(self._problem, *each, self._model.grain) for each in found)


class _Model(NamedTuple):
    grain: int
    problem: Problem
    stages: list[Stage]
    start: Floats


def _finest(problem: Problem, share: float) -> _Model | None:
    """Find the finest cheap model, giving grains under 5 only a `share` of their time.

    Laying one out is work, so this starts at the usual grain.
    """
    best = _model(problem, *GRAINS[USUAL])
    if not best:
        return next(filter(None, (_model(problem, *each) for each in GRAINS[USUAL + 1 :])), None)
    for grain, allowed in reversed(GRAINS[:USUAL]):
        seconds = allowed * (share if grain < 5 else 1)
        # At half the grain there are at least twice the steps.
        if _seconds(best.stages) * best.grain / grain > seconds:
            break
        best = _model(problem, grain, seconds) or best
    return best


def _model(problem: Problem, grain: int, seconds: float) -> _Model | None:
    grain = math.ceil(grain / problem.batch) * problem.batch
    coarse = coarsened(problem, grain)
    slack = max(map(coarse.pities, range(len(coarse.starts))))
    try:
        stages, start = lay_out(coarse, slack=slack)
    except ModelTooLargeError:
        return None
    largest = max(stage.cells * (stage.goal.pulls + 1) for stage in stages)
    fits = _seconds(stages) <= seconds and largest <= MAX_CELLS
    return _Model(grain, coarse, stages, start) if fits else None


def _seconds(stages: list[Stage]) -> float:
    return PASSES * sum(
        stage.goal.copies * pass_seconds(stage.goal.pulls, stage.cells // (stage.goal.copies + 1))
        for stage in stages
    )


class _Sweeps:
    def __init__(self, model: _Model, worth: float, budget: PlanBudget) -> None:
        _, problem, stages, start = model
        self._problem, self._stages, self._start = problem, stages, start
        self._needed = problem.needed_for_musts()
        self._choices = max((n + 1 for n, must in enumerate(self._needed) if not must), default=0)
        """The number of goals up to the last that has advice to choose."""
        self._legs = [
            [
                CopyStage(stage, copies, budget)
                for copies in np.unique(stage.copies).tolist()
                if copies < stage.goal.copies
            ]
            for stage in stages
        ]
        self._slack = SLACK * worth / sum(goal.copies for goal in problem.goals)
        self._exception_gain = EXCEPTION_GAIN * worth / len(stages)
        self._advice = list(in_order(problem))
        self._excepted = [0] * len(stages)
        """For each goal, the copy that may have the exception: the last to gain most by one."""
        # At first half the players skip each goal, so that later advice suits those who saved.
        self._strays = self._forward(skipping=0.5)

    def run(self, penalty: float) -> list[Advice]:
        self._advice, self._excepted = list(in_order(self._problem)), [0] * len(self._stages)
        self._backward(self._strays, penalty)
        # A second sweep is for those who follow the first's advice. A third gains next to nothing.
        followed = zip(self._forward(skipping=0), self._strays, strict=True)
        self._backward([arriving + STRAYS * strays for arriving, strays in followed], penalty)
        return self._advice

    def _forward(self, skipping: float) -> list[Floats]:
        """Give those who arrive at each goal and may pull for it, as far as there is a choice."""
        met, missed = self._start[None], np.zeros_like(self._start[None])
        arrivals = []
        for number, stage in enumerate(self._stages[: self._choices]):
            skipped = missed if stage.goal.needs_previous else np.zeros_like(missed)
            entering, skipped = (
                stage.facing(t, stage.arrival) for t in (met + missed - skipped, skipped)
            )
            arrivals.append(np.maximum(entering, 0))
            if number < self._choices - 1:
                _, stopped = self._play(number, arrivals[-1] * (1 - skipping))
                stage.entrance(stopped)[stage.income :] += skipped + arrivals[-1] * skipping
                met, missed = (self._carried(number + 1, t) for t in stage.departures(stopped))
        return arrivals

    def _carried(self, number: int, table: Floats) -> Floats:
        """Move players from the pulls that they have left to those that they bring to this goal."""
        most = int(self._problem.carried(number, np.arange(len(table)))[-1])
        table[most] += table[most + 1 :].sum(axis=0)
        table[most + 1 :] = 0
        return table

    def _play(
        self, number: int, entering: Floats, legs: slice = slice(None)
    ) -> tuple[Floats, Floats]:
        """Find where players arrive at each copy, and where they stop."""
        stage = self._stages[number]
        arrivals = np.zeros((stage.goal.pulls + 1, *stage.shape))
        stage.entrance(arrivals)[stage.income :] = entering
        stopped = np.zeros(arrivals.shape)
        for leg in self._legs[number][legs]:
            fewest = leg.fewest_pulls(self._advice[number])
            visits = leg.visits(arrivals[:, leg.nodes], fewest)
            pulling = visits * leg.pulls(fewest, len(visits))
            stopped[:, leg.nodes] = visits - pulling
            arrivals[:-1, leg.later] += leg.onward.spread(pulling[1:])
        done = stage.with_copies(stage.goal.copies)
        stopped[:, done] = arrivals[:, done]
        return arrivals, stopped

    def _backward(self, arrivals: list[Floats], penalty: float) -> None:
        problem = self._problem
        saved = np.arange(problem.goals[-1].pulls + 1.0) * problem.saved_worth
        if_met = if_missed = saved.reshape(-1, *(1,) * len(problem.starts))
        for number, stage in reversed(list(enumerate(self._stages))):
            if stage.goal.must:
                if_missed = if_missed - penalty
            stop = stage.value_of_stopping(if_met, if_missed)
            values = np.broadcast_to(stop, (len(stop), *stage.shape)).copy()
            held = problem.carried(number, np.arange(len(values) - stage.income)) + stage.income
            if_missed = stage.table(stage.entrance(values)[held])
            free = not self._needed[number]
            visitors = self._play(number, arrivals[number], slice(-1))[0] if free else None
            self._improve(number, visitors, values)
            if_met = stage.table(stage.entrance(values)[held])
            if not stage.goal.needs_previous:
                if_missed = if_met

    def _improve(self, number: int, arrivals: Floats | None, values: Floats) -> None:
        """Change one goal's advice, and `values` from those of stopping to those of the advice."""
        reserves, exception = list(self._advice[number].reserves), None
        gains, usual = {}, 0
        for leg in reversed(self._legs[number]):
            stop, winning = values[:, leg.nodes], leg.onward.value(values[:, leg.later])
            if arrivals is not None and (weight := float(arrivals[:, leg.nodes].sum())):
                arriving = arrivals[:, leg.nodes]
                found = CopySearch(
                    leg, arriving, stop, winning, slack=self._slack * weight, usual=usual
                )
                choice = found.plain()
                if better := found.with_exception(choice.gain + self._exception_gain * weight):
                    gains[leg.copies] = better.gain - choice.gain
                    if leg.copies == self._excepted[number]:
                        choice, exception = better, better.exception
                usual = reserves[leg.copies] = choice.reserve
            advice = self._advice[number] = Advice(tuple(reserves), exception)
            values[:, leg.nodes] = leg.values(stop, winning, leg.fewest_pulls(advice))
        self._excepted[number] = max(gains, key=gains.__getitem__, default=0)
