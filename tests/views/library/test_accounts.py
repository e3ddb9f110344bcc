"""One account for each game, which Pity and Pull plan share."""

import pytest


def text(user, name, nth=0):
    return user.field(name, nth=nth).text()


def test_a_plan_survives_a_look_at_another_game(user):
    user.open_tab("Pull plan")
    user.choose("Game", "Zenless")
    user.click("Edit pity")
    user.type("since your last", 5)
    user.type("since your last", 45, nth=1)
    user.click("Back")
    zenless = user.controller.scenario
    user.choose("Game", "Genshin")
    assert {target.banner.game for target in user.controller.scenario.targets} == {"Genshin Impact"}
    user.restart()
    user.choose("Game", "Zenless")
    assert user.controller.scenario == zenless
    assert [pool.pity_state.pity for pool in zenless.pools] == [5, 45]


def test_goals_and_savings_survive_a_look_at_another_game(user):
    user.choose("Game", "Zenless")
    user.type("Pulls", 150)
    user.click("Add a goal")
    user.type("since your last", 45, nth=1)
    zenless = user.controller.scenario
    user.choose("Game", "Genshin")
    assert text(user, "Pulls", nth=0) == "0"
    user.choose("Game", "Simple ramp")
    assert text(user, "Tries") == "55"
    user.choose("Game", "Zenless")
    assert user.controller.scenario == zenless
    assert [goal.banner.name for goal in zenless.question.goals] == ["Agent", "W-Engine"]


def test_both_tabs_use_one_account(user):
    user.choose("Game", "Genshin")
    user.type("since your last", 63)
    user.choose("Next 5★", "Guaranteed")
    user.type("Pulls", 80)
    user.open_tab("Pull plan")
    pool, _ = user.controller.scenario.pools
    assert (pool.pity_state.pity, pool.pity_state.situation) == (63, "guaranteed")
    assert user.controller.scenario.pulls == 80
    user.type("Primogems", 1600)
    user.open_tab("Pity")
    assert user.answer.endswith("within 90 pulls")
    assert len(user.library.accounts) == 1
    user.menu("Edit", "Undo")
    user.open_tab("Pity")
    assert user.answer.endswith("within 80 pulls")


def test_savings_beyond_a_plans_limit_are_kept(user):
    user.choose("Game", "Genshin")
    user.type("Pulls", 5000)
    user.open_tab("Pull plan")
    assert "3,000" in user.controller.overlay.message.text()
    assert user.library.accounts[0].pulls == 5000


def test_banners_of_one_pool_share_their_pity_but_not_their_counts(user):
    user.choose("Game", "Arknights")
    user.type("since your last", 45)
    user.type("without the rate-up", 60)
    user.choose("Banner", "Two rate-ups")
    assert (text(user, "since your last"), text(user, "on this banner")) == ("45", "0")
    user.choose("Banner", "Limited")
    assert text(user, "since your last") == "0"
    user.choose("Banner", "One rate-up")
    assert (text(user, "since your last"), text(user, "without the rate-up")) == ("45", "60")


def test_a_banner_that_asks_for_no_guarantee_does_not_forget_it(user):
    user.choose("Game", "Genshin")
    user.choose("Next 5★", "Guaranteed")
    user.choose("Banner", "Any 5★")
    user.type("since your last", 30)
    user.choose("Banner", "Character event")
    assert (text(user, "since your last"), user.field("Next 5★").currentText()) == (
        "30",
        "Guaranteed",
    )


def test_a_second_goal_has_none_of_the_firsts_spark_points(user):
    user.choose("Game", "Uma Musume")
    user.type("Pulls on this banner", 190)
    user.type("Pulls", 20)
    user.click("Add a goal")
    assert user.answer.startswith("7.5% chance")
    user.choose("Game", "Genshin")
    user.choose("Game", "Uma Musume")
    assert user.answer.startswith("7.5% chance")


def test_dragging_the_budget_leaves_the_savings_alone(user):
    user.choose("Game", "Genshin")
    user.type("Pulls", 55)
    user.type("Primogems", "3,200")
    library = user.library
    user.drag("Chances", 75, 50, 10)
    assert user.answer.endswith("within 10 pulls")
    assert (text(user, "Primogems"), user.library) == ("3,200", library)
    user.click("Use my savings")
    assert user.answer.endswith("within 75 pulls")


@pytest.mark.parametrize("tab", ["Pity", "Pull plan"])
def test_a_second_account_has_its_own_pity(user, tab):
    user.open_tab(tab)
    user.choose("Game", "Zenless")
    if tab == "Pull plan":
        user.click("Edit pity")
    user.type("since your last", 40)
    user.click("Add an account")
    assert text(user, "since your last") == "0"
    user.choose("Account", "Main")
    assert text(user, "since your last") == "40"


@pytest.mark.parametrize("tab", ["Pity", "Pull plan"])
def test_a_game_opens_on_the_account_last_used(user, tab):
    user.choose("Game", "Zenless")
    user.click("Add an account")
    for name in "Account 2", "Main":
        user.choose("Account", name)
        user.open_tab(tab)
        user.choose("Game", "Star Rail")
        user.restart()
        user.choose("Game", "Zenless")
        assert user.controller.scenario.account.name == name


def test_the_examples_savings_never_become_the_users(user):
    user.open_tab("Pull plan")
    example = user.answer
    user.type("Name of goal 3", "Skirk")
    user.choose("Game", "Zenless")
    user.restart()
    user.choose("Game", "Genshin")
    assert (user.answer, text(user, "Name of goal 3")) == (example, "Skirk")
    assert not any(each.pulls or each.currency or each.pools for each in user.library.accounts)
    user.type("Pulls in hand", 40)
    account = user.library.accounts[0]
    assert (account.pulls, account.currency, account.pools) == (40, 0, ())


def test_savings_from_pity_replace_the_examples(user):
    user.open_tab("Pull plan")
    user.type("Name of goal 3", "Skirk")
    user.open_tab("Pity")
    user.choose("Game", "Genshin")
    user.type("Primogems", 1600)
    user.open_tab("Pull plan")
    assert (text(user, "Pulls in hand"), text(user, "Primogems")) == ("0", "1,600")
    assert text(user, "Name of goal 3") == "Skirk"


def test_the_plan_opens_on_the_game_that_has_savings(user):
    user.choose("Game", "Genshin")
    user.choose("Game", "Star Rail")
    user.type("Pulls", 41)
    user.open_tab("Pull plan")
    assert user.field("Game").currentText() == "Honkai: Star Rail"
    assert text(user, "Pulls in hand") == "41"
