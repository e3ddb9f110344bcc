"""The open document, the file that it came from, and the undo stack."""

import time
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from lvbgui.document import Document

UNDO_STEPS = 500
_ONE_GESTURE = 1.0


class Origin(NamedTuple):
    """The file that Save writes to, with its document and stamp when last opened or saved."""

    path: Path | None
    saved: Document | None
    stamp: str = ""


def stamp_of(path: Path | None) -> str:
    """Changes whenever the file does. Empty if there is none."""
    try:
        return str(path.stat().st_mtime_ns) if path else ""
    except OSError:
        return ""


class Workspace(QObject):
    changed = Signal()
    jumped = Signal(str)
    """Before an undo, a redo or another document changes the inputs; with the tab, if just one."""

    def __init__(self, document: Document, origin: Origin, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document, self.origin = document, origin
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_STEPS)

    @property
    def modified(self) -> bool:
        return self.document != self.origin.saved

    def edit(self, tab: str, scenario: object, gesture: str = "") -> None:
        """Edits of one `gesture` in quick succession, such as a drag, undo as one."""
        if scenario != getattr(self.document, tab):
            self.history.push(_Step(self, replace(self.document, **{tab: scenario}), tab, gesture))

    def switch_to(self, document: Document, path: Path | None) -> None:
        self.jumped.emit("")
        self.history.push(_Step(self, document, origin=Origin(path, document, stamp_of(path))))

    def mark_saved(self, path: Path) -> None:
        self.origin = Origin(path, self.document, stamp_of(path))
        self.changed.emit()


class _Step(QUndoCommand):
    """Holds the state that is not current, so that undo and redo are the same swap."""

    def __init__(
        self,
        workspace: Workspace,
        document: Document,
        tab: str = "",
        gesture: str = "",
        origin: Origin | None = None,
    ) -> None:
        super().__init__()
        self._workspace, self._document, self._origin = workspace, document, origin
        self.tab, self.gesture, self.made = tab, gesture, time.monotonic()
        self._fresh = True

    def id(self) -> int:
        return 1 if self.gesture else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        assert isinstance(other, _Step)
        same = (other.tab, other.gesture) == (self.tab, self.gesture)
        if not same or other.made - self.made > _ONE_GESTURE:
            return False
        self.made = other.made
        return True

    def redo(self) -> None:
        workspace = self._workspace
        if not self._fresh:
            workspace.jumped.emit(self.tab)
        self._fresh = False
        workspace.document, self._document = self._document, workspace.document
        if self._origin:
            workspace.origin, self._origin = self._origin, workspace.origin
        workspace.changed.emit()

    def undo(self) -> None:
        self.redo()
