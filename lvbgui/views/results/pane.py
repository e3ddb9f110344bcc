"""A titled chart, with a switch between its views and a menu."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QToolButton, QVBoxLayout, QWidget

from lvbgui.views.charts.stack import ChartStack
from lvbgui.views.results.page import Pane, View
from lvbgui.views.toolkit import escaping
from lvbgui.views.toolkit.combo_box import ComboBox

SAVE_PNG, COPY_IMAGE, SAVE_CSV = "Save as PNG…", "Copy image", "Save data as CSV…"


class PaneView(QFrame):
    asked = Signal(str, object)
    """An entry of the menu, and the View that it is for."""
    work_wanted = Signal()
    """The view that was chosen has work to do first."""

    def __init__(self, export_scale: float | None) -> None:
        """A pane that is made for export has no controls."""
        super().__init__()
        self.setObjectName("pane")
        self._pane: Pane = ()
        self._exporting = export_scale is not None
        self.title = escaping.label("title")
        self.charts = ChartStack(export_scale)
        self.switch = ComboBox()
        self.switch.setObjectName("switch")
        self.switch.setAccessibleName("Chart to show")
        self.switch.setToolTip("Other charts and tables")
        self.switch.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
        self.switch.activated.connect(self._show_view)
        self.menu = QMenu(self)
        for text in (SAVE_PNG, COPY_IMAGE, SAVE_CSV):
            self.menu.addAction(text)
        self.menu.triggered.connect(lambda action: self.asked.emit(action.text(), self.view))
        self.menu.setEnabled(False)
        button = QToolButton()
        button.setObjectName("menu")
        button.setText("···")
        button.setAccessibleName("Save or copy this chart")
        button.setToolTip(button.accessibleName())
        button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setMenu(self.menu)

        header = QHBoxLayout()
        header.addWidget(self.title, 1)
        header.addWidget(self.switch, 0, Qt.AlignmentFlag.AlignTop)
        header.addWidget(button, 0, Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 8, 8, 6)
        layout.setSpacing(4)
        layout.addLayout(header)
        layout.addWidget(self.charts, 1)
        self._layout, self._button = layout, button
        button.setHidden(self._exporting)

    @property
    def view(self) -> View:
        return self._pane[self.switch.currentIndex()]

    def host(self, sheet: QWidget) -> None:
        """Show these fields in place of the chart, which is then only for export."""
        self.charts.hide()
        self.switch.hide()
        self._layout.addWidget(sheet)
        sheet.show()

    def show_charts(self) -> None:
        """Go back to the chart, once the fields are hidden."""
        self.charts.show()
        self.switch.setHidden(len(self._pane) < 2)
        if self._pane:
            self._show_view()

    def show_pane(self, pane: Pane) -> None:
        before, names = [view.name for view in self._pane], [view.name for view in pane]
        self._pane = pane
        self.menu.setEnabled(True)
        if names != before:
            chosen = self.switch.currentText() if names[:1] == before[:1] else ""
            self.switch.clear()
            self.switch.addItems(names)
            self.switch.setCurrentIndex(names.index(chosen) if chosen in names else 0)
            self.switch.setHidden(self._exporting or len(pane) == 1)
        self._show_view()

    def switch_to(self, name: str) -> None:
        if (index := self.switch.findText(name)) >= 0:
            self.switch.setCurrentIndex(index)
            self._show_view()

    def _show_view(self) -> None:
        if self.view.work and not self._exporting:
            self.work_wanted.emit()
            return
        self.title.setText(self.view.title)
        if not self.charts.isHidden():
            self.charts.show_chart(self.view.chart(), self.view.title)
            # A chart is made when first shown, which would put it last in the window's order.
            if chart := self.charts.currentWidget():
                self.setTabOrder(self._button, chart)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu.popup(event.globalPos())
