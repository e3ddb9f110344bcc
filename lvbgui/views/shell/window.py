"""The main window: the tabs, and what is remembered about them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QMainWindow,
    QPushButton,
    QStackedWidget,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from lvbgui.storage import documents
from lvbgui.storage.files import FileError
from lvbgui.storage.library_file import LibraryFile
from lvbgui.views.shell.file_actions import FileActions
from lvbgui.views.shell.library_dialog import LibraryDialog, export_library
from lvbgui.views.shell.menus import add_menus
from lvbgui.views.shell.notices import NoticeBar
from lvbgui.views.shell.session import Session
from lvbgui.views.shell.tab_controller import TabController
from lvbgui.views.shell.tabs import TABS, example_document, tab_for
from lvbgui.views.shell.workspace import PATIENT_WAIT, Workspace
from lvbgui.views.tab import Command
from lvbgui.views.toolkit import dialogs, theme
from lvbgui.views.toolkit.dialogs import Button

_LIBRARY_STEPPED = "That step changed your library too."
_KEEP_AFTER_MS = 400
_FRAME = QSize(8, 40)  # a guess: the title bar is unknown until the window shows


class Window(QMainWindow):
    def __init__(self, state_folder: Path) -> None:
        super().__init__()
        settings = QSettings()
        self.set_theme(str(settings.value("theme", theme.CHOICES[0])))
        self._session = Session(state_folder)
        library_file = LibraryFile(state_folder, self._session.first_library)
        self.workspace = Workspace(library_file, example_document(), self)
        self.workspace.recovered.connect(
            partial(dialogs.complain, self), Qt.ConnectionType.QueuedConnection
        )
        self.workspace.sync(PATIENT_WAIT)
        self._session.restore(self.workspace)
        self.notices = NoticeBar(self.workspace)
        self.files = FileActions(self, self.workspace)
        self._controllers: dict[str, TabController] = {}
        self._buttons: list[tuple[str, Command, QPushButton]] = []
        self._keep_soon = QTimer(self, singleShot=True, interval=_KEEP_AFTER_MS)
        self._lay_out()
        add_menus(self)

        self.setAcceptDrops(True)
        self.setMinimumSize(960, 540)
        geometry = settings.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            room = self.screen().availableSize() - _FRAME
            self.resize(room.boundedTo(self.minimumSize() * 1.5))
        self.show_tab(str(settings.value("tab", "")))
        self._switch_tab()

        self.tab_bar.currentChanged.connect(self._switch_tab)
        self.workspace.changed.connect(self._document_changed)
        self.workspace.jumped.connect(self.show_tab)
        self.workspace.library_stepped.connect(partial(dialogs.announce, self, _LIBRARY_STEPPED))
        self._keep_soon.timeout.connect(self._keep)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        if self._session.problem:
            dialogs.complain(self, self._session.problem)
        elif not self._session.is_ours:
            self.statusBar().showMessage(
                "lvbgui is already open. This window shares your library, but its own inputs will "
                "not be remembered."
            )

    def _lay_out(self) -> None:
        self.tab_bar = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tab_bar.setAccessibleName("Tabs")
        bar = QFrame()
        bar.setObjectName("bar")
        row = QHBoxLayout(bar)
        row.setContentsMargins(0, 0, 16, 0)
        row.addWidget(self.tab_bar, 0, Qt.AlignmentFlag.AlignBottom)
        row.addStretch()
        for tab in TABS:
            self.tab_bar.addTab(tab.title)
            for command in tab.commands:
                row.addWidget(button := QPushButton(command.text))
                button.clicked.connect(lambda _=False, run=command.run: self.controller.run(run))
                self._buttons.append((tab.key, command, button))
        row.addWidget(library := QPushButton("Library…"))
        library.clicked.connect(self.show_library)
        self.notices.library_wanted.connect(self.show_library)
        row.addWidget(export := QPushButton("Export PNG…"))
        export.clicked.connect(lambda: self.controller.export())
        self._stack = QStackedWidget()
        self.setCentralWidget(centre := QWidget())
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(bar)
        column.addWidget(self.notices)
        column.addWidget(self._stack, 1)
        centre.setFocus()  # so that no control starts out looking chosen
        status = self.statusBar()
        status.hide()
        status.setSizeGripEnabled(False)
        status.messageChanged.connect(lambda text: status.setVisible(bool(text)))

    @property
    def controller(self) -> TabController:
        """The tab on show. Each is built when it is first needed, for a quick start."""
        tab = TABS[self.tab_bar.currentIndex()]
        if tab.key not in self._controllers:
            self._controllers[tab.key] = TabController(tab, self.workspace)
            self._stack.addWidget(self._controllers[tab.key])
        return self._controllers[tab.key]

    def show_tab(self, key: str) -> None:
        for index, tab in enumerate(TABS):
            if tab.key == key:
                self.tab_bar.setCurrentIndex(index)

    def show_library(self) -> None:
        self.finish_typing()
        LibraryDialog(self.workspace, self).open()

    def finish_typing(self) -> None:
        for controller in self._controllers.values():
            controller.form.finish_typing()

    def set_theme(self, choice: str) -> None:
        self.theme_choice = choice if choice in theme.CHOICES else theme.CHOICES[0]
        QSettings().setValue("theme", self.theme_choice)
        self._follow_system()

    def _follow_system(self) -> None:
        theme.apply(self.theme_choice)

    def _switch_tab(self) -> None:
        self._stack.setCurrentWidget(self.controller)
        QSettings().setValue("tab", self.controller.tab.key)
        self._show_document()

    def _document_changed(self) -> None:
        if not self._keep_soon.isActive():
            self._keep_soon.start()
        self._show_document()

    def _show_document(self) -> None:
        path = self.workspace.origin.path
        self.setWindowTitle(f"{path.name if path else 'Untitled'}[*] – lvbgui")
        self.setWindowModified(self.workspace.modified)
        self.notices.show_for(self.controller.tab.key)
        for key, command, button in self._buttons:
            button.setVisible(
                key == self.controller.tab.key and command.button(self.controller.scenario)
            )

    def _keep(self) -> bool:
        """Whether the inputs will come back on the next start."""
        self._keep_soon.stop()
        try:
            self._session.keep(self.workspace)
        except FileError as error:
            dialogs.announce(self, f"Your inputs will not be remembered. {error}")
            return False
        return self._session.is_ours

    def _may_leave_library(self) -> bool:
        self.workspace.sync(PATIENT_WAIT)
        if self.workspace.library_file.has(self.workspace.bench.library):
            return True
        question = (
            f"{self.workspace.library_error} Save a copy of it somewhere else, with your latest "
            "changes? Library › Restore brings them back."
        )
        answer = dialogs.ask(self, question, Button.Save | Button.Discard)
        if answer == Button.Save:
            return export_library(self, self.workspace.bench.library)
        return answer == Button.Discard

    def closeEvent(self, event: QCloseEvent) -> None:
        self.finish_typing()
        if not (self._may_leave_library() and (self._keep() or self.files.may_leave())):
            event.ignore()
            return
        self._keep_soon.stop()
        QSettings().setValue("geometry", self.saveGeometry())
        for controller in self._controllers.values():
            controller.runner.shut_down()
        self.workspace.shut_down()
        self._session.release()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        # Later, because a dialog inside a drop would freeze the file manager too.
        QTimer.singleShot(0, self, lambda: self._take(paths))

    def _take(self, paths: list[Path]) -> None:
        if len(paths) != 1:
            dialogs.complain(self, "Drop one file at a time.")
            return
        (path,) = paths
        tab = None if documents.is_document(path) else tab_for(path, self.controller.tab)
        if tab and tab.drop:
            self.show_tab(tab.key)
            QTimer.singleShot(0, self, partial(tab.drop, self.controller, path))  # once it shows
        else:
            self.files.open(path)
