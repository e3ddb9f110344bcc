"""The file's own cells, with a button for the role of each row and column."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from lvbgui.importers.scores.roles import SERIES, SETTINGS, CellRole, ScoreTable, Verdict
from lvbgui.importers.scores.wide_layout import panels_of
from lvbgui.views.toolkit import escaping, theme
from lvbgui.views.toolkit.table_model import ROW_HEIGHT, Index, TableColumn, TableModel

_MOST_COLUMNS, _MEASURED_ROWS = 300, 60
_NARROWEST, _WIDEST, _LONGEST = 40, 170, 200
_OPENING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2)
# By whether the holes run across.
_FOR_ROWS = {
    True: (*SERIES, CellRole.TOTAL, CellRole.HEADINGS, CellRole.UNUSED),
    False: (CellRole.HOLE, CellRole.TOTAL, CellRole.HEADINGS, CellRole.UNUSED),
}
_FOR_COLUMNS = {
    True: (
        CellRole.HOLE,
        *SETTINGS,
        CellRole.NINE,
        CellRole.TOTAL,
        CellRole.HOLE_COUNT,
        CellRole.HOLE_NUMBERS,
        CellRole.UNUSED,
    ),
    False: (
        CellRole.HOLE_NUMBERS,
        *SERIES,
        *SETTINGS,
        CellRole.NINE,
        CellRole.HOLE,
        CellRole.TOTAL,
        CellRole.UNUSED,
    ),
}


class _Layout:
    """Lays out a file's cells with their roles.

    Each table has a strip of its columns' roles, then its rows. Column 0 has the rows' roles.
    """

    def __init__(self, tables: Sequence[ScoreTable] = ()) -> None:
        self.tables = tables
        self.strips = list(accumulate((1 + len(table.span) for table in tables), initial=0))
        self.width = min(max((len(table.columns) for table in tables), default=0), _MOST_COLUMNS)

    def place(self, row: int, column: int) -> tuple[ScoreTable, int | None, int | None]:
        """Give the table, with the sheet's row and column where there is one."""
        at = bisect_right(self.strips, row) - 1
        table, down = self.tables[at], row - self.strips[at]
        across = column - 1 if 0 < column <= len(table.columns) else None
        return table, table.span[down - 1] if down else None, across

    def verdicts(self, down: int, across: int) -> list[Verdict]:
        """Give a button's verdict, or those of the row and the column of a cell of the file."""
        table, row, column = self.place(down, across)
        if column is None and across:
            return []
        of_row = [] if row is None else [table.rows[row - table.span.start]]
        return of_row + ([] if column is None else [table.columns[column]])

    def tip(self, down: int, across: int) -> str | None:
        whys = [f"{each.role}: {each.why}." for each in self.verdicts(down, across) if each.why]
        return escaping.tip(" ".join(whys)) if whys else None

    def text(self, down: int, across: int) -> str:
        table, row, column = self.place(down, across)
        verdicts = self.verdicts(down, across)
        if row is not None and column is not None:
            cells = table.headings if row == table.heading_row else table.sheet.rows[row]
            return cells[column][:_LONGEST]
        if not verdicts:
            return "" if across else table.sheet.name
        if column is not None and verdicts[0].role is CellRole.HOLE:
            panels = panels_of(table.headings, table.columns_of(CellRole.HOLE))
            return f"Hole {next(h for panel in panels for c, h in panel if c == column)}"
        return verdicts[0].role.value

    def row_heading(self, down: int) -> str:
        row = self.place(down, 0)[1]
        return "" if row is None else str(row + 1)


class _Painter(QStyledItemDelegate):
    """Paints the cells and their roles, faintly where they are not used."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid = self.parent()
        assert isinstance(grid, RoleGrid)
        verdicts, text = grid.verdicts_at(index), index.data()
        roles = [verdict.role for verdict in verdicts]
        used = CellRole.UNUSED not in roles or CellRole.NOTE in roles
        box = option.rect.adjusted(2, 2, -2, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if len(verdicts) == 1:
            fill = theme.colour("marker" if verdicts[0].warn else "accent" if used else "neutral")
            fill.setAlpha(50)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(fill)
            painter.drawRoundedRect(box, 4, 4)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(theme.colour("accent"), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 4, 4)
        ink = theme.colour("ink" if used else "muted")
        ink.setAlpha(255 if used or len(verdicts) == 1 else 150)
        painter.setPen(ink)
        if len(verdicts) == 1 and index.column():
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text.replace(" ", "\n"))
        else:
            text = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, text)
        painter.restore()


class RoleGrid(QTableView):
    """Shows a file's cells, with roles that can be changed.

    The signals give a table, the sheet's row or column, and its new role.
    """

    row_chosen = Signal(object, int, object)
    column_chosen = Signal(object, int, object)

    def __init__(self) -> None:
        super().__init__()
        self._layout = _Layout()
        self._model = TableModel(
            self,
            lambda row, column: self._layout.text(row, column),
            tip=lambda row, column: self._layout.tip(row, column),
            row_heading=lambda row: self._layout.row_heading(row),
        )
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName("Rows and columns")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setSectionsClickable(False)
        self.clicked.connect(self._clicked)

    def verdicts_at(self, index: Index) -> list[Verdict]:
        return self._layout.verdicts(index.row(), index.column())

    def show_tables(self, tables: Sequence[ScoreTable], same_file: bool) -> None:
        """Show these tables. In the same file, the place and the cursor stay."""
        bars = self.horizontalScrollBar(), self.verticalScrollBar()
        scrolled = [bar.value() * same_file for bar in bars]
        cursor = (self.currentIndex().row(), self.currentIndex().column()) if same_file else (0, 1)
        for strip in self._layout.strips[:-1]:
            self.setRowHeight(strip, ROW_HEIGHT)
        self._layout = _Layout(tables)
        self._model.reshape(self._layout.strips[-1], [TableColumn()] * (1 + self._layout.width))
        self._fit()
        self.setCurrentIndex(self._model.index(*cursor))
        self.updateGeometries()
        for bar, value in zip(bars, scrolled, strict=True):
            bar.setValue(value)

    def _fit(self) -> None:
        layout, width = self._layout, self.fontMetrics().horizontalAdvance
        for strip in layout.strips[:-1]:
            self.setRowHeight(strip, 2 * self.fontMetrics().height() + 8)
        self.setColumnWidth(0, width(CellRole.INDEX.value) + 28)
        rows = range(min(layout.strips[-1], _MEASURED_ROWS))
        for column in range(1, 1 + layout.width):
            texts = [(row, layout.text(row, column)) for row in rows]
            parts = (p for row, t in texts for p in (t.split() if row in layout.strips else [t]))
            needed = max(map(width, parts), default=0) + 12
            self.setColumnWidth(column, min(max(needed, _NARROWEST), _WIDEST))

    def _clicked(self, index: QModelIndex) -> None:
        if len(self.verdicts_at(index)) == 1:
            self._offer_roles(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OPENING_KEYS:
            self._offer_roles(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._offer_roles(self.currentIndex())

    def _offer_roles(self, index: QModelIndex) -> None:
        """Open the menu of roles. A cell of the file offers both its row's and its column's."""
        if not index.isValid() or not (verdicts := self.verdicts_at(index)):
            return
        table, row, column = self._layout.place(index.row(), index.column())
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for title, at, roles, chosen, now in (
            ("This row holds", row, _FOR_ROWS, self.row_chosen, verdicts[0].role),
            ("This column holds", column, _FOR_COLUMNS, self.column_chosen, verdicts[-1].role),
        ):
            if at is None:
                continue
            options = menu.addMenu(title) if len(verdicts) > 1 else menu
            for role in roles[table.runs_across]:
                action = options.addAction(role.value, partial(chosen.emit, table, at, role))
                action.setCheckable(True)
                action.setChecked(role is now)
        menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
