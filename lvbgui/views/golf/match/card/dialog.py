"""The card's preview, from which it is printed or saved."""

import datetime

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QWidget

from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.views.golf.match.card.layout import panels
from lvbgui.views.golf.match.card.words import Card, printed_card
from lvbgui.views.golf.pocket.dialog import BookletDialog
from lvbgui.views.golf.pocket.paper import Booklet
from lvbgui.views.text.formatting import date_pattern, date_text

_ABOUT = "Cut along the dashes: hand over the scorecard, and keep your notes. Each is 95 by 150 mm."


class CardDialog(BookletDialog):
    def __init__(self, report: GolfReport, parent: QWidget) -> None:
        self._report, self._date = report, QDateEdit(QDate.currentDate())
        self._date.setCalendarPopup(True)
        self._date.setDisplayFormat(date_pattern())
        super().__init__(parent, "card", _ABOUT, self._booklet, {"Date": self._date})
        self._date.dateChanged.connect(self.redraw)

    @property
    def card(self) -> Card:
        day = self._date.date()
        date = datetime.date(day.year(), day.month(), day.day())
        return printed_card(self._report, date_text(date))

    def _booklet(self) -> Booklet:
        card = self.card
        return Booklet(card.title, panels(card))
