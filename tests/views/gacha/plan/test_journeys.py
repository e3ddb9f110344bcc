"""Whole tasks on the Pull plan tab, from a clean start."""

import datetime

import pytest

from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.views.text.formatting import localised


@pytest.mark.journey
def test_planning_two_agents_and_keeping_the_plan_up(user, tmp_path):
    user.open_tab("Pull plan")
    user.choose("Game", "Zenless Zone Zero")
    user.type("Pulls", 150)
    user.type("Polychrome", localised("4,800"))
    user.type("Pulls since your last S-Rank", 5)
    assert user.answer == "You have 180 pulls, and no goal ahead"
    user.click("Assume 160 Polychrome a day")
    user.click("Monthly pass")
    user.type("Pass ends", "")
    for name in ("Miyabi", "Yixuan"):
        user.click("+ Add a character and weapon")
        user.keys(f"{name}\n")  # over the name that it starts with
    user.type("Date of goal 3", datetime.date.today() + datetime.timedelta(weeks=9))
    user.choose("How much goal 3 matters", "Must have")
    user.type("Confidence", 100)
    assert user.answer.startswith("Spend up to 98 pulls on Miyabi now, for a chance of")
    assert user.figures["Yixuan, your must-have"] == "100%"

    user.click("Check in")
    user.type("Pulls made", 90)
    user.click("Update my account")
    assert any("certain by pull 85" in text for text in user.texts)
    user.click("+ I got")
    user.type("Pity of S-Rank 1", 75)
    user.choose("What S-Rank 1 was", "Something else")
    user.click("Update my account")
    (account,) = user.library.accounts
    assert (account.pulls, account.currency) == (60, 4_800)
    assert account.pools[0].pity_state == PityState(pity=20, situation="guaranteed")

    user.click("Check in")
    user.click("+ I got")
    user.type("Pity of S-Rank 1", 23)
    user.click("Update my account")
    assert "You got it" in user.texts
    assert user.numbers("Goals")["Goal"][0] == "Miyabi's weapon"
    assert user.figures["Yixuan, your must-have"] == "100%"

    with user.choosing(tmp_path / "plan.png"):
        user.click("Export PNG")
    assert (tmp_path / "plan.png").read_bytes().startswith(b"\x89PNG")
    scenario, answer = user.controller.scenario, user.answer
    user.restart()
    user.open_tab("Pull plan")
    assert (user.controller.scenario, user.answer) == (scenario, answer)
