"""Numbered copies of the library. None is ever overwritten, and no clock orders them."""

import contextlib
import re
import sqlite3
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from lvbgui.storage import library_format
from lvbgui.storage.files import write
from lvbgui.storage.library_format import SUFFIX, Rows

RECENT = 10
"""So many of the newest are kept. Older ones are thinned, to about one for each doubling of age."""


def number_of(path: Path) -> int:
    """Give 0 for a backup from before they were numbered."""
    found = re.match(r"backup-(\d+)", path.name)
    return int(found[1]) if found else 0


class Backups:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def files(self) -> list[Path]:
        """List them, the newest first."""
        paths = self.folder.glob(f"*{SUFFIX}")
        return sorted(paths, key=lambda path: (number_of(path), path.name), reverse=True)

    def readable(self) -> Iterator[tuple[Path, Rows]]:
        for path in self.files():
            with contextlib.suppress(OSError, ValueError, sqlite3.Error):
                yield path, library_format.read(path)

    def add(self, rows: Rows) -> None:
        """Write one from memory, so that damage to the library is not copied. Raises FileError."""
        library_format.save(self._next(), rows)
        self._thin()

    def add_file(self, content: bytes) -> None:
        """Keep a sound library as it was found, before it is replaced. Raises FileError."""
        if not any(path.read_bytes() == content for path in self.files()[:1]):
            write(self._next(), content, private=True)

    def _next(self) -> Path:
        with contextlib.suppress(OSError):  # the save says what is wrong
            self.folder.mkdir(mode=0o700, exist_ok=True)
        number = max(map(number_of, self.files()), default=0) + 1
        return self.folder / f"backup-{number:06}-{date.today()}{SUFFIX}"

    def _thin(self) -> None:
        """Of the older ones, keep the latest for each power of two that divides a number."""
        seen = set()
        for path in self.files()[RECENT:]:
            number = number_of(path)
            if (power := number & -number) in seen:
                with contextlib.suppress(OSError):
                    path.unlink()
            seen.add(power)
