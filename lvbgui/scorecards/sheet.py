"""Rows of text cells, and the limits on them."""

from typing import NamedTuple

MAX_BYTES = 20 * 2**20
MAX_ROWS = 500_000
MAX_CELLS = 10_000_000


class ScorecardError(ValueError):
    """A file that cannot be read. The message gives the cause, and the row if one is to blame."""


class Sheet(NamedTuple):
    """Rows have one length. In a `spaced` sheet an empty cell leaves no trace."""

    rows: list[list[str]]
    name: str = ""
    spaced: bool = False


def check_size(size: int, when: str = "") -> None:
    if size > MAX_BYTES:
        raise ScorecardError(f"This is over the limit of {MAX_BYTES >> 20} MB{when}.")


def check_extent(rows: int, cells: int) -> None:
    if rows > MAX_ROWS:
        raise ScorecardError(f"This is over the limit of {MAX_ROWS:,} rows.")
    if cells > MAX_CELLS:
        raise ScorecardError(
            f"This spreads over more than {MAX_CELLS:,} cells. Look for a stray entry far to the "
            "right of the scores, or far below them."
        )
