"""The main window, which works on the user's library and keeps it as it changes."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication

from lvbgui.library.entries import Library
from lvbgui.storage import documents
from lvbgui.storage.files import FileError, clear_leftovers
from lvbgui.storage.library_file import LibraryFile
from lvbgui.views.shell import menus
from lvbgui.views.shell.document_window import DocumentWindow
from lvbgui.views.shell.library_dialog import LibraryDialog, export_library
from lvbgui.views.shell.menus import Keys, MenuItem
from lvbgui.views.shell.tab_controller import TabController
from lvbgui.views.shell.tabs import GROUPS, TabGroup, damage_text
from lvbgui.views.shell.welcome import WelcomeLine
from lvbgui.views.shell.window import Window
from lvbgui.views.toolkit import dialogs, theme
from lvbgui.views.toolkit.dialogs import Button

_KEEP_AFTER_MS, _TICK_MS = 200, 2000


def _hidden_key(group: TabGroup) -> str:
    return f"hidden/{group.tabs[0].key}"


class MainWindow(Window):
    """Raises FileError if the library in `folder` cannot be used. The caller has its lock."""

    def __init__(self, folder: Path) -> None:
        theme.apply(theme.chosen())
        self.library_file = LibraryFile(folder)
        document = self.library_file.open().without_costs()
        super().__init__(document)
        self.setWindowTitle("lvbgui")
        self.document_windows: list[DocumentWindow] = []
        self._today, self._error = date.today(), ""
        self._keep_soon = QTimer(self, singleShot=True, interval=_KEEP_AFTER_MS)
        self._ticks = QTimer(self, interval=_TICK_MS)
        self.add_button("Library…", self.show_library)
        own = [MenuItem("&Library…", self.show_library, named_keys="Ctrl+L")]
        menus.add_menus(self, own, MenuItem("&Quit", self.close, Keys.Quit, "Ctrl+Q"), GROUPS)
        self._restore_settings()

        self.workspace.changed.connect(self._changed)
        self.workspace.back_up = self.library_file.add_backup
        self._keep_soon.timeout.connect(self.keep)
        self._ticks.timeout.connect(self._tick)
        self.tab_bar.currentChanged.connect(self._store_tabs)
        self.tab_bar.groups_changed.connect(self._store_tabs)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self._ticks.start()
        self._store_tabs()
        self.keep()

    def open_file(self, path: Path) -> None:
        path = path.resolve()
        window = next((each for each in self.document_windows if each.path == path), None)
        if window:
            window.come_forward()
            return
        if not (loaded := dialogs.load(self, path, documents.load)):
            return
        self.document_windows.append(window := DocumentWindow(self, path, loaded))
        window.closed.connect(partial(self.document_windows.remove, window))
        window.come_forward()
        menus.remember(path)
        if loaded.damaged:
            dialogs.complain(
                window, f"Part of {path.name} is damaged. {damage_text(loaded.damaged)}"
            )

    def main_tab(self, key: str) -> TabController:
        self.come_forward()
        self.show_tab(key)
        return self.controller

    def show_library(self) -> None:
        self.finish_typing()
        LibraryDialog(self.workspace, self.library_file, self).open()

    def keep(self) -> bool:
        """Save the library and the questions. A save that fails is tried again at each tick."""
        self._keep_soon.stop()
        self._error = ""
        try:
            self.library_file.save(self.workspace.document)
        except FileError as error:
            self._error = str(error)
        trying = "Your changes are only in this window for now; lvbgui keeps trying."
        self.show_notice(self._error and f"{self._error} {trying}")
        if news := " ".join(self.library_file.news):
            self.library_file.news.clear()
            QTimer.singleShot(0, self, partial(dialogs.complain, self, news))
        return not self._error

    def _changed(self) -> None:
        """Keep it in a moment: after its answer has been painted, and however long a drag lasts."""
        if not self._keep_soon.isActive():
            self._keep_soon.start()

    def _tick(self) -> None:
        self.keep()  # after a failure, or once another program has changed the file
        self.library_file.back_up()
        if self._today != date.today():  # savings and goals move with the day
            self._today = date.today()
            self.workspace.changed.emit()

    def _follow_system(self) -> None:
        theme.apply(theme.chosen())

    def _restore_settings(self) -> None:
        settings = QSettings()
        if isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        for group in GROUPS:
            self.tab_bar.show_group(group, not settings.value(_hidden_key(group), False, bool))
        is_first_start = not (settings.contains("tab") or settings.contains("geometry"))
        if is_first_start and self.workspace.document.library == Library():
            self._column.insertWidget(1, WelcomeLine(self))
        self.start(str(settings.value("tab", "")))
        # The last run may have been killed while it saved a document or a picture.
        for folder in {settings.value("folder"), *(path.parent for path in menus.recent()[:1])}:
            if folder:
                clear_leftovers(Path(str(folder)))

    def _store_tabs(self) -> None:
        settings = QSettings()
        settings.setValue("tab", self.tab_bar.current.key)
        for group in GROUPS:
            settings.setValue(_hidden_key(group), not self.tab_bar.shows(group))

    def _may_close(self) -> bool:
        if not all(window.close() for window in list(self.document_windows)):
            return False
        if self.keep():
            return True
        question = (
            f"{self._error} Save a copy of it somewhere else, with your latest changes? "
            "Library › Restore brings them back."
        )
        answer = dialogs.ask(self, question, Button.Save | Button.Discard)
        if answer == Button.Save:
            return export_library(self, self.workspace.document)
        return answer == Button.Discard

    def closeEvent(self, event: QCloseEvent) -> None:
        self.finish_typing()
        # A second launch can open a file while a question about closing waits for its answer.
        if not self._may_close() or self.document_windows:
            event.ignore()
            return
        self._ticks.stop()
        self.stop()
        self.library_file.back_up(now=True)
        QSettings().setValue("geometry", self.saveGeometry())
