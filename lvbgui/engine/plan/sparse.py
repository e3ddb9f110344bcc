"""A matrix that may be mostly zeros, since the engine has numpy alone."""

from functools import cached_property

import numpy as np

from lvbgui.engine.arrays import Floats, Ints

DENSE_SIDE = 24
"""Up to this many rows or columns, a plain product is faster than skipping the zeros."""


class Links:
    """`links(x)[..., row, :]` is the sum of `weight * x[..., column, :]` over the row's entries."""

    def __init__(self, shape: tuple[int, int], rows: Ints, columns: Ints, weights: Floats) -> None:
        self.shape = shape
        self._entries = rows, columns, weights
        self._dense = None
        if min(shape) <= DENSE_SIDE or max(shape) <= 5 * DENSE_SIDE:
            self._dense = np.zeros(shape)
            np.add.at(self._dense, (rows, columns), weights)
            return
        # Nearly every row has one entry, which a gather does far faster than a segmented sum.
        order = np.argsort(rows, kind="stable")
        rows, columns, weights = rows[order], columns[order], weights[order, None]
        first = np.diff(rows, prepend=-1) > 0
        self._firsts = np.zeros(shape[0], dtype=np.int64)
        self._firsts[rows[first]] = columns[first]
        self._first_weights = np.zeros((shape[0], 1))
        self._first_weights[rows[first]] = weights[first]
        self._longer_rows, self._starts = np.unique(rows[~first], return_index=True)
        self._others, self._other_weights = columns[~first], weights[~first]

    @classmethod
    def of(cls, shape: tuple[int, int], entries: list[tuple[int, int, float]]) -> "Links":
        rows, columns, weights = np.array(entries).reshape(-1, 3).T
        return cls(shape, rows.astype(np.int64), columns.astype(np.int64), weights)

    @cached_property
    def reversed(self) -> "Links":
        rows, columns, weights = self._entries
        return Links(self.shape[::-1], columns, rows, weights)

    def __call__(self, x: Floats) -> Floats:
        if self._dense is not None:
            return self._dense.dot(x) if x.ndim == 2 else self._dense @ x
        result = x.take(self._firsts, axis=-2)
        result *= self._first_weights
        if len(self._others):
            others = x.take(self._others, axis=-2) * self._other_weights
            result[..., self._longer_rows, :] += np.add.reduceat(others, self._starts, axis=-2)
        return result
