"""Panels on paper and as a picture: two to a sheet, to cut apart."""

from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter, QPen

from lvbgui.views.golf.pocket.panels import PANEL_HEIGHT, PANEL_WIDTH, Panel, paint_panel

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}

_UNITS_AN_INCH = 254
_BORDER = 10
_WIDTH, _HEIGHT = 2 * (PANEL_WIDTH + _BORDER), PANEL_HEIGHT + 2 * _BORDER


class Booklet(NamedTuple):
    title: str
    panels: list[Panel]


def print_booklet(booklet: Booklet, device: QPagedPaintDevice) -> bool:
    """Print at true size, unless the paper is smaller. Give False if the device will not start."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    true_size = device.logicalDpiX() / _UNITS_AN_INCH
    scale = min(true_size, device.width() / _WIDTH, device.height() / _HEIGHT)
    for at, sheet in enumerate(_sheets(booklet)):
        if at:
            device.newPage()
        painter.resetTransform()
        painter.translate(
            (device.width() - scale * _WIDTH) / 2, (device.height() - scale * _HEIGHT) / 2
        )
        painter.scale(scale, scale)
        _paint_sheet(painter, sheet)
    return painter.end()


def booklet_pdf(booklet: Booklet, paper: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(booklet.title)
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    print_booklet(booklet, writer)
    return bytes(buffer.data().data())


def booklet_image(booklet: Booklet, dots_an_inch: float) -> QImage:
    """Draw the sheets one under another."""
    sheets, scale = _sheets(booklet), dots_an_inch / _UNITS_AN_INCH
    size = round(_WIDTH * scale), round(_HEIGHT * len(sheets) * scale)
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        for sheet in sheets:
            _paint_sheet(painter, sheet)
            painter.translate(0, _HEIGHT)
    image.setDotsPerMeterX(round(scale * 10_000))
    image.setDotsPerMeterY(round(scale * 10_000))
    return image


def _sheets(booklet: Booklet) -> list[list[Panel]]:
    found = booklet.panels
    return [found[start : start + 2] for start in range(0, len(found), 2)]


def _paint_sheet(painter: QPainter, sheet: list[Panel]) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(_BORDER, _BORDER)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor("grey"), 2))
    painter.drawRect(QRectF(0, 0, PANEL_WIDTH * len(sheet), PANEL_HEIGHT))
    painter.setPen(QPen(QColor("grey"), 2, Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(PANEL_WIDTH, 0, PANEL_WIDTH, PANEL_HEIGHT))
    for panel in sheet:
        paint_panel(painter, panel)
        painter.translate(PANEL_WIDTH, 0)
    painter.restore()
