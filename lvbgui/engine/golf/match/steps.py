"""What each hole does to the standing, in each combination of the golfers' forms.

Here "forms" runs over those combinations: 81 in a four-ball, and one where all chances are typed.
"""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats

_MOST_AT_ONCE = 300_000  # numbers in a working array, which is quicker while it fits the cache


class Steps(NamedTuple):
    """Holds the `chances[hole, forms, play, k]` that the hole moves the standing by `lowest + k`.

    `prior` is the chance of the forms before a ball is hit. The range of swings includes 0.
    A hole with fewer plays repeats its first.
    """

    chances: Floats
    lowest: int
    prior: Floats

    @property
    def highest(self) -> int:
        return self.lowest + int(self.chances.shape[3]) - 1

    @property
    def mean(self) -> Floats:
        """Give (holes, plays, swings) over all forms."""
        holes, forms, plays, _ = self.chances.shape
        mean: Floats = self.prior @ self.chances.reshape(holes, forms, -1)
        return mean.reshape(holes, plays, -1)

    @property
    def occurs(self) -> Bools:
        """Give (holes, swings): whether any play can give that swing."""
        return np.asarray(self.chances.any(axis=(1, 2)))

    def beliefs(self, reach: Floats) -> Floats:
        """Give the chance of the forms at each place, from the (forms, places) of getting there.

        That is Bayes' rule. A place that no form leads to says nothing about form.
        """
        reach = np.where(reach.any(axis=0), reach, self.prior[:, None])
        beliefs: Floats = reach / reach.sum(axis=0)
        return beliefs


def windows(values: Floats, count: int) -> Floats:
    """Give a view of contiguous `values` in which [..., k, x] is values[..., x + k], for k < count.

    `sliding_window_view` takes longer than the products that are taken of it.
    """
    shape = *values.shape[:-1], count, values.shape[-1] - count + 1
    return np.ndarray(shape, float, values, strides=(*values.strides, values.itemsize))


def leads(mine: Floats, theirs: Floats) -> Floats:
    """Give the chances of their score less mine, lowest first, for each pair of the sides' forms.

    `mine` is (holes, forms, plays, scores), and `theirs` (holes, forms, scores).
    """
    holes, forms, count = theirs.shape
    padded = np.zeros((holes, 1, forms, 3 * count - 2))
    padded[:, 0, :, count - 1 : 1 - count] = theirs
    chances: Floats = mine[:, :, None] @ windows(padded, count)
    return chances


def step_back(chances: Floats, values: Floats) -> Floats:
    """Value each play in each form: [f, a, x] is the sum of chances[f, a, k] * values[f, x + k].

    The result is narrower than `values`, which are those after the hole, by swings - 1.
    """
    options: Floats = chances @ windows(np.ascontiguousarray(values, float), chances.shape[-1])
    return options


def step_on(chances: Floats, reach: Floats) -> Floats:
    """Play a hole: [f, y] is the sum of chances[f, a, k] * reach[f, a, y - k] over a and k."""
    forms, _, swings = chances.shape
    width = reach.shape[2] + swings - 1
    if forms > 1 and forms * swings * width > _MOST_AT_ONCE:
        halves = map(step_on, np.array_split(chances, 2), np.array_split(reach, 2))
        return np.concatenate(list(halves))
    moved = np.zeros((forms, swings, width + 1))
    moved[..., :-swings] = chances.transpose(0, 2, 1) @ reach
    # Read in rows that are one shorter, each row lies one place further right than the last.
    after: Floats = moved.reshape(forms, -1)[:, :-swings].reshape(forms, swings, width).sum(axis=1)
    return after
