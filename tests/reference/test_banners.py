import pytest

from lvbgui.engine.gacha.model.banner import Banner, Model
from lvbgui.engine.gacha.pity.report import solve
from tests.support.banner_goals import chasing, target
from tests.support.rules import pity_state_of, rule_of


def goal_of(leg, rules):
    copies = leg["goal"].get("A", 0)
    return target(
        Banner(id="test", name=leg["rule"], models=(Model(rule=rule_of(rules[leg["rule"]])),)),
        pity_state_of(leg["start"]),
        owned=0 if copies else 1,
        wanted=copies or 1,
        other=leg["goal"].get("B", 0),
    )


@pytest.mark.cases("banners.json")
def test_banner(case, reference_rules):
    goals, expected = [goal_of(leg, reference_rules) for leg in case["legs"]], case["expected"]
    report = solve(chasing(*goals))
    assert report.wait.mean == pytest.approx(expected["mean"], rel=1e-9)
    assert report.wait.variance == pytest.approx(expected["variance"], rel=1e-9, abs=1e-9)
    for percent, pulls in expected["quantiles"].items():
        assert report.wait.quantile(float(percent) / 100) == pulls
    for pulls, chance in expected["cdf"].items():
        assert solve(chasing(*goals, pulls=int(pulls))).chance == pytest.approx(chance, abs=1e-12)
