"""A goal, and the copies counted toward it."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Ints

ITEMS = ("A", "B", "off", "any")


class Copies(NamedTuple):
    """Copies of A and of B. Step j of the way is j of each, or all that are wanted if fewer.

    Holding i of A and j of B is holding i * (b + 1) + j. Spare copies are not counted.
    """

    a: int
    b: int = 0

    @property
    def steps(self) -> int:
        return max(self)

    @property
    def holdings(self) -> int:
        return (self.a + 1) * (self.b + 1)

    def wants(self, item: str) -> int:
        return {"A": self.a, "B": self.b, "any": self.a + self.b}.get(item, 0)

    def successors(self) -> Ints:
        """[item, holding]: the holding with one more of each of `ITEMS`."""
        table = np.arange(self.holdings)[None].repeat(len(ITEMS), axis=0)
        grid = table.reshape(len(ITEMS), self.a + 1, self.b + 1)
        grid[0, :-1] += self.b + 1
        grid[1, :, :-1] += 1
        return table

    def steps_met(self, choices: int) -> Ints:
        """The steps that each holding meets. Free choices are best kept until they complete one."""
        if not (self.a and self.b):
            return np.minimum(np.arange(choices, choices + self.holdings), self.steps)
        a, b = np.divmod(np.arange(self.holdings), self.b + 1)
        level = np.zeros(self.holdings, dtype=np.int64)
        for bit in reversed(range(self.steps.bit_length())):  # a binary search for all at once
            step = np.minimum(level + 2**bit, self.steps)
            short = (step.clip(0, self.a) - a).clip(0) + (step.clip(0, self.b) - b).clip(0)
            level[short <= choices] = step[short <= choices]
        return level
