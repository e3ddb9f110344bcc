"""The rules of the ground: where a ball that is hit along a ray is played from next.

Water costs a stroke, with a drop at the last dry point, and the roll cannot cross it. Out of
bounds is stroke and distance. A ball stops where it reaches trees, and a punch that does not get
out of them gains nothing.

An outcome is a state, plus the number of states if there is a penalty stroke.
"""

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.shots.ground import Ground
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.origins import Origins
from lvbgui.engine.golf.shots.skill import Skill, roll

TEE_AGAIN = 50.0
"""Rather than drop within this many yards of the tee, a golfer tees up again."""


def outcomes_of(
    ground: Ground, skill: Skill, origins: Origins, radii: Floats, angles: Floats
) -> Ints:
    """Give the outcome at each of (origins, radii, angles), for radii in yards and directions."""
    start = (origins.places - ground.corner).astype(np.complex64)[:, None]
    cos, sin = np.cos(angles, dtype=np.float32), np.sin(angles, dtype=np.float32)

    def cells(yards: Floats) -> Ints:
        """Find the cells with the radius as the first axis, as each step depends on the last."""
        steps = yards.T[..., None].astype(np.float32)
        return ground.cells(start.real + steps * cos, start.imag + steps * sin)

    finish = cells(radii)
    lies, outcomes = ground.cell_lies.take(finish), ground.cell_states.take(finish)
    here = np.broadcast_to(origins.states[:, None].astype(np.int16), angles.shape)
    penalty = np.int16(len(ground.lies))

    wooded, out = lies == Lie.TREES.value, lies == Lie.OUT.value
    trapped = _so_far(np.logical_and, wooded & (origins.lies == Lie.TREES)[:, None])
    np.copyto(outcomes, here, where=trapped)
    np.copyto(outcomes, here + penalty, where=out)

    water = lies == Lie.WATER.value
    if water.any():
        landing = radii * (1 - roll(radii, skill.drive))
        wet = water | (ground.cell_lies.take(cells(landing)) == Lie.WATER.value)
        back = 1
        while (rolls_over := (radii[:, :-back] > landing[:, back:]).T[..., None]).any():
            wet[back:] |= water[:-back] & rolls_over
            back += 1
        far_enough = ((radii > TEE_AGAIN) | (origins.lies != Lie.TEE)[:, None]).T[..., None]
        droppable = ~water & ~out & far_enough
        entering = water.copy()
        entering[1:] |= wet[1:] > wet[:-1]
        last_dry, drop = here + penalty, here + penalty
        for step, outcome in enumerate(outcomes):
            np.copyto(drop, last_dry, where=entering[step])
            np.copyto(last_dry, outcome + penalty, where=droppable[step])
            np.copyto(outcome, drop, where=wet[step])

    stopped = _so_far(np.logical_or, wooded & ~trapped)
    for step in range(1, len(outcomes)):
        np.copyto(outcomes[step], outcomes[step - 1], where=stopped[step - 1])
    return outcomes.transpose(1, 0, 2).astype(np.int64, order="C")


def _so_far(combine: np.ufunc, flags: Bools) -> Bools:
    """Do `combine.accumulate` in place along the first axis, ten times as fast as numpy does."""
    for step in range(1, len(flags)):
        combine(flags[step - 1], flags[step], out=flags[step])
    return flags
