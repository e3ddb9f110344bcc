"""The Pull plan rows: the whole report, from the advice to every plan's outcomes."""

import json
import math
import tracemalloc

from lvbgui.engine.gacha.pity_state import NEW_PLAYER, PityState
from lvbgui.engine.plan.report import solve
from tests.support.paths import DATA
from tests.support.plans import CHARACTER, plan_of, scenario_of
from tests.tools.benchmarks.timing import Row, race_unit


def _measure(scenario, rounds, worth=None):
    tracemalloc.start()
    report = solve(scenario)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    assert math.isclose(report.best.worth, worth or report.worth, rel_tol=1e-9)
    assert report.loss(report.in_order) > 0, "an easy plan would skip a pass"
    return race_unit(lambda: solve(scenario), rounds)._replace(megabytes=megabytes)


def one_pool_plan():
    """300 pulls in hand and 240 more before each later banner, with a known Radiance counter."""
    firsts = (60, 100, 40, 100, 60, 100)
    targets = [
        (CHARACTER, (first, 40, 60, 20, 20, 20, 40), 240 if number else 0)
        for number, first in enumerate(firsts)
    ]
    return plan_of(300, *targets, pity_state=PityState(pity=20, recent=NEW_PLAYER))


def two_pools():
    cases = json.loads((DATA / "plans.json").read_bytes())
    case = next(case for case in cases if case["id"] == "two_characters_two_weapons")
    return _measure(scenario_of(case), 2, case["expected"]["best_worth"])


ROWS = {
    "plan_one_pool": Row(lambda: _measure(one_pool_plan(), 7), at_most=18_000, megabytes=150),
    "plan_two_pools": Row(two_pools, at_most=250_000, megabytes=1000),
}
