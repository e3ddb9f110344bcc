"""The import dialog's fields: whose rounds to take, and on which course."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QLineEdit, QWidget

from lvbgui.engine.validation import MAX_NAME
from lvbgui.views.golf.score_import.choices import ImportField
from lvbgui.views.text import formatting
from lvbgui.views.toolkit import escaping

_OF_THE_ROUNDS = {
    "Player": (QComboBox, "Whose rounds to take, on every course in the file."),
    "Keep as": (QLineEdit, "The rounds join any that are kept under this name."),
    "This is me": (QCheckBox, "The rounds are yours, and you take this name."),
    "Dates": (QComboBox, "This file's dates can be read in two ways."),
    "Gaps in a round": (QComboBox, "What a dash, a 0 or a blank among the scores means."),
    "Bring back": (QCheckBox, "Rounds that you deleted stay out unless you tick this."),
}
_OF_THE_COURSE = {
    "Course": (QComboBox, "The course to show below."),
    "Tee": (QComboBox, "The tee that you play from."),
    "Course name": (QLineEdit, "Rounds count on the course with this name."),
    "Lengths in": (QComboBox, "The file does not say whether they are yards or metres."),
    "Played on": (QComboBox, "The file has no pars, so they come from this course."),
    "Played from": (QComboBox, "The tee that gives these rounds their rating."),
    "Keep this course": (QCheckBox, "Add its card to your library."),
    "Make it my home course": (QCheckBox, "The golf tabs then show this course and tee."),
}


class ChoicesPanel(QWidget):
    picked = Signal(object, object)
    """Gives a field's key, and its new answer."""

    def __init__(self) -> None:
        super().__init__()
        self._fields: dict[str, ImportField] = {}
        self._rows: dict[str, tuple[QFormLayout, QWidget]] = {}
        forms = QHBoxLayout(self)
        forms.setContentsMargins(0, 0, 0, 0)
        forms.setSpacing(32)
        for rows in _OF_THE_ROUNDS, _OF_THE_COURSE:
            form = QFormLayout()
            form.setVerticalSpacing(6)
            forms.addLayout(form, 1)
            for name, (kind, tip) in rows.items():
                self._add_row(form, name, kind(), tip)

    def _add_row(self, form: QFormLayout, name: str, box: QWidget, tip: str) -> None:
        self._rows[name], pick = (form, box), partial(self._pick, name)
        match box:
            case QCheckBox():
                box.setText(name)
                box.clicked.connect(lambda checked: pick(checked))
                name = ""
            case QLineEdit():
                box.setMaxLength(MAX_NAME)
                box.textEdited.connect(pick)
            case QComboBox():
                box.activated.connect(lambda at: pick([*self._fields[name].options][at]))
        box.setAccessibleName(name)
        box.setToolTip(tip)
        form.addRow(escaping.label("label", name, wrap=False), box)

    def _pick(self, name: str, value: object) -> None:
        self.picked.emit(self._fields[name].key, value)

    def show_fields(self, fields: dict[str, ImportField], deleted: int) -> None:
        """Show these fields and no others. `deleted` counts the rounds that could come back."""
        before, self._fields = self._fields, fields
        for name, (form, box) in self._rows.items():
            form.setRowVisible(box, name in fields)
            if name not in fields:
                continue
            _, value, options = fields[name]
            match box:
                case QCheckBox():
                    box.setChecked(value)
                    if name == "Bring back":
                        box.setText(f"Bring back {formatting.counted(deleted, 'deleted round')}")
                case QLineEdit() if box.text() != value:
                    box.setText(value)
                case QComboBox():
                    if name not in before or [*before[name].options.items()] != [*options.items()]:
                        box.clear()
                        box.addItems(list(options.values()))
                    box.setCurrentIndex(list(options).index(value))
