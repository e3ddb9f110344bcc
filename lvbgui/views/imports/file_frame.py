"""An import that opens empty, and takes one file after another until the user applies one."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from lvbgui.views.imports.frame import ImportFrame
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import dialogs, escaping


class FileImportFrame(ImportFrame):
    """Has a `top` row with the Open button, and under it either a `message` or the `body`.

    `kind` is a filter such as "Maps (*.osm)". A subclass fills `body`, and supplies `read_file`.
    """

    def __init__(self, tab: OpenTab, title: str, size: QSize, kind: str) -> None:
        def choose() -> None:
            if path := dialogs.ask_open_path(self, title, kind):
                self.read_file(path)

        super().__init__(tab, title, size)
        self.setAcceptDrops(True)
        self.overview, self.message = escaping.label("advice"), escaping.label("advice")
        self.message.setMargin(60)
        self.top, self.body = QHBoxLayout(), QWidget()
        self.top.addWidget(dialogs.button("Open a file…", choose))
        self.top.addSpacing(8)
        self.top.addWidget(self.overview, 1)
        self.content.addLayout(self.top)
        self.content.addWidget(self.message, 1)
        self.content.addWidget(self.body, 1)

    def say(self, message: str, overview: str = "", problem: str = "") -> None:
        """Stop any reading, and show a message in place of the body."""
        self.runner.cancel()
        self.overview.setText(overview)
        self.message.setText(message)
        self.message.show()
        self.body.hide()
        self.warn(())
        self.offer(problem=problem)

    def show_body(self, overview: str) -> None:
        self.overview.setText(overview)
        self.message.hide()
        self.body.show()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dialogs.files_in(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self.read_file(dialogs.files_in(event.mimeData())[0])

    def read_file(self, path: Path) -> None:
        raise NotImplementedError
