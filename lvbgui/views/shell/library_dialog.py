"""Lists the library: to rename and delete, to add what a file holds, to export and restore."""

from collections.abc import Callable
from datetime import date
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

from lvbgui.engine.golf.model.player import Record
from lvbgui.engine.validation import InputError, require
from lvbgui.library.entries import KINDS, CourseEntry, Library, LibraryEntry, PlayerEntry, find
from lvbgui.library.history import History
from lvbgui.library.housekeeping import copy_of, names_beside
from lvbgui.questions.golf import known_courses
from lvbgui.storage import library_format
from lvbgui.storage.files import FileError
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.text.entries import NOUNS, counts_text, details, named, rounds_text, title_of
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.dialogs import Button
from lvbgui.views.toolkit.waiting import wait_for

_FILTERS = (f"lvbgui libraries (*{library_format.SUFFIX})", "All files (*)")
_ABOUT = (
    "Your accounts, banner rules, courses and players are saved here as you change them, and "
    "every document and window shares them."
)


class _Row(NamedTuple):
    """An entry, or with `records` a player's rounds on one course."""

    entry: LibraryEntry
    held: bool = False
    records: tuple[Record, ...] = ()


class LibraryDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._rows: dict[QTreeWidgetItem, _Row] = {}
        self.setWindowTitle("Your library")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(parent.size().boundedTo(QSize(860, 520)))
        self._lay_out()
        self._fill()
        for item, row in self._rows.items():
            item.setSelected(row.held and not workspace.bench.own_version(row.entry))
        workspace.changed.connect(self._fill)
        QShortcut(QKeySequence.StandardKey.Delete, self.tree, self._delete.click)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo.click)

    def _lay_out(self) -> None:
        def button(text: str, run: Callable[[], object]) -> QPushButton:
            buttons.addWidget(made := QPushButton(text, autoDefault=False))
            made.clicked.connect(lambda: run())
            return made

        self.tree = QTreeWidget()
        self.tree.setAccessibleName("Library")
        self.tree.setHeaderLabels(["Name", "Details"])
        self.tree.setColumnWidth(0, 340)
        self.tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.tree.itemSelectionChanged.connect(self._enable)
        buttons = QHBoxLayout()
        self._add = button("Add to my library", self._add_selected)
        self._rename = button("Rename…", self._rename_selected)
        self._delete = button("Delete", self._delete_selected)
        self._undo = button("Undo", self._workspace.history.undo)
        buttons.addStretch()
        button("Export…", lambda: export_library(self, self._workspace.bench.library))
        button("Restore…", self._restore)
        button("Close", self.accept)
        self._first_step = self._workspace.history.index()
        # Queued, since the stack also says this while it is being destroyed.
        self._workspace.history.indexChanged.connect(
            self._enable, Qt.ConnectionType.QueuedConnection
        )
        layout = QVBoxLayout(self)
        layout.addWidget(escaping.label("note", _ABOUT))
        layout.addWidget(self.tree, 1)
        layout.addLayout(buttons)

    def _fill(self) -> None:
        bench = self._workspace.bench
        self._rows = {}
        self.tree.clear()
        if held := list(bench.document.held.entries()):
            group = self._group("In this file only")
            for entry in held:
                title = named(entry)
                self._item(group, title[0].upper() + title[1:], details(entry), _Row(entry, True))
        for kind in KINDS:
            if kind == "histories":  # each is listed under its account
                continue
            entries = getattr(bench.library, kind)
            group = self._group(f"{NOUNS[kind].capitalize()}s", "" if entries else "None yet")
            for entry in sorted(entries, key=lambda each: title_of(each).casefold()):
                item = self._item(group, title_of(entry), details(entry), _Row(entry))
                if isinstance(entry, PlayerEntry):
                    self._list_rounds(item, entry)
                elif kind == "accounts" and (history := find(bench.library.histories, entry.id)):
                    self._item(item, history.name, details(history), _Row(history))
                    item.setExpanded(True)
        self._enable()

    def _group(self, title: str, remark: str = "") -> QTreeWidgetItem:
        group = QTreeWidgetItem(self.tree, [title, remark])
        (font := group.font(0)).setBold(True)
        group.setFont(0, font)
        group.setFlags(Qt.ItemFlag.ItemIsEnabled)
        group.setExpanded(True)
        return group

    def _item(self, parent: QTreeWidgetItem, name: str, text: str, row: _Row) -> QTreeWidgetItem:
        item = QTreeWidgetItem(parent, [name, text])
        self._rows[item] = row
        return item

    def _list_rounds(self, item: QTreeWidgetItem, player: PlayerEntry) -> None:
        courses = known_courses(self._workspace.bench.library)
        by_course: dict[str, list[Record]] = {}
        for record in player.records:
            name = courses[record.course].name if record.course in courses else record.course_name
            name += ", from a document" if record.counts else ""
            by_course.setdefault(name, []).append(record)
        for name, records in by_course.items():
            self._item(item, name, rounds_text(records), _Row(player, records=tuple(records)))

    @property
    def _selected(self) -> list[_Row]:
        return [row for item, row in self._rows.items() if item.isSelected()]

    def _enable(self) -> None:
        rows = self._selected
        own = bool(rows) and not any(row.held for row in rows)
        shipped = any(isinstance(r.entry, CourseEntry) and not r.entry.course for r in rows)
        part = any(row.records or isinstance(row.entry, History) for row in rows)
        self._add.setVisible(any(row.held for row in self._rows.values()))
        self._add.setEnabled(any(row.held for row in rows))
        self._rename.setEnabled(own and len(rows) == 1 and not (part or shipped))
        self._delete.setEnabled(own)
        self._undo.setEnabled(self._workspace.history.index() > self._first_step)

    def _add_selected(self) -> None:
        bench = self._workspace.bench
        for row in self._selected:
            bench = bench.adding(row.entry) if row.held else bench
        self._workspace.commit(bench)

    def _rename_selected(self) -> None:
        (row,) = self._selected
        name, accepted = QInputDialog.getText(self, "Rename", "New name", text=row.entry.name)
        bench = self._workspace.bench
        if accepted and (entry := bench.library.version_of(row.entry)):
            try:
                renamed = copy_of(entry, entry.id, name.strip())
                others = names_beside(bench.library.without(entry), entry)
                require(renamed.name not in others, "name", f"You have a {named(renamed)} already.")
            except InputError as error:
                dialogs.complain(self, str(error))
            else:
                self._workspace.commit(bench.with_library(bench.library.with_entries([renamed])))

    def _delete_selected(self) -> None:
        bench = self._workspace.bench
        for row in self._selected:
            if not row.records:
                bench = bench.deleting(row.entry)
            elif player := find(bench.library.players, row.entry.id):
                records = tuple(record for record in player.records if record not in row.records)
                fewer = replace(player, records=records)
                bench = bench.with_library(bench.library.with_entries([fewer]))
        self._workspace.commit(bench)

    def _restore(self) -> None:
        if not (path := dialogs.ask_open_path(self, "Restore a library", _FILTERS)):
            return
        try:
            library = wait_for(self, f"Opening {path.name}…", lambda: library_format.load(path))
        except FileError as error:
            dialogs.complain(self, str(error))
            return
        now, then = (
            counts_text(list(each.entries())) or "nothing"
            for each in (self._workspace.bench.library, library)
        )
        question = f"Replace your library ({now}) with {path.name} ({then})? Undo takes it back."
        if dialogs.ask(self, question, Button.Yes) == Button.Yes:
            self._workspace.commit(self._workspace.bench.with_library(library))


def export_library(parent: QWidget, library: Library) -> bool:
    """Asks where, and says how it went."""
    name = f"lvbgui-library-{date.today()}{library_format.SUFFIX}"
    if not (chosen := dialogs.ask_save_path(parent, "Export your library", name, _FILTERS[:1])):
        return False
    path = chosen[0]
    try:
        wait_for(parent, f"Saving {path.name}…", lambda: library_format.save(path, library))
    except FileError as error:
        dialogs.complain(parent, str(error))
        return False
    dialogs.announce(parent.parentWidget() or parent, f"Saved {path}")
    return True
