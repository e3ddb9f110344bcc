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
from lvbgui.engine.golf.match.strategies import PLAIN, Manner, PlayId
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, WORST_SCORE
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint, keep_going

if TYPE_CHECKING:
    from lvbgui.engine.golf.shots.plays import HolePlays, Play
    from lvbgui.engine.golf.shots.shots import Shot

INDEX_STEP = 2
"""Holes are solved for the nearest multiple of this, so that a small change of index solves none.
That moves a drive by a few yards at most; the level of scoring follows the exact index.
"""

_TO_ONE_SIDE = 5.0


@dataclass(frozen=True, eq=False)
class SketchedPlays:
    """Holds the best play, its real rivals and, if it costs enough to matter, the plain one.

    `moves[play, i, j]` is the chance that SCORES[i] with the best play would be SCORES[j] with
    this one, and `costs` are in mean strokes.
    """

    found: "HolePlays"
    plays: tuple["Play", ...]
    ids: tuple[PlayId, ...]
    moves: Floats
    costs: Floats


class Sketches(NamedTuple):
    """Holds plays by hole number. An `unplayable` sketch has the reason, and is left out."""

    plays: dict[int, SketchedPlays]
    unplayable: dict[int, str]


def sketches_of(scenario: GolfScenario, checkpoint: Checkpoint = keep_going) -> Sketches:
    """Solve the round's sketched holes. This is slow the first time that each hole is met."""
    sketches, numbers = Sketches({}, {}), scenario.sketched_numbers
    for done, number in enumerate(numbers):
        checkpoint(done / len(numbers))
        found = _solve_sketch(scenario, number)
        if isinstance(found, str):
            sketches.unplayable[number] = found
        else:
            sketches.plays[number] = found
    return sketches


def _solve_sketch(scenario: GolfScenario, number: int) -> SketchedPlays | str:
    assert scenario.course
    tee, index = scenario.tee_of("me"), INDEX_STEP * round(scenario.index_of("me") / INDEX_STEP)
    try:
        hole = scenario.course.sketched(tee, number)
    except InputError as error:
        return str(error)
    if not hole:
        return f"The {tee.name} tee has no length for it."
    return sketched_plays(hole, scenario.me.bag, index)


@lru_cache(maxsize=256)
def sketched_plays(hole: SketchedHole, bag: Bag, index: float) -> SketchedPlays | str:
    """Find a hole's plays, or else why it cannot be played, which is worth caching too."""
    # The shot-by-shot solver is imported on first use, not at start-up.
    from lvbgui.engine.golf.shots.plays import plays_of

    try:
        found = plays_of(hole, bag, index)
    except InputError as error:
        return str(error)
    plays, ids = list(found.plays), list[PlayId]()
    for play in plays:
        first = PlayId("sketched", play.tee.club.name, _manner(play, found))
        ids.append(first._replace(repeat=sum(first == other._replace(repeat=0) for other in ids)))
    if found.matters:
        plays, ids = [*plays, found.plain], [*ids, PLAIN]
    rows = np.array([_to_par(play.strokes, hole.par) for play in plays])
    moves = np.array([coupling(rows[0], row) for row in rows])
    costs = np.array([play.mean - plays[0].mean for play in plays])
    return SketchedPlays(found, tuple(plays), tuple(ids), moves, costs)


def _manner(play: "Play", found: "HolePlays") -> tuple[Manner, ...]:
    """List what a golfer must do differently from the plain play, shot by shot."""
    aim = _side(play.tee, "left", "right")
    if play.lay_ups[0]:
        return ("lay_up", *aim)
    manner = (*aim, *_second_shot(play, found, named=bool(aim)))
    return manner or ("flag" if play.tee.intent == "green" else "middle",)


def _second_shot(play: "Play", found: "HolePlays", named: bool) -> tuple[Manner, ...]:
    """Describe the second shot. Its aim is left out if the tee shot has `named` the play."""
    if play.lay_ups[1]:
        return ("then_lay_up",)
    is_best = play is found.plays[0]
    has_lay_up = sum(other.tee == play.tee for other in found.plays) > 1
    # On a par 4 it goes without saying, unless the advice is to lay up.
    if has_lay_up and (found.hole.par > 4 or not is_best):
        return ("then_go",)
    if play.then and is_best and found.matters and not named:
        return _side(play.then, "then_left", "then_right")
    return ()


def _side(shot: "Shot", left: Manner, right: Manner) -> tuple[Manner, ...]:
    return (right if shot.right > 0 else left,) if abs(shot.right) >= _TO_ONE_SIDE else ()


def _to_par(strokes: Floats, par: int) -> Floats:
    scores = (np.arange(len(strokes)) - par).clip(BEST_SCORE, WORST_SCORE)
    return np.bincount(scores - BEST_SCORE, strokes / strokes.sum(), len(SCORES)).astype(float)


def coupling(before: Floats, after: Floats) -> Floats:
    """Find the moves that keep scores in order and give `before @ moves == after`.

    A score that `before` all but lacks, such as an ace, stays as it is.
    """
    tops = before.cumsum()[:, None], after.cumsum()
    shared = (np.minimum(*tops) - np.maximum(tops[0] - before[:, None], tops[1] - after)).clip(0)
    rows = np.where(before[:, None] > 1e-9, shared, np.eye(len(before)))
    moves: Floats = rows / rows.sum(axis=1, keepdims=True)
    return moves


def chances_of(sketched: dict[int, SketchedPlays], usual: Floats) -> dict[int, Floats]:
    """Give (plays, SCORES) by hole number, from the `usual` chances on each hole of the course."""
    if not sketched:
        return {}
    counts = [len(hole.plays) for hole in sketched.values()]
    best = np.repeat(usual[np.array(list(sketched)) - 1], counts, axis=0)
    moves = np.concatenate([hole.moves for hole in sketched.values()])
    costs = np.concatenate([hole.costs for hole in sketched.values()])
    rows = _tilted(np.einsum("ps,pst->pt", best, moves), best @ SCORES + costs)
    return dict(zip(sketched, np.split(rows, np.cumsum(counts[:-1])), strict=True))


def _tilted(rows: Floats, means: Floats) -> Floats:
    """Multiply each row by exp(t * SCORES), with t from Newton's method, to give it its mean."""
    for _ in range(20):
        now = rows @ SCORES
        if abs(means - now).max() < 1e-12:
            break
        # Short steps, for a row with hardly any spread, whose mean may be out of reach.
        tilts = ((means - now) / (rows @ SCORES**2 - now**2 + 1e-12)).clip(-0.5, 0.5)
        rows = rows * np.exp(tilts[:, None] * SCORES)
        rows /= rows.sum(axis=1, keepdims=True)
    return rows
