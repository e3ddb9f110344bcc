"""The open document and its file, the library, and the undo stack over both."""

import time
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from lvbgui.document import Document
from lvbgui.library.entries import Library
from lvbgui.library.merge import merge
from lvbgui.storage.files import FileError
from lvbgui.storage.library_file import WAIT, LibraryFile
from lvbgui.workbench import Workbench

UNDO_STEPS = 500
PATIENT_WAIT = 5.0
"""Seconds to wait for the library at the start and the end, when there is no next try."""
_ONE_GESTURE = 1.0
_SYNC_EVERY_MS = 500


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
    """`library_error` says why the latest changes are not on disk yet. They are tried again."""

    changed = Signal()
    jumped = Signal(str)
    """Before an undo, a redo or another document changes the inputs; with the tab, if just one."""
    recovered = Signal(str)
    library_stepped = Signal()
    """After an undo or a redo that changed the library, which may not be on show."""

    def __init__(self, library_file: LibraryFile, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.library_file = library_file
        self.bench, self.origin = Workbench(document, Library()), Origin(None, document)
        self.library_error = ""
        self.history = QUndoStack(self)
        self.history.setUndoLimit(UNDO_STEPS)
        self._ticks = QTimer(self, interval=_SYNC_EVERY_MS)
        self._ticks.timeout.connect(self.catch_up)
        self._ticks.start()

    @property
    def document(self) -> Document:
        return self.bench.document

    @property
    def modified(self) -> bool:
        return self.document != self.origin.saved

    def edit(self, tab: str, scenario: object, gesture: str = "") -> None:
        """Edits of one `gesture` in quick succession, such as a drag, undo as one."""
        self.commit(self.bench.edited(tab, scenario), tab, gesture)

    def commit(self, bench: Workbench, tab: str = "", gesture: str = "") -> None:
        """One undo step, of the document, the library or both."""
        if bench != self.bench:
            self.history.push(_Step(self, bench, tab, gesture))

    def switch_to(self, bench: Workbench, origin: Origin) -> None:
        self.jumped.emit("")
        self.history.push(_Step(self, bench, origin=origin))

    def visit(self, tab: str) -> None:
        """In a new document, an example gives way to the user's own once they look at it.

        Not sooner, or a file that was saved for its golf would carry their savings.
        """
        if not self.origin.path and (bench := self.bench.visited(tab)) != self.bench:
            if not self.modified:
                self.origin = Origin(None, bench.document)
            self.bench = bench
            self.changed.emit()

    def mark_saved(self, path: Path, document: Document) -> None:
        self.origin = Origin(path, document, stamp_of(path))
        self.changed.emit()

    def sync(self, wait: float = WAIT) -> None:
        """Commits this window's changes to the library, and takes in those of other windows."""
        try:
            library = self.library_file.sync(self.bench.library, wait)
        except FileError as error:
            self.library_error = str(error)
        else:
            self.library_error = ""
            if library != self.bench.library:
                self.bench = self.bench.with_library(library)
        if recovery := self.library_file.recovery:
            self.library_file.recovery = ""
            self.recovered.emit(recovery)

    def shut_down(self) -> None:
        self._ticks.stop()
        self.library_file.back_up(now=True)

    def catch_up(self) -> None:
        """With other windows, a write that failed, and the backup."""
        bench, library_error = self.bench, self.library_error
        self.sync(wait=0 if library_error else WAIT)
        self.library_file.back_up()
        if self.bench is not bench or self.library_error != library_error:
            self.changed.emit()


class _Step(QUndoCommand):
    """Undo and redo make only this step's own change to the library, which others share."""

    def __init__(
        self,
        workspace: Workspace,
        after: Workbench,
        tab: str = "",
        gesture: str = "",
        origin: Origin | None = None,
    ) -> None:
        super().__init__()
        self._workspace, self._other_origin = workspace, origin
        self.before, self.after = workspace.bench, after
        self.tab, self.gesture, self.made = tab, gesture, time.monotonic()
        self._fresh = True

    def id(self) -> int:
        return 1 if self.gesture else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        assert isinstance(other, _Step)
        same = (other.tab, other.gesture) == (self.tab, self.gesture)
        if not same or other.made - self.made > _ONE_GESTURE or other.before != self.after:
            return False
        self.made, self.after = other.made, other.after
        return True

    def redo(self) -> None:
        self._go(self.before, self.after)

    def undo(self) -> None:
        self._go(self.after, self.before)

    def _go(self, start: Workbench, end: Workbench) -> None:
        workspace = self._workspace
        if not self._fresh:
            workspace.jumped.emit(self.tab)
            if start.library != end.library:
                workspace.library_stepped.emit()
        self._fresh = False
        library = merge(start.library, end.library, workspace.bench.library)
        workspace.bench = end if library == end.library else end.with_library(library)
        if self._other_origin:
            workspace.origin, self._other_origin = self._other_origin, workspace.origin
        workspace.sync()
        workspace.changed.emit()
