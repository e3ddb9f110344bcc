"""Lists the library: to rename and delete its entries, and to export and restore it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QInputDialog,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from lvbgui.document import Document
from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import KINDS, Library, LibraryEntry
from lvbgui.library.golf.records import without_rounds
from lvbgui.library.history import History
from lvbgui.library.operations import renamed
from lvbgui.storage import library_format
from lvbgui.storage.files import FileError
from lvbgui.storage.library_file import LibraryFile
from lvbgui.views.shell.deleting import ask_to_delete, commit_backed_up
from lvbgui.views.shell.entry_tree import EntryTree
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.text.entries import (
    NOUNS,
    counts_text,
    details,
    named,
    rounds_by_course,
    rounds_text,
    title_of,
)
from lvbgui.views.text.formatting import counted
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.dialogs import Button
from lvbgui.views.toolkit.waiting import wait_for

_LIBRARIES = f"lvbgui libraries (*{library_format.SUFFIX})"
_ABOUT = "What you enter about yourself is saved here as you change it."
_ERASE = (
    "Clear the deleted pull history from your backups too? Otherwise they keep it until they are "
    "replaced. Any copy that is too damaged to read is deleted, and so is the earlier release's "
    "file of last inputs."
)


class _Row(NamedTuple):
    """An entry, or with `rounds` those of a player on one course."""

    entry: LibraryEntry
    rounds: tuple[Round, ...] = ()


class LibraryDialog(QDialog):
    def __init__(self, workspace: Workspace, file: LibraryFile, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._file = workspace, file
        self._rows: dict[QTreeWidgetItem, _Row] = {}
        self.setWindowTitle("Your library")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(parent.size().boundedTo(QSize(860, 520)))
        self._lay_out()
        self._fill()
        workspace.changed.connect(self._fill)
        QShortcut(QKeySequence.StandardKey.Delete, self.tree, self._delete.click)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo.click)

    @property
    def _library(self) -> Library:
        return self._workspace.document.library

    @property
    def _selected(self) -> list[_Row]:
        return [row for item, row in self._rows.items() if item.isSelected()]

    def _lay_out(self) -> None:
        def button(text: str, run: Callable[[], object]) -> QPushButton:
            buttons.addWidget(made := dialogs.button(text, run))
            return made

        self.tree, stack = EntryTree("Library"), self._workspace.undo_stack
        self.tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.tree.itemSelectionChanged.connect(self._enable)
        buttons = QHBoxLayout()
        self._rename = button("Rename…", self._rename_selected)
        self._delete = button("Delete", self._delete_selected)
        self._undo = button("Undo", stack.undo)
        buttons.addStretch()
        button("Export…", lambda: export_library(self, self._workspace.document))
        button("Restore…", self._restore)
        button("Close", self.accept)
        self._at_start = self._workspace.document
        layout = QVBoxLayout(self)
        layout.addWidget(escaping.label("note", _ABOUT))
        layout.addWidget(self.tree, 1)
        layout.addLayout(buttons)

    def _fill(self) -> None:
        self._rows = {}
        self.tree.clear()
        for kind in KINDS:
            entries = getattr(self._library, kind)
            if kind == "histories" or not entries:  # a history is listed under its account
                continue
            group = self._group(f"{NOUNS[kind].capitalize()}s")
            for entry in sorted(entries, key=lambda each: title_of(each).casefold()):
                is_me = isinstance(entry, Player) and entry.id == self._library.profile.me
                item = self._item(group, title_of(entry) + " (you)" * is_me, _Row(entry))
                if isinstance(entry, Player):
                    for name, rounds in rounds_by_course(entry, self._library).items():
                        self._item(item, name, _Row(entry, tuple(rounds)))
                elif isinstance(entry, Account) and (
                    pulls := find(self._library.histories, entry.id)
                ):
                    self._item(item, pulls.name, _Row(pulls))
                    item.setExpanded(True)
        if not self._rows:
            self._group("Nothing yet")
        self._enable()

    def _group(self, title: str) -> QTreeWidgetItem:
        group = QTreeWidgetItem(self.tree, [title])
        (font := group.font(0)).setBold(True)
        group.setFont(0, font)
        group.setFlags(Qt.ItemFlag.ItemIsEnabled)
        group.setExpanded(True)
        return group

    def _item(self, parent: QTreeWidgetItem, name: str, row: _Row) -> QTreeWidgetItem:
        today = date.today()
        text = rounds_text(row.rounds) if row.rounds else details(row.entry, self._library, today)
        item = QTreeWidgetItem(parent, [name, text])
        self._rows[item] = row
        return item

    def _enable(self) -> None:
        rows = self._selected
        is_part = any(row.rounds or isinstance(row.entry, History) for row in rows)
        self._rename.setEnabled(len(rows) == 1 and not is_part)
        self._delete.setEnabled(bool(rows))
        self._undo.setEnabled(self._workspace.document is not self._at_start)

    def _rename_selected(self) -> None:
        ((entry, _),) = self._selected
        name, accepted = QInputDialog.getText(self, "Rename", "New name", text=entry.name)
        try:
            if accepted:
                library = renamed(self._library, entry, name.strip())
                document = replace(self._workspace.document, library=library)
                self._workspace.commit(f"Rename the {named(entry)}", document)
        except InputError as error:
            dialogs.complain(self, str(error))

    def _delete_selected(self) -> None:
        rows, had = self._selected, {history.id for history in self._library.histories}
        if parts := [row for row in rows if row.rounds]:
            self._delete_rounds(parts)
        if entries := [row.entry for row in rows if not row.rounds]:
            ask_to_delete(self, self._workspace, entries)
        gone = had - {history.id for history in self._library.histories}
        if gone and dialogs.ask(self, _ERASE, Button.Yes | Button.No) == Button.Yes:
            try:
                wait_for(self, "Clearing…", partial(self._file.erase_histories, gone))
            except FileError as error:
                dialogs.complain(self, str(error))

    def _delete_rounds(self, rows: list[_Row]) -> None:
        library = self._library
        for player in library.players:
            gone = {played.id for row in rows if row.entry is player for played in row.rounds}
            library = library.with_entries(without_rounds(player, gone))
        name = f"Delete {counted(sum(len(row.rounds) for row in rows), 'round')}"
        document = replace(self._workspace.document, library=library)
        commit_backed_up(self, self._workspace, name, document)

    def _restore(self) -> None:
        title, folder = "Restore a backup or an exported library", self._file.backups.folder
        path = dialogs.ask_open_path(self, title, _LIBRARIES, folder)
        if not (path and (document := dialogs.load(self, path, library_format.load))):
            return
        now, then = (
            counts_text(list(each.entries())) or "nothing"
            for each in (self._library, document.library)
        )
        question = f"Replace your library ({now}) with {path.name} ({then})? It is backed up first."
        if dialogs.ask(self, question, Button.Yes) == Button.Yes:
            commit_backed_up(self, self._workspace, f"Restore {path.name}", document)


def export_library(parent: QWidget, document: Document) -> bool:
    """Ask where to write the library and its questions, and say how it went."""
    name = f"lvbgui-library-{date.today()}{library_format.SUFFIX}"
    if not (chosen := dialogs.ask_save_path(parent, "Export your library", name, [_LIBRARIES])):
        return False
    return dialogs.save(
        parent, chosen[0], lambda path: library_format.save(path, library_format.rows_of(document))
    )
