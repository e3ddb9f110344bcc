import csv

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lvbgui.views.charts.specs import Axis, Bars, Column, Curve, Plot, Table
from lvbgui.views.charts.table import as_csv
from lvbgui.views.results import export
from lvbgui.views.results.page import Page, View
from lvbgui.views.toolkit import theme


def wheel(chart, x, y, notches):
    point = chart.to_pixels(x, y)
    still = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    beyond = QPointF(chart.viewport().mapToGlobal(point))
    event = QWheelEvent(point, beyond, QPoint(), QPoint(0, 120 * notches), *still, False)
    QApplication.sendEvent(chart.viewport(), event)


def pixels_of(image, role):
    rgb = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width())
    return rgb == theme.colour(role).rgb()


def picture(series, scale):
    view = View("Test", "Test", lambda: Plot(Axis("x"), Axis("y", low=0, high=2), [series]))
    return export.view_image(Page("Answer", "", (), [[view]], "Caption"), view, scale)


def test_zoom_stays_within_the_data_and_a_double_click_resets_it(user):
    user.open_tab("Knapsack")
    chart = user.chart("Calls")
    wheel(chart, 50, 10, 3)
    low, high = chart.shown[0]
    assert 1 < low < 50 < high < 100
    user.type("Items on offer", "45")
    assert chart.shown[0] == (low, high)
    QTest.mouseDClick(chart.viewport(), Qt.MouseButton.LeftButton)
    assert chart.shown[0] == (1, 100)
    wheel(chart, 50, 10, -9)
    assert chart.shown[0] == pytest.approx((1, 100))


@pytest.mark.parametrize("scale", [1, 2, 3, 4])
def test_a_tab_is_exported_at_any_scale_whatever_the_window(user, tmp_path, scale):
    user.window.resize(960 + 100 * scale, 600)
    with user.choosing(tmp_path / "tab", f"{scale}×"):
        user.click("Export PNG")
    image = QImage(str(tmp_path / "tab.png"))
    assert (image.width(), image.height()) == (1100 * scale, 910 * scale)
    assert pixels_of(image, "accent").sum() > 2000 * scale**2


def test_lines_thicken_with_the_scale(user):
    line = Curve("", [0, 1], [1, 1], "good")
    thickness = [pixels_of(picture(line, k), "good")[:, 400 * k].sum() for k in (1, 4)]
    assert 1 <= thickness[0] <= 3
    assert 9 <= thickness[1] <= 11


def test_a_spike_among_100_000_bars_is_drawn(user):
    heights = np.zeros(100_000)
    heights[54_321] = 2
    assert pixels_of(picture(Bars("", np.arange(100_000), heights, "good"), 1), "good").sum() > 300


def test_a_cards_menu(user, tmp_path):
    user.open_tab("Knapsack")
    with user.choosing(tmp_path / "calls"):
        user.pane_menu("Calls", "Save as PNG")
    user.pane_menu("Calls", "Copy image")
    saved = QImage(str(tmp_path / "calls.png"))
    assert saved.width() == 1800
    assert bytes(QApplication.clipboard().image().constBits()) == bytes(saved.constBits())
    with user.choosing(tmp_path / "best"):
        user.pane_menu("Best value", "Save data as CSV")
    rows = list(csv.reader((tmp_path / "best.csv").read_text("utf-8-sig").splitlines()))
    assert (rows[0], rows[20]) == (["Items on offer", "Best value"], ["20", "2335"])


def test_a_failed_export_says_so(user, tmp_path):
    (path := tmp_path / "locked.png").write_text("old")
    with user.choosing(path):
        path.chmod(0o444)
        user.click("Export PNG")
    assert "Cannot save locked.png" in user.message()


def test_a_name_cannot_become_a_formula():
    names = ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "tent", "+5", -2]
    lines = as_csv(Table([Column("=A1", names)])).decode("utf-8-sig").splitlines()
    assert lines == ["'=A1", "'=1+1", "'+A1", "'-A1", "'@SUM(A1)", "' =1", "tent", "+5", "-2"]


def test_the_theme_reaches_the_charts(user):
    for choice, is_dark in (("Dark", True), ("Light", False)):
        user.menu("View", choice)
        image = user.controller.results.panes[0].charts.grab().toImage()
        assert (image.pixelColor(1, 1).lightness() < 100) == is_dark
        assert pixels_of(image, "accent").sum() > 300
