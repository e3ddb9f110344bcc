"""Whole tasks on the Pull plan tab, from a clean start."""

import pytest

from lvbgui.engine.plan.report import solve
from tests.support.plans import CHARACTER, WEAPON, plan_of


@pytest.mark.journey
def test_three_characters_and_a_weapon_on_sixty_pulls_a_patch(user, tmp_path):
    user.open_tab("Pull plan")
    user.type("Income before banner 2", 60)
    user.click("+ Add a banner")
    user.type("Name of banner 4", "Her weapon")
    user.choose("Kind of banner 4", "Weapon event")
    user.click("Move banner 4 up")
    user.type("Income before banner 3", 0)
    user.type("Pulls since your last 5★", 30, nth=1)

    scenario = user.controller.scenario
    targets = [(CHARACTER, (40,), 0), (CHARACTER, (100,), 60), (WEAPON, (60,), 0)]
    by_hand = plan_of(120, *targets, (CHARACTER, (60,), 60), pools=scenario.pools)
    assert [pool.pity_state.pity for pool in scenario.pools] == [20, 30]
    assert user.controller.report.worth == pytest.approx(solve(by_hand).worth, rel=1e-12)
    assert user.answer == "Skip “Current banner”, and save your pulls"
    assert user.numbers("Rules")["Banner"][2] == "3. Her weapon"
    chances = user.numbers("Chances")
    assert chances["Best plan"][1] > chances["In order"][1]

    with user.choosing(tmp_path / "plan.png"):
        user.click("Export PNG")
    assert (tmp_path / "plan.png").read_bytes().startswith(b"\x89PNG")
    answer = user.answer
    user.restart()
    user.open_tab("Pull plan")
    assert (user.controller.scenario, user.answer) == (scenario, answer)
