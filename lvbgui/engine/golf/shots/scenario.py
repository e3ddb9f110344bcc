"""Everything that the golfer enters on the Holes tab."""

from typing import Literal

from msgspec.structs import replace

from lvbgui.engine.golf.match.scenario import Golfer
from lvbgui.engine.golf.model.course import Course, HoleSketch, Tee
from lvbgui.engine.golf.model.sketch import METRES_PER_YARD, Sketch
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.engine.validation import Frozen, check_range


class Asked(Frozen, frozen=True, kw_only=True):
    """The question about one hole, of the course with this id."""

    course: str
    hole: int
    question: Situation


class HolesScenario(Frozen, frozen=True, kw_only=True):
    """`hole` is a number on the card. Lengths are shown in `unit`, or else in the course's."""

    course: Course
    hole: int = 1
    me: Golfer = Golfer(index=15.0)
    unit: Literal["yards", "metres"] | None = None
    asked: tuple[Asked, ...] = ()

    def __post_init__(self) -> None:
        check_range("hole", self.hole, 1, self.course.size, "The hole")

    @property
    def tee(self) -> Tee:
        chosen = {choice.tee for choice in self.me.tees if choice.id == self.course.id}
        return next((tee for tee in self.course.tees if tee.id in chosen), self.course.tees[0])

    @property
    def hole_path(self) -> str:
        """This hole's place on the card, as fields and errors name it."""
        return f"course.tees.{self.course.tees.index(self.tee)}.holes.{self.hole - 1}"

    @property
    def sketch(self) -> Sketch:
        """A hole that has none yet starts as a straight one between trees."""
        return self.course.sketch_of(self.hole) or Sketch()

    @property
    def question(self) -> Situation:
        return next((asked.question for asked in self.asked if self._is_here(asked)), Situation())

    def yards(self, hole: int) -> float | None:
        """The length of the hole with this number, if the card gives one."""
        length = self.tee.holes[hole - 1].length
        return length and length / (METRES_PER_YARD if self.course.unit == "metres" else 1)

    def with_sketch(self, sketch: Sketch) -> "HolesScenario":
        course = self.course.with_sketches([HoleSketch(id=self.hole, sketch=sketch)])
        return replace(self, course=course)

    def with_question(self, question: Situation) -> "HolesScenario":
        asked = [each for each in self.asked if not self._is_here(each)]
        if question != Situation():
            asked.append(Asked(course=self.course.id, hole=self.hole, question=question))
        return replace(self, asked=tuple(asked))

    def _is_here(self, asked: Asked) -> bool:
        return (asked.course, asked.hole) == (self.course.id, self.hole)
