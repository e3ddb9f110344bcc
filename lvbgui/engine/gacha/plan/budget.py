"""One count of the work of a whole plan, for its progress and for its limits."""

from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint, WorkBudget

MAX_SECONDS = 300.0
MAX_ENTRIES = 8_000_000


class TooLargePlanError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "account.goals",
            "With these rules, this plan is too much to work out exactly. Plan with fewer pulls "
            "or goals, or give each kind of banner an account of its own.",
        )


class PlanBudget(WorkBudget):
    """Counts work against `expected`, a guess at the nominal seconds of the whole solve."""

    def __init__(self, checkpoint: Checkpoint, expected: float) -> None:
        super().__init__(checkpoint)
        self._expected = expected

    def spend(self, seconds: float, entries: int = 0) -> None:
        """Count some work. `entries` is the size of the population that it holds in memory."""
        self.count(seconds, to_come=self._expected)
        if self.spent > MAX_SECONDS or entries > MAX_ENTRIES:
            raise TooLargePlanError
