"""One widget that shows any kind of chart."""

from functools import cache
from typing import Any

from pyqtgraph.util.garbage_collector import GarbageCollector
from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QStackedWidget

from lvbgui.views.charts.canvas import Canvas
from lvbgui.views.charts.heatmap import HeatmapCanvas
from lvbgui.views.charts.named_bars import NamedBarsView
from lvbgui.views.charts.picture_table import PictureTableView
from lvbgui.views.charts.plot import PlotCanvas
from lvbgui.views.charts.scene import SceneCanvas
from lvbgui.views.charts.specs import Chart, Heatmap, NamedBars, PictureTable, Plot, Scene, Table
from lvbgui.views.charts.table import TableView

_WIDGETS: dict[type, type[Any]] = {
    Plot: PlotCanvas,
    Heatmap: HeatmapCanvas,
    Scene: SceneCanvas,
    Table: TableView,
    PictureTable: PictureTableView,
    NamedBars: NamedBarsView,
}


@cache
def collect_garbage_on_this_thread() -> object:
    """Left to itself, Python would also collect on a worker, and free Qt objects there."""
    return GarbageCollector(interval=1.0)


class ChartStack(QStackedWidget):
    changed = Signal(object)
    fitted = Signal()
    """`table_height` or `map_height` may have changed."""

    def __init__(self, export_scale: float | None) -> None:
        super().__init__()
        self._export_scale = export_scale

    def sizeHint(self) -> QSize:
        """A chart takes the room that there is, and asks for none."""
        return QSize(120, 80)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_chart(self, chart: Chart, title: str) -> None:
        kind = _WIDGETS[type(chart)]
        made = (self.widget(index) for index in range(self.count()))
        widget: Any = next((widget for widget in made if type(widget) is kind), None)
        if widget is None:
            widget = kind()
            if isinstance(widget, Canvas):
                widget.export_scale = self._export_scale
            else:
                widget.fitted.connect(self.fitted)
            if isinstance(widget, Canvas | PictureTableView):
                widget.changed.connect(self.changed)
            self.addWidget(widget)
        widget.setAccessibleName(title)
        self.setCurrentWidget(widget)
        widget.show_chart(chart)
        self.fitted.emit()

    @property
    def map_height(self) -> int:
        """What a heatmap on show needs for a legible letter in each row; else 0."""
        widget = self.currentWidget()
        heatmap = widget.heatmap if isinstance(widget, HeatmapCanvas) else None
        return 12 * len(heatmap.kinds) + 70 if heatmap else 0

    @property
    def bars_height(self) -> int:
        """What named bars on show need for all of their names; else 0."""
        widget = self.currentWidget()
        return widget.least_height if isinstance(widget, NamedBarsView) else 0

    @property
    def table_height(self) -> int | None:
        """What a table on show needs for all of its rows."""
        widget = self.currentWidget()
        return widget.full_height if isinstance(widget, TableView) else None
