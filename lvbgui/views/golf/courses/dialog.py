"""The dialog around a course's scorecard."""

from itertools import pairwise

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.validation import MAX_NAME, InputError, require, unused_name
from lvbgui.ids import new_id
from lvbgui.questions.golf import is_shipped, known_courses
from lvbgui.views.forms.controls import CellEdit
from lvbgui.views.forms.grid import CellGrid
from lvbgui.views.forms.widgets import ComboBox
from lvbgui.views.golf.courses import Take, layout
from lvbgui.views.golf.courses.draft import CellAddress, CourseDraft, Fault, TeeDraft
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.dialogs import Button

_HOW = (
    "Type down each column, with Enter after each number, or paste a row or a column. "
    "Lengths are optional. Another tee has the first one's pars and stroke indexes, unless you "
    "type its own."
)
_UNITS = {"Yards": "yards", "Metres": "metres"}
_SIDE_WIDTH, _SIZE = 270, QSize(1020, 632)


class CourseDialog(QDialog):
    def __init__(self, tab: OpenTab, course: Course | None, take: Take, name: str) -> None:
        super().__init__(tab.widget)
        self._tab, self._course, self._take = tab, course, take
        self._draft = CourseDraft(course)
        self._earlier: list[list[TeeDraft]] = []
        self._last_typed: CellAddress | None = None
        self.setWindowTitle("Edit course" if course else "New course")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._lay_out()
        self._start(course.name if course else name)
        self.resize(tab.widget.window().size().boundedTo(_SIZE))
        self._show()
        self._unedited = self._contents()

        self.grid.edited.connect(self._edited)
        self._holes.activated.connect(self._resized)
        self._nines.clicked.connect(self._rate_nines)
        self._name.returnPressed.connect(self.grid.setFocus)
        QShortcut(QKeySequence.StandardKey.Undo, self.grid, self._undo)

    def _lay_out(self) -> None:
        self.grid = CellGrid(goes_down=True)
        self.grid.setAccessibleName("Scorecard")
        self._name = QLineEdit(maxLength=MAX_NAME)
        self._holes, self._unit = ComboBox(), ComboBox()
        self._nines = QCheckBox("Each nine has its own rating")
        self.status, self.error = escaping.label("label"), escaping.label("error")
        fields = QFormLayout()
        labelled: dict[str, QWidget] = {
            "Course": self._name,
            "Holes": self._holes,
            "Lengths in": self._unit,
        }
        for label, widget in labelled.items():
            widget.setAccessibleName(label)
            fields.addRow(escaping.label("label", label, wrap=False), widget)
        remove = QPushButton("Remove this tee", autoDefault=False)
        remove.setToolTip("The one that has the chosen cell.")
        remove.clicked.connect(self._remove_tee)
        save, cancel = QPushButton("Save"), QPushButton("Cancel", autoDefault=False)
        save.setObjectName("action")
        save.clicked.connect(self._save)
        cancel.clicked.connect(self.reject)
        buttons = QHBoxLayout()
        buttons.addWidget(save)
        buttons.addWidget(cancel)
        side = QWidget()
        side.setFixedWidth(_SIDE_WIDTH)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 8, 0)
        column.setSpacing(10)
        column.addLayout(fields)
        column.addWidget(self._nines)
        column.addWidget(escaping.label("note", _HOW))
        column.addWidget(remove, 0, Qt.AlignmentFlag.AlignLeft)
        column.addStretch()
        column.addWidget(self.status)
        column.addWidget(self.error)
        column.addLayout(buttons)
        whole = QHBoxLayout(self)
        whole.addWidget(side)
        whole.addWidget(self.grid, 1)
        order = (self._name, self._holes, self._unit, self.grid, save, cancel, self._nines, remove)
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    def _start(self, name: str) -> None:
        course = self._course
        self._name.setText(name)
        self._holes.addItems([str(course.size)] if course else ["18", "9"])
        self._holes.setEnabled(not course)
        is_metric = QLocale().measurementSystem() == QLocale.MeasurementSystem.MetricSystem
        own = (entry.course for entry in reversed(self._tab.bench.library.courses) if entry.course)
        usual = next((each.unit for each in own if each.unit), "metres" if is_metric else "yards")
        unit = course.unit if course else usual
        for text, value in (_UNITS if unit else {"Not stated": None, **_UNITS}).items():
            self._unit.addItem(text, value)
        self._unit.setCurrentIndex(max(self._unit.findData(unit), 0))
        self._nines.setChecked(self._draft.rates_nines)
        (self.grid if name else self._name).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter moves between fields here, so it saves only on the button."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _contents(self) -> object:
        texts = [{k: v for k, v in tee.texts.items() if v} for tee in self._draft.tees]
        return self._name.text(), self._unit.currentData(), [each for each in texts if each]

    def _remember(self) -> None:
        self._earlier.append([TeeDraft(dict(tee.texts), tee.before) for tee in self._draft.tees])

    def _undo(self) -> None:
        if self._earlier:
            self._draft.tees, self._last_typed = self._earlier.pop(), None
            self._show()

    def _edited(self, edit: CellEdit) -> None:
        if edit.pasted or edit.key != self._last_typed:
            self._remember()
        self._last_typed = None if edit.pasted else edit.key
        try:
            (self._draft.paste if edit.pasted else self._draft.type)(edit.key, edit.text)
        except InputError as error:
            self._show(error)
        else:
            self._show()

    def _resized(self) -> None:
        self._draft.size = int(self._holes.currentText())
        self._show()

    def _rate_nines(self) -> None:
        self._draft.rates_nines = self._nines.isChecked()
        self._show()

    def _remove_tee(self) -> None:
        self._remember()
        self._draft.remove_tee(self.grid.cell_at(self.grid.currentIndex()).key.tee)
        self._last_typed = None
        self._show()

    def _show(self, error: InputError | None = None) -> None:
        """Only a complete card is complained of, and never for the cell that is being typed."""
        draft, status = self._draft, ""
        if missing := draft.missing_text():
            status = f"Still to type: {missing}."
        else:
            try:
                status = " ".join(draft.remarks())
            except Fault as fault:
                error = error or (fault if fault.place != self._last_typed else None)
        self.status.setText(status)
        self.error.setText(str(error or ""))
        self._nines.setVisible(draft.size == 18)
        at_fault = error.place if isinstance(error, Fault) else None
        with_nines = draft.rates_nines and draft.size == 18
        self.grid.show_cells(layout.cells(draft, with_nines, at_fault), layout.widths(draft))

    def _finished(self) -> Course:
        """A course that comes with the app becomes the user's copy. Raises InputError."""
        old, name = self._course, self._name.text().strip()
        require(name, "name", "Give the course a name.")
        if missing := self._draft.missing():
            raise Fault(missing[0], "The card is not complete yet.")
        values = {
            "name": name,
            "unit": self._unit.currentData(),
            "tees": self._draft.finished_tees(),
        }
        course = put(old, values) if old else Course(id=new_id(), **values)
        if course == old:
            return course
        known = known_courses(self._tab.bench.library).values()
        others = [each.name for each in known if each.id != course.id or is_shipped(each)]
        if old and is_shipped(old):
            name = unused_name(f"My {name}", others) if name == old.name else name
            course = put(course, {"id": new_id(), "name": name, "copied_from": old.id})
        is_free = name not in others or (old and name == old.name)
        require(is_free, "name", f"You have a course called “{name}” already.")
        return course

    def _save(self) -> None:
        try:
            course = self._finished()
            if course != self._course:
                self._take(self._tab, course)
        except InputError as error:
            self._show(error)
            if isinstance(error, Fault):
                self.grid.go_to(error.place)
            (self._name if error.field == "name" else self.grid).setFocus()
        else:
            self.accept()

    def reject(self) -> None:
        question = "Close without saving this course?"
        if self._contents() == self._unedited or (
            dialogs.ask(self, question, Button.Discard) == Button.Discard
        ):
            super().reject()
