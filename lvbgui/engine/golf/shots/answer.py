"""All that there is to say about one hole, for one golfer and one place of the ball."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.advice import ShotAdvice, advise
from lvbgui.engine.golf.shots.ground import Ground
from lvbgui.engine.golf.shots.landmarks import Yardages, yardages
from lvbgui.engine.golf.shots.lay_up import LayUpRule, rule_after, rule_at
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.playable import check_ball
from lvbgui.engine.golf.shots.policy_iteration import HoleSolution, solve_hole
from lvbgui.engine.golf.shots.shots import RatedShot, Spot, best_spot, one_shot
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.engine.golf.shots.skill import Skill
from lvbgui.engine.large_caches import large_cache

_SHORTEST_SHOT = 3.0


@dataclass(frozen=True, kw_only=True, eq=False)
class Answer:
    """Holds the `advice` from the ball, after `taken` strokes, and the golfer's `own` idea.

    On the tee, the `rule` is for the second shot. By state, `means` gives the fewest strokes to
    hole out on average, and `clubs` the best club's place in `Skill.clubs`, or -1 for a putt. The
    solution itself is too large to keep in each tab.
    """

    ground: Ground
    skill: Skill
    means: Floats
    clubs: Ints
    taken: int
    advice: ShotAdvice
    yardages: Yardages
    rule: LayUpRule | None
    own: RatedShot | None = None

    @property
    def layout(self) -> Layout:
        return self.ground.layout

    def means_by_cell(self) -> Floats:
        """Give `means` for each square yard, or NaN in a penalty area."""
        ground = self.ground
        return np.where(ground.cell_lies <= Lie.GREEN, self.means[ground.cell_states], np.nan)

    def clubs_by_cell(self) -> Ints:
        """Give `clubs` for each square yard, with -1 in a penalty area too."""
        ground = self.ground
        return np.where(ground.cell_lies < Lie.GREEN, self.clubs[ground.cell_states], -1)

    def mean_score(self, choice: RatedShot) -> float:
        return self.taken + choice.mean

    def restated(self, change: Callable[[Floats], Floats]) -> "Answer":
        """Keep the shots, and change the chances of strokes that each of them has."""

        def rated(choice: RatedShot) -> RatedShot:
            return replace(choice, strokes=change(choice.strokes))

        old = self.advice
        best, other = rated(old.best), old.other and rated(old.other)
        curves = tuple(curve.moved(old.best, best, old.within) for curve in old.curves)
        advice = replace(old, best=best, plain=rated(old.plain), other=other, curves=curves)
        return replace(self, advice=advice, own=self.own and rated(self.own))


@large_cache(maxsize=1)
def answer(hole: SketchedHole, bag: Bag, index: float, situation: Situation) -> Answer:
    solution = solve_hole(hole, bag, index)
    ball, taken = 0j, 0
    if situation.ball:
        ball, taken = solution.ground.layout.place(situation.ball), situation.taken
        check_ball(solution.ground.layout, ball)
    within = None if situation.target is None else hole.par + situation.target - taken
    spot, found = _from_ball(solution, ball, taken, within)
    return replace(found, own=_own_idea(solution, spot, found.advice, situation))


@large_cache(maxsize=1)
def _from_ball(
    solution: HoleSolution, ball: complex, taken: int, within: int | None
) -> tuple[Spot, Answer]:
    """Advise from the ball. The result is kept while the golfer tries ideas of their own."""
    spot = best_spot(solution, ball).playing_for(within)
    advice = advise(solution, spot)
    if ball:
        rule = rule_at(solution, spot)
    else:
        rule = rule_after(solution, advice.best.shot, advice.within and advice.within - 1)
    return spot, Answer(
        ground=solution.ground,
        skill=solution.skill,
        means=solution.values,
        clubs=_best_clubs(solution),
        taken=taken,
        advice=advice,
        yardages=yardages(solution.ground, ball),
        rule=rule,
    )


def _best_clubs(solution: HoleSolution) -> Ints:
    ground = solution.ground
    lengths: Floats = abs(solution.best.targets - ground.places[: ground.shots])
    clubs = np.full(len(ground.lies), -1)
    clubs[: ground.shots] = solution.fans.origins.clubs(solution.skill, lengths[:, None])[:, 0]
    return clubs


def _own_idea(
    solution: HoleSolution, spot: Spot, advice: ShotAdvice, situation: Situation
) -> RatedShot | None:
    """Rate the golfer's own idea, if they have one.

    A club alone gets its best aim, and an aim alone gets the club for its distance. With both, the
    club is hit in full. Only the shortest is eased, for an aim that is nearer.
    """
    skill, start = solution.skill, advice.best.shot.start
    places = {club.id: place for place, club in enumerate(skill.clubs)}
    place = places.get(situation.club or "")
    if place is None and not situation.aim:
        return None
    if place is not None and not situation.aim and (spot.clubs == place).any():
        return spot.rated(spot.best(spot.clubs == place))
    target = (
        solution.ground.layout.place(situation.aim) if situation.aim else advice.best.shot.target
    )
    clubs = spot.origin.air.goes(skill.lengths[None])[0]
    length = abs(target - start) if place is None else clubs[place]
    if place == 0:
        length = min(length, abs(target - start))
    length = np.clip(length, _SHORTEST_SHOT, spot.origin.reach[0])
    target = start + length * np.exp(1j * np.angle(target - start))
    return one_shot(solution, spot.plan, start, target)
