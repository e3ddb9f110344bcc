"""Tells a history's format by its content, and reads it."""

import json
from pathlib import Path
from typing import NamedTuple

import msgspec

from lvbgui.engine.gacha.luck.pulls import MAX_HISTORY
from lvbgui.engine.work_budget import Checkpoint, keep_going
from lvbgui.importers import workbooks
from lvbgui.importers.files import Limits, ReadError, bytes_of, text_of
from lvbgui.importers.histories import (
    paimon_backup,
    paimon_workbook,
    star_rail_station,
    uigf,
    wuwa_tracker,
)
from lvbgui.importers.histories.conversion import account_from
from lvbgui.importers.histories.records import Export
from lvbgui.library.gacha.history_import import FoundAccount

_SPARE_ROWS = 5_000  # headings, and a workbook's list of banners
LIMITS = Limits(100 * 10**6, MAX_HISTORY + _SPARE_ROWS, 10_000_000, "pulls")
MAX_ACCOUNTS = 50
FORMATS = "UIGF 2 to 4, SRGF, a paimon.moe workbook or backup, Star Rail Station and WuWa Tracker"

_JSON_READERS = (uigf.read, paimon_backup.read, wuwa_tracker.read)
_HEAD = 8192


class HistoryReading(NamedTuple):
    format: str
    accounts: list[FoundAccount]
    warnings: list[str]


def looks_like_history(path: Path, if_cut_short: bool = False) -> bool:
    """Guess from its start whether a file is a history. Any JSON passes, to get its refusal.

    A workbook that is cut short could be anyone's, and gives `if_cut_short`.
    """
    try:
        with path.open("rb") as file:
            data = file.read(_HEAD)
            if workbooks.is_workbook(data):
                data += file.read(LIMITS.size)
                if workbooks.is_cut_short(data):
                    return if_cut_short
                return any(workbooks.seems_to_have(data, s) for s in paimon_workbook.TELLING_SHEETS)
    except OSError:
        return False
    return _is_json(data) or star_rail_station.heading_in(_unicode(data)) is not None


def read_history(path: Path, checkpoint: Checkpoint = keep_going) -> HistoryReading:
    """Read the accounts in a tracker's file, or raise ReadError with the cause."""
    export = _export_in(bytes_of(path, LIMITS))
    if export is None:
        raise ReadError(f"This is not a pull history that lvbgui knows. It reads {FORMATS}.")
    logs = [log for log in export.logs if log.records]
    _check_count(sum(len(log.records) for log in logs))
    if not logs:
        raise ReadError(" ".join([f"This {export.format} file has no pulls.", *export.warnings]))
    if len(logs) > MAX_ACCOUNTS:
        raise ReadError(f"This is over the limit of {MAX_ACCOUNTS} accounts in one file.")
    accounts, warnings = [], list(export.warnings)
    for done, log in enumerate(logs):
        checkpoint(done / len(logs))
        account, remarks = account_from(log)
        accounts.append(account)
        warnings += remarks
    return HistoryReading(export.format, accounts, list(dict.fromkeys(warnings)))


def _export_in(data: bytes) -> Export | None:
    if not data.strip():
        raise ReadError("This file is empty.")
    if workbooks.is_workbook(data):
        return paimon_workbook.read(workbooks.sheets_in(data, LIMITS))
    if _is_json(data):
        return _json_export(_unicode(data))
    if not star_rail_station.heading_in(_unicode(data[:_HEAD])):
        return None
    _check_count(data.count(b"\n") - _SPARE_ROWS)
    return star_rail_station.read(text_of(data) or "")


def _json_export(text: str) -> Export | None:
    _check_count(text.count('"time"') - _SPARE_ROWS)  # before any of them is decoded
    try:
        parts = msgspec.json.decode(text, type=dict[str, msgspec.Raw] | list[msgspec.Raw])
        exports = (read(parts, text) for read in _JSON_READERS if isinstance(parts, dict))
        return next(filter(None, exports), None)
    except msgspec.ValidationError as error:
        raise ReadError(f"This history is not laid out as its format says: {error}.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        cause = "cut short" if "truncated" in str(error) else f"damaged ({error})"
        raise ReadError(f"This file is {cause}. Export it again.") from error


def _check_count(pulls: int) -> None:
    if pulls > MAX_HISTORY:
        raise ReadError(f"This is over the limit of {MAX_HISTORY:,} pulls.")


def _is_json(data: bytes) -> bool:
    start = "".join(_unicode(data[:_HEAD]).split())
    return start.startswith(("{", "[{", "[]", "[[", '["'))


def _unicode(data: bytes) -> str:
    """Decode the start of a file, even if it stops in the middle of a character."""
    return data.decode(json.detect_encoding(data), "replace")
