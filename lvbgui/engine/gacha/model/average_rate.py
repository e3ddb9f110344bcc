"""A hazard's long-run rate of hits, and the hazard that gives a wanted rate."""

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Floats
from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, MIN_RATE, Hazard, Ramp, odds
from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import require


def average_rate(hazard: Hazard) -> float:
    """Give the hits a pull in the long run: one over the mean wait."""
    return hit_rate(odds(hazard).hit)


def with_average_rate(hazard: Hazard, rate: float) -> Hazard:
    """Scale the rises to give this rate; with no rise to scale, move the base chance."""
    pulls = np.arange(1, MAX_CERTAIN_PULL + 2)
    steepest = max((ramp.step for ramp in hazard.ramps), default=0)
    shares = [ramp.step / steepest if steepest else 1.0 for ramp in hazard.ramps]
    # Each pull's chance is floor + x * slope, capped at 1, for an x from 0 to 1.
    floor = np.full(len(pulls), hazard.base if hazard.ramps else 0.0)
    slope = np.full(len(pulls), 0.0 if hazard.ramps else 1.0)
    for ramp, share in zip(hazard.ramps, shares, strict=True):
        slope += share * np.clip(pulls - ramp.first + 1, 0, ramp.last - ramp.first + 1)
    for pull, chance in (*hazard.overrides, *([(hazard.hard, 1.0)] if hazard.hard else [])):
        floor[pull - 1], slope[pull - 1] = chance, 0

    def rate_at(x: float) -> float:
        return hit_rate(np.minimum(floor + x * slope, 1)[: hazard.hard])

    least, most = max(rate_at(0), MIN_RATE), rate_at(1)
    fixed = "base chance and start of the rise" if hazard.ramps else "hard pity"
    lowest, highest = (numeral(float(f"{each * 100:.4g}")) for each in (least, most))
    message = f"With this {fixed}, the rate can be from {lowest}% to {highest}%."
    require(least * (1 - 1e-12) <= rate <= most * (1 + 1e-12), "rate", message)
    low, high = 0.0, 1.0
    for _ in range(70):
        middle = (low + high) / 2
        low, high = (middle, high) if rate_at(middle) < rate else (low, middle)
    found = high if rate > rate_at(0) * (1 + 1e-12) else 0.0
    if not hazard.ramps:
        return replace(hazard, base=_typeable(found))
    ramps = zip(hazard.ramps, shares, strict=True)
    return replace(hazard, ramps=tuple(replace(r, step=_typeable(found * s)) for r, s in ramps))


def increment_for(rate: float, base: float, threshold: int) -> float:
    """Give the increment that gives a three-number ramp this long-run rate."""
    rise = Ramp(first=threshold + 1, last=MAX_CERTAIN_PULL, step=1.0)
    return with_average_rate(Hazard(base=base, ramps=(rise,)), rate).ramps[0].step


def hit_rate(hit: Floats) -> float:
    """Give one over the mean wait, from the chance of a hit by pity, whose last entry goes on."""
    reached = np.cumprod(np.append(1.0, 1 - hit[:-1]))
    if not reached[-1]:
        return float(1 / reached.sum())
    return float(hit[-1] / (reached[:-1].sum() * hit[-1] + reached[-1]))


def _typeable(chance: float) -> float:
    """Round to few enough digits to show in full, so that what is read is what is computed."""
    return float(f"{chance:.6g}")
