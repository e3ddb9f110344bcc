"""A file's window, which works on the file's own entries and never sees the library."""

from datetime import date
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent

from lvbgui.storage.documents import SUFFIX, Loaded
from lvbgui.storage.files import stamp_of
from lvbgui.views.shell import menus, sharing
from lvbgui.views.shell.menus import Keys, MenuItem
from lvbgui.views.shell.tab_controller import TabController
from lvbgui.views.shell.window import Window
from lvbgui.views.text.formatting import date_text
from lvbgui.views.toolkit import dialogs
from lvbgui.views.toolkit.dialogs import Button


class DocumentWindow(Window):
    closed = Signal()

    def __init__(self, main: Window, path: Path, loaded: Loaded) -> None:
        super().__init__(loaded.document)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._main, self.path = main, path
        self._saved, self._stamp = loaded.document, stamp_of(path)
        # Save must not write the sound part over what could still be mended.
        self._is_partial = bool(loaded.damaged)
        self.add_button("Add to my library…", self.add_to_library)
        own = [
            MenuItem("&Save", self.save, Keys.Save),
            MenuItem("Save &As…", self.save_as, Keys.SaveAs, "Ctrl+Shift+S"),
            MenuItem("Add to My &Library…", self.add_to_library, named_keys="Ctrl+L"),
        ]
        menus.add_menus(self, own, MenuItem("&Close", self.close, Keys.Close, "Ctrl+W"))
        day = loaded.document.day
        as_of = f" Its answers are as of {date_text(day)}." if day and day != date.today() else ""
        self.show_notice(
            f"This is a file. Changes stay in it, and never reach your library.{as_of}"
        )
        self.workspace.changed.connect(self._show_title)
        self._show_title()
        self.start(main.tab_bar.current.key)

    def open_file(self, path: Path) -> None:
        self._main.open_file(path)

    def main_tab(self, key: str) -> TabController:
        return self._main.main_tab(key)

    def add_to_library(self) -> None:
        self.finish_typing()
        self._main.finish_typing()
        sharing.AddDialog(self, self.workspace.document, self._main.workspace).open()

    def save(self) -> bool:
        if self._is_partial:
            return self.save_as()
        if stamp_of(self.path) not in (None, self._stamp):
            question = f"{self.path.name} has changed since you opened it. Save over those changes?"
            if dialogs.ask(self, question, Button.Save) != Button.Save:
                return False
        return self._save_to(self.path)

    def save_as(self) -> bool:
        name = f"{self.path.stem} (mended){SUFFIX}" if self._is_partial else str(self.path)
        path = sharing.ask_where(self, "Save As", name)
        return bool(path and self._save_to(path))

    def _save_to(self, path: Path) -> bool:
        document = self.workspace.document
        if not sharing.save(self, path, replace(document, day=document.day or date.today())):
            return False
        self.path, self._stamp = path.resolve(), stamp_of(path)
        self._saved, self._is_partial = document, False
        menus.remember(self.path)
        self._show_title()
        return True

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.path.name}[*] – lvbgui")
        self.setWindowModified(self.workspace.document != self._saved)

    def _may_close(self) -> bool:
        if not self.isWindowModified():
            return True
        self.come_forward()
        question = f"Save your changes to {self.path.name}?"
        answer = dialogs.ask(self, question, Button.Save | Button.Discard)
        return self.save() if answer == Button.Save else answer == Button.Discard

    def closeEvent(self, event: QCloseEvent) -> None:
        self.finish_typing()
        if self._may_close():
            self.stop()
            self.closed.emit()
        else:
            event.ignore()
