"""The bar above the golf tabs, and setting a golfer up."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import EXAMPLE_INDEX, me
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.text.golf import index_text
from tests.support.form_user import FormUser
from tests.support.golf_cases import BARE_CLUB

CLUB = shipped_courses()["club"]
ROUNDS = tuple(
    Round(id=str(at), course_name=CLUB.name, tee=CLUB.tees[0], strokes=(5,) * 18) for at in range(3)
)
TABS = "Golf", "Holes", "Rounds"


def test_a_golfer_says_who_they_are_once_for_all_three_tabs(user):
    for title in TABS:
        user.open_tab(title)
        assert user.field("Index").placeholderText() == str(EXAMPLE_INDEX)
    assert user.library == Library()
    user.give(BARE_CLUB)
    user.type("Index", 20)
    user.choose("Tee", "Yellow")

    user.click("Set me up")
    assert user.field("Handicap index").text() == "20"
    user.click("Save")
    assert "Give your name, or any that you go by." in user.texts
    user.type("Handicap index", 9.4)
    assert me(user.library).index == 20
    user.choose("Lengths in", "Metres")
    user.type("Your drive goes", 228.6)
    user.choose("Usual miss", "Right")
    user.type("Name", "Ann")
    assert QApplication.activeModalWidget().focusWidget() is user.field("Handicap index")
    user.keys("\n\n\n")
    assert QApplication.activeModalWidget().focusWidget() is user.field("Usual miss")
    user.keys("\n")
    assert not QApplication.activeModalWidget()

    (ann,) = user.library.players
    assert (ann.name, ann.index, ann.bag.miss) == ("Ann", 9.4, "right")
    assert ann.bag.drive == pytest.approx(250)
    for title in TABS:
        user.open_tab(title)
        chosen = [user.field(name).currentText() for name in ("Me", "Tee", "Lengths in")]
        assert (chosen, user.field("Index").text()) == (["Ann", "Yellow", "Metres"], "9.4")
    user.menu("Edit", "Undo")
    assert (me(user.library).index, me(user.library).bag, user.library.profile.unit) == (
        20,
        Bag(),
        None,
    )


def test_setting_up_leaves_the_classic_game_as_it_was_typed(start_on):
    user = start_on("golf")
    user.give(BARE_CLUB)
    user.choose("Example", "Break 90")
    user.choose("Example", "Safe or aggressive")
    user.type("Holes", 9)
    user.click("Set me up")
    user.type("Name", "Ann")
    user.click("Save")
    assert user.answer.startswith("You win this match")
    user.choose("Example", "Safe or aggressive")
    assert user.field("Holes").text() == "9"


def test_trying_the_classic_game_does_not_hold_a_golfer_to_it():
    tab = FormUser("golf")
    tab.click_cell("Plan", 16, -2)
    tab.type("Index", 12)
    assert tab.shown("Example") == "Your own match"
    assert not tab.scenario.played


def test_the_dialog_writes_only_what_it_changed_and_makes_no_twin(user):
    ann, bob = Player(id="me", name="Ann", bag=Bag(drive=201.234)), Player(id="bob", name="Bob")
    user.open_tab("Rounds")
    user.controller.change("Add", lambda inputs: inputs.keeping(ann, bob))
    user.click("Edit me")
    user.controller.change("Keep", lambda inputs: inputs.editing(ann, {"rounds": ROUNDS}))
    user.type("Name", "bob")
    user.click("Save")
    assert any(text.startswith("You keep a player called bob already") for text in user.texts)
    user.type("Name", "Annie")
    user.click("Save")
    assert user.library == Library(players=(replace(ann, name="Annie", rounds=ROUNDS), bob))


def test_the_longest_bar_fits_the_smallest_window(user):
    long = "W" * 60
    players = [Player(id=name.lower(), name=name, rounds=ROUNDS) for name in ("Me", long)]
    course = replace(CLUB, name=long, tees=(replace(CLUB.tees[0], name=long),))
    user.open_tab("Rounds")
    user.controller.change("Add", lambda inputs: inputs.keeping(*players, course))
    user.choose("Lengths in", "Metres")
    user.type("Wind", 48)
    for name in "Me", long:
        user.choose("Me", name)
        last = user.field("Wind from")
        assert last.mapTo(user.window, last.rect().topRight()).x() < 1280
        bar = user.controller.panels[0].widget()
        assert bar.minimumSizeHint().width() < 1180  # room for a wider font


def test_another_kept_player_can_be_me():
    bob = Player(id="bob", name="Bob", index=7)
    tab = FormUser("holes", Library(players=(bob,)))
    tab.choose("Me", "Bob")
    assert (me(tab.library), tab.library.players, tab.scenario.index) == (bob, (bob,), 7)


def test_the_index_that_my_rounds_suggest_is_the_hint_and_can_be_taken():
    tab, estimate = (
        FormUser("holes", Library(players=(Player(id="me", name="Ann", rounds=ROUNDS),))),
        estimated_index(Player(rounds=ROUNDS)),
    )
    assert (tab.field("Index").hint, me(tab.library).index) == (index_text(estimate), None)
    tab.click(f"Use {index_text(estimate)}")
    assert me(tab.library).index == estimate
