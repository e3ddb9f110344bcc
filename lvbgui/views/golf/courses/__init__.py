"""The scorecard in which a course is typed or corrected, for any tab."""

from collections.abc import Callable

from lvbgui.engine.golf.model.course import Course
from lvbgui.views.forms.controls import Link
from lvbgui.views.tab import OpenTab

Take = Callable[[OpenTab, Course], None]
"""What a tab does with the finished course. It may raise InputError."""


def links(course: Course | None, take: Take, name: str = "") -> list[Link]:
    """To correct this course, and to type a new one, which starts with `name`."""

    def show(start: Course | None) -> Callable[[OpenTab], None]:
        def command(tab: OpenTab) -> None:
            from lvbgui.views.golf.courses.dialog import CourseDialog

            CourseDialog(tab, start, take, name).open()

        return command

    new = Link("New course…", command=show(None), tip="Type or paste a scorecard.")
    return [Link("Edit course…", command=show(course)), new] if course else [new]
