"""Curves and bars, with their labels and draggable markers."""

import math
from collections.abc import Iterator
from itertools import count
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPen

from lvbgui.engine.arrays import Floats
from lvbgui.views.charts.canvas import Canvas, Range, around
from lvbgui.views.charts.labels import Labels, Place
from lvbgui.views.charts.specs import Axis, Bars, Curve, Marker, Plot, ShadedRange
from lvbgui.views.toolkit.theme import colour

_WIDTHS = {"bold": 2.5, "dots": 2.0, "thin": 1.4, "dashed": 1.4}
_MOST_POINTS = 2_000
_MOST_READINGS = 9
_MOST_BAR_LABELS = 60
_GRIP = 8


class PlotCanvas(Canvas):
    def __init__(self) -> None:
        self.plot = Plot(Axis(""), Axis(""), ())
        self._points: list[tuple[Floats, Floats]] = []
        self._items: dict[type, list[Any]] = {pg.PlotCurveItem: [], pg.BarGraphItem: []}
        self._dragged: int | None = None
        self._chosen = 0
        """The keys move this one of the markers that can be dragged or, after them, a read-out."""
        self._keyed_x = 0.0
        super().__init__(zoom_y=False)

    def show_chart(self, plot: Plot) -> None:
        self.plot = plot
        self._points = [(np.asarray(s.x, dtype=float), self._heights(s.y)) for s in plot.series]
        # An axis that grew under a dragged marker would run away from the pointer.
        across = self._across() if self._dragged is None else self.whole[0]
        self.frame(plot.x, plot.y, (across, self._up()), plot.legend)

    def _heights(self, values: Any) -> Floats:
        heights = np.asarray(values, dtype=float)
        if self.plot.y.kind == "log":
            return np.log10(np.where(heights > 0, heights, np.nan))
        return heights

    def _across(self) -> Range:
        ends = []
        for series, (x, _) in zip(self.plot.series, self._points, strict=True):
            if len(x):
                margin = _gap(x) * (
                    0.6 if isinstance(series, Bars) or series.style == "dots" else 0
                )
                ends += [x[0] - margin, x[-1] + margin]
        return _limited(self.plot.x.low, self.plot.x.high, ends)

    def _up(self) -> Range:
        axis = self.plot.y
        heights = np.concatenate([y[np.isfinite(y)] for _, y in self._points] or [np.zeros(0)])
        ends = [heights.min(), heights.max()] if len(heights) else [0.0]
        ends += [end for band in self.plot.bands for end in (min(band.low), max(band.high))]
        bars = [series for series in self.plot.series if isinstance(series, Bars)]
        if bars or axis.kind == "percent":
            ends.append(0.0)
        room = (max(ends) - min(ends)) * (0.16 if any(s.labels for s in bars) else 0.04)
        ends += [max(ends) + room, min(ends) - room * (min(ends) != 0)]
        low, high = (end and float(self._heights(end)) for end in (axis.low, axis.high))
        low, high = _limited(low, high, ends)
        return low, high + (high - low) * 0.015  # so that a curve at the very top is not halved

    def fill(self) -> None:
        """Items are made once and refilled: clearing and re-adding them can crash pyqtgraph."""
        used = {kind: count() for kind in self._items}

        def item(kind: type, **first: object) -> Any:
            if (index := next(used[kind])) == len(self._items[kind]):
                self._items[kind].append(kind(**first))
                self.box.addItem(self._items[kind][-1], ignoreBounds=True)
            self._items[kind][index].show()
            return self._items[kind][index]

        for series, (x, y) in zip(self.plot.series, self._points, strict=True):
            first, last = np.searchsorted(x, self.shown[0])
            seen = np.arange(max(first - 1, 0), min(last + 1, len(x)))
            if not len(seen):
                continue
            if isinstance(series, Curve):
                seen = self._corners(x, y, seen)
                curve = item(pg.PlotCurveItem, antialias=True)
                curve.setSegmentedLineMode("off" if series.style == "dashed" else "on")
                curve.setZValue(2 if series.style == "bold" else 1)
                curve.setData(x[seen], y[seen], pen=self._pen(series), connect="finite")
                continue
            centres, heights, roles, width = self._bars(series, x, y, seen)
            for role in dict.fromkeys(roles.tolist()):
                bars = item(pg.BarGraphItem, x=[0], height=[0], width=1, pen=pg.mkPen(None))
                mine = roles == role
                bars.setOpts(x=centres[mine], height=heights[mine], width=width, brush=colour(role))
        for kind, items in self._items.items():
            for spare in items[next(used[kind]) :]:
                spare.hide()

    def _corners(self, x: Floats, y: Floats, seen: NDArray[Any]) -> NDArray[Any]:
        """Thick lines are slow, so a point that is within a tenth of a pixel of the line between
        its neighbours is left out, in a few passes over every second point.
        """
        seen = np.append(seen[: -1 : len(seen) // _MOST_POINTS + 1], seen[-1])
        slack = 0.1 * (self.shown[1][1] - self.shown[1][0]) / self.area.height()
        for _ in range(4):
            before, middle, after = seen[:-2:2], seen[1:-1:2], seen[2::2]
            share = (x[middle] - x[before]) / np.maximum(x[after] - x[before], 1e-300)
            keep = np.ones(len(seen), dtype=bool)
            keep[1:-1:2] = ~(abs(y[before] + share * (y[after] - y[before]) - y[middle]) < slack)
            seen = seen[keep]
        return seen

    def _bars(
        self, bars: Bars, x: Floats, y: Floats, seen: NDArray[Any]
    ) -> tuple[Floats, Floats, NDArray[np.str_], float]:
        """Bars thinner than a pixel are merged, keeping the tallest, so that no spike is lost."""
        roles = np.broadcast_to(np.asarray(bars.colour), x.shape)
        gap = _gap(x)
        pixels = gap * self.area.width() / (self.shown[0][1] - self.shown[0][0])
        if pixels >= 4:
            return x[seen] + bars.shift * gap, y[seen], roles[seen], bars.width * gap
        group = math.ceil(1 / pixels)
        starts = seen[::group]
        heights = np.maximum.reduceat(y[: seen[-1] + 1], starts)
        width = max(gap * group, np.diff(x[starts]).max(initial=0))
        return x[starts] + gap * (group - 1) / 2, heights, roles[starts], width

    def _pen(self, curve: Curve) -> QPen:
        # pyqtgraph's pens are measured in device pixels.
        width = _WIDTHS[curve.style] * (self.export_scale or self.devicePixelRatioF())
        pen: QPen = pg.mkPen(colour(curve.colour), width=width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        if curve.style == "dashed":
            pen.setDashPattern([3, 4])
        return pen

    def annotate(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for band in self.plot.bands:
            self._paint_band(painter, band)
        pairs = list(zip(self.plot.series, self._points, strict=True))
        pairs.sort(key=lambda pair: getattr(pair[0], "style", "") != "bold")
        curves = [points for series, points in pairs if isinstance(series, Curve)]
        labels = Labels(self, painter, curves)
        for marker in self.plot.markers:
            self._paint_marker(painter, labels, marker)
        low, high = self.shown[0]
        for series, (x, y) in pairs:
            seen = np.flatnonzero((x >= low) & (x <= high) & np.isfinite(y))
            if isinstance(series, Bars):
                if len(series.labels) and len(seen) <= _MOST_BAR_LABELS:
                    painter.setPen(colour("ink"))
                    shift = series.shift * _gap(x)
                    for index in map(int, seen[np.argsort(-np.abs(y[seen]))]):
                        top = self.to_pixels(x[index] + shift, max(y[index], 0))
                        labels.write(series.labels[index], [(top, 0, -1)])
                if len(series.names) and len(seen) <= _MOST_BAR_LABELS:
                    labels.write_in_bars([*self._named_bars(series, x, y, seen)])
                continue
            if series.style == "dots" and len(seen) * 8 < self.area.width():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour(series.colour))
                for index in map(int, seen):
                    painter.drawEllipse(self.to_pixels(x[index], y[index]), 3.2, 3.2)
            if len(curves) > 1 and series.labelled and len(seen):
                pale = series.colour in ("soft", "neutral")
                painter.setPen(colour("muted" if pale else series.colour))
                labels.write(series.name, self._places_along(x[seen], y[seen]))

    def _named_bars(
        self, bars: Bars, x: Floats, y: Floats, seen: NDArray[Any]
    ) -> Iterator[tuple[str, QRectF, str]]:
        roles, half = np.broadcast_to(np.asarray(bars.colour), x.shape), bars.width * _gap(x) / 2
        for at in map(int, seen):
            box = QRectF(self.to_pixels(x[at] - half, y[at]), self.to_pixels(x[at] + half, 0))
            yield bars.names[at], box, str(roles[at])

    def _paint_band(self, painter: QPainter, band: ShadedRange) -> None:
        upper, lower = (list(map(self.to_pixels, band.x, edge)) for edge in (band.high, band.low))
        wash = colour(band.colour)
        wash.setAlpha(45)
        painter.save()
        painter.setClipRect(self.area)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(upper + lower[::-1])
        painter.restore()

    def _paint_marker(self, painter: QPainter, labels: Labels, marker: Marker) -> None:
        if not self.shown[0][0] <= marker.x <= self.shown[0][1]:
            return
        dot = self.to_pixels(marker.x, float(self._heights(marker.y or 0)))
        foot, head = QPointF(dot.x(), self.area.bottom()), QPointF(dot.x(), self.area.top())
        painter.setPen(QPen(colour(marker.colour), 2 if marker.drag else 1))
        painter.drawLine(foot, head)
        labels.keep_off(QRectF(head - QPointF(1, 0), foot + QPointF(1, 0)))
        if marker.y is not None:
            painter.setBrush(colour(marker.colour))
            painter.drawEllipse(dot, 4, 4)
            labels.write(marker.value, [(dot, -1, -1), (dot, 1, 1), (dot, 1, -1), (dot, -1, 1)])
        ends = (foot, -1), (head, 1), (foot, -3), (head, 3), (foot, -5), (head, 5)
        hint = " (drag)" if marker.drag and marker.label and not self.export_scale else ""
        labels.write(
            marker.label + hint, [(end, side, down) for end, down in ends for side in (1, -1)]
        )

    def _places_along(self, x: Floats, y: Floats) -> Iterator[Place]:
        low, rise = y.min(), np.ptp(y)
        for share in (0.4, 0.55, 0.25, 0.7, 0.85, 0.12, 0.95):
            index = int(np.abs(y - low - share * rise).argmin() if rise else share * len(y))
            rising = y[min(index + 1, len(y) - 1)] >= y[max(index - 1, 0)]
            down = 1 if rising != self.plot.x.backwards else -1
            point = self.to_pixels(x[index], y[index])
            yield from ((point, 1, down), (point, -1, -down))

    def reading(self, x: float, y: float) -> str:
        nearest = [
            (series, int(np.abs(xs - x).argmin()), ys)
            for series, (xs, ys) in zip(self.plot.series, self._points, strict=True)
            if len(xs)
        ]
        if not nearest:
            return ""
        place = min((series.x[index] for series, index, _ in nearest), key=lambda at: abs(at - x))
        place = int(place) if place == int(place) else float(place)
        if self.plot.readout:
            return self.plot.readout(place)
        here = [found for found in nearest if found[0].x[found[1]] == place]
        closest = sorted(here, key=lambda found: abs(found[2][found[1]] - y))[:_MOST_READINGS]
        lines = [
            f"{series.name}: {self.plot.y.reading(series.y[index])}"
            for series, index, _ in here
            if any(series is other for other, *_ in closest)
        ]
        return "\n".join(
            [f"{self.plot.x.title}: {self.plot.x.reading(place)}".lstrip(": "), *lines]
        )

    def _marker_at(self, point: QPointF) -> int | None:
        for index, marker in enumerate(self.plot.markers):
            if marker.drag and abs(self.to_pixels(marker.x, 0).x() - point.x()) <= _GRIP:
                return index
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._dragged = self._marker_at(event.position())
            if self._dragged is None:
                super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged is None:
            super().mouseMoveEvent(event)
            on_marker = self._marker_at(event.position()) is not None
            shape = Qt.CursorShape.SizeHorCursor if on_marker else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
            return
        self.pointer = None
        low, high = self.shown[0]
        x = min(max(round(self.to_data(event.position())[0]), math.ceil(low)), math.floor(high))
        for marker in self.plot.markers[self._dragged : self._dragged + 1]:
            if marker.drag:
                self.changed.emit(marker.drag(x))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragged is None:
            super().mouseReleaseEvent(event)
        else:
            self._dragged = None
            self.show_chart(self.plot)

    def _draggable(self) -> list[Marker]:
        return [marker for marker in self.plot.markers if marker.drag]

    def _chosen_marker(self) -> Marker | None:
        return next(iter(self._draggable()[self._chosen :]), None)

    def _places(self) -> Floats:
        places = np.unique(np.concatenate([x for x, _ in self._points] or [np.zeros(0)]))
        return places[(places >= self.whole[0][0]) & (places <= self.whole[0][1])]

    def _cursor(self) -> float | None:
        if marker := self._chosen_marker():
            return self._keyed_x if self.run_of_keys.isActive() else marker.x
        places = self._places()
        return float(places[np.abs(places - self._keyed_x).argmin()]) if len(places) else None

    def key_cursor(self) -> tuple[QRectF, str] | None:
        if (x := self._cursor()) is None:
            return None
        head, foot = (self.to_pixels(x, y) for y in self.shown[1])
        return around(QRectF(head, foot).normalized(), 8), self.reading(x, self.shown[1][1])

    def reading_beside(self, cursor: QRectF) -> QRectF:
        return QRectF(cursor.topLeft(), cursor.topRight())

    def key_help(self) -> str:
        if self._chosen_marker():
            return "← → move the marker, by 10 with Shift\nSpace: read along"
        return "← → read along" + " · Space: the marker" * bool(self._draggable())

    def step(self, way: complex) -> None:
        steps = round(-way.real if self.plot.x.backwards else way.real)
        if (x := self._cursor()) is None:
            return
        self._keyed_x = x
        if not steps:
            return
        if (marker := self._chosen_marker()) and marker.drag:
            low, high = self.whole[0]
            self._keyed_x = min(max(round(x) + steps, math.ceil(low)), math.floor(high))
            self.changed.emit(marker.drag(int(self._keyed_x)))
        else:
            places = self._places()
            self._keyed_x = places[np.clip(np.searchsorted(places, x) + steps, 0, len(places) - 1)]

    def choose(self, backwards: bool) -> None:
        self._keyed_x = self._cursor() or 0
        self._chosen = (self._chosen + (-1 if backwards else 1)) % (len(self._draggable()) + 1)


def _gap(x: Floats) -> float:
    return float(np.diff(x).min()) if len(x) > 1 else 1.0


def _limited(low: float | None, high: float | None, ends: list[float]) -> Range:
    low = float(min(ends, default=0) if low is None else low)
    high = float(max(ends, default=1) if high is None else high)
    # A flat line needs some height, and a range below 1e-200 is too thin to scale.
    return (low, high) if high - low > max(1e-200, 1e-12 * abs(low)) else (low, low + 1)
