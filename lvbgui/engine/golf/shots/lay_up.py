"""The distance at which going for it gives way to laying up."""

import numpy as np

from lvbgui.engine.golf.shots.fans import Fans, Mesh
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.origins import origins_at
from lvbgui.engine.golf.shots.policy import losses
from lvbgui.engine.golf.shots.policy_iteration import HoleSolution
from lvbgui.engine.golf.shots.shots import Spot

_STEP, _NEAREST, _BEYOND_REACH = 5.0, 30.0, 100.0
_SHARES = np.arange(0.25, 1.21, 0.025)
_AIMS = np.linspace(-3.5, 3.5, 21)
_MESH = Mesh(radii=80, angles=40, alike=0.05)


def turning_point(solution: HoleSolution, spot: Spot) -> float | None:
    """Find the yards to the flag inside which to go for it, and outside which to lay up.

    The ball moves up and down the hole on the same kind of lie, and meets this one first.
    """
    ground, skill, layout = solution.ground, solution.skill, solution.ground.layout
    ball = complex(spot.origin.places[0])
    to_green, right = layout.measure_one(ball)
    furthest = min(max(spot.origin.reach[0], to_green) + _BEYOND_REACH, layout.hole.length)
    places = layout.places(np.arange(_NEAREST, furthest, _STEP), right)
    cells = ground.cells_at(places)
    dry = (ground.cell_lies.take(cells) < Lie.GREEN) & (abs(places - ball) > _STEP / 2)
    if not dry.any() or spot.lay_ups.all() or not spot.lay_ups.any():
        return None
    places, states = places[dry], ground.cell_states.take(cells[dry]).astype(np.int64)
    origins = origins_at(ground, skill, places, np.full(len(places), spot.lie), states)
    lengths = np.minimum(origins.full[:, None] * _SHARES, origins.reach[:, None])
    fans = Fans(ground, skill, origins, lengths, _AIMS, _MESH, solution.values)
    loss = fans.expected(spot.plan.after @ losses(spot.plan.within)).min(axis=2)
    short = origins.lay_ups(lengths)
    going, laying_up = (loss.min(axis=1, where=among, initial=1e3) for among in (~short, short))
    risks = going - laying_up

    # The ball's own figure joins them, so that the answer cannot contradict the advice for it.
    own = spot.loss[~spot.lay_ups].min() - spot.loss[spot.lay_ups].min()
    yards = abs(np.append(places, ball) - layout.flag)
    order = np.argsort(yards)
    yards, risks = yards[order], np.append(risks, own)[order]
    lay_up = risks > 0
    before = np.flatnonzero(lay_up[1:] > lay_up[:-1])
    turns = yards[before] - risks[before] * np.diff(yards)[before] / np.diff(risks)[before]
    nearer, further = (turns[(turns > abs(ball - layout.flag)) == side] for side in (False, True))
    if own <= 0 and len(further):
        return float(further[0])
    return float(nearer[-1]) if len(nearer) else None
