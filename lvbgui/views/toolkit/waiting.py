"""Work that a command must wait for, such as writing a file, without freezing the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from lvbgui.views.toolkit import escaping

T = TypeVar("T")

_UNANNOUNCED_MS = 200
_LOOK_EVERY_MS = 5


def wait_for(parent: QWidget, doing: str, work: Callable[[], T]) -> T:
    """Gives what `work` returns on another thread, or raises what it raises.

    Meanwhile the window paints and its timers run, but it cannot be used or closed. Work that
    lasts gets a dialog, which says `doing`.
    """
    with ThreadPoolExecutor(1, "waited-for") as thread:
        future = thread.submit(work)
        loop, look, patience = QEventLoop(), QTimer(), QTimer()
        look.timeout.connect(lambda: loop.quit() if future.done() else None)
        patience.timeout.connect(loop.quit)
        look.start(_LOOK_EVERY_MS)
        patience.start(_UNANNOUNCED_MS)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)  # they are kept for later
        look.stop()
        patience.stop()
        if not future.done():
            WaitingDialog(parent, doing, future).exec()
    return future.result()


class WaitingDialog(QDialog):
    def __init__(self, parent: QWidget, doing: str, future: Future[Any]) -> None:
        super().__init__(parent)
        self._future = future
        self.setWindowTitle("lvbgui")
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, False)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(320)
        layout = QVBoxLayout(self)
        layout.addWidget(escaping.label("label", doing))
        layout.addWidget(QProgressBar(maximum=0, textVisible=False))
        look = QTimer(self)
        look.timeout.connect(self.reject)
        look.start(_LOOK_EVERY_MS)

    def reject(self) -> None:
        """Escape and closing come here too."""
        if self._future.done():
            super().reject()
