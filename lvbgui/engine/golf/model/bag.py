"""What a golfer says of their own shots. Whatever they leave out follows from their index."""

from typing import Literal

from lvbgui.engine.golf.model.sketch import check_yards
from lvbgui.engine.validation import Frozen, check_name, require

DRIVER = "driver"
MAX_CLUBS = 14
LONGEST_SHOT = 350

# By id: the name, and the length as a share of a short drive and of a long one.
_SHORT_DRIVE, _LONG_DRIVE = 200, 300
_STANDARD = {
    DRIVER: ("Driver", 1.0, 1.0),
    "3w": ("3-wood", 0.93, 0.89),
    "hy": ("Hybrid", 0.87, 0.82),
    "4i": ("4-iron", 0.83, 0.77),
    "5i": ("5-iron", 0.79, 0.71),
    "6i": ("6-iron", 0.74, 0.66),
    "7i": ("7-iron", 0.68, 0.62),
    "8i": ("8-iron", 0.63, 0.585),
    "9i": ("9-iron", 0.57, 0.55),
    "pw": ("Pitching wedge", 0.51, 0.48),
    "sw": ("Sand wedge", 0.39, 0.37),
}


def _check_spread(spread: float | None) -> None:
    require(spread is None or 0.5 <= spread <= 2, "spread", "A spread must be from 50% to 200%.")


class Club(Frozen, frozen=True, kw_only=True):
    """Describes a club. Without a `length`, a standard one goes its usual share of the drive.

    `spread` widens its misses to the left and right, against what its length would give.
    """

    id: str
    name: str
    length: float | None = None
    spread: float = 1.0

    def __post_init__(self) -> None:
        check_name("name", self.name)
        check_yards("length", self.length, 30, LONGEST_SHOT, "A club's length")
        require(self.length or self.id in _STANDARD, "length", "Say how far this club goes.")
        own_length = self.id == DRIVER and self.length
        require(not own_length, "length", "The driver goes as far as your drive.")
        _check_spread(self.spread)

    def goes(self, drive: float) -> float:
        if self.length:
            return self.length
        _, short, long = _STANDARD[self.id]
        towards_long = min(max((drive - _SHORT_DRIVE) / (_LONG_DRIVE - _SHORT_DRIVE), 0), 1)
        return drive * (short + towards_long * (long - short))


STANDARD_CLUBS = tuple(Club(id=id_, name=name) for id_, (name, *_) in _STANDARD.items())


class Bag(Frozen, frozen=True, kw_only=True):
    """Holds a golfer's drive, usual miss and clubs.

    `spread` widens every shot, against the published figures for the golfer's index. Left empty, it
    is the one with which such a golfer scores to their handicap.
    """

    drive: float | None = None
    miss: Literal["both", "left", "right"] = "both"
    spread: float | None = None
    clubs: tuple[Club, ...] = STANDARD_CLUBS

    def __post_init__(self) -> None:
        check_yards("drive", self.drive, 100, LONGEST_SHOT, "A drive")
        _check_spread(self.spread)
        ids = [club.id for club in self.clubs]
        require(2 <= len(ids) <= MAX_CLUBS, "clubs", f"Carry from 2 to {MAX_CLUBS} clubs.")
        require(len(set(ids)) == len(ids), "clubs", "Two clubs have the same id.")
        require(DRIVER in ids, "clubs", "Keep the driver: it stands for your longest tee shot.")
