"""The first screen, named goals, refunds and 4★s, with mouse and keyboard."""

from PySide6.QtCore import QPoint

from lvbgui.views.results.panel import ResultsPanel
from tests.support.paths import DATA


def test_games_are_offered_until_one_is_chosen(user):
    assert "Pick your game" in user.texts
    user.click("Wuthering Waves")
    assert "the Resonator" in user.answer
    user.choose("Game", "Simple ramp")
    assert "Pick your game" not in user.texts


def test_two_goals_and_the_budget_fit_a_small_laptop(user):
    user.window.resize(1366, 700)
    user.click("Genshin Impact")
    user.click("Add a goal")
    viewport, last = user.controller.form.viewport(), user.field("Refunds")
    assert last.mapTo(viewport, QPoint(0, last.height())).y() <= viewport.height()
    assert not any("certain on 90" in text for text in user.texts)
    user.click("Rules of goal 1")
    assert any("certain on 90" in text for text in user.texts)


def test_refunds_are_a_fact_of_the_account(user):
    user.click("Genshin Impact")
    without = user.answer.split()[0]
    user.choose("Refunds", "Half of 4★s maxed")
    assert user.answer.endswith("within 100 pulls and their refunds")
    assert f"Without refunds it is {without}" in user.page.note
    assert int(user.figures["pulls at worst; 180 with no refunds"]) < 180
    assert user.library.accounts[0].maxed == 0.5
    user.choose("Game", "Honkai: Star Rail")
    assert user.field("Refunds").currentText() == "Not counted"
    user.choose("Game", "Genshin Impact")
    assert "Half of 4★s maxed" in user.page.caption


def test_a_four_star_alone_has_no_worst_case_and_keeps_its_pity(user):
    user.click("Genshin Impact")
    user.click("4★ goal")
    assert "the character with the 4★" in user.answer
    user.type("Pulls since your last 4★", 7)
    user.choose("Goal", "4★ only")
    user.type("Goal 1", "Bennett")
    user.type("Copies of the 4★ to win", 3)
    assert "3 copies of Bennett" in user.answer
    assert "By accident on the way" in user.page.note
    assert user.figures["pulls at the very worst"] == "No limit"
    for view in ("Answers", "Table", "Pity", "Outcomes", "Budgets"):
        assert user.numbers(view)
    user.choose("Banner", "Weapon event")
    user.choose("Banner", "Character event")
    user.click("4★ goal")
    assert user.field("Pulls since your last 4★").text() == "7"


def test_two_characters_on_one_banner_are_two_copies(user):
    user.click("Genshin Impact")
    user.type("Pulls since your last 5★", 30)
    user.choose("Goal", "C1")
    chance = user.answer.split()[0]
    user.choose("Goal", "C0")
    user.click("Add a goal")
    user.choose("Banner", "Character event", nth=1)
    user.type("Goal 1", "Furina")
    user.type("Goal 2", "<b>Nahida")
    user.restart()
    assert user.answer == f"{chance} chance of Furina and <b>Nahida within 100 pulls"
    assert user.field("Pulls since your last 5★").text() == "30"
    user.click("Edit these rules")
    user.click("Back")
    assert [user.field("Pulls since", nth=nth).text() for nth in (0, 1)] == ["30", "30"]


def test_a_picture_names_the_game_the_goal_and_the_app_in_large_type(user, qtbot):
    user.click("Genshin Impact")
    qtbot.addWidget(panel := ResultsPanel(export_scale=1))
    panel.show_page(user.page)
    panel.show()
    labels = panel.findChildren(type(panel.answer))
    large = {label.text() for label in labels if label.font().pixelSize() >= 24}
    assert large == {"Genshin Impact: Character event", user.answer, "lvbgui"}


def test_one_click_brings_a_saved_document_to_todays_rules(user):
    user.window.files.open(DATA / "documents/format-1.lvb")
    user.open_tab("Pity")
    answer, saved = user.answer, user.controller.scenario.question.goals
    assert user.field("Banner").currentText().endswith("(as saved)")
    user.click("Use today's rules")
    assert user.answer == answer
    today = user.controller.scenario.question.goals
    assert [goal.position for goal in today] == [goal.position for goal in saved]
    assert not any("as they were saved" in text for text in user.texts)
    user.choose("Refunds", "No 4★s maxed")
    assert user.answer.endswith("and their refunds")
    assert "not counted" not in user.page.note


def test_certainty_that_rests_on_refunds_says_so(user):
    user.click("Genshin Impact")
    user.choose("Refunds", "No 4★s maxed")
    user.type("Pulls", 179)
    assert user.answer.startswith("100% chance")
    assert "certain only if" in user.page.note
    user.type("Pulls", 180)
    assert "certain only if" not in user.page.note
    user.type("Pulls since your last 5★", 89)
    user.choose("Next 5★", "Guaranteed")
    assert "refunds" not in user.page.note
    assert user.figures["pulls at the very worst"] == "1"
