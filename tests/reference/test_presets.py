import pytest

from lvbgui.engine.gacha.pity.report import solve
from tests.support.banner_goals import chasing, goal


@pytest.mark.cases("presets.json")
def test_preset(case):
    wanted = goal((case["game"], case["banner"]), case["copies"], other=case["other"])
    chance = solve(chasing(wanted, pulls=case["pulls"])).chance
    assert chance == pytest.approx(case["expected"]["chance"], abs=1e-9)
