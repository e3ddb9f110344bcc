"""The preview of a booklet, from which it is printed or saved."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from lvbgui.views.golf.pocket.paper import (
    PAPERS,
    Booklet,
    booklet_image,
    booklet_pdf,
    print_booklet,
)
from lvbgui.views.results.export import as_png
from lvbgui.views.toolkit import dialogs, escaping

_PREVIEW_DPI, _PICTURE_DPI = 106, 300


class BookletDialog(QDialog):
    """Shows the booklet that `make` gives, beside its `fields`. `noun` names it, and its files."""

    def __init__(
        self,
        parent: QWidget,
        noun: str,
        about: str,
        make: Callable[[], Booklet],
        fields: Mapping[str, QWidget],
    ) -> None:
        super().__init__(parent)
        self._noun, self._make = noun, make
        self.setWindowTitle(f"Your {noun}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(parent.window().size().boundedTo(QSize(1080, 680)))
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview.setAccessibleName(f"Preview of the {noun}")
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(self.preview)
        layout = QHBoxLayout(self)
        layout.addWidget(self._side(about, fields))
        layout.addWidget(scroll, 1)
        self.redraw()

    def _side(self, about: str, fields: Mapping[str, QWidget]) -> QWidget:
        side = QWidget()
        side.setFixedWidth(215)
        layout = QVBoxLayout(side)
        for text, field in fields.items():
            field.setAccessibleName(text)
            layout.addWidget(QLabel(text))
            layout.addWidget(field)
        layout.addWidget(escaping.label("note", about))
        layout.addStretch()
        layout.addWidget(dialogs.button("Print…", self._print))
        layout.addWidget(dialogs.button("Save as PDF…", self._save_pdf))
        layout.addWidget(dialogs.button("Save as PNG…", self._save_png))
        layout.addWidget(dialogs.button("Close", self.accept))
        return side

    def redraw(self) -> None:
        image = booklet_image(self._make(), _PREVIEW_DPI * self.devicePixelRatioF())
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(QPixmap.fromImage(image))

    def _print(self) -> None:
        printer, booklet = QPrinter(QPrinter.PrinterMode.HighResolution), self._make()
        printer.setDocName(booklet.title)
        dialog = QPrintDialog(printer, self)
        if dialog.exec() and not print_booklet(booklet, printer):
            dialogs.complain(self, "The printer would not start. Try saving a PDF.")
        dialog.deleteLater()

    def _save_pdf(self) -> None:
        american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        papers = sorted(PAPERS, reverse=american)
        kinds = [f"PDF, {paper} (*.pdf)" for paper in papers]
        if chosen := dialogs.ask_save_path(self, f"Save the {self._noun}", self._noun, kinds):
            pdf = booklet_pdf(self._make(), papers[chosen[1]])
            dialogs.save_bytes(self, chosen[0], lambda: pdf)

    def _save_png(self) -> None:
        kinds = ["PNG picture (*.png)"]
        if chosen := dialogs.ask_save_path(self, f"Save the {self._noun}", self._noun, kinds):
            image = booklet_image(self._make(), _PICTURE_DPI)
            dialogs.save_bytes(self, chosen[0], lambda: as_png(image))
