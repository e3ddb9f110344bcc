"""A chance as a bar and a figure."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lvbgui.views.forms.controls import Meter
from lvbgui.views.toolkit.theme import colour

_FIGURE_WIDTH, _BAR_HEIGHT = 58, 12


class MeterBar(QWidget):
    control: Meter

    def __init__(self, _on_edit: object) -> None:
        super().__init__()

    def show_value(self, _value: object) -> None:
        self.setAccessibleDescription(self.control.text)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(_FIGURE_WIDTH, self.fontMetrics().height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        share, text = self.control.share, self.control.text
        with QPainter(self) as painter:
            font = painter.font()
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(colour("ink"))
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(self.rect(), right, text)
            room = self.width() - max(
                _FIGURE_WIDTH, painter.fontMetrics().horizontalAdvance(text) + 4
            )
            if share is not None and room > 0:
                top = (self.height() - _BAR_HEIGHT) // 2
                painter.fillRect(QRectF(0, top, room, _BAR_HEIGHT), colour("line"))
                painter.fillRect(QRectF(0, top, room * share, _BAR_HEIGHT), colour("accent"))
