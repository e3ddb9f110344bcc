"""What a player comes for, each from a clean start, with mouse and keyboard only."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage

from lvbgui.views.results.panel import ResultsPanel
from lvbgui.views.text.formatting import localised, number


@pytest.mark.journey
def test_the_arknights_rate_up_and_its_picture(user, tmp_path):
    user.choose("Game", "Arknights")
    user.type("Pulls since your last 6★", 52)
    user.click("Count these 52 as made on this banner")
    user.type("Pulls", 120)
    assert user.answer == localised("94.6% chance of the rate-up within 120 pulls")
    with user.choosing(tmp_path / "rate-up.png"):
        user.pane_menu("Chances", "Save as PNG")
    assert QImage(str(tmp_path / "rate-up.png")).width() > 600


@pytest.mark.journey
def test_the_primogems_for_c2_and_r1(user):
    user.choose("Game", "Genshin Impact")
    user.type("Pulls since your last 5★", 63)
    user.choose("Next 5★", "Guaranteed")
    user.choose("Goal", "C2")
    user.click("Add a goal")
    user.type("Pulls", 0)
    assert user.page.advice == f"364 more pulls ({number(58_240)} Primogems) would make it 90%."
    user.type("Primogems", localised("58,240"))
    assert user.answer == localised("90.1% chance of C2 and R1 within 364 pulls")


@pytest.mark.journey
def test_an_invented_banner_is_there_after_a_restart_until_it_is_deleted(user):
    user.choose("Game", "My own rules")
    user.click("Edit these rules")
    user.type("Name", "Moonfall")
    user.type("Long-run rate", localised("1.5"))
    user.type("Spark every", 150)
    user.type("Featured chance", 50)
    user.click("Back")
    answer = user.answer
    assert user.figures["pulls at the very worst"] == "150"
    user.restart()
    assert (user.field("Banner").currentText(), user.answer) == ("Moonfall", answer)
    user.click("Edit these rules")
    assert user.field("Long-run rate").text() == localised("1.5%")
    assert user.field("Spark every").text() == "150"
    user.click("Back")
    user.click("Delete this banner")
    assert (user.library.banners, user.field("Banner").currentText()) == ((), "My banner")


def test_a_target_rate_sets_the_increment_once_it_is_in_reach(user):
    user.type("threshold", 0)
    user.type("Base chance", 30)
    user.type("Long-run rate", 25)
    assert "from 30% to 100%" in user.error
    user.type("Base chance", 0)
    assert not user.error
    assert user.field("increment").text() == "8.47441%"


def test_two_goals_and_the_budget_fit_a_small_laptop(user):
    user.window.resize(1366, 700)
    user.click("Genshin Impact")
    user.click("Add a goal")
    viewport, last = user.controller.form.viewport(), user.field("Refunds")
    assert last.mapTo(viewport, QPoint(0, last.height())).y() <= viewport.height()
    assert not any("certain on 90" in text for text in user.texts)
    user.click("Rules of goal 1")
    assert any("certain on 90" in text for text in user.texts)


def test_a_picture_names_the_game_the_goal_and_the_app_in_large_type(user, qtbot):
    user.click("Genshin Impact")
    qtbot.addWidget(panel := ResultsPanel(export_scale=1))
    panel.show_page(user.page)
    panel.show()
    labels = panel.findChildren(type(panel.answer))
    large = {label.text() for label in labels if label.font().pixelSize() >= 24}
    assert large == {"Genshin Impact: Character event", user.answer, "lvbgui"}


def test_dragging_the_budget_leaves_the_savings_alone(user):
    user.choose("Game", "Genshin")
    user.type("Pulls", 55)
    user.type("Primogems", "3,200")
    library = user.library
    user.drag("Chances", 75, 50, 10)
    assert user.answer.endswith("within 10 pulls")
    assert (user.field("Primogems").text(), user.library) == ("3,200", library)
    user.click("Use my savings")
    assert user.answer.endswith("within 75 pulls")


def test_pull_plan_has_the_game_the_savings_and_the_goal_from_pity(user):
    user.click("Zenless")
    user.type("Pulls", 80)
    user.type("Goal 1", "Miyabi")
    user.click("Keep in my goals")
    user.open_tab("Pull plan")
    assert user.field("Game").currentText() == "Zenless Zone Zero"
    assert user.field("Name of goal 1").text() == "Miyabi"
    user.type("Polychrome", 1600)
    user.open_tab("Pity")
    assert user.answer.endswith("of Miyabi within 90 pulls")
    user.menu("Edit", "Undo")
    user.open_tab("Pity")
    assert user.answer.endswith("within 80 pulls")
