"""Direct convolution of chances: sums of non-negative products, so tiny ones keep their digits.

An FFT would leave noise near 1e-17 everywhere, some of it negative.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats

NEGLIGIBLE = 1e-32
"""Masses below this may be dropped: all of them together do not disturb a chance of 1e-15."""

SECONDS_PER_PRODUCT = 6e-11
_PIECE = 4096
_ROWS = 512
_LIFT = 2.0**960
"""A factor that keeps products of tiny masses from underflow, which is slow on many processors."""


class Band(NamedTuple):
    """Holds the masses at `offset`, `offset` + 1, ..."""

    offset: int
    masses: Floats

    @property
    def end(self) -> int:
        return self.offset + len(self.masses)

    def trimmed(self, cut: float = NEGLIGIBLE) -> "Band":
        """Drop the masses of `cut` or less at either end."""
        kept = (self.masses > cut).nonzero()[0]
        first, end = (int(kept[0]), int(kept[-1]) + 1) if len(kept) else (0, 0)
        return Band(self.offset + first, self.masses[first:end])

    def copied(self) -> "Band":
        """Give it masses of its own, since a slice would keep its whole array in memory."""
        return Band(self.offset, self.masses.copy())

    def before(self, end: int) -> "Band":
        return Band(self.offset, self.masses[: max(end - self.offset, 0)])

    def pieces(self) -> list["Band"]:
        """Cut it into bands that are each short enough for one Toeplitz matrix."""
        starts = range(0, len(self.masses), _PIECE)
        return [Band(self.offset + at, self.masses[at : at + _PIECE]) for at in starts]


def add_bands(bands: Sequence[Band]) -> Band:
    """Add bands, place by place."""
    filled = [band for band in bands if len(band.masses)]
    if len(filled) < 2:
        return filled[0] if filled else Band(0, np.zeros(0))
    offset = min(band.offset for band in filled)
    total = np.zeros(max(band.end for band in filled) - offset)
    for band in filled:
        total[band.offset - offset : band.end - offset] += band.masses
    return Band(offset, total)


class Convolver:
    """Convolves other bands with this one, about 4 times as fast as `numpy.convolve`.

    The band is laid out once as a Toeplitz matrix. Each row of the product of overlapping windows
    of the other band with that matrix is then a run of the result, and BLAS does the work.
    """

    def __init__(self, band: Band) -> None:
        self._band = band
        self._matrix = _toeplitz(band.masses) if len(band.masses) <= _PIECE else None

    def __call__(self, band: Band) -> Band:
        offset = band.offset + self._band.offset
        if not len(band.masses) or not len(self._band.masses):
            return Band(offset, np.zeros(0))
        if self._matrix is not None:
            return Band(offset, self._apply(self._matrix, band.masses))
        parts = (Convolver(piece)(band) for piece in self._band.pieces())
        return reduce(lambda total, part: add_bands([total, part]), parts)

    @staticmethod
    def _apply(matrix: Floats, masses: Floats) -> Floats:
        reach, width = matrix.shape
        length = len(masses) + reach - width
        rows = -(-length // width)
        padded = np.zeros(rows * width + reach)
        padded[reach - width : length] = masses
        windows: Floats = np.ndarray((rows, reach), float, padded, 0, (8 * width, 8))
        result = np.empty((rows, width))
        for row in range(0, rows, _ROWS):
            np.dot(windows[row : row + _ROWS].copy(), matrix, out=result[row : row + _ROWS])
        result *= 1 / _LIFT
        return result.ravel()[:length]


def _toeplitz(masses: Floats) -> Floats:
    """Lay out a matrix whose column j is the masses, reversed and moved down by j."""
    width = 32 if len(masses) < 1000 else 128
    padded = np.zeros(len(masses) + 2 * width)
    padded[width : width + len(masses)] = masses * _LIFT
    shape = (len(masses) + width - 1, width)
    return np.ndarray(shape, float, padded, 8 * shape[0], (-8, 8)).copy()


def convolve(one: Band, other: Band) -> Band:
    short, long = sorted((one, other), key=lambda band: len(band.masses))
    return Convolver(short)(long)
