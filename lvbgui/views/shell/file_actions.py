"""New, Open and Save, with the questions that keep work from being lost."""

from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QWidget

from lvbgui import storage
from lvbgui.document import Document
from lvbgui.engine.validation import InputError
from lvbgui.views.shell.tabs import example_document
from lvbgui.views.shell.workspace import Workspace, stamp_of
from lvbgui.views.toolkit import dialogs
from lvbgui.views.toolkit.dialogs import Button

_FILTERS = (f"lvbgui documents (*{storage.SUFFIX})", "All files (*)")
_MOST_RECENT = 8


def recent() -> list[Path]:
    names = QSettings().value("recent", [], list)
    return [Path(name) for name in names] if isinstance(names, list) else []


class FileActions:
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        self._window, self._workspace = window, workspace

    def new(self) -> None:
        if self.may_leave():
            self._switch_to(example_document(), None)

    def open(self, path: Path | None = None) -> None:
        if not (path := path or dialogs.ask_open_path(self._window, "Open", _FILTERS)):
            return
        try:
            storage.load(path)
            # Read again after the question, whose answer may be to save to this very file.
            if self.may_leave():
                self._switch_to(storage.load(path), path.absolute())
        except storage.FileError as error:
            dialogs.complain(self._window, str(error))

    def _switch_to(self, document: Document, path: Path | None) -> None:
        try:
            document = document.keeping(self._workspace.document)
        except InputError as error:
            problem = f"With your own rules, courses and players this is too much: {error}"
            dialogs.complain(self._window, f"{problem} Remove some, and try again.")
            return
        self._workspace.switch_to(document, path)
        if path:
            self._remember(path)

    def save(self) -> bool:
        if not (path := self._workspace.origin.path):
            return self.save_as()
        if stamp_of(path) not in ("", self._workspace.origin.stamp):
            question = f"{path.name} has changed since you opened it. Save over those changes?"
            if dialogs.ask(self._window, question, Button.Save) != Button.Save:
                return False
        return self._save_to(path)

    def save_as(self) -> bool:
        name = str(self._workspace.origin.path or f"Untitled{storage.SUFFIX}")
        chosen = dialogs.ask_save_path(self._window, "Save As", name, _FILTERS[:1])
        return self._save_to(chosen[0]) if chosen else False

    def _save_to(self, path: Path) -> bool:
        try:
            storage.save(path, self._workspace.document)
        except storage.FileError as error:
            dialogs.complain(self._window, f"{error} Your work is still here; try Save As.")
            return False
        self._workspace.mark_saved(path)
        self._remember(path)
        dialogs.announce(self._window, f"Saved {path}")
        return True

    def may_leave(self) -> bool:
        if not self._workspace.modified:
            return True
        path = self._workspace.origin.path
        question = f"Save {f'your changes to {path.name}' if path else 'your last inputs'} first?"
        if example_document().keeping(self._workspace.document) != example_document():
            question += " Your own rules, courses and players stay as they are now, either way."
        answer = dialogs.ask(self._window, question, Button.Save | Button.Discard)
        return self.save() if answer == Button.Save else answer == Button.Discard

    def _remember(self, path: Path) -> None:
        paths = list(dict.fromkeys([path, *recent()]))[:_MOST_RECENT]
        QSettings().setValue("recent", [str(each) for each in paths])
