"""A table of numbers, on screen and as CSV."""

import csv
import io
import re
from itertools import zip_longest
from numbers import Real
from typing import Any

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from lvbgui.views.charts.specs import Chart, Column, Plot, Table
from lvbgui.views.toolkit.table_model import ROW_HEIGHT, TableColumn, TableModel

_MOST_WRAPPED_ROWS = 80
_CELL_PADDING = 10


def numbers_of(chart: Chart) -> Table:
    if isinstance(chart, Table):
        return chart
    if chart.table:
        return chart.table()
    assert isinstance(chart, Plot)
    values = [dict(zip(_plain(s.x), _plain(s.y), strict=True)) for s in chart.series]
    places = sorted({x for series in values for x in series})
    named = [chart.x.reading(x) for x in places] if chart.x.name else places
    columns = (
        Column(series.name, [found.get(x) for x in places])
        for series, found in zip(chart.series, values, strict=True)
    )
    return Table([Column(chart.x.title, named), *columns])


def as_csv(table: Table) -> bytes:
    """With a byte-order mark, without which Excel misreads ★."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_inert(column.heading) for column in table.columns)
    writer.writerows(zip_longest(*(map(_inert, _plain(each.values)) for each in table.columns)))
    return text.getvalue().encode("utf-8-sig")


def _plain(values: Any) -> list[Any]:
    return values.tolist() if isinstance(values, np.ndarray) else list(values)


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return cell if re.fullmatch(r"[-+]\d+(\.\d+)?", cell) else f"'{cell}"
    return cell


def _text(column: Column, row: int) -> str:
    value = column.values[row] if row < len(column.values) else None
    return "" if value is None else column.show(value)


def _is_numeric(column: Column) -> bool:
    return isinstance(next((value for value in column.values if value is not None), None), Real)


class TableView(QTableView):
    fitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._table = Table(())
        self._model = TableModel(self, lambda row, at: _text(self._table.columns[at], row))
        self.setModel(self._model)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionsClickable(False)

    def show_chart(self, table: Table) -> None:
        scrolled = self.verticalScrollBar().value()
        self._table = table
        columns = [TableColumn(column.heading, _is_numeric(column)) for column in table.columns]
        self._model.reshape(table.length, columns)
        self._fit()
        self.verticalScrollBar().setValue(scrolled)

    @property
    def full_height(self) -> int:
        return self.horizontalHeader().sizeHint().height() + self.verticalHeader().length() + 2

    def _fit(self) -> None:
        """Spare width is shared out by need. If there is too little, the widest columns wrap."""
        width = self.fontMetrics().horizontalAdvance
        rows, room = self._model.rowCount(), self.viewport().width()
        sample = range(0, rows, rows // _MOST_WRAPPED_ROWS + 1)
        padding = 20 if len(sample) == rows else 20 + width("×10⁻⁰⁰")  # for rows left unmeasured
        needs = [
            padding + max(map(width, {column.heading, *(_text(column, row) for row in sample)}))
            for column in self._table.columns
        ]
        if not needs:
            return
        spare, wraps = room - sum(needs), rows <= _MOST_WRAPPED_ROWS
        if spare < 0 and wraps:
            cap = max(needs)
            while cap > 120 and sum(min(need, cap) for need in needs) > room:
                cap -= 4
            needs = [min(need, cap) for need in needs]
        # Qt wraps a row to measure it as if the style sheet gave its cells no padding.
        for index, need in enumerate(needs):
            self.setColumnWidth(index, need - _CELL_PADDING)
        for row in range(rows if wraps else 0):
            wrapped = self.sizeHintForRow(row) + 4 if spare < 0 else 0
            self.setRowHeight(row, max(wrapped, ROW_HEIGHT))
        for index, need in enumerate(needs):
            self.setColumnWidth(index, need + max(spare, 0) * need // sum(needs))
        self.fitted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
