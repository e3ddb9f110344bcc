"""The banner engine's rows. Both sides give one curve, or all seven in `c0_to_c6`."""

import gc
import math

import numpy as np

from lvbgui.engine.pity.goal import Copies
from lvbgui.engine.pity.hit_counts import successes_within
from lvbgui.engine.pity.waiting_time import arrival, arrivals
from tests.support.rules import fresh, named
from tests.tools.benchmarks.timing import Row, race, race_unit


def counts_1000():
    hazard = named("ak_any").hazard
    counts = successes_within(hazard, 1000)
    assert math.isclose(counts.exactly(np.arange(1001)).sum(), 1)
    assert 0 < counts.exactly(300) < 1e-200, "the far tail is part of the work"
    return race_unit(lambda: successes_within(hazard, 1000), rounds=25)


def _against(name, copies, peer, solve, same_model):
    from GGanalysis import FiniteDist

    rule = named(name)
    start, goal = fresh(rule), Copies(copies)
    wait, theirs = arrival(rule, start, goal), peer()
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

    return race(lambda: solve(rule, start, goal), peer, rounds=15, clear=forget_powers)


def c0_to_c6():
    from GGanalysis.games.genshin_impact import up_5star_character as peer

    return _against("gi_cr_6_11", 7, lambda: peer(7, multi_dist=True)[-1], arrivals, False)


def copies_100():
    from GGanalysis.games.genshin_impact import up_5star_character as peer

    return _against("gi_cr_6_11", 100, lambda: peer(100), arrival, same_model=False)


def rule_150(copies):
    from GGanalysis.games.arknights import single_up_6star as peer

    return _against("ak_single", copies, lambda: peer(copies), arrival, same_model=True)


ROWS = {
    "counts_1000": Row(counts_1000, at_most=320),
    "c0_to_c6": Row(c0_to_c6, at_least=10),
    "copies_100": Row(copies_100, at_least=7),
    "rule_150": Row(lambda: rule_150(1), at_least=30),
    "rule_150_x6": Row(lambda: rule_150(6), at_least=5),
}
