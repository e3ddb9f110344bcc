import pytest
from PySide6.QtWidgets import QApplication

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import RiskyShot
from lvbgui.library.entries import Library
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.golf.courses.draft import CellAddress
from lvbgui.views.text.formatting import number
from tests.support.seasons import PARS, STROKE_INDEXES

LENGTHS = [110 * par - 160 + hole for hole, par in enumerate(PARS)]


def entered(numbers):
    return "".join(f"{number}\n" for number in numbers)


@pytest.fixture
def typist(start_on):
    user = start_on("rounds")
    user.click("New course")
    yield user
    assert not QApplication.activeModalWidget()


def complaint():
    return QApplication.activeModalWidget().error.text()


def saved(user):
    user.click("Save")
    (course,) = user.library.courses
    assert user.library.profile.course == course.id
    return course


def type_first_tee(user, slope=125, indexes=STROKE_INDEXES):
    user.keys(f"Elm Park\nWhite\n71.2\n{slope}\n" + entered(LENGTHS))
    user.keys("".join(map(str, PARS)) + "\n" + entered(indexes[:-1]))
    assert not complaint()
    assert "Still to type: 1 stroke index." in user.texts
    user.keys(entered(indexes[-1:]))


@pytest.mark.journey
def test_two_tees_by_keyboard_with_totals_to_check(typist):
    type_first_tee(typist)
    typist.keys("Red\n72.5\n128\n" + entered(length - 30 for length in LENGTHS) + "5")
    cells = typist.cells("Scorecard")
    assert cells["Out"][:3] == [number(sum(LENGTHS[:9])), "36", ""]
    assert cells["Total"][:6] == [number(5193), "72", "✓", number(4653), "73", "✓"]
    white, red = saved(typist).tees
    assert [(h.length, h.par, h.stroke_index) for h in white.holes] == list(
        zip(LENGTHS, PARS, STROKE_INDEXES, strict=True)
    )
    assert typist.library.courses[0].unit == "yards"  # as the bar had it
    assert (red.name, red.rating, red.slope, red.par) == ("Red", 72.5, 128, 73)
    assert [typist.field(name).currentText() for name in ("Course", "Tee")] == ["Elm Park", "White"]
    assert typist.menu_action("Edit", "Undo").text().endswith("New course")
    typist.menu("Edit", "Undo")
    assert typist.library == Library()


def test_a_nines_rating_that_is_hidden_again_is_not_saved(typist):
    type_first_tee(typist)
    typist.click("Each nine has its own rating")
    typist.field("Scorecard").go_to(CellAddress(0, "front.rating"))
    typist.field("Scorecard").setFocus()
    typist.keys("30")
    assert ["30"] in [line[:1] for line in typist.cells("Scorecard").values()]
    typist.click("Each nine has its own rating")
    assert saved(typist).tees[0].front.rating is None


def test_tab_leads_from_the_name_through_the_card_to_save(typist):
    typist.keys("\t" * 5 + "White")
    assert typist.cells("Scorecard")["Tee"][0] == "White"
    typist.press("End", "Tab")
    assert QApplication.focusWidget().text() == "Save"
    with typist.answering("Discard"):
        typist.click("Cancel")


def test_down_moves_and_changes_nothing(typist):
    type_first_tee(typist)
    typist.keys("←↓↓↓→↓↓↓↓↑")
    assert tuple(hole.par for hole in saved(typist).tees[0].holes) == PARS


def test_a_repeated_stroke_index_is_named_once_the_card_is_complete(typist):
    type_first_tee(typist, indexes=(7, 7, *STROKE_INDEXES[2:]))
    typist.click("Save")
    assert complaint().startswith("White: Holes 1 and 2 both have stroke index 7")
    typist.keys("3")
    assert not complaint()
    assert saved(typist).tees[0].holes[1].stroke_index == 3


def test_a_slope_above_155_is_taken_with_a_warning(typist):
    type_first_tee(typist, slope=160)
    assert any("slopes usually stop at 155" in text for text in typist.texts)
    assert saved(typist).tees[0].slope == 160


@pytest.mark.parametrize("across", [True, False])
def test_a_pasted_block_with_its_totals(typist, across):
    def with_totals(title, numbers, total=sum):
        front, back = numbers[:9], numbers[9:]
        return [title, *front, total(front), *back, total(back), total(numbers)]

    lines = [with_totals("Yards", LENGTHS), with_totals("Par", PARS)]
    lines.append(with_totals("SI", STROKE_INDEXES, lambda _: ""))
    typist.keys("Elm\nWhite\n\n\n")
    block = lines if across else zip(*lines, strict=True)
    typist.paste("\n".join("\t".join(map(str, line)) for line in block))
    assert [(h.length, h.par, h.stroke_index) for h in saved(typist).tees[0].holes] == list(
        zip(LENGTHS, PARS, STROKE_INDEXES, strict=True)
    )


def test_nine_holes(typist):
    typist.choose("Holes", "9")
    typist.field("Course").setFocus()
    typist.keys("Wee\nMain\n33.1\n\n→434434434\n" + entered(range(1, 10)))
    assert saved(typist).size == 9
    typist.open_tab("Holes")
    assert typist.field("Hole").currentText() == "9: par 4, no sketch"


def test_a_half_typed_card_is_not_lost_to_a_slip(typist):
    typist.keys("Elm\nWhite\n")
    typist.click("Save")
    assert complaint() == "The card is not complete yet."
    with typist.answering("Cancel"):
        typist.click("Cancel")
    assert typist.cells("Scorecard")["Tee"][0] == "White"
    with typist.answering("Discard"):
        typist.click("Cancel")
    assert not typist.library.courses


def test_a_course_needs_a_name_of_its_own(typist):
    type_first_tee(typist)
    for name, objection in ("", "Give the course a name."), ("Club, par 72", "You have a course"):
        typist.type("Course", name)
        typist.click("Save")
        assert complaint().startswith(objection)
    typist.type("Course", "Elm")
    assert saved(typist).name == "Elm"


def test_a_shipped_course_is_corrected_under_its_id_and_keeps_all_else(user):
    club, shots = shipped_courses()["club"], (RiskyShot(hole=13),)
    user.open_tab("Holes")
    user.click("Edit course")
    user.click("Save")
    assert user.library == Library()

    user.choose("Tee", "Yellow")
    user.type("Fairway width", 21)
    user.click("Edit course")
    user.click("Remove this tee")
    user.type("Course", "Home")
    # As an import from another window could, while the dialog is open.
    user.controller.change("Shots", lambda inputs: inputs.editing(club, {"shots": shots}))
    sketches = user.library.courses[0].sketches
    values = {"name": "Home", "tees": club.tees[1:], "sketches": sketches, "shots": shots}
    assert saved(user) == put(club, values)
    assert user.field("Tee").currentText() == "Yellow"
    assert user.field("Fairway width").text() == "21 yd"
