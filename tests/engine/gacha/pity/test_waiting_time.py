"""Random small rules, with every mechanic, against brute force."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lvbgui.engine.gacha.model.rule import Rule
from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.hit_counts import any_special, special_curve, successes_within
from lvbgui.engine.gacha.pity.waiting_time import arrival, arrivals, copies_within
from tests.support.pull_oracle import outcomes
from tests.support.rules import fresh, hazards, rules, starts

PULLS = 20
ONE_ITEM = st.builds(Copies, st.integers(1, 3), st.just(0))
ANY_GOAL = st.builds(Copies, st.integers(0, 2), st.integers(1, 2))


def assert_chances(ours, exact):
    """To 12 digits, and 0 if and only if impossible."""
    np.testing.assert_allclose(ours, [float(chance) for chance in exact], rtol=1e-12, atol=1e-26)
    assert all(our == 0 for our, chance in zip(ours, exact, strict=True) if chance == 0)


@pytest.mark.parametrize("goals", [ONE_ITEM, ANY_GOAL], ids=["one item", "both"])
@pytest.mark.parametrize(
    ("clocks", "extras"),
    [((), False), ((), True), (("streak",), False), (("banner", "streak"), True)],
    ids=["hits", "gifts", "streaks", "everything"],
)
@given(data=st.data())
def test_arrivals_equal_brute_force(clocks, extras, goals, data):
    rule = data.draw(rules(clocks, extras))
    start, goal = data.draw(starts(rule)), data.draw(goals)
    steps = arrivals(rule, start, goal)
    history = list(outcomes(rule, start, PULLS, goal))
    pulls = np.arange(PULLS + 1)
    for number, step in enumerate(steps, 1):
        wanted = min(number, goal.a), min(number, goal.b)
        met = [sum(p for player, p in then.items() if player.has(*wanted)) for then in history]
        assert_chances(step.at_most(pulls), met)
        assert_chances(step.more_than(pulls), [1 - chance for chance in met])
        assert_chances(step.exactly(pulls[1:]), [now - then for then, now in pairwise(met)])
        possible = next((n for n, chance in enumerate(met) if chance > 0), None)
        certain = next((n for n, chance in enumerate(met) if chance == 1), None)
        for ours, theirs in ((step.earliest, possible), (step.latest, certain)):
            assert (ours if ours is not None and ours <= PULLS else None) == theirs
        assert step.more_than(10**8) == pytest.approx(step.never, abs=1e-15)
    if not (clocks or extras):  # only a compound does less work for one step than for all
        assert arrival(rule, start, goal).at_most(pulls) == pytest.approx(steps[-1].at_most(pulls))


@given(hazards, st.integers(0, 5), st.integers(0, PULLS), st.sampled_from([0, 0.25, 0.875, 1]))
def test_counts_equal_brute_force(hazard, pity, pulls, share):
    rule = Rule(hazard=hazard)
    start = fresh(rule, pity=pity)
    *_, players = outcomes(rule, start, pulls, (PULLS, 0))
    exact = Counter()
    for player, chance in players.items():
        exact[player.a] += chance
    numbers = range(PULLS + 1)
    counts = successes_within(hazard, pulls, pity)
    assert_chances(counts.exactly(np.array(numbers)), [exact[m] for m in numbers])
    assert (counts.earliest, counts.latest) == (min(exact), max(exact))

    copies = copies_within(arrivals(rule, start, Copies(PULLS)), pulls)
    assert_chances(copies.exactly(np.array(numbers)), [exact[m] for m in numbers])
    assert (copies.earliest, copies.latest) == (min(exact), max(exact))

    special = sum(chance * (1 - (1 - share) ** m) for m, chance in exact.items())
    on_curve = special_curve(hazard, np.array([0, pulls]), share, pity)
    assert_chances([any_special(counts, share), *on_curve], [special, 0, special])
