"""A table whose rows have a picture, and open when they are clicked."""

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from lvbgui.views.charts.specs import PictureTable
from lvbgui.views.charts.table import TableView
from lvbgui.views.toolkit.table_model import Index

_PICTURE_WIDTH, _ROW_HEIGHT, _PADDING = 140, 38, 16
_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space


class _Cells(QStyledItemDelegate):
    table: PictureTable

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        font = option.font
        font.setBold(self.table.bold[index.row()])
        option.font = font
        option.state &= ~QStyle.StateFlag.State_HasFocus
        if index.column() == self.table.beside:
            option.rect = option.rect.adjusted(_PICTURE_WIDTH + _PADDING, 0, 0, 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if index.column() == self.table.beside and (picture := self.table.pictures[index.row()]):
            left, middle = option.rect.left() + _PADDING / 2, QRectF(option.rect).center().y()
            height = _ROW_HEIGHT - 4
            picture(painter, QRectF(left, middle - height / 2, _PICTURE_WIDTH, height))


class PictureTableView(TableView):
    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._cells = _Cells(self)
        self.setItemDelegate(self._cells)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)

    def show_chart(self, table: PictureTable) -> None:  # type: ignore[override]
        self._cells.table = table
        super().show_chart(table)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS and self.currentIndex().isValid():
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open(self, index: Index) -> None:
        self.changed.emit(self._cells.table.click(index.row()))

    def _fit(self) -> None:
        """Give the column with the pictures all that the others leave, and wrap its text."""
        if not self.model().rowCount():
            return
        table, metrics = self._cells.table, self.fontMetrics()
        room = self.viewport().width()
        for at, column in enumerate(table.columns):
            if at != table.beside:
                width = max(metrics.horizontalAdvance(column.heading), self.sizeHintForColumn(at))
                self.setColumnWidth(at, width + _PADDING)
                room -= width + _PADDING
        room = max(room, 2 * _PICTURE_WIDTH)
        self.setColumnWidth(table.beside, room)
        for row, text in enumerate(table.columns[table.beside].values):
            font = self.font()
            font.setBold(table.bold[row])
            lines = QRect(0, 0, room - _PICTURE_WIDTH - 2 * _PADDING, 0)
            needs = QFontMetrics(font).boundingRect(lines, Qt.TextFlag.TextWordWrap, text).height()
            self.setRowHeight(row, max(needs + 4, _ROW_HEIGHT))
        self.fitted.emit()
