"""Stock widgets, each taught to show one kind of control and to report what the user does."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from lvbgui.views.forms.calendar import add_calendar
from lvbgui.views.forms.controls import (
    Check,
    Choice,
    Control,
    Entry,
    Grid,
    Link,
    Meter,
    Rows,
    Slider,
    Text,
)
from lvbgui.views.forms.grid import CellGrid
from lvbgui.views.forms.meter import MeterBar
from lvbgui.views.forms.row_list import RowList
from lvbgui.views.toolkit import escaping
from lvbgui.views.toolkit.theme import colour

# Long enough that typing 180 does not solve for 1 and 18 on the way.
TYPING_PAUSE_MS = 250
Policy = QSizePolicy.Policy


class Typed(NamedTuple):
    """Text that has yet to be parsed."""

    text: str


Report: TypeAlias = Callable[[Any, object], None]
"""Called with the control and its new value."""


class ComboBox(QComboBox):
    """Leaves the wheel to the page until it has the focus, and shortens text with an ellipsis."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(20)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()

    def paintEvent(self, _event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        text, room = self.currentText(), self.width() - 27
        option.currentText = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


class ChoiceBox(ComboBox):
    control: Choice

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._texts: list[str] = []
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)
        self.activated.connect(lambda index: report(self.control, self.control.options[index][1]))

    def show_value(self, value: object) -> None:
        texts = [text for text, _ in self.control.options]
        if texts != self._texts:
            self._texts = texts
            self.clear()
            self.addItems(texts)
        values = [option for _, option in self.control.options]
        self.setCurrentIndex(values.index(value) if value in values else -1)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.currentText()) + 36
        return QSize(min(max(width, 96), 200), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _Typist:
    """Reports text after a pause in typing, and never rewrites it under the user's hands."""

    def __init__(self, box: "EntryBox | PasteBox", report: Report) -> None:
        self._box = box
        self.pause = QTimer(box, singleShot=True, interval=TYPING_PAUSE_MS)
        self.pause.timeout.connect(self.send)
        self._report = report
        self.value: object = None

    def send(self) -> None:
        self.pause.stop()
        self._report(self._box.control, Typed(self._box.text()))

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

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.typist = _Typist(self, report)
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
    def __init__(self, report: Report) -> None:
        super().__init__(report)
        add_calendar(self, lambda: self.typist.value, self._pick)

    def _pick(self, day: date) -> None:
        self.setText(self.control.kind.show(day))
        self.typist.send()


class PasteBox(QPlainTextEdit):
    control: Entry

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.typist = _Typist(self, report)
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


class CheckBox(QCheckBox):
    control: Check

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.clicked.connect(lambda checked: report(self.control, checked))

    def show_value(self, value: object) -> None:
        self.setText(escaping.button_text(self.control.text))
        self.setChecked(bool(value))


class SliderBar(QSlider):
    control: Slider

    def __init__(self, report: Report) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.actionTriggered.connect(lambda: report(self.control, self.sliderPosition()))

    def show_value(self, value: object) -> None:
        # A range that grew under the handle would run away from the pointer.
        if isinstance(value, int) and not self.isSliderDown():
            self.setRange(self.control.low, self.control.high)
            self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class GridBox(CellGrid):
    control: Grid

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.edited.connect(lambda edit: report(self.control, edit))

    def show_value(self, _value: object) -> None:
        self.show_cells(self.control.cells, self.control.widths)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class LinkButton(QPushButton):
    control: Link

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(Policy.Fixed, Policy.Fixed)
        self.clicked.connect(lambda: report(self.control, None))

    def show_value(self, _value: object) -> None:
        self.setObjectName("action" if self.control.button else "link")
        text = self.fontMetrics().elidedText(self.control.text, Qt.TextElideMode.ElideMiddle, 340)
        self.setText(escaping.button_text(text))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class TextLabel(QLabel):
    control: Text

    def __init__(self, _report: Report) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)

    def show_value(self, _value: object) -> None:
        self.setObjectName(self.control.style)
        self.setIndent(16 if self.control.swatch else 0)
        self.setText(self.control.text)

    def minimumSizeHint(self) -> QSize:
        """One endless word must not widen the form."""
        hint = super().minimumSizeHint()
        return QSize(min(max(hint.width(), self.indent()), 180), hint.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.control.swatch:
            with QPainter(self) as painter:
                painter.fillRect(0, self.height() // 2 - 5, 10, 10, colour(self.control.swatch))


Field: TypeAlias = (
    EntryBox
    | PasteBox
    | ChoiceBox
    | CheckBox
    | SliderBar
    | GridBox
    | RowList
    | LinkButton
    | TextLabel
    | MeterBar
)

_FIELDS: dict[type, type[Field]] = {
    Choice: ChoiceBox,
    Check: CheckBox,
    Slider: SliderBar,
    Grid: GridBox,
    Rows: RowList,
    Link: LinkButton,
    Text: TextLabel,
    Meter: MeterBar,
}


def field_class(control: Control) -> type[Field]:
    if isinstance(control, Entry):
        if control.kind.has_calendar:
            return DateBox
        return PasteBox if control.lines > 1 else EntryBox
    return _FIELDS[type(control)]


def bind(field: Field, control: Control, value: object) -> None:
    before = getattr(field, "control", None)
    field.control = control
    if before is None or before.tip != control.tip:
        field.setToolTip(escaping.tip(control.tip))
    if not isinstance(control, Text):
        field.setAccessibleName(control.name or getattr(control, "text", ""))
    field.show_value(value)


def mark(field: QWidget, invalid: bool) -> None:
    if bool(field.property("invalid")) != invalid:
        field.setProperty("invalid", invalid)
        field.style().polish(field)
