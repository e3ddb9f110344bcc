"""What the Knapsack tab asks. It uses nothing from the library."""

from datetime import date
from functools import cache
from typing import Self

from msgspec import field

from lvbgui.engine.knapsack import KnapsackScenario, random_items
from lvbgui.library.entries import Library
from lvbgui.questions.question import Question


@cache
def _example() -> KnapsackScenario:
    """Draw the items only when they are needed, as numpy's generators are slow to load."""
    return KnapsackScenario(items=random_items(seed=1), count=20)


class KnapsackQuestion(Question, frozen=True, kw_only=True):
    problem: KnapsackScenario = field(default_factory=_example)

    def resolve(self, library: Library, today: date) -> KnapsackScenario:
        return self.problem

    def trim(self, library: Library, today: date) -> tuple[Self, Library]:
        return self, Library()
