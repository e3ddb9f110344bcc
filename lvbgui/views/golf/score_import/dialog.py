"""The import dialog: open, drop or paste a card, check what was understood, and apply it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint, keep_going
from lvbgui.importers.scores.roles import CellRole, Corrections, ScoreTable
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.rounds import RoundsQuestion
from lvbgui.views.golf.map_import import import_map, is_map
from lvbgui.views.golf.score_import.attempts import Attempt, attempted
from lvbgui.views.golf.score_import.choices import Choices, ImportResult, outcome_of
from lvbgui.views.golf.score_import.choices_panel import ChoicesPanel
from lvbgui.views.golf.score_import.preview import card_table, overview
from lvbgui.views.golf.score_import.role_grid import RoleGrid
from lvbgui.views.imports.frame import ImportFrame
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.runner import Runner
from lvbgui.views.toolkit.waiting import wait_for

_FILES = ["Score files (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods *.xml *.json)", "All files (*)"]
_INVITATION = (
    "Open or drop a spreadsheet, or an export from Garmin, Hole19, 18Birdies or Golf GameBook. Or "
    "copy the cells from a spreadsheet or your club's web page, and paste them.\n\nThe holes may "
    "run across or down, with pars, stroke indexes, lengths and any number of rounds. A list "
    "of totals with their ratings and slopes will do too."
)
_ALPHABETS = {
    "Alphabet: automatic": "",
    "Western European": "cp1252",
    "Central European": "cp1250",
    "Cyrillic": "cp1251",
    "Greek": "cp1253",
    "Turkish": "cp1254",
    "Baltic": "cp1257",
    "Hebrew": "cp1255",
    "Arabic": "cp1256",
    "Thai": "cp874",
    "Vietnamese": "cp1258",
    "Japanese": "cp932",
    "Korean": "cp949",
    "Chinese, simplified": "gb18030",
    "Chinese, traditional": "cp950",
    "Western European (Mac)": "mac_roman",
}
_CELLS, _CARD = range(2)


class ScoreImportDialog(ImportFrame):
    def __init__(self, tab: OpenTab) -> None:
        super().__init__(tab, "Import a course or scores", QSize(1200, 660))
        self._attempt = Attempt("")
        self._same_file = False
        self._previews = Runner(self)
        self.setAcceptDrops(True)
        self._lay_out()
        self._say(_INVITATION)

        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        self._previews.finished.connect(self._show_preview)
        self._previews.failed.connect(self.show_failure)
        self.finished.connect(self._previews.shut_down)
        self._alphabet.activated.connect(self._alphabet_chosen)
        self._panel.changed.connect(self._preview)
        self.grid.row_chosen.connect(partial(self._correct, Corrections.with_row))
        self.grid.column_chosen.connect(partial(self._correct, Corrections.with_column))

    def _lay_out(self) -> None:
        self._overview = escaping.label("overview")
        sources = QHBoxLayout()
        sources.addWidget(dialogs.button("Open a file…", self._open))
        sources.addWidget(dialogs.button("Paste", self._paste))
        sources.addSpacing(8)
        sources.addWidget(self._overview, 1)
        self._alphabet = QComboBox()
        self._alphabet.setToolTip("If names are garbled, choose the file's alphabet.")
        self._alphabet.setAccessibleName("Alphabet")
        self._alphabet.addItems(list(_ALPHABETS))
        self._alphabet.hide()
        sources.addWidget(self._alphabet)
        self._message = escaping.label("advice")
        self._message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._message.setMargin(60)

        self._panel = ChoicesPanel(self._tab.inputs.library)
        self.grid = RoleGrid()
        self._views = QTabWidget(documentMode=True)
        self._views.addTab(self.grid, "Rows and columns")
        self._views.addTab(self.table, "What was read")
        self._hint = escaping.label(
            "label", "Click a row's or a column's role to change it.", wrap=False
        )
        self._hint.setMargin(4)
        self._views.setCornerWidget(self._hint)
        self._views.currentChanged.connect(lambda at: self._hint.setVisible(at == _CELLS))
        self._body = QWidget()
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 6, 0, 0)
        body.addWidget(self._panel)
        body.addWidget(self._views, 1)
        self.content.addLayout(sources)
        self.content.addWidget(self._message, 1)
        self.content.addWidget(self._body, 1)

    def read_file(self, path: Path) -> None:
        if is_map(path):
            self.reject()
            import_map(self._tab, path)
        else:
            self._start(path)

    def _open(self) -> None:
        if path := dialogs.ask_open_path(self, "Open a course or scores", _FILES):
            self.read_file(path)

    def _paste(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData())

    def _take(self, data: QMimeData | None) -> None:
        if data and (files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]):
            self.read_file(Path(files[0]))
        elif data and data.text().strip():
            self._start(data.text())
        else:
            self._say("There is no text to paste. Select the card's cells, and copy them first.")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())

    def _start(self, source: Path | str) -> None:
        self._say("Reading…")
        self._alphabet.setCurrentIndex(0)
        self._alphabet.hide()
        self._same_file = False
        self._try(Attempt(source))

    def _alphabet_chosen(self) -> None:
        code_page = _ALPHABETS[self._alphabet.currentText()]
        self._try(Attempt(self._attempt.source, code_page))

    def _correct(
        self, change: Callable[..., Corrections], table: ScoreTable, at: int, role: CellRole
    ) -> None:
        corrections = change(self._attempt.corrections, table, at, role)
        self._try(self._attempt._replace(corrections=corrections))

    def _try(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._previews.cancel()
        self._panel.setEnabled(False)
        self.read(partial(attempted, attempt))

    def _say(self, message: str) -> None:
        """Show a message in place of a reading."""
        self._previews.cancel()
        self._message.setText(message)
        self._message.show()
        self._overview.clear()
        self._body.hide()
        self.warn(())
        self._offer(None)

    def _offer(self, outcome: ImportResult | None, problem: str = "") -> None:
        self._panel.offer_deleted(outcome.deleted if outcome else 0)
        self.offer(outcome.summary if outcome else "", problem)

    def show_failure(self, error: Exception) -> None:
        self._say("This could not be read.")
        raise error

    def show_read(self, attempt: Attempt) -> None:
        if self.runner.busy:
            return
        self._attempt, reading = attempt, attempt.reading
        self._alphabet.setVisible(attempt.has_code_page)
        if not (reading or attempt.tables):
            self._say(f"This could not be read.\n\n{attempt.refusal}")
            return
        self._overview.setText(overview(reading) if reading else "This could not be read as it is.")
        self.warn(reading.warnings if reading else ())
        self._panel.setVisible(reading is not None)
        self._panel.setEnabled(True)
        self._message.hide()
        self._body.show()
        self.grid.show_tables(attempt.tables, self._same_file)
        self._views.setTabVisible(_CELLS, bool(attempt.tables))
        self._views.setTabVisible(_CARD, reading is not None)
        if not (self._same_file and reading):
            self._views.setCurrentIndex(_CELLS if attempt.tables else _CARD)
        if reading:
            stem = attempt.source.stem.strip() if isinstance(attempt.source, Path) else ""
            self._panel.show_reading(
                reading, attempt.day_first, stem or "My course", self._same_file
            )
        else:
            self._offer(None, attempt.refusal)
        self._same_file = True

    def _preview(self) -> None:
        choices = self._panel.choices()
        here = [played for played in choices.rounds if played.course is choices.course]
        self.table.show_chart(card_table(choices.tee, here))
        self._previews.submit(partial(_outcome, self._tab.inputs, choices))

    def _show_preview(self, outcome: ImportResult | str) -> None:
        if isinstance(outcome, str):
            self._offer(None, outcome)
        else:
            self._offer(outcome)

    def apply(self) -> None:
        # Worked out again, as the choices or the library may have changed since the preview.
        work = partial(_outcome, self._tab.inputs, self._panel.choices(), keep_going)
        outcome = wait_for(self, "Importing…", work)
        if isinstance(outcome, str):
            self._offer(None, outcome)
            return
        step = "Import rounds" if outcome.player else "Import a course"
        self._tab.change(step, partial(_imported, outcome))
        dialogs.announce(self._tab.widget, outcome.summary)
        self.accept()


def _outcome(inputs: Inputs[Any], choices: Choices, _checkpoint: Checkpoint) -> ImportResult | str:
    """Work out what the import would do, or else why it cannot be done."""
    try:
        outcome = outcome_of(inputs.library, choices, inputs.today)
    except InputError as error:
        return str(error)
    if player := find(outcome.library.players, outcome.player or ""):
        estimated_index(player)  # The window will ask for this, and then find it kept.
    return outcome


def _imported(outcome: ImportResult, inputs: Inputs[Any]) -> Inputs[Any]:
    """Take in an import. The Rounds tab then shows the player who got its rounds."""
    if outcome.player and isinstance(inputs.question, RoundsQuestion):
        is_mine = outcome.player == outcome.library.profile.me
        inputs = inputs.asking({"player": "" if is_mine else outcome.player})
    return inputs.with_library(outcome.library)
