"""Ways to play a hole, made from a golfer's usual chances on it. The last axis is SCORES."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.match.score_model import over_forms
from lvbgui.engine.golf.model.chance_table import ChanceTable
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, RiskyShot
from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import require

Manner: TypeAlias = Literal["lay_up", "then_lay_up", "then_go"]


class PlayId(NamedTuple):
    """Identifies a way to play, which is the same play on any hole that offers it.

    `name` is the user's own: that of a typed strategy, of a risky shot's safe option, or of the
    club of a sketched play. The last also has a `manner`.
    """

    kind: Literal["usual", "typed", "safe", "risky", "sketched", "plain"]
    name: str = ""
    manner: tuple[Manner, ...] = ()


USUAL, RISKY, PLAIN = PlayId("usual"), PlayId("risky"), PlayId("plain")


def typed_ids(table: ChanceTable) -> tuple[PlayId, ...]:
    return tuple(PlayId("typed", name) for name in table.names)


def shot_outcomes(usual: Floats, par: int, shot: RiskyShot, field: str) -> Floats:
    """Give (forms, 2, SCORES): the hole's chances when the shot comes off, and when it misses."""
    missed = np.array([_after_miss(form, shot.cost) for form in usual])
    return np.stack([_after_success(usual, par, shot.gain, field), missed], axis=1)


def _after_success(usual: Floats, par: int, gain: float, field: str) -> Floats:
    """Tilt every form alike towards low scores, until the mean over them falls by `gain`.

    Aces and albatrosses keep their chance: they take a holed long shot, whatever the plan.
    """
    free = (max(1 - par, BEST_SCORE) < SCORES) & usual.any(axis=0)
    over = SCORES[free] - SCORES[free].min(initial=SCORES[-1])
    most = float(over_forms(usual[:, free] @ over))
    if gain == 0:
        return usual
    allowed = max(np.ceil(most * 10) - 1, 0) / 10
    message = f"A good shot can gain at most {numeral(allowed)} strokes here."
    require(gain < most - 1e-9, f"{field}.gain", message)

    shares = usual[:, free].sum(axis=1)
    tilt = 0.0
    for _ in range(200):
        weights = usual[:, free] * np.exp(-tilt * over)
        weights /= weights.sum(axis=1, keepdims=True)
        means = weights @ over
        excess = float(over_forms(shares * means)) - (most - gain)
        if abs(excess) < 1e-12:
            break
        # Newton's method, in short steps so that it cannot overshoot into the flat tail.
        slope = float(over_forms(shares * (weights * (over - means[:, None]) ** 2).sum(axis=1)))
        tilt += max(-1.0, min(1.0, excess / slope))
    tilted = usual.copy()
    tilted[:, free] = shares[:, None] * weights
    return tilted


def _after_miss(usual: Floats, cost: float) -> Floats:
    """Add `cost` strokes, a fraction being the chance of one more, up to the worst score."""
    whole, part = divmod(cost, 1)
    places = np.arange(len(SCORES)) + int(whole)
    landed = np.minimum(np.concatenate([places, places + 1]), len(SCORES) - 1)
    weights = np.concatenate([usual * (1 - part), usual * part])
    return np.bincount(landed, weights, len(SCORES)).astype(float)
