"""Patterns that tell areas apart without their colours, as on a black-and-white print."""

from functools import cache

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from lvbgui.views.charts.specs import Texture

# A tile is this many pixels of a screen across, and has this many dots to each.
_TILE, _DOTS = 24, 4
_STAGGERED = QPointF(6, 6), QPointF(18, 18)
_DENSE = [QPointF(x + y // 6 % 2 * 6, y) for x in (3, 15) for y in (3, 9, 15, 21)]


def texture_brush(texture: Texture, ground: QColor, ink: QColor, pixel: QTransform) -> QBrush:
    """Make a brush of `ink` on `ground`. `pixel` takes a screen's pixels to the painter's units."""
    brush = QBrush(_tile(texture, ground.rgb(), ink.rgb()))
    brush.setTransform(QTransform.fromScale(1 / _DOTS, 1 / _DOTS) * pixel)
    return brush


@cache
def _tile(texture: Texture, ground: int, ink: int) -> QImage:
    image = QImage(_TILE * _DOTS, _TILE * _DOTS, QImage.Format.Format_RGB32)
    image.fill(ground)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_DOTS, _DOTS)
        painter.setOpacity(0.34)
        painter.strokePath(_motif(texture), QPen(QColor(ink), 0.9, c=Qt.PenCapStyle.RoundCap))
    return image


def _motif(texture: Texture) -> QPainterPath:
    path = QPainterPath()

    def line(stroke: QLineF) -> None:
        path.moveTo(stroke.p1())
        path.lineTo(stroke.p2())

    for at in _DENSE if texture in ("small rings", "dots", "spikes") else _STAGGERED:
        match texture:
            case "rings" | "small rings" | "dots":
                radius = {"rings": 5, "small rings": 2, "dots": 0.35}[texture]
                path.addEllipse(at, radius, radius)
            case "waves":
                path.moveTo(at - QPointF(5, 0))
                path.cubicTo(at + QPointF(-1, -5), at + QPointF(1, 5), at + QPointF(5, 0))
            case "spikes":
                for lean in -2, 2:
                    line(QLineF(lean, -2, 0, 2).translated(at))
            case "hatch":
                for shift in -12, 0, 12:
                    line(QLineF(-18, 18, 18, -18).translated(at + QPointF(shift, 0)))
    return path
