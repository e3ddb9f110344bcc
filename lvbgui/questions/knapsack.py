"""What the Knapsack tab asks. It uses nothing from the library."""

from datetime import date
from typing import Self

from lvbgui.engine.knapsack import KnapsackScenario, random_items
from lvbgui.library.entries import Library
from lvbgui.questions.question import Question


class KnapsackQuestion(Question, frozen=True, kw_only=True):
    problem: KnapsackScenario = KnapsackScenario(items=random_items(seed=1), count=20)

    def resolve(self, library: Library, today: date) -> KnapsackScenario:
        return self.problem

    def trim(self, library: Library, today: date) -> tuple[Self, Library]:
        return self, Library()
