"""A hole as shapes, for the Holes tab's pictures and for paper."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPen, QTransform

from lvbgui.engine.golf.model.hole_map import MAP_CREDIT
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.layout import Layout, Patch
from lvbgui.engine.golf.shots.plays import Play
from lvbgui.engine.golf.shots.shots import Shot
from lvbgui.views.charts.scene import paint_areas, paint_credit, paint_traces
from lvbgui.views.charts.specs import Area, Note, Rim, Texture, Trace
from lvbgui.views.toolkit.theme import printed

_TEXTURES: dict[str, Texture] = {
    "trees": "rings",
    "low_trees": "small rings",
    "gorse": "spikes",
    "water": "waves",
    "sand": "dots",
    "pot": "dots",
    "out": "hatch",
}
_RIMS = {
    "green": Rim("muted", 0.8),
    "sand": Rim("muted", 0.6),
    "pot": Rim("ink", 2.2),
    "red": Rim("red_stakes", 1.4),
    "yellow": Rim("yellow_stakes", 2.0, dashed=True),
}
_DROP_RING = 6.5 * np.exp(1j * np.linspace(0, 2 * np.pi, 33))
_ARROW = np.array([-1, 1, 0.45 + 0.35j, 1, 0.45 - 0.35j])
# On paper, in tenths of a millimetre: what stands for a screen's pixel, and a note's letters.
_PIXEL, _LETTERS = 2.2, 22


def ground_areas(layout: Layout) -> list[Area]:
    return [_area(patch) for patch in layout.patches]


def _area(patch: Patch) -> Area:
    rim = _RIMS.get(patch.stakes if patch.kind == "water" else patch.kind)
    return Area(patch.polygon, patch.kind, _TEXTURES.get(patch.kind), rim)


def shot_line(shot: Shot, colour: str = "ink", dashed: bool = False) -> Trace:
    return Trace(np.array([shot.start, shot.target]), colour, dashed)


def signs(layout: Layout) -> tuple[list[Trace], list[Note]]:
    """Ring the drop zone, and draw the wind as an arrow beside the tee."""
    traces, notes = [], []
    if layout.sketch.drop_zone:
        place = layout.place(layout.sketch.drop_zone)
        traces.append(Trace(place + _DROP_RING))
        notes.append(Note("DZ", place, 3))
    if layout.wind:
        size = float(np.clip(layout.hole.length / 35, 5, 12))
        place = complex(layout.places(layout.hole.length - 2 * size, -2 * size))
        traces.append(Trace(place + size * _ARROW * layout.wind / abs(layout.wind)))
        notes.append(Note("wind", place + 2.2 * size))
    return traces, notes


def paint_hole(
    painter: QPainter,
    box: QRectF,
    hole: SketchedHole,
    play: Play | None,
    notes: Sequence[Note] | None = None,
    credited: bool = False,
) -> None:
    """Paint a hole true to scale, in the colours of paper. In a tall box the tee is at the bottom.

    With `notes`, it is large enough for them and for its signs. A map gets its credit, unless the
    page has `credited` it.
    """
    layout = Layout(hole)
    low, high = layout.bounds(6, 0)
    middle, size = (low + high) / 2, high - low
    credit = min(max(round(box.width() / 25), 1), 18) if hole.sketch.map and not credited else 0
    # In a tall box the credit would hide the tee.
    room = box.adjusted(0, 0, 0, -1.3 * credit * (box.height() > box.width()))
    short, long = sorted((room.width(), room.height()))
    scale = min(long / size.real, short / size.imag)
    onto = QTransform.fromTranslate(room.center().x(), room.center().y())
    onto.rotate(-90 if box.height() > box.width() else 0).scale(scale, scale)
    onto.translate(-middle.real, -middle.imag)
    pixel = min(long / 300, _PIXEL) / scale
    lines, labels = ([], []) if notes is None else signs(layout)
    if play:
        lines += [shot_line(play.tee), *([shot_line(play.then, dashed=True)] if play.then else [])]

    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.save()
    painter.setTransform(onto, combine=True)
    paint_areas(painter, ground_areas(layout), printed, pixel)
    paint_traces(painter, lines, printed, 2 * pixel)
    painter.setPen(QPen(printed("ink"), pixel))
    ends = [(play.tee.target, "ball")] if play else []
    for place, role in (0j, "ink"), *ends, (layout.flag, "flag"):
        painter.setBrush(printed(role))
        painter.drawEllipse(QPointF(place.real, place.imag), 4 * pixel, 4 * pixel)
    painter.restore()
    _paint_notes(painter, onto, [*labels, *(notes or ())])
    painter.restore()
    if credit:
        paint_credit(painter, box, MAP_CREDIT, printed, credit)


def _paint_notes(painter: QPainter, onto: QTransform, notes: Sequence[Note]) -> None:
    font = QFont()
    font.setPixelSize(_LETTERS)
    font.setBold(True)
    halo = QPen(printed("pane"), _LETTERS / 5, j=Qt.PenJoinStyle.RoundJoin)
    for note in notes:
        letters = QPainterPath()
        letters.addText(0, 0, font, note.text)
        centre = onto.map(QPointF(note.place.real, note.place.imag))
        centre += QPointF(0, note.down * _LETTERS / 2)
        letters.translate(centre - letters.boundingRect().center())
        painter.strokePath(letters, halo)
        painter.fillPath(letters, printed("ink"))
