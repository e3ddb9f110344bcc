"""What the main window and a document's window share: the tabs, and the buttons beside them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QMainWindow,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from lvbgui.document import Document
from lvbgui.engine.large_caches import clear_large_caches
from lvbgui.storage import documents
from lvbgui.views.shell.sharing import ShareDialog
from lvbgui.views.shell.tab_bar import TabBar
from lvbgui.views.shell.tab_controller import TabController
from lvbgui.views.shell.tabs import TABS, group_of, tab_for
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.tab import Command
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.runner import Runner

_FRAME = QSize(8, 40)  # a guess: the title bar is unknown until the window shows


class Window(QMainWindow):
    """Shows one document. It reaches the main window only through the two abstract methods."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.workspace = Workspace(document, self)
        self.tab_bar = TabBar([tab for tab in TABS if tab.key in document.tab_keys])
        self.notice = escaping.label("remark")
        self._controllers: dict[str, TabController] = {}
        self._buttons: list[tuple[str, Command, QPushButton]] = []
        self._lay_out()
        self.setAcceptDrops(True)
        self.setMinimumSize(960, 540)
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(self.minimumSize() * 1.5))
        self.workspace.jumped.connect(self.show_tab)

    def open_file(self, path: Path) -> None:
        """Open a document in a window of its own."""
        raise NotImplementedError

    def main_tab(self, key: str) -> TabController:
        """Bring up this tab of the main window."""
        raise NotImplementedError

    @property
    def controller(self) -> TabController:
        """The tab on show. Each is built when it is first needed, for a quick start."""
        tab = self.tab_bar.current
        if tab.key not in self._controllers:
            controller = TabController(tab, self.workspace, self.main_tab)
            controller.state_shown.connect(self._show_buttons)
            self._controllers[tab.key] = controller
            self._stack.addWidget(controller)
        return self._controllers[tab.key]

    def show_tab(self, key: str) -> None:
        self.tab_bar.select(key)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def share(self) -> None:
        self.finish_typing()
        if self.controller.error:
            dialogs.complain(self, f"Put this right before you share. {self.controller.error}")
        else:
            ShareDialog(self, self.workspace.document, self.controller.tab).open()

    def run_command(self, key: str, command: Command) -> None:
        self.show_tab(key)
        self.controller.run(command.run)

    def finish_typing(self) -> None:
        for controller in self._controllers.values():
            controller.finish_typing()

    def add_button(self, text: str, run: Callable[[], object]) -> QPushButton:
        self._top.addWidget(button := dialogs.button(text, run))
        return button

    def show_notice(self, text: str) -> None:
        """Show a line above the tabs' bars, or with no text take it away."""
        self.notice.setText(text)
        self.notice.setVisible(bool(text))

    def start(self, key: str) -> None:
        """Build the first tab: this one if the window has it."""
        self.show_tab(key)
        self._switch_tab()
        self.tab_bar.currentChanged.connect(self._switch_tab)

    def stop(self) -> None:
        """End the work of the tabs, and of any dialog that is still open."""
        for runner in self.findChildren(Runner):
            runner.shut_down()
        clear_large_caches()

    def _lay_out(self) -> None:
        bar = QFrame()
        bar.setObjectName("bar")
        self._top = QHBoxLayout(bar)
        self._top.setContentsMargins(0, 0, 16, 0)
        self._top.addWidget(self.tab_bar, 0, Qt.AlignmentFlag.AlignBottom)
        self._top.addStretch()
        for tab in self.tab_bar.tabs:
            for command in tab.commands:
                button = self.add_button(command.text, partial(self.run_command, tab.key, command))
                self._buttons.append((tab.key, command, button))
        self.add_button("Share…", self.share)
        self.add_button("Export PNG…", lambda: self.controller.export())
        self._stack = QStackedWidget()
        self.setCentralWidget(centre := QWidget())
        self._column = column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(bar)
        column.addWidget(self.notice)
        column.addWidget(self._stack, 1)
        self.notice.hide()
        centre.setFocus()  # so that no control starts out looking chosen
        status = self.statusBar()
        status.hide()
        status.setSizeGripEnabled(False)
        status.messageChanged.connect(lambda text: status.setVisible(bool(text)))
        # "Saved" is no longer true after an edit, nor about another tab.
        self.workspace.changed.connect(status.clearMessage)
        self.tab_bar.currentChanged.connect(status.clearMessage)

    def _switch_tab(self) -> None:
        self.finish_typing()
        clear_large_caches()  # They served the tab that is left.
        self._stack.setCurrentWidget(self.controller)
        # A form's widgets take megabytes, and few people go back and forth between the halves.
        for controller in self._controllers.values():
            if controller.tab not in group_of(self.controller.tab).tabs:
                for panel in controller.panels:
                    panel.release_fields()
        self._show_buttons()

    def _show_buttons(self) -> None:
        controller = self.controller
        for key, command, button in self._buttons:
            # By the last result, so that a button does not blink during each solve.
            button.setVisible(key == controller.tab.key and command.button(controller.last_report))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dialogs.files_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dialogs.files_in(event.mimeData())
        # Later, because a dialog inside a drop would freeze the file manager too.
        QTimer.singleShot(0, self, lambda: self._take(paths))

    def _take(self, paths: list[Path]) -> None:
        if len(paths) != 1:
            dialogs.complain(self, "Drop one file at a time.")
            return
        (path,) = paths
        tab = None if documents.is_document(path) else tab_for(path, self.controller.tab)
        if tab and tab.drop:
            # Once the tab shows.
            QTimer.singleShot(0, self, partial(tab.drop, self.main_tab(tab.key), path))
        else:
            self.open_file(path)
