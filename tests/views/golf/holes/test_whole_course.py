"""The whole course, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lvbgui.changes import put
from lvbgui.document import Document
from lvbgui.engine.golf.holes.course_report import solve_course
from lvbgui.library.golf.current import home_course
from lvbgui.views.golf.holes.whole_course import present
from lvbgui.views.toolkit import runner
from tests.support.hole_cases import club_with


def test_the_course_fills_in_and_a_click_opens_a_hole(user, monkeypatch):
    user.open_tab("Holes")
    user.give(home_course(club_with(3, 5, 12, 13)))
    monkeypatch.setattr(runner, "PATIENCE", 0)
    previews = []
    user.controller.runner.previewed.connect(previews.append)
    user.click("The whole course")
    assert user.answer.startswith("The right plays save")
    user.type("Your drive goes", "241")
    plays = [page.panes[0][0].chart().columns[3].values for page in previews]
    assert any(0 < each.count("…") < 4 for each in plays)

    table = user.chart("Course")
    play, average = (table.model().index(4, column).data() for column in (3, 5))
    middle = table.visualRect(table.model().index(4, 3)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    user.wait()
    assert (user.answer, user.page.figures[0].value) == (play, average)
    assert user.page.subject.endswith("hole 5")


def test_a_slicer_in_metres_gets_a_few_key_holes_and_a_round_distance():
    changes = {"unit": "metres", "golfer.bag.miss": "right"}
    report = solve_course(put(Document().scenario("holes"), changes))
    table = present(report).panes[0][0].chart()
    assert sum(hole.matters for hole in report.holes) > sum(table.bold) == 5
    assert present(report).figures[1].label == "saved by driving 10 metres further"
