"""The exact outcomes of following advice, by a forward pass over the true, hidden states.

Between goals the distribution is sparse. A player leaves a goal on a hit, at pity 0, or at a
reserve, with one number of pulls; so few have both odd pulls and odd pities in two pools.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.plan.advice import Advice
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

MISSED_LAST, MET_LAST, MET_ALL = range(3)
"""A player's record so far."""

KEPT_ENTRIES = 300_000


def _chance(of: Floats, against: Floats) -> float:
    """Give a chance that is 1 only when certain, however the sum rounds."""
    return min(math.fsum(of), math.nextafter(1, 0)) if against.any() else 1.0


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
        return int(np.searchsorted(np.cumsum(self.left), share - 1e-12))


@dataclass(frozen=True)
class PlanOutcome:
    """Holds what a plan leads to. `everything` is the chance of meeting every goal."""

    goals: tuple[GoalOutcome, ...]
    everything: float
    worth: float

    @property
    def goals_met(self) -> float:
        return sum(goal.met for goal in self.goals)

    @property
    def pulls_left(self) -> float:
        return self.goals[-1].mean_left


class Population(NamedTuple):
    """Follows all players, after the goals that have `outcomes`.

    `code` has a digit for the record and then one for each pool: an index into its `places`,
    which are numbered as the pool's next goal numbers them.
    """

    held: Ints
    code: Ints
    chance: Floats
    places: tuple[Ints, ...]
    outcomes: tuple[GoalOutcome, ...]

    def with_record(self, least: int) -> "Population":
        """Keep those whose record is at least this."""
        kept = self.code >= least * math.prod(map(len, self.places))
        return self._replace(held=self.held[kept], code=self.code[kept], chance=self.chance[kept])


class Evaluator:
    """Evaluates plans for one problem. Each starts where it departs from the one before."""

    def __init__(self, problem: Problem, budget: PlanBudget) -> None:
        self._everyone = _Trail(problem, MET_ALL, budget)
        self._hopefuls = _Trail(problem.up_to_last_must(), MET_LAST, budget)

    def outcome(self, plan: Sequence[Advice]) -> PlanOutcome:
        trail = self._everyone
        population = trail.rewind(plan)
        for advice in plan[len(population.outcomes) :]:
            population = trail.extend(population, advice)
        return outcome_of(trail.problem, population)

    def must_chance(self, plan: Sequence[Advice]) -> float:
        """Give the chance of winning every must-have. Players are dropped as they miss one."""
        trail, goals = self._hopefuls, self._hopefuls.problem.goals
        if not goals:
            return 1.0
        population = trail.rewind(plan)
        for number in range(len(population.outcomes), len(goals)):
            if number and goals[number - 1].must:
                population = population.with_record(MET_LAST)
                if not len(population.held):
                    return 0.0
            population = trail.extend(population, plan[number])
        musts = [each.copies for g, each in zip(goals, population.outcomes, strict=True) if g.must]
        return _chance(musts[-1][-1:], np.concatenate([copies[:-1] for copies in musts]))


class _Trail:
    """Keeps the population after each goal of the latest plan, for as long as they are small."""

    def __init__(self, problem: Problem, record: int, budget: PlanBudget) -> None:
        self.problem, self._budget = problem, budget
        self._populations = [opening(problem, record)]
        self._plan: list[Advice] = []

    def rewind(self, plan: Sequence[Advice]) -> Population:
        """Go back to the last population that this plan leads to as well."""
        while self._plan != list(plan[: len(self._plan)]):
            self._plan.pop()
            self._populations.pop()
        return self._populations[-1]

    def extend(self, population: Population, advice: Advice) -> Population:
        after = advance(self.problem, population, advice, self._budget)
        if len(after.outcomes) == len(self._populations) and len(after.held) <= KEPT_ENTRIES:
            self._plan.append(advice)
            self._populations.append(after)
        return after


def evaluate(problem: Problem, advice: Sequence[Advice], budget: PlanBudget) -> PlanOutcome:
    return Evaluator(problem, budget).outcome(advice)


def must_chance(problem: Problem, advice: Sequence[Advice], budget: PlanBudget) -> float:
    return Evaluator(problem, budget).must_chance(advice)


def opening(problem: Problem, record: int = MET_ALL) -> Population:
    chance, places = np.ones(1), []
    for pool, start in enumerate(problem.starts):
        number = [goal.pool for goal in problem.goals].index(pool)
        names, shares = zip(*start.states, strict=True)
        states = np.array([problem.goals[number].rule.names.index(name) for name in names])
        counts = (start.banner_pulls, start.streak, 0, states, problem.start_pity(pool))
        places.append(Places(problem, number).number(BannerCounts(*np.broadcast_arrays(*counts))))
        chance = np.outer(chance, shares).ravel()
    code = np.arange(len(chance)) + record * len(chance)
    return Population(np.zeros_like(code), code, chance, tuple(places), ())


def advance(
    problem: Problem, population: Population, advice: Advice, budget: PlanBudget
) -> Population:
    """Play the next goal."""
    number = len(population.outcomes)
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
    # Those who missed the last goal come first, and only here does that matter.
    skips = (players.other < others) & goal.needs_previous
    leaving, goal_pass = Gatherer(budget), GoalPass(problem, number, advice, budget)
    players.other[players.other < others] += others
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
    outcome = GoalOutcome(
        totals(copies, players.chance, goal.copies + 1),
        totals(players.held, players.chance, goal.pulls + 1),
        goal_pass.pulled,
    )
    onward, digits = distinct(_handed_over(problem, number, place))
    other = np.where(copies == goal.copies, players.other, players.other % others)
    code = (other // inner * len(onward) + digits[which]) * inner + other % inner
    places = (*population.places[: goal.pool], onward, *population.places[goal.pool + 1 :])
    return Population(players.held, code, players.chance, places, (*population.outcomes, outcome))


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


def outcome_of(problem: Problem, population: Population) -> PlanOutcome:
    outcomes = population.outcomes
    met_all = population.code >= MET_ALL * math.prod(len(places) for places in population.places)
    records = totals(met_all.astype(np.int64), population.chance, 2)
    worth = sum(
        float(outcome.copies[1:] @ np.cumsum(goal.worths))
        for goal, outcome in zip(problem.goals, outcomes, strict=True)
    )
    return PlanOutcome(
        goals=outcomes,
        everything=_chance(records[1:], records[:1]),
        worth=worth + problem.saved_worth * outcomes[-1].mean_left,
    )
