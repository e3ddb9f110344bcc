"""The widgets of one block of a form."""

from collections.abc import Hashable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from lvbgui.views.forms.controls import Block, Choice, Control, Entry, Input, Link, OnEdit, Text
from lvbgui.views.forms.fields import Field, field_class
from lvbgui.views.forms.text_boxes import DateBox, EntryBox
from lvbgui.views.forms.widgets import TextLabel

_LABEL_WIDTH, _ENTRY_WIDTH, _CELL_WIDTH, DATE_WIDTH = 70, 104, 50, 116
_BAR_NUMBER_WIDTH, _BAR_CHOICE_WIDTH, _BAR_ROW_HEIGHT = 64, 68, 27


def shape_of(block: Block) -> Hashable:
    """Blocks of one shape can use the same widgets, and so keep the focus and the caret."""

    def identity(control: Control) -> object:
        if isinstance(control, Input):
            return field_class(control), control.path
        if isinstance(control, Link):
            return control.toggle, control.button
        return control.style if isinstance(control, Text) else ""

    return block.is_grid, block.widths, tuple(tuple(map(identity, line)) for line in block.lines)


class BlockView(QWidget):
    def __init__(self, block: Block, on_edit: OnEdit) -> None:
        super().__init__()
        self._on_edit = on_edit
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(4 if block.is_grid else 10)
        self._grid.setVerticalSpacing(3)
        self.lines = [[field_class(control)(on_edit) for control in line] for line in block.lines]
        self._lay_out(block)

    def _lay_out(self, block: Block) -> None:
        stretchy = set()
        for row, (fields, controls) in enumerate(zip(self.lines, block.lines, strict=True)):
            for column, (field, control) in enumerate(zip(fields, controls, strict=True)):
                # Odd rows are left for an error.
                self._grid.addWidget(field, 2 * row, column)
                if isinstance(control, Entry) and not control.kind.stretches:
                    self._size_number(field, block.is_grid)
                elif isinstance(control, Entry):
                    field.setMinimumWidth(96)
                    stretchy.add(column)
                elif isinstance(field, TextLabel) and block.is_grid and column:
                    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        first = block.lines[0] if block.lines else ()
        if all(isinstance(control, Link) for control in first) and not block.is_grid:
            stretchy = {len(first)}
        elif not block.is_grid and not stretchy:
            stretchy = {0} if isinstance(first[-1], Entry) else {len(first) - 1}
        if len(first) > 1 and isinstance(first[0], Text) and first[0].style == "heading":
            self.lines[0][0].setStyleSheet("padding-top: 0")  # level with the field beside it
        if len(first) == 2 and isinstance(first[1], Choice):
            self._grid.setColumnMinimumWidth(0, _LABEL_WIDTH)
        for column in stretchy:
            self._grid.setColumnStretch(column, 1)

    @staticmethod
    def _size_number(field: Field, in_grid: bool) -> None:
        if isinstance(field, DateBox):
            field.setFixedWidth(DATE_WIDTH)
        elif in_grid and isinstance(field, EntryBox):
            field.setObjectName("cell")
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setMinimumWidth(_CELL_WIDTH)
            field.setMaximumWidth(_ENTRY_WIDTH)
        else:
            field.setFixedWidth(_ENTRY_WIDTH)

    def put_under(self, field: Field, remark: QWidget) -> None:
        row = next(row for row, line in enumerate(self.lines) if field in line)
        self._grid.addWidget(remark, 2 * row + 1, 0, 1, -1)


class BarBlock(BlockView):
    """One line of a bar, whose fields are no wider than they need be."""

    def _lay_out(self, block: Block) -> None:
        self._grid.setHorizontalSpacing(6)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        for column, (field, control) in enumerate(zip(self.lines[0], block.lines[0], strict=True)):
            self._grid.addWidget(field, 0, column)
            self._grid.setRowMinimumHeight(0, _BAR_ROW_HEIGHT)
            if isinstance(control, Entry):
                field.setFixedWidth(DATE_WIDTH if control.kind.stretches else _BAR_NUMBER_WIDTH)
            elif isinstance(control, Choice):  # long names are shortened before the bar scrolls
                field.setMinimumWidth(_BAR_CHOICE_WIDTH)
            elif isinstance(field, TextLabel):
                field.setWordWrap(False)
