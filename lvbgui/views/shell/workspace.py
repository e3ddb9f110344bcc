"""One window's document, and its undo stack."""

import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QUndoCommand, QUndoStack

from lvbgui.document import Document
from lvbgui.questions.inputs import Inputs

UNDO_STEPS = 500
_ONE_GESTURE = 1.0


class Workspace(QObject):
    changed = Signal()
    jumped = Signal(str)
    """Before an undo or a redo changes the inputs; with the step's tab, if it has one."""

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = document
        self.back_up: Callable[[Document], None] = lambda _: None
        """Called before a deletion or a restore, which it stops by raising FileError."""
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(UNDO_STEPS)
        self._drag = QTimer(self, interval=50)  # runs until the mouse button is let go
        self._drag.timeout.connect(self._follow_mouse)

    @property
    def is_dragging(self) -> bool:
        """Whether the mouse button has been held since the latest step."""
        return self._drag.isActive()

    def edit(self, name: str, tab: str, inputs: Inputs[Any], gesture: str = "") -> None:
        """Make a named undo step. Those of one `gesture`, in a drag or a quick run, undo as one."""
        self.commit(name, self.document.with_inputs(tab, inputs), tab, gesture)

    def commit(self, name: str, document: Document, tab: str = "", gesture: str = "") -> None:
        if document != self.document:
            self.undo_stack.push(_Step(self, name, document, tab, gesture))
            self._follow_mouse()

    def _follow_mouse(self) -> None:
        if QGuiApplication.mouseButtons():
            self._drag.start()
        else:
            self._drag.stop()


class _Step(QUndoCommand):
    def __init__(
        self, workspace: Workspace, name: str, after: Document, tab: str, gesture: str
    ) -> None:
        super().__init__(name)
        self._workspace = workspace
        self.before, self.after = workspace.document, after
        self.tab, self.gesture, self.made = tab, gesture, time.monotonic()
        self._fresh = True

    def id(self) -> int:
        return 1 if self.gesture else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        assert isinstance(other, _Step)
        same = (other.tab, other.gesture) == (self.tab, self.gesture)
        goes_on = self._workspace.is_dragging or other.made - self.made <= _ONE_GESTURE
        if not (same and goes_on):
            return False
        self.made, self.after = other.made, other.after
        return True

    def redo(self) -> None:
        self._go_to(self.after)

    def undo(self) -> None:
        self._go_to(self.before)

    def _go_to(self, document: Document) -> None:
        if not self._fresh:
            self._workspace.jumped.emit(self.tab)
        self._fresh = False
        self._workspace.document = document
        self._workspace.changed.emit()
