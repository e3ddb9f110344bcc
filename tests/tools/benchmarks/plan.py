"""The Pull plan rows: the window's whole solve of each plan in tests/data/plans/."""

import math
import statistics
import tracemalloc
from functools import cache, partial

from lvbgui.engine.gacha.plan.report import solve
from tests.support.plans import BEST_WORTHS, ORDINARY, changed, plan_in
from tests.tools.benchmarks.timing import Result, Row, caches_in, race_unit


def _measure(path):
    scenario = plan_in(path)
    for each in caches_in("lvbgui"):
        each.cache_clear()
    tracemalloc.start()
    worth = solve(scenario).solution.outcome.worth
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    assert worth >= 0.985 * BEST_WORTHS.get(path.name, 0)
    return race_unit(partial(solve, scenario), rounds=3)._replace(megabytes=megabytes)


@cache
def _every_plan():
    return [_measure(path) for path in ORDINARY]


def _summed_up(choose):
    ours, units, megabytes = zip(*_every_plan(), strict=True)
    return Result(choose(ours), min(units), max(megabytes))


def _with_must_haves():
    scenarios = (
        changed(s, {f"goals.{len(s.goals) - 1}.must": True}) for s in map(plan_in, ORDINARY)
    )
    results = [race_unit(partial(solve, scenario), rounds=1) for scenario in scenarios]
    return Result(statistics.median(r.ours for r in results), min(r.baseline for r in results))


ROWS = {
    "plan_median": Row(partial(_summed_up, statistics.median), at_most=10_000),
    "plan_worst": Row(partial(_summed_up, max), at_most=50_000, megabytes=400),
    "plan_must": Row(_with_must_haves, at_most=math.inf),
}
