"""What to play from one place, what it saves, and what else would do."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.model.bag import Club
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.policy import STROKES
from lvbgui.engine.golf.shots.policy_iteration import HoleSolution
from lvbgui.engine.golf.shots.shots import COARSE_MESH, Pick, RatedShot, Shot, Spot, best_spot

NEXT_TO_NOTHING = 0.05
"""A gain of fewer strokes than this is not worth a golfer's thought."""

# Good aims are this near the best: in strokes, or in the chance of a target score. For a rare
# score, or a rare failure, they are within a share of its chance.
_NEARLY_AS_GOOD, _NEARLY_AS_LIKELY, _SHARE_OF_A_RARITY = 0.02, 0.005, 0.05
_SLIGHT_CHANCE = 0.01
_CLUBS_COMPARED = 4


class ClubCurve(NamedTuple):
    """Holds, for each aim of one club, the mean strokes or the chance of the target."""

    club: Club
    rights: Floats
    scores: Floats

    def moved(self, old: RatedShot, new: RatedShot, within: int | None) -> "ClubCurve":
        """Move it as the best shot has moved: by as many strokes, or by one factor in the odds."""
        if within is None:
            return self._replace(scores=self.scores + new.mean - old.mean)
        made = self.scores * new.within(within) * old.beyond(within)
        missed = (1 - self.scores) * new.beyond(within) * old.within(within)
        return self._replace(scores=made / np.maximum(made + missed, 1e-300))


@dataclass(frozen=True, kw_only=True, eq=False)
class ShotAdvice:
    """Holds the shots worth knowing from one place.

    `best` is followed by the best plan, and `plain` by the plain one. `aims` is the range of good
    ones, as `Shot.right` gives them. `then` is the next shot if this one ends where it is aimed.
    `other` lays up if the best does not, and otherwise goes for it.
    """

    best: RatedShot
    aims: tuple[float, float]
    then: Shot | None
    plain: RatedShot
    other: RatedShot | None
    curves: tuple[ClubCurve, ...]
    within: int | None

    @property
    def gain(self) -> float:
        """Give the mean strokes saved. The two grids can differ by a thousandth where none are."""
        return max(self.plain.mean - self.best.mean, 0.0)

    @property
    def matters(self) -> bool:
        return self.cost(self.plain) >= (NEXT_TO_NOTHING if self.within is None else _SLIGHT_CHANCE)

    def cost(self, choice: RatedShot) -> float:
        """Give its loss against the best: in mean strokes, or in the chance of the target.

        It can be negative for a golfer's own idea, which need not stay between the hole's edges.
        """
        if self.within is None:
            return choice.mean - self.best.mean
        return self.best.within(self.within) - choice.within(self.within)


def advise(solution: HoleSolution, spot: Spot) -> ShotAdvice:
    within = spot.plan.within
    pick = spot.best()
    best = spot.rated(pick)
    others = spot.lay_ups != spot.lay_ups[pick.length]
    return ShotAdvice(
        best=best,
        aims=_good_aims(spot, pick, _tolerance(best, within)),
        then=next_shot(solution, best.shot, within and within - 1),
        plain=spot.rated(spot.plain(), then=solution.plain),
        other=spot.rated(spot.best(others)) if others.any() else None,
        curves=_curves(spot),
        within=within,
    )


def next_spot(solution: HoleSolution, shot: Shot) -> Spot | None:
    """Give the spot at which a shot is aimed, unless that is the green or cannot be played from."""
    if shot.intent == "green" or shot.line.ends >= Lie.GREEN:
        return None
    return best_spot(solution, shot.target, COARSE_MESH)


def next_shot(solution: HoleSolution, shot: Shot, within: int | None = None) -> Shot | None:
    """Find the best shot from where `shot` is aimed, for the fewest strokes or `within` so many."""
    if not (spot := next_spot(solution, shot)):
        return None
    spot = spot.playing_for(within)
    return spot.shot(spot.best())


def _tolerance(best: RatedShot, within: int | None) -> float:
    if within is None:
        return _NEARLY_AS_GOOD
    rarer = min(best.within(within), best.beyond(within))
    return min(_NEARLY_AS_LIKELY, _SHARE_OF_A_RARITY * rarer)


def _good_aims(spot: Spot, pick: Pick, tolerance: float) -> tuple[float, float]:
    """Find the unbroken run of nearly as good aims that holds the best."""
    loss, rights = spot.loss[pick.length], spot.rights(pick.length)
    worse = np.flatnonzero(loss > loss[pick.aim] + tolerance)
    first = worse[worse < pick.aim].max(initial=-1) + 1
    last = worse[worse > pick.aim].min(initial=len(loss)) - 1
    ends = float(rights[first]), float(rights[last])
    return min(ends), max(ends)


def _curves(spot: Spot) -> tuple[ClubCurve, ...]:
    """Compare the best few clubs, best first, each at its best length. One is of the other kind."""
    within = spot.plan.within
    scores = spot.loss if within is None else spot.expected(within >= STROKES)
    ranked = np.argsort(spot.loss.min(axis=1), kind="stable")
    lengths = ranked[np.sort(np.unique(spot.clubs[ranked], return_index=True)[1])]
    other_kind = lengths[spot.lay_ups[lengths] != spot.lay_ups[lengths[0]]][:1]
    shown = list(dict.fromkeys([*lengths[: _CLUBS_COMPARED - 1], *other_kind]))
    curves = []
    for length in shown:
        allowed = np.isfinite(scores[length])
        rights = spot.rights(length)[allowed]
        order = np.argsort(rights)
        curves.append(ClubCurve(spot.club(length), rights[order], scores[length, allowed][order]))
    return tuple(curves)
