"""A grid of cells that is typed into like a spreadsheet."""

import re
from collections.abc import Hashable, Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from lvbgui.views.forms.controls import Cell, CellEdit
from lvbgui.views.toolkit.table_model import Index, TableColumn, TableModel
from lvbgui.views.toolkit.theme import colour

ROW_HEIGHT, _LEAST_WIDTH = 24, 24
_Place = tuple[int, int]
_ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class _Painter(QStyledItemDelegate):
    def __init__(self, grid: "CellGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, box = self._grid, QRect(option.rect)
        cell = grid.cell_at(index)
        painter.save()
        painter.fillRect(box, colour("page" if cell.key is None else "pane"))
        if index == grid.currentIndex() and grid.hasFocus():
            self._frame(painter, box, "accent")
        elif cell.style == "error":
            self._frame(painter, box, "error")
        font = painter.font()
        font.setBold(cell.style == "total")
        painter.setFont(font)
        faint = cell.style == "heading" or not cell.text
        painter.setPen(colour("error" if cell.style == "error" else "muted" if faint else "ink"))
        side = Qt.AlignmentFlag.AlignHCenter if index.column() else Qt.AlignmentFlag.AlignLeft
        box.adjust(1 if index.column() else 6, 0, -1, 0)
        text = cell.text or cell.hint
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, text)
        painter.restore()

    @staticmethod
    def _frame(painter: QPainter, box: QRect, role: str) -> None:
        painter.setPen(QPen(colour(role), 2, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(box.adjusted(1, 1, -1, -1))


class CellGrid(QTableView):
    """Reports each keystroke, and shows only what its owner then gives to `show_cells`.

    Typing replaces a cell's text, unless F2 or a double click came first. Tab moves along a row,
    and so does Enter unless it `goes_down`. Both leave the grid after its last cell.
    """

    edited = Signal(CellEdit)

    def __init__(self, goes_down: bool = False) -> None:
        super().__init__()
        self.cells: Sequence[Sequence[Cell]] = ()
        self._model = TableModel(
            self,
            lambda row, column: self._cell(row, column).text,
            spoken=self._spoken,
            is_enabled=lambda row, column: self._cell(row, column).key is not None,
        )
        self._goes_down = goes_down
        self._widths: Sequence[int] = ()
        self._typing = False
        self.setObjectName("cells")
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.doubleClicked.connect(self._go_on_typing)

    def cell_at(self, index: Index) -> Cell:
        return self._cell(index.row(), index.column())

    def _cell(self, row: int, column: int) -> Cell:
        line = self.cells[row] if 0 <= row < len(self.cells) else ()
        return line[column] if 0 <= column < len(line) else Cell()

    def _spoken(self, row: int, column: int) -> str:
        cell = self._cell(row, column)
        return f"{cell.name}: {cell.text}" if cell.name else cell.text

    def show_cells(self, cells: Sequence[Sequence[Cell]], widths: Sequence[int]) -> None:
        """A width is in pixels; a negative one is a share of the room that is left."""
        key = self.cell_at(self.currentIndex()).key
        before, self.cells = self.cells, cells
        if _shape(cells) != _shape(before):
            self._model.reshape(len(cells), [TableColumn()] * max(map(len, cells), default=0))
            self.clearSpans()
            for row, line in enumerate(cells):
                for column, cell in enumerate(line):
                    if cell.span > 1:
                        self.setSpan(row, column, 1, cell.span)
            self.go_to(key)
            self.updateGeometry()
        self._widths = widths
        self._fit()
        self.viewport().update()

    def go_to(self, key: Hashable) -> None:
        """Move to the cell with this key, or else to the first."""
        places = self._places()
        wanted = [(row, column) for row, column in places if self.cells[row][column].key == key]
        self._move_to(next(iter(wanted or places), None))

    def sizeHint(self) -> QSize:
        width = sum(width if width > 0 else _LEAST_WIDTH for width in self._widths)
        return QSize(width + 2, len(self.cells) * ROW_HEIGHT + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        room = self.viewport().width() - sum(width for width in self._widths if width > 0)
        shares = -sum(width for width in self._widths if width < 0)
        for column, width in enumerate(self._widths):
            if width < 0:
                share, width = -width, max(room * -width // shares, _LEAST_WIDTH)
                room, shares = room - width, shares - share
            self.setColumnWidth(column, width)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._typing = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._typing = False
        if event.reason() == Qt.FocusReason.TabFocusReason:
            self.go_to(None)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return self._step(1 if forwards else -1) or self._leave(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, cell = Qt.Key(event.key()), self.cell_at(self.currentIndex())
        commanding = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if event.matches(QKeySequence.StandardKey.Paste):
            self._report(QGuiApplication.clipboard().text(), pasted=True)
        elif event.matches(QKeySequence.StandardKey.Copy):
            QGuiApplication.clipboard().setText(cell.text)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            way = -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            if commanding or not self._step(way, self._goes_down):
                self._leave(way > 0)
        elif key in _ARROWS:
            self._move_by(*_ARROWS[key])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._move_to(self._places()[0 if key == Qt.Key.Key_Home else -1])
        elif key == Qt.Key.Key_F2:
            self._go_on_typing()
        elif key == Qt.Key.Key_Delete:
            self._report("")
        elif key == Qt.Key.Key_Backspace:
            if not cell.text and cell.whole:
                self._step(-1, self._goes_down)
            text = self.cell_at(self.currentIndex()).text
            self._report(text[:-1] if self._typing else "")
        elif key == Qt.Key.Key_Space and not cell.is_text:
            self._step(1, self._goes_down)
        elif event.text().isprintable() and event.text() and not commanding:
            self._type(event.text())
        else:
            event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self._type(event.commitString())

    def _type(self, keys: str) -> None:
        cell = self.cell_at(self.currentIndex())
        text = cell.text + keys if self._typing else keys
        overflows = cell.whole and text != keys and not re.fullmatch(cell.whole, text)
        moves_on = overflows and re.fullmatch(cell.whole, keys) and self._step(1, self._goes_down)
        self._report(keys if moves_on else text)

    def _report(self, text: str, pasted: bool = False) -> None:
        if (key := self.cell_at(self.currentIndex()).key) is not None:
            self.edited.emit(CellEdit(key, text, pasted))
            if self.cell_at(self.currentIndex()).text.casefold() == text.casefold():  # it was taken
                self._typing = bool(text) and not pasted

    def _go_on_typing(self) -> None:
        self._typing = True

    def _places(self, by_column: bool = False) -> list[_Place]:
        places = [
            (row, column)
            for row, line in enumerate(self.cells)
            for column, cell in enumerate(line)
            if cell.key is not None
        ]
        return sorted(places, key=lambda place: place[::-1]) if by_column else places

    def _step(self, way: int, by_column: bool = False) -> bool:
        """Move to the next cell that way, and say whether there is one."""
        places, here = self._places(by_column), self.currentIndex()
        place = here.row(), here.column()
        at = places.index(place) + way if place in places else 0
        return self._move_to(places[at] if 0 <= at < len(places) else None)

    def _move_by(self, down: int, across: int) -> None:
        """Move to the nearest cell that can be typed in. A wide one is in each of its columns."""
        row, column = self.currentIndex().row(), self.currentIndex().column()

        def ahead(place: _Place) -> int:
            span = self.cells[place[0]][place[1]].span
            in_line = place[1] <= column < place[1] + span if down else place[0] == row
            return in_line * ((place[0] - row) * down + (place[1] - column) * across)

        self._move_to(min((p for p in self._places() if ahead(p) > 0), key=ahead, default=None))

    def _move_to(self, place: _Place | None) -> bool:
        if place is not None:
            self.setCurrentIndex(self._model.index(*place))
        return place is not None

    def _leave(self, forwards: bool) -> bool:
        return QWidget.focusNextPrevChild(self, forwards)


def _shape(cells: Sequence[Sequence[Cell]]) -> list[list[tuple[Hashable, int]]]:
    return [[(cell.key, cell.span) for cell in line] for line in cells]
