"""A pocket-sized panel, and the text on it. Lengths are in tenths of a millimetre."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

PANEL_WIDTH, PANEL_HEIGHT, MARGIN, GAP = 950, 1500, 40, 7
WIDTH, HEIGHT = PANEL_WIDTH - 2 * MARGIN, PANEL_HEIGHT - 2 * MARGIN
SMALL, TEXT, FIGURE, TITLE = 22, 26, 29, 40
BLACK = QColor("black")

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_WRAPPED = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignTop.value


class Section(NamedTuple):
    """Holds a part of a panel, which `paint` draws at the origin, as wide as its inside."""

    height: float
    paint: Callable[[QPainter], None]


Panel: TypeAlias = list[Section]


def paint_panel(painter: QPainter, panel: Panel) -> None:
    """Paint a panel with its corner at the origin."""
    painter.save()
    painter.translate(MARGIN, MARGIN)
    for block in panel:
        block.paint(painter)
        painter.translate(0, block.height)
    painter.restore()


def text_line(text: str, size: int, bold: bool = False) -> Section:
    box = QRectF(0, 0, WIDTH, size * 1.3)
    return Section(box.height(), lambda painter: write(painter, box, text, size, bold))


def columns(texts: Sequence[str], bold: bool) -> Section:
    width, height = WIDTH / len(texts), TEXT * 1.3

    def paint(painter: QPainter) -> None:
        for at, text in enumerate(texts):
            write(painter, QRectF(at * width, 0, width, height), text, TEXT, bold)

    return Section(height, paint)


def paragraph(text: str, size: int, width: float = WIDTH, bold: bool = False) -> Section:
    font, box = _font(size, bold), QRectF(0, 0, width, HEIGHT)

    def paint(painter: QPainter) -> None:
        painter.setFont(font)
        painter.setPen(BLACK)
        painter.drawText(box, _WRAPPED, text)

    return Section(QFontMetricsF(font).boundingRect(box, _WRAPPED, text).height(), paint)


def _font(size: int, bold: bool) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def write(
    painter: QPainter,
    cell: QRectF,
    text: str,
    size: int,
    bold: bool = False,
    align: Qt.AlignmentFlag = _LEFT,
) -> None:
    """Write a line. One that is too long shrinks by up to a third, and then loses its middle."""
    for smaller in range(size, size * 2 // 3 - 1, -1):
        metrics = QFontMetricsF(font := _font(smaller, bold))
        if metrics.horizontalAdvance(text) <= cell.width() - 8:
            break
    painter.setFont(font)
    painter.setPen(BLACK)
    fitted = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, cell.width() - 4)
    painter.drawText(cell, align.value, fitted)
