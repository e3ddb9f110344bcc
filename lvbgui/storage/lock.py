"""Gives the library to one process at a time."""

import contextlib
import sqlite3
from pathlib import Path


class LibraryLock:
    """Holds SQLite's lock on an empty file, which the system releases when a process dies."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "library.lock"
        self._database: sqlite3.Connection | None = None

    def take(self) -> bool:
        """Return False only if another process has it.

        Where no lock can be made, as on a read-only disk, nothing can be saved either.
        """
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self._path.exists() and self._path.stat().st_size:  # SQLite would refuse it
                self._path.write_bytes(b"")
        try:
            self._database = sqlite3.connect(self._path, timeout=0, isolation_level=None)
            self._database.execute("PRAGMA journal_mode = MEMORY")
            self._database.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self.release()
            return error.sqlite_errorcode != sqlite3.SQLITE_BUSY
        return True

    def release(self) -> None:
        if self._database:
            self._database.close()
        self._database = None
