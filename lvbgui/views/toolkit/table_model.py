"""The item model of every table."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

Index: TypeAlias = QModelIndex | QPersistentModelIndex
CellText: TypeAlias = Callable[[int, int], str | None]
"""Gives the text for a row and a column."""

ROW_HEIGHT = 23
_ROOT = QModelIndex()
_TEXT, _ALIGNMENT = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.TextAlignmentRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class TableColumn(NamedTuple):
    heading: str = ""
    numeric: bool = False


class TableModel(QAbstractTableModel):
    """Knows a table's shape, and asks its view for a cell's text only when Qt needs it."""

    def __init__(
        self,
        view: QObject,
        text: CellText,
        *,
        spoken: CellText | None = None,
        tip: CellText | None = None,
        row_heading: Callable[[int], str] | None = None,
        is_enabled: Callable[[int, int], bool] | None = None,
    ) -> None:
        super().__init__(view)
        self._texts: Mapping[int, CellText | None] = {
            _TEXT: text,
            Qt.ItemDataRole.AccessibleTextRole: spoken or text,
            Qt.ItemDataRole.ToolTipRole: tip,
        }
        self._row_heading, self._is_enabled = row_heading, is_enabled
        self._rows = 0
        self._columns: Sequence[TableColumn] = ()

    def reshape(self, rows: int, columns: Sequence[TableColumn]) -> None:
        self.beginResetModel()
        self._rows, self._columns = rows, columns
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: Index, role: int = _TEXT) -> Any:
        if role == _ALIGNMENT:
            return self._alignment(index.column())
        text = self._texts.get(role)
        return text(index.row(), index.column()) if text and index.isValid() else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> Any:
        if orientation == Qt.Orientation.Vertical:
            is_shown = role == _TEXT and section < self._rows
            return self._row_heading(section) if self._row_heading and is_shown else None
        if section >= len(self._columns):
            return None
        if role == _ALIGNMENT:
            return self._alignment(section)
        return self._columns[section].heading if role == _TEXT else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if self._is_enabled and not self._is_enabled(index.row(), index.column()):
            return Qt.ItemFlag.NoItemFlags
        return super().flags(index)

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return _RIGHT if self._columns[column].numeric else _LEFT
