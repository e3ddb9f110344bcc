"""The cases are simulations with both rarities on one roll, which the engine keeps apart."""

import pytest

from lvbgui.changes import put
from lvbgui.engine.gacha.model.banner import Model
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.pity.report import solve
from tests.support.banner_goals import CHARACTER, chasing, preset, target
from tests.support.rules import rule_of


def check(case, rules):
    start, owned = case["start"], case.get("owned", 0)
    models = (Model(rule=rule_of(rules[case["rule"]])),)
    # A case's `maxed` is a share of all 4★s.
    banner = put(preset(*CHARACTER), {"models": models, "lower_rarity.characters": 1})
    goal = target(
        banner,
        pity_state=PityState(pity=start["pity"], situation=start["state"]),
        lower_state=PityState(pity=start["pity4"], situation="guaranteed" * start["guarantee4"]),
        owned=owned,
        wanted=owned + case["copies"],
        lower_copies=case.get("copies4", 0),
    )
    for pulls, chance in case["expected"]["cdf"].items():
        scenario = chasing(goal, pulls=int(pulls), maxed=case.get("refund", {}).get("maxed"))
        assert solve(scenario).chance == pytest.approx(chance, abs=0.007)


@pytest.mark.cases("refunds.json")
def test_refunds(case, reference_rules):
    check(case, reference_rules)


@pytest.mark.cases("four_star.json")
def test_four_star(case, reference_rules):
    check(case, reference_rules)
