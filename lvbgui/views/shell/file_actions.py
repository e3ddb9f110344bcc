"""New, Open and Save, with the questions that keep work from being lost."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QWidget

from lvbgui.document import Document
from lvbgui.library.entries import Library
from lvbgui.storage import documents
from lvbgui.storage.files import FileError
from lvbgui.views.shell.tabs import damage_text, example_document
from lvbgui.views.shell.workspace import Origin, Workspace, stamp_of
from lvbgui.views.toolkit import dialogs
from lvbgui.views.toolkit.dialogs import Button
from lvbgui.views.toolkit.waiting import wait_for

_FILTERS = (f"lvbgui documents (*{documents.SUFFIX})", "All files (*)")
_MOST_RECENT = 8


def recent() -> list[Path]:
    names = QSettings().value("recent", [], list)
    return [Path(name) for name in names] if isinstance(names, list) else []


class FileActions:
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        self._window, self._workspace = window, workspace

    def new(self) -> None:
        if self.may_leave():
            bench = self._workspace.bench.opened(self._examples())
            self._workspace.switch_to(bench, Origin(None, bench.document))

    def _examples(self) -> Document:
        return self._workspace.bench.examples(example_document())

    def open(self, path: Path | None = None) -> None:
        if not (path := path or dialogs.ask_open_path(self._window, "Open", _FILTERS)):
            return
        try:
            stamp, loaded = stamp_of(path), self._load(path)
            if not self.may_leave():
                return
            if stamp_of(path) != stamp:  # the answer was to save, to this very file
                loaded = self._load(path)
        except FileError as error:
            dialogs.complain(self._window, str(error))
            return
        bench, path = self._workspace.bench.opened(loaded.document), path.absolute()
        if loaded.damaged:
            # Save must not write the examples over what could still be mended.
            self._workspace.switch_to(bench, Origin(None, bench.document))
            problem = f"Part of {path.name} is damaged, so the rest has opened as a new document."
            dialogs.complain(self._window, f"{problem} {damage_text(loaded.damaged)}")
        else:
            self._workspace.switch_to(bench, Origin(path, bench.document, stamp_of(path)))
            self._remember(path)

    def _load(self, path: Path) -> documents.Loaded:
        load = partial(documents.load, path, self._examples())
        return wait_for(self._window, f"Opening {path.name}…", load)

    def save(self) -> bool:
        if not (path := self._workspace.origin.path):
            return self.save_as()
        if stamp_of(path) not in ("", self._workspace.origin.stamp):
            question = f"{path.name} has changed since you opened it. Save over those changes?"
            if dialogs.ask(self._window, question, Button.Save) != Button.Save:
                return False
        return self._save_to(path)

    def save_as(self) -> bool:
        name = str(self._workspace.origin.path or f"Untitled{documents.SUFFIX}")
        chosen = dialogs.ask_save_path(self._window, "Save As", name, _FILTERS[:1])
        return self._save_to(chosen[0]) if chosen else False

    def _save_to(self, path: Path) -> bool:
        bench = self._workspace.bench  # another window's change may come in meanwhile
        save = partial(documents.save, path, bench.to_save())
        try:
            wait_for(self._window, f"Saving {path.name}…", save)
        except FileError as error:
            dialogs.complain(self._window, f"{error} Your work is still here; try Save As.")
            return False
        self._workspace.mark_saved(path, bench.document)
        self._remember(path)
        dialogs.announce(self._window, f"Saved {path}")
        return True

    def may_leave(self) -> bool:
        if not self._workspace.modified:
            return True
        path = self._workspace.origin.path
        question = f"Save {f'your changes to {path.name}' if path else 'your last inputs'} first?"
        if self._workspace.bench.library != Library() and not self._workspace.library_error:
            question += " Your library is saved already, and stays as it is either way."
        answer = dialogs.ask(self._window, question, Button.Save | Button.Discard)
        return self.save() if answer == Button.Save else answer == Button.Discard

    def _remember(self, path: Path) -> None:
        paths = list(dict.fromkeys([path, *recent()]))[:_MOST_RECENT]
        QSettings().setValue("recent", [str(each) for each in paths])
