"""The import dialog: open, drop or paste a card, check what was understood, and apply it."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QTabWidget, QVBoxLayout

from lvbgui.engine.work_budget import keep_going
from lvbgui.importers.scores.roles import CellRole, Corrections, ScoreTable
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.rounds import RoundsQuestion
from lvbgui.views.golf.map_import import import_map, is_map
from lvbgui.views.golf.score_import.attempts import Attempt, attempted
from lvbgui.views.golf.score_import.choices_panel import ChoicesPanel
from lvbgui.views.golf.score_import.guesses import Guesses
from lvbgui.views.golf.score_import.outcome import ImportResult
from lvbgui.views.golf.score_import.preview import card_table, overview
from lvbgui.views.golf.score_import.role_grid import RoleGrid
from lvbgui.views.imports.file_frame import FileImportFrame
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.runner import Work
from lvbgui.views.toolkit.waiting import wait_for

_FILES = "Score files (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods *.xml *.json)"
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


class ScoreImportDialog(FileImportFrame):
    def __init__(self, tab: OpenTab) -> None:
        super().__init__(tab, "Import a course or scores", QSize(1200, 660), _FILES)
        self._attempt = Attempt("", {})
        self._guesses_on_show: Guesses | None = None
        self._lay_out()
        self.say(_INVITATION)

        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        self._alphabet.activated.connect(self._alphabet_chosen)
        self._panel.picked.connect(self._pick)
        self.grid.row_chosen.connect(partial(self._correct, Corrections.with_row))
        self.grid.column_chosen.connect(partial(self._correct, Corrections.with_column))

    def _lay_out(self) -> None:
        self.top.insertWidget(1, dialogs.button("Paste", self._paste))
        self._alphabet = QComboBox()
        self._alphabet.setToolTip("If names are garbled, choose the file's alphabet.")
        self._alphabet.setAccessibleName("Alphabet")
        self._alphabet.addItems(list(_ALPHABETS))
        self._alphabet.hide()
        self.top.addWidget(self._alphabet)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self._panel = ChoicesPanel()
        self.grid = RoleGrid()
        self._views = QTabWidget(documentMode=True)
        self._views.addTab(self.grid, "Rows and columns")
        self._views.addTab(self.table, "What was read")
        self._hint = escaping.label(
            "label", "Click a row's or a column's role to change it.", wrap=False
        )
        self._hint.setMargin(4)
        self._views.setCornerWidget(self._hint)
        self._views.currentChanged.connect(self._show_view)
        body = QVBoxLayout(self.body)
        body.setContentsMargins(0, 6, 0, 0)
        body.addWidget(self._panel)
        body.addWidget(self._views, 1)

    def read_file(self, path: Path) -> None:
        if is_map(path):
            self.reject()
            import_map(self._tab, path)
        else:
            self._start(path)

    def _paste(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData())

    def _take(self, data: QMimeData | None) -> None:
        if data and (files := dialogs.files_in(data)):
            self.read_file(files[0])
        elif data and data.text().strip():
            self._start(data.text())
        else:
            self.say("There is no text to paste. Select the card's cells, and copy them first.")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())

    def _start(self, source: Path | str) -> None:
        self.say("Reading…")
        self._alphabet.setCurrentIndex(0)
        self._alphabet.hide()
        self._try(Attempt(source, {}))

    def _alphabet_chosen(self) -> None:
        code_page = _ALPHABETS[self._alphabet.currentText()]
        self._try(Attempt(self._attempt.source, self._attempt.picks, code_page))

    def _correct(
        self, change: Callable[..., Corrections], table: ScoreTable, at: int, role: CellRole
    ) -> None:
        corrections = change(self._attempt.corrections, table, at, role)
        self._try(self._attempt._replace(corrections=corrections, guesses=None))

    def _try(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self.read(self._work())

    def _pick(self, key: Hashable, value: object) -> None:
        """Take in an answer. The summary stays until the next, so that typing does not flash it."""
        self._attempt = self._attempt._replace(picks=self._attempt.picks | {key: value})
        self.runner.submit(self._work())

    def _work(self) -> Work:
        return partial(attempted, self._attempt, self._tab.inputs.library, self._tab.inputs.today)

    def show_failure(self, error: Exception) -> None:
        self.say("This could not be read.")
        raise error

    def show_read(self, attempt: Attempt) -> None:
        self._attempt, choices, outcome = attempt, attempt.choices, attempt.outcome
        self._alphabet.setVisible(attempt.has_an_alphabet)
        if not (choices or attempt.tables):
            self.say(f"This could not be read.\n\n{attempt.refusal}")
            return
        self._panel.show_fields(
            choices.fields if choices else {}, outcome.deleted if outcome else 0
        )
        if self.body.isHidden() or not choices or attempt.guesses is not self._guesses_on_show:
            self._show_file(attempt)
        self._show_view()
        self.offer(outcome.summary if outcome else "", attempt.refusal)

    def _show_file(self, attempt: Attempt) -> None:
        self._guesses_on_show, is_same_file = attempt.guesses, not self.body.isHidden()
        reading = attempt.guesses.reading if attempt.guesses else None
        self.show_body(overview(reading) if reading else "This could not be read as it is.")
        self.warn(reading.warnings if reading else ())
        self.grid.show_tables(attempt.tables, is_same_file)
        self._views.setTabVisible(_CELLS, bool(attempt.tables))
        self._views.setTabVisible(_CARD, bool(reading))
        if not (is_same_file and reading):
            self._views.setCurrentIndex(_CELLS if attempt.tables else _CARD)

    def _show_view(self) -> None:
        """Fill the card only while it is on show, as fitting its cells is slow."""
        at, choices = self._views.currentIndex(), self._attempt.choices
        self._hint.setVisible(at == _CELLS)
        if at == _CARD and choices:
            here = [played for played in choices.rounds if played.course is choices.course]
            self.table.show_chart(card_table(choices.tee, here))

    def apply(self) -> None:
        attempt, inputs = self._attempt, self._tab.inputs
        if self.runner.busy or not (attempt.guesses and attempt.guesses.library == inputs.library):
            self.runner.cancel()
            attempt = wait_for(self, "Importing…", partial(self._work(), keep_going))
        if not (outcome := attempt.outcome):
            self.show_read(attempt)
            return
        step = "Import rounds" if outcome.player else "Import a course"
        self._tab.change(step, partial(_imported, outcome))
        dialogs.announce(self._tab.widget, outcome.summary)
        self.accept()


def _imported(outcome: ImportResult, inputs: Inputs[Any]) -> Inputs[Any]:
    """Take in an import. The Rounds tab then shows the player who got its rounds."""
    if outcome.player and isinstance(inputs.question, RoundsQuestion):
        is_mine = outcome.player == outcome.library.profile.me
        inputs = inputs.asking({"player": "" if is_mine else outcome.player})
    return inputs.with_library(outcome.library)
