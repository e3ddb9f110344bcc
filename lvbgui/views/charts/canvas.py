"""What plots and heatmaps share: the data area, axes, legend, zoom, the read-out and the keys.

pyqtgraph draws and zooms the data. Text is painted directly, in pixels: that is quicker than
text items, never parses HTML, and is sharp at any scale.
"""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)

from lvbgui.views.charts.specs import Axis, Key
from lvbgui.views.charts.ticks import ticks
from lvbgui.views.toolkit.theme import colour

Range = tuple[float, float]
Align = Qt.AlignmentFlag
LINE = 17
SWATCH = 11
_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}
_CHOOSERS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
_BY_TAB = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
_STRIDE = 10

# Its limit would drop the last move of a quick drag, and leave a grip short of the pointer.
pg.setConfigOption("mouseRateLimit", 0)


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    changed = Signal(object)
    """A Change, from a click, a drag or a key."""

    def __init__(self, zoom_y: bool) -> None:
        super().__init__(background=None)
        # We ask for each repaint ourselves; the scene would ask for a second one.
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(False)
        self.box = pg.ViewBox(enableMenu=False, defaultPadding=0)
        self.box.setMouseEnabled(True, zoom_y)
        self.box.disableAutoRange()
        self.box.sigRangeChangedManually.connect(self._zoomed)
        self.addItem(self.box)
        self.text_font = QFont(self.font())
        self.text_font.setPixelSize(12)
        self.text_metrics = QFontMetricsF(self.text_font)
        self.export_scale: float | None = None
        self.axes = Axis(""), Axis("")
        self.whole: tuple[Range, Range] = (0, 1), (0, 1)
        self.shown: tuple[Range, Range] = self.whole
        self.area = QRectF(0, 0, 1, 1)
        self._keys: Sequence[Key] = ()
        self._legend: list[tuple[QPointF, Key]] = []
        self._ticks: tuple[list[tuple[float, str]], ...] = [], []
        self.keyed = False
        """Whether the keys were used after the mouse, so that their cursor shows."""
        # Results lag behind quick presses, so a run of them counts from where it began.
        self.run_of_keys = QTimer(self, singleShot=True, interval=800)
        self.run_of_keys.timeout.connect(self.viewport().update)
        self.pointer: QPointF | None = None
        self._outdated = True

    def frame(self, x: Axis, y: Axis, whole: tuple[Range, Range], keys: Sequence[Key]) -> None:
        """Take on a chart's axes. A zoom lasts while the data's range stays the same."""
        if (x.title, y.title, whole[0]) != (self.axes[0].title, self.axes[1].title, self.whole[0]):
            self.shown = whole
        elif whole[1] != self.whole[1]:
            self.shown = self.shown[0], whole[1]
        self.axes, self.whole, self._keys = (x, y), whole, keys
        (left, right), (bottom, top) = whole
        self.box.invertX(x.backwards)
        self.box.invertY(y.backwards)
        self.box.setLimits(
            xMin=left, xMax=right, yMin=bottom, yMax=top, minXRange=min(3, right - left)
        )
        self._show_range()

    def _show_range(self) -> None:
        self.box.setRange(xRange=self.shown[0], yRange=self.shown[1], padding=0)
        self.arrange()

    def _zoomed(self) -> None:
        x, y = self.box.viewRange()
        self.shown = (x[0], x[1]), (y[0], y[1])
        self.arrange()

    def arrange(self) -> None:
        """Fit the legend and axes to the widget, and the data to what is left."""
        width = self.text_metrics.horizontalAdvance
        top = self._place_legend() + 10
        x, y = self.axes
        height = max(self.height() - top - LINE * (2 if x.title else 1) - 6, 10)
        y_ticks = ticks(y, *self.shown[1], height, lambda _: 13 if y.name else 26)
        left = max((width(label) for _, label in y_ticks), default=0) + 8 + LINE * bool(y.title)
        self.area = QRectF(round(left), top, max(self.width() - round(left) - 14, 10), height)
        gap = 6 if x.name else 40
        x_ticks = ticks(x, *self.shown[0], self.area.width(), lambda label: width(label) + gap)
        self._ticks = x_ticks, y_ticks
        self.box.setGeometry(self.area)
        self.fill()
        self.scene().prepareForPaint()
        if not self._outdated:  # or else it is being painted, or soon will be
            self.viewport().update()

    def _place_legend(self) -> int:
        self._legend = []
        x = y = 0
        for key in self._keys:
            width = self.text_metrics.horizontalAdvance(key.text) + (SWATCH + 5) * bool(key.colour)
            if x and x + width > self.width():
                x, y = 0, y + LINE
            self._legend.append((QPointF(x, y), key))
            x += round(width) + 16
        return y + LINE if self._keys else 0

    def fill(self) -> None:
        """Give pyqtgraph the data for the range on show."""
        raise NotImplementedError

    def annotate(self, painter: QPainter) -> None:
        """Paint what lies over the data."""
        raise NotImplementedError

    def reading(self, x: float, y: float) -> str:
        """What hovering over this point says."""
        raise NotImplementedError

    def key_cursor(self) -> tuple[QRectF, str] | None:
        """Where the keys are, in pixels, and what is read out there."""
        raise NotImplementedError

    def key_help(self) -> str:
        raise NotImplementedError

    def reading_beside(self, cursor: QRectF) -> QRectF:
        return cursor

    def step(self, way: complex) -> None:
        """An arrow key: so many steps to the right, and (imaginary) downwards."""
        raise NotImplementedError

    def choose(self, backwards: bool) -> None:
        """Enter or Space, `backwards` with Shift."""
        raise NotImplementedError

    def to_pixels(self, x: float, y: float) -> QPointF:
        (left, right), (bottom, top), area = *self.shown, self.area
        across = (right - x if self.axes[0].backwards else x - left) / (right - left)
        up = (top - y if self.axes[1].backwards else y - bottom) / (top - bottom)
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

    def to_data(self, point: QPointF) -> tuple[float, float]:
        area = self.area
        shares = (
            (point.x() - area.left()) / area.width(),
            (area.bottom() - point.y()) / area.height(),
        )
        x, y = (
            low + (1 - share if axis.backwards else share) * (high - low)
            for share, axis, (low, high) in zip(shares, self.axes, self.shown, strict=True)
        )
        return x, y

    def text_box(self, text: str, centre: QPointF) -> QRectF:
        """Where a line of text goes, moved in from the widget's edges if need be."""
        width = self.text_metrics.horizontalAdvance(text) + 2
        left = min(max(centre.x() - width / 2, 0), self.width() - width)
        return QRectF(left, centre.y() - LINE / 2, width, LINE)

    def drawBackground(self, painter: QPainter, _rect: QRectF) -> None:
        painter.fillRect(self.rect(), colour("pane"))
        painter.setPen(colour("grid"))
        for value, _ in () if self.axes[1].name else self._ticks[1]:
            y = round(self.to_pixels(0, value).y())
            painter.drawLine(int(self.area.left()), y, int(self.area.right()), y)

    def drawForeground(self, painter: QPainter, _rect: QRectF) -> None:
        painter.save()
        painter.setFont(self.text_font)
        self._paint_axes(painter)
        for corner, key in self._legend:
            if key.colour:
                painter.fillRect(
                    QRectF(corner.x(), corner.y() + 3, SWATCH, SWATCH), colour(key.colour)
                )
            left = corner.x() + (SWATCH + 5) * bool(key.colour)
            painter.drawText(QRectF(left, corner.y(), 2000, LINE), Align.AlignVCenter, key.text)
        self.annotate(painter)
        painter.restore()
        if self.keyed and self.hasFocus():
            self._paint_focus(painter)
        elif self.pointer is not None and (text := self.hover_text()):
            self._paint_reading(painter, QRectF(self.pointer, self.pointer), text)

    def _paint_focus(self, painter: QPainter) -> None:
        painter.save()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(colour("accent"), 2))
        painter.drawRect(self.area.adjusted(-2, -2, 2, 2))
        if cursor := self.key_cursor():
            # In two colours, so that it shows on any ground.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for role, width in ("pane", 5), ("marker", 2.5):
                painter.setPen(QPen(colour(role), width))
                painter.drawRoundedRect(cursor[0], 3, 3)
            self._paint_reading(painter, self.reading_beside(cursor[0]), cursor[1], self.key_help())
        painter.restore()

    def hover_text(self) -> str:
        if self.pointer is None or not self.area.contains(self.pointer):
            return ""
        return self.reading(*self.to_data(self.pointer))

    def _paint_axes(self, painter: QPainter) -> None:
        area, (x, y) = self.area, self.axes
        painter.setPen(colour("line"))
        painter.drawLine(area.bottomLeft(), area.bottomRight())
        painter.setPen(colour("muted"))
        for value, label in self._ticks[0]:
            centre = QPointF(self.to_pixels(value, 0).x(), area.bottom() + 3 + LINE / 2)
            painter.drawText(self.text_box(label, centre), Align.AlignCenter, label)
        for value, label in self._ticks[1]:
            box = QRectF(0, self.to_pixels(0, value).y() - LINE / 2, area.left() - 6, LINE)
            painter.drawText(box, Align.AlignRight | Align.AlignVCenter, label)
        centre = QPointF(area.center().x(), area.bottom() + 4 + LINE * 1.5)
        painter.drawText(self.text_box(x.title, centre), Align.AlignCenter, x.title)
        painter.rotate(-90)
        top = area.top() - 10  # under the legend
        title = self.text_metrics.elidedText(
            y.title, Qt.TextElideMode.ElideRight, self.height() - top
        )
        length = self.text_metrics.horizontalAdvance(title) + 2
        start = min(max(area.center().y() + length / 2, top + length), self.height())
        painter.drawText(QRectF(-start, 0, length, LINE), Align.AlignCenter, title)
        painter.rotate(90)

    def _paint_reading(self, painter: QPainter, by: QRectF, text: str, keys: str = "") -> None:
        flags = Qt.TextFlag.TextWordWrap
        room = QRectF(0, 0, self.width() - 20, 0)
        box = self.text_metrics.boundingRect(room, flags, f"{text}\n{keys}".strip())
        box.adjust(0, 0, 17, 10)
        left = by.right() + 14
        if left + box.width() > self.width():
            left = max(by.left() - 14 - box.width(), 1)
        box.moveTo(left, max(min(by.bottom() + 10, self.height() - box.height() - 1), 1))
        painter.save()
        painter.setFont(self.text_font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(colour("neutral"))
        painter.setBrush(colour("pane"))
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(colour("ink"))
        painter.drawText(box.adjusted(8, 5, -8, 0), flags, text)
        painter.setPen(colour("muted"))
        painter.drawText(box.adjusted(8, 0, -8, -5), flags | Align.AlignBottom, keys)
        painter.restore()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self._outdated = True

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._outdated = True

    def paintEvent(self, event: QPaintEvent) -> None:
        # Only now, because a new tab or theme resizes a chart many times before it is seen.
        if self._outdated:
            self.refit()
            self._outdated = False
        super().paintEvent(event)

    def refit(self) -> None:
        """Take on the widget's size and the theme's colours."""
        self.arrange()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.pointer, self.keyed = event.position(), False
        self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.pointer = None
        self.viewport().update()

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self._zoom_out()

    def _zoom_out(self) -> None:
        self.shown = self.whole
        self._show_range()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in _BY_TAB:
            self._show_cursor()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.run_of_keys.stop()
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in _ARROWS:
            self.step(_ARROWS[key] * (_STRIDE if shift else 1))
            self.run_of_keys.start()
        elif key in _CHOOSERS:
            self.run_of_keys.stop()
            self.choose(shift)
        else:
            event.ignore()
            return
        self._show_cursor()

    def _show_cursor(self) -> None:
        self.keyed = True
        if cursor := self.key_cursor():
            self.setAccessibleDescription(f"{cursor[1]}\n{self.key_help()}")
            if not self.area.intersects(cursor[0]):
                self._zoom_out()
        self.viewport().update()


def around(box: QRectF, least: float) -> QRectF:
    """`box`, grown about its middle until neither side is under `least`."""
    wider, taller = (max(least - side, 0) / 2 for side in (box.width(), box.height()))
    return box.adjusted(-wider, -taller, wider, taller)
