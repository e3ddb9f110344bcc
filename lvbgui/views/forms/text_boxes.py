"""The fields that are typed into."""

from datetime import date
from decimal import Decimal

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from lvbgui.views.forms.controls import Entry, OnEdit, Typed

# Long enough that typing 180 does not solve for 1 and 18 on the way.
TYPING_PAUSE_MS = 250


class _Typist:
    """Reports text after a pause in typing, and never rewrites it under the user's hands."""

    def __init__(self, box: "EntryBox | PasteBox", on_edit: OnEdit) -> None:
        self._box = box
        self.pause = QTimer(box, singleShot=True, interval=TYPING_PAUSE_MS)
        self.pause.timeout.connect(self.send)
        self._on_edit = on_edit
        self.value: object = None

    def send(self) -> None:
        self.pause.stop()
        self._on_edit(self._box.control, Typed(self._box.text()))

    def finish(self) -> None:
        if self.pause.isActive():
            self.send()

    def show_value(self, value: object, tidy: bool = False) -> None:
        self.value = value
        box, kind = self._box, self._box.control.kind
        if isinstance(value, Typed) or self.pause.isActive():
            return
        text = kind.show(value)
        if text != box.text() and (tidy or not box.hasFocus() or not self._reads_as(value)):
            box.rewrite(text)

    def _reads_as(self, value: object) -> bool:
        try:
            return bool(self._box.control.kind.parse(self._box.text()) == value)
        except ValueError:
            return False


def _is_undo(event: QEvent) -> bool:
    """Undo belongs to the document, not to one field."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    keys = QKeySequence.StandardKey
    return event.matches(keys.Undo) or event.matches(keys.Redo)


class EntryBox(QLineEdit):
    control: Entry

    def __init__(self, on_edit: OnEdit) -> None:
        super().__init__()
        self.typist = _Typist(self, on_edit)
        self.setAcceptDrops(False)
        self.textEdited.connect(lambda: self.typist.pause.start())
        self.editingFinished.connect(self._finish)

    def show_value(self, value: object) -> None:
        self.setPlaceholderText(self.control.hint)
        self.typist.show_value(value)

    def rewrite(self, text: str) -> None:
        self.setText(text)
        if not self.hasFocus():
            self.setCursorPosition(0)

    def _finish(self) -> None:
        self.typist.finish()
        self.typist.show_value(self.typist.value, tidy=True)

    def event(self, event: QEvent) -> bool:
        return False if _is_undo(event) else super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        kind = self.control.kind
        way = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        if not (way and kind.step):
            super().keyPressEvent(event)
            return
        try:
            value = kind.parse(self.text())
        except ValueError:
            return
        if value is None and way < 0:
            return
        stepped = Decimal(repr(value or 0)) + way * kind.step
        self.setText(kind.show(int(stepped) if kind.step == 1 else float(stepped)))
        self.typist.send()


class DateBox(EntryBox):
    def __init__(self, on_edit: OnEdit) -> None:
        from lvbgui.views.forms.calendar import add_calendar  # not at start-up

        super().__init__(on_edit)
        add_calendar(self, lambda: self.typist.value, self._pick)

    def _pick(self, day: date) -> None:
        self.setText(self.control.kind.show(day))
        self.typist.send()


class PasteBox(QPlainTextEdit):
    control: Entry

    def __init__(self, on_edit: OnEdit) -> None:
        super().__init__()
        self.typist = _Typist(self, on_edit)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.textChanged.connect(self.typist.pause.start)

    def show_value(self, value: object) -> None:
        self.setPlaceholderText(self.control.hint)
        self.setFixedHeight(self.control.lines * self.fontMetrics().lineSpacing() + 16)
        self.typist.show_value(value)

    def text(self) -> str:
        return self.toPlainText()

    def rewrite(self, text: str) -> None:
        self.setPlainText(text)
        self.typist.pause.stop()

    def event(self, event: QEvent) -> bool:
        return False if _is_undo(event) else super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.typist.finish()
