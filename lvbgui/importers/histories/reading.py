"""Tells a history's format by its content, and reads it."""

import codecs
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from lvbgui.engine.gacha.luck.pulls import MAX_HISTORY, NO_PULLS, clock_difference, union
from lvbgui.engine.numerals import numeral
from lvbgui.engine.work_budget import Checkpoint, keep_going
from lvbgui.importers import workbooks
from lvbgui.importers.files import Limits, ReadError, bytes_of, text_of
from lvbgui.importers.histories import (
    banner_sheets,
    bare_records,
    paimon_backup,
    pom_moe,
    star_rail_station,
    stardb,
    uigf,
    wuwa_tracker,
)
from lvbgui.importers.histories.conversion import account_from
from lvbgui.importers.histories.records import Export
from lvbgui.library.gacha.history_import import FoundAccount

_SPARE_ROWS = 5_000  # headings, and a workbook's list of banners
LIMITS = Limits(100 * 10**6, MAX_HISTORY + _SPARE_ROWS, 10_000_000, "pulls")
MAX_ACCOUNTS = 50
FORMATS = (
    "UIGF, SRGF, the games' own records, workbooks with a sheet for each banner in English or "
    "Chinese, and the exports of paimon.moe, pom.moe, stardb.gg, Star Rail Station and WuWa Tracker"
)

_JSON_READERS = (paimon_backup.read, uigf.read, pom_moe.read, stardb.read, wuwa_tracker.read)
_HEAD, _PIECE = 8192, 2**20


class HistoryReading(NamedTuple):
    format: str
    accounts: list[FoundAccount]
    warnings: list[str]

    @property
    def pulls(self) -> int:
        return sum(len(pulls) for account in self.accounts for pulls in account.pools.values())


def read_history(path: Path, checkpoint: Checkpoint = keep_going) -> HistoryReading:
    """Read the accounts in a tracker's file, or raise ReadError with the cause."""
    export = _export_in(path)
    if export is None:
        raise ReadError(f"This is not a pull history that lvbgui knows. It reads {FORMATS}.")
    logs = [log for log in export.logs if log.records]
    _check_count(sum(len(log.records) for log in logs))
    if not logs:
        raise ReadError(" ".join([f"This file ({export.format}) has no pulls.", *export.warnings]))
    if len(logs) > MAX_ACCOUNTS:
        raise ReadError(f"This is over the limit of {MAX_ACCOUNTS} accounts in one file.")
    accounts: dict[object, FoundAccount] = {}
    warnings = list(export.warnings)
    for done, log in enumerate(logs):
        checkpoint(done / len(logs))
        account, remarks = account_from(log)
        key = (account.game, account.uid) if account.uid else done
        accounts[key] = _joined(accounts[key], account) if key in accounts else account
        warnings += remarks
    return HistoryReading(export.format, [*accounts.values()], list(dict.fromkeys(warnings)))


def _joined(first: FoundAccount, second: FoundAccount) -> FoundAccount:
    """Join two lists of one account, on the clock of the first."""
    pools = dict(first.pools)
    shifts = (clock_difference(pools.get(p, NO_PULLS), each) for p, each in second.pools.items())
    stated = (first.zone or 0) - (second.zone or 0)
    hours = next((hours for hours in shifts if hours is not None), stated)
    for pool, pulls in second.pools.items():
        pools[pool] = union(pools.get(pool, NO_PULLS), pulls.shifted(hours))
    return first._replace(pools=pools)


def _export_in(path: Path) -> Export | None:
    data = bytes_of(path, LIMITS)
    if not data.strip():
        raise ReadError("This file is empty.")
    if workbooks.is_workbook(data):
        return banner_sheets.read(workbooks.sheets_in(data, LIMITS))
    if is_json(data):
        data = _as_utf8(data)  # under the same name, so that one copy is held
        return _json_export(data)
    if not star_rail_station.heading_in(unicode_of(data[:_HEAD])):
        return None
    _check_count(data.count(b"\n") - _SPARE_ROWS)
    return star_rail_station.read(text_of(data) or "")


def _pieces(data: bytes) -> Iterator[bytes]:
    """Cut a file up, since one call on all of a large one would hold up the window."""
    return (data[at : at + _PIECE] for at in range(0, len(data), _PIECE))


def _as_utf8(data: bytes) -> bytes:
    texts = codecs.iterdecode(_pieces(data), json.detect_encoding(data), "replace")
    return b"".join(text.encode() for text in texts)


def _json_export(data: bytes) -> Export | None:
    times = (sum(part.count(key) for part in _pieces(data)) for key in (b'"time"', b'"timestamp"'))
    _check_count(max(times) - _SPARE_ROWS)
    try:
        parts = msgspec.json.decode(data, type=dict[str, msgspec.Raw] | list[msgspec.Raw])
        found = (read(parts, data) for read in _JSON_READERS if isinstance(parts, dict))
        exports = [export for export in found if export]
        return _together(exports) if exports else bare_records.read(data)
    except msgspec.ValidationError as error:
        raise ReadError(f"This history is not laid out as its format says: {error}.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        cause = "cut short" if "truncated" in str(error) else f"damaged ({error})"
        raise ReadError(f"This file is {cause}. Export it again.") from error


def _together(exports: list[Export]) -> Export:
    """Join all that one file has, as when a backup still holds another tool's export."""
    return Export(
        " and ".join(export.format for export in exports),
        [log for export in exports for log in export.logs],
        [warning for export in exports for warning in export.warnings],
    )


def _check_count(pulls: int) -> None:
    if pulls > MAX_HISTORY:
        raise ReadError(f"This is over the limit of {numeral(MAX_HISTORY)} pulls.")


def is_json(data: bytes) -> bool:
    start = "".join(unicode_of(data[:_HEAD]).split())
    return start.startswith(("{", "[{", "[]", "[[", '["'))


def unicode_of(data: bytes) -> str:
    """Decode the start of a file, even if it stops in the middle of a character."""
    return data.decode(json.detect_encoding(data), "replace")
