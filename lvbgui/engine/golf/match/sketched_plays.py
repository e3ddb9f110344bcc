"""The real plays of sketched holes, at the level of scoring that the golfer has anyway.

The best play scores exactly as the handicap and past rounds say, so a sketch is neither an edge
nor a burden. The shot-by-shot model says only how each other play differs from it: a monotone
coupling moves each score to the one of the same rank, and a tilt makes the mean cost exact.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.strategies import PLAIN
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, WORST_SCORE
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.validation import InputError, unused_name
from lvbgui.engine.work_budget import Checkpoint

if TYPE_CHECKING:
    from lvbgui.engine.golf.shots.plays import HolePlays, Play
    from lvbgui.engine.golf.shots.shots import Shot

INDEX_STEP = 2
"""Holes are solved for the nearest multiple of this, so that a small change of index solves none.
That moves a drive by a few yards at most; the level of scoring follows the exact index.
"""

_TO_ONE_SIDE = 5.0
# The score model's mean round is about 2 over par for scratch, and 1.2 more for each point.
_SCRATCH_OVER_PAR, _STROKES_A_POINT = 2.0, 1.2


@dataclass(frozen=True, eq=False)
class SketchedPlays:
    """The best play, its real rivals and, if it costs enough to matter, the plain one.

    A name is a club and then the phrases of its manner, of which the plain play has none.
    `moves[play, i, j]` is the chance that SCORES[i] with the best play would be SCORES[j] with
    this one, and `costs` are in mean strokes.
    """

    found: "HolePlays"
    plays: tuple["Play", ...]
    names: tuple[str, ...]
    manners: tuple[tuple[str, ...], ...]
    moves: Floats
    costs: Floats


class Sketches(NamedTuple):
    """By hole number. An `unplayable` sketch has the reason, and its hole plays as unsketched."""

    plays: dict[int, SketchedPlays]
    unplayable: dict[int, str]


def solve_sketches(scenario: GolfScenario, usual: Floats, checkpoint: Checkpoint) -> Sketches:
    """The round's sketched holes, each once. `usual` is the golfer's (holes, SCORES)."""
    assert scenario.course
    tee, index = scenario.tee_of(scenario.me), scenario.me.index
    if index is None or tee.plays_as_field:
        over_par = 18 * float((usual @ SCORES).mean())
        index = min(max((over_par - _SCRATCH_OVER_PAR) / _STROKES_A_POINT, -10), 54)
    index = INDEX_STEP * round(index / INDEX_STEP)
    numbers = sorted({*scenario.numbers} - {override.hole for override in scenario.overrides})
    sketches = Sketches({}, {})
    for done, number in enumerate(numbers):
        checkpoint(done / len(numbers))
        try:
            hole = scenario.course.sketched(tee, number)
        except InputError as error:
            sketches.unplayable[number] = str(error)
            continue
        if not hole and scenario.course.sketch_of(number):
            sketches.unplayable[number] = f"The {tee.name} tee has no length for it."
        found = hole and sketched_plays(hole, scenario.me.game, index)
        if isinstance(found, str):
            sketches.unplayable[number] = found
        elif found:
            sketches.plays[number] = found
    return sketches


@lru_cache(maxsize=256)
def sketched_plays(hole: SketchedHole, game: Bag, index: float) -> SketchedPlays | str:
    """Or why the hole cannot be played, which is worth keeping too."""
    # The shot-by-shot solver is imported on first use, not at start-up.
    from lvbgui.engine.golf.shots.plays import plays_of

    try:
        found = plays_of(hole, game, index)
    except InputError as error:
        return str(error)
    plays = list(found.plays)
    manners = [_manner(play, found) for play in plays]
    names: list[str] = []
    for play, manner in zip(plays, manners, strict=True):
        names.append(unused_name(", ".join([play.tee.club.name, *manner]), names))
    if found.matters:
        plays, names, manners = [*plays, found.plain], [*names, PLAIN], [*manners, ()]
    rows = np.array([_to_par(play.strokes, hole.par) for play in plays])
    moves = np.array([coupling(rows[0], row) for row in rows])
    costs = np.array([play.mean - plays[0].mean for play in plays])
    return SketchedPlays(found, tuple(plays), tuple(names), tuple(manners), moves, costs)


def _manner(play: "Play", found: "HolePlays") -> tuple[str, ...]:
    """What a golfer must do differently from the plain play, shot by shot."""
    manner = ["lay up"] * play.lay_ups[0] + _side(play.tee)
    if not play.lay_ups[0]:
        manner += _second_shot(play, found, named=bool(manner))
    return tuple(manner) or ("at the flag" if play.tee.intent == "green" else "middle",)


def _second_shot(play: "Play", found: "HolePlays", named: bool) -> list[str]:
    """Its aim is left out if the tee shot has `named` the play already."""
    if play.lay_ups[1]:
        return ["then lay up"]
    is_best = play is found.plays[0]
    has_lay_up = sum(other.tee == play.tee for other in found.plays) > 1
    # On a par 4 it goes without saying, unless the advice is to lay up.
    if has_lay_up and (found.hole.par > 4 or not is_best):
        return ["then go for it"]
    if play.then and is_best and found.matters and not named:
        return [f"then aim {side}" for side in _side(play.then)]
    return []


def _side(shot: "Shot") -> list[str]:
    return ["right" if shot.right > 0 else "left"] * (abs(shot.right) >= _TO_ONE_SIDE)


def _to_par(strokes: Floats, par: int) -> Floats:
    scores = (np.arange(len(strokes)) - par).clip(BEST_SCORE, WORST_SCORE)
    return np.bincount(scores - BEST_SCORE, strokes / strokes.sum(), len(SCORES)).astype(float)


def coupling(before: Floats, after: Floats) -> Floats:
    """The moves that keep scores in order and give `before @ moves == after`.

    A score that `before` all but lacks, such as an ace, stays as it is.
    """
    tops = before.cumsum()[:, None], after.cumsum()
    shared = (np.minimum(*tops) - np.maximum(tops[0] - before[:, None], tops[1] - after)).clip(0)
    rows = np.where(before[:, None] > 1e-9, shared, np.eye(len(before)))
    moves: Floats = rows / rows.sum(axis=1, keepdims=True)
    return moves


def chances_of(sketched: dict[int, SketchedPlays], usual: Floats) -> dict[int, Floats]:
    """By hole number, (plays, SCORES), given the `usual` chances on each hole of the course."""
    if not sketched:
        return {}
    counts = [len(hole.plays) for hole in sketched.values()]
    best = np.repeat(usual[np.array(list(sketched)) - 1], counts, axis=0)
    moves = np.concatenate([hole.moves for hole in sketched.values()])
    costs = np.concatenate([hole.costs for hole in sketched.values()])
    rows = _tilted(np.einsum("ps,pst->pt", best, moves), best @ SCORES + costs)
    return dict(zip(sketched, np.split(rows, np.cumsum(counts[:-1])), strict=True))


def _tilted(rows: Floats, means: Floats) -> Floats:
    """Each row times exp(t * SCORES), with t found by Newton's method to give it its mean."""
    for _ in range(20):
        now = rows @ SCORES
        if abs(means - now).max() < 1e-12:
            break
        # Short steps, for a row with hardly any spread, whose mean may be out of reach.
        tilts = ((means - now) / (rows @ SCORES**2 - now**2 + 1e-12)).clip(-0.5, 0.5)
        rows = rows * np.exp(tilts[:, None] * SCORES)
        rows /= rows.sum(axis=1, keepdims=True)
    return rows
