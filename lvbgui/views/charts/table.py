"""A table of numbers, on screen and as CSV."""

import csv
import io
import re
from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from lvbgui.views.charts.specs import Chart, Column, Plot, Table

ROW_HEIGHT = 23
_MOST_WRAPPED_ROWS = 80

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_TEXT, _ALIGNMENT = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.TextAlignmentRole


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
    columns = [_plain(column.values) for column in table.columns]
    for row in range(table.length):
        writer.writerow(_inert(values[row]) if row < len(values) else "" for values in columns)
    return text.getvalue().encode("utf-8-sig")


def _plain(values: Any) -> list[Any]:
    return values.tolist() if isinstance(values, np.ndarray) else list(values)


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(cell, str) and re.match(r"\s*[=+\-@]", cell):
        return cell if re.fullmatch(r"[-+]\d+(\.\d+)?", cell) else f"'{cell}"
    return cell


def _text(column: Column, row: int) -> str:
    value = column.values[row] if row < len(column.values) else None
    return "" if value is None else column.show(value)


def _alignment(column: Column) -> Qt.AlignmentFlag:
    first = next((value for value in column.values if value is not None), None)
    side = Qt.AlignmentFlag.AlignRight if isinstance(first, Real) else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter


class _Model(QAbstractTableModel):
    """Qt asks several questions for each cell that it paints, so the answers are kept ready."""

    table, rows = Table(()), 0
    _alignments: Sequence[Qt.AlignmentFlag] = ()

    def show(self, table: Table) -> None:
        self.beginResetModel()
        self.table, self.rows = table, table.length
        self._alignments = [_alignment(column) for column in table.columns]
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.rows

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def data(self, index: _Index, role: int = _TEXT) -> Any:
        if role == _ALIGNMENT:
            return self._alignments[index.column()]
        return _text(self.table.columns[index.column()], index.row()) if role == _TEXT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Horizontal and section < len(self.table.columns):
            if role == _ALIGNMENT:
                return self._alignments[section]
            if role == _TEXT:
                return self.table.columns[section].heading
        return None


class TableView(QTableView):
    fitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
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
        self._model.show(table)
        self._fit()
        self.verticalScrollBar().setValue(scrolled)

    @property
    def full_height(self) -> int:
        return self.horizontalHeader().sizeHint().height() + self.verticalHeader().length() + 2

    def _fit(self) -> None:
        """Spare width is shared out by need. If there is too little, the widest columns wrap."""
        model, width = self._model, self.fontMetrics().horizontalAdvance
        rows, room = model.rows, self.viewport().width()
        sample = range(0, rows, rows // _MOST_WRAPPED_ROWS + 1)
        padding = 20 if len(sample) == rows else 20 + width("×10⁻⁰⁰")  # for rows left unmeasured
        needs = [
            padding + max(map(width, {column.heading, *(_text(column, row) for row in sample)}))
            for column in model.table.columns
        ]
        if not needs:
            return
        spare, wraps = room - sum(needs), rows <= _MOST_WRAPPED_ROWS
        if spare < 0 and wraps:
            cap = max(needs)
            while cap > 120 and sum(min(need, cap) for need in needs) > room:
                cap -= 4
            needs = [min(need, cap) for need in needs]
        for index, need in enumerate(needs):
            self.setColumnWidth(index, need + max(spare, 0) * need // sum(needs))
        for row in range(rows if wraps else 0):
            wrapped = self.sizeHintForRow(row) + 4 if spare < 0 else 0
            self.setRowHeight(row, max(wrapped, ROW_HEIGHT))
        self.fitted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
