"""Sketches stay with their course, and a game with its player."""

import pytest

from tests.support.paths import DATA


def document(user):
    return user.controller.bench.document


def open_a_new_course(user):
    """On Golf, where the Holes tab's sketches of it then show."""
    user.open_tab("Golf")
    user.choose("Example", "Club knockout")
    user.click("New course")
    user.choose("Holes", "9")
    user.type("Course", "My course")
    user.keys("White\n\n\n" + "\n" * 9 + "4" * 9 + "\n" + "\n".join("123456789") + "\n")
    user.click("Save")
    user.open_tab("Holes")
    user.choose("Course", "My course")


def test_a_sketch_serves_every_tee_and_the_golf_tab_and_outlives_the_document(user):
    user.open_tab("Holes")
    assert not user.controller.bench.library.courses
    user.type("Fairway width", 21)
    user.click("Try an aim")
    user.choose("Hole", "5: par 3")
    assert "Your idea" not in user.page.note
    user.choose("Course", "Augusta")
    user.choose("Course", "Yellow")
    user.choose("Hole", "12: par 4, 331 yd")
    assert (user.field("Fairway width").text(), "Your idea" in user.page.note) == ("21 yd", True)

    user.open_tab("Golf")
    user.choose("Example", "Club knockout")
    assert document(user).golf.course.sketch_of(12).fairway == 21
    user.open_tab("Holes")
    user.type("Fairway width", 23)
    assert document(user).golf.course.sketch_of(12).fairway == 23
    user.restart()
    with user.answering("Discard"):
        user.menu("File", "New")
    user.open_tab("Holes")
    assert user.field("Fairway width").text() == "23 yd"
    assert not document(user).held.courses
    user.click("Back to the original sketch")
    assert user.field("Fairway width").text() == "32 yd"
    user.menu("Edit", "Undo")
    assert user.field("Fairway width").text() == "23 yd"


def test_a_game_is_kept_with_its_player(user):
    user.open_tab("Holes")
    user.type("Your drive goes", 260)
    user.choose("Player", "Keep as a player")
    user.choose("Usual miss", "Left")
    (player,) = user.controller.bench.library.players
    assert (player.index, player.game.drive, player.game.miss) == (15, 260, "left")
    user.open_tab("Golf")
    user.choose("Example", "Club knockout")
    user.choose("Your name", "Me")
    assert document(user).golf.me.game == player.game
    user.type("Your handicap index", 9)
    assert (document(user).holes.me.index, document(user).holes.me.game) == (9, player.game)


def test_a_document_saves_its_hole(user, tmp_path):
    user.open_tab("Holes")
    user.click("+ Creek")
    user.click("Move the ball")
    answer, saved = user.answer, document(user).holes
    with user.choosing(tmp_path / "hole.lvb"):
        user.menu("File", "Save As")
    user.menu("File", "New")
    with user.choosing(tmp_path / "hole.lvb"):
        user.menu("File", "Open…")
    assert (user.answer, document(user).holes) == (answer, saved)


def test_a_format_1_document_gets_the_users_own_worked_hole(user):
    user.open_tab("Holes")
    user.type("Fairway width", 21)
    with user.answering("Discard"):
        user.window.files.open(DATA / "documents/format-1.lvb")
    user.open_tab("Holes")
    assert user.field("Fairway width").text() == "21 yd"
    assert not user.controller.bench.held_on("holes")


def test_a_course_of_ones_own_is_sketched_from_its_card(user):
    open_a_new_course(user)
    assert user.error == "Enter this hole's length, from the scorecard."
    user.type("Length on the card", 720)
    assert "40 to 700 yards" in user.error
    user.type("Length on the card", 320)
    user.choose("Card is in", "Metres")
    assert user.controller.report.hole.length == pytest.approx(350, abs=0.1)
    assert "320 metres" in user.page.caption
    assert not document(user).golf.course.sketches
    user.click("+ Bunker")
    assert [sketch.id for sketch in document(user).golf.course.sketches] == [9]
    user.click("Delete this sketch")
    assert not document(user).golf.course.sketches


def test_correcting_the_example_course_keeps_the_tee_and_the_sketch(user):
    user.open_tab("Holes")
    user.choose("Course", "Yellow")
    user.type("Fairway width", 21)
    user.click("Edit course")
    user.type("Course", "Home")
    user.click("Save")
    assert user.field("Course").currentText() == "Home: Yellow"
    assert user.field("Fairway width").text() == "21 yd"
    assert [entry.name for entry in user.library.courses if entry.course] == ["Home"]


def test_a_short_hole_gets_its_par_and_keeps_what_is_added_in_sight(user):
    open_a_new_course(user)
    user.type("Length on the card", 90)
    user.type("Par on the card", 3)
    assert document(user).golf.course.tees[0].holes[8].par == 3
    user.choose("Card is in", "Metres")
    user.choose("Card is in", "Yards")
    user.choose("Bends", "Dogleg left")
    for _ in range(3):
        user.click("+ Trees")
    sketch = document(user).holes.sketch
    distances = {feature.centre.to_green for feature in sketch.features}
    assert len(distances) == 3
    assert max(sketch.corner, *distances) < 80
    user.type("Corner to green", 120)
    assert "That corner is behind this tee." in user.texts
