"""The right-hand side of every tab, and of every exported picture: a Page, laid out."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from lvbgui.views.results.page import Page
from lvbgui.views.results.pane import PaneView
from lvbgui.views.toolkit import escaping

_LARGE, _SMALL, _SHORT_TABLE, _TALL_MAP = 215, 135, 520, 400


class _FigureView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("pane")
        self.value, self.label = escaping.label("figure"), escaping.label("note")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 6, 6, 6)
        layout.setSpacing(0)
        layout.addWidget(self.value)
        layout.addWidget(self.label, 1)
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop)


class ResultsPanel(QWidget):
    changed = Signal(object)
    asked = Signal(str, object)
    work_wanted = Signal()

    def __init__(self, export_scale: float | None = None) -> None:
        super().__init__()
        self._export_scale = export_scale
        self.page: Page | None = None
        # A picture's headlines must still read when a chat shrinks it to a third.
        self.answer = escaping.label("answer" if export_scale is None else "poster")
        self.subject, self.advice = escaping.label("subject"), escaping.label("advice")
        self.note, self.caption = escaping.label("note"), escaping.label("note")
        for text in (self.answer, self.advice):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.figures: list[_FigureView] = []
        self.panes: list[PaneView] = []
        self._figure_row, self._grid = QHBoxLayout(), QGridLayout()
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 1)
        headline = QVBoxLayout()
        headline.setSpacing(3)
        if export_scale is not None:
            headline.addLayout(self._masthead())
        headline.addWidget(self.answer)
        headline.addWidget(self.advice)
        headline.addWidget(self.note)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 12, 16, 12)
        layout.setSpacing(10)
        layout.addLayout(headline)
        layout.addLayout(self._figure_row)
        layout.addLayout(self._grid, 1)
        layout.addWidget(self.caption)
        self.caption.setHidden(export_scale is None)

    def _masthead(self) -> QHBoxLayout:
        brand, line = escaping.label("brand", "lvbgui"), QHBoxLayout()
        line.addWidget(self.subject, 1)
        line.addWidget(brand, 0, Qt.AlignmentFlag.AlignTop)
        return line

    def show_page(self, page: Page) -> None:
        before, self.page = self.page, page
        self.answer.setText(page.answer)
        for line, text in ((self.advice, page.advice), (self.note, page.note)):
            line.setText(text)
            line.setHidden(not text)
        self.subject.setText(page.subject)
        self.caption.setText(page.caption)
        while len(self.figures) < len(page.figures):
            self.figures.append(_FigureView())
            self._figure_row.addWidget(self.figures[-1], 1)
        for index, tile in enumerate(self.figures):
            tile.setHidden(index >= len(page.figures))
        for tile, figure in zip(self.figures, page.figures, strict=False):
            tile.value.setText(figure.value)
            tile.label.setText(figure.label)
        if before is None or len(before.panes) != len(page.panes):
            self._place_panes(len(page.panes))
            if self.panes and self.panes[0].charts.isHidden():
                self._size_first_pane()
        for view, pane in zip(self.panes, page.panes, strict=False):
            view.show_pane(pane)

    def host(self, sheet: QWidget) -> None:
        """The fields stay in the first pane, even while there is no result."""
        if sheet.isHidden() or not self.isAncestorOf(sheet):
            if not self.panes:
                self._place_panes(1)
            self.panes[0].host(sheet)
            self._size_first_pane()

    def stop_hosting(self, sheet: QWidget) -> None:
        if self.isAncestorOf(sheet) and not sheet.isHidden():
            sheet.hide()
            self.panes[0].show_charts()

    def switch_to(self, name: str) -> None:
        for pane in self.panes:
            pane.switch_to(name)

    @property
    def chosen_views(self) -> set[str]:
        return {pane.switch.currentText() for pane in self.panes}

    def as_shown(self) -> Page:
        """The page with only the view that each pane is switched to."""
        assert self.page
        return replace(self.page, panes=[[c.view] for c in self.panes[: len(self.page.panes)]])

    def _size_panes(self) -> None:
        self._size_first_pane()
        for pane in self.panes[1:]:
            pane.charts.setMinimumHeight(max(_SMALL, pane.charts.bars_height))

    def _size_first_pane(self) -> None:
        """A short table takes just the room for its rows, and leaves the rest to the others."""
        if self.panes[0].charts.isHidden():
            self._grid.setRowStretch(0, 0)
            self._grid.setRowStretch(1, 2)
            return
        assert self.page
        charts, alone = self.panes[0].charts, len(self.page.panes) == 1
        height = charts.table_height
        short = height is not None and (height <= _SHORT_TABLE or alone)
        least = min(max(charts.map_height, _LARGE), _TALL_MAP)
        charts.setMinimumHeight(height if height and short else least)
        self._grid.setRowStretch(0, 0 if short else 3)

    def _place_panes(self, count: int) -> None:
        while len(self.panes) < count:
            self.panes.append(pane := PaneView(self._export_scale))
            pane.charts.setMinimumHeight(_SMALL)
            pane.charts.fitted.connect(self._size_panes)
            pane.charts.changed.connect(self.changed)
            pane.asked.connect(self.asked)
            pane.work_wanted.connect(self.work_wanted)
        for index, pane in enumerate(self.panes):
            self._grid.removeWidget(pane)
            row, column = divmod(index + 1, 2) if index else (0, 0)
            if row and not column:
                self._grid.setRowStretch(row, 2 * (index < count))
            if index < count:
                alone = index == 0 or (column == 0 and index == count - 1)
                self._grid.addWidget(pane, row, column, 1, 2 if alone else 1)
            pane.setHidden(index >= count)
