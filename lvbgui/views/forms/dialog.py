"""A form in a dialog, for an edit that takes several fields and counts as one step."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QVBoxLayout, QWidget

from lvbgui.engine.validation import InputError
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Describe
from lvbgui.views.forms.panel import FormPanel
from lvbgui.views.toolkit import escaping

_Button = QDialogButtonBox.StandardButton


class FormDialog(QDialog):
    """Edits a scratch copy of `inputs`, whose question may be any struct of the dialog's own.

    Its button, which says `action`, hands the edited inputs to `finish`. If that raises an
    InputError, the dialog shows it and stays open. Call `open` to show the dialog.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        describe: Describe,
        inputs: Inputs[Any],
        action: str,
        finish: Callable[[Inputs[Any]], None],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._finish = finish
        self.form, self._problem = FormPanel(describe, inputs), escaping.label("error")
        self.form.edited.connect(self._show)
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        buttons.button(_Button.Ok).setText(action)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        fields, foot = QHBoxLayout(), QVBoxLayout()
        fields.addWidget(self.form)
        fields.addWidget(self.form.sheet, 1, Qt.AlignmentFlag.AlignTop)
        foot.setContentsMargins(16, 4, 16, 12)
        foot.addWidget(self._problem)
        foot.addWidget(buttons)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(fields, 1)
        layout.addLayout(foot)
        self._show(inputs)
        self.form.focus_first()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter move on, and accept only from the last field, so that none is skipped."""
        stops, focus = self.form.stops, self.focusWidget()
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or focus not in stops[:-1]:
            super().keyPressEvent(event)
        elif self.form.blamed is not focus:
            stops[stops.index(focus) + 1].setFocus(Qt.FocusReason.TabFocusReason)

    def accept(self) -> None:
        self.form.finish_typing()
        if self.form.error:
            self.form.go_to_error()
            return
        try:
            self._finish(self.form.inputs)
        except InputError as error:
            self._show(self.form.inputs, refusal=error)
            self.form.go_to_error()
        else:
            super().accept()

    def _show(
        self, inputs: Inputs[Any], _control: object = None, refusal: InputError | None = None
    ) -> None:
        self.form.show_inputs(inputs, refusal=refusal)
        self.form.sheet.setVisible(self.form.sheet.in_use)
        self.form.setMinimumHeight(min(self.form.full_height, self.screen().size().height() - 200))
        self._problem.setText(str(refusal))
        self._problem.setVisible(bool(refusal) and not self.form.blamed)
