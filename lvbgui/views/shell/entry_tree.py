"""A list of names with their details, which wrap so that nothing is cut off."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget

_NAME_WIDTH = 280
_PADDING = QSize(12, 6)


class EntryTree(QTreeWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHeaderLabels(["Name", "Details"])
        self.setColumnWidth(0, _NAME_WIDTH)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Wrapping(self))
        self.header().sectionResized.connect(lambda: self.scheduleDelayedItemsLayout())


class _Wrapping(QStyledItemDelegate):
    """Makes a row as tall as its wrapped text. A tree wraps, but measures only one line."""

    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        width = self._tree.columnWidth(index.column()) - _PADDING.width()
        if index.column() == 0:  # the most that an indent or a tick box takes
            width -= 3 * self._tree.indentation()
        room = QRect(0, 0, max(width, 1), 0)
        text = self._tree.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return text.size() + _PADDING
