"""How wind and rise change a shot.

Each scales or shifts the shots from one stance, so their length and direction stay independent.
The golfer allows for both: they take the club for what a shot plays like, and aim off.
"""

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.plane import unit_vectors

# By knot: nothing, a chip, a wedge, a long iron, a drive, and beyond. A chip feels nothing.
_FELT = np.array([0, 0, 1, 1, 1, 1])
_LOSS_PER_MPH = np.array([0, 0, 0.0081, 0.0081, 0.0048, 0.0048])
_LOSS_PER_MPH_SQUARED = np.array([0, 0, 0.00014, 0.00014, 0.0001, 0.0001])
_RUN_PER_DROP = _FELT / np.tan(np.radians([47, 47, 47, 47, 37, 37]))
_DRIFT_PER_MPH = (0, 0, 0.8, 1.2, 1.2, 1.2)
_WIDENING_PER_MPH = 0.016
_STEEPEST = 0.4


class Air:
    """Converts between yards on the ground and yards on a still, level day, for each heading.

    Lengths are (headings, any number). The ground climbs evenly from the tee to the green.
    """

    def __init__(self, layout: Layout, drive: float, headings: Floats) -> None:
        forward = unit_vectors(headings)[:, None]
        wind = layout.wind * forward.conjugate()
        self._against, self._across = -wind.real, wind.imag
        slope = np.clip(layout.sketch.rise / layout.green, -_STEEPEST, _STEEPEST) * forward.real
        self._still = np.array([0, 30, 100, max(0.75 * drive, 110), max(drive, 150), 1000])
        loss = self._against * (_LOSS_PER_MPH + _LOSS_PER_MPH_SQUARED * self._against)
        ground = self._still * (1 - loss) / (1 + slope * _RUN_PER_DROP)
        self._ground = np.maximum.accumulate(ground, axis=1)
        self._still_gaps, self._ground_gaps = np.diff(self._still), np.diff(self._ground)
        self._rates = np.maximum(self._ground_gaps / self._still_gaps, 1e-6)

    def goes(self, still: Floats) -> Floats:
        """Give how far shots go today."""
        parts = np.clip(still[..., None] - self._still[:-1], 0, self._still_gaps)
        yards: Floats = (parts @ self._rates[..., None])[..., 0]
        return yards

    def plays_like(self, yards: Floats) -> Floats:
        """Undo `goes`."""
        beyond = yards[..., None] - self._ground[:, None, :-1]
        parts = np.clip(beyond, 0, self._ground_gaps[:, None])
        still: Floats = (parts @ (1 / self._rates[..., None]))[..., 0]
        return still

    def widening(self, still: Floats) -> Floats:
        """Give how many times as wide the misses are."""
        against: Floats = self._against * np.interp(still, self._still, _FELT)
        return np.exp(_WIDENING_PER_MPH * against)

    def drift(self, still: Floats) -> Floats:
        """Give the yards that shots are blown to the right."""
        yards: Floats = self._across * np.interp(still, self._still, _DRIFT_PER_MPH)
        return yards
