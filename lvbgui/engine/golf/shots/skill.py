"""How far and how straight a golfer hits each shot, and how they putt.

A shot's direction and length are independent normals, apart from a share of mishits. The figures
are Broadie's (2008) for four groups of golfers, placed at four indexes and interpolated.
"""

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.model.bag import DRIVER, Bag
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.plane import Reals

MISHIT_LENGTHS = 0.30, 0.85
MISHIT_WIDENING = 1.5

# The last column is assumed: it carries the trends on to the highest index. A leave is the median
# distance left, as a share of the shot.
_INDEXES = (-6, 5, 15, 27, 54)
_FIGURES = {
    "drive": (300, 241, 230, 210, 165),
    "drive_degrees": (4.0, 5.4, 6.4, 8.1, 10.0),
    "drive_length_sd": (0.045, 0.055, 0.065, 0.08, 0.10),
    "fairway_leave_125": (0.056, 0.087, 0.120, 0.173, 0.24),
    "rough_leave_125": (0.120, 0.104, 0.135, 0.184, 0.26),
    "fairway_leave_40": (0.084, 0.138, 0.169, 0.203, 0.28),
    "rough_leave_40": (0.141, 0.154, 0.210, 0.256, 0.35),
    "sand_leave_20": (0.15, 0.30, 0.38, 0.48, 0.60),
    "mishits": (0.005, 0.034, 0.083, 0.122, 0.21),
    "half_holed_feet": (8, 5.8, 5.1, 3.8, 2.8),
    "two_putts_feet": (33, 25, 19, 12, 8),
}
# Index: the spread with which it scores as the handicap model does, on the example course.
# Golfers play somewhere between the plain plan and the best, so the fit is to the mean of the two.
_FITTED_SPREADS = {
    -10: 0.62, -6: 0.91, 0: 0.96, 5: 1.035, 10: 1.14, 15: 1.21, 21: 1.235, 27: 1.235,
    36: 1.35, 54: 1.5,
}  # fmt: skip

# The shot lengths at which spreads are known, and how many times as much length errs as direction.
_KNOTS = (5, 20, 40, 125)
_LENGTH_TO_DIRECTION = np.array([3.2, 3.2, 3.2, 1.2])
# A chip's leave shrinks more slowly than the chip. Fitted to the tour's averages from 20 yards.
_CHIP_EXPONENT = -0.35
# A usual miss widens that side of the pattern by this share, and narrows the other.
_SKEW = {"both": 0.0, "left": -0.3, "right": 0.3}

# The longest shots from a pot bunker and from gorse, which are assumed.
_SPLASH, _HACK = 30.0, 40.0

# Tour putts. The first and last columns extend the published table.
_FEET = np.log([1.5, 3, 5, 8, 10, 15, 20, 30, 40, 60, 90, 300])
_ONE_PUTT = (1, 0.96, 0.77, 0.50, 0.40, 0.23, 0.15, 0.07, 0.04, 0.02, 0.01, 0.002)
_THREE_PUTTS = (0, 0.001, 0.003, 0.005, 0.007, 0.013, 0.02, 0.05, 0.10, 0.23, 0.41, 0.85)


def usual_drive(index: float) -> float:
    return round(float(np.interp(index, _INDEXES, _FIGURES["drive"])))


def fitted_spread(index: float) -> float:
    return round(float(np.interp(index, list(_FITTED_SPREADS), list(_FITTED_SPREADS.values()))), 3)


def carry(yards: Reals, drive: float) -> Reals:
    """Give the part of a shot that is in the air. A chip rolls for 3%, and a drive for 7%."""
    flown: Reals = yards * (0.97 - 0.04 * np.minimum(yards / drive, 1))
    return flown


def height(flown: Reals, carries: Reals, drive: float) -> Reals:
    """Give how high balls are after `flown` yards, which is assumed.

    One climbs for half of its carry, and comes down in the last fifth. Full shots peak alike.
    """
    share, peak = flown / carries, np.minimum(0.25 * carries, 0.11 * drive)
    yards: Reals = peak * np.minimum(np.minimum(2 * share, 5 - 5 * share), 1)
    return yards


class Skill:
    """Models one golfer's shots and putts.

    `reach` and `mishits` are by lie. `clubs` rise in length, as `lengths` gives it.
    """

    def __init__(self, bag: Bag, index: float) -> None:
        figures = {name: float(np.interp(index, _INDEXES, row)) for name, row in _FIGURES.items()}
        self._figures = figures
        self.drive = drive = bag.drive or usual_drive(index)
        self.spread = bag.spread or fitted_spread(index)
        self.skew = _SKEW[bag.miss]
        self.clubs = sorted(bag.clubs, key=lambda club: club.goes(drive))
        self.lengths = np.array([club.goes(drive) for club in self.clubs])
        self._off_the_ground = np.flatnonzero([club.id != DRIVER for club in self.clubs])
        # A 3-wood goes 0.89 of a drive from a tee, and 0.87 from the fairway.
        longest = self.lengths[self._off_the_ground[-1]] * 0.87 / 0.89
        from_trouble = np.minimum(longest, drive * np.array([0.77, 0.66, 0.40]))
        self.reach = np.array([self.lengths[-1], longest, *from_trouble, _SPLASH, _HACK])
        self.mishits = figures["mishits"] * np.array([1, 1, 1, 2, 2, 2, 2])
        self._knots = np.log([*_KNOTS, max(drive, 150)])
        self._direction_sd, self._length_sd = self._spreads_at_knots()

    def _spreads_at_knots(self) -> tuple[Floats, Floats]:
        """Give the SDs of direction and length as (lies, knots). The last knot is the drive."""
        figures = self._figures
        chips = (np.array(_KNOTS[:3]) / 40) ** _CHIP_EXPONENT
        fairway, rough = (
            np.append(figures[f"{lie}_leave_40"] * chips, figures[f"{lie}_leave_125"])
            for lie in ("fairway", "rough")
        )
        sand = np.append(figures["sand_leave_20"] * chips[:2] / chips[1], 1.5 * fairway[2:])
        leaves = np.array([fairway, fairway, rough, sand, 1.5 * rough, 1.25 * sand, 1.5 * rough])
        direction = leaves / _median_miss(self.mishits)
        # A bad lie matters less in a long shot. The root is fitted to the tour's, from the rough.
        from_the_lie = np.sqrt(direction[:, -1:] / direction[Lie.TEE, -1])
        drive_direction = np.radians(figures["drive_degrees"]) * from_the_lie
        drive_length = figures["drive_length_sd"] * from_the_lie
        return (
            self.spread * np.hstack([direction, drive_direction]),
            self.spread * np.hstack([direction * _LENGTH_TO_DIRECTION, drive_length]),
        )

    def club_for(self, lies: Ints | int, yards: Reals | float) -> Ints:
        """Find the place in `clubs` of the shortest that goes this far. A driver needs a tee."""
        others, needed = self._off_the_ground, 0.98 * np.asarray(yards)
        teed = np.searchsorted(self.lengths[:-1], needed)
        grounded = others[np.searchsorted(self.lengths[others[:-1]], needed)]
        places: Ints = np.where(np.equal(lies, Lie.TEE), teed, grounded)
        return places

    def spreads(self, lies: Ints | int, yards: Floats | float) -> tuple[Floats, Floats]:
        """Give the SD of a clean shot's direction, in radians, and of its length, as a share."""
        place = np.interp(np.log(yards), self._knots, np.arange(len(self._knots)))
        knot = np.minimum(place.astype(int), len(self._knots) - 2)
        direction, length = (
            table[lies, knot] + (place - knot) * (table[lies, knot + 1] - table[lies, knot])
            for table in (self._direction_sd, self._length_sd)
        )
        by_club = np.array([club.spread for club in self.clubs])
        return direction * by_club[self.club_for(lies, yards)], length

    def putts(self, yards: Floats) -> Floats:
        """Give the chances (..., 3) of one, two and three putts: the tour's from further away."""
        half, two = np.log([self._figures["half_holed_feet"], self._figures["two_putts_feet"]])
        tour_feet = np.log(8) + (np.log(3 * yards) - half) * np.log(33 / 8) / (two - half)
        one, three = (np.interp(tour_feet, _FEET, row) for row in (_ONE_PUTT, _THREE_PUTTS))
        return np.stack([one, 1 - one - three, three], axis=-1)


def _median_miss(mishits: Floats) -> Floats:
    """Give the median leave (lies, knots) in SDs of direction, if no mishit ends that near."""
    leaves = np.linspace(0.5, 5, 46)
    turn = (np.arange(12) + 0.5) * np.pi / 24
    variances = (_LENGTH_TO_DIRECTION[:, None] * np.cos(turn)) ** 2 + np.sin(turn) ** 2
    within = 1 - np.exp(-(leaves[:, None] ** 2) / (2 * variances[:, None])).mean(axis=-1)
    return np.array([np.interp(0.5 / (1 - mishits), row, leaves) for row in within]).T
