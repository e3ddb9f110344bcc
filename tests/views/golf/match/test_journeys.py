"""The Golf tab, worked through its widgets."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lvbgui.views.text.formatting import localised

pytestmark = pytest.mark.journey


@pytest.fixture
def golfer(start_on):
    return start_on("golf")


def test_the_classic_game_from_the_first_tee_to_two_behind_with_three_to_play(golfer):
    assert golfer.answer == "Play Aggressive on hole 1"
    assert " ".join(golfer.figures.values()) == localised("49.6% 10.3% 40.1% +0.095")
    reading = golfer.hover("Plan", 16, -2)
    assert localised("Safe: −0.763304") in reading
    assert localised("Aggressive: −0.728472  (best)") in reading
    golfer.click_cell("Plan", 16, -2)
    assert golfer.figures["expected points"] == localised("−0.728")
    assert golfer.field("Next hole").text() == "16"


def test_chances_that_do_not_add_up_say_so_and_can_be_scaled(golfer):
    golfer.type("Safe: Par", 77)
    assert "97%" in golfer.error
    golfer.click("Scale to 100%")
    assert not golfer.error
    assert golfer.controller.scenario.table.strategies[0].chances[1] == pytest.approx(77 / 97)


def test_your_own_match_is_offered_and_a_risky_shot_is_kept_with_the_course(golfer):
    offer = golfer.controller.form.offer
    assert offer.isVisible()
    assert golfer.page.subject == "Golf: Stroke play, 18 holes"
    golfer.click("Set up your own match")
    assert not offer.isVisible()
    assert golfer.page.subject == "Club, par 72: Match play, 18 holes, then extra holes"
    assert not list(golfer.library.entries())
    golfer.click("Add a risky shot")
    assert golfer.window.focusWidget() is golfer.field("Shot")
    golfer.type("On hole", 19)
    assert golfer.error == "Choose a hole from 1 to 18."
    golfer.type("On hole", 13)
    answer = golfer.answer
    golfer.restart()
    assert golfer.answer == answer
    assert [shot.hole for shot in golfer.library.courses[0].shots] == [13]


def test_sundays_four_ball_from_the_names_to_the_card(golfer):
    """The worked example of docs/guide/golf.md, typed with Tab between the fields."""
    golfer.click("Set up a four-ball")
    golfer.type("Index", "14.2")
    golfer.field("Partner's name").setFocus()
    for text in "Ann", "6", "<b>Cy</b>", "+1.1", "Di", "28.4":
        field = golfer.window.focusWidget()
        field.selectAll()
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Tab)
        field.typist.finish()
    golfer.wait()
    assert golfer.answer == localised("You and Ann win this match 47.3% of the time")
    assert [player.name for player in golfer.library.players] == ["Me"]
    golfer.click("Print the card")
    card = QApplication.activeModalWidget().card
    assert card.subtitles[0] == "Me & Ann v <b>Cy</b> & Di"
    assert card.rows[-1].strokes == (15, 7, 0, 29)
    assert localised("Ann: 6 × 125 ÷ 113 + 71 − 72 = 5.64; at 90%: 5.07") in card.strokes
    golfer.click("Close")


def test_a_round_in_review_is_planned_from_where_it_stands(golfer):
    golfer.click("Review a round")
    golfer.field("Scores").setFocus()
    golfer.keys("3←↓4")
    assert golfer.answer == "Play Safe on hole 2"
    assert golfer.page.panes[0][0].title == "Your round: 1 ahead after 1"
