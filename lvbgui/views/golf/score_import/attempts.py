"""One go at reading a file, on the worker thread. A refusal still leaves its cells to show."""

from pathlib import Path
from typing import NamedTuple

from lvbgui.engine.work_budget import Checkpoint
from lvbgui.importers.files import bytes_of
from lvbgui.importers.scores.dates import order_of
from lvbgui.importers.scores.decoding import (
    Contents,
    contents_of_bytes,
    contents_of_text,
    may_need_a_code_page,
)
from lvbgui.importers.scores.found import ScoreReading
from lvbgui.importers.scores.guessing import tables_in
from lvbgui.importers.scores.reading import lacks_headings, read_exported, read_tables
from lvbgui.importers.scores.roles import NO_CORRECTIONS, Corrections, ScoreTable
from lvbgui.importers.scores.sheet import LIMITS, ScorecardError

_NO_HEADINGS = (
    "This has no headings, so each role is a guess. Check them, and click one to change it."
)


class Attempt(NamedTuple):
    """Holds one go at reading a file.

    `source` is a file or pasted text. `attempted` fills in the fields after `corrections`, and
    decodes only if `contents` is missing.
    """

    source: Path | str
    code_page: str = ""
    corrections: Corrections = NO_CORRECTIONS
    contents: Contents | None = None
    has_code_page: bool = False
    tables: tuple[ScoreTable, ...] = ()
    reading: ScoreReading | None = None
    day_first: bool | None = None
    refusal: str = ""


def attempted(attempt: Attempt, checkpoint: Checkpoint) -> Attempt:
    attempt = attempt._replace(tables=(), reading=None, refusal="")
    try:
        if attempt.contents:
            contents = attempt.contents
        elif isinstance(attempt.source, str):
            contents = contents_of_text(attempt.source)
        else:
            data = bytes_of(attempt.source, LIMITS)
            attempt = attempt._replace(has_code_page=may_need_a_code_page(data))
            contents = contents_of_bytes(data, attempt.code_page)
        if contents.exported:
            return _with_reading(attempt, read_exported(contents.exported, checkpoint))
        tables = tables_in(contents.sheets, attempt.corrections, lambda done: checkpoint(done / 2))
        attempt = attempt._replace(contents=contents, tables=tuple(tables))
        reading = read_tables(tables, lambda done: checkpoint((1 + done) / 2))
    except ScorecardError as error:
        return attempt._replace(refusal=str(error))
    if lacks_headings(tables):
        reading.warnings.insert(0, _NO_HEADINGS)
    return _with_reading(attempt, reading)


def _with_reading(attempt: Attempt, reading: ScoreReading) -> Attempt:
    day_first = order_of(played.label for played in reading.rounds)
    return attempt._replace(reading=reading, day_first=day_first)
