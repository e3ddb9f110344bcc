"""Brings the window's inputs back on the next start, also after a crash."""

import contextlib
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile, QSettings

from lvbgui import storage
from lvbgui.document import Document
from lvbgui.views.shell.workspace import Origin, Workspace


class Session:
    """Only the first of several open windows keeps it, so that none overwrites another's."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / f"last{storage.SUFFIX}"
        with contextlib.suppress(OSError):  # the first save says what is wrong
            folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(folder / "last.lock"))
        self._lock.setStaleLockTime(0)  # stale only once its process has ended
        self._lock.tryLock(0)
        self.is_ours = self._lock.error() != QLockFile.LockError.LockFailedError

    def restore(self, example: Document) -> tuple[Document, Origin, str]:
        """Also gives what the user must be told, if anything."""
        if not self.path.exists():
            return example, Origin(None, example), ""
        try:
            document = storage.load(self.path)
        except storage.FileError as error:
            aside = self.path.with_stem(f"unreadable-{datetime.now():%Y%m%d-%H%M%S}")
            try:
                self.path.rename(aside)
            except OSError:
                aside, self.is_ours = self.path, False
            problem = f"Your last inputs could not be restored. {error} It is kept as {aside}."
            return example, Origin(None, example), problem
        if not self.is_ours:
            fresh = example.keeping(document)
            return fresh, Origin(None, fresh), ""
        if not (name := str(QSettings().value("path", ""))):
            return document, Origin(None, example.keeping(document)), ""
        try:
            saved = storage.load(Path(name)).keeping(document)
        except storage.FileError:
            saved = None
        return document, Origin(Path(name), saved, str(QSettings().value("stamp", ""))), ""

    def keep(self, workspace: Workspace) -> None:
        if self.is_ours:
            storage.save(self.path, workspace.document)
            settings = QSettings()
            settings.setValue("path", str(workspace.origin.path or ""))
            settings.setValue("stamp", workspace.origin.stamp)
            settings.sync()

    def release(self) -> None:
        self._lock.unlock()
