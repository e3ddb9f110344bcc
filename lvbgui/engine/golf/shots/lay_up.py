"""The distance at which going for it gives way to laying up."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.golf.shots.advice import NEXT_TO_NOTHING, next_spot
from lvbgui.engine.golf.shots.fans import Fans, Mesh
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.origins import origins_at
from lvbgui.engine.golf.shots.policy import losses
from lvbgui.engine.golf.shots.policy_iteration import HoleSolution
from lvbgui.engine.golf.shots.shots import COARSE_MESH, Shot, Spot, best_spot
from lvbgui.engine.large_caches import large_cache

_STEP, _NEAREST, _BEYOND_REACH = 5.0, 30.0, 100.0
_SHARES = np.arange(0.25, 1.21, 0.025)
_AIMS = np.linspace(-3.5, 3.5, 21)
_MESH = Mesh(radii=80, angles=40, alike=0.05)


class LayUpRule(NamedTuple):
    """Says to play `go` from `inside` so many yards to the flag, and `lay_up` from further out.

    `go` may be short of the green, and only get past some trouble on the way.
    """

    inside: float
    go: Shot
    lay_up: Shot


@large_cache(maxsize=1)
def rule_after(solution: HoleSolution, drive: Shot, within: int | None) -> LayUpRule | None:
    """Find a par 5's rule for the second shot, for the fewest strokes or `within` so many more."""
    second = solution.ground.layout.hole.par > 4 and next_spot(solution, drive)
    return rule_at(solution, second.playing_for(within)) if second else None


def rule_at(solution: HoleSolution, spot: Spot) -> LayUpRule | None:
    """Find where going for it gives way to laying up, if that is ever worth a thought.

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
    places = np.append(places, ball)
    order = np.argsort(abs(places - layout.flag))
    places, risks = places[order], np.append(risks, own)[order]
    yards, lay_up = abs(places - layout.flag), risks > 0
    before = np.flatnonzero(lay_up[1:] > lay_up[:-1])
    turns = yards[before] - risks[before] * np.diff(yards)[before] / np.diff(risks)[before]
    nearer = np.count_nonzero(turns <= abs(ball - layout.flag))
    at = nearer if own <= 0 and nearer < len(turns) else nearer - 1
    if at < 0:
        return None
    most_saved = np.split(risks, before + 1)[at + 1].max()
    if spot.plan.within is None and most_saved < NEXT_TO_NOTHING:
        return None
    last = best_spot(solution, complex(places[before[at]]), COARSE_MESH).followed_by(spot.plan)
    go = last.shot(last.best(~last.lay_ups))
    return LayUpRule(float(turns[at]), go, spot.shot(spot.best(spot.lay_ups)))
