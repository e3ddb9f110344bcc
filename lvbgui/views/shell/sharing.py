"""The two ways between the library and a file. Each lists what will cross before it does."""

import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from lvbgui.document import Document
from lvbgui.library.entries import LibraryEntry
from lvbgui.library.operations import addable, adding
from lvbgui.storage import documents
from lvbgui.views.shell.entry_tree import EntryTree
from lvbgui.views.shell.tabs import GOLF
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.tab import Tab
from lvbgui.views.text.entries import counts_text, details, joined, named
from lvbgui.views.text.questions import question_details
from lvbgui.views.toolkit import dialogs, escaping

DOCUMENTS = f"lvbgui documents (*{documents.SUFFIX})"
_Button = QDialogButtonBox.StandardButton


def ask_where(parent: QWidget, title: str, name: str) -> Path | None:
    chosen = dialogs.ask_save_path(parent, title, name, [DOCUMENTS])
    return chosen[0] if chosen else None


def save(parent: QWidget, path: Path, document: Document) -> bool:
    return dialogs.save(parent, path, lambda path: documents.save(path, document))


class _EntryList(QDialog):
    def __init__(self, parent: QWidget, title: str, about: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(760, 380)
        self.tree = EntryTree("Entries")
        self.tree.setRootIsDecorated(False)
        self.rows: dict[QTreeWidgetItem, LibraryEntry] = {}
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        self.button = buttons.button(_Button.Ok)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.column = QVBoxLayout(self)
        self.column.addWidget(escaping.label("label", about))
        self.column.addWidget(self.tree, 1)
        self.column.addWidget(buttons)

    def list_entries(self, source: Document, entries: Iterable[LibraryEntry]) -> None:
        self.rows.clear()
        self.tree.clear()
        for entry in entries:
            text = details(entry, source.library, source.day or date.today())
            self.rows[QTreeWidgetItem(self.tree, [joined([named(entry)]), text])] = entry


class ShareDialog(_EntryList):
    """Saves the tab on show as a file. A golf tab offers its whole course instead."""

    def __init__(self, parent: QWidget, document: Document, tab: Tab[Any, Any]) -> None:
        super().__init__(parent, f"Share {tab.title}", "The file will have only this:")
        self._document, self._tab = document, tab
        self.button.setText("Save the file…")
        self._choose(whole_course=False)
        if tab in GOLF.tabs:
            course = QCheckBox("Share the whole course instead, with nothing about me")
            course.toggled.connect(self._choose)
            self.column.insertWidget(0, course)

    def _choose(self, whole_course: bool) -> None:
        key, self._name = self._tab.key, self._tab.title
        share = self._document.shared_course if whole_course else self._document.shared
        self._shared = share(key)
        self.list_entries(self._shared, self._shared.library.entries())
        if whole_course:
            self._name = re.sub(r"\W+", " ", self._shared.library.courses[0].name).strip()
        else:
            question = question_details(key, self._shared.inputs(key))
            self.tree.insertTopLevelItem(0, QTreeWidgetItem([f"The {self._name} tab", question]))

    def accept(self) -> None:
        path = ask_where(self, "Share", f"{self._name}{documents.SUFFIX}")
        if path and save(self, path, self._shared):
            super().accept()


class AddDialog(_EntryList):
    """Adds the ticked entries of `source` to the library of the main window's `workspace`."""

    def __init__(self, parent: QWidget, source: Document, workspace: Workspace) -> None:
        self._source, self._workspace = source.library, workspace
        own = workspace.document.library
        entries = [entry for entry in addable(source.library) if own.version_of(entry) != entry]
        about = "Tick what to add. Each becomes a new entry, and nothing of yours is replaced."
        if not entries:
            about = "This file has nothing that your library lacks."
        elif any(map(own.version_of, entries)):
            about += " Those that you have in another version start unticked."
        super().__init__(parent, "Add to my library", about)
        self.list_entries(source, entries)
        for row, entry in self.rows.items():
            is_new = not own.version_of(entry)
            row.setCheckState(0, Qt.CheckState.Checked if is_new else Qt.CheckState.Unchecked)
        self.button.setText("Add")
        self.tree.itemChanged.connect(self._enable)
        self._enable()
        if not entries:
            self.tree.hide()
            self.adjustSize()

    @property
    def _ticked(self) -> list[LibraryEntry]:
        return [e for row, e in self.rows.items() if row.checkState(0) == Qt.CheckState.Checked]

    def _enable(self) -> None:
        self.button.setEnabled(bool(self._ticked))

    def accept(self) -> None:
        document, what = self._workspace.document, counts_text(self._ticked)
        library = adding(document.library, self._source, self._ticked)
        self._workspace.commit(f"Add {what}", replace(document, library=library))
        dialogs.announce(self, f"Added {what} to your library")
        super().accept()
