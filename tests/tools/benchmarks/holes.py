"""The Holes row: the whole report, from the ground to the advice and its score distribution."""

import json

from lvbgui.engine.golf.holes.report import solve
from tests.support.hole_cases import scenario_of
from tests.support.paths import DATA
from tests.tools.benchmarks.timing import Row, race_unit


def hole_solve():
    """The mean of the reference holes, which all differ, so that none is in a cache."""
    scenarios = [scenario_of(case) for case in json.loads((DATA / "holes.json").read_bytes())]
    assert all(solve(scenario).answer for scenario in scenarios)
    result = race_unit(lambda: [solve(scenario) for scenario in scenarios], rounds=5)
    return result._replace(ours=result.ours / len(scenarios))


ROWS = {"hole_solve": Row(hole_solve, at_most=2_000)}
