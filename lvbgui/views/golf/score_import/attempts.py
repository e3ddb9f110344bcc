"""One go at an import, on the worker thread: from a file to the library that it would leave."""

import datetime
from pathlib import Path
from typing import NamedTuple

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint
from lvbgui.importers.files import bytes_of
from lvbgui.importers.scores.decoding import Contents, contents_of_bytes, contents_of_text
from lvbgui.importers.scores.guessing import tables_in
from lvbgui.importers.scores.reading import lacks_headings, read_exported, read_tables
from lvbgui.importers.scores.roles import NO_CORRECTIONS, Corrections, ScoreTable
from lvbgui.importers.scores.sheet import LIMITS, ScorecardError
from lvbgui.importers.workbooks import is_workbook
from lvbgui.library.entries import Library
from lvbgui.views.golf.score_import.choices import Picks, ScoreChoices
from lvbgui.views.golf.score_import.guesses import Guesses
from lvbgui.views.golf.score_import.outcome import ImportResult, outcome_of

_NO_HEADINGS = (
    "This has no headings, so each role is a guess. Check them, and click one to change it."
)


class Attempt(NamedTuple):
    """Holds one go at an import. `source` is a file or pasted text.

    `attempted` fills in the fields after `corrections`, as far as a `refusal` lets it. It
    decodes only if `contents` is missing, and reads only if `guesses` is.
    """

    source: Path | str
    picks: Picks
    code_page: str = ""
    corrections: Corrections = NO_CORRECTIONS
    contents: Contents | None = None
    has_an_alphabet: bool = False
    tables: tuple[ScoreTable, ...] = ()
    guesses: Guesses | None = None
    choices: ScoreChoices | None = None
    outcome: ImportResult | None = None
    refusal: str = ""


def attempted(
    attempt: Attempt, library: Library, today: datetime.date, checkpoint: Checkpoint
) -> Attempt:
    attempt = attempt._replace(choices=None, outcome=None, refusal="")
    if not (attempt.guesses and attempt.guesses.library == library):
        attempt = _read(attempt._replace(tables=(), guesses=None), library, checkpoint)
    if not attempt.guesses:
        return attempt
    choices = ScoreChoices(attempt.guesses, attempt.picks)
    try:
        outcome = outcome_of(library, choices, today)
    except InputError as error:
        return attempt._replace(choices=choices, refusal=str(error))
    if outcome.deleted:
        choices.offer_deleted()
    if player := find(outcome.library.players, outcome.player):
        estimated_index(player)  # The window will ask for this, and then find it kept.
    return attempt._replace(choices=choices, outcome=outcome)


def _read(attempt: Attempt, library: Library, checkpoint: Checkpoint) -> Attempt:
    source, contents = attempt.source, attempt.contents
    try:
        if not contents and isinstance(source, Path):
            data = bytes_of(source, LIMITS)
            attempt = attempt._replace(has_an_alphabet=not (is_workbook(data) or data.isascii()))
            contents = contents_of_bytes(data, attempt.code_page)
        contents = contents or contents_of_text(str(source))
        if contents.exported:
            reading = read_exported(contents.exported, checkpoint)
        else:
            tables = tables_in(contents.sheets, attempt.corrections, lambda at: checkpoint(at / 2))
            attempt = attempt._replace(contents=contents, tables=tuple(tables))
            reading = read_tables(tables, lambda done: checkpoint((1 + done) / 2))
            if lacks_headings(tables):
                reading.warnings.insert(0, _NO_HEADINGS)
    except ScorecardError as error:
        return attempt._replace(refusal=str(error))
    file_name = source.stem if isinstance(source, Path) else ""
    return attempt._replace(guesses=Guesses(library, reading, file_name))
