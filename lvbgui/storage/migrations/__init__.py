"""Converts what earlier releases stored. Nothing else knows the older formats.

There is one chain: format1 gives the fields of format 2, and format2 gives today's structs.
"""

from collections.abc import Iterable
from datetime import date

from msgspec import convert

from lvbgui.document import TAB_KEYS, Document
from lvbgui.storage.decoding import Json, PartReader
from lvbgui.storage.migrations import format1
from lvbgui.storage.migrations.format2 import Conversion

_FORMAT_1_TABS = "pity", "plan", "golf", "knapsack"
_today = date.today


def document_from(fields: Json, version: int, parts: PartReader) -> Document:
    """Convert an old document. Damage to a tab or entry is noted in `parts`, and spares the rest.

    It lists all seven tabs, as it always showed: those that format 1 lacked have their examples.
    """
    if unknown := fields.keys() - {*TAB_KEYS, "held", "banners"}:
        raise ValueError(f"it is damaged. It has an unknown part, {min(unknown)!a:.60}")
    fields = format1.upgraded(fields, parts) if version == 1 else fields
    day = parts.read("plan", object, lambda: _day(fields["plan"]))
    day = day if isinstance(day, date) else None
    conversion = Conversion(is_own=False, today=day or _today())
    conversion.read_document(fields, parts, _FORMAT_1_TABS if version == 1 else TAB_KEYS)
    return conversion.file(day)


def library_from(
    rows: Iterable[tuple[str, Json]],
    session: tuple[Json, int] | None,
    parts: PartReader | None = None,
) -> Document:
    """Join a format 1 library and its session. Raises ValueError for a damaged row.

    What is damaged in the session is left out, and noted in `parts`.
    """
    conversion, parts = _with_rows(rows), parts or PartReader()
    if session:
        fields, version = session
        fields = format1.upgraded(fields, parts) if version == 1 else fields
        conversion.read_document(fields, parts, _FORMAT_1_TABS if version == 1 else TAB_KEYS)
    return conversion.own()


def is_sound(kind: str, row: Json) -> bool:
    """Say whether one row of a format 1 library can be converted."""
    try:
        _with_rows([(kind, row)])
    except ValueError:
        return False
    return True


def _with_rows(rows: Iterable[tuple[str, Json]]) -> Conversion:
    conversion, parts = Conversion(is_own=True, today=_today()), PartReader()
    conversion.read_rows(rows, parts)
    if parts.damaged:
        raise ValueError(*parts.damaged.values())
    return conversion


def _day(plan: Json) -> date | None:
    """Give the day at which a plan held today, unless its savings were counted later."""
    held, counted = convert([plan.get("as_of"), plan.get("counted_on")], list[date | None])
    return held if held and held >= (counted or held) else None
