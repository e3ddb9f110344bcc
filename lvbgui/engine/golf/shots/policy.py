"""What comes of playing a hole one way, from every state."""

from dataclasses import dataclass

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.shots.plane import Places

STROKES = np.arange(48)
"""The last axis of every distribution of strokes. The last one counts all that are beyond it."""
FEWEST = 2
"""A shot and a putt: the model holes nothing from off the green."""

# Among shots with all but the same chance of a score, the one with the lower average is chosen.
_CHANCE_PER_STROKE = 1e-3


@dataclass(frozen=True, eq=False)
class HolePolicy:
    """Holds one way to play a hole from every state.

    By state, `strokes` is the distribution of the strokes left to play, and `targets` the next
    shot's aim. By outcome, `after` is that of a shot's own stroke and all that follow it. The plan
    tries to hole out `within` so many strokes, or without that for the lowest average.
    """

    strokes: Floats
    targets: Places
    after: Floats
    within: int | None = None


def by_outcome(free: Floats, penalised: Floats) -> Floats:
    """Make `HolePolicy.after` from each state's strokes left, without a penalty and after one."""
    after = np.zeros((2, *free.shape))
    for more, strokes, moved in (1, free, after[0]), (2, penalised, after[1]):
        moved[:, more:] = strokes[:, :-more]
        moved[:, -1] += strokes[:, -more:].sum(axis=1)
    return after.reshape(-1, len(STROKES))


def losses(within: int | None) -> Floats:
    """Give what a plan minimises, for each of STROKES: that number, or the chance of missing."""
    counts = STROKES.astype(np.float64)
    return counts if within is None else (within < counts) + _CHANCE_PER_STROKE * counts
