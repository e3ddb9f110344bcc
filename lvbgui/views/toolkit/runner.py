"""Runs a tab's solves on a worker thread: one running, one waiting."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeAlias

from PySide6.QtCore import QObject, Qt, Signal

from lvbgui.engine.work_budget import Checkpoint

# A quick job finishes and is shown even if it is out of date, or a drag would draw no frames.
PATIENCE = 0.2

Work: TypeAlias = Callable[[Checkpoint], Any]
Preview: TypeAlias = Callable[[], Any]


class _CancelledError(Exception):
    pass


class _Job:
    def __init__(self, work: Work, preview: Preview | None, show: Callable[[Any], None]) -> None:
        self.work, self._preview, self._show = work, preview, show
        self.done = 0.0
        self.started = self._shown = 0.0
        self.superseded = self.cancelled = False

    def run(self) -> Any:
        self.started = self._shown = time.monotonic()
        return self.work(self.checkpoint)

    def checkpoint(self, done: float) -> None:
        self.done = done
        if self.cancelled or (self.superseded and time.monotonic() - self.started > PATIENCE):
            raise _CancelledError
        if self._preview and done < 1 and time.monotonic() - self._shown > PATIENCE:
            preview = self._preview()
            if not self.cancelled:  # The runner may be gone by now.
                self._show((self, preview))
            self._shown = time.monotonic()


class Runner(QObject):
    finished = Signal(object)
    failed = Signal(object)
    """The exception of the latest job. Those of superseded jobs are dropped."""
    previewed = Signal(object)
    """What the latest job has so far, if it is slow and has a `preview`."""
    _ended, _advanced = Signal(object), Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, "solver")
        self._running: _Job | None = None
        self._waiting: _Job | None = None
        self._closed = False
        self._ended.connect(self._collect, Qt.ConnectionType.QueuedConnection)
        self._advanced.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._waiting or (self._running and not self._running.cancelled))

    @property
    def done(self) -> float:
        """The share of the latest job that is done."""
        return self._running.done if self._running and not self._waiting else 0.0

    def submit(self, work: Work, preview: Preview | None = None) -> None:
        if self._closed:
            return
        self._waiting = _Job(work, preview, self._advanced.emit)
        if self._running:
            self._running.superseded = True
        else:
            self._start()

    def cancel(self) -> None:
        self._waiting = None
        if self._running:
            self._running.cancelled = True

    def shut_down(self) -> None:
        """Returns at once; the thread ends at its next checkpoint."""
        self._closed = True
        self.cancel()
        self._thread.shutdown(wait=False)

    def _start(self) -> None:
        self._running, self._waiting = self._waiting, None
        if self._running:
            self._thread.submit(self._running.run).add_done_callback(self._announce)

    def _announce(self, future: Future[Any]) -> None:
        if not self._closed:
            self._ended.emit(future)

    def _pass_on(self, news: tuple[_Job, Any]) -> None:
        job, preview = news
        if not (job.superseded or job.cancelled):
            self.previewed.emit(preview)

    def _collect(self, future: Future[Any]) -> None:
        job = self._running
        assert job
        self._start()
        if job.cancelled:
            return
        if (error := future.exception()) is None:
            self.finished.emit(future.result())
        elif not job.superseded:
            self.failed.emit(error)
