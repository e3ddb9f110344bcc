"""The window that shows the pages of docs/, and follows the links between them."""

import re
from importlib.resources import files

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QTextBlock, QTextCursor, QTextTable
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from lvbgui.views.toolkit import theme

# Only the pages ship with the app: no pictures, and no other file of the repository.
_PICTURE = r"!\[[^]]*]\([^)]*\)"
_LINK_TO_OTHER_FILE = r"\[([^]]*)]\((?!https:|#|(?:\.\./)?[\w/-]+\.md[#)])[^)]*\)"


class Manual(QDialog):
    """Shows `page`, such as "guide/pity.md". It stays open beside the window."""

    def __init__(self, parent: QWidget, page: str) -> None:
        super().__init__(parent)
        self._trail = [QUrl(f"/{page}")]
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("Help")
        self.text.anchorClicked.connect(self._follow)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self._back = buttons.addButton("Back", QDialogButtonBox.ButtonRole.ResetRole)
        self._back.clicked.connect(self._go_back)
        layout = QVBoxLayout(self)
        layout.addWidget(self.text)
        layout.addWidget(buttons)
        self.setWindowTitle("Help")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(760, 620)
        self._show_page()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._show_page()  # links and tables keep the colours that they were given
        return super().event(event)

    def _follow(self, link: QUrl) -> None:
        if link.isRelative():
            self._trail.append(self._trail[-1].resolved(link))
            self._show_page()
        else:
            QDesktopServices.openUrl(link)

    def _go_back(self) -> None:
        self._trail.pop()
        self._show_page()

    def _show_page(self) -> None:
        place, document = self._trail[-1], self.text.document()
        page = files("lvbgui.docs").joinpath(place.path().lstrip("/")).read_text(encoding="utf-8")
        self.text.setMarkdown(re.sub(_LINK_TO_OTHER_FILE, r"\1", re.sub(_PICTURE, "", page)))
        document.setDocumentMargin(14)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _rule(frame)
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            _space(block)
            if block.blockFormat().headingLevel():
                _mark_heading(block)
        document.markContentsDirty(0, document.characterCount())  # or the rules are not drawn
        self.text.scrollToAnchor(place.fragment())
        self._back.setEnabled(len(self._trail) > 1)


def _rule(table: QTextTable) -> None:
    look = table.format()
    look.setBorderCollapse(True)
    look.setBorder(1)
    look.setBorderStyle(look.BorderStyle.BorderStyle_Solid)
    look.setBorderBrush(theme.colour("neutral"))
    look.setCellPadding(5)
    look.setTopMargin(6)
    look.setBottomMargin(6)
    table.setFormat(look)


def _space(block: QTextBlock) -> None:
    """Part the paragraphs, which Qt does not where the font's size is in pixels."""
    cursor, spacing = QTextCursor(block), block.blockFormat()
    if not cursor.currentTable():
        spacing.setTopMargin(18 if spacing.headingLevel() else 8)
        cursor.setBlockFormat(spacing)


def _mark_heading(block: QTextBlock) -> None:
    """Give a heading the anchor that GitHub would give it."""
    cursor = QTextCursor(block)
    cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor)
    anchor = cursor.charFormat()
    anchor.setAnchor(True)
    anchor.setAnchorNames([re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")])
    cursor.setCharFormat(anchor)
