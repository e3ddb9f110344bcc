import pytest

from lvbgui.engine.golf.model.hole_map import MAP_CREDIT
from lvbgui.library.golf.current import home_course
from tests.support.history_tab import dialog_when_read, drop
from tests.support.maps import circle, routing, written


def sketch(user, number):
    return home_course(user.library).sketch_of(number)


@pytest.mark.journey
def test_a_dropped_map_is_numbered_walked_corrected_and_shared(user, tmp_path):
    bunker = ({"golf": "bunker"}, circle(220 + 20j, 8))
    dialog = drop(user, written(tmp_path, [*routing([None] * 3), bunker], "json"))
    assert dialog.picture.drawing.credit == MAP_CREDIT
    user.type("Row 1: Hole", 1)
    assert not user.library.courses
    user.click("Number the rest")
    user.type("Name", "Heath")
    user.click("Import")
    user.keys("+wo↑b\n")
    user.click("Close")
    first, second, third = (sketch(user, number) for number in (1, 2, 3))
    assert (first.left.kind, first.left.at, first.right.kind) == ("water", 40, "open")
    assert (second.left.kind, second.behind.kind) == ("trees", "out")
    assert [each.map.confirmed for each in (first, second, third)] == [True, True, False]

    assert user.inputs.question.hole == 1
    user.choose("Hole", "3:")
    assert "not confirmed" in user.answer
    user.click("Confirm the sides")
    user.keys("\n")
    assert user.controller.report.answer
    assert user.chart("Hole").drawing.credit == MAP_CREDIT
    assert MAP_CREDIT in user.page.caption

    user.choose("Hole", "1:")
    user.click("Outlines")
    user.choose("Outline 3: What", "Water, yellow")
    user.click("Remove outline 2")
    kept = [(each.kind, each.stakes) for each in sketch(user, 1).map.outlines]
    assert kept == [("water", "yellow"), ("green", "red")]
    assert MAP_CREDIT in " ".join(user.share(tmp_path / "hole.lvb").values())
    assert "OpenStreetMap contributors" in (tmp_path / "hole.lvb").read_text(encoding="utf-8")

    user.open_tab("Golf")
    user.choose("Example", "Your own match")
    assert any("The stroke indexes are guesses." in text for text in user.texts)


def test_a_refusal_changes_nothing_and_an_import_is_one_step(user, tmp_path):
    before = user.library
    (kml := tmp_path / "course.kml").write_text("<kml/>")
    user.open_tab("Golf")
    user.menu("File", "Import a map…")
    for path in kml, written(tmp_path, routing([1, 2])):
        with user.choosing(path):
            user.click("Open a file…")
        dialog_when_read(user)
        assert any("KML" in text for text in user.texts) == (path == kml)
        assert user.library == before
    assert any("Type the course's name" in text for text in user.texts)
    user.type("Name", "Heath")
    user.click("Import")
    user.click("Close")
    assert home_course(user.library).name == "Heath"
    user.menu("Edit", "Undo Import a map")
    assert user.library == before
