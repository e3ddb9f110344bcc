"""The two ways between the library and a file. Each lists what will cross before it does."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from lvbgui.document import Document
from lvbgui.library.entries import Library, LibraryEntry
from lvbgui.library.operations import addable, adding
from lvbgui.storage import documents
from lvbgui.storage.files import FileError
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.tab import Tab
from lvbgui.views.text.entries import counts_text, details, named
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.waiting import wait_for

FILTERS = (f"lvbgui documents (*{documents.SUFFIX})", "All files (*)")
_Button = QDialogButtonBox.StandardButton


def ask_where(parent: QWidget, title: str, name: str) -> Path | None:
    chosen = dialogs.ask_save_path(parent, title, name, FILTERS[:1])
    return chosen[0] if chosen else None


def save(parent: QWidget, path: Path, document: Document) -> bool:
    """Write a document, and say how it went."""
    try:
        wait_for(parent, f"Saving {path.name}…", partial(documents.save, path, document))
    except FileError as error:
        dialogs.complain(parent, str(error))
        return False
    dialogs.announce(parent, f"Saved {path}")
    return True


class _EntryList(QDialog):
    def __init__(
        self, parent: QWidget, title: str, about: str, entries: Sequence[LibraryEntry], action: str
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(720, 340 if entries else 0)
        self.tree = QTreeWidget()
        self.tree.setRootIsDecorated(False)
        self.tree.setWordWrap(True)
        self.tree.setAccessibleName("Entries")
        self.tree.setHeaderLabels(["Entry", "Details"])
        self.tree.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.rows: dict[QTreeWidgetItem, LibraryEntry] = {}
        for entry in entries:
            name = named(entry)
            row = QTreeWidgetItem(self.tree, [name[0].upper() + name[1:], details(entry)])
            self.rows[row] = entry
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        buttons.button(_Button.Ok).setText(action)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(escaping.label("label", about))
        layout.addWidget(self.tree, 1)
        layout.addWidget(buttons)
        self.tree.setVisible(bool(entries))


class ShareDialog(_EntryList):
    def __init__(self, parent: QWidget, document: Document, tab: Tab[Any, Any]) -> None:
        self._window, self._name = parent, f"{tab.title}{documents.SUFFIX}"
        self._shared = document.shared(tab.key)
        entries = list(self._shared.library.entries())
        about = f"The file will have what is on the {tab.title} tab, and "
        about += "only this from your library:" if entries else "nothing from your library."
        super().__init__(parent, f"Share {tab.title}", about, entries, "Save the file…")

    def accept(self) -> None:
        if path := ask_where(self, "Share", self._name):
            super().accept()
            save(self._window, path, self._shared)


class AddDialog(_EntryList):
    """Adds the ticked entries of `source` to the library of the main window's `workspace`."""

    def __init__(self, parent: QWidget, source: Library, workspace: Workspace) -> None:
        self._window, self._source, self._workspace = parent, source, workspace
        own = workspace.document.library
        entries = [entry for entry in addable(source) if own.version_of(entry) != entry]
        about = "Tick what to add. Each becomes a new entry, and nothing of yours is replaced."
        if not entries:
            about = "This file has nothing that your library lacks."
        super().__init__(parent, "Add to my library", about, entries, "Add" if entries else "Close")
        for row, entry in self.rows.items():
            is_new = not own.version_of(entry)
            row.setCheckState(0, Qt.CheckState.Checked if is_new else Qt.CheckState.Unchecked)

    def accept(self) -> None:
        ticked = [e for row, e in self.rows.items() if row.checkState(0) == Qt.CheckState.Checked]
        if ticked:
            document, what = self._workspace.document, counts_text(ticked)
            library = adding(document.library, self._source, ticked)
            self._workspace.commit(f"Add {what}", replace(document, library=library))
            dialogs.announce(self._window, f"Added {what} to your library")
        super().accept()
