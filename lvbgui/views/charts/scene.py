"""A true-to-scale drawing, with things on it to drag."""

import cmath
import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from lvbgui.views.charts.canvas import LINE, Align, Canvas, around
from lvbgui.views.charts.specs import Area, Axis, Grip, Scene, Shading, Trace
from lvbgui.views.charts.textures import texture_brush
from lvbgui.views.toolkit.theme import colour

_ACROSS = Axis("", name=lambda _: "", backwards=True)
_HANDLE, _MARK = 8, 12
_CLOSEST_ZOOM = 30


def paint_areas(
    painter: QPainter, areas: Iterable[Area], ink: Callable[[str], QColor], pixel: float
) -> None:
    """`pixel` is that of a screen, in the units of the areas. Textures and rims are sized by it."""
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
    turn = painter.transform()
    upright = QTransform.fromScale(pixel, pixel).rotateRadians(-math.atan2(turn.m12(), turn.m11()))
    for area in areas:
        fill = ink(area.colour)
        painter.setBrush(
            texture_brush(area.texture, fill, ink("ink"), upright) if area.texture else fill
        )
        painter.drawPolygon(_polygon(area.outline), Qt.FillRule.OddEvenFill)
        if rim := area.rim:
            edge, pen = _edge(area.outline), QPen(ink(rim.colour), rim.width * pixel)
            if rim.dashed:
                painter.strokePath(edge, QPen(ink("ink"), 0.8 * pen.widthF()))
            pen.setDashPattern([2, 3] if rim.dashed else [])
            painter.strokePath(edge, pen)


def _edge(outline: Any) -> QPainterPath:
    """Trace a polygon, but for the paths out to its islands, which it follows both ways."""
    steps = list(pairwise([*outline.tolist(), outline[0]]))
    taken, path = set(steps), QPainterPath(QPointF(outline[0].real, outline[0].imag))
    for start, end in steps:
        (path.moveTo if (end, start) in taken else path.lineTo)(end.real, end.imag)
    return path


def paint_traces(
    painter: QPainter, traces: Iterable[Trace], ink: Callable[[str], QColor], width: float
) -> None:
    """`width` is in the units of the traces."""
    for trace in traces:
        style = Qt.PenStyle.DashLine if trace.dashed else Qt.PenStyle.SolidLine
        painter.setPen(QPen(ink(trace.colour), width, style))
        painter.drawPolyline(_polygon(trace.points))


def paint_credit(
    painter: QPainter, box: QRectF, text: str, ink: Callable[[str], QColor], size: int = 10
) -> None:
    """Write in the bottom right corner of a picture, on a backing, in letters `size` high."""
    font, flags = (
        QFont(painter.font()),
        Align.AlignRight | Align.AlignBottom | Qt.TextFlag.TextWordWrap,
    )
    font.setPixelSize(size)
    font.setBold(False)
    (backing := ink("pane")).setAlpha(190)
    painter.save()
    painter.setFont(font)
    painter.fillRect(painter.boundingRect(box, flags, text), backing)
    painter.setPen(ink("ink"))
    painter.drawText(box, flags, text)
    painter.restore()


def _polygon(points: Any) -> QPolygonF:
    return QPolygonF([QPointF(point.real, point.imag) for point in points.tolist()])


def _flag() -> QPainterPath:
    """Its pennant stands clear of the hole, and so of any other mark that lies there."""
    path = QPainterPath()
    path.addPolygon(_polygon(np.array([0, -1.8j, 1.3 - 1.3j, 0.08 - 0.8j, 0.08, 0])))
    return path


class SceneCanvas(Canvas):
    """The view box is in the axis's units. Its items are made once, and used again."""

    def __init__(self) -> None:
        self.drawing: Scene | None = None
        self._grips: dict[Any, Grip] = {}
        self._dragged: Any = None
        self._chosen = ""
        self._run: tuple[Grip, complex] | None = None
        """The grip as it was when a run of keys began, and where they have taken it."""
        self._spot = 0j
        """What the keys read out, where there is nothing to drag."""
        self._placing = False
        self._marks: list[Any] = []
        self._bodies: list[Any] = []
        super().__init__(zoom_y=True)
        self.setAntialiasing(True)
        self._image = pg.ImageItem(axisOrder="col-major")
        self.box.addItem(self._image, ignoreBounds=True)

    def show_chart(self, scene: Scene) -> None:
        self.drawing = scene
        self.refit()

    def refit(self) -> None:
        self._shade(self.drawing.shading if self.drawing else None)
        # A picture that grew under a dragged item would run away from the pointer.
        if self._dragged is None:
            self._fit()
        else:
            self.arrange()

    def _fit(self) -> None:
        """Widen one range until a unit is as long across as along."""
        if not (scene := self.drawing):
            return
        self.frame(scene.x, _ACROSS, self.whole, ())  # which sets `area`
        low, high = (corner * scene.scale for corner in scene.corners)
        middle, size, area = (low + high) / 2, high - low, self.area
        per_pixel = max(size.real / area.width(), size.imag / area.height())
        x, y = per_pixel * area.width() / 2, per_pixel * area.height() / 2
        whole = (middle.real - x, middle.real + x), (middle.imag - y, middle.imag + y)
        self.box.setLimits(minYRange=None)
        self.frame(scene.x, _ACROSS, whole, ())
        self.box.setLimits(minXRange=_CLOSEST_ZOOM, minYRange=_CLOSEST_ZOOM * y / x)

    def _shade(self, shading: Shading | None) -> None:
        self._image.setVisible(bool(shading))
        if not (shading and self.drawing):
            return
        inks = np.array([colour(role).getRgb() for role in shading.colours], dtype=np.float32)
        pane = np.array(colour("pane").getRgb(), dtype=np.float32)
        strength = np.nan_to_num(shading.strength).astype(np.float32)[..., None]
        cells = (pane + (inks[shading.kinds] - pane) * strength).astype(np.uint8)
        cells[..., 3] = 255 * (shading.kinds >= 0)
        self._image.setImage(cells, autoLevels=False)
        corner, scale = shading.corner * self.drawing.scale, self.drawing.scale
        self._image.setRect(corner.real, corner.imag, *(scale * n for n in cells.shape[:2]))

    def fill(self) -> None:
        if not (scene := self.drawing):
            return
        grips = [grip for grip in scene.grips if not (grip.handle and self.export_scale)]
        marks, bodies = ([g for g in grips if (g.size is None) == kind] for kind in (True, False))
        self._placing = True
        self._show_items(self._bodies, bodies, self._new_body, self._place_body)
        self._show_items(self._marks, marks, self._new_mark, self._place_mark)
        self._placing = False

    def _show_items(
        self,
        items: list[Any],
        grips: list[Grip],
        new: Callable[[], Any],
        place: Callable[[Any, Grip, float], None],
    ) -> None:
        assert self.drawing
        while len(items) < len(grips):
            items.append(item := new())
            self.box.addItem(item, ignoreBounds=True)
        for index, item in enumerate(items):
            if item is not self._dragged:
                item.setVisible(index < len(grips))
                if index < len(grips):
                    self._grips[item] = grips[index]
                    place(item, grips[index], self.drawing.scale)

    def _new_mark(self) -> Any:
        mark = pg.TargetItem(symbol="s")
        mark.setZValue(1000 + len(self._marks))
        mark.sigPositionChanged.connect(self._moved)
        return mark

    def _new_body(self) -> Any:
        body = pg.ROI((0, 0), pen=pg.mkPen(None), rotatable=False, resizable=False)
        body.sigRegionChanged.connect(self._moved)
        return body

    def _place_mark(self, mark: Any, grip: Grip, scale: float) -> None:
        # pyqtgraph measures pens in device pixels.
        pixel = self.export_scale or self.devicePixelRatioF()
        mark.scale = _HANDLE if grip.handle else _MARK
        mark.setSymbol(_flag() if grip.symbol == "flag" else grip.symbol)
        mark.setPen(colour("ink"), width=pixel)
        mark.setHoverPen(colour("ink"), width=2 * pixel)
        mark.setBrush(colour(grip.colour))
        mark.setHoverBrush(colour(grip.colour))
        mark.setPos(grip.place.real * scale, grip.place.imag * scale)
        mark.viewTransformChanged()

    def _place_body(self, body: Any, grip: Grip, scale: float) -> None:
        assert grip.size
        size, corner = grip.size * scale, (grip.place - grip.size * grip.heading / 2) * scale
        body.hoverPen = pg.mkPen(colour("ink"), style=Qt.PenStyle.DashLine)
        body.setAngle(math.degrees(cmath.phase(grip.heading)), update=False)
        body.setSize((size.real, size.imag), update=False)
        body.setPos((corner.real, corner.imag))
        # The smaller of two that overlap is the one that can be picked up.
        body.setZValue(1 + 100 / (1 + size.real * size.imag))

    def _moved(self, item: Any) -> None:
        if self._placing or not self.drawing:
            return
        self._dragged, grip = item, self._grips[item]
        self._chosen = grip.name
        place = complex(item.pos().x(), item.pos().y()) / self.drawing.scale
        self.changed.emit(grip.drag(place + (grip.size or 0) * grip.heading / 2))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._dragged is not None:
            self._dragged = None
            self._fit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        over_one = self._dragged is not None or self._grip_at(event.position())
        shapes = Qt.CursorShape
        self.viewport().setCursor(shapes.SizeAllCursor if over_one else shapes.ArrowCursor)

    def _zoomed(self) -> None:
        if self._dragged is None:
            super()._zoomed()

    def _grip_at(self, point: QPointF) -> Grip | None:
        return next((self._grips[i] for i in self.scene().items(point) if i in self._grips), None)

    def reading(self, x: float, y: float) -> str:
        if not self.drawing or self._dragged is not None:
            return ""
        grip = self._grip_at(self.to_pixels(x, y))
        text = self.drawing.readout(complex(x, y) / self.drawing.scale)
        return f"{grip.name}: drag it, or use the arrow keys\n{text}" if grip else text

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.run_of_keys.stop()
        if grip := self._grip_at(event.position()):
            self._chosen = grip.name

    def _in_turn(self) -> list[Grip]:
        """From the chosen one on, topmost first."""
        grips = list(reversed(self.drawing.grips)) if self.drawing else []
        at = next((at for at, grip in enumerate(grips) if grip.name == self._chosen), 0)
        return grips[at:] + grips[:at]

    def _cursor(self) -> tuple[Grip, complex] | None:
        if self.run_of_keys.isActive() and self._in_turn():
            return self._run
        return next(((grip, grip.place) for grip in self._in_turn()), None)

    def key_cursor(self) -> tuple[QRectF, str] | None:
        if not self.drawing:
            return None
        grip, place = self._cursor() or (None, self._spot)
        point = self.to_pixels(place.real * self.drawing.scale, place.imag * self.drawing.scale)
        text = self.drawing.readout(place)
        return around(QRectF(point, point), 22), f"{grip.name}\n{text}" if grip else text

    def reading_beside(self, cursor: QRectF) -> QRectF:
        """In the far corner, so as not to hide what is being moved."""
        left = cursor.center().x() > self.area.center().x()
        corner = self.area.bottomLeft() if left else self.area.bottomRight()
        return QRectF(corner, corner)

    def key_help(self) -> str:
        if not (turn := self._in_turn()):
            return "Arrows move, by 10 with Shift"
        return f"Arrows move it, by 10 with Shift\nSpace for the next: {turn[1 % len(turn)].name}"

    def step(self, way: complex) -> None:
        if not self.drawing:
            return
        move = way / self.drawing.scale
        if cursor := self._cursor():
            grip, place = cursor
            if place == grip.place:
                move *= max(grip.first_step / abs(move), 1)
            self._run = grip, place + move
            self.changed.emit(grip.drag(place + move))
        else:
            (low, high), to = self.drawing.corners, self._spot + move
            self._spot = complex(
                np.clip(to.real, low.real, high.real), np.clip(to.imag, low.imag, high.imag)
            )

    def choose(self, backwards: bool) -> None:
        if turn := self._in_turn():
            self._chosen = turn[(-1 if backwards else 1) % len(turn)].name

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:
        super().drawBackground(painter, rect)
        if not (scene := self.drawing):
            return
        origin = self.to_pixels(0, 0)
        pixels = self.to_pixels(scene.scale, 0).x() - origin.x()
        painter.save()
        painter.setClipRect(self.area)
        painter.setTransform(QTransform(pixels, 0, 0, pixels, origin.x(), origin.y()), combine=True)
        paint_areas(painter, scene.areas, colour, 1 / pixels)
        paint_traces(painter, scene.traces, colour, 1.7 / pixels)
        painter.restore()

    def annotate(self, painter: QPainter) -> None:
        if not (scene := self.drawing):
            return
        if scene.credit:
            paint_credit(painter, self.area, scene.credit, colour)
        (backing := colour("pane")).setAlpha(190)
        taken: list[QRectF] = []
        for note in scene.notes:
            place = note.place * scene.scale
            centre = self.to_pixels(place.real, place.imag) + QPointF(0, note.down * LINE / 2)
            box = self.text_box(note.text, centre).adjusted(-2, 1, 2, -1)
            if self.area.contains(box) and not any(map(box.intersects, taken)):
                taken.append(box)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(backing)
                painter.drawRoundedRect(box, 3, 3)
                painter.setPen(colour("ink"))
                painter.drawText(box, Align.AlignCenter, note.text)
