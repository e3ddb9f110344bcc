"""Brings the window's inputs back on the next start, also after a crash."""

import contextlib
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile, QSettings

from lvbgui.document import Document
from lvbgui.library.entries import Library
from lvbgui.storage import documents
from lvbgui.storage.files import FileError, clear_leftovers, write
from lvbgui.views.shell.tabs import damage_text, example_document
from lvbgui.views.shell.workspace import Origin, Workspace


class Session:
    """Only the first of several open windows keeps it, so that none overwrites another's.

    `problem` is what the user must be told about the last one, if anything.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / f"session{documents.SUFFIX}"
        self.problem = ""
        with contextlib.suppress(OSError):  # the first save says what is wrong
            folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(folder / "session.lock"))
        # Qt clears a stale lock only if no running program has it open, so any lock may count as
        # stale: one that is empty, or from another computer, then never blocks for good.
        self._lock.setStaleLockTime(1)
        self._lock.tryLock(0)
        self.is_ours = self._lock.error() != QLockFile.LockError.LockFailedError
        _clear_where_last_saved()
        # Format 1's session had the user's own things in it. It is left as it is.
        self._format_1 = self.path.with_stem("last")
        self._from_format_1 = not self.path.exists()
        self._last = self._read(self._format_1 if self._from_format_1 else self.path)

    def first_library(self) -> Library:
        """What a library starts with, even if an earlier run could keep only its session."""
        try:
            return documents.load(self._format_1, example_document()).document.held
        except FileError:
            return Library()

    def restore(self, workspace: Workspace) -> None:
        bench = workspace.bench
        examples = bench.examples(example_document())
        fresh = bench.opened(examples)
        if not (self._last and self.is_ours):
            workspace.bench, workspace.origin = fresh, Origin(None, fresh.document)
            return
        resume = bench.opened if self._from_format_1 else bench.resumed
        workspace.bench = resume(self._last)
        if not (name := str(QSettings().value("path", ""))):
            workspace.origin = Origin(None, fresh.document)
            return
        try:
            saved = bench.opened(documents.load(Path(name), examples).document).document
        except FileError:
            saved = None
        workspace.origin = Origin(Path(name), saved, str(QSettings().value("stamp", "")))

    def keep(self, workspace: Workspace) -> None:
        if self.is_ours:
            documents.save(self.path, workspace.document)
            settings = QSettings()
            settings.setValue("path", str(workspace.origin.path or ""))
            settings.setValue("stamp", workspace.origin.stamp)
            settings.sync()

    def release(self) -> None:
        self._lock.unlock()

    def _read(self, path: Path) -> Document | None:
        if not path.exists():
            return None
        try:
            document, damaged = documents.load(path, example_document())
        except FileError as error:
            self._set_aside(path, f"Your last inputs could not be restored. {error}")
            return None
        if damaged:
            self._set_aside(path, f"Some of your last inputs were damaged. {damage_text(damaged)}")
        return document

    def _set_aside(self, path: Path, problem: str) -> None:
        """Before the next save replaces it."""
        if not self.is_ours:
            return
        aside = path.with_stem(f"unreadable-{datetime.now():%Y%m%d-%H%M%S}")
        try:
            write(aside, path.read_bytes())
        except (FileError, OSError):
            aside, self.is_ours = path, False
        self.problem = f"{problem} The file is kept as {aside}."


def _clear_where_last_saved() -> None:
    """The last run may have been killed while it saved a document or a picture."""
    settings = QSettings()
    if chosen := str(settings.value("folder", "")):
        clear_leftovers(Path(chosen))
    if saved := str(settings.value("path", "")):
        clear_leftovers(Path(saved).parent)
