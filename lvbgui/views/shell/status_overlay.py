"""Dims results that do not belong to the inputs on show, and says why."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar, QPushButton, QWidget

from lvbgui.views.toolkit import escaping
from lvbgui.views.toolkit.theme import colour


class StatusOverlay(QWidget):
    pressed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.message = escaping.label("message")
        self.progress = QProgressBar(textVisible=False, maximum=1000)
        self.button = QPushButton()
        self.button.clicked.connect(self.pressed)
        self._spared: QWidget | None = None
        notice = self._notice = QFrame()
        notice.setObjectName("notice")
        inner = QGridLayout(notice)
        inner.setContentsMargins(14, 10, 14, 10)
        inner.addWidget(self.message, 0, 0)
        inner.addWidget(self.progress, 1, 0)
        inner.addWidget(self.button, 0, 1, 2, 1)
        inner.setColumnStretch(0, 1)
        layout = self._layout = QGridLayout(self)
        layout.addWidget(notice, 1, 1)
        for index, (across, down) in enumerate(((1, 1), (3, 0), (1, 2))):
            layout.setColumnStretch(index, across)
            layout.setRowStretch(index, down)
        self.hide()

    def say(self, message: str, button: str = "", done: float | None = None) -> None:
        self.message.setText(message)
        self.button.setText(button)
        self.button.setVisible(bool(button))
        self.progress.setVisible(done is not None)
        self.progress.setValue(round(1000 * (done or 0)))
        self.show()

    def spare(self, fields: QWidget) -> None:
        """Leave these among the results uncovered, so that they can still be edited."""
        if self._spared is None:
            self._spared = fields
            self._layout.setRowStretch(0, 0)
            widget: QWidget | None = fields
            while widget and widget is not self.parentWidget():
                widget.installEventFilter(self)
                widget = widget.parentWidget()
            self._notice.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if self._spared and event.type() in (
            QEvent.Type.Move,
            QEvent.Type.Resize,
            QEvent.Type.Show,
            QEvent.Type.Hide,
        ):
            corner = self.mapFromGlobal(self._spared.mapToGlobal(QPoint()))
            hole = QRegion(QRect(corner, self._spared.size())) - QRegion(self._notice.geometry())
            self.setMask(QRegion(self.rect()) - (QRegion() if self._spared.isHidden() else hole))
        return False

    def paintEvent(self, _event: QPaintEvent) -> None:
        wash = colour("page")
        wash.setAlpha(150)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), wash)
