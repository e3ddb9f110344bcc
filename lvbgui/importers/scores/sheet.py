"""Rows of text cells, and the limits on them."""

from typing import NamedTuple

from lvbgui.importers.files import Limits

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


LIMITS = Limits(MAX_BYTES, MAX_ROWS, MAX_CELLS, "scores", ScorecardError, megabyte=2**20)
