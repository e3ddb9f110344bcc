"""The Holes tab's two faces: one hole, or the whole course."""

from lvbgui.engine.golf.holes import course_report, report
from lvbgui.engine.golf.holes.course_report import CourseReport
from lvbgui.engine.golf.holes.report import HolesReport
from lvbgui.engine.golf.holes.scenario import HolesScenario
from lvbgui.engine.work_budget import Checkpoint
from lvbgui.views.golf.holes import presenter, whole_course
from lvbgui.views.golf.holes.form import describe
from lvbgui.views.results.page import Page
from lvbgui.views.tab import Parts


def _solve(scenario: HolesScenario, checkpoint: Checkpoint) -> HolesReport | CourseReport:
    solve = course_report.solve_course if scenario.whole_course else report.solve
    return solve(scenario, checkpoint)


def _so_far(scenario: HolesScenario) -> HolesReport | CourseReport:
    return (course_report.course_so_far if scenario.whole_course else report.so_far)(scenario)


def _present(found: HolesReport | CourseReport) -> Page:
    if isinstance(found, CourseReport):
        return whole_course.present(found)
    return presenter.present(found)


PARTS = Parts(describe, _solve, _present, _so_far)
