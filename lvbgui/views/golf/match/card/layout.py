"""The card as pocket-sized panels. Lengths are in tenths of a millimetre."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from lvbgui.views.charts.hole_drawing import paint_hole
from lvbgui.views.golf.match.card.words import Card, CardRow, HoleAdvice
from lvbgui.views.golf.pocket.panels import (
    BLACK,
    FIGURE,
    GAP,
    HEIGHT,
    SMALL,
    TEXT,
    TITLE,
    WIDTH,
    Panel,
    Section,
    columns,
    paragraph,
    text_line,
    write,
)

_PICTURE_WIDTH, _PICTURE_HEIGHT = 230, 92
_ADVICE = 24  # a size of text at which eighteen holes fit one panel
_ROWS_A_PANEL, _LEAST_ROW, _MOST_ROW = 21, 36, 80
_CENTRE = Qt.AlignmentFlag.AlignCenter
_WHITE, _SHADE = QColor("white"), QColor("#e8e8e8")


def panels(card: Card) -> list[Panel]:
    """Lay out a scorecard for each 18 holes, then as many panels as the advice needs."""
    heading = [
        text_line(card.title, TITLE, bold=True),
        *(text_line(t, TEXT) for t in card.subtitles),
    ]
    working = [paragraph(text, SMALL) for text in card.strokes]
    found: list[Panel] = []
    for start in range(0, len(card.rows), _ROWS_A_PANEL):
        rows = card.rows[start : start + _ROWS_A_PANEL]
        room = HEIGHT - sum(block.height for block in (*heading, *working)) - 4 * GAP
        height = max(min(room // (len(rows) + 1), _MOST_ROW), _LEAST_ROW)
        table = Section((len(rows) + 1) * height + 4 * GAP, partial(_table, card, rows, height))
        found.append([*heading, table, *working])

    found.append([text_line("Your own notes: cut off and keep", FIGURE, bold=True)])
    bets = (columns(row, bold=not at) for at, row in enumerate(card.bets))
    for block in (*bets, *map(_advice, card.advice), *(paragraph(n, SMALL) for n in card.notes)):
        if sum(each.height for each in found[-1]) + block.height > HEIGHT:
            found.append([])
        found[-1].append(block)
    return found


def _advice(advice: HoleAdvice) -> Section:
    width = WIDTH - (_PICTURE_WIDTH + 2 * GAP) * bool(advice.picture)
    parts = [paragraph(advice.heading, _ADVICE, width, bold=True)]
    parts += [paragraph(text, _ADVICE, width) for text in advice.lines]
    height = max(sum(part.height for part in parts), _PICTURE_HEIGHT * bool(advice.picture))

    def paint(painter: QPainter) -> None:
        painter.save()
        painter.setPen(QPen(BLACK, 1))
        painter.drawLine(0, 0, WIDTH, 0)
        painter.translate(0, GAP)
        if advice.picture:
            box = QRectF(WIDTH - _PICTURE_WIDTH, 0, _PICTURE_WIDTH, _PICTURE_HEIGHT)
            paint_hole(painter, box, *advice.picture)
        for part in parts:
            part.paint(painter)
            painter.translate(0, part.height)
        painter.restore()

    return Section(height + 2 * GAP, paint)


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
    widths = [*printed, *[(WIDTH - sum(printed)) / len(card.boxes)] * len(card.boxes)]
    headings = CardRow("Hole", tuple(card.tees), "Par", "SI", (), is_total=True)
    for line, row in enumerate([headings, *rows]):
        top = 2 * GAP + line * height
        cells = [QRectF(sum(widths[:at]), top, width, height) for at, width in enumerate(widths)]
        if row.is_total:
            painter.fillRect(QRectF(0, top, WIDTH, height), _SHADE)
        texts = [row.hole, *row.lengths, row.par, row.stroke_index, *card.boxes * (not line)]
        for cell, text in zip(cells, texts, strict=False):
            bold = row.is_total or cell is cells[0]
            write(painter, cell, text, FIGURE if line else TEXT, bold, _CENTRE)
        for cell, strokes in zip(cells[len(printed) :], row.strokes, strict=False):
            _strokes(painter, cell, strokes, row.is_total)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(BLACK, 1.5))
        painter.drawRects(cells)


def _strokes(painter: QPainter, cell: QRectF, strokes: int, as_number: bool) -> None:
    """Draw strokes in a corner, which leaves the box to write in. A ring is a stroke given back."""
    corner = QRectF(cell.left() + 8, cell.top(), cell.width() - 8, 28)
    if strokes and as_number:
        write(painter, corner, f"{abs(strokes)}{'•' if strokes > 0 else '°'}", SMALL)
        return
    painter.setPen(QPen(BLACK, 2))
    painter.setBrush(BLACK if strokes > 0 else _WHITE)
    for at in range(abs(strokes)):
        painter.drawEllipse(QPointF(corner.left() + 6 + 17 * at, corner.center().y()), 5.5, 5.5)
