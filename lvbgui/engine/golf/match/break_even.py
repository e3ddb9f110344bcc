"""How often a risky shot must come off to be worth taking."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.golf.match.backward_induction import TIE, RoundPolicy
from lvbgui.engine.golf.match.setup import RoundSetup
from lvbgui.engine.golf.model.course import SCORES


class BreakEven(NamedTuple):
    """Says that a risky shot pays, on this tee at this standing, above this `chance`.

    0 is always and 1 never. None when no chance makes a difference.
    """

    hole: int
    standing: int
    chance: float | None


def break_even(round_: RoundSetup, plan: RoundPolicy, hole: int, standing: int) -> BreakEven:
    """Find where the hole's risky shot pays: exactly, as its value is linear in its chance."""
    play = round_.plays[hole]
    assert play.shot is not None
    shot = np.broadcast_to(play.shot, (1, round_.mine_by_form.shape[1], 2, len(SCORES)))
    made, missed = plan.value_of(hole, standing, round_.steps_of(shot, slice(hole, hole + 1)))
    without = plan.options[hole, : len(play.ids) - 1, plan.column(standing)].max()
    if made - without < TIE:
        return BreakEven(hole, standing, 1.0 if without - missed >= TIE else None)
    if without - missed < TIE:
        return BreakEven(hole, standing, 0.0)
    return BreakEven(hole, standing, float((without - missed) / (made - missed)))
