"""The Pity engine's rows.

The `solve_` rows time all that the window works out for a question under the views that it opens
with, spare copies included. The rest are kernels: one curve, or all seven in `c0_to_c6`.
"""

import gc
import math

import numpy as np

from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.hit_counts import successes_within
from lvbgui.engine.gacha.pity.report import solve
from lvbgui.engine.gacha.pity.waiting_time import arrival, arrivals
from tests.support.banner_goals import CHARACTER, WEAPON, chasing, goal
from tests.support.rules import fresh, named
from tests.tools.benchmarks.timing import Row, race, race_unit


def counts_1000():
    hazard = named("ak_any").hazard
    counts = successes_within(hazard, 1000)
    assert math.isclose(counts.exactly(np.arange(1001)).sum(), 1)
    assert 0 < counts.exactly(300) < 1e-200, "the far tail is part of the work"
    return race_unit(lambda: successes_within(hazard, 1000), rounds=25)


def refunds_c6():
    scenario = chasing(goal(CHARACTER, 7), goal(WEAPON), pulls=700, maxed=0.5)
    report = solve(scenario)
    assert report.chance > report.chance_without_refunds
    return race_unit(lambda: solve(scenario), rounds=10)


def _kernel(name, copies, method=arrival):
    rule = named(name)
    question = rule, fresh(rule), Copies(copies)
    return lambda: method(*question), arrival(*question)


def _whole_solve(banner, copies):
    scenario = chasing(goal(banner, copies))
    return lambda: solve(scenario), solve(scenario).wait


def _against(ours, wait, peer, same_model, rounds=15):
    """Times `ours`, whose answer is `wait`, beside a peer whose answer must agree."""
    from GGanalysis import FiniteDist

    theirs = peer()
    if same_model:
        masses = wait.exactly(np.arange(len(theirs.dist)))
        assert np.abs(masses - theirs.dist).max() < 1e-9
        assert math.isclose(wait.mean, theirs.exp, rel_tol=1e-6)
    else:  # its older Capturing Radiance is a little more generous
        assert math.isclose(wait.mean, theirs.exp, rel_tol=0.03)
    lasting = [held for held in gc.get_objects() if type(held) is FiniteDist]

    def forget_powers():
        for distribution in lasting:
            distribution._pow_cache.clear()

    return race(ours, peer, rounds, clear=forget_powers)


def c0_to_c6(whole=False):
    from GGanalysis.games.genshin_impact import up_5star_character as peer

    ours = _whole_solve(CHARACTER, 7) if whole else _kernel("gi_cr_6_11", 7, arrivals)
    return _against(*ours, lambda: peer(7, multi_dist=True)[-1], same_model=False)


def copies_100(whole=False):
    from GGanalysis.games.genshin_impact import up_5star_character as peer

    ours = _whole_solve(CHARACTER, 100) if whole else _kernel("gi_cr_6_11", 100)
    return _against(*ours, lambda: peer(100), same_model=False)


def copies_1000():
    from GGanalysis.games.genshin_impact import classic_up_5star_character as peer

    return _against(*_kernel("hoyo_5050", 1000), lambda: peer(1000), same_model=True, rounds=5)


def rule_150(copies, whole=False):
    from GGanalysis.games.arknights import single_up_6star as peer

    banner = "Arknights", "One rate-up"
    ours = _whole_solve(banner, copies) if whole else _kernel("ak_single", copies)
    return _against(*ours, lambda: peer(copies), same_model=True)


ROWS = {
    "counts_1000": Row(counts_1000, at_most=320),
    "refunds_c6": Row(refunds_c6, at_most=2_000),
    "c0_to_c6": Row(c0_to_c6, at_least=10),
    "copies_100": Row(copies_100, at_least=7),
    "rule_150": Row(lambda: rule_150(1), at_least=30),
    "rule_150_x6": Row(lambda: rule_150(6), at_least=5),
    "copies_1000": Row(copies_1000),
    "solve_c6": Row(lambda: c0_to_c6(whole=True), at_least=1.5),
    "solve_copies_100": Row(lambda: copies_100(whole=True), at_least=1.5),
    "solve_rule_150": Row(lambda: rule_150(1, whole=True), at_least=1.5),
    "solve_rule_150_x6": Row(lambda: rule_150(6, whole=True), at_least=1.5),
}
