"""All that the Holes tab's advice depends on."""

from typing import Self

from msgspec.structs import replace

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course, Tee, Unit
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.engine.validation import Frozen


class HolesScenario(Frozen, frozen=True, kw_only=True):
    """Asks about the hole with this `number`, or about the `whole_course`.

    The `golfer` has an index. The answer is worded in `unit`.
    """

    course: Course
    golfer: Player
    wind: Wind
    number: int
    situation: Situation
    unit: Unit
    whole_course: bool = False

    @property
    def tee(self) -> Tee:
        return self.golfer.tee_on(self.course)

    @property
    def index(self) -> float:
        assert self.golfer.index is not None
        return self.golfer.index

    @property
    def bag(self) -> Bag:
        return self.golfer.bag

    @property
    def par(self) -> int:
        return self.tee.holes[self.number - 1].par

    @property
    def length(self) -> float | None:
        """Give the hole's length in yards, if the card has one."""
        return self.course.yards(self.tee, self.number)

    @property
    def sketch(self) -> Sketch:
        """Give the hole's sketch. One without is taken as a straight hole between trees."""
        return self.course.sketch_of(self.number) or Sketch()

    def on_tee(self, number: int) -> Self:
        """Ask for the lowest average from that hole's tee."""
        return replace(self, number=number, situation=Situation(), whole_course=False)
