"""A long list with columns, of which one row is chosen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView

from lvbgui.views.forms.controls import OnEdit, Rows
from lvbgui.views.toolkit.table_model import ROW_HEIGHT, Index, TableColumn, TableModel

_ROWS_ON_SHOW, _PADDING = 18, 14
_WIDEST_COLUMN = 200  # which leaves room for the results in the smallest window


class RowList(QTableView):
    control: Rows

    def __init__(self, on_edit: OnEdit) -> None:
        super().__init__()
        self._on_edit, self._showing = on_edit, False
        self._shown = Rows("", (), (), lambda _row: ())
        self._model = TableModel(self, lambda row, column: self._shown.texts(row)[column])
        self.setObjectName("rows")
        self.setModel(self._model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setStretchLastSection(True)
        self.setFixedHeight((_ROWS_ON_SHOW + 1) * ROW_HEIGHT + 2)

    def show_value(self, value: object) -> None:
        self._showing = True
        values = self.control.values
        before, self._shown = self._shown, self.control
        if (values, self.control.columns) == (before.values, before.columns):
            self.viewport().update()
        else:
            columns = [TableColumn(each.heading, each.numeric) for each in self.control.columns]
            self._model.reshape(len(values), columns)
            self._size_columns()
        row = values.index(value) if value in values else 0
        if row != self.currentIndex().row():
            self.selectRow(row)
        self._showing = False

    def _size_columns(self) -> None:
        measure = self.fontMetrics().horizontalAdvance
        needs = (measure(column.longest) + _PADDING for column in self.control.columns)
        widths = [min(need, _WIDEST_COLUMN) for need in needs]
        for at, width in enumerate(widths):
            self.setColumnWidth(at, width)
        self.setMinimumWidth(sum(widths) + self.verticalScrollBar().sizeHint().width() + 2)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._showing and current.isValid() and current.row() != previous.row():
            self._on_edit(self.control, self.control.values[current.row()])
