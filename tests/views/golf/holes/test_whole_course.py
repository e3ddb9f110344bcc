"""The whole course, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lvbgui.views.toolkit import runner


def test_the_course_fills_in_and_a_click_opens_a_hole(user, monkeypatch):
    user.open_tab("Holes")
    monkeypatch.setattr(runner, "PATIENCE", 0)
    previews = []
    user.controller.runner.previewed.connect(previews.append)
    user.click("The whole course")
    assert user.answer.startswith("The right plays save")
    user.type("Your drive goes", "241")
    plays = [page.panes[0][0].chart().columns[3].values for page in previews]
    assert any(0 < each.count("…") < 18 for each in plays)

    table = user.chart("Course")
    play, average = (table.model().index(4, column).data() for column in (3, 5))
    middle = table.visualRect(table.model().index(4, 3)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    user.wait()
    assert (user.answer, user.page.figures[0].value) == (play, average)
    assert user.page.subject.endswith("hole 5")
