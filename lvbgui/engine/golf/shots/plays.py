"""The few real ways to play a sketched hole, each with its own chances, for planning a round."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.advice import NEXT_TO_NOTHING, next_shot, next_spot
from lvbgui.engine.golf.shots.lay_up import LayUpRule, rule_after
from lvbgui.engine.golf.shots.lies import RECOVERIES, Lie
from lvbgui.engine.golf.shots.policy import STROKES, HolePolicy, by_outcome
from lvbgui.engine.golf.shots.policy_iteration import HoleSolution, best_shots, solve_hole
from lvbgui.engine.golf.shots.shots import Pick, Shot, Spot, best_spot

_MOST_COST = 0.4
_LEAST_EDGE = 0.004
_NEVER = 1e-4


@dataclass(frozen=True, eq=False)
class Play:
    """Holds a tee shot, and the shot after it if the first is not at the green.

    `strokes[k]` is the chance of a score of k. With a `rule`, the second shot depends on the drive.
    """

    tee: Shot
    then: Shot | None
    strokes: Floats
    rule: LayUpRule | None = None

    @property
    def mean(self) -> float:
        return float(self.strokes @ STROKES)

    @property
    def lay_ups(self) -> tuple[bool, bool]:
        """Tell whether it lays up from the tee, and whether with the second shot."""
        return self.tee.intent == "lay_up", bool(self.then and self.then.intent == "lay_up")


@dataclass(frozen=True, eq=False)
class HolePlays:
    """Holds a hole's `plays`, lowest average first.

    The first saves `gain` strokes over "middle, then flag", which is `plain` if that matters.
    """

    hole: SketchedHole
    plays: tuple[Play, ...]
    gain: float
    plain: Play | None

    @property
    def matters(self) -> bool:
        return self.plain is not None


@lru_cache(maxsize=256)
def plays_of(hole: SketchedHole, bag: Bag, index: float) -> HolePlays:
    """Find the hole's real plays. Raises InputError if it cannot be played."""
    solution = solve_hole(hole, bag, index)
    tee = best_spot(solution, 0j)
    pick = tee.best()
    first = tee.rated(pick)
    second = next_spot(solution, first.shot)
    then = second.shot(second.best()) if second else None
    best = Play(first.shot, then, first.strokes, rule_after(solution, first.shot, None))

    others = []
    if (
        second
        and (play := _other_second_shot(solution, tee, pick, second))
        and _is_real(play, best)
    ):
        others.append(play)
    other_kind = tee.lay_ups != tee.lay_ups[pick.length]
    if other_kind.any():
        choice = tee.rated(tee.best(other_kind))
        # Few tempt, so the next shot is found only for those that do.
        if _is_real(Play(choice.shot, None, choice.strokes), best):
            others.append(Play(choice.shot, next_shot(solution, choice.shot), choice.strokes))
    plays = (best, *sorted(others, key=lambda play: play.mean))

    plain = tee.rated(tee.plain(), then=solution.plain)
    gain = max(plain.mean - best.mean, 0.0)
    if gain < NEXT_TO_NOTHING:
        return HolePlays(hole, plays, gain, None)
    after = next_spot(solution, plain.shot)
    then = after.shot(after.plain()) if after else None
    return HolePlays(hole, plays, gain, Play(plain.shot, then, plain.strokes))


def _other_second_shot(solution: HoleSolution, tee: Spot, pick: Pick, second: Spot) -> Play | None:
    """Follow the best drive with a lay-up if the best is to go for it, or else the reverse."""
    lay_up = not second.lay_ups[second.best().length]
    if not (among := second.lay_ups == lay_up).any():
        return None
    fans, best = solution.fans, solution.best
    barred = fans.origins.lay_ups(fans.lengths) != lay_up
    # A tee shot that is played again, a recovery and a chip stay as they were.
    barred[np.isin(fans.origins.lies, (Lie.TEE, *RECOVERIES)) | barred.all(axis=1)] = False
    expected = np.where(barred[..., None], np.inf, solution.expected)
    lengths, aims = best_shots(expected)
    reached = tee.chances(pick).reshape(2, -1).sum(axis=0)[: len(barred)] > _NEVER
    states = np.flatnonzero(reached & barred.any(axis=1))
    strokes = best.strokes.copy()
    strokes[states] = fans.chances(states, lengths[states], aims[states]) @ best.after
    choice = tee.rated(
        pick, then=HolePolicy(strokes, best.targets, by_outcome(strokes, best.strokes))
    )
    return Play(choice.shot, second.shot(second.best(among)), choice.strokes)


def _is_real(play: Play, best: Play) -> bool:
    """Tell whether a play tempts. Going for it does; a lay-up must make some score likelier."""
    if play.mean > best.mean + _MOST_COST:
        return False
    return play.lay_ups < best.lay_ups or np.cumsum(play.strokes - best.strokes).max() > _LEAST_EDGE
