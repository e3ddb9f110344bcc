"""The import dialog: open, drop or paste a card, check what was understood, and apply it."""

from collections.abc import Callable, Hashable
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

from lvbgui.engine.work_budget import keep_going
from lvbgui.importers.scores.roles import CellRole, Corrections, ScoreTable
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.rounds import RoundsQuestion
from lvbgui.views.golf.map_import import import_map, is_map
from lvbgui.views.golf.score_import.attempts import Attempt, attempted
from lvbgui.views.golf.score_import.choices_panel import ChoicesPanel
from lvbgui.views.golf.score_import.outcome import ImportResult
from lvbgui.views.golf.score_import.preview import card_table, overview
from lvbgui.views.golf.score_import.role_grid import RoleGrid
from lvbgui.views.imports.frame import ImportFrame
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.runner import Work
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
        self._attempt = Attempt("", {})
        self._shown: Attempt | None = None
        self.setAcceptDrops(True)
        self._lay_out()
        self._say(_INVITATION)

        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        self._alphabet.activated.connect(self._alphabet_chosen)
        self._panel.picked.connect(self._pick)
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

    def _say(self, message: str) -> None:
        """Show a message in place of a reading."""
        self.runner.cancel()
        self._shown = None
        self._message.setText(message)
        self._message.show()
        self._overview.clear()
        self._body.hide()
        self.warn(())
        self.offer()

    def show_failure(self, error: Exception) -> None:
        self._say("This could not be read.")
        raise error

    def show_read(self, attempt: Attempt) -> None:
        if self.runner.busy:
            return
        self._attempt, choices, outcome = attempt, attempt.choices, attempt.outcome
        self._alphabet.setVisible(attempt.has_an_alphabet)
        if not (choices or attempt.tables):
            self._say(f"This could not be read.\n\n{attempt.refusal}")
            return
        self._panel.show_fields(
            choices.fields if choices else {}, outcome.deleted if outcome else 0
        )
        if not (self._shown and choices and self._shown.guesses is attempt.guesses):
            self._show_file(attempt)
        self._shown = attempt
        self._show_view()
        self.offer(outcome.summary if outcome else "", attempt.refusal)

    def _show_file(self, attempt: Attempt) -> None:
        reading = attempt.guesses.reading if attempt.guesses else None
        self._overview.setText(overview(reading) if reading else "This could not be read as it is.")
        self.warn(reading.warnings if reading else ())
        self._message.hide()
        self._body.show()
        self.grid.show_tables(attempt.tables, same_file=bool(self._shown))
        self._views.setTabVisible(_CELLS, bool(attempt.tables))
        self._views.setTabVisible(_CARD, bool(reading))
        if not (self._shown and reading):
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
