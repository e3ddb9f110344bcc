"""Rolling copies of the library: the latest of each of the last few days on which it changed."""

import contextlib
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from lvbgui.library.entries import Library
from lvbgui.storage import library_format
from lvbgui.storage.files import FileError

KEPT = 5


class Backup(NamedTuple):
    library: Library
    made: datetime


class Backups:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def files(self) -> list[Path]:
        """The newest first."""
        return sorted(self.folder.glob(f"library-*{library_format.SUFFIX}"), reverse=True)

    def predate(self, path: Path) -> bool:
        """Whether that file was written after all of them."""
        try:
            written = path.stat().st_mtime
            return all(each.stat().st_mtime < written for each in self.files())
        except OSError:
            return False

    def make(self, library: Library) -> None:
        """From memory, so that damage to the library's file is never copied. Raises FileError."""
        with contextlib.suppress(OSError):  # the save says what is wrong
            self.folder.mkdir(exist_ok=True)
        newest = self.folder / f"library-{date.today()}{library_format.SUFFIX}"
        library_format.save(newest, library)
        for old in [path for path in self.files() if path != newest][KEPT - 1 :]:
            with contextlib.suppress(OSError):
                old.unlink()

    def latest(self) -> Backup | None:
        """The newest that can be read."""
        for path in self.files():
            with contextlib.suppress(FileError, OSError):
                made = datetime.fromtimestamp(path.stat().st_mtime)
                return Backup(library_format.load(path), made)
        return None
