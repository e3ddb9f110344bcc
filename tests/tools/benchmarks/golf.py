"""The golf solver beside a plain recursion and beside QuantEcon.

Every side starts from the same table of chances and ends with the values and the policy.
"""

import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.sketched_plays import kept_hole
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.chance_table import ChanceTable, Strategy
from lvbgui.importers.maps.conversion import new_course
from lvbgui.importers.maps.reading import read_map
from lvbgui.views.golf.match.maps import map_views
from tests.support.golf_cases import example
from tests.support.maps import circle, routing, written
from tests.tools.benchmarks.timing import Row, race, race_unit


def by_recursion(scenario):
    table = scenario.table
    theirs = list(zip(table.scores, table.opponent, strict=True))
    mine = [list(zip(table.scores, way.chances, strict=True)) for way in table.strategies]

    @cache
    def best(left, lead):
        if not left:
            return (lead > 0) - (lead < 0), None
        options = [
            sum(p * q * best(left - 1, lead + b - a)[0] for a, p in way for b, q in theirs)
            for way in mine
        ]
        return max(options), options.index(max(options))

    return best(scenario.holes, 0)[0]


def by_quantecon(scenario):
    """One state for each lead, which is the smallest sparse model of identical holes."""
    from quantecon.markov import DiscreteDP, backward_induction
    from scipy.sparse import csr_matrix

    table = scenario.table
    swings = np.array([np.convolve(table.opponent, way.chances[::-1]) for way in table.strategies])
    ways, width = swings.shape
    leads = np.arange(-scenario.holes * (width // 2), scenario.holes * (width // 2) + 1)
    states, actions = np.divmod(np.arange(len(leads) * ways), ways)
    after = (states[:, None] + np.arange(width) - width // 2).clip(0, len(leads) - 1)
    rows = np.arange(len(states) + 1) * width
    moves = csr_matrix((swings[actions].ravel(), after.ravel(), rows))
    problem = DiscreteDP(np.zeros(len(states)), moves, 0.5, states, actions)
    # Its constructor warns about an undiscounted problem, which a finite horizon allows.
    problem.beta = 1.0
    values, _ = backward_induction(problem, scenario.holes, np.sign(leads).astype(float))
    return values[0, len(leads) // 2]


def against(peer, scenario):
    assert abs(solve(scenario).value - peer(scenario)) < 1e-12
    return race(lambda: solve(scenario), lambda: peer(scenario), rounds=40)


def long_round():
    base = np.array([1, 12, 45, 26, 9, 4, 2, 1])
    rows = [base**power / (base**power).sum() for power in (1.0, 1.3, 1.1, 0.9, 0.8)]
    theirs, *mine = (tuple(row.tolist()) for row in rows)
    strategies = tuple(Strategy(name=str(at), chances=row) for at, row in enumerate(mine))
    table = ChanceTable(scores=tuple(range(-2, 6)), strategies=strategies, opponent=theirs)
    return GolfScenario(holes=72, table=table)


def round_of_sketches():
    """A match on 18 sketched holes, none of them solved yet."""
    match = example("own")
    return race_unit(lambda: solve(match), 3)


def round_of_map():
    """Read a map of 18 holes and 150 outlines, and solve a match on it with its sides confirmed."""
    shapes = routing(range(1, 19))
    for at in range(150 - 2 * 18):
        hole, turn = at % 18, at // 18
        along = 360 - 35 * turn - hole
        place = complex(380 - along if hole % 2 else along, 100 * hole + 22 * (-1) ** turn)
        shapes.append(({"golf": "water_hazard" if turn == 3 else "bunker"}, circle(place, 7, 40)))

    def match_on(path):
        [mapped] = read_map(path).courses
        course = new_course("map", "Map", dict(enumerate(mapped.holes, 1)), "yards")
        course = put(course, {f"sketches.{at}.sketch.map.confirmed": True for at in range(18)})
        return solve(replace(example("own"), course=course))

    with tempfile.TemporaryDirectory() as folder:
        path = written(Path(folder), shapes)
        assert len(match_on(path).round.sketches.plays) == 18
        return race_unit(lambda: match_on(path), 3)


def four_ball_forms():
    """A four-ball and its map of chances, under all 81 forms. Only the sketches stay solved."""
    match = example("four_ball")

    def with_heatmap():
        [chances] = (view for view in map_views(solve(match)) if view.name == "Chances")
        return chances.chart()

    assert len(solve(match).plan.steps.prior) == 81
    return race_unit(with_heatmap, keep=[kept_hole])


ROWS = {
    "golf_classic": Row(lambda: against(by_recursion, GolfScenario()), at_least=8),
    "golf_72": Row(lambda: against(by_quantecon, long_round()), at_least=2),
    "four_ball_forms": Row(four_ball_forms, at_most=3_000),
    "round_of_sketches": Row(round_of_sketches, at_most=35_000),
    "round_of_map": Row(round_of_map, at_most=60_000),
}
