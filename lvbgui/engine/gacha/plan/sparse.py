"""Sparse matrices, applied along the third axis from the end of an array."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from lvbgui.engine.arrays import Floats

DENSE_ENTRIES = 400
"""A matrix of no more than this is quicker to multiply as it is."""


class Sparse:
    """Keeps entries of (row, column, weight) in layers, each with at most one in a row."""

    def __init__(
        self,
        entries: Iterable[tuple[int, int, float]],
        rows: int,
        columns: int,
        dense_entries: int = DENSE_ENTRIES,
    ) -> None:
        entries = list(entries)
        self._rows = rows
        self._identity = rows == columns and entries == [(row, row, 1.0) for row in range(rows)]
        self._dense = np.zeros((rows, columns)) if rows * columns <= dense_entries else None
        depths: Counter[int] = Counter()
        layers = defaultdict(list)
        for row, column, weight in entries:
            if self._dense is None:
                layers[depths[row]].append((row, column, weight))
                depths[row] += 1
            else:
                self._dense[row, column] += weight
        if layers:  # a first layer that has every row is the start of the result
            missing = [(row, 0, 0.0) for row in range(rows) if row not in depths]
            layers[0] = sorted(layers[0] + missing)
        self._layers = [
            (np.array(to), np.array(origin), np.array(weights)[:, None, None])
            for to, origin, weights in (zip(*layer, strict=True) for layer in layers.values())
        ]

    def __matmul__(self, array: Floats) -> Floats:
        """Multiply an array. The result may be `array` itself."""
        if self._identity:
            return array
        shape = (*array.shape[:-3], self._rows, *array.shape[-2:])
        if self._dense is not None:
            flat = array.reshape(*array.shape[:-2], shape[-2] * shape[-1])
            return (self._dense @ flat).reshape(shape)
        if not self._layers:
            return np.zeros(shape)
        (_, columns, weights), *deeper = self._layers
        result = array.take(columns, axis=-3)
        result *= weights
        for rows, columns, weights in deeper:
            terms = array.take(columns, axis=-3)
            terms *= weights
            terms += result.take(rows, axis=-3)
            result[..., rows, :, :] = terms
        return result
