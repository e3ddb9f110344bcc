"""The scorecard in which a course is typed or corrected. Saving makes it the home course."""

from lvbgui.engine.golf.model.course import Course
from lvbgui.library.golf.current import home_course
from lvbgui.views.tab import OpenTab


def edit_course(tab: OpenTab) -> None:
    _open(tab, home_course(tab.inputs.library), "")


def new_course(tab: OpenTab, name: str = "") -> None:
    _open(tab, None, name)


def _open(tab: OpenTab, course: Course | None, name: str) -> None:
    # The dialog is loaded on first use, not at start-up.
    from lvbgui.views.golf.courses.dialog import CourseDialog

    CourseDialog(tab, course, name).open()
