"""The user's library on disk, which one process has at a time."""

import contextlib
import sqlite3
import time
import zlib
from collections.abc import Collection
from pathlib import Path

from msgspec.structs import replace

from lvbgui.document import Document
from lvbgui.storage import library_format, upgrade
from lvbgui.storage.backups import Backups
from lvbgui.storage.files import FileError, cause_of, clear_leftovers, stamp_of, write
from lvbgui.storage.library_format import DamagedError, Rows, document_of, manifest_of, rows_of

BACK_UP_EVERY = 15 * 60.0
_OTHER_COPIES = ("damaged-*", *upgrade.SESSIONS_WITH_HISTORY)
_ERRORS = (OSError, ValueError, sqlite3.Error)


class LibraryFile:
    """Opens and saves the library, backs it up, and mends it.

    `news` is what the user must be told after a repair; it is the caller's to clear.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / f"library{library_format.SUFFIX}"
        self.backups = Backups(folder / "backups")
        self.news: list[str] = []
        self._rows: Rows = {}
        self._is_written = False
        self._stamp: object = None
        self._backed_up: object = None
        self._next_backup = 0.0

    def open(self) -> Document:
        """Read it, or start or restore it. Raises FileError if it must be left alone for now."""
        _tidy(self.path.parent)
        latest = next(self.backups.readable(), None)
        self._backed_up = latest and manifest_of(latest[1]).rows
        try:
            self._rows = self._read(latest[1] if latest else {})
        except DamagedError:
            self._rows = rows_of(self._restored(latest))
        except _ERRORS as error:
            raise FileError(f"Cannot use your library: {cause_of(error)}") from error
        if latest and manifest_of(latest[1]).revision > manifest_of(self._rows).revision:
            if self._is_written:
                self.news.append(
                    "Your library is older than its latest backup, as if an old copy had been put "
                    f"back. Library › Restore has the later one, {latest[0].name}."
                )
            revision = manifest_of(latest[1]).revision + 1
            self._rows, self._is_written = rows_of(document_of(self._rows), revision), False
        return document_of(self._rows)

    def save(self, document: Document) -> None:
        """Write what has changed. Raises FileError, and then writes nothing: call it again."""
        rows = rows_of(document, manifest_of(self._rows).revision + 1, self._rows)
        is_intact = self._is_written and stamp_of(self.path) == self._stamp
        if is_intact and manifest_of(rows).rows == manifest_of(self._rows).rows:
            return
        try:
            if not (is_intact and library_format.update(self.path, self._rows, rows)):
                self._set_aside()
                # SQLite would roll a killed run's journal back into the new file.
                self.path.with_name(f"{self.path.name}-journal").unlink(missing_ok=True)
                library_format.save(self.path, rows)
        except _ERRORS as error:
            raise FileError(f"Cannot save your library: {cause_of(error)}") from error
        self._rows, self._is_written, self._stamp = rows, True, stamp_of(self.path)

    def back_up(self, now: bool = False) -> None:
        """Keep what was last saved, if it has no backup: `now`, or else if one is due."""
        if not (now or time.monotonic() >= self._next_backup):
            return
        if manifest_of(self._rows).rows != self._backed_up:
            with contextlib.suppress(FileError):  # the library itself is safe; try again later
                self.add_backup(document_of(self._rows))

    def add_backup(self, document: Document) -> None:
        """Back up this document, whether or not it could be saved. Raises FileError."""
        rows = rows_of(document, manifest_of(self._rows).revision, self._rows)
        self.backups.add(rows)
        self._backed_up = manifest_of(rows).rows
        self._next_backup = time.monotonic() + BACK_UP_EVERY

    def erase_histories(self, ids: Collection[str]) -> None:
        """Take these histories out of every backup, and delete other copies that may have them.

        Those cannot be read, or are an earlier release's session, which the library has taken in.
        """
        try:
            others = [path for name in _OTHER_COPIES for path in self.path.parent.glob(name)]
            readable = dict(self.backups.readable())
            for path in [*self.backups.files(), *others]:
                if path not in readable:
                    path.unlink()
                    continue
                document = document_of(readable[path])
                kept = tuple(each for each in document.library.histories if each.id not in ids)
                if kept != document.library.histories:
                    document = replace(document, library=replace(document.library, histories=kept))
                    revision = manifest_of(readable[path]).revision
                    library_format.save(path, rows_of(document, revision, readable[path]))
        except OSError as error:
            raise FileError(f"Cannot clear your backups: {cause_of(error)}") from error

    def _read(self, backup: Rows) -> Rows:
        if not self.path.exists():
            if self.backups.files():
                raise DamagedError("it is missing")
            return rows_of(self._upgraded([]))
        rows = library_format.read(self.path, self._upgraded, known=backup)
        self._is_written = manifest_of(rows).revision > 0  # a converted one has no saves yet
        self._stamp = stamp_of(self.path)
        return rows

    def _upgraded(self, entries: upgrade.OldEntries) -> Document:
        return upgrade.with_session(self.path.parent, self.news, entries)

    def _restored(self, latest: tuple[Path, Rows] | None) -> Document:
        source = "from what could still be read, since it had no backup"
        if latest:
            source = f"from its backup, {latest[0].name}. Later changes may be missing"
        self.news.append(f"Your library was damaged or missing. It has been restored {source}.")
        copies = [latest[0], self.path] if latest else [self.path]
        if any(map(library_format.is_upgraded, copies)):
            backup = document_of(latest[1]) if latest else Document()
            return library_format.salvaged(self.path, backup)
        return self._upgraded(upgrade.sound_entries(*map(library_format.format_1_entries, copies)))

    def _set_aside(self) -> None:
        """Keep whatever is in the library's place, before that is replaced."""
        if not (content := self.path.read_bytes() if self.path.exists() else b""):
            return
        try:
            found = library_format.read(self.path)
        except DamagedError:
            # Named by its content, so that trying again on a full disk makes no second copy.
            aside = self.path.with_stem(f"damaged-{zlib.crc32(content):08x}")
            if not aside.exists():
                write(aside, content, private=True)
                self.news.append(f"A damaged copy of your library is kept as {aside}.")
        else:
            if self._is_written and found == self._rows:  # it was only touched
                return
            self.backups.add_file(content)
            self._backed_up = None
            if self._is_written:
                self.news.append(
                    "Another program replaced your library. lvbgui goes on with the one on show, "
                    "and Library › Restore has the other as the latest backup."
                )


def _tidy(folder: Path) -> None:
    """Make the folder its owner's alone, and clear what a killed run left half written."""
    with contextlib.suppress(OSError):  # the first save says what is wrong
        folder.mkdir(parents=True, exist_ok=True)
        for path in (folder, *folder.rglob("*")):
            path.chmod(path.stat().st_mode & 0o700)
    clear_leftovers(folder)
    clear_leftovers(folder / "backups")
