"""Where a ball in the water is played from next: the best that Rule 17.1d allows.

For one stroke a golfer may play again; or drop anywhere behind the point where the ball last
crossed the edge, on the line from the flag; or, if the stakes are red, drop within two club-lengths
of that point and no nearer the flag; or use a drop zone.
"""

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.shots.ground import Ground
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.plane import Places, unit_vectors

# Drops, in yards from the crossing, with the real axis pointing away from the flag.
_BEHIND = 2.0 + np.arange(24) ** 1.7
_BESIDE = 2.5 * unit_vectors(np.radians([-75, 75]))
_DROPS = np.append(_BESIDE, _BEHIND).astype(np.complex64)
_NOWHERE = -1


class Relief:
    """Holds the choices for groups of wet balls.

    The `counts` balls of a group last crossed the edge at one of the `crossings` cells, and can be
    played `again` from one state. `splashes` are the cells in which the balls finish.
    """

    def __init__(
        self, ground: Ground, crossings: Ints, again: Ints, counts: Ints, splashes: Ints
    ) -> None:
        self._again, self._counts = again, counts
        cells, self._crossings = np.unique(crossings, return_inverse=True)
        self._drops = _drops(ground, cells)
        self._zone = _zone(ground, splashes)

    def best(self, values: Floats) -> Ints:
        """Give each ball the state with the least of `values`."""
        values = np.append(values, np.inf)
        nearest = values[self._drops].argmin(axis=1)
        drops = self._drops[np.arange(len(nearest)), nearest][self._crossings]
        states = np.where(values[drops] < values[self._again], drops, self._again)
        states = states.repeat(self._counts)
        if self._zone:
            zone, served = self._zone
            states[served & (values[zone] < values[states])] = zone
        return states


def _drops(ground: Ground, crossings: Ints) -> Ints:
    """Give the states (crossings, drops) in which a ball may be dropped, or _NOWHERE."""
    edge = ground.centres(crossings)[:, None]
    away = edge - ground.layout.flag
    places: Places = edge + _DROPS * (away / abs(away))
    cells = ground.cells_at(places)
    allowed = (ground.cell_lies.take(cells) <= Lie.GREEN) & ground.covers(places)
    is_red = np.array([patch.stakes == "red" for patch in ground.layout.patches])
    allowed[:, : len(_BESIDE)] &= is_red[ground.cell_patches.take(crossings), None]
    return np.where(allowed, ground.cell_states.take(cells), _NOWHERE).astype(np.int64)


def _zone(ground: Ground, splashes: Ints) -> tuple[int, Bools] | None:
    """Give the drop zone's state, and which balls it serves.

    On a par 3 that is all. Elsewhere it is not for a ball that would gain ground by it.
    """
    layout = ground.layout
    if not layout.sketch.drop_zone:
        return None
    zone = layout.place(layout.sketch.drop_zone)
    gains = abs(ground.centres(splashes) - layout.flag) > abs(zone - layout.flag)
    state = ground.cell_states.take(ground.cells_at(np.array(zone)))
    return int(state), ~gains | (layout.hole.par == 3)
