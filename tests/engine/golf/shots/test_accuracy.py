"""The solver against answers that were found in other ways."""

import numpy as np
import pytest

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.sketch import Point
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.policy import STROKES
from lvbgui.engine.golf.shots.policy_iteration import best_shots
from lvbgui.engine.golf.shots.skill import Skill
from lvbgui.engine.golf.shots.target_score import plan_for
from tests.support import hole_simulation
from tests.support.hole_cases import PUBLISHED, ask, island, plain_case, solved

ACROSS = (-150, 150)
HOLES = {
    "tour": plain_case(400, index=-6),
    "out of bounds": plain_case(400, index=5, right={"kind": "out", "at": 22}),
    "lake": plain_case(360, hazards=[("water", (205, 260), ACROSS)]),
    "pond": plain_case(150, 3, [("water", (100, 180), (14, 150))]),
    "creek, sand and trees": plain_case(
        hazards=[
            ("water", (232, 238), ACROSS),
            ("sand", (350, 375), (10, 30)),
            ("trees", (280, 300), (-40, -10)),
        ]
    ),
    "island": plain_case(135, 3, [("water", (70, 190), ACROSS)]),
    "island, yellow": island(stakes="yellow"),
    "island, drop zone": island(drop_zone=(75, -25)),
    "lake beside, red": plain_case(right={"kind": "water", "at": 20}),
    "lake beside, yellow": plain_case(right={"kind": "water", "at": 20}, stakes="yellow"),
    "links": plain_case(
        hazards=[("pot", (215, 235), (-14, 0)), ("pot", (352, 364), (-8, 8))],
        right={"kind": "gorse", "at": 24},
        green={"depth": 40, "width": 18, "angle": 35},
    ),
    "trees to fly": plain_case(
        hazards=[("trees", (110, 125), (-40, 5)), ("low_trees", (320, 335), ACROSS)]
    ),
    "uphill into the wind": plain_case(wind=(20, 30), rise=15),
    "downwind over a creek": plain_case(
        hazards=[("water", (215, 230), ACROSS)], wind=(15, 240), rise=-10
    ),
}


def simulated(case, answer, solution, plan_after):
    target = answer.advice.best.shot.target
    # Where most balls are wet and played again, scores vary so much that it takes more.
    balls = 100_000 if answer.advice.best.mean > case["par"] + 3 else 20_000
    return hole_simulation.scores(case, solution, target, plan_after, balls)


@pytest.mark.parametrize("name", HOLES)
def test_a_simulation_with_continuous_positions_scores_the_same(name):
    answer, solution = ask(HOLES[name]), solved(HOLES[name])
    scores = simulated(HOLES[name], answer, solution, lambda _taken: solution.best)
    best = answer.advice.best
    assert scores.mean() == pytest.approx(best.mean, abs=0.06 if "island" in name else 0.03)
    assert np.bincount(scores, minlength=9)[:9] / len(scores) == pytest.approx(
        best.strokes[:9], abs=0.02
    )


def test_a_simulation_agrees_on_a_usual_miss_and_a_target_score():
    case = HOLES["out of bounds"]
    bag = Bag(miss="right")
    answer, solution = ask(case, bag, target=0), solved(case, bag)
    scores = simulated(case, answer, solution, lambda taken: plan_for(solution, 4 - taken))
    assert (scores <= 4).mean() == pytest.approx(answer.advice.best.within(4), abs=0.012)
    assert scores.mean() == pytest.approx(answer.advice.best.mean, abs=0.03)


def test_the_plan_for_a_score_has_the_chance_that_the_recurrence_gives():
    solution = solved(HOLES["pond"])
    shots, putted = solution.ground.shots, solution.best.strokes.cumsum(axis=1).T
    chances = [putted[0], putted[1]]
    for left in range(2, 7):
        best = -solution.fans.expected(-np.concatenate([chances[-1], chances[-2]])).min(axis=(1, 2))
        chances.append(np.append(best, putted[left, shots:]))
        planned = plan_for(solution, left).strokes[:, : left + 1].sum(axis=1)
        # A plan gives up to a thousandth of chance for each stroke that it saves on average.
        assert planned == pytest.approx(chances[-1], abs=1e-3)


@pytest.mark.parametrize("name", HOLES)
def test_each_distribution_has_the_mean_that_the_equations_give(name):
    solution = solved(HOLES[name])
    fans, shots = solution.fans, solution.ground.shots
    misses = abs(fans.targets - solution.best.targets[:, None, None])
    free, penalised = np.hsplit(fans.chances(np.arange(shots), *best_shots(misses)), 2)
    moves = free + penalised
    costs = 1 + penalised.sum(axis=1) + moves[:, shots:] @ solution.values[shots:]
    means = np.linalg.solve(np.eye(shots) - moves[:, :shots], costs)
    assert solution.best.strokes.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert solution.best.strokes[:shots] @ STROKES == pytest.approx(means, abs=0.001)
    assert (solution.values <= solution.plain.strokes @ STROKES + 0.001).all()


@pytest.mark.parametrize(
    ("index", "lie", "yards", "leave"),
    [
        (-6, Lie.FAIRWAY, 125, 0.056),
        (5, Lie.ROUGH, 40, 0.154),
        (15, Lie.FAIRWAY, 40, 0.169),
        (15, Lie.SAND, 20, 0.38),
        (27, Lie.ROUGH, 125, 0.184),
    ],
)
def test_shots_leave_the_published_share(index, lie, yards, leave):
    """The spreads are solved as if no mishit finished near, which a few short ones do."""
    shots, lies = np.full(40_000, complex(yards)), np.full(40_000, lie)
    ends = hole_simulation.strike(Skill(PUBLISHED, index), lies, shots, np.random.default_rng(0))
    assert np.median(abs(ends - yards)) / yards == pytest.approx(
        leave, rel=0.11 if yards < 40 else 0.04
    )


@pytest.mark.parametrize(("index", "half", "two"), [(-6, 8, 33), (15, 5.1, 19), (27, 3.8, 12)])
def test_putting_meets_the_published_distances(index, half, two):
    putts = Skill(PUBLISHED, index).putts(np.array([half, two]) / 3)
    assert putts[0, 0] == pytest.approx(0.5)
    assert putts[1] @ (1, 2, 3) == pytest.approx(2, abs=0.01)


# Broadie (2012). docs/internals/holes.md lists the three averages that the model does not meet.
@pytest.mark.parametrize(("yards", "strokes"), [(160, 2.99), (200, 3.12), (400, 3.99)])
def test_tour_averages_from_the_tee(yards, strokes):
    case = plain_case(yards, 3 if yards < 250 else 4, index=-6)
    assert ask(case).advice.best.mean == pytest.approx(strokes, abs=0.07)


@pytest.mark.parametrize(
    ("right", "tolerance", "averages"),
    [
        (0, 0.07, {20: 2.40, 40: 2.60, 100: 2.80, 160: 2.98, 200: 3.19, 400: 4.11}),
        (19, 0.13, {20: 2.59, 40: 2.78, 100: 3.02, 160: 3.23, 200: 3.42, 300: 3.90, 400: 4.30}),
    ],
    ids=["fairway", "rough"],
)
def test_tour_averages_through_the_green(right, tolerance, averages):
    case = plain_case(560, 5, index=-6)
    balls = (Point(to_green=(yards**2 - right**2) ** 0.5, right=right) for yards in averages)
    means = [ask(case, ball=ball).advice.best.mean for ball in balls]
    assert means == pytest.approx(list(averages.values()), abs=tolerance)
