"""A grid of coloured cells that carry letters."""

import math

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QMouseEvent, QPainter, QPen

from lvbgui.views.charts.canvas import Align, Canvas, around
from lvbgui.views.charts.specs import Heatmap
from lvbgui.views.toolkit.theme import colour

_PALEST = 0.18
_SMALLEST_LETTERED = 8
_SMALLEST_MARK = 10


class HeatmapCanvas(Canvas):
    def __init__(self) -> None:
        self.heatmap: Heatmap | None = None
        self._bright = np.zeros((0, 0), dtype=bool)
        self._pressed = QPointF()
        self._chosen: tuple[int, int] | None = None
        super().__init__(zoom_y=True)
        self._image = pg.ImageItem(axisOrder="row-major")
        self.box.addItem(self._image, ignoreBounds=True)
        self.box.setLimits(minYRange=1)

    def show_chart(self, heatmap: Heatmap) -> None:
        self.heatmap = heatmap
        (rows, columns), (x, y) = heatmap.kinds.shape, heatmap.origin
        whole = (x - 0.5, x + columns - 0.5), (y - 0.5, y + rows - 0.5)
        self.frame(heatmap.x, heatmap.y, whole, heatmap.legend)

    def fill(self) -> None:
        if not (heatmap := self.heatmap):
            return
        roles = (*heatmap.colours, "pane")
        inks = np.array([colour(role).getRgb() for role in roles], dtype=float)[:, :3]
        shade = _PALEST + (1 - _PALEST) * np.clip(np.nan_to_num(heatmap.strength), 0, 1)
        cells = inks[-1] + (inks[heatmap.kinds] - inks[-1]) * shade[..., None]
        self._bright = cells @ (0.3, 0.59, 0.11) > 135
        self._image.setImage(cells.round().astype(np.uint8), autoLevels=False)
        (left, right), (bottom, top) = self.whole
        self._image.setRect(QRectF(left, bottom, right - left, top - bottom))

    def _cell(self, x: float, y: float) -> QRectF:
        return QRectF(
            self.to_pixels(x - 0.5, y + 0.5), self.to_pixels(x + 0.5, y - 0.5)
        ).normalized()

    def _is_drawn(self, x: int, y: int) -> bool:
        assert self.heatmap
        kinds, (left, bottom) = self.heatmap.kinds, self.heatmap.origin
        inside = 0 <= y - bottom < kinds.shape[0] and 0 <= x - left < kinds.shape[1]
        return inside and bool(kinds[y - bottom, x - left] >= 0)

    def annotate(self, painter: QPainter) -> None:
        if not (heatmap := self.heatmap):
            return
        painter.setClipRect(self.area.adjusted(-1, -1, 1, 1))
        cell = self._cell(0, 0)
        xs, ys = (range(math.floor(low + 0.5), math.ceil(high + 0.5)) for low, high in self.shown)
        if min(cell.width(), cell.height()) >= _SMALLEST_LETTERED:
            self._paint_cells(painter, heatmap, xs, ys)
        else:
            self._paint_letters(painter, heatmap, xs, ys)
        if heatmap.current:
            painter.setPen(QPen(colour("ink"), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            here = around(self._cell(*heatmap.current), _SMALLEST_MARK)
            wider, taller = (here.width() - cell.width()) / 2, (here.height() - cell.height()) / 2
            painter.setClipRect(self.area.adjusted(-wider - 1, -taller - 1, wider + 1, taller + 1))
            painter.drawRect(here)

    def _paint_cells(self, painter: QPainter, heatmap: Heatmap, xs: range, ys: range) -> None:
        painter.setPen(colour("pane"))
        area = self.area
        for x in xs:
            edge = self._cell(x, 0).left()
            painter.drawLine(QPointF(edge, area.top()), QPointF(edge, area.bottom()))
        for y in ys:
            edge = self._cell(0, y).top()
            painter.drawLine(QPointF(area.left(), edge), QPointF(area.right(), edge))
        self._paint_letters(painter, heatmap, xs, ys)

    def _paint_letters(self, painter: QPainter, heatmap: Heatmap, xs: range, ys: range) -> None:
        """Where cells are too small for one each, a sample of them carries the letters."""
        cell = self._cell(0, 0)
        sizes = cell.width(), cell.height()
        steps = [1 if size >= _SMALLEST_LETTERED else math.ceil(24 / size) for size in sizes]
        width, height = (size * step for size, step in zip(sizes, steps, strict=True))
        font = QFont(self.text_font)
        font.setPixelSize(int(min(11, width, height)))
        painter.setFont(font)
        fits = QFontMetricsF(font).horizontalAdvance
        inks = QColor("#ffffff"), QColor("#141a24")
        left, bottom = heatmap.origin
        across = [(x, self.to_pixels(x, 0).x() - width / 2) for x in xs[steps[0] // 2 :: steps[0]]]
        for y in ys[steps[1] // 2 :: steps[1]]:
            top = self.to_pixels(0, y).y() - 10
            for x, start in across:
                if self._is_drawn(x, y) and (text := heatmap.letter(x, y)) and fits(text) <= width:
                    painter.setPen(inks[int(self._bright[y - bottom, x - left])])
                    painter.drawText(QRectF(start, top, width, 20), Align.AlignCenter, text)

    def reading(self, x: float, y: float) -> str:
        if self.heatmap and self._is_drawn(round(x), round(y)):
            return self.heatmap.readout(round(x), round(y))
        return ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.position()
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point, pressed, self._pressed = event.position(), self._pressed, QPointF()
        clicked = (point - pressed).manhattanLength() < 5 and self.area.contains(point)
        x, y = map(round, self.to_data(point))
        if clicked and self.heatmap and self._is_drawn(x, y):
            self._chosen = x, y
            self.choose(backwards=False)

    def _cursor(self) -> tuple[int, int] | None:
        """The cell last chosen, while it is drawn; else the current one, or the first."""
        if not (heatmap := self.heatmap):
            return None
        for cell in self._chosen, heatmap.current:
            if cell and self._is_drawn(*cell):
                return cell
        drawn = (heatmap.kinds >= 0).T
        column, row = divmod(int(drawn.argmax()), drawn.shape[1])
        return (heatmap.origin[0] + column, heatmap.origin[1] + row) if drawn.any() else None

    def key_cursor(self) -> tuple[QRectF, str] | None:
        cell = self._cursor()
        return cell and (around(self._cell(*cell), _SMALLEST_MARK), self.reading(*cell))

    def key_help(self) -> str:
        return "Arrows move" + " · Enter chooses" * bool(self.heatmap and self.heatmap.click)

    def step(self, way: complex) -> None:
        """To the next line of cells that has any drawn, and the nearest of those in it."""
        if not (self.heatmap and (cell := self._cursor())):
            return
        (left, bottom), (x, y) = self.heatmap.origin, self.axes
        column, row, drawn = cell[0] - left, cell[1] - bottom, self.heatmap.kinds >= 0
        if way.real:
            column, row = _stepped(drawn.T, column, row, -way.real if x.backwards else way.real)
        else:
            row, column = _stepped(drawn, row, column, way.imag if y.backwards else -way.imag)
        self._chosen = left + column, bottom + row

    def choose(self, backwards: bool) -> None:
        if self.heatmap and self.heatmap.click and (cell := self._cursor()):
            self.changed.emit(self.heatmap.click(*cell))


def _stepped(drawn: NDArray[np.bool_], line: int, place: int, steps: float) -> tuple[int, int]:
    lines = np.flatnonzero(drawn.any(axis=1))
    line = int(lines[np.clip(np.searchsorted(lines, line) + int(steps), 0, len(lines) - 1)])
    places = np.flatnonzero(drawn[line])
    return line, int(places[np.abs(places - place).argmin()])
