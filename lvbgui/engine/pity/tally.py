"""A goal, and the copies counted toward it."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.base import Ints


class Goal(NamedTuple):
    """Copies of A and of B. Step j of the way is j of each, or all that are wanted if fewer."""

    a: int
    b: int = 0

    @property
    def steps(self) -> int:
        return max(self)

    @property
    def tallies(self) -> int:
        return (self.a + 1) * (self.b + 1)

    def wants(self, item: str) -> int:
        return {"A": self.a, "B": self.b, "any": self.a + self.b}.get(item, 0)

    def after(self, item: str) -> Ints:
        """The tally that each tally becomes with one more `item`. Spare copies do not count."""
        a, b = self._held()
        a, b = np.minimum(a + (item == "A"), self.a), np.minimum(b + (item == "B"), self.b)
        return a * (self.b + 1) + b

    def levels(self, choices: int) -> Ints:
        """The steps that each tally meets. Free choices are best kept until they complete one."""
        a, b = self._held()
        if not (self.a and self.b):
            return np.minimum(a + b + choices, self.steps)
        steps = np.arange(1, self.steps + 1)[:, None]
        short = np.maximum(np.minimum(steps, self.a) - a, 0)
        short += np.maximum(np.minimum(steps, self.b) - b, 0)
        return np.asarray((short <= choices).sum(axis=0))

    def _held(self) -> tuple[Ints, Ints]:
        return np.divmod(np.arange(self.tallies), self.b + 1)
