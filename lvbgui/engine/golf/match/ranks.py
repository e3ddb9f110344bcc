"""Changing the chances of scores without changing their order. The last axis is the scores."""

import numpy as np

from lvbgui.engine.arrays import Bools, Floats
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, WORST_SCORE


def to_par(strokes: Floats, par: int) -> Floats:
    """Turn the chance of each number of strokes into that of each of SCORES."""
    scores = (np.arange(len(strokes)) - par).clip(BEST_SCORE, WORST_SCORE)
    return np.bincount(scores - BEST_SCORE, strokes / strokes.sum(), len(SCORES)).astype(float)


def coupling(before: Floats, after: Floats) -> Floats:
    """Find the moves that keep scores in order and give `before @ moves == after`.

    A score that `before` all but lacks, such as an ace, stays as it is.
    """
    before, after = before[..., :, None], after[..., None, :]
    tops = before.cumsum(axis=-2), after.cumsum(axis=-1)
    shared = (np.minimum(*tops) - np.maximum(tops[0] - before, tops[1] - after)).clip(0)
    rows = np.where(before > 1e-9, shared, np.eye(after.shape[-1]))
    moves: Floats = rows / rows.sum(axis=-1, keepdims=True)
    return moves


def carried_on(moves: Floats, scores: Bools) -> Floats:
    """Let each of these (holes, scores) move by as many strokes as the score below it does."""
    one_worse = np.eye(len(SCORES), k=1)
    one_worse[-1, -1] = 1
    moves = moves.copy()
    for score in range(1, len(SCORES)):
        moves[scores[:, score], score] = moves[scores[:, score], score - 1] @ one_worse
    return moves


def narrowed(rows: Floats, factor: float) -> Floats:
    """Multiply the log odds of passing each score by `factor`, and keep each row's mean."""
    at_most = rows.cumsum(axis=-1).clip(0, 1)
    at_most = at_most**factor / (at_most**factor + (1 - at_most) ** factor)
    narrow = np.diff(at_most, prepend=0.0)
    return harder_by(narrow[..., None, :], (rows - narrow) @ SCORES)[..., 0, :]


def harder_by(holes: Floats, strokes: Floats | float, counts: Floats | float = 1.0) -> Floats:
    """Add `strokes` to the mean total of (..., holes, scores), as a change of level would.

    The odds of passing each score on each hole grow by one factor, found by Newton's method.
    `counts` is what each score adds to the total, over the score before it.
    """
    # From the worst score up, so that what cannot happen keeps a chance of exactly 0.
    at_least = holes[..., ::-1].cumsum(axis=-1)
    beyond = at_least / at_least[..., -1:]
    counts = np.atleast_1d(counts)[..., ::-1]
    wanted = (counts * beyond).sum(axis=(-2, -1)) + strokes
    for _ in range(20):
        short = wanted - (counts * beyond).sum(axis=(-2, -1))
        if abs(short).max() < 1e-12:
            break
        # Short steps, for holes with hardly any spread, whose mean may be out of reach.
        slope = (counts * beyond * (1 - beyond)).sum(axis=(-2, -1))
        steps = (short / (slope + 1e-12)).clip(-1, 1)
        odds = beyond * np.exp(steps)[..., None, None]
        beyond = odds / (odds + (1 - beyond))
    chances: Floats = np.diff(beyond, prepend=0.0)[..., ::-1].clip(0)
    return chances
