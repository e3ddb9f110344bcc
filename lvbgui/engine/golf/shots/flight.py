"""The rules of the ground: where a ball that is hit along a ray is played from next.

Water costs a stroke, and the roll cannot cross it. Out of bounds is stroke and distance, and so is
half of all that finishes in gorse. A ball flies a clump of trees if it has room to climb over and
come down behind, and otherwise stops where it reaches them. A punch that does not get out of them
gains nothing.

An outcome is a state, plus the number of states if there is a penalty stroke.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.shots.ground import Ground
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.origins import Origins
from lvbgui.engine.golf.shots.plane import Reals
from lvbgui.engine.golf.shots.relief import Relief
from lvbgui.engine.golf.shots.skill import carry, height

_WATER = Lie.WATER.value
_BETWEEN_STEPS = np.linspace(-5 / 6, 0, 6, dtype=np.float32)


class _Runs(NamedTuple):
    """Holds stretches of rays in order, each from the step `first` to the one before `end`."""

    rays: Ints
    first: Ints
    end: Ints


class Flights:
    """Follows `count` even `steps` along rays at (origins, angles), the first at half a step.

    `outcomes` are (origins, angles, steps). Those in water are set by `take_relief`.
    """

    def __init__(
        self,
        ground: Ground,
        drive: float,
        origins: Origins,
        steps: Floats,
        angles: Floats,
        count: int,
    ) -> None:
        self._ground, self._drive, self._origins = ground, drive, origins
        self._origin = np.arange(len(steps)).repeat(angles.shape[1])
        self._start = (origins.places - ground.corner).astype(np.complex64)[self._origin, None]
        self._cos, self._sin = (f(angles.reshape(-1, 1), dtype="f4") for f in (np.cos, np.sin))
        self._steps = steps.astype(np.float32)
        self._radii = self._steps[:, None] * (np.arange(count, dtype=np.float32) + 0.5)
        self._carries = carry(self._radii, drive)
        self._penalty = len(ground.lies)

        cells = self._cells(slice(None), self._radii.repeat(angles.shape[1], axis=0))
        lies, outcomes = ground.cell_lies.take(cells), ground.cell_states.take(cells)
        again = origins.states[self._origin, None].astype(np.int16)
        lost = lies == Lie.OUT.value
        if (gorse := lies == Lie.GORSE.value).any():
            # Every other sample, as on a chessboard.
            lost |= gorse & (np.arange(len(lies))[:, None] % 2 == np.arange(count) % 2)
        np.copyto(outcomes, again + np.int16(self._penalty), where=lost)
        caught = self._stop_in_trees(cells, lies == Lie.TREES.value, outcomes)
        self._wet, self._relief = self._find_water(cells, lies == _WATER, caught)
        self.outcomes: NDArray[np.int16] = outcomes.reshape(*angles.shape, count)

    def take_relief(self, values: Floats) -> Ints:
        """Send each wet ball to the state with the least of `values`. List the origins changed."""
        if not self._relief:
            return self._wet
        outcomes, best = self.outcomes.reshape(-1), self._relief.best(values) + self._penalty
        changed = self._wet[outcomes[self._wet] != best]
        outcomes[self._wet] = best
        return np.flatnonzero(np.bincount(changed // self.outcomes[0].size))

    def _cells(self, rays: Ints | slice, yards: Reals) -> Ints:
        start = self._start[rays]
        x, y = yards * self._cos[rays], yards * self._sin[rays]
        x += start.real
        y += start.imag
        return self._ground.cells(x, y)

    def _stop_in_trees(self, cells: Ints, wooded: Bools, outcomes: NDArray[np.int16]) -> Bools:
        """Change the outcomes of the balls that trees catch, and tell which those are."""
        runs, steps = _runs(wooded), np.arange(wooded.shape[1], dtype=np.int16)
        origin = self._origin[runs.rays]
        trapped = (runs.first == 0) & (self._origins.lies[origin] == Lie.TREES)
        stops = np.where(trapped, self._origins.states[origin], outcomes[runs.rays, runs.first])
        catches = steps >= runs.first.astype(np.int16)[:, None]
        catches[trapped] = steps < runs.end[trapped, None]
        clumps = np.flatnonzero((runs.end < len(steps)) & (self._origins.lies[origin] != Lie.TREES))
        catches[clumps] &= ~self._flies(cells, _Runs(*(part[clumps] for part in runs)))

        # The furthest clump on each ray goes first, so that a nearer one overrules it.
        caught = np.zeros_like(wooded)
        places = np.arange(len(stops)) - runs.rays.searchsorted(runs.rays)
        for place in range(places.max(initial=-1), -1, -1):
            these = np.flatnonzero(places == place)
            rays, here = runs.rays[these], catches[these]
            outcomes[rays] = np.where(here, stops[these, None].astype(np.int16), outcomes[rays])
            caught[rays] |= here
        return caught

    def _flies(self, cells: Ints, clumps: _Runs) -> Bools:
        """Tell which shots (clumps, steps) clear each clump."""
        origin, edges = (
            self._origin[clumps.rays],
            cells[clumps.rays, [clumps.first, clumps.end - 1]],
        )
        trees, carries = self._ground.tree_heights(edges).max(axis=0), self._carries[origin]
        near, far = (
            height((at * self._steps[origin]).astype("f4")[:, None], carries, self._drive)
            for at in (clumps.first, clumps.end)
        )
        flies: Bools = np.minimum(near, far) >= trees[:, None]
        return flies

    def _find_water(self, cells: Ints, water: Bools, caught: Bools) -> tuple[Ints, Relief | None]:
        """List the samples that land or roll in water, and their relief."""
        rays = np.flatnonzero(water.any(axis=1))
        if not len(rays):
            return rays, None
        ground, origin, water = self._ground, self._origin[rays], water[rays]
        wet = water | (ground.cell_lies.take(self._cells(rays, self._carries[origin])) == _WATER)
        for back in range(1, water.shape[1]):
            if not (rolls_over := self._radii[:, :-back] > self._carries[:, back:]).any():
                break
            wet[:, back:] |= water[:, :-back] & rolls_over[origin]
        wet &= ~caught[rays]

        # A group of wet balls begins wherever a ray enters the water.
        enters = wet.copy()
        enters[:, 1:] &= ~wet[:, :-1] | (water[:, 1:] > water[:, :-1])
        samples, entries = np.flatnonzero(wet), np.flatnonzero(enters)
        counts = np.diff(samples.searchsorted(entries), append=len(samples))
        rows, step = np.divmod(entries, wet.shape[1])
        origin = origin[rows]
        inside = np.where(water[rows, step], self._radii[origin, step], self._carries[origin, step])
        line = self._cells(rays[rows], inside[:, None] + self._steps[origin, None] * _BETWEEN_STEPS)
        crossings = line[np.arange(len(line)), (ground.cell_lies.take(line) == _WATER).argmax(1)]
        samples += ((rays[rows] - rows) * wet.shape[1]).repeat(counts)
        again = self._origins.states[origin]
        return samples, Relief(ground, crossings, again, counts, cells.take(samples))


def _runs(flags: Bools) -> _Runs:
    rays, steps = flags.shape
    padded = np.zeros((rays, steps + 1), dtype=bool)
    padded[:, :-1] = flags
    turns = np.flatnonzero(np.diff(padded.ravel(), prepend=False))
    ray, first = np.divmod(turns[::2], steps + 1)
    return _Runs(ray, first, turns[1::2] - ray * (steps + 1))
