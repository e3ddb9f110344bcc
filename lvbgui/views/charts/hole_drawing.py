"""A sketched hole as shapes, for the Holes tab's pictures and for a printed card."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from lvbgui.engine.golf.model.hole_map import MAP_CREDIT
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.plays import Play
from lvbgui.engine.golf.shots.shots import Shot
from lvbgui.views.charts.scene import paint_areas, paint_credit, paint_traces
from lvbgui.views.charts.specs import Area, Trace
from lvbgui.views.toolkit.theme import printed


def ground_areas(layout: Layout) -> list[Area]:
    return [Area(patch.polygon, patch.kind) for patch in layout.patches]


def shot_line(shot: Shot, colour: str = "ink", dashed: bool = False) -> Trace:
    return Trace(np.array([shot.start, shot.target]), colour, dashed)


def paint_hole(painter: QPainter, box: QRectF, hole: SketchedHole, play: Play | None) -> None:
    """True to scale and in the colours of paper. In a tall box the tee is at the bottom."""
    layout = Layout(hole)
    low, high = layout.bounds(6, 0)
    middle, size = (low + high) / 2, high - low
    long, short = max(box.width(), box.height()), min(box.width(), box.height())
    scale = min(long / size.real, short / size.imag)
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.rotate(-90 if box.height() > box.width() else 0)
    painter.scale(scale, scale)
    painter.translate(-middle.real, -middle.imag)
    paint_areas(painter, ground_areas(layout), printed)
    dot = long / scale / 70
    if play:
        lines = [shot_line(play.tee), *([shot_line(play.then, dashed=True)] if play.then else [])]
        paint_traces(painter, lines, printed, dot / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    for place, role in (0j, "ink"), (layout.flag, "flag"):
        painter.setBrush(printed(role))
        painter.drawEllipse(QPointF(place.real, place.imag), dot, dot)
    painter.restore()
    if hole.sketch.map:
        paint_credit(painter, box, MAP_CREDIT, printed, min(max(round(box.width() / 25), 1), 14))
