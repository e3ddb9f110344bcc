"""Keeps a solve of banner odds within about 10 seconds and 1 GB."""

from collections.abc import Callable
from typing import TypeAlias

from lvbgui.engine.validation import require

Checkpoint: TypeAlias = Callable[[float], None]
"""A solver calls this often with the share of its work done. It raises to cancel the solve."""

MAX_SECONDS = 10.0
MAX_BYTES = 1e9


def keep_going(_done: float) -> None:
    """The checkpoint of a solve that nobody watches."""


class WorkBudget:
    """Counts work in nominal seconds, so that the same input is refused on every machine."""

    def __init__(self, checkpoint: Checkpoint = keep_going) -> None:
        self._checkpoint = checkpoint
        self._expected = self._spent = 0.0

    def expect(self, seconds: float, size: float = 0) -> None:
        """Announce a stage and its bytes, before anything is allocated for it."""
        self._expected = self._spent + seconds
        self._refuse_unless(self._expected <= MAX_SECONDS and size <= MAX_BYTES)

    def spend(self, seconds: float, size: float = 0) -> None:
        """Report work done, and stop a stage whose estimate proves far too low."""
        self._spent += seconds
        self._refuse_unless(self._spent <= 1.25 * MAX_SECONDS and size <= MAX_BYTES)
        self._checkpoint(self._spent / max(self._expected, self._spent, 0.1))

    @staticmethod
    def _refuse_unless(affordable: bool) -> None:
        require(
            affordable,
            "copies",
            "This is too much to work out exactly. Ask for fewer copies, or give the rule "
            "higher chances or earlier guarantees.",
        )
