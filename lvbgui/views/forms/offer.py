"""The strip above the results: a few ways to begin, one click each."""

from itertools import zip_longest

from PySide6.QtCore import QMargins, QPoint, QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from lvbgui.views.forms.controls import Offer, OnEdit
from lvbgui.views.forms.fields import bind
from lvbgui.views.forms.widgets import LinkButton
from lvbgui.views.toolkit import escaping

_MARGINS = QMargins(16, 4, 16, 5)
_GAP, _ROW_GAP = 8, 3


class OfferStrip(QFrame):
    """Its links wrap like words, which none of Qt's layouts does."""

    def __init__(self, on_edit: OnEdit) -> None:
        super().__init__()
        self.setObjectName("offer")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._on_edit = on_edit
        self._title = escaping.label("title", wrap=False)
        self._title.setParent(self)
        self._buttons: list[LinkButton] = []
        self.hide()

    def show_offer(self, offer: Offer | None) -> None:
        if offer:
            self._title.setText(offer.text)
            while len(self._buttons) < len(offer.links):
                self._buttons.append(button := LinkButton(self._on_edit))
                button.setParent(self)
            for button, link in zip_longest(self._buttons, offer.links):
                if link:  # before it shows, which is when it takes its style
                    bind(button, link, None)
                button.setVisible(bool(link))
            self._wrap()
        self.setVisible(offer is not None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._wrap()

    def _wrap(self) -> None:
        shown = [self._title, *(button for button in self._buttons if not button.isHidden())]
        height = max(widget.sizeHint().height() for widget in shown)
        at = QPoint(_MARGINS.left(), _MARGINS.top())
        for widget in shown:
            width = widget.sizeHint().width()
            if at.x() > _MARGINS.left() and at.x() + width > self.width() - _MARGINS.right():
                at = QPoint(_MARGINS.left(), at.y() + height + _ROW_GAP)
            widget.setGeometry(QRect(at.x(), at.y(), width, height))
            at.setX(at.x() + width + _GAP)
        self.setFixedHeight(at.y() + height + _MARGINS.bottom())
