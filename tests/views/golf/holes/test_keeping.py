"""Sketches stay with their course, a bag with its player, and a file holds one hole."""

import msgspec
import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course, Hole, RiskyShot, Tee
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import EXAMPLE_INDEX, home_course, me
from lvbgui.presets.courses import shipped_courses
from tests.support.form_user import TODAY, FormUser

CLUB = shipped_courses()["club"]
NINE = Tee(name="Main", holes=tuple(Hole(par=4, stroke_index=at + 1) for at in range(9)))
WEE = Course(id="wee", name="Wee course", tees=(NINE,))
ROUNDS = tuple(
    Round(id=str(at), label="Secret", course_name="Afar", tee=CLUB.tees[0], strokes=(5,) * 18)
    for at in range(3)
)


@pytest.fixture
def tab():
    return FormUser("holes", Library(courses=(WEE,)))


def shared(tab):
    question, library = tab.inputs.question.trim(tab.library, TODAY)
    return FormUser("holes", library, question)


def test_looking_adds_no_entry(tab):
    tab.choose("Hole", "5: par 3")
    tab.solve()
    tab.click("Try an aim")
    tab.choose("Lengths in", "Metres")
    tab.choose("Course", "Wee")
    tab.choose("Course", "Club")
    assert list(tab.library.entries()) == [WEE]


def test_a_sketch_serves_every_tee_and_what_was_asked_is_found_again(tab):
    tab.type("Fairway width", 21)
    tab.solve()
    tab.click("Try an aim")
    tab.choose("Hole", "5: par 3")
    assert "Your idea" not in tab.page.note
    tab.choose("Hole", "12: par")
    tab.choose("Course", "Wee")
    assert (tab.scenario.number, tab.scenario.situation.aim) == (9, None)
    tab.choose("Course", "Club")
    tab.choose("Tee", "Yellow")
    assert tab.shown("Hole") == "12: par 4, 331 yd"
    assert (tab.shown("Fairway width"), "Your idea" in tab.page.note) == ("21 yd", True)


def test_a_shipped_course_is_kept_under_its_id_only_while_it_differs(tab):
    tab.type("Fairway width", 21)
    own = home_course(tab.library)
    assert tab.library.courses == (WEE, own)
    assert replace(own, sketches=CLUB.sketches) == CLUB
    assert home_course(tab.library.without(own)) == CLUB
    tab.click("Back to the original sketch")
    assert tab.library.courses == (WEE,)


def test_the_example_returns_when_the_course_on_show_is_deleted(tab):
    example = tab.scenario
    tab.choose("Course", "Wee")
    tab.choose("Play for", "Par")
    assert tab.inputs.question.resolve(tab.library.without(WEE), TODAY) == example


def test_the_bag_is_mine(tab):
    tab.type("Your drive goes", 260)
    tab.choose("Usual miss", "Left")
    tab.click("Your clubs")
    tab.type("Club 2: Goes", 222)
    (player,) = tab.library.players
    assert (player, player.index) == (me(tab.library), None)
    assert (player.bag.drive, player.bag.miss, player.bag.clubs[1].length) == (260, "left", 222)


def test_the_index_is_the_stated_one_or_the_estimate_or_the_examples(tab):
    assert (tab.scenario.index, tab.shown("Index")) == (EXAMPLE_INDEX, "")
    tab.inputs = tab.inputs.editing(me(tab.library), {"rounds": ROUNDS})
    assert tab.scenario.index == estimated_index(Player(rounds=ROUNDS)) != EXAMPLE_INDEX
    tab.type("Index", "+1")
    assert tab.scenario.index == -1


def test_a_course_of_ones_own_is_sketched_from_its_card(tab):
    tab.choose("Course", "Wee")
    for length, message in ("", "Enter this hole's length"), (720, "40 to 700 yards"):
        tab.type("Length on the card", length)
        with pytest.raises(InputError, match=message) as caught:
            assert tab.report
        assert caught.value.field == tab.field("Length on the card").path
    tab.type("Length on the card", 320)
    tab.choose("Card is in", "Metres")
    assert tab.report.hole.length == pytest.approx(350, abs=0.1)
    assert "320 metres" in tab.page.caption
    assert not home_course(tab.library).sketches
    for keep in "+ Bunker", "Keep this as the hole's sketch":
        tab.click(keep)
        assert [sketch.id for sketch in home_course(tab.library).sketches] == [9]
        tab.click("Delete this sketch")
        assert not home_course(tab.library).sketches


def test_a_short_hole_keeps_what_is_added_in_sight(tab):
    tab.choose("Course", "Wee")
    tab.type("Length on the card", 90)
    tab.choose("Bends", "Dogleg left")
    for _ in range(3):
        tab.click("+ Trees")
    sketch = tab.scenario.sketch
    distances = {feature.centre.to_green for feature in sketch.features}
    assert len(distances) == 3
    assert max(sketch.corner, *distances) < 80
    tab.type("Corner to green", 120)
    assert "That corner is behind this tee." in tab.texts


def test_the_example_is_shared_with_its_sketches_and_without_a_golfer(tab):
    file = shared(tab)
    assert (file.page.figures, file.library.players) == (tab.page.figures, ())
    assert file.library.courses[0].sketches == CLUB.sketches


def test_a_file_holds_one_question_and_one_tee_and_nothing_else_of_mine(tab):
    ann = Player(id="ann", name="Ann", bag=Bag(drive=190), rounds=ROUNDS).playing(WEE, NINE)
    club = replace(CLUB, shots=(RiskyShot(hole=12, name="Secret"),))
    tab.inputs = tab.inputs.keeping(ann, Player(id="bob", name="Secret"), club).choosing(me="ann")
    tab.choose("Tee", "Yellow")
    tab.choose("Lengths in", "Metres")
    tab.choose("Play for", "Birdie")
    tab.choose("Hole", "13: par")
    tab.solve()
    tab.click("Move the ball")

    file = shared(tab)
    assert (file.answer, file.page.figures) == (tab.answer, tab.page.figures)
    assert [asked.hole for asked in file.inputs.question.situations] == [13]
    (golfer,) = file.library.players
    index = estimated_index(Player(rounds=ROUNDS))
    assert replace(golfer, tallies=()) == Player(id="ann", name="Ann", index=index, bag=ann.bag)
    assert [(tally.course, tally.totals) for tally in golfer.tallies] == [(CLUB.id, ())]
    (course,) = file.library.courses
    assert (course.tees, course.sketches) == ((CLUB.tees[1],), CLUB.sketches)
    saved = msgspec.json.encode([file.library, file.inputs.question]).lower()
    assert not [word for word in (b"secret", b"afar", b"wee", b"white") if word in saved]
