"""The dialog around a course's scorecard."""

from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QPushButton, QVBoxLayout

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import Course, Unit
from lvbgui.engine.validation import Frozen, InputError, require
from lvbgui.ids import new_id
from lvbgui.library.entries import Library
from lvbgui.library.golf.courses import with_home_course
from lvbgui.library.golf.current import known_courses, unit_of
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import CellEdit, Check, Choice, Entry, Form, Link
from lvbgui.views.forms.grid import CellGrid
from lvbgui.views.forms.kinds import TEXT
from lvbgui.views.forms.panel import FormPanel
from lvbgui.views.golf.courses import layout
from lvbgui.views.golf.courses.draft import CellAddress, CellError, CourseDraft, TeeDraft
from lvbgui.views.golf.lengths import UNITS
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.dialogs import Button

_HOW = (
    "Type down each column, with Enter after each number, or paste a row or a column. "
    "Lengths are optional. Another tee has the first one's pars and stroke indexes, unless you "
    "type its own."
)
_SIZE = QSize(1070, 632)


class _Heading(Frozen, frozen=True, kw_only=True):
    """Holds what is asked beside the card."""

    name: str
    size: int
    unit: Unit | None
    rates_nines: bool


class CourseDialog(QDialog):
    """Corrects `course`, or without one takes a new one, which starts with `name`."""

    def __init__(self, tab: OpenTab, course: Course | None, name: str) -> None:
        super().__init__(tab.widget)
        self._tab, self._course, self._draft = tab, course, CourseDraft(course)
        self._earlier: list[list[TeeDraft]] = []
        self._last_typed: CellAddress | None = None
        self.setWindowTitle("Edit course" if course else "New course")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        heading = _Heading(
            name=course.name if course else name,
            size=self._draft.size,
            unit=course.unit if course else unit_of(tab.inputs.library),
            rates_nines=self._draft.rates_nines,
        )
        self._side = FormPanel(self._describe, Inputs(Library(), heading, tab.inputs.today))
        self.grid = CellGrid(goes_down=True)
        self.status, self.error = escaping.label("label"), escaping.label("error")
        self._lay_out()
        self._show_heading(self._side.inputs)
        self._unedited = self._contents()

        self._side.edited.connect(self._show_heading)
        self._side.commanded.connect(self._remove_tee)
        self.grid.edited.connect(self._edited)
        QShortcut(QKeySequence.StandardKey.Undo, self.grid, self._undo)
        (self.grid.setFocus if name else self._side.focus_first)()

    def _describe(self, form: Form, inputs: Inputs[_Heading]) -> None:
        form.row("Course", Entry("name", TEXT), "The club's name, and the course's if it has two.")
        if not self._course:
            form.row("Holes", Choice("size", [("18", 18), ("9", 9)]), "The holes on its card.")
        unstated = [("Not stated", None)] if self._course and not self._course.unit else []
        form.row("Lengths in", Choice("unit", [*unstated, *UNITS]), "The unit of this card.")
        if inputs.question.size == 18:
            form.add(Check("rates_nines", "Each nine has its own rating"))
        form.note(_HOW)
        tip = "The one that has the chosen cell."
        form.add(Link("Remove this tee", command=self._remove_tee, tip=tip))

    def _lay_out(self) -> None:
        self.grid.setAccessibleName("Scorecard")
        save, cancel = QPushButton("Save"), QPushButton("Cancel", autoDefault=False)
        save.setObjectName("action")
        save.clicked.connect(self._save)
        cancel.clicked.connect(self.reject)
        whole, side, foot, buttons = QHBoxLayout(self), QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addLayout(side)
        side.addWidget(self._side, 1)
        whole.addWidget(self.grid, 1)
        side.addLayout(foot)
        foot.setContentsMargins(16, 0, 12, 12)
        foot.addWidget(self.status)
        foot.addWidget(self.error)
        foot.addLayout(buttons)
        buttons.addWidget(save)
        buttons.addWidget(cancel)
        self.resize(self._tab.widget.window().size().boundedTo(_SIZE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move from the name to the card on Enter, which saves only on the button."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(self.focusWidget(), QLineEdit):
            self.grid.setFocus()

    def _contents(self) -> object:
        self._side.finish_typing()
        heading = self._side.inputs.question
        texts = [{k: v for k, v in tee.texts.items() if v} for tee in self._draft.tees]
        return heading.name, heading.unit, [each for each in texts if each]

    def _remember(self) -> None:
        self._earlier.append([TeeDraft(dict(tee.texts), tee.id) for tee in self._draft.tees])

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

    def _remove_tee(self, _command: object) -> None:
        self._remember()
        self._draft.remove_tee(self.grid.cell_at(self.grid.currentIndex()).key.tee)
        self._last_typed = None
        self._show()

    def _show_heading(self, inputs: Inputs[_Heading], _control: object = None) -> None:
        self._draft.size = inputs.question.size
        self._draft.rates_nines = inputs.question.rates_nines and inputs.question.size == 18
        self._side.show_inputs(inputs)
        self._show()

    def _show(self, error: InputError | None = None) -> None:
        """Show the card. It is complained of only when complete, and not for the cell in hand."""
        draft, status = self._draft, ""
        if missing := draft.missing_text():
            status = f"Still to type: {missing}."
        else:
            try:
                status = " ".join(draft.remarks())
            except CellError as found:
                error = error or (found if found.place != self._last_typed else None)
        self.status.setText(status)
        self.error.setText(str(error or ""))
        at_fault = error.place if isinstance(error, CellError) else None
        self.grid.show_cells(layout.cells(draft, at_fault), layout.widths(draft))

    def _with_course(self, inputs: Inputs[Any]) -> Inputs[Any]:
        """Write the fields that were changed here, and no others. Raises InputError."""
        old, heading = self._course, self._side.inputs.question
        require(heading.name, "name", "Give the course a name.")
        if missing := self._draft.missing():
            raise CellError(missing[0], "The card is not complete yet.")
        values = {"name": heading.name, "unit": heading.unit, "tees": self._draft.finished_tees()}
        known = known_courses(inputs.library)
        if not old or heading.name != old.name:
            is_free = all(each.name != heading.name for each in known.values())
            require(is_free, "name", f"You have a course called “{heading.name}” already.")
        if old:
            changed = {field: new for field, new in values.items() if new != getattr(old, field)}
            course = put(known.get(old.id, old), changed)
        else:
            course = Course(id=new_id(), **values)
        library = inputs.library if course == old else with_home_course(inputs.library, course)
        return inputs.with_library(library)

    def _save(self) -> None:
        self._side.finish_typing()
        try:
            self._tab.change(self.windowTitle(), self._with_course)
        except InputError as error:
            self._show(error)
            if isinstance(error, CellError):
                self.grid.go_to(error.place)
            (self._side.focus_first if error.field == "name" else self.grid.setFocus)()
        else:
            self.accept()

    def reject(self) -> None:
        question = "Close without saving this course?"
        if self._contents() == self._unedited or (
            dialogs.ask(self, question, Button.Discard) == Button.Discard
        ):
            super().reject()
