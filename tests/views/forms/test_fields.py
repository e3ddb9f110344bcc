"""How forms behave, on whichever tab shows it most simply."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lvbgui.views.forms.controls import Input

TABS = ["Pity", "Pull plan", "History", "Golf", "Holes", "Knapsack"]


def test_a_bad_entry_is_marked_and_the_last_result_stays_dimmed(user):
    answer = user.answer
    user.type("Base chance", "120")
    assert "0% to 100%" in user.error
    assert user.field("Base chance").property("invalid")
    assert user.field("Base chance").text() == "120"
    assert user.controller.overlay.isVisible()
    assert user.controller.results.answer.text() == answer
    user.type("Base chance", "0,6")
    assert (user.error, user.field("Base chance").text()) == ("", "0.6%")
    assert user.answer != answer


def test_a_good_entry_counts_while_another_is_bad(user):
    user.type("Base chance", "lots")
    user.type("Tries", "70")
    assert user.controller.inputs.question.ramp.tries == 70
    assert "Enter a number" in user.error


def test_chances_that_are_valid_only_together(start_on):
    user = start_on("golf")
    answer = user.figures
    user.type("Safe: Birdie", "20")
    assert "110%" in user.error
    user.type("Safe: Par", "70")
    assert not user.error
    assert user.figures != answer


def test_a_wrong_total_offers_to_scale(start_on):
    user = start_on("golf")
    user.type("Safe: Par", "30")
    assert "add up to 50%" in user.error
    user.click("Scale to 100%")
    assert [user.field(f"Safe: {s}").text() for s in ("Birdie", "Par")] == ["20%", "60%"]
    assert not user.error


def test_a_bad_entry_goes_with_its_field(start_on):
    user = start_on("golf")
    user.choose("Example", "Your own match")
    user.click("Add a risky shot")
    user.type("Comes off", "x")
    user.choose("Example", "Safe or aggressive")
    assert not user.error
    assert user.figures["you win"] == "49.6%"


def test_typing_180_solves_once(user):
    solved = []
    user.controller.runner.finished.connect(
        lambda result: solved.append(result[0].pursuit.ramp.tries)
    )
    field = user.field("Tries")
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "180")
    user.wait_until(lambda: solved)
    assert solved == [180]


def test_text_is_not_rewritten_while_it_is_typed(user):
    field = user.field("Base chance")
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "3.")
    user.wait_until(lambda: user.controller.inputs.question.ramp.base == 0.03)
    user.wait()
    assert field.text() == "3."


def test_arrow_keys_step_a_number(user):
    QTest.keyClick(user.field("Base chance"), Qt.Key.Key_Up)
    QTest.keyClick(user.field("Tries already failed"), Qt.Key.Key_Up)
    ramp = user.controller.inputs.question.ramp
    assert (ramp.base, ramp.failed) == (0.03, 1)


def test_the_wheel_edits_no_field_that_it_passes_over(user):
    before, point = user.controller.scenario, QPointF(5, 5)
    still = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    for name in "Game", "Tries", "Budget":
        wheel = QWheelEvent(point, point, QPoint(), QPoint(0, -120), *still, False)
        QApplication.sendEvent(user.field(name), wheel)
        assert user.controller.scenario == before, name


def test_the_tab_key_reaches_every_field_in_order_and_each_has_a_name(user):
    for tab in TABS:
        user.open_tab(tab)
        stops = user.controller.form.stops
        stops[0].setFocus()
        for field in stops:
            assert user.window.focusWidget() is field, tab
            assert field.accessibleName(), tab
            if isinstance(field.control, Input) and not hasattr(field.control, "low"):
                assert field.toolTip(), field.accessibleName()
            QTest.keyClick(field, Qt.Key.Key_Tab)


def test_undo_and_redo_cross_tabs(user):
    first = user.answer
    user.type("Tries", "70")
    second = user.answer
    user.open_tab("Knapsack")
    user.type("Capacity", "500")
    QTest.keyClick(user.field("Capacity"), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert user.field("Capacity").text() == ""
    assert user.menu_action("Edit", "Undo").text() == "&Undo Change Tries"
    user.menu("Edit", "Undo")
    assert (user.controller.tab.title, user.answer, user.field("Tries").text()) == (
        "Pity",
        first,
        "55",
    )
    user.menu("Edit", "Redo")
    assert user.answer == second


def test_undo_first_takes_back_a_refused_entry(user):
    user.type("Tries", "70")
    user.type("Base chance", "x")
    user.menu("Edit", "Undo")
    assert (user.field("Base chance").text(), user.field("Tries").text()) == ("2%", "70")
