"""The exact outcomes of following advice, by a forward pass over the true, hidden states.

Between goals the distribution is sparse. A player leaves a goal on a hit, at pity 0, or at a
reserve, with one number of pulls; so few have both odd pulls and odd pities in two pools.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.plan.advice import Advice, Plan
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.goal_pass import GoalPass
from lvbgui.engine.gacha.plan.player_groups import (
    BannerCounts,
    Gatherer,
    Places,
    PlayerGroups,
    distinct,
    totals,
)
from lvbgui.engine.gacha.plan.problem import Problem

MISSED_A_MUST, MISSED_A_GOAL, MET_ALL = range(3)
MET_LAST = 3
"""A player's record is one of the first three, plus `MET_LAST` if they met the latest goal."""

KEPT_ENTRIES = 1_000_000
"""The most entries that an evaluator keeps of the populations that it has seen."""


def _chance(of: Floats, against: Floats) -> float:
    """Give a chance that is 1 only when certain, however the sum rounds."""
    return min(float(of.sum()), math.nextafter(1, 0)) if against.any() else 1.0


@dataclass(frozen=True)
class GoalOutcome:
    """Holds the chance of each number of copies won, and of each number of pulls then left.

    `pulled` is whether anyone makes a pull for the goal.
    """

    copies: Floats
    left: Floats
    pulled: bool

    def at_least(self, copies: int) -> float:
        return _chance(self.copies[copies:], self.copies[:copies])

    @property
    def met(self) -> float:
        return self.at_least(len(self.copies) - 1)

    @property
    def mean_left(self) -> float:
        return float(self.left @ np.arange(len(self.left)))

    @property
    def fewest_left(self) -> int:
        return int(self.left.nonzero()[0][0])

    def left_quantile(self, share: float) -> int:
        return max(int(np.searchsorted(np.cumsum(self.left), share - 1e-12)), self.fewest_left)


@dataclass(frozen=True)
class PlanOutcome:
    """Holds what a plan leads to, with the chances of all its goals, and of all its must-haves."""

    goals: tuple[GoalOutcome, ...] = ()
    everything: float = 1.0
    must_haves: float = 1.0
    worth: float = 0.0

    @property
    def goals_met(self) -> float:
        return sum(goal.met for goal in self.goals)

    @property
    def pulls_left(self) -> float:
        return self.goals[-1].mean_left


class Population(NamedTuple):
    """Follows all players, after the goals that are in its `outcome`.

    `code` has a digit for the record and then one for each pool: an index into its `places`,
    which are numbered as the pool's next goal numbers them.
    """

    held: Ints
    code: Ints
    chance: Floats
    places: tuple[Ints, ...]
    outcome: PlanOutcome


class Evaluator:
    """Evaluates plans for one problem. Each starts where it departs from a recent one."""

    def __init__(self, problem: Problem, budget: PlanBudget) -> None:
        self.problem, self.budget = problem, budget
        self._outcomes: dict[Plan, PlanOutcome] = {}
        self._recent: dict[Plan, Population] = {}

    def outcome(self, plan: Plan) -> PlanOutcome:
        """Follow the advice for every goal, or for the first few."""
        return self._outcomes.get(plan) or self._after(plan).outcome

    def _after(self, plan: Plan) -> Population:
        if not plan:
            return opening(self.problem)
        population = self._recent.pop(plan, None)
        if not population:
            population = advance(self.problem, self._after(plan[:-1]), plan[-1], self.budget)
        self._outcomes.setdefault(plan, population.outcome)
        if len(plan) < len(self.problem.goals) and len(population.held) <= KEPT_ENTRIES:
            self._recent[plan] = population
        while sum(len(each.held) for each in self._recent.values()) > KEPT_ENTRIES:
            del self._recent[next(iter(self._recent))]
        return population


def evaluate(problem: Problem, plan: Plan, budget: PlanBudget) -> PlanOutcome:
    return Evaluator(problem, budget).outcome(plan)


def opening(problem: Problem) -> Population:
    chance, places = np.ones(1), []
    for pool, start in enumerate(problem.starts):
        number = [goal.pool for goal in problem.goals].index(pool)
        names, shares = zip(*start.states, strict=True)
        states = np.array([problem.goals[number].rule.names.index(name) for name in names])
        counts = (start.banner_pulls, start.streak, 0, states, problem.start_pity(pool))
        places.append(Places(problem, number).number(BannerCounts(*np.broadcast_arrays(*counts))))
        chance = np.outer(chance, shares).ravel()
    code = np.arange(len(chance)) + (MET_ALL + MET_LAST) * len(chance)
    return Population(np.zeros_like(code), code, chance, tuple(places), PlanOutcome())


def advance(
    problem: Problem, population: Population, advice: Advice, budget: PlanBudget
) -> Population:
    """Play the next goal."""
    number = len(population.outcome.goals)
    goal, sizes = problem.goals[number], [len(places) for places in population.places]
    inner = math.prod(sizes[goal.pool + 1 :])
    others = math.prod(sizes) // sizes[goal.pool]
    outer, low = np.divmod(population.code, inner)
    outer, digit = np.divmod(outer, sizes[goal.pool])
    held = problem.carried(number, population.held) + problem.income(number)
    players = PlayerGroups(
        held, population.places[goal.pool][digit], outer * inner + low, population.chance
    )
    del outer, low, digit, held
    skips = (players.other < MET_LAST * others) & goal.needs_previous
    players.other[:] %= MET_LAST * others
    leaving, goal_pass = Gatherer(budget), GoalPass(problem, number, advice, budget)
    if skips.any():
        leaving.add(players.where(skips))
        players = players.where(~skips)
    for part in goal_pass.play(players):
        leaving.add(part)
    del players
    players = leaving.take()

    known, which = distinct(players.place)
    place = Places(problem, number).read(known)
    copies = place.copies[which]
    result = GoalOutcome(
        totals(copies, players.chance, goal.copies + 1),
        totals(players.held, players.chance, goal.pulls + 1),
        goal_pass.pulled,
    )
    met, (record, other) = copies == goal.copies, np.divmod(players.other, others)
    record[~met] = np.minimum(record[~met], MISSED_A_MUST if goal.must else MISSED_A_GOAL)
    records = totals(record, players.chance, MET_ALL + 1)
    if number == problem.last_must:  # from here on, fewer records need telling apart
        record = np.maximum(record, MISSED_A_GOAL)
    other += (record + MET_LAST * met) * others
    onward, digits = distinct(_handed_over(problem, number, place))
    code = (other // inner * len(onward) + digits[which]) * inner + other % inner
    places = (*population.places[: goal.pool], onward, *population.places[goal.pool + 1 :])
    outcome = _extended(problem, population.outcome, result, records)
    return Population(players.held, code, players.chance, places, outcome)


def _extended(
    problem: Problem, before: PlanOutcome, result: GoalOutcome, records: Floats
) -> PlanOutcome:
    """Add the next goal's result, after which each record has so much chance."""
    goal, goals = problem.goals[len(before.goals)], (*before.goals, result)
    worth = before.worth + float(result.copies[1:] @ np.cumsum(goal.worths))
    if len(goals) == len(problem.goals):
        worth += problem.saved_worth * result.mean_left
    musts = _chance(records[1:], records[:1]) if goal.must else before.must_haves
    return PlanOutcome(goals, _chance(records[MET_ALL:], records[:MET_ALL]), musts, worth)


def _handed_over(problem: Problem, number: int, place: BannerCounts) -> Ints:
    handover, goals = problem.handover(number), problem.goals
    if handover.following is None:
        return np.zeros_like(place.pity)
    later = next(n for n in range(number + 1, len(goals)) if goals[n].pool == goals[number].pool)
    states = [handover.following.names.index(handover.state(name)) for name in handover.rule.names]
    onward = BannerCounts(
        place.banner_pulls * handover.stays_open,
        place.streak * handover.stays_open,
        np.zeros_like(place.copies),
        np.array(states)[place.state],
        place.pity * handover.keeps_pity,
    )
    return Places(problem, later).number(onward)
