"""Edits of a Holes scenario."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from lvbgui.changes import Change, put
from lvbgui.engine.golf.shots.scenario import HolesScenario
from lvbgui.views.text.holes import METRES, YARDS, Unit

T = TypeVar("T")


@dataclass(frozen=True)
class Part(Generic[T]):
    """Something that is edited by its own paths, wherever the scenario keeps it."""

    name: str
    of: Callable[[HolesScenario], T]
    into: Callable[[HolesScenario, T], HolesScenario]

    def put(self, scenario: HolesScenario, values: Mapping[str, object]) -> HolesScenario:
        return self.into(scenario, put(self.of(scenario), values))

    def change(self, values: Mapping[str, object]) -> Change:
        return partial(self.put, values=values)


SKETCH = Part("sketch", lambda scenario: scenario.sketch, HolesScenario.with_sketch)
QUESTION = Part("question", lambda scenario: scenario.question, HolesScenario.with_question)
GAME = Part(
    "game",
    lambda scenario: scenario.me.game,
    lambda scenario, game: put(scenario, {"me.game": game}),
)


def unit_of(scenario: HolesScenario) -> Unit:
    return METRES if (scenario.unit or scenario.course.unit) == "metres" else YARDS
