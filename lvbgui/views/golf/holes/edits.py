"""Edits of the sketch on show, of what is asked about it, and of my bag."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeAlias, TypeVar

from lvbgui.changes import get, put
from lvbgui.engine.golf.holes.scenario import HolesScenario
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.library.golf import courses
from lvbgui.library.golf.current import home_course, me
from lvbgui.questions.holes import HolesQuestion
from lvbgui.questions.inputs import Change, Inputs

_USUAL_LENGTH = 350.0

T = TypeVar("T")
HolesInputs: TypeAlias = Inputs[HolesQuestion]


def scenario_of(inputs: HolesInputs) -> HolesScenario:
    return inputs.question.resolve(inputs.library, inputs.today)


def length_of(inputs: HolesInputs) -> float:
    """Give the yards of the hole on show, or a usual figure until its card has one."""
    return scenario_of(inputs).length or _USUAL_LENGTH


@dataclass(frozen=True)
class Editable(Generic[T]):
    """Edits a struct by its own paths, wherever the library or the question keeps it."""

    name: str
    of: Callable[[HolesInputs], T]
    into: Callable[[HolesInputs, T], HolesInputs]

    def put(self, inputs: HolesInputs, values: Mapping[str, object]) -> HolesInputs:
        old = self.of(inputs)
        try:
            new = put(old, values)
        except IndexError:  # A drawing that lags behind can still offer a hazard that is gone.
            return inputs
        return inputs if new == old else self.into(inputs, new)

    def change(self, values: Mapping[str, object]) -> Change:
        return partial(self.put, values=values)

    def removal(self, path: str, at: int) -> Change:
        """Take one item out of the tuple at `path`."""

        def remove(inputs: HolesInputs) -> HolesInputs:
            items = get(self.of(inputs), path)
            return self.put(inputs, {path: items[:at] + items[at + 1 :]})

        return remove


def with_sketch(inputs: HolesInputs, sketch: Sketch | None) -> HolesInputs:
    """Give the hole on show this sketch, or none."""
    course = home_course(inputs.library)
    course = courses.with_sketch(course, inputs.question.hole_on(course), sketch)
    return inputs.with_library(courses.with_course(inputs.library, course))


def _sketch(inputs: HolesInputs) -> Sketch:
    return inputs.question.sketch_on(home_course(inputs.library))


def _with_edited_sketch(inputs: HolesInputs, sketch: Sketch) -> HolesInputs:
    old = _sketch(inputs).map
    if old and sketch.map and sketch.map.outlines != old.outlines:
        sketch = put(sketch, {"map.corrected": True})
    return with_sketch(inputs, sketch)


def _situation(inputs: HolesInputs) -> Situation:
    return inputs.question.situation_on(home_course(inputs.library))


def _with_situation(inputs: HolesInputs, situation: Situation) -> HolesInputs:
    question = inputs.question.with_situation(home_course(inputs.library), situation)
    return Inputs(inputs.library, question, inputs.today)


SKETCH = Editable("sketch", _sketch, _with_edited_sketch)
SITUATION = Editable("situation", _situation, _with_situation)
BAG = Editable[Bag](
    "bag",
    lambda inputs: me(inputs.library).bag,
    lambda inputs, bag: inputs.editing(me(inputs.library), {"bag": bag}),
)
