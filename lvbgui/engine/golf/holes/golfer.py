"""The Holes tab's golfer on their course, with the chances that a round gives them."""

from lvbgui.engine.golf.holes.scenario import HolesScenario
from lvbgui.engine.golf.match.course_chances import CourseChances, course_chances
from lvbgui.engine.golf.match.player_model import learn, own_chances
from lvbgui.engine.golf.match.sketched_plays import SketchedCourse, SolvedCourse


def sketched_course(scenario: HolesScenario) -> SketchedCourse:
    course, tee = scenario.course, scenario.tee
    return SketchedCourse(course, tee, scenario.wind, scenario.bag, scenario.index)


def chances_on(scenario: HolesScenario, solved: SolvedCourse) -> CourseChances:
    learned = learn(scenario.golfer, scenario.course, scenario.tee, scenario.index)
    usual = own_chances(scenario.golfer, scenario.course, scenario.tee, scenario.index)
    return course_chances(solved, scenario.tee, scenario.index, usual, learned)
