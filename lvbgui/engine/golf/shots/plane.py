"""Points and polygons of the plane, as complex numbers."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from lvbgui.engine.arrays import Bools, Floats

Places: TypeAlias = NDArray[Any]
"""Complex numbers, of single or double precision."""
Reals: TypeAlias = NDArray[np.floating[Any]]


def unit_vectors(angles: Reals) -> Places:
    """Give exp(i * angles), several times as quickly as numpy does."""
    places: Places = np.cos(angles) + 1j * np.sin(angles)
    return places


def box_of(places: Places, margin: float = 0) -> tuple[complex, complex]:
    """Give the lowest and the highest corner of a box round these places."""
    x, y = places.real, places.imag
    return complex(x.min() - margin, y.min() - margin), complex(x.max() + margin, y.max() + margin)


def joined(rings: list[Places]) -> Places:
    """Make one polygon that fills even-odd as the rings do, by a path out to each and back."""
    return np.concatenate([np.append(ring, [ring[0], rings[0][0]]) for ring in rings])


def filled(polygon: Places, xs: Floats, ys: Floats) -> tuple[tuple[slice, slice], Bools]:
    """Fill a polygon even-odd on a grid. Give the box that it touches, and the inside of that."""
    starts, ends = polygon, np.append(polygon[1:], polygon[0])
    at_starts, at_ends = xs.searchsorted(starts.real), xs.searchsorted(ends.real)
    counts = abs(at_ends - at_starts)
    edges = np.arange(len(polygon)).repeat(counts)
    if not len(edges):
        return np.s_[:0, :0], np.zeros((0, 0), dtype=bool)
    # Where each edge crosses each column. Down a column, the crossings pair up round the inside.
    columns = (
        np.arange(len(edges)) + (np.minimum(at_starts, at_ends) + counts - counts.cumsum())[edges]
    )
    start, step = starts[edges], (ends - starts)[edges]
    rows = ys.searchsorted(start.imag + (xs[columns] - start.real) * step.imag / step.real)
    left, right, low, high = columns.min(), columns.max() + 1, rows.min(), rows.max()
    shape = right - left, high - low
    turns = np.sort((columns - left) * shape[1] + rows - low)
    runs = np.diff(np.concatenate([[0], turns, [shape[0] * shape[1]]]))
    inside = (np.arange(len(runs)) % 2 == 1).repeat(runs).reshape(shape)
    return np.s_[left:right, low:high], inside


def holds(polygon: Places, places: Places | complex) -> Bools:
    """Tell which places are inside a polygon, by the same rule."""
    starts = polygon - np.asarray(places)[..., None]
    inside: Bools = passes_below(starts, np.roll(starts, -1, axis=-1)).sum(axis=-1) % 2 == 1
    return inside


def passes_below(starts: Places, ends: Places) -> Bools:
    """Tell which edges cross the negative imaginary axis."""
    before = starts.real <= 0
    below = ((starts.conjugate() * ends).imag > 0) == before
    passes: Bools = below & (before != (ends.real <= 0))
    return passes
