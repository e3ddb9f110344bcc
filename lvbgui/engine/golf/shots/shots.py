"""The shots on offer from one exact place, on a fine fan, with the best plan played after them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.arrays import Bools, Floats
from lvbgui.engine.golf.model.bag import Club
from lvbgui.engine.golf.shots.fans import WIDEST_AIM, Fans, Mesh
from lvbgui.engine.golf.shots.ground import TEE_STATE
from lvbgui.engine.golf.shots.landmarks import Line, line_of
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.origins import Origins, origins_at
from lvbgui.engine.golf.shots.plane import Places, unit_vectors
from lvbgui.engine.golf.shots.policy import STROKES, HolePolicy, losses
from lvbgui.engine.golf.shots.policy_iteration import HoleSolution
from lvbgui.engine.golf.shots.skill import carry
from lvbgui.engine.golf.shots.target_score import plan_for
from lvbgui.engine.large_caches import large_cache

Intent: TypeAlias = Literal["green", "advance", "lay_up"]
"""To go for the green, to get as far as one can, or to stay well short of that."""

_MESH = Mesh(radii=144, angles=96, alike=0.04)
COARSE_MESH = Mesh(radii=96, angles=40, alike=0.08)
"""Enough for a later shot, whose place is only a guess."""
_AIMS = np.linspace(-1, 1, 91)
_WIDEST_YARDS, _WIDE_OF_THE_GREEN = 60.0, 35.0
_PART_SHOTS = np.concatenate([np.arange(0.25, 0.79, 0.05), np.arange(0.8, 1.31, 0.025)])
# Outside these chances of a score, chasing it gives up whole strokes for next to no chance.
_OUT_OF_REACH, _ALL_BUT_SURE = 0.001, 0.99


@dataclass(frozen=True, kw_only=True)
class Shot:
    """Describes one shot.

    `right` is its aim, in yards right of the flag if it goes for the green, else of the middle.
    `past` is how much further it goes than the flag is, and `leaves` how far from the flag it ends.
    It `is_longest` if the golfer has no longer one from this lie.

    It flies `carry` yards, and its length `plays_like` so many on a still, level day. The wind
    blows it `drift` yards to the right, so it starts that far left of `target`. `spreads` are
    as in `Skill.spreads`.
    """

    club: Club
    lie: Lie
    start: complex
    target: complex
    intent: Intent
    right: float
    past: float
    leaves: float
    is_longest: bool
    line: Line
    carry: float
    plays_like: float
    drift: float
    spreads: tuple[float, float]

    @property
    def length(self) -> float:
        return abs(self.target - self.start)

    def pattern(self, skew: float) -> Places:
        """Outline where two in three clean shots like it finish, for a golfer of this `skew`."""
        direction_sd, length_sd = self.spreads
        circle = np.sqrt(2 * np.log(3)) * unit_vectors(np.linspace(0, 2 * np.pi, 61))
        angles = direction_sd * circle.imag * (1 + skew * np.sign(circle.imag))
        shares = np.maximum(1 + length_sd * circle.real, 0)
        outline: Places = self.start + (self.target - self.start) * shares * unit_vectors(angles)
        return outline


@dataclass(frozen=True, eq=False)
class RatedShot:
    """Holds a shot, and the distribution of `strokes` to hole out, that one included.

    `penalty` is the chance that this shot finds water or goes out of bounds.
    """

    shot: Shot
    strokes: Floats
    penalty: float

    @property
    def mean(self) -> float:
        return float(self.strokes @ STROKES)

    def within(self, strokes: int) -> float:
        return self._chance(strokes >= STROKES)

    def beyond(self, strokes: int) -> float:
        return self._chance(strokes < STROKES)

    def _chance(self, among: Bools) -> float:
        """Sum these as a share of the whole, so that what is certain is exactly 1."""
        chance = self.strokes[among].sum()
        return float(chance / (chance + self.strokes[~among].sum()))


class Pick(NamedTuple):
    """Names one of a Spot's shots by the indexes of its length and aim."""

    length: int
    aim: int


def _origin_at(solution: HoleSolution, place: complex) -> Origins:
    """Give the origin at a place on dry ground off the green, or on the tee at 0."""
    ground, places = solution.ground, np.array([place])
    if place == 0:
        lie, state = Lie.TEE, TEE_STATE
    else:
        lie = ground.layout.lie(place)
        away = abs(ground.places[: ground.shots] - place)
        state = int(np.argmin(away + 1000 * (ground.lies[: ground.shots] != lie)))
    return origins_at(ground, solution.skill, places, np.array([lie]), np.array([state]))


class Spot:
    """Rates the shots from one place. `loss` is what `plan` minimises, for (lengths, aims)."""

    def __init__(self, solution: HoleSolution, plan: HolePolicy, fans: Fans) -> None:
        self._solution, self.plan, self._fans = solution, plan, fans
        self.origin, self.lie = fans.origins, Lie(fans.origins.lies[0])
        self.lengths: Floats = fans.lengths[0]
        self.clubs = self.origin.clubs(solution.skill, fans.lengths)[0]
        self.lay_ups = fans.origins.lay_ups(fans.lengths)[0]
        self.loss: Floats = self.expected(losses(plan.within))
        self._shots: dict[Pick, Shot] = {}

    def playing_for(self, within: int | None) -> "Spot":
        """Play for the best chance of holing out `within` so many, if that is in doubt at all."""
        if within is None or self.rated(self.best()).within(within) > _ALL_BUT_SURE:
            return self
        spot = self.followed_by(plan_for(self._solution, within))
        return self if spot.rated(spot.best()).within(within) < _OUT_OF_REACH else spot

    def followed_by(self, plan: HolePolicy) -> "Spot":
        return self if plan is self.plan else Spot(self._solution, plan, self._fans)

    def expected(self, by_strokes: Floats | Bools) -> Floats:
        """Average a value of each of STROKES: (lengths, aims), infinite for a barred aim."""
        expected: Floats = self._fans.expected(self.plan.after @ by_strokes)[0].astype(float)
        return expected

    def best(self, among: Bools | bool = True) -> Pick:
        """Pick the shot with the least loss, from the lengths that `among` marks."""
        loss = np.where(np.reshape(among, (-1, 1)), self.loss, np.inf)
        return Pick(*map(int, np.unravel_index(loss.argmin(), loss.shape)))

    def plain(self) -> Pick:
        nearest = abs(self.lengths - self.origin.plain[0]).argmin()
        return Pick(int(nearest), self.loss.shape[1] // 2)

    def shot(self, pick: Pick) -> Shot:
        if pick not in self._shots:
            self._shots[pick] = self._described(pick)
        return self._shots[pick]

    def _described(self, pick: Pick) -> Shot:
        ground, skill, origin = self._solution.ground, self._solution.skill, self.origin
        start, flag = complex(origin.places[0]), ground.layout.flag
        target = complex(self._fans.targets[0, pick.length, pick.aim])
        length = self._fans.lengths[:, [pick.length]]
        still, (direction_sd, length_sd) = (
            origin.air.plays_like(length),
            origin.spreads(skill, length),
        )
        flies = carry(length, skill.drive).item()
        return Shot(
            club=self.club(pick.length),
            lie=self.lie,
            start=start,
            target=target,
            intent=self._intent(pick.length),
            right=float(self.rights(pick.length)[pick.aim]),
            past=length.item() - abs(flag - start),
            leaves=abs(flag - target),
            is_longest=length.item() > 0.99 * origin.reach.item(),
            line=line_of(ground, start, target, flies),
            carry=flies,
            plays_like=still.item(),
            drift=origin.air.drift(still).item(),
            spreads=(direction_sd.item(), length_sd.item()),
        )

    def club(self, length: int) -> Club:
        return self._solution.skill.clubs[int(self.clubs[length])]

    def rights(self, length: int) -> Floats:
        """Give `Shot.right` for each aim."""
        layout, start = self._solution.ground.layout, self.origin.places[0]
        targets = self._fans.targets[0, length].astype(complex)
        if self._intent(length) != "green":
            return layout.measure(targets)[1]
        to_flag = layout.flag - start
        rights: Floats = ((targets - start) * to_flag.conjugate()).imag / abs(to_flag)
        return rights

    def chances(self, pick: Pick) -> Floats:
        """Give the chance of each outcome."""
        indexes = np.array([[0], [pick.length], [pick.aim]])
        chances: Floats = self._fans.chances(*indexes)[0].astype(float)
        return chances / float(chances.sum())

    def rated(self, pick: Pick, then: HolePolicy | None = None) -> RatedShot:
        """Rate that shot, followed by this spot's own plan unless another is given."""
        chances = self.chances(pick)
        penalty = float(np.split(chances, 2)[1].sum())
        return RatedShot(self.shot(pick), chances @ (then or self.plan).after, penalty)

    def _intent(self, length: int) -> Intent:
        if self.lay_ups[length]:
            return "lay_up"
        start, target = (
            self.origin.places[0],
            self._fans.targets[0, length, self.loss[length].argmin()],
        )
        to_flag = self._solution.ground.layout.flag - start
        wide = abs(((target - start) / to_flag).imag * to_flag) > _WIDE_OF_THE_GREEN
        return "advance" if wide or self.lengths[length] < self.origin.to_green[0] else "green"


@large_cache(maxsize=4)
def best_spot(solution: HoleSolution, place: complex, mesh: Mesh = _MESH) -> Spot:
    """Rate every club and aim for the lowest average. A hole's advice and its plays share these.

    A tee shot that cannot reach the green is a full one.
    """
    skill, origin = solution.skill, _origin_at(solution, place)
    full, reach = origin.full[0], origin.reach[0]
    lengths = origin.air.goes(skill.lengths[None])[0]
    if origin.lies[0] != Lie.TEE or full < reach:
        clubs = lengths[lengths < full * _PART_SHOTS[-1]]
        lengths = np.concatenate([clubs, full * _PART_SHOTS, origin.plain])
    lengths = np.unique(np.minimum(lengths, reach).round(6))
    sd = origin.spreads(skill, origin.full[:, None])[0].item()
    aims = min(WIDEST_AIM, _WIDEST_YARDS / (full * sd)) * _AIMS
    fans = Fans(solution.ground, skill, origin, lengths[None], aims, mesh, solution.values)
    return Spot(solution, solution.best, fans)


def one_shot(
    solution: HoleSolution, plan: HolePolicy, start: complex, target: complex
) -> RatedShot:
    """Rate a shot of the golfer's own choosing, which may be aimed anywhere."""
    origin = _origin_at(solution, start)._replace(headings=np.angle([target - start]))
    lengths = np.array([[abs(target - start)]])
    fans = Fans(
        solution.ground, solution.skill, origin, lengths, np.zeros(1), _MESH, solution.values
    )
    return Spot(solution, plan, fans).rated(Pick(0, 0))
