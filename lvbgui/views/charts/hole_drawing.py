"""A sketched hole as shapes, for the Holes tab's pictures and for a printed card."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.layout import FRINGE, Layout, Places, unit_vectors
from lvbgui.engine.golf.shots.plays import Play
from lvbgui.engine.golf.shots.shots import Shot
from lvbgui.views.charts.scene import paint_areas, paint_traces
from lvbgui.views.charts.specs import Area, Trace
from lvbgui.views.toolkit.theme import printed

_FAR, _TEE = 3000.0, 9.0
_OVAL = unit_vectors(np.linspace(0, 2 * np.pi, 49)) / 2
_BOX = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j]) / 2


def ground_areas(layout: Layout) -> list[Area]:
    """In the order in which `Layout.lies` lays them down."""
    sketch, green = layout.sketch, layout.sketch.green
    areas = [Area(2 * _FAR * _BOX, "rough")]
    if layout.fairway_from:
        along = _stations(layout, 0, layout.fairway_from)
        left, right = (layout.places(along, side * sketch.fairway / 2) for side in (-1, 1))
        areas.append(Area(np.append(left, right[::-1]), "fairway"))
    if sketch.behind.kind != "open":
        centre = layout.green + (sketch.behind.at + _FAR / 2) * layout.forward(0)
        areas.append(Area(_shape(_BOX, centre, _FAR, _FAR, layout.forward(0)), sketch.behind.kind))
    for side, edge in (-1, sketch.left), (1, sketch.right):
        if edge.kind != "open":
            areas.append(Area(_beyond(layout, side, edge.at), edge.kind))
    for feature in sketch.features:
        outline, heading = _OVAL if feature.shape == "oval" else _BOX, feature.centre.to_green
        place = layout.place(feature.centre)
        outline = _shape(outline, place, feature.length, feature.width, layout.forward(heading))
        areas.append(Area(outline, feature.kind))
    for role, margin in ("fairway", 2 * FRINGE), ("green", 0):
        size = green.depth + margin, green.width + margin
        areas.append(Area(_shape(_OVAL, layout.green, *size, layout.forward(0)), role))
    tee = _shape(_BOX, 0j, _TEE, _TEE, layout.forward(layout.hole.length))
    return [*areas, Area(tee, "green")]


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


def _shape(outline: Places, centre: complex, length: float, width: float, to: complex) -> Places:
    shape: Places = centre + (outline.real * length + 1j * outline.imag * width) * to
    return shape


def _stations(layout: Layout, first: float, last: float) -> Places:
    """Distances to the green that are close together round the corner."""
    round_the_corner = layout.sketch.corner + np.linspace(-120, 120, 81)
    return np.unique(np.clip([first, *round_the_corner, last], first, last))


def _beyond(layout: Layout, side: int, at: float) -> Places:
    """All that is further than `at` to one side of the middle."""
    line = layout.places(_stations(layout, -_FAR, _FAR), side * at)
    # Inside a sharp corner, the line crosses itself.
    line = line[side * layout.measure(line)[1] > at - 0.1]
    # Without the point off the corner, the outline would cut across the outside of a sharp one.
    headings = np.array([layout.forward(end) for end in (_FAR, layout.sketch.corner, -_FAR)])
    corner = layout.places(np.array(layout.sketch.corner))
    return np.append(line, np.array([line[-1], corner, line[0]]) + 1j * side * _FAR * headings)
