"""A long list with columns, of which one row is chosen."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from lvbgui.views.forms.controls import Rows

_ROW_HEIGHT, _ROWS_ON_SHOW = 23, 15
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Model(QAbstractTableModel):
    rows = Rows("", (), (), lambda _row: ())

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows.values)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows.columns)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.rows.texts(index.row())[index.column()]
        return self._alignment(index.column(), role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.rows.columns):
            return None
        heading = self.rows.columns[section].heading
        return heading if role == Qt.ItemDataRole.DisplayRole else self._alignment(section, role)

    def _alignment(self, column: int, role: int) -> Qt.AlignmentFlag | None:
        if role != Qt.ItemDataRole.TextAlignmentRole:
            return None
        numeric = self.rows.columns[column].numeric
        side = Qt.AlignmentFlag.AlignRight if numeric else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class RowList(QTableView):
    control: Rows

    def __init__(self, report: Callable[[Any, object], None]) -> None:
        super().__init__()
        self._model, self._report, self._showing = _Model(self), report, False
        self.setObjectName("rows")
        self.setModel(self._model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)
        self.setFixedHeight((_ROWS_ON_SHOW + 1) * _ROW_HEIGHT + 2)

    def show_value(self, value: object) -> None:
        self._showing = True
        values = self.control.values
        if values == self._model.rows.values:
            self._model.rows = self.control
            self.viewport().update()
        else:
            self._model.beginResetModel()
            self._model.rows = self.control
            self._model.endResetModel()
            self._size_columns()
        row = values.index(value) if value in values else 0
        if row != self.currentIndex().row():
            self.selectRow(row)
        self._showing = False

    def _size_columns(self) -> None:
        modes = QHeaderView.ResizeMode
        for at, column in enumerate(self.control.columns):
            mode = modes.Fixed if column.longest else modes.Stretch
            self.horizontalHeader().setSectionResizeMode(at, mode)
            self.setColumnWidth(at, self.fontMetrics().horizontalAdvance(column.longest) + 14)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, self.height())

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        super().currentChanged(current, previous)
        if not self._showing and current.isValid() and current.row() != previous.row():
            self._report(self.control, self.control.values[current.row()])
