"""The states of the shot-by-shot model: the ground, cut into blocks of one lie each.

Blocks are sectors of rings round the flag, small near it and larger far off. The states are the
tee, then the blocks from which a shot is played, then the lengths of putt.
"""

import math

import numpy as np
from numpy.typing import NDArray

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.plane import Places, Reals, filled

TEE_STATE = 0
# A block's size in yards: the least, its share of the distance to the flag, and the most.
_DEPTH = 2.5, 0.15, 16.0
_WIDTH = 7.0, 0.5, 20.0
_PUTT_RINGS_PER_ROOT_YARD = 6
TREE_HEIGHTS = {"trees": 20.0, "low_trees": 6.0}


class Ground:
    """Holds a raster of square yards, with the flag on a corner, and the state of each.

    The `cell_` arrays are [x, y] from `corner`; wet and out-of-bounds cells have the tee's
    state. `places`, `lies` and `to_flag` are by state; the first `shots` are not putts.
    """

    def __init__(self, layout: Layout, drive: float, fineness: int = 1) -> None:
        self.layout = layout
        low, high = (corner - layout.flag for corner in layout.bounds(8, 50))
        xs = np.arange(math.floor(low.real), math.ceil(high.real), dtype=float) + 0.5
        ys = np.arange(math.floor(low.imag), math.ceil(high.imag), dtype=float) + 0.5
        self.corner = layout.flag + complex(xs[0] - 0.5, ys[0] - 0.5)
        from_flag = xs.astype(np.float32)[:, None] + 1j * ys.astype(np.float32)
        self.cell_patches = np.zeros(from_flag.shape, dtype=np.int16)
        for number, patch in enumerate(layout.patches[1:], 1):
            box, inside = filled(patch.polygon - layout.flag, xs, ys)
            self.cell_patches[box][inside] = number
        by_patch = np.array([layout.lie_on(patch) for patch in layout.patches], dtype=np.int8)
        self.cell_lies = by_patch.take(self.cell_patches)
        self.cell_corridor = np.zeros(from_flag.shape, dtype=bool)
        box, inside = filled(layout.corridor() - layout.flag, xs, ys)
        self.cell_corridor[box] = inside

        dry = self.cell_lies <= Lie.GREEN
        lies, from_flag = self.cell_lies[dry], from_flag[dry]
        # Only a mishit finishes well short of a drive, out of range of the green.
        seldom = max(abs(layout.flag) - 0.65 * drive, drive)
        blocks = _number(_block_keys(lies, from_flag, seldom, fineness))
        # A ball stops where it reaches trees, so only their outskirts stand for a block of them.
        weights = np.where(_deep_in(self.cell_lies == Lie.TREES)[dry], 1e-4, 1.0)
        typical = _nearest_to_centroids(blocks, from_flag, weights)
        self.cell_states = np.zeros(dry.shape, dtype=np.int16)
        self.cell_states[dry] = blocks + 1
        self.places: Places = np.append(0, from_flag[typical].astype(complex) + layout.flag)
        self.lies: Ints = np.append(Lie.TEE, lies[typical])
        self.to_flag: Floats = abs(self.places - layout.flag)
        self.shots = int((self.lies < Lie.GREEN).sum())

    def cells(self, x: Reals, y: Reals) -> Ints:
        """Give flat indexes for yards from `corner`, using `x` and `y` up as scratch space.

        The raster's border goes on for ever.
        """
        columns, rows = self.cell_lies.shape
        for yards, count in (x, columns), (y, rows):
            np.floor(yards.clip(0, count - 1, out=yards), out=yards)
        x *= rows
        x += y
        return x.astype(np.int64)

    def tree_heights(self, cells: Ints) -> Reals:
        """Give yards, or 0 where there are no trees."""
        by_patch = [TREE_HEIGHTS.get(patch.kind, 0) for patch in self.layout.patches]
        return np.array(by_patch, dtype=np.float32).take(self.cell_patches.take(cells))

    def covers(self, places: Places) -> Bools:
        columns, rows = self.cell_lies.shape
        x, y = places.real - self.corner.real, places.imag - self.corner.imag
        covered: Bools = (x >= 0) & (x < columns) & (y >= 0) & (y < rows)
        return covered

    def centres(self, cells: Ints) -> Places:
        x, y = np.divmod(cells, self.cell_lies.shape[1])
        centres: Places = self.corner + (0.5 + 0.5j) + x + 1j * y
        return centres

    def cells_at(self, places: Places) -> Ints:
        x, y = places.real - self.corner.real, places.imag - self.corner.imag
        return self.cells(np.asarray(x), np.asarray(y))

    def state_at(self, place: complex) -> int | None:
        """Give None in a penalty area."""
        cell = self.cells_at(np.array(place))
        return int(self.cell_states.take(cell)) if self.cell_lies.take(cell) <= Lie.GREEN else None

    def lies_at(self, places: Places) -> NDArray[np.int8]:
        return self.cell_lies.take(self.cells_at(places))


def _block_keys(lies: NDArray[np.int8], from_flag: Places, seldom: float, fineness: int) -> Ints:
    """Give each cell a key that is equal within a block, and rises with the lie.

    Blocks that are over `seldom` yards from the flag are twice the size.
    """
    to_flag = abs(from_flag)
    yards = np.arange(int(to_flag.max()) + 1)
    sizes = np.where(yards > seldom, 2, 1) / fineness
    depths = np.clip(_DEPTH[1] * yards, _DEPTH[0], _DEPTH[2]) * sizes
    ring_of_yard = np.cumsum(1 / depths).astype(np.int32)
    radii = np.searchsorted(ring_of_yard, np.arange(ring_of_yard[-1] + 1)) + 1
    sectors_per_radian = radii / (
        np.clip(_WIDTH[1] * radii, _WIDTH[0], _WIDTH[2]) * sizes[radii - 1]
    )

    rings = ring_of_yard[to_flag.astype(np.intp)]
    angles = np.arctan2(-from_flag.imag, -from_flag.real)
    sectors = np.rint(angles * sectors_per_radian.take(rings)).astype(np.int32)
    wooded, putted = lies == Lie.TREES, lies == Lie.GREEN
    sectors[wooded] = np.sign(sectors[wooded]) * ((abs(sectors[wooded]) + 2) // 3)
    rings[putted] = np.sqrt(to_flag[putted]) * _PUTT_RINGS_PER_ROOT_YARD * fineness
    sectors[putted] = 0
    sectors -= sectors.min()
    keys: Ints = (lies.astype(np.int64) * (rings.max() + 1) + rings) * (sectors.max() + 1) + sectors
    return keys


def _number(keys: Ints) -> Ints:
    """Rank each key among those in use, as np.unique's inverse does, but without its sort."""
    return (np.cumsum(np.bincount(keys) > 0) - 1)[keys]


def _deep_in(area: Bools) -> Bools:
    padded = np.pad(area, 1, mode="edge")
    return area & padded[2:, 1:-1] & padded[:-2, 1:-1] & padded[1:-1, 2:] & padded[1:-1, :-2]


def _nearest_to_centroids(blocks: Ints, places: Places, weights: Floats) -> Ints:
    """Pick a cell for each block. The centroid itself may be on another lie, or in a creek."""
    x, y = places.real, places.imag
    totals = np.bincount(blocks, weights)
    mean_x, mean_y = (np.bincount(blocks, weights * part) / totals for part in (x, y))
    remoteness = ((x - mean_x[blocks]) ** 2 + (y - mean_y[blocks]) ** 2 + 1) / weights
    least = np.full(len(totals), np.inf)
    np.minimum.at(least, blocks, remoteness)
    nearest = np.flatnonzero(remoteness == least[blocks])
    cells = np.empty(len(totals), dtype=np.int64)
    cells[blocks[nearest]] = nearest
    return cells
