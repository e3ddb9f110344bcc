"""Small random plans against brute force."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lvbgui.engine.gacha.model.rule import Start, odds
from lvbgui.engine.gacha.plan import cohorts, evaluation, goal_pass, player_groups, sparse
from lvbgui.engine.gacha.plan.advice import NEVER, Advice, IfGuaranteed, PushOn, in_order, keeping
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.evaluation import Evaluator, evaluate
from lvbgui.engine.gacha.plan.must_haves import only_musts, shortfall_of
from lvbgui.engine.gacha.plan.problem import Objective, Problem
from lvbgui.engine.gacha.plan.solver import advise
from lvbgui.engine.work_budget import keep_going
from tests.support import plan_oracle
from tests.support.plan_yardstick import best_worth, measure
from tests.support.random_plans import random_problem
from tests.support.rules import rules


def budget():
    return PlanBudget(keep_going, 1)


def close(value):
    return pytest.approx(value, rel=1e-11, abs=1e-11)


def following(advice, batch):
    def pulls_when(sight):
        reserves, exception, cap = advice[sight.goal]
        reserve = reserves[sight.copies]
        if cap is not None and sight.began_with - sight.held + batch > cap:
            return False
        if exception and exception.copies == sight.copies:
            if isinstance(exception, PushOn):
                if sight.held + getattr(sight, exception.counter) >= exception.total:
                    return True
            elif sight.guaranteed:
                reserve = exception.reserve
        return sight.held - batch >= reserve

    return pulls_when


def check_outcome(problem, advice, outcome):
    played = plan_oracle.play(problem, following(advice, problem.batch))
    for goal, copies, left in zip(outcome.goals, played.copies, played.left, strict=True):
        assert goal.copies == close(np.array(copies))
        assert goal.left == close(np.array(left))
        assert (goal.met == 1) == (not any(copies[:-1]))
    assert outcome.everything == close(played.everything)
    assert outcome.must_haves == close(played.must_haves)
    return played


def random_advice(dice, problem, goal):
    copies, reserves = dice.randrange(goal.copies), (0, 0, 1, 3, 5, NEVER)
    exceptions = [None, IfGuaranteed(copies, dice.choice(reserves))]
    longest = problem.pities(goal.pool) == len(odds(goal.rule.hazard).hit)
    if odds(goal.rule.hazard).certain and longest:
        exceptions.append(PushOn(copies, "pity", dice.randrange(9)))
    if goal.rule.counts_banner_pulls and not goal.same_banner:
        exceptions.append(PushOn(copies, "banner_pulls", dice.randrange(12)))
    return Advice(
        tuple(dice.choices(reserves, k=goal.copies)),
        dice.choice(exceptions),
        dice.choice((None, None, None, 0, 2, 3, 5)),
    )


@pytest.fixture
def dice(seed, monkeypatch):
    if seed % 2:  # the ways of working that only large plans would otherwise take
        monkeypatch.setattr(goal_pass, "WINDOW_CELLS", 60)
        monkeypatch.setattr(cohorts, "TINY", 0.85)
        monkeypatch.setattr(cohorts, "STEPS_PER_BLOCK", 2)
        monkeypatch.setattr(goal_pass, "SLICE", 5)
        monkeypatch.setattr(player_groups, "MERGE_FROM", 5)
        monkeypatch.setattr(evaluation, "KEPT_ENTRIES", 6)
        monkeypatch.setattr(sparse, "DENSE_ENTRIES", 0)
    return random.Random(seed)


@pytest.mark.parametrize("seed", range(150))
def test_any_advice_has_the_outcome_that_brute_force_gives(dice):
    problem = random_problem(dice, musts=True)
    advice = tuple(random_advice(dice, problem, goal) for goal in problem.goals)
    check_outcome(problem, advice, evaluate(problem, advice, budget()))


@pytest.mark.parametrize("seed", range(16))
def test_an_evaluator_is_not_misled_by_the_plans_that_it_has_seen(dice):
    problem = random_problem(dice, musts=True)
    evaluator, plan = Evaluator(problem, budget()), list(in_order(problem))
    for number in dice.choices(range(len(plan)), k=4):
        plan[number] = random_advice(dice, problem, problem.goals[number])
        known, fresh = evaluator.outcome(tuple(plan)), evaluate(problem, tuple(plan), budget())
        assert (known.must_haves, known.worth) == (fresh.must_haves, fresh.worth)


@pytest.mark.parametrize("seed", range(0, 80, 2))
def test_the_shortfall_for_certainty_is_enough_and_one_fewer_is_not(dice):
    problem = random_problem(dice, musts=True)
    last = problem.goals[-1]._replace(must=True)
    problem = only_musts(problem._replace(goals=(*problem.goals[:-1], last)))

    def is_certain(more):
        goals = tuple(goal._replace(pulls=goal.pulls + more) for goal in problem.goals)
        return evaluate(problem._replace(goals=goals), in_order(problem), budget()).must_haves == 1

    lack = shortfall_of(problem, 0, 1, budget()).for_certain
    assert is_certain(60 if lack is None else lack) == (lack is not None)
    assert not (lack and is_certain(lack - 1))


@pytest.mark.parametrize("seed", range(60))
def test_the_advice_lies_between_pulling_in_order_and_the_best_plan(dice):
    problem = random_problem(dice)
    solution, best = advise(problem, 1, budget()), plan_oracle.best(problem)
    check_outcome(problem, solution.advice, solution.outcome)
    assert measure(problem, solution.outcome).best_worth == close(best)
    assert solution.in_order.worth <= solution.outcome.worth <= best + 1e-9
    assert best_worth(problem, sees_all=True, seconds=10) >= best - 1e-9


@pytest.mark.parametrize("seed", range(40))
def test_must_haves_are_kept_to_the_confidence_or_else_to_a_hair_from_their_best(dice):
    problem, confidence = random_problem(dice, musts=True), dice.choice((0.5, 0.9, 0.99, 1))
    solution = advise(problem, confidence, budget())
    chance = check_outcome(problem, solution.advice, solution.outcome).must_haves
    needs = zip(problem.goals, problem.needed_for_musts(), strict=True)
    only_musts = [keeping(0 if needed else NEVER, goal.copies) for goal, needed in needs]
    best = plan_oracle.play(problem, following(only_musts, problem.batch)).must_haves
    hair = 1e-7 if confidence == 1 else 0.001
    assert chance >= (confidence if best >= confidence else best - hair) - 1e-12
    if solution.certain:
        assert plan_oracle.play(problem, following(solution.certain, problem.batch)).must_haves == 1


@given(st.lists(rules(clocks=("banner", "streak"), extras=True), min_size=2, max_size=2), st.data())
def test_any_rules_can_follow_each_other(two_rules, data):
    goals = tuple(
        Objective(rule, 0, data.draw(st.sampled_from([(40,), (100, 10)])), pulls)
        for rule, pulls in zip(two_rules, (5, 7), strict=True)
    )
    start = Start(states=((two_rules[0].names[0], 1.0),))
    problem = Problem((start,), goals, saved_worth=data.draw(st.sampled_from([0, 8])))
    solution = advise(problem, 1, budget())
    check_outcome(problem, solution.advice, solution.outcome)
    assert measure(problem, solution.outcome).best_worth == close(plan_oracle.best(problem))
