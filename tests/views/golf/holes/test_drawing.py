import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPolygonF

from lvbgui.engine.golf.model.sketch import Sketch, SketchedHole
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.views.charts.hole_drawing import ground_areas


@pytest.mark.parametrize("bend", [-90, -60, 0, 25, 90])
def test_trees_are_drawn_where_the_ball_finds_them(bend):
    layout = Layout(SketchedHole(sketch=Sketch(bend=bend, corner=230), par=4, length=410))
    woods = [
        QPolygonF([QPointF(point.real, point.imag) for point in area.outline])
        for area in ground_areas(layout)
        if area.colour == "trees"
    ]
    places = np.random.default_rng(1).uniform((-300, -300), (700, 300), (500, 2))
    drawn = [
        any(wood.containsPoint(QPointF(*place), Qt.FillRule.OddEvenFill) for wood in woods)
        for place in places
    ]
    assert drawn == [layout.lie(place) == Lie.TREES for place in places @ [1, 1j]]
