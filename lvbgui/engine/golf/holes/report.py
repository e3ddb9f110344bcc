"""The Holes tab's result."""

from dataclasses import dataclass

from lvbgui.engine.golf.holes.scenario import HolesScenario
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.answer import Answer, answer
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.playable import UnplayableError
from lvbgui.engine.golf.shots.skill import Skill
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint, keep_going


@dataclass(frozen=True, eq=False)
class HolesReport:
    """Holds the answer for one hole.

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


def solve(scenario: HolesScenario, checkpoint: Checkpoint = keep_going) -> HolesReport:
    if scenario.length is None:
        raise InputError("length", "Enter this hole's length, from the scorecard.")
    hole = SketchedHole(
        sketch=scenario.sketch, par=scenario.par, length=scenario.length, wind=scenario.wind
    )
    checkpoint(0)
    try:
        found = answer(hole, scenario.bag, scenario.index, scenario.situation)
    except UnplayableError as error:
        return HolesReport(scenario, Layout(hole), Skill(scenario.bag, scenario.index), None, error)
    return HolesReport(scenario, found.layout, found.skill, found)
