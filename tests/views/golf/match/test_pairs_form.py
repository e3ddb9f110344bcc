"""The Golf tab's form in pairs, without a window."""

import pytest

from lvbgui.engine.golf.model.round import NO_SCORE
from lvbgui.library.entries import Library
from tests.support.form_user import FormUser
from tests.support.golf_cases import BARE_CLUB, review

OTHERS = {"Partner": ("Ann", "6"), "Opponent 1": ("Cy", "+1.1"), "Opponent 2": ("Di", "28.4")}


@pytest.fixture
def sunday():
    tab = FormUser("golf", Library().with_entries(BARE_CLUB))
    tab.choose("Example", "Sunday four-ball")
    tab.type("Index", 14.2)
    for who, (name, index) in OTHERS.items():
        tab.type(f"{who}'s name", name)
        tab.type(f"{who}'s index", index)
    return tab


def strokes(tab):
    return tab.report.round.received.sum(axis=1).tolist()


def test_the_small_print_says_where_strokes_remain(sunday):
    assert sunday.page.note == "Strokes: 15 for you, 7 for Ann, 29 for Di."
    assert sum(sunday.numbers("Holes")["Di"]) == 29
    sunday.click_cell("Chances", 17, 1)
    assert sunday.page.note == "Strokes on hole 17 go to you and Di (2)."
    sunday.choose("Played as", "Singles")
    assert sunday.page.note == "Strokes to come: you on 17 and 18."


def test_looking_at_other_pairings_loses_nothing(sunday):
    sunday.click("Tees and strokes")
    sunday.type("Ann's strokes", 9)
    review(sunday, me=[5], opponent=[4])
    four_ball = sunday.scenario
    sunday.choose("Played as", "Singles")
    assert strokes(sunday) == [17, 0]
    sunday.type("Strokes you receive", 12)
    sunday.choose("Played as", "Foursomes")
    assert strokes(sunday) == [0, 4]
    assert sunday.report.reviewed == (0,)
    assert "each side scores like one golfer of its handicap" in " ".join(sunday.texts)
    sunday.choose("Played as", "Singles")
    assert strokes(sunday) == [12, 0]
    sunday.type("Strokes you receive", "")
    sunday.choose("Played as", "Four-ball")
    assert sunday.scenario == four_ball
    assert strokes(sunday) == [15, 9, 0, 29]


def test_tees_for_everyone_and_for_one(sunday):
    sunday.click("Tees and strokes")
    sunday.choose("Tee", "Yellow")
    assert strokes(sunday) == [15, 7, 0, 28]
    sunday.choose("Cy's tee", "White")
    assert strokes(sunday) == [13, 5, 0, 27]


def test_typing_over_a_kept_players_name_renames_nobody_and_nobody_plays_twice(sunday):
    sunday.click("Keep Ann as a player")
    sunday.type("Partner's name", "Bea")
    sunday.type("Partner's index", 20)
    assert [(p.name, p.index) for p in sunday.library.players] == [("Me", 14.2), ("Ann", 6)]
    sunday.type("Opponent 2's name", "ann")
    sunday.click("Use the kept player Ann")
    assert sunday.shown("Opponent 2's index") == "6"
    sunday.choose("Played as", "Singles")
    sunday.choose("Opponent", "Ann")
    assert (sunday.scenario.opponent.name, sunday.scenario.opponent_partner.id) == ("Ann", "")


def test_the_headline_follows_a_four_ball_to_its_end(sunday):
    before = sunday.answer
    review(sunday, partner=[2, 2], opponent_partner=[7, 7, 7], me=[NO_SCORE, 9])
    assert sunday.answer.endswith("of the time, from 2 up after 2")
    review(sunday, partner=[2] * 10, opponent_partner=[7] * 10)
    assert sunday.answer == "You and Ann won 10&8"
    assert not sunday.page.note
    sunday.click("Back to the first tee")
    assert sunday.answer == before


def test_better_ball_stableford_needs_only_your_side(sunday):
    sunday.choose("Format", "Most points")
    assert sunday.answer == "You and Ann average 39.9 points"
    assert strokes(sunday) == [13, 5]
    assert "against" not in sunday.texts
    sunday.click("Chances on each hole")
    sunday.click("Chances on hole 17")
    assert "Usual" in sunday.texts and "Cy" not in sunday.texts
