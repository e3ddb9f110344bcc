from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.engine.gacha.luck.luck import hits_needed, luck_of, one_wait, pulls_needed
from lvbgui.engine.gacha.luck.report import solve
from lvbgui.engine.gacha.luck.scenario import Hit
from lvbgui.engine.gacha.model.recipe import Recipe, with_recipe
from lvbgui.engine.gacha.model.rule import Hazard, Rule, Start
from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.waiting_time import arrival
from lvbgui.library.entries import Library
from lvbgui.views.gacha.history import charts
from tests.support.histories import scenario_in

EXAMPLE = scenario_in(Library())


def needed_for(count, rule):
    *_, hits = hits_needed([rule] * count)
    return pulls_needed(hits, one_wait(rule.hazard))


def with_hits(*hits):
    hits = tuple(Hit(pulls, result, "2025") for pulls, result in hits)
    return solve(replace(EXAMPLE, summary=replace(EXAMPLE.summary, hits=hits)))


def test_luck_equals_a_pull_by_pull_count_in_fractions():
    rule = with_recipe(Rule(hazard=Hazard(base=0.25, hard=3)), Recipe(featured=0.5, losses=1))
    needed, players = needed_for(3, rule), {(0, False, 0): Fraction(1)}
    for pulls in range(1, 19):
        after, done = Counter(), 0
        for (pity, sure, items), share in players.items():
            hit = share * (1 if pity == 2 else Fraction(1, 4))
            won = hit if sure else hit / 2
            after[pity + 1, sure, items] += share - hit
            after[0, True, items] += hit - won
            after[0, False, items + 1] += won * (items < 2)
            done += won * (items == 2)
        players = +after
        expected = float(sum(players.values()) + done / 2)
        assert luck_of(pulls, needed) == pytest.approx(expected, abs=2e-11)


@pytest.mark.parametrize("count", [1, 7, 300])
def test_the_wait_equals_that_of_the_pity_tab(count):
    rule = EXAMPLE.summary.rule
    exact = arrival(rule, Start(states=((rule.names[0], 1.0),)), Copies(count))
    pulls = np.arange(180 * count + 2)
    assert needed_for(count, rule).at_most(pulls) == pytest.approx(exact.at_most(pulls), abs=1e-11)


def test_a_guaranteed_pull_is_not_a_won_fifty_fifty():
    report = with_hits((70, "L"), (70, "G"), (70, "W"))
    count = report.scenario.summary.count
    assert (count("W"), count("W", "L"), report.featured.count) == (1, 2, 2)


def test_luck_leaves_out_what_a_gap_spoils():
    gapped = with_hits((70, "W"), (91, "L"), (20, "G"), (90, "W"), (5, "L"), (5, "L"), (5, "G"))
    assert gapped.scenario.summary.gaps() == [1, 5]
    assert gapped.featured.luck == pytest.approx(with_hits((70, "W"), (90, "W")).featured.luck)
    assert (gapped.top.count, gapped.top.pulls) == (5, 190)


def overall(*hits, pity=0, cut_off=False):
    hits = tuple(Hit(pulls, result, "2025") for pulls, result in hits)
    summary = replace(EXAMPLE.summary, hits=hits, pity=pity, cut_off=cut_off)
    return solve(replace(EXAMPLE, summary=summary)).overall


@pytest.mark.parametrize("wins", [0, 3])
@pytest.mark.parametrize("pity", [0, 70, 89])
def test_luck_under_a_guarantee_is_the_mean_of_what_the_copy_will_make_it(wins, pity):
    hits, chances = [*[(60, "W")] * wins, (78, "L")], one_wait(EXAMPLE.summary.rule.hazard)
    after = [with_hits(*hits, (n, "G")).featured.luck for n in range(pity + 1, len(chances))]
    expected = np.average(after, weights=chances[pity + 1 :])
    assert overall(*hits, pity=pity).luck == pytest.approx(expected, abs=1e-9)
    assert overall(*hits, pity=pity).since == 78 + pity


@pytest.mark.parametrize("last", [(20, "W"), (78, "L")])
def test_the_chart_shades_the_share_that_the_headline_gives(last):
    luck = overall((60, "W"), last, pity=55)
    (bars,) = charts.needed(luck).series
    shaded = bars.y[bars.x > luck.pulls].sum() + bars.y[bars.x == luck.pulls].sum() / 2
    assert (luck.pulls, shaded) == (60 + last[0] + 55, pytest.approx(luck.luck, abs=1e-3))


def test_each_pull_without_a_hit_lowers_luck():
    hits = (60, "W"), (78, "L"), (20, "G")
    lucks = [overall(*hits, pity=pity).luck for pity in (0, 1, 20, 60, 80)]
    assert lucks[0] == with_hits(*hits).featured.luck
    assert lucks == sorted(set(lucks), reverse=True)


def test_a_first_hit_that_may_be_cut_off_makes_nobody_lucky():
    assert overall((5, "W")).luck > 0.97
    assert overall((5, "W"), pity=30, cut_off=True) is None
    for first in [(5, "W")], [(5, "L"), (5, "G")]:
        assert overall(*first, (80, "W"), cut_off=True) == overall((80, "W"))
