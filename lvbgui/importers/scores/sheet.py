"""Rows of text cells, and the limits on them."""

from typing import NamedTuple

from lvbgui.importers.files import Limits

MAX_BYTES = 20 * 2**20
MAX_ROWS = 500_000
MAX_CELLS = 10_000_000


class ScorecardError(ValueError):
    """Says why a file cannot be read, and names the row if one is to blame."""


class Sheet(NamedTuple):
    """Holds a sheet's cells as text.

    Rows have one length. In a `spaced` sheet an empty cell leaves no trace.
    """

    rows: list[list[str]]
    name: str = ""
    spaced: bool = False


LIMITS = Limits(MAX_BYTES, MAX_ROWS, MAX_CELLS, "scores", ScorecardError, megabyte=2**20)
