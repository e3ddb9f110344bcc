"""What every reader gives: an account's pulls as the file words them."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, TypeAlias

from msgspec import Struct

Cell: TypeAlias = str | int | float | None
"""Tools write any field as text or as a number."""


class PullRecord(Struct, gc=False):
    """Holds one pull as the file words it.

    `pool` is the game's code or name for it, and `id` orders the pulls of one time. `banner` is
    the game's number for the banner. A file may state a hit's `result` and the pulls it `took`.
    """

    pool: Cell
    time: Cell | datetime
    item_id: Cell = None
    name: Cell = None
    stars: Cell = None
    id: Cell = None
    banner: Cell = None
    result: Cell = None
    took: Cell = None


class Log(NamedTuple):
    """Holds one account's pulls.

    Records without ids are in order, unless their times show them to be in reverse.
    `zone` is the hours by which the file says that its times are ahead of UTC. With `in_utc` they
    are not the server's, even where they name no zone.
    """

    game: str
    records: Sequence[PullRecord]
    uid: Cell = None
    zone: Cell = None
    in_utc: bool = False


class Export(NamedTuple):
    format: str
    logs: Sequence[Log]
    warnings: Sequence[str] = ()


def plain(cell: object) -> str:
    """Give a cell as text, the same for 301, 301.0 and " 301"."""
    text = "" if cell is None else str(cell).strip()
    return text.removesuffix(".0")


def skipped_text(heading: str) -> str:
    return f"The pulls under “{heading[:40]}” are skipped: lvbgui knows no banner by that name."
