"""Pairs, and following a match, worked through the Golf tab's widgets."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

FOUR = ("Tom", "14.2", "Ann", "6", "<b>Cy</b>", "+1.1", "Di", "28.4")


@pytest.fixture
def sunday(user):
    """The worked example of docs/guide/golf.md, typed with Tab between the fields."""
    user.open_tab("Golf")
    user.click("Set up a four-ball")
    user.field("Your name").setFocus()
    for text in FOUR:
        field = user.window.focusWidget()
        field.selectAll()
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Tab)
        field.typist.finish()
    user.wait()
    return user


def strokes(user):
    return user.controller.report.round.received.sum(axis=1).tolist()


@pytest.mark.journey
def test_sundays_four_ball_from_the_names_to_the_card(sunday):
    assert sunday.answer == "You and Ann win this match 46.0% of the time"
    assert sunday.figures["strokes for you"] == "15"
    assert sunday.page.note.startswith(
        "Strokes to come: you on every hole but 5, 7 and 14; Ann on 4, 6, 8, 10, 11, 13 and 16; "
        "Di on every hole (2 strokes on 1, 2, 4, 6, 8, 10, 11, 13, 16, 17 and 18)."
    )
    assert sum(sunday.numbers("Holes")["Di"]) == 29
    assert not sunday.library.players
    sunday.click_cell("Chances", 17, 1)
    assert "Strokes to come: you on 17 and 18; Di on 17 and 18 (2 " in sunday.page.note
    sunday.click("Print the card")
    card = QApplication.activeModalWidget().card
    assert card.subtitles[0] == "Tom & Ann v <b>Cy</b> & Di"
    assert card.rows[-1].strokes == (15, 7, 0, 29)
    assert "Ann: 6 × 125 ÷ 113 + 71 − 72 = 5.64; at 90%: 5.07" in card.strokes
    sunday.click("Close")


def test_looking_at_other_pairings_loses_nothing(sunday):
    sunday.click("Tees and strokes")
    sunday.type("Partner's strokes", 9)
    four_ball = sunday.controller.scenario
    sunday.choose("Played as", "Singles")
    assert strokes(sunday) == [17, 0]
    sunday.type("Strokes you receive", 12)
    sunday.choose("Played as", "Foursomes")
    assert strokes(sunday) == [0, 4]
    assert "each side scores like one golfer of its handicap" in sunday.page.note
    sunday.choose("Played as", "Singles")
    assert strokes(sunday) == [12, 0]
    sunday.type("Strokes you receive", "")
    sunday.restart()
    sunday.choose("Played as", "Four-ball")
    assert sunday.controller.scenario == four_ball
    assert strokes(sunday) == [15, 9, 0, 29]


def test_tees_for_everyone_and_for_one(sunday):
    sunday.click("Tees and strokes")
    sunday.choose("Everyone's tee", "Yellow")
    assert strokes(sunday) == [15, 7, 0, 28]
    sunday.choose("Opponent 1's tee", "White")
    assert strokes(sunday) == [13, 5, 0, 27]
    assert sunday.field("Everyone's tee").currentText() == "Mixed"


def test_a_typed_name_can_be_kept_and_typing_over_it_renames_nobody(sunday):
    sunday.click("Kept players")
    sunday.choose("Partner", "Keep as a player")
    sunday.type("Partner's name", "Bea")
    sunday.type("Partner's index", 20)
    assert [(player.name, player.index) for player in sunday.library.players] == [("Ann", 6)]
    sunday.type("Opponent 2's name", "ann")
    sunday.click("Use the kept player Ann")
    assert sunday.field("Opponent 2's index").text() == "6"
    sunday.choose("Played as", "Singles")
    sunday.choose("Opponent's name", "Ann")
    assert sunday.controller.scenario.opponent_partner.player is None


@pytest.mark.journey
def test_the_headline_follows_a_four_ball_to_its_end(sunday):
    sunday.click("Review a round")
    for hole in range(1, 11):
        sunday.type(f"{hole}: Ann", 2)
        sunday.type(f"{hole}: Di", 7)
        if hole == 2:
            assert sunday.answer.endswith("of the time, from 2 up after 2")
    assert sunday.answer == "You and Ann won 10&8"
    assert "Strokes to come" not in sunday.page.note
    sunday.click("Back")
    sunday.click("Back to the first tee")
    assert sunday.answer == "You and Ann win this match 46.0% of the time"


def test_a_followed_match_takes_a_new_index_and_gives_way_to_a_what_if(user):
    user.open_tab("Golf")
    user.choose("Example", "Club knockout")
    user.click("Review a round")
    user.type("1: You", 5)
    user.type("1: Opponent", 5)
    assert user.answer.endswith("from 1 up after 1")
    assert user.page.note == "Strokes to come: you on 2, 4, 6, 8, 10, 11, 13, 16 and 17."
    user.click("Back")
    user.type("Opponent's index", 17)
    assert user.answer.endswith("from all square after 1")
    assert user.field("Next hole").currentText() == "2"
    user.choose("Match", "1 down")
    assert user.answer.endswith("from 1 down after 1")
    user.choose("Next hole", "17")
    assert user.page.note == "No strokes remain."
    user.click("Review a round")
    user.click("Follow these scores")
    assert user.answer.endswith("from all square after 1")


def test_better_ball_stableford_needs_only_your_side(sunday):
    sunday.choose("Format", "Most points")
    assert sunday.answer == "You and Ann average 39.9 points"
    assert strokes(sunday) == [13, 5]
    assert "against" not in sunday.texts
