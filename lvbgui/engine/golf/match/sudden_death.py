"""Extra holes, played round and round until one is won."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.match.backward_induction import TIE, first_best
from lvbgui.engine.golf.match.steps import Steps


class SuddenDeath(NamedTuple):
    """Holds what to play on each hole of the cycle, and each form's chance to `win` them."""

    plays: Ints
    win: Floats


def sudden_death(steps: Steps) -> SuddenDeath | None:
    """Solve W(i) = max over a of won[i, a] + halved[i, a] * W(i + 1), for the mean chances.

    By policy iteration. It starts from the plays least likely to halve and changes one only for
    a strict gain, so every policy on the way ends. None if no policy does.
    """
    won, halved = _won_and_halved(steps.mean, steps.lowest)
    holes, plays = np.arange(len(won)), halved.argmin(axis=1)
    if halved[holes, plays].prod() > 1 - 1e-9:
        return None
    while True:
        chances = _chances_to_win(won[holes, plays], halved[holes, plays])
        options = won + halved * np.roll(chances, -1)[:, None]
        better = options.max(axis=1) > options[holes, plays] + TIE
        if not better.any():
            break
        plays = np.where(better, options.argmax(axis=1), plays)
    won, halved = _won_and_halved(steps.chances[holes, :, plays].swapaxes(0, 1), steps.lowest)
    return SuddenDeath(first_best(options), _chances_to_win(won, halved)[:, 0])


def _won_and_halved(chances: Floats, lowest: int) -> tuple[Floats, Floats]:
    return chances[..., 1 - lowest :].sum(axis=-1), chances[..., -lowest]


def _chances_to_win(won: Floats, halved: Floats) -> Floats:
    """Solve W(i) = won[i] + halved[i] * W(i + 1) along the last axis, which is a cycle."""
    same = np.eye(won.shape[-1])
    system = same - halved[..., None] * np.roll(same, 1, axis=1)
    return np.linalg.solve(system, won[..., None])[..., 0].astype(float).clip(0, 1)
