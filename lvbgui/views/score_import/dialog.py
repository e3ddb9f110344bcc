"""The import dialog: open, drop or paste a card, check what was understood, and apply it."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from lvbgui.dates import order_of
from lvbgui.engine.golf.course import Course
from lvbgui.engine.validation import MAX_NAME, InputError
from lvbgui.library.golf import known_courses
from lvbgui.presets.courses import shipped_courses
from lvbgui.scorecards.conversion import is_complete
from lvbgui.scorecards.decoding import sheets_of_file, sheets_of_text
from lvbgui.scorecards.reading import FoundCourse, FoundRound, Reading, read
from lvbgui.scorecards.sheet import ScorecardError, Sheet
from lvbgui.views.charts.table import TableView
from lvbgui.views.score_import.choices import Choices, Outcome, name_for, outcome_of
from lvbgui.views.score_import.destination import Destination
from lvbgui.views.score_import.preview import card_table, overview, tee_words
from lvbgui.views.text import formatting
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.runner import Runner

_FILES = ["Score files (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)", "All files (*)"]
_INVITATION = (
    "Open or drop a CSV, xlsx or ods file, or copy the cells from a spreadsheet or your club's web "
    "page and paste them.\n\nInclude the hole numbers. They may run across or down, with pars, "
    "stroke indexes, lengths and any number of rounds."
)
_DATE_ORDERS = {"03/04 is 3 April": True, "03/04 is March 4": False}
_MOST_OPTIONS = 2000
_A_FLIGHT = 4  # on one card, the first name is usually its owner's


class ImportDialog(QDialog):
    def __init__(self, destination: Destination) -> None:
        super().__init__(destination.tab.widget)
        self._destination = destination
        self._source = ""
        self._reading: Reading | None = None
        self._players: list[str | None] = []
        self._courses: list[FoundCourse] = []
        self._known: list[Course] = []
        self._outcome: Outcome | None = None
        self.runner = Runner(self)
        self._ticks = QTimer(self, interval=100)
        self.setWindowTitle("Import a course or scores")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self._lay_out()
        self.resize(destination.tab.widget.window().size().boundedTo(QSize(1140, 600)))
        self._say(_INVITATION)

        self.runner.finished.connect(self._understood)
        self.runner.failed.connect(self._refused)
        self.finished.connect(self.runner.shut_down)
        self._ticks.timeout.connect(self._show_progress)
        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        self._player.activated.connect(self._player_chosen)
        self._use.activated.connect(self._name_player)
        self._course.activated.connect(self._course_chosen)
        for changed in (
            self._tee.activated,
            self._played_on.activated,
            self._dates.activated,
            self._take_course.clicked,
            self._course_name.textEdited,
            self._player_name.textEdited,
        ):
            changed.connect(self._preview)

    def _lay_out(self) -> None:
        def button(text: str, run: Callable[[], object]) -> QPushButton:
            made = QPushButton(text, autoDefault=False)
            made.clicked.connect(lambda: run())
            return made

        self._overview = escaping.label("overview")
        sources = QHBoxLayout()
        sources.addWidget(button("Open a file…", self._open))
        sources.addWidget(button("Paste", self._paste))
        sources.addSpacing(8)
        sources.addWidget(self._overview, 1)
        self._progress = QProgressBar(textVisible=False)
        self._progress.hide()
        self._message = escaping.label("advice")
        self._message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._message.setMargin(60)

        self._player, self._use, self._dates = QComboBox(), QComboBox(), QComboBox()
        self._course, self._tee, self._played_on = QComboBox(), QComboBox(), QComboBox()
        self._player_name = QLineEdit(maxLength=MAX_NAME)
        self._course_name = QLineEdit(maxLength=MAX_NAME)
        self._take_course = QCheckBox(self._destination.take_course)
        for words, use in self._destination.uses:
            self._use.addItem(words, use)
        self._dates.addItems(list(_DATE_ORDERS))
        self._rounds_form = _form(
            ("Player", self._player, "Whose rounds to take, on every course in the file."),
            ("Keep as", self._player_name, "The rounds join any that are kept under this name."),
            ("Use them for", self._use, "Whose chances these rounds sharpen."),
            ("Dates", self._dates, "This file's dates can be read in two ways."),
        )
        self._course_form = _form(
            ("Course", self._course, "The course to show below."),
            ("Tee", self._tee, "The tee that you play from."),
            ("Course name", self._course_name, "Rounds count on the course with this name."),
            ("Played on", self._played_on, "The file has no pars, so they come from this course."),
        )
        self._course_form.addRow("", self._take_course)
        forms = QHBoxLayout()
        forms.setSpacing(32)
        forms.addLayout(self._rounds_form, 1)
        forms.addLayout(self._course_form, 1)
        self.table = TableView()
        self.table.setAccessibleName("What was read")
        self.warnings = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.warnings.setAccessibleName("Warnings")
        self.warnings.setMaximumHeight(84)
        self._body = QWidget()
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 6, 0, 0)
        body.addLayout(forms)
        body.addWidget(self.table, 1)
        body.addWidget(self.warnings)

        self._summary, self._problem = escaping.label("advice"), escaping.label("error")
        self._import = button("Import", self._apply)
        self._import.setDefault(True)
        foot = QHBoxLayout()
        foot.addWidget(self._summary, 1)
        foot.addWidget(self._problem, 1)
        foot.addWidget(button("Cancel", self.reject))
        foot.addWidget(self._import)
        layout = QVBoxLayout(self)
        layout.addLayout(sources)
        layout.addWidget(self._progress)
        layout.addWidget(self._message, 1)
        layout.addWidget(self._body, 1)
        layout.addLayout(foot)

    def read_file(self, path: Path) -> None:
        self._start(path.stem.strip() or "My course", partial(sheets_of_file, path))

    def _open(self) -> None:
        if path := dialogs.ask_open_path(self, "Open a course or scores", _FILES):
            self.read_file(path)

    def _paste(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData())

    def _take(self, data: QMimeData | None) -> None:
        if data and (files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]):
            self.read_file(Path(files[0]))
        elif data and data.text().strip():
            self._start("My course", partial(sheets_of_text, data.text()))
        else:
            self._say("There is no text to paste. Select the card's cells, and copy them first.")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())

    def _start(self, source: str, sheets: Callable[[], list[Sheet]]) -> None:
        self._source = source
        self._say("Reading…")
        self.runner.submit(lambda checkpoint: read(sheets(), checkpoint))
        self._ticks.start()

    def _show_progress(self) -> None:
        self._progress.setVisible(self.runner.busy)
        self._progress.setValue(round(100 * self.runner.done))
        if not self.runner.busy:
            self._ticks.stop()

    def _say(self, message: str) -> None:
        """In place of a reading."""
        self._message.setText(message)
        self._message.show()
        self._overview.clear()
        self._body.hide()
        self._offer(None)

    def _offer(self, outcome: Outcome | None, problem: str = "") -> None:
        self._outcome = outcome
        self._import.setEnabled(outcome is not None)
        self._summary.setText(outcome.summary if outcome else "")
        self._summary.setVisible(not problem)
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))

    def _refused(self, error: Exception) -> None:
        known = isinstance(error, ScorecardError)
        self._say(f"This could not be read.\n\n{error if known else ''}")
        if not known:
            raise error

    def _understood(self, reading: Reading) -> None:
        if self.runner.busy:
            return
        self._reading = reading
        self._overview.setText(overview(reading))
        self.warnings.setPlainText("\n".join(reading.warnings))
        self.warnings.setVisible(bool(reading.warnings))
        counts = Counter(played.player for played in reading.rounds)
        names = sorted(counts, key=str.casefold) if len(counts) > _A_FLIGHT else list(counts)
        self._players = [*names[:_MOST_OPTIONS], *[None] * (len(counts) > 1)]
        _fill(
            self._player,
            (
                "Everyone, as one player" if name is None else _with_rounds(name, counts[name])
                for name in self._players
            ),
        )
        for field in (self._player, self._player_name):
            self._rounds_form.setRowVisible(field, bool(counts))
        self._rounds_form.setRowVisible(self._use, bool(counts and self._destination.uses))
        day_first = order_of(played.label for played in reading.rounds)
        self._rounds_form.setRowVisible(self._dates, day_first is None)
        if day_first is None:
            day_first = not QLocale().dateFormat(QLocale.FormatType.ShortFormat).startswith("M")
        self._dates.setCurrentIndex([*_DATE_ORDERS.values()].index(day_first))
        on_show = self._destination.course() or shipped_courses()["club"]
        self._known = list(
            (known_courses(self._destination.library) | {on_show.id: on_show}).values()
        )
        _fill(self._played_on, (course.name for course in self._known))
        self._played_on.setCurrentIndex(self._known.index(on_show))
        self._message.hide()
        self._body.show()
        self._player_chosen()

    @property
    def _rounds(self) -> list[FoundRound]:
        assert self._reading
        name = self._players[self._player.currentIndex()] if self._players else None
        return [played for played in self._reading.rounds if name in (None, played.player)]

    def _player_chosen(self) -> None:
        """The course on show comes first, and then those that the player knows best."""
        assert self._reading
        counts = Counter(played.course for played in self._rounds)
        on_show = self._destination.course()
        current = on_show.name.casefold() if on_show else None
        self._courses = sorted(
            self._reading.courses, key=lambda c: (c.name.casefold() != current, -counts[c])
        )[:_MOST_OPTIONS]
        _fill(
            self._course,
            (_with_rounds(course.name, counts[course]) for course in self._courses),
        )
        self._course_form.setRowVisible(self._course, len(self._courses) > 1)
        self._course_chosen()
        self._name_player()

    def _name_player(self) -> None:
        """A name that the user typed stays, until another player is picked."""
        name = self._players[self._player.currentIndex()] if self._players else ""
        if name is None or name or not self._player_name.isModified():
            use = self._use.currentData() or ""
            own = self._destination.player(use)
            usual = own.name if own else self._destination.usual_name(use)
            self._player_name.setText("Everyone" if name is None else name or usual)
        self._preview()

    def _course_chosen(self) -> None:
        course = self._courses[self._course.currentIndex()]
        tees = course.tees[:_MOST_OPTIONS]
        counts = Counter(played.tee for played in self._rounds)
        _fill(self._tee, map(tee_words, tees))
        self._tee.setCurrentIndex(max(range(len(tees)), key=lambda at: counts[tees[at]]))
        name = name_for(self._destination, course, self._source)
        self._course_name.setText(name)
        has_pars = any(tee.pars for tee in tees)
        self._course_form.setRowVisible(self._tee, has_pars and tee_words(tees[-1]) != "Main")
        self._course_form.setRowVisible(self._course_name, has_pars)
        self._course_form.setRowVisible(self._take_course, has_pars)
        self._course_form.setRowVisible(self._played_on, not (has_pars or course.name))
        wanted = is_complete(tees[self._tee.currentIndex()]) and self._destination.wants_course()
        self._take_course.setChecked(has_pars and (not self._players or wanted))
        self._preview()

    def _preview(self) -> None:
        course, rounds = self._courses[self._course.currentIndex()], self._rounds
        choices = Choices(
            course=course,
            tee=course.tees[self._tee.currentIndex()],
            course_name=self._course_name.text().strip(),
            take_course=self._take_course.isChecked(),
            played_on=self._known[self._played_on.currentIndex()],
            rounds=rounds,
            player_name=self._player_name.text().strip(),
            use=self._use.currentData() or "",
            day_first=_DATE_ORDERS[self._dates.currentText()],
        )
        self.table.show_chart(card_table(choices.tee, [r for r in rounds if r.course is course]))
        try:
            outcome = outcome_of(self._destination, choices)
            self._destination.scenario_after(outcome.imported)  # to show its objection now
            self._offer(outcome)
        except InputError as error:
            self._offer(None, str(error))

    def _apply(self) -> None:
        self._preview()  # another window may have changed the library since the last one
        if outcome := self._outcome:
            tab, after = self._destination.tab, self._destination.scenario_after(outcome.imported)
            tab.change(lambda _scenario: after, outcome.entries)
            dialogs.announce(tab.widget, outcome.summary)
            self.accept()


def _form(*rows: tuple[str, QWidget, str]) -> QFormLayout:
    form = QFormLayout()
    form.setVerticalSpacing(6)
    for name, field, tip in rows:
        field.setAccessibleName(name)
        field.setToolTip(tip)
        form.addRow(escaping.label("label", name, wrap=False), field)
    return form


def _with_rounds(name: str, rounds: int) -> str:
    return f"{name[:MAX_NAME] or 'No name'} ({formatting.counted(rounds, 'round')})"


def _fill(box: QComboBox, options: Iterable[str]) -> None:
    box.clear()
    box.addItems(list(options))
