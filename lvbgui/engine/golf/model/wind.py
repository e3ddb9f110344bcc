"""The day's wind, which is the same over a whole course."""

import math

from lvbgui.engine.validation import Frozen, check_range

MAX_WIND = 30


class Wind(Frozen, frozen=True, kw_only=True):
    """Blows at `speed` mph from the compass `direction`, in degrees clockwise from north."""

    speed: float = 0.0
    direction: float = 0.0

    def __post_init__(self) -> None:
        check_range("speed", self.speed, 0, MAX_WIND, "The wind in mph")
        check_range("direction", self.direction, 0, 360, "A compass direction")

    def on(self, bearing: float | None) -> complex:
        """Give the mph that blow along a hole, and to its right as the imaginary part.

        A hole without a bearing has none.
        """
        if bearing is None:
            return 0j
        angle = math.radians(self.direction - bearing)
        return -self.speed * complex(math.cos(angle), math.sin(angle))


CALM = Wind()
