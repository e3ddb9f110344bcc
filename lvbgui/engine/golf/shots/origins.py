"""Where shots are played from, and the plain shot from there: the middle, then at the flag."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.shots.air import Air
from lvbgui.engine.golf.shots.ground import Ground
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.plane import Places, unit_vectors
from lvbgui.engine.golf.shots.skill import Skill, carry, height

PLAIN_SHARES = np.array([1.0, 0.89, 0.82, 0.71, 0.62, 0.5, 0.4])
"""Of the full shot. The plain one is the first that is aimed at dry ground, and clears trees."""

# A lay-up is under this share of the full shot, and over so many yards short of the green.
_LAY_UP_SHARE, _SHORT_OF_THE_GREEN = 0.93, 8.0
_SHORTEST = 2.0
_ALONG_THE_LINE = np.linspace(0.04, 1, 25, dtype=np.float32)
_ROLLING = 3  # The last of those points, over which a drive rolls.


class Origins(NamedTuple):
    """Holds the places that shots are played from, and the plain shot from each.

    `states` are where a shot is played again from. The longest shot goes `reach` yards in
    this `air`, and `full` is the distance to the flag if that is shorter. The plain shot goes
    `plain` yards along `headings`. A shot of `to_green` yards or more is one at the green.
    """

    places: Places
    lies: Ints
    states: Ints
    air: Air
    reach: Floats
    full: Floats
    headings: Floats
    plain: Floats
    to_green: Floats

    def spreads(self, skill: Skill, lengths: Floats) -> tuple[Floats, Floats]:
        """Give `Skill.spreads` for (origins, lengths), in yards on the ground."""
        still = self.air.plays_like(lengths)
        direction, length = skill.spreads(self.lies[:, None], still)
        return direction * self.air.widening(still), length

    def clubs(self, skill: Skill, lengths: Floats) -> Ints:
        """Give `Skill.club_for` likewise."""
        return skill.club_for(self.lies[:, None], self.air.plays_like(lengths))

    def lay_ups(self, lengths: Floats) -> Bools:
        """Tell which of (origins, lengths), in yards, are lay-ups."""
        return lengths < np.minimum(_LAY_UP_SHARE * self.full, self.to_green)[:, None]


def origins_at(ground: Ground, skill: Skill, places: Places, lies: Ints, states: Ints) -> Origins:
    layout = ground.layout
    to_flag = np.maximum(abs(layout.flag - places), _SHORTEST)
    longest = skill.reach[lies, None]
    at_the_flag = Air(layout, skill.drive, np.angle(layout.flag - places))
    full = np.minimum(to_flag, at_the_flag.goes(longest)[:, 0])
    lengths = full[:, None] * PLAIN_SHARES

    # For each length, the point of the middle that is nearest to the green and within that length.
    middle = layout.places(np.arange(0, layout.hole.length, 3.0)).astype(np.complex64)
    away = abs(middle - places[:, None].astype(np.complex64))
    within = away[:, None] <= np.maximum(lengths, away.min(axis=1)[:, None])[..., None]
    targets = middle[within.argmax(axis=-1)].astype(complex)
    targets[to_flag <= 1.1 * full, 0] = layout.flag
    headings = np.angle(targets - places[:, None])

    shots = lengths * unit_vectors(headings)
    blocked = _blocked(ground, skill, places, lies, shots)
    first_clear = blocked.argmin(axis=1)
    heading = headings[np.arange(len(places)), first_clear]

    # Round a dogleg, the shot meets the wind at another angle than the line to the flag does.
    air = Air(layout, skill.drive, heading)
    reach = air.goes(longest)[:, 0]
    full = np.minimum(to_flag, reach)
    plain = full * PLAIN_SHARES[first_clear]
    front = abs(layout.putting_green.polygon - places[:, None]).min(axis=1)
    to_green = front - _SHORT_OF_THE_GREEN
    return Origins(places, lies, states, air, reach, full, heading, plain, to_green)


def _blocked(ground: Ground, skill: Skill, places: Places, lies: Ints, shots: Places) -> Bools:
    """Tell whether each shot is stopped by trees, or lands or ends in a penalty."""
    cells = ground.cells_at(places[:, None, None] + shots[..., None] * _ALONG_THE_LINE)
    trees, yards = ground.tree_heights(cells), abs(shots).astype(np.float32)[..., None]
    heights = height(yards * _ALONG_THE_LINE, carry(yards, skill.drive), skill.drive)
    hits = (trees > np.maximum(heights, 0)).any(axis=-1)
    # A punch stays low, and must only not meet more trees once it is out.
    meets_more = (trees[..., 1:] > trees[..., :-1]).any(axis=-1) | (trees[..., -1] > 0)
    penalised = (ground.cell_lies.take(cells[..., -_ROLLING:]) > Lie.GREEN).any(axis=-1)
    blocked: Bools = np.where((lies == Lie.TREES)[:, None], meets_more, hits) | penalised
    return blocked
