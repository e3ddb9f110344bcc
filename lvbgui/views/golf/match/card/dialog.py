"""The card's preview, from which it is printed or saved."""

import datetime

from PySide6.QtCore import QDate
from PySide6.QtWidgets import (
    QDateEdit,
    QLineEdit,
    QWidget,
)

from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.validation import MAX_NAME
from lvbgui.views.golf.match.card.layout import panels
from lvbgui.views.golf.match.card.words import Card, player_names, printed_card
from lvbgui.views.golf.match.names import whose
from lvbgui.views.golf.pocket.dialog import BookletDialog
from lvbgui.views.golf.pocket.paper import Booklet
from lvbgui.views.text.formatting import date_pattern, date_text

_ABOUT = "Cut along the dashes: hand over the scorecard, and keep your notes. Each is 95 by 150 mm."


class CardDialog(BookletDialog):
    def __init__(self, report: GolfReport, parent: QWidget) -> None:
        self._report, scenario = report.from_first_tee, report.scenario
        self._names = [QLineEdit(name, maxLength=MAX_NAME) for name in player_names(scenario)]
        self._date = QDateEdit(QDate.currentDate())
        self._date.setCalendarPopup(True)
        self._date.setDisplayFormat(date_pattern())
        labels = [f"{whose(scenario, role)} name" for role in scenario.roles]
        fields = dict(zip([*labels, "Date"], [*self._names, self._date], strict=True))
        super().__init__(parent, "card", _ABOUT, self._booklet, fields)
        for name in self._names:
            name.textChanged.connect(self.redraw)
        self._date.dateChanged.connect(self.redraw)

    @property
    def card(self) -> Card:
        day = self._date.date()
        date = date_text(datetime.date(day.year(), day.month(), day.day()))
        return printed_card(self._report, [name.text().strip() for name in self._names], date)

    def _booklet(self) -> Booklet:
        card = self.card
        return Booklet(card.title, panels(card))
