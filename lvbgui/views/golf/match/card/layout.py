"""The card as pocket-sized panels. Lengths are in tenths of a millimetre."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from lvbgui.views.charts.hole_drawing import paint_hole
from lvbgui.views.golf.match.card.words import Card, CardRow, HoleAdvice

PANEL_WIDTH, PANEL_HEIGHT, MARGIN = 950, 1500, 40

_WIDTH, _HEIGHT = PANEL_WIDTH - 2 * MARGIN, PANEL_HEIGHT - 2 * MARGIN
_SMALL, _TEXT, _FIGURE, _TITLE = 22, 26, 29, 40
_PICTURE_WIDTH, _PICTURE_HEIGHT, _GAP = 270, 108, 7
_ROWS_A_PANEL, _LEAST_ROW, _MOST_ROW = 21, 36, 80
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter
_WRAPPED = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignTop.value
_BLACK, _WHITE, _SHADE = QColor("black"), QColor("white"), QColor("#e8e8e8")


class Section(NamedTuple):
    """Holds a part of a panel, which `paint` draws at the origin, as wide as its inside."""

    height: float
    paint: Callable[[QPainter], None]


Panel: TypeAlias = list[Section]


def panels(card: Card) -> list[Panel]:
    """Lay out a scorecard for each 18 holes, then as many panels as the advice needs."""
    heading = [_line(card.title, _TITLE, bold=True), *(_line(t, _TEXT) for t in card.subtitles)]
    working = [_paragraph(text, _SMALL) for text in card.strokes]
    found: list[Panel] = []
    for start in range(0, len(card.rows), _ROWS_A_PANEL):
        rows = card.rows[start : start + _ROWS_A_PANEL]
        room = _HEIGHT - sum(block.height for block in (*heading, *working)) - 4 * _GAP
        height = max(min(room // (len(rows) + 1), _MOST_ROW), _LEAST_ROW)
        table = Section((len(rows) + 1) * height + 4 * _GAP, partial(_table, card, rows, height))
        found.append([*heading, table, *working])

    found.append([_line("Your own notes: cut off and keep", _FIGURE, bold=True)])
    bets = (_columns(row, bold=not at) for at, row in enumerate(card.bets))
    for block in (*bets, *map(_advice, card.advice), *(_paragraph(n, _SMALL) for n in card.notes)):
        if sum(each.height for each in found[-1]) + block.height > _HEIGHT:
            found.append([])
        found[-1].append(block)
    return found


def paint_panel(painter: QPainter, panel: Panel) -> None:
    """Paint a panel with its corner at the origin."""
    painter.save()
    painter.translate(MARGIN, MARGIN)
    for block in panel:
        block.paint(painter)
        painter.translate(0, block.height)
    painter.restore()


def _line(text: str, size: int, bold: bool = False) -> Section:
    box = QRectF(0, 0, _WIDTH, size * 1.3)
    return Section(box.height(), lambda painter: _write(painter, box, text, size, bold))


def _columns(texts: Sequence[str], bold: bool) -> Section:
    width, height = _WIDTH / len(texts), _TEXT * 1.3

    def paint(painter: QPainter) -> None:
        for at, text in enumerate(texts):
            _write(painter, QRectF(at * width, 0, width, height), text, _TEXT, bold)

    return Section(height, paint)


def _paragraph(text: str, size: int, width: float = _WIDTH, bold: bool = False) -> Section:
    font, box = _font(size, bold), QRectF(0, 0, width, _HEIGHT)

    def paint(painter: QPainter) -> None:
        painter.setFont(font)
        painter.setPen(_BLACK)
        painter.drawText(box, _WRAPPED, text)

    return Section(QFontMetricsF(font).boundingRect(box, _WRAPPED, text).height(), paint)


def _advice(advice: HoleAdvice) -> Section:
    width = _WIDTH - (_PICTURE_WIDTH + 2 * _GAP) * bool(advice.picture)
    parts = [_paragraph(advice.heading, _TEXT, width, bold=True)]
    parts += [_paragraph(text, _TEXT, width) for text in advice.lines]
    height = max(sum(part.height for part in parts), _PICTURE_HEIGHT * bool(advice.picture))

    def paint(painter: QPainter) -> None:
        painter.save()
        painter.setPen(QPen(_BLACK, 1))
        painter.drawLine(0, 0, _WIDTH, 0)
        painter.translate(0, _GAP)
        if advice.picture:
            box = QRectF(_WIDTH - _PICTURE_WIDTH, 0, _PICTURE_WIDTH, _PICTURE_HEIGHT)
            paint_hole(painter, box, *advice.picture)
        for part in parts:
            part.paint(painter)
            painter.translate(0, part.height)
        painter.restore()

    return Section(height + 2 * _GAP, paint)


def _printed_widths(card: Card) -> list[int]:
    """Give the widths of the hole, the lengths, the par and the stroke index."""
    if len(card.tees) == 1:
        return [95, 115, 75, 75]
    pars = max(len(row.par) for row in card.rows)
    indexes = max(len(row.stroke_index) for row in card.rows)
    each_tee = 88 if len(card.tees) == 2 else 68
    return [70, *[each_tee] * len(card.tees), *(max(52, 14 * n + 8) for n in (pars, indexes))]


def _table(card: Card, rows: Sequence[CardRow], height: float, painter: QPainter) -> None:
    printed = _printed_widths(card)
    widths = [*printed, *[(_WIDTH - sum(printed)) / len(card.boxes)] * len(card.boxes)]
    headings = CardRow("Hole", tuple(card.tees), "Par", "SI", (), is_total=True)
    for line, row in enumerate([headings, *rows]):
        top = 2 * _GAP + line * height
        cells = [QRectF(sum(widths[:at]), top, width, height) for at, width in enumerate(widths)]
        if row.is_total:
            painter.fillRect(QRectF(0, top, _WIDTH, height), _SHADE)
        texts = [row.hole, *row.lengths, row.par, row.stroke_index, *card.boxes * (not line)]
        for cell, text in zip(cells, texts, strict=False):
            bold = row.is_total or cell is cells[0]
            _write(painter, cell, text, _FIGURE if line else _TEXT, bold, _CENTRE)
        for cell, strokes in zip(cells[len(printed) :], row.strokes, strict=False):
            _strokes(painter, cell, strokes, row.is_total)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(_BLACK, 1.5))
        painter.drawRects(cells)


def _strokes(painter: QPainter, cell: QRectF, strokes: int, as_number: bool) -> None:
    """Draw strokes in a corner, which leaves the box to write in. A ring is a stroke given back."""
    corner = QRectF(cell.left() + 8, cell.top(), cell.width() - 8, 28)
    if strokes and as_number:
        _write(painter, corner, f"{abs(strokes)}{'•' if strokes > 0 else '°'}", _SMALL)
        return
    painter.setPen(QPen(_BLACK, 2))
    painter.setBrush(_BLACK if strokes > 0 else _WHITE)
    for at in range(abs(strokes)):
        painter.drawEllipse(QPointF(corner.left() + 6 + 17 * at, corner.center().y()), 5.5, 5.5)


def _font(size: int, bold: bool) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _write(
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
    painter.setPen(_BLACK)
    fitted = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, cell.width() - 4)
    painter.drawText(cell, align.value, fitted)
