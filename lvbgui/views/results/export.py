"""Pictures that stand alone: laid out afresh at a fixed size, whatever the window's."""

import re
from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, QEventLoop, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLayout, QTableView

from lvbgui.views.charts.specs import Table
from lvbgui.views.charts.table import as_csv, numbers_of
from lvbgui.views.results.page import Page, View
from lvbgui.views.results.panel import ResultsPanel
from lvbgui.views.text.formatting import number, without_locale
from lvbgui.views.toolkit import theme

PAGE_WIDTH, VIEW_WIDTH = 1100, 900
SCALES = (2, 1, 3, 4)
_MOST_ROWS = 72


def page_image(page: Page, scale: int) -> QImage:
    return _render(page, PAGE_WIDTH, 640 + 270 * (len(page.panes) // 2), scale)


def view_image(page: Page, view: View, scale: int) -> QImage:
    chart, caption = view.chart(), page.caption
    if isinstance(chart, Table) and chart.length > _MOST_ROWS:
        caption = f"The first {_MOST_ROWS} of {number(chart.length)} rows. {caption}"
        chart = Table([replace(c, values=c.values[:_MOST_ROWS]) for c in chart.columns])
    panes = [[view._replace(chart=lambda: chart)]]
    alone = Page(page.answer, "", (), panes, caption, subject=page.subject)
    return _render(alone, VIEW_WIDTH, 0 if isinstance(chart, Table) else 620, scale)


def _render(page: Page, width: int, height: int, scale: int) -> QImage:
    """It grows as far as its text and tables need."""
    panel = ResultsPanel(export_scale=scale)
    panel.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    if layout := panel.layout():
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
    panel.show_page(page)
    panel.resize(width, 2000)
    panel.show()
    _settle()
    tables = panel.panes[0].findChildren(QTableView)
    width += max([0, *(t.horizontalHeader().length() - t.viewport().width() for t in tables)])
    for _ in range(2):  # a table's height follows from its width
        panel.resize(width, max(height, panel.heightForWidth(width)))
        _settle()
    _let_the_window_paint(scale)
    image = QImage(panel.size() * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    image.fill(theme.colour("page"))
    _let_the_window_paint(scale)
    panel.render(image)
    panel.close()
    panel.deleteLater()
    return image


def _settle() -> None:
    QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def _let_the_window_paint(scale: int) -> None:
    """Give it a turn between the steps of a large picture, which take a tenth of a second each."""
    if scale > 2:
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def as_png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def stem(key: str, view: View) -> str:
    return "-".join([key, *re.findall(r"[^\W_]+", view.name.lower())])


def view_csv(view: View) -> bytes:
    """Give a view's numbers as a CSV file, which is the same in every locale."""
    with without_locale():
        return as_csv(numbers_of(view.chart()))


def every_file(key: str, page: Page) -> Iterator[tuple[str, bytes]]:
    """The names and contents of a tab's picture, and of each chart's picture and numbers."""
    yield f"{key}.png", as_png(page_image(page, SCALES[0]))
    for pane in page.panes:
        for view in pane:
            yield f"{stem(key, view)}.png", as_png(view_image(page, view, SCALES[0]))
            yield f"{stem(key, view)}.csv", view_csv(view)
