"""The card's preview, from which it is printed or saved."""

import datetime

from PySide6.QtCore import QDate, QLocale, QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import (
    QDateEdit,
    QDialog,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.validation import MAX_NAME
from lvbgui.views.golf.match.card.paper import PAPERS, card_image, card_pdf, print_card
from lvbgui.views.golf.match.card.words import Card, player_names, printed_card
from lvbgui.views.golf.match.names import whose
from lvbgui.views.results.export import as_png
from lvbgui.views.text.formatting import date_pattern, date_text
from lvbgui.views.toolkit import dialogs, escaping

_PREVIEW_DPI, _PICTURE_DPI = 106, 300
_ABOUT = "Cut along the dashes: hand over the scorecard, and keep your notes. Each is 95 by 150 mm."


class CardDialog(QDialog):
    def __init__(self, report: GolfReport, parent: QWidget) -> None:
        super().__init__(parent)
        self._report = report.from_first_tee
        self.setWindowTitle("Your card")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(parent.window().size().boundedTo(QSize(1080, 680)))
        self._names = [QLineEdit(n, maxLength=MAX_NAME) for n in player_names(report.scenario)]
        self._date = QDateEdit(QDate.currentDate())
        self._date.setCalendarPopup(True)
        self._date.setDisplayFormat(date_pattern())
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview.setAccessibleName("Preview of the card")
        self._lay_out()
        for name in self._names:
            name.textChanged.connect(self._show)
        self._date.dateChanged.connect(self._show)
        self._show()

    def _lay_out(self) -> None:
        side = QVBoxLayout()
        scenario = self._report.scenario
        labels = [f"{whose(scenario, role)} name" for role in scenario.roles]
        for text, field in zip([*labels, "Date"], [*self._names, self._date], strict=True):
            field.setAccessibleName(text)
            side.addWidget(QLabel(text))
            side.addWidget(field)
        side.addWidget(escaping.label("note", _ABOUT))
        side.addStretch()
        for text, run in {
            "Print…": self._print,
            "Save as PDF…": self._save_pdf,
            "Save as PNG…": self._save_png,
            "Close": self.accept,
        }.items():
            side.addWidget(button := QPushButton(text, autoDefault=False))
            button.clicked.connect(run)
        fields = QWidget()
        fields.setLayout(side)
        fields.setFixedWidth(215)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(self.preview)
        layout = QHBoxLayout(self)
        layout.addWidget(fields)
        layout.addWidget(scroll, 1)

    @property
    def card(self) -> Card:
        day = self._date.date()
        date = date_text(datetime.date(day.year(), day.month(), day.day()))
        return printed_card(self._report, [name.text().strip() for name in self._names], date)

    def _show(self) -> None:
        image = card_image(self.card, _PREVIEW_DPI * self.devicePixelRatioF())
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(QPixmap.fromImage(image))

    def _print(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self.card.title)
        dialog = QPrintDialog(printer, self)
        if dialog.exec() and not print_card(self.card, printer):
            dialogs.complain(self, "The printer would not start. Try saving the card as a PDF.")
        dialog.deleteLater()

    def _save_pdf(self) -> None:
        american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        papers = sorted(PAPERS, reverse=american)
        kinds = [f"PDF, {paper} (*.pdf)" for paper in papers]
        if chosen := dialogs.ask_save_path(self, "Save the card", "card", kinds):
            pdf = card_pdf(self.card, papers[chosen[1]])
            dialogs.save_bytes(self, chosen[0], lambda: pdf)

    def _save_png(self) -> None:
        if chosen := dialogs.ask_save_path(self, "Save the card", "card", ["PNG picture (*.png)"]):
            image = card_image(self.card, _PICTURE_DPI)
            dialogs.save_bytes(self, chosen[0], lambda: as_png(image))
