"""The user's library on disk, which any number of windows share."""

import contextlib
import time
import zlib
from collections.abc import Callable
from pathlib import Path

from lvbgui.library.entries import Library, LibraryEntry
from lvbgui.library.merge import merge
from lvbgui.storage import library_format
from lvbgui.storage.backups import Backups
from lvbgui.storage.files import FileError, cause_of, clear_leftovers, write
from lvbgui.storage.library_format import READ_ERRORS, DamagedError, NewerError, is_damage

_BACK_UP_EVERY = 60.0
WAIT = 0.2
"""Seconds to wait for another window's write. Longer would freeze this one, and it tries again."""


class LibraryFile:
    """The file is open only during a `sync`, so that another window can replace a damaged one.

    `recovery` is what the user must be told after that; it is theirs to clear.
    """

    def __init__(self, folder: Path, first_contents: Callable[[], Library] = Library) -> None:
        """A library that does not exist yet is made with `first_contents`."""
        self._first_contents = first_contents
        self.path = folder / f"library{library_format.SUFFIX}"
        self.backups = Backups(folder / "backups")
        self.recovery = ""
        self._stored = Library()
        self._revision = ""
        # A window that was killed may have left its last changes without a backup.
        self._needs_backup, self._backed_up = self.backups.predate(self.path), -_BACK_UP_EVERY
        with contextlib.suppress(OSError):  # the first sync says what is wrong
            folder.mkdir(parents=True, exist_ok=True)
        clear_leftovers(folder)
        clear_leftovers(self.backups.folder)

    def sync(self, wanted: Library, wait: float = WAIT) -> Library:
        """Commits how `wanted` differs from the last result, and gives it with others' changes.

        Raises FileError, and then writes nothing: call again with the same or a later `wanted`.
        """
        try:
            try:
                self._exchange(wanted, wait)
            except READ_ERRORS as error:
                if not is_damage(error):
                    raise
                self._recover()
                self._exchange(wanted, wait)
        except FileError as error:
            raise FileError(f"Your library is damaged, and not yet restored. {error}") from error
        except (*READ_ERRORS, OSError, NewerError) as error:
            raise FileError(f"Cannot use your library: {cause_of(error)}") from error
        return self._stored

    def has(self, library: Library) -> bool:
        """Whether closing now would lose no change."""
        return library == self._stored

    def back_up(self, now: bool = False) -> None:
        """If the library has changed, and no more than once a minute unless `now`."""
        due = now or time.monotonic() > self._backed_up + _BACK_UP_EVERY
        if due and self._needs_backup and self._revision:  # never of a library that was not read
            self._backed_up = time.monotonic()
            with contextlib.suppress(FileError):  # the library itself is safe; try again later
                self.backups.make(self._stored)
                self._needs_backup = False

    def _exchange(self, wanted: Library, wait: float) -> None:
        with library_format.connect(self.path, wait) as database:
            writing = wanted != self._stored or not self.path.stat().st_size
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if library_format.is_blank(database):
                if self._revision or self.backups.files():
                    raise DamagedError("it is missing")
                library_format.create(database)
                wanted = merge(Library(), wanted, self._first_contents())
            unchanged = library_format.revision_of(database) == self._revision
            known = self._stored.entries()
            current = self._stored if unchanged else library_format.read(database, known)
            merged = merge(self._stored, wanted, current)
            if merged != current:
                library_format.update(database, current, merged)
            revision = library_format.revision_of(database)
            database.execute("COMMIT")
        self._needs_backup |= merged != current
        self._stored, self._revision = merged, revision

    def _recover(self) -> None:
        """From memory if this window has read the library, or else from the latest backup."""
        if self._revision:
            library, source = self._stored, "from this window, and nothing is lost"
        elif backup := self.backups.latest():
            library = backup.library.with_entries(self._readable())
            made = f"{backup.made.day} {backup.made:%B %Y, %H:%M}"
            source = f"from its backup of {made}. Later changes may be missing"
        else:
            library = Library().with_entries(self._readable())
            source = "from what could still be read, since it had no backup"
        recovery = f"Your library was damaged or missing. It has been restored {source}."
        if content := self.path.read_bytes():
            # Named by its content, so that trying again on a full disk makes no second copy.
            write(aside := self.path.with_stem(f"damaged-{zlib.crc32(content):08x}"), content)
            recovery += f" The damaged file is kept as {aside}."
        library_format.save(self.path, library)
        self.recovery = recovery

    def _readable(self) -> list[LibraryEntry]:
        entries = []
        with contextlib.suppress(*READ_ERRORS), library_format.connect(self.path) as database:
            for entry in filter(None, library_format.entries_in(database)):
                entries.append(entry)  # one by one, to keep those before the damage
        return entries
