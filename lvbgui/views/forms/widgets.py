"""Stock widgets, each taught to show one kind of control and to report what the user does."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QPushButton, QSizePolicy, QSlider

from lvbgui.views.forms.controls import Check, Choice, Grid, Link, OnEdit, Slider, Text
from lvbgui.views.forms.grid import CellGrid
from lvbgui.views.toolkit import escaping
from lvbgui.views.toolkit.combo_box import ComboBox
from lvbgui.views.toolkit.theme import colour

Policy = QSizePolicy.Policy


class ChoiceBox(ComboBox):
    control: Choice

    def __init__(self, on_edit: OnEdit) -> None:
        super().__init__()
        self._texts: list[str] = []
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)
        self.currentTextChanged.connect(self.updateGeometry)
        self.activated.connect(lambda index: on_edit(self.control, self.control.options[index][1]))

    def show_value(self, value: object) -> None:
        texts = [text for text, _ in self.control.options]
        values = [option for _, option in self.control.options]
        if texts != self._texts:
            self._texts = texts
            self.clear()
            self.addItems(texts)
        self.setCurrentIndex(values.index(value) if value in values else -1)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.currentText()) + 36
        return QSize(min(max(width, 96), 200), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class CheckBox(QCheckBox):
    control: Check

    def __init__(self, on_edit: OnEdit) -> None:
        super().__init__()
        self.clicked.connect(lambda checked: on_edit(self.control, checked))

    def show_value(self, value: object) -> None:
        self.setText(escaping.button_text(self.control.text))
        self.setChecked(bool(value))


class SliderBar(QSlider):
    control: Slider

    def __init__(self, on_edit: OnEdit) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.actionTriggered.connect(lambda: on_edit(self.control, self.sliderPosition()))

    def show_value(self, value: object) -> None:
        # A range that grew under the handle would run away from the pointer.
        if isinstance(value, int) and not self.isSliderDown():
            self.setRange(self.control.low, self.control.high)
            self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class GridBox(CellGrid):
    control: Grid

    def __init__(self, on_edit: OnEdit) -> None:
        super().__init__()
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.edited.connect(lambda edit: on_edit(self.control, edit))

    def show_value(self, _value: object) -> None:
        self.show_cells(self.control.cells, self.control.widths)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class LinkButton(QPushButton):
    control: Link

    def __init__(self, on_edit: OnEdit) -> None:
        super().__init__()
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(Policy.Fixed, Policy.Fixed)
        self.clicked.connect(lambda: on_edit(self.control, None))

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

    def __init__(self, _on_edit: OnEdit) -> None:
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
