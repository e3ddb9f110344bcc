"""The hole on paper: its advice in words, over its picture."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPagedPaintDevice, QPageLayout, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from lvbgui.engine.golf.holes.report import HolesReport
from lvbgui.views.charts.scene import paint_areas, paint_traces
from lvbgui.views.charts.specs import Scene
from lvbgui.views.golf.holes.picture import hole_scene
from lvbgui.views.golf.holes.presenter import present
from lvbgui.views.toolkit import dialogs
from lvbgui.views.toolkit.theme import printed

# The page is drawn this many units wide, whatever the paper.
_WIDTH, _MARGIN, _GAP = 1000, 40, 8
_SMALL, _PLAIN, _LARGE = 12, 15, 26


def ask_and_print(report: HolesReport, parent: QWidget) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    dialog = QPrintDialog(printer, parent)
    if dialog.exec() and not print_hole(report, printer):
        dialogs.complain(parent, "The printer would not start. Try Export PNG.")
    dialog.deleteLater()


def print_hole(report: HolesReport, device: QPagedPaintDevice) -> bool:
    """Draw the page, and tell whether the device would start."""
    painter, page = QPainter(), present(report)
    if not painter.begin(device):
        return False
    scale = device.width() / _WIDTH
    painter.scale(scale, scale)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    room = QRectF(0, 0, _WIDTH, device.height() / scale)
    room.adjust(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    for text, size in (
        (page.subject, _PLAIN),
        (page.answer, _LARGE),
        (page.advice, _PLAIN),
        ("  ·  ".join(f"{figure.value} {figure.label}" for figure in page.figures), _PLAIN),
        (f"{page.caption} {page.note}", _SMALL),
    ):
        _use_font(painter, size)
        painter.drawText(room, Qt.TextFlag.TextWordWrap, text)
        room.setTop(painter.boundingRect(room, Qt.TextFlag.TextWordWrap, text).bottom() + _GAP)
    _paint_scene(painter, hole_scene(report), room)
    return painter.end()


def _use_font(painter: QPainter, size: int) -> None:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(size == _LARGE)
    painter.setFont(font)
    painter.setPen(printed("ink"))


def _paint_scene(painter: QPainter, scene: Scene, room: QRectF) -> None:
    low, high = scene.corners
    size = high - low
    scale = min(room.width() / size.real, room.height() / size.imag)

    def point(place: complex) -> QPointF:
        return room.topLeft() + QPointF((place - low).real, (place - low).imag) * scale

    painter.setClipRect(QRectF(point(low), point(high)))
    painter.save()
    painter.translate(point(0))
    painter.scale(scale, scale)
    paint_areas(painter, scene.areas, printed, 1 / scale)
    paint_traces(painter, scene.traces, printed, 1.5 / scale)
    painter.restore()
    _use_font(painter, _SMALL)
    for grip in scene.grips:
        if not grip.handle:
            painter.setBrush(printed(grip.colour))
            painter.drawEllipse(point(grip.place), 4, 4)
    for note in scene.notes:
        box = QRectF(0, 0, 200, 20)
        box.moveCenter(point(note.place) + QPointF(0, 10 * note.down))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, note.text)
