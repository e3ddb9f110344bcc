"""What every reader gives: an account's pulls as the file words them."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = str | int | float | None
"""Tools write any field as text or as a number."""


class PullRecord(NamedTuple):
    """Holds one pull as the file words it.

    `pool` is the game's code, `stars` run up to 5, and `id` orders the pulls of one time.
    """

    pool: Cell
    time: Cell | datetime
    item_id: Cell = None
    name: Cell = None
    stars: Cell = None
    id: Cell = None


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
