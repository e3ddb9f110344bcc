"""The Holes tab's result."""

from dataclasses import dataclass

from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.answer import Answer, answer
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.playable import UnplayableError
from lvbgui.engine.golf.shots.scenario import HolesScenario
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.engine.golf.shots.skill import Skill
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint, keep_going


@dataclass(frozen=True, eq=False)
class HolesReport:
    """A sketch that cannot be played has a `refusal` and no `answer`. It is reported all the same,
    so that the golfer sees it, and can drag it right.
    """

    scenario: HolesScenario
    layout: Layout
    skill: Skill
    answer: Answer | None
    refusal: UnplayableError | None = None

    @property
    def hole(self) -> SketchedHole:
        return self.layout.hole

    @property
    def question(self) -> Situation:
        return self.scenario.question


def solve(scenario: HolesScenario, checkpoint: Checkpoint = keep_going) -> HolesReport:
    hole, bag, index = _hole_of(scenario), scenario.me.bag, scenario.me.index
    if index is None:
        raise InputError("me.index", "Enter a handicap index, or a guess at one.")
    checkpoint(0)
    try:
        found = answer(hole, bag, index, scenario.question)
    except UnplayableError as error:
        return HolesReport(scenario, Layout(hole), Skill(bag, index), None, error)
    return HolesReport(scenario, found.layout, found.skill, found)


def _hole_of(scenario: HolesScenario) -> SketchedHole:
    course = scenario.with_sketch(scenario.sketch).course
    field = f"{scenario.hole_path}.length"
    try:
        hole = course.sketched(scenario.tee, scenario.hole)
    except InputError as error:
        raise InputError(field, str(error)) from None
    if hole is None:
        raise InputError(field, "Enter this hole's length, from the scorecard.")
    return hole
