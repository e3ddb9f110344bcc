"""Dims results that do not belong to the inputs on show, and says why."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QProgressBar, QPushButton, QVBoxLayout, QWidget

from lvbgui.views import plain
from lvbgui.views.theme import colour


class Veil(QWidget):
    pressed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.message = plain.label("message")
        self.progress = QProgressBar(textVisible=False, maximum=1000)
        self.button = QPushButton()
        self.button.clicked.connect(self.pressed)
        notice = QFrame()
        notice.setObjectName("notice")
        notice.setFixedWidth(440)
        inner = QGridLayout(notice)
        inner.setContentsMargins(14, 10, 14, 10)
        inner.addWidget(self.message, 0, 0)
        inner.addWidget(self.progress, 1, 0)
        inner.addWidget(self.button, 0, 1, 2, 1)
        inner.setColumnStretch(0, 1)
        layout = QVBoxLayout(self)
        layout.addStretch(1)
        layout.addWidget(notice, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch(2)
        self.hide()

    def say(self, message: str, button: str = "", done: float | None = None) -> None:
        self.message.setText(message)
        self.button.setText(button)
        self.button.setVisible(bool(button))
        self.progress.setVisible(done is not None)
        self.progress.setValue(round(1000 * (done or 0)))
        self.show()

    def paintEvent(self, _event: QPaintEvent) -> None:
        wash = colour("page")
        wash.setAlpha(165)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), wash)
