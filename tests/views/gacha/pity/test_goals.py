"""The first screen, named goals, refunds, 4★s, and the account that the bar edits."""

import pytest

from tests.support.form_user import FormUser


@pytest.fixture
def tab():
    return FormUser("pity")


def test_games_are_offered_until_one_is_chosen(tab):
    assert "Pick your game" in tab.texts
    tab.click("Wuthering Waves")
    assert "the Resonator" in tab.answer
    tab.choose("Ask about", "Simple ramp")
    assert "Pick your game" not in tab.texts
    assert tab.page.answer == FormUser("pity").answer
    assert (tab.shown("Game"), tab.shown("Base chance")) == ("Wuthering Waves", "2%")
    tab.choose("Ask about", "what-if")
    assert "the Resonator" in tab.answer


def test_refunds_are_a_fact_of_the_account(tab):
    tab.click("Genshin Impact")
    without = tab.answer.split()[0]
    tab.choose("Refunds", "Half of 4★s maxed")
    assert tab.answer.endswith("within 100 pulls and their refunds")
    assert f"Without refunds it is {without}" in tab.page.note
    assert tab.figures["pulls at the very worst"] == "180"
    assert tab.library.accounts[0].maxed == 0.5
    tab.choose("Game", "Honkai: Star Rail")
    assert tab.shown("Refunds") == "Not counted"
    tab.choose("Game", "Genshin Impact")
    assert "Half of 4★s maxed" in tab.page.caption


def test_a_four_star_alone_has_no_worst_case_and_keeps_its_pity(tab):
    tab.click("Genshin Impact")
    tab.click("4★ goal")
    assert "the character with the 4★" in tab.answer
    tab.type("Pulls since your last 4★", 7)
    tab.choose("Goal", "4★ only")
    tab.type("Goal 1", "Bennett")
    tab.choose("4★ you want", "C6")
    tab.choose("4★ you own", "C2")
    assert tab.scenario.pursuit.targets[0].goal.lower_copies == 4
    assert "C6 of Bennett" in tab.answer
    assert "By accident on the way" in tab.page.note
    assert tab.figures["pulls at the very worst"] == "No limit"
    for view in ("Estimates", "Table", "Pity", "Outcomes", "Budgets"):
        assert tab.numbers(view)
    tab.choose("Banner", "Weapon event")
    tab.choose("Banner", "Character event")
    assert "C6 of Bennett" in tab.answer
    assert tab.shown("Pulls since your last 4★") == "7"


def test_two_characters_on_one_banner_are_two_copies(tab):
    tab.click("Genshin Impact")
    tab.type("Pulls since your last 5★", 30)
    tab.choose("Goal", "C1")
    chance = tab.answer.split()[0]
    tab.choose("Goal", "C0")
    tab.click("Add a goal")
    tab.choose("Banner", "Character event", nth=1)
    tab.type("Goal 1", "Furina")
    tab.type("Goal 2", "<b>Nahida")
    assert tab.answer == f"{chance} chance of Furina and <b>Nahida within 100 pulls"
    assert tab.shown("Pulls since your last 5★") == "30"
    tab.click("Edit these rules")
    tab.click("Back")
    assert [each.pity_state.pity for each in tab.scenario.pursuit.targets] == [30, 30]


def test_added_goals_are_a_weapon_named_for_its_character_and_then_a_character(tab):
    tab.click("Genshin Impact")
    tab.click("Add a goal")
    tab.click("Add a goal")
    tab.type("Goal 1", "Furina")
    goals = [(each.goal.name, each.banner.name) for each in tab.scenario.pursuit.targets]
    assert goals[1:] == [("Furina's weapon", "Weapon event"), ("", "Character event")]


def test_goals_and_savings_survive_a_look_at_another_game(tab):
    tab.choose("Game", "Zenless")
    tab.type("Pulls", 150)
    tab.click("Add a goal")
    tab.type("since your last", 45, nth=1)
    zenless = tab.scenario
    tab.choose("Game", "Genshin")
    assert tab.shown("Pulls", nth=0) == "0"
    tab.choose("Ask about", "Simple ramp")
    assert tab.shown("Tries") == "55"
    tab.choose("Game", "Zenless")
    assert tab.scenario == zenless
    assert [each.banner.name for each in zenless.pursuit.targets] == ["Agent", "W-Engine"]


def test_banners_of_one_pool_share_their_pity_but_not_their_counts(tab):
    tab.choose("Game", "Arknights")
    tab.type("since your last", 45)
    tab.type("without the rate-up", 60)
    tab.choose("Banner", "Two rate-ups")
    assert (tab.shown("since your last"), tab.shown("on this banner")) == ("45", "0")
    tab.choose("Banner", "Limited")
    assert tab.shown("since your last", nth=1) == "0"
    tab.choose("Banner", "One rate-up")
    assert (tab.shown("since your last"), tab.shown("without the rate-up")) == ("45", "60")


def test_a_banner_that_asks_for_no_guarantee_does_not_forget_it(tab):
    tab.choose("Game", "Genshin")
    tab.choose("Next 5★", "Guaranteed")
    tab.choose("Banner", "Any 5★")
    tab.type("since your last", 30)
    tab.choose("Banner", "Character event")
    assert (tab.shown("since your last"), tab.shown("Next 5★")) == (
        "30",
        "Guaranteed",
    )


def test_a_second_goal_has_none_of_the_firsts_spark_points(tab):
    tab.choose("Game", "Uma Musume")
    tab.type("Pulls on this banner", 190)
    tab.type("Pulls", 20)
    tab.click("Add a goal")
    assert tab.answer.startswith("7.5% chance")
    tab.choose("Game", "Genshin")
    tab.choose("Game", "Uma Musume")
    assert tab.answer.startswith("7.5% chance")


def test_a_second_account_has_its_own_pity_and_what_ifs(tab):
    tab.choose("Game", "Zenless")
    assert "Account" not in tab.asked
    tab.type("since your last", 40)
    tab.choose("Banner", "W-Engine")
    tab.click("Add an account")
    assert (tab.shown("since your last"), tab.shown("Banner")) == ("0", "Agent")
    tab.choose("Account", "Main")
    assert (tab.shown("since your last"), tab.shown("Banner")) == ("40", "W-Engine")


def test_a_game_opens_on_the_account_last_used(tab):
    tab.choose("Game", "Zenless")
    tab.click("Add an account")
    tab.choose("Account", "Add an account")
    for name in "Account 2", "Main", "Account 3":
        tab.choose("Account", name)
        tab.choose("Game", "Star Rail")
        tab.choose("Game", "Zenless")
        assert tab.account.name == name
