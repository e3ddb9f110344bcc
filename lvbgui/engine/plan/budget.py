"""One count of the work of a whole plan, for its progress and for its limits."""

import math
from collections.abc import Callable

from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint

MAX_SECONDS = 300.0
MAX_POSITIONS = 8_000_000


class TooLargePlanError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "targets",
            "With these rules, this plan is too much to work out exactly. Plan with fewer pulls "
            "or copies, or keep to one kind of banner.",
        )


class Budget:
    """Counts in nominal seconds, so that every machine makes the same choices."""

    def __init__(self, checkpoint: Checkpoint, expected: float) -> None:
        self._checkpoint, self._expected = checkpoint, expected
        self._spent = 0.0

    def spend(self, seconds: float, positions: int = 0) -> None:
        self._spent += seconds
        if self._spent > MAX_SECONDS or positions > MAX_POSITIONS:
            raise TooLargePlanError
        # How much work is left is not known, so progress slows as it nears the end.
        self._checkpoint(1 - math.exp(-self._spent / self._expected))

    def timer(self, seconds: float) -> Callable[[], bool]:
        """Says whether less than this has been spent from now."""
        end = self._spent + seconds
        return lambda: self._spent < end
