"""A file as bytes and as text, within the limits of whoever reads it."""

import locale
import math
from pathlib import Path
from typing import NamedTuple

from lvbgui.engine.numerals import numeral

# What spreadsheets write. Left to choose among all code pages, a card's few letters mislead it.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class ReadError(ValueError):
    """A file that cannot be read. The message gives the cause."""


class Limits(NamedTuple):
    """Holds a reader's limits, past which it raises `error`. `holding` names the contents."""

    size: int
    rows: int
    cells: int
    holding: str
    error: type[ValueError] = ReadError
    megabyte: int = 10**6

    def check_size(self, size: int, when: str = "") -> None:
        if size > self.size:
            raise self.error(f"This is over the limit of {self.size // self.megabyte} MB{when}.")

    def check_extent(self, rows: int, cells: int) -> None:
        if rows > self.rows:
            raise self.error(f"This is over the limit of {numeral(self.rows)} rows.")
        if cells > self.cells:
            raise self.error(
                f"This spreads over more than {numeral(self.cells)} cells. Look for a stray entry "
                f"far to the right of the {self.holding}, or far below them."
            )


def bytes_of(path: Path, limits: Limits) -> bytes:
    try:
        limits.check_size(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(limits.size + 1)
    except OSError as error:
        raise limits.error(f"The file cannot be opened: {error.strerror}.") from error
    limits.check_size(len(data))
    return data


def text_of(data: bytes, code_page: str = "") -> str | None:
    """Decode text, or give None. Without a `code_page`, the system's own is among those tried."""
    from charset_normalizer import from_bytes

    encodings = [code_page] if code_page else [*_ENCODINGS, locale.getencoding()]
    # However garbled: names in another alphabet do not stop it being text.
    text = from_bytes(data, cp_isolation=encodings, threshold=math.inf).best()
    return None if text is None else str(text)
