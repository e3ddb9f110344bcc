"""Finds room for text on a plot."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from lvbgui.engine.arrays import Bools, Floats
from lvbgui.views.charts.canvas import LINE, Align, Canvas
from lvbgui.views.toolkit.theme import colour

Place = tuple[QPointF, int, int]
"""A point, and the side of it: -1, 0 or 1 across, and so many half lines down."""

_STRIP = 4
_THINNEST_NAMED = 10
_PADDING = 8
_NEAR = QMarginsF(8, 8, 8, 8)


class Labels:
    """For one painting. No label covers another, and each keeps off the curves if it can,
    above all the first.
    """

    def __init__(
        self, canvas: Canvas, painter: QPainter, curves: Sequence[tuple[Floats, Floats]]
    ) -> None:
        self._canvas, self._painter = canvas, painter
        self._taken: list[QRectF] = []
        area, (low, high) = canvas.area, canvas.shown[1]
        left, right = (canvas.to_data(corner)[0] for corner in (area.topLeft(), area.topRight()))
        xs = np.linspace(left, right, int(area.width()) // _STRIP + 1)
        heights = np.array([np.interp(xs, x, y, np.nan, np.nan) for x, y in curves if len(x)])
        self._traces = area.bottom() - (heights - low) / (high - low) * area.height()

    def keep_off(self, box: QRectF) -> None:
        self._taken.append(box)

    def write(self, text: str, places: Iterable[Place]) -> None:
        """In the first good place, or not at all."""
        size = QRectF(0, 0, self._canvas.text_metrics.horizontalAdvance(text) + 2, LINE)
        inside = self._canvas.area.adjusted(-4, -10, 14, 0)
        chosen, least = None, math.inf
        for point, across, down in places:
            centre = point + QPointF(across * (size.width() / 2 + 6), down * (LINE / 2 + 1))
            box = size.translated(centre - size.center())
            if inside.contains(box) and not any(map(box.intersects, self._taken)):
                # With two curves beside it, a label could belong to either.
                crossed, crowded = self._crossed(box), self._crossed(box + _NEAR).sum() > 1
                clutter = int(2 * crossed.sum() + 8 * crossed[:1].sum() + crowded)
                if clutter < least:
                    chosen, least = box, clutter
                if not clutter:
                    break
        if chosen:
            if least >= 2:  # on a curve
                self._painter.fillRect(chosen.adjusted(0, 2, 0, -1), colour("pane"))
            self._painter.drawText(chosen, Align.AlignCenter, text)
            self.keep_off(chosen.adjusted(-1, 2, 1, -2))

    def write_in_bars(self, bars: Sequence[tuple[str, QRectF, str]]) -> None:
        """Write each (text, bar, colour's role): across if they all fit so, or else upwards."""
        width = self._canvas.text_metrics.horizontalAdvance
        across = all(width(text) + _PADDING <= bar.width() for text, bar, _ in bars)
        for text, bar, role in bars:
            self._write_in_bar(text, bar, role, across)

    def _write_in_bar(self, text: str, bar: QRectF, role: str, across: bool) -> None:
        """Write from a bar's foot, or from above its label if there is more room there."""
        painter, metrics = self._painter, self._canvas.text_metrics
        length = metrics.horizontalAdvance(text) + _PADDING
        above = bar.top() - LINE - self._canvas.area.top()
        inside = bar.height() >= (LINE + 2 if across else min(length, above))
        foot = bar.bottom() if inside else bar.top() - LINE
        painter.save()
        on_bar = Qt.GlobalColor.black if colour(role).lightnessF() > 0.55 else Qt.GlobalColor.white
        painter.setPen(QColor(on_bar) if inside else colour("ink"))
        painter.translate(bar.center().x(), foot)
        if bar.width() >= LINE:  # A backing keeps a curve from running through the text.
            painter.setBackgroundMode(Qt.BGMode.OpaqueMode)
            painter.setBackground(colour(role if inside else "pane"))
        if across:
            painter.drawText(QRectF(-length / 2, -LINE - 2, length, LINE), Align.AlignCenter, text)
        elif bar.width() >= _THINNEST_NAMED:
            room = (bar.height() if inside else above) - 6
            painter.rotate(-90)
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(room))
            painter.drawText(QRectF(4, -LINE / 2, room + 2, LINE), Align.AlignVCenter, text)
        painter.restore()

    def _crossed(self, box: QRectF) -> Bools:
        if not len(self._traces):
            return np.zeros(0, dtype=bool)
        first = max(int(box.left() - self._canvas.area.left()) // _STRIP, 0)
        under = self._traces[:, first : first + int(box.width()) // _STRIP + 2]
        return np.asarray((under > box.top()).any(axis=1) & (under < box.bottom()).any(axis=1))
