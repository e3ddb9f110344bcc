"""The wide part of a form: a table of fields that stands among the results."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from lvbgui.views.forms.block import BlockView
from lvbgui.views.forms.controls import Block, Link, Text
from lvbgui.views.forms.text_boxes import EntryBox
from lvbgui.views.forms.widgets import ChoiceBox
from lvbgui.views.toolkit.theme import colour

_LEAST_WIDTH, _FIELD_HEIGHT, _PADDING = 70, 25, 2
_MOVES = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class FormSheet(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("sheet")
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(2)
        self.in_use = False
        self.hide()

    def show_blocks(self, blocks: "list[SheetBlock]") -> None:
        self.in_use = bool(blocks)
        # Not `takeAt`, whose items live on and keep a block's height from following its text.
        for old in self.findChildren(SheetBlock):
            self._layout.removeWidget(old)
        for block in blocks:
            self._layout.addWidget(block)
            block.show()


class SheetBlock(BlockView):
    """Rows under a line of headings are striped. Up and Down move between their fields."""

    def _lay_out(self, block: Block) -> None:
        first = block.lines[0][0]
        self._striped = isinstance(first, Text) and first.style == "column"
        self.setObjectName("table" if self._striped else "")
        self._grid.setContentsMargins(4, 0, 4, _PADDING)
        has_links_only = all(isinstance(control, Link) for control in block.lines[0])
        self._grid.setHorizontalSpacing(4 if self._striped else 24 if has_links_only else 10)
        self._grid.setVerticalSpacing(2 * _PADDING)
        for row, fields in enumerate(self.lines):
            for column, (field, width) in enumerate(zip(fields, block.widths, strict=False)):
                self._grid.addWidget(field, 2 * row, column)
                if width > 0:
                    field.setFixedWidth(width)
                elif width:
                    field.setMinimumWidth(_LEAST_WIDTH)
                if self._striped and isinstance(field, EntryBox | ChoiceBox):
                    field.setMinimumHeight(_FIELD_HEIGHT)
                    field.installEventFilter(self)
        for column, width in enumerate(block.widths):
            self._grid.setColumnStretch(column, max(-width, 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.matches(QKeySequence.StandardKey.Paste) and isinstance(watched, EntryBox):
            return self._paste_block(watched)
        if event.modifiers() & Qt.KeyboardModifier.AltModifier:
            return False
        for row, fields in enumerate(self.lines):
            if watched in fields and (move := _MOVES.get(Qt.Key(event.key()))):
                if 0 < row + move < len(self.lines):
                    field = self.lines[row + move][fields.index(watched)]
                    field.setFocus(Qt.FocusReason.TabFocusReason)
                return True
        return False

    def _paste_block(self, field: EntryBox) -> bool:
        text, paste = QGuiApplication.clipboard().text(), field.control.paste
        if not (paste and {"\t", "\n"} & set(text.rstrip())):
            return False
        self._on_edit(Link("Paste", lambda inputs: paste(inputs, text)), None)
        return True

    def event(self, event: QEvent) -> bool:
        # Rows move when one wraps, and Qt repaints only the fields, not the stripes between them.
        if event.type() == QEvent.Type.LayoutRequest:
            self.update()
        return super().event(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for fields in self.lines[1::2] if self._striped else ():
                top = min(field.y() for field in fields) - _PADDING
                bottom = max(field.y() + field.height() for field in fields) + _PADDING
                painter.fillRect(0, top, self.width(), bottom - top, colour("page"))
