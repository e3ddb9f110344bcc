"""Kept rounds show beside the forecast."""

import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.player import Player
from lvbgui.library.entries import Library
from lvbgui.questions.golf import with_player
from tests.support.form_user import FormUser
from tests.support.golf_cases import BARE_CLUB, PARS, rounds_of

BOGEYS = [par + 1 for par in PARS]


def stableford(*overs, index=None):
    """I have a round for each: all bogeys, but this many over par on the 2nd."""
    rounds = rounds_of([BOGEYS[0], PARS[1] + over, *BOGEYS[2:]] for over in overs)
    tab = FormUser(
        "golf",
        Library().with_entries(BARE_CLUB, Player(id="me", name="Me", index=index, rounds=rounds)),
    )
    tab.choose("Example", "Stableford 36")
    return tab


def test_the_record_at_the_course_is_in_the_terms_of_the_game():
    tab = stableford(1, 0, 5, index=18.0)
    tab.click("Tees and strokes")
    tab.type("Strokes you receive", 18)
    assert tab.figures["your average points in 3 rounds here"] == "35.7"  # 36, 37 and 34
    assert tab.page.panes[1][0].title.startswith("You lose most on 2")
    assert tab.numbers("Your losses")["Plays"] == [3] * 18

    tab.choose("Format", "Break a score")
    tab.type("Score to break", 90)
    assert tab.figures["here broke 90"] == "1 of 3 rounds"
    tab.choose("Format", "Match play")
    assert tab.figures["your average in 3 rounds here"] == "91.0"


def test_the_record_counts_rounds_that_are_only_a_total():
    tab = stableford(1, index=18.0)
    (me,) = tab.library.players
    bare = replace(me.rounds[0], id="bare", strokes=(0,) * 18, total=84)
    tab.inputs = tab.inputs.keeping(replace(me, rounds=(*me.rounds, bare)))
    tab.choose("Format", "Stroke play")
    assert tab.figures["your average in 2 rounds here"] == "87.0"


def test_nothing_is_said_of_holes_that_were_never_played():
    tab = stableford(1, 0, 5, index=18.0)
    tab.inputs = tab.inputs.keeping(replace(BARE_CLUB, id="elm", name="Elm Park"))
    tab.choose("Course", "Elm Park")
    assert tab.page.subject.startswith("Elm Park")
    assert "index 18, with past rounds" in tab.page.caption
    assert "here" not in str(tab.figures)
    assert "Your losses" not in tab.views


def test_without_an_index_the_estimate_is_played_off():
    tab = stableford(1, 1, 1)
    assert "index 15.2" in tab.page.caption
    assert tab.report.value == pytest.approx(stableford(1, 1, 1, index=15.2).report.value)


def test_an_index_that_the_rounds_belie_is_pointed_out():
    assert "Check your index" in stableford(*[1] * 9, index=2.0).page.note
    assert "index" not in stableford(*[1] * 9, index=15.0).page.note


def test_crowded_small_print_keeps_the_warning_and_says_whose_rounds_it_means():
    tab = stableford(*[1] * 9, index=2.0)
    bob = replace(tab.library.players[0], id="bob", name="Bob", index=0.0)
    tab.choose("Example", "Sunday four-ball")
    tab.choose("Played as", "Singles")
    tab.inputs = with_player(tab.inputs.keeping(bob), "opponent", "bob")
    assert "Check your and Bob's index" in tab.page.note
    assert "Bob's losses" in tab.views
    assert any(view.title.startswith("Bob loses") for view in tab.page.panes[1])
    tab.choose("Played as", "Four-ball")
    assert tab.page.note == (
        "Strokes: 2 for you, 12 for Partner, 23 for Opponent 2. "
        "Check your and Bob's index: past rounds are far from it."
    )
    assert "likely score (80%)" in tab.figures


def test_a_remote_chance_is_in_the_headline_but_is_no_figure():
    tab = stableford(1, 0, 5, index=18.0)
    tab.type("Points", 56)
    assert tab.answer.startswith("1 in ")
    assert next(iter(tab.figures)) == "points on average"
