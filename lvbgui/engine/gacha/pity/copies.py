"""The copies that a goal wants, and those held on the way to it."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Ints

ITEMS = ("A", "B", "off", "any")


class Copies(NamedTuple):
    """Holds the copies wanted of A and B. *Step* j is j of each, or all that are wanted if fewer.

    A *holding* is the copies held, as one number: i of A and j of B is i * (b + 1) + j. Copies
    beyond those wanted are not counted.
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
        """Give [item, holding]: the holding with one more of each of `ITEMS`."""
        table = np.arange(self.holdings)[None].repeat(len(ITEMS), axis=0)
        grid = table.reshape(len(ITEMS), self.a + 1, self.b + 1)
        grid[0, :-1] += self.b + 1
        grid[1, :, :-1] += 1
        return table

    def steps_met(self, choices: int) -> Ints:
        """Give the steps that each holding meets, with so many free choices besides.

        The player chooses last, and takes whatever is missing.
        """
        if not (self.a and self.b):
            return np.minimum(np.arange(choices, choices + self.holdings), self.steps)
        a, b = np.divmod(np.arange(self.holdings), self.b + 1)
        met = np.zeros(self.holdings, dtype=np.int64)
        for bit in reversed(range(self.steps.bit_length())):  # a binary search for all at once
            step = np.minimum(met + 2**bit, self.steps)
            short = (step.clip(0, self.a) - a).clip(0) + (step.clip(0, self.b) - b).clip(0)
            met[short <= choices] = step[short <= choices]
        return met
