"""The Holes tab's result for one hole."""

from dataclasses import dataclass, replace

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.holes.scenario import HolesScenario
from lvbgui.engine.golf.match.course_chances import CourseChances, course_chances, played_otherwise
from lvbgui.engine.golf.match.player_model import learn, own_chances
from lvbgui.engine.golf.match.ranks import harder_by
from lvbgui.engine.golf.match.score_model import over_forms
from lvbgui.engine.golf.match.sketched_plays import (
    SketchedCourse,
    SolvedCourse,
    against_calm,
    kept_hole,
    solve_holes,
)
from lvbgui.engine.golf.model.course import SCORES
from lvbgui.engine.golf.model.player import shot_index
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.answer import Answer, answer
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.playable import UnplayableError
from lvbgui.engine.golf.shots.plays import Play
from lvbgui.engine.golf.shots.policy import FEWEST, STROKES
from lvbgui.engine.golf.shots.skill import Skill
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint, keep_going


@dataclass(frozen=True, eq=False)
class HolesReport:
    """Holds the answer for one hole, whose chances are those that a round has on it.

    A sketch that cannot be played has a `refusal` and no `answer`. It is reported all the same, so
    that the golfer sees it, and can drag it right.
    """

    scenario: HolesScenario
    layout: Layout
    skill: Skill
    answer: Answer | None
    refusal: UnplayableError | None = None

    @property
    def hole(self) -> SketchedHole:
        return self.layout.hole


def sketched_course(scenario: HolesScenario) -> SketchedCourse:
    course, tee = scenario.course, scenario.tee
    return SketchedCourse(course, tee, scenario.wind, scenario.bag, scenario.index)


def chances_on(scenario: HolesScenario, solved: SolvedCourse) -> CourseChances:
    """Give the golfer's chances on each hole, as a round has them."""
    learned = learn(scenario.golfer, scenario.course, scenario.tee, scenario.index)
    usual = own_chances(scenario.golfer, scenario.course, scenario.tee, scenario.index)
    return course_chances(solved, scenario.tee, scenario.index, usual, learned)


def solve(scenario: HolesScenario, checkpoint: Checkpoint = keep_going) -> HolesReport:
    """Solve the hole, and then the course's other sketches, on which its level depends."""
    checkpoint(0)
    report = so_far(scenario)
    others = [hole for hole in sketched_course(scenario).holes if hole.result is None]
    if not (report.answer and others):
        return report
    solve_holes(others, checkpoint)
    return so_far(scenario)


def so_far(scenario: HolesScenario) -> HolesReport:
    """Solve the hole, and take its level from those that are solved by now."""
    if scenario.length is None:
        raise InputError("length", "Enter this hole's length, from the scorecard.")
    hole = SketchedHole(sketch=scenario.sketch, par=scenario.par, length=scenario.length)
    hole, bag, index = hole.in_wind(scenario.wind), scenario.bag, shot_index(scenario.index)
    try:
        found = answer(hole, bag, index, scenario.situation)
    except UnplayableError as error:
        return HolesReport(scenario, Layout(hole), Skill(bag, index), None, error)
    if isinstance(plays := kept_hole(hole, bag, index).solve(), str):
        refusal = UnplayableError("Only this wind makes the hole playable", "Leave more room")
        return HolesReport(scenario, found.layout, found.skill, None, refusal)
    calm = chances_on(scenario, sketched_course(scenario).so_far()).calm[:, scenario.number - 1]
    return HolesReport(scenario, found.layout, found.skill, _at_level(found, plays.calm, calm))


def _at_level(found: Answer, best: Play, calm: Floats) -> Answer:
    """Restate an answer for a golfer whose `best` play in still air has (forms, SCORES) of `calm`.

    Away from the tee, what is left of the hole takes its share of the difference.
    """
    par = found.layout.hole.par
    stretch = (par + over_forms(calm) @ SCORES - FEWEST) / (best.mean - FEWEST)
    more = (stretch - 1) * (found.advice.best.mean - FEWEST)

    def from_tee(strokes: Floats) -> Floats:
        by_form = played_otherwise(calm[:, None], *against_calm(best, [strokes], par))
        return np.bincount(par + SCORES, over_forms(by_form[:, 0]), len(STROKES)).astype(float)

    def from_ball(strokes: Floats) -> Floats:
        return harder_by(strokes[None], more).ravel()

    restated = found.restated(from_ball if found.taken else from_tee)
    return replace(restated, means=found.means + (stretch - 1) * (found.means - FEWEST).clip(0))
