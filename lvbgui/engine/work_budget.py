"""Keeps a solve of banner odds within about 10 seconds and 1 GB, and reports its progress.

Work is counted in nominal seconds, estimated from the sizes of arrays, so that the same input gets
the same answer or the same refusal on every machine. A solve has one `WorkBudget`, and draws a
`Task` from it for each distribution that it works out.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeAlias, TypeVar

from lvbgui.engine.large_caches import count_as_large
from lvbgui.engine.validation import InputError

P = ParamSpec("P")
T = TypeVar("T")

Checkpoint: TypeAlias = Callable[[float], None]
"""A solver calls this often with the share of its work done. It raises to cancel the solve."""

MAX_SECONDS = 10.0
MAX_BYTES = 1e9

_OVERRUN = 1.25
"""Work that is under way may pass its limit by this factor, since estimates are rough."""

_UNANNOUNCED_SECONDS = 0.3
"""Progress leaves room for this much work beyond what has been announced."""


def keep_going(_done: float) -> None:
    """The checkpoint of a solve that nobody watches."""


class TooMuchWorkError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "copies",
            "This is too much to work out exactly. Ask for fewer copies, or give the rule "
            "higher chances or earlier guarantees.",
        )


class WorkBudget:
    """Counts the time that one solve has used.

    Optional work gets only what is left of `MAX_SECONDS`, so a solve does the main answer first.
    That is refused only if one of its tasks needs more than `MAX_SECONDS` by itself.
    """

    def __init__(self, checkpoint: Checkpoint = keep_going) -> None:
        self._checkpoint = checkpoint
        self._optional = False
        self._done = self.spent = 0.0

    def task(self) -> "Task":
        return Task(self, MAX_SECONDS - self.spent if self._optional else MAX_SECONDS)

    @contextmanager
    def optional(self) -> Iterator[None]:
        """Skip the rest of the block as soon as it needs more time than is left."""
        before, self._optional = self._optional, True
        try:
            with suppress(TooMuchWorkError):
                yield
        finally:
            self._optional = before

    def count(self, seconds: float, to_come: float) -> None:
        """Progress takes a share of what is left, so it can only go forwards."""
        self.spent += seconds
        self._done += (1 - self._done) * seconds / (seconds + to_come + _UNANNOUNCED_SECONDS)
        self._checkpoint(self._done)


class Task:
    """One computation, which may take `allowed` seconds. Sizes are in bytes.

    `needs` is the least allowance under which it would have got this far.
    """

    def __init__(self, budget: WorkBudget, allowed: float) -> None:
        self._budget, self.allowed = budget, max(allowed, 0)
        self._expected = self.spent = self.needs = 0.0

    def expect(self, seconds: float, size: float = 0) -> None:
        """Announce the work to come, before anything is allocated for it."""
        self._expected = self.spent + seconds
        self._need(self._expected, size)

    def spend(self, seconds: float, size: float = 0) -> None:
        """Report work done, and stop work whose estimate proves far too low."""
        self.spent += seconds
        self._budget.count(seconds, max(self._expected - self.spent, 0))
        self._need(self.spent / _OVERRUN, size)

    def _need(self, seconds: float, size: float) -> None:
        self.needs = max(self.needs, seconds if size <= MAX_BYTES else math.inf)
        if self.needs > self.allowed:
            raise TooMuchWorkError


class _Entry(NamedTuple, Generic[T]):
    """`result` is None for a task that was refused."""

    result: T | None
    needs: float
    spent: float


class CachedTask(Generic[P, T]):
    """Runs `function(task, ...)` as a task of the budget given, and keeps the latest results.

    Unlike `lru_cache`, it leaves the budget out of the key, and charges a kept result what it first
    cost. So what fits in a solve does not depend on the solves before it. Refusals are kept too,
    or each step of a drag would work up to the same refusal again.
    """

    def __init__(self, function: Callable[Concatenate[Task, P], T], maxsize: int) -> None:
        self._function, self._maxsize = function, maxsize
        self._entries: dict[Hashable, _Entry[T]] = {}
        count_as_large(self.cache_clear)

    def __call__(self, budget: WorkBudget, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key, task = (args, *kwargs.items()), budget.task()
        entry = self._entries.get(key)
        if entry is None or (entry.result is None and entry.needs <= task.allowed):
            result = None
            with suppress(TooMuchWorkError):
                result = self._function(task, *args, **kwargs)
            entry = _Entry(result, task.needs, task.spent)
        elif entry.result is None or entry.needs <= task.allowed:
            budget.count(min(entry.spent, _OVERRUN * task.allowed), 0)
        self._entries.pop(key, None)
        self._entries[key] = entry
        for oldest in list(self._entries)[: -self._maxsize]:
            self._entries.pop(oldest, None)
        if entry.result is None or entry.needs > task.allowed:
            raise TooMuchWorkError
        return entry.result

    def cache_clear(self) -> None:
        self._entries.clear()
