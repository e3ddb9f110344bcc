"""The preview of a history file. Import leads to the check-in, and they are one undo step."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QFormLayout

from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint
from lvbgui.importers.files import ReadError
from lvbgui.importers.histories.reading import HistoryReading, read_history
from lvbgui.library.entries import Library
from lvbgui.library.gacha import history_pools
from lvbgui.library.gacha.history_import import (
    NEW_ACCOUNT,
    ImportedAccount,
    import_all,
    with_imports,
)
from lvbgui.views.charts.specs import Column, Table
from lvbgui.views.gacha.check_in import check_in_import
from lvbgui.views.gacha.history.wording import extent_text, gap_text, pity_text
from lvbgui.views.imports.frame import ImportFrame
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.entries import game_name
from lvbgui.views.text.formatting import counted, number
from lvbgui.views.toolkit import dialogs, escaping

_HEADINGS = ("Game", "Account", "Banner", "In the file", "New", "You will have", "Pity")
_MOST_CHOOSERS = 8
_FILES = "Pull histories (*.json *.xlsx *.csv)"


def ask_to_import(tab: OpenTab, path: Path | None) -> None:
    if path := path or dialogs.ask_open_path(tab.widget, "Import a history", _FILES):
        HistoryImportDialog(tab, path).open()


class HistoryImportDialog(ImportFrame):
    def __init__(self, tab: OpenTab, path: Path) -> None:
        super().__init__(tab, "Import a history", QSize(940, 520))
        self._name = path.name
        self._reading: HistoryReading | None = None
        self._chosen: dict[int, str] = {}
        self._choosers: list[QComboBox] = []
        self._previewed: tuple[Library, list[ImportedAccount]] | None = None
        self._overview = escaping.label("advice", f"Reading {self._name}…")
        self._accounts = QFormLayout()
        self.content.addWidget(self._overview)
        self.content.addLayout(self._accounts)
        self.content.addWidget(self.table, 1)
        self.read(partial(_read, path, tab.inputs.library))

    def show_failure(self, error: Exception) -> None:
        self.reject()
        if not isinstance(error, ReadError | InputError):
            raise error
        dialogs.complain(self._tab.widget, f"Cannot import {self._name}. {error}")

    def show_read(self, result: tuple[HistoryReading, Library, list[ImportedAccount]]) -> None:
        self._reading, library, imports = result
        self._previewed, accounts = (library, imports), self._reading.accounts
        self._overview.setText(
            f"{self._name} ({self._reading.format}) has {counted(self._reading.pulls, 'pull')} "
            f"of {counted(len(accounts), 'account')}."
        )
        for place, found in enumerate(accounts[:_MOST_CHOOSERS]):
            self._choosers.append(chooser := QComboBox())
            title = f"{game_name(found.game)} {found.uid}".strip()
            label = escaping.label("label", text := f"Add {title} to")
            chooser.setAccessibleName(text)
            chooser.activated.connect(partial(self._choose, place))
            self._accounts.addRow(label, chooser)
            label.setWordWrap(False)
        self._preview()

    def _choose(self, place: int, _index: int) -> None:
        self._chosen[place], self._previewed = self._choosers[place].currentData(), None
        self._preview()

    def _imports(self) -> list[ImportedAccount]:
        """Try the import on the library as it is now. The list is empty if it is refused."""
        assert self._reading
        library = self._tab.inputs.library
        if not self._previewed or self._previewed[0] != library:
            try:
                self._previewed = library, import_all(library, self._reading.accounts, self._chosen)
            except InputError as error:
                self.offer(problem=str(error))
                return []
        return self._previewed[1]

    def _preview(self) -> None:
        assert self._reading
        imports = self._imports()
        if not imports:
            return
        for chooser, each in zip(self._choosers, imports, strict=False):
            chooser.clear()
            for account in each.choices:
                chooser.addItem(account.name, account.id)
            chooser.addItem("A new account", NEW_ACCOUNT)
            chooser.setCurrentIndex(
                chooser.findData(NEW_ACCOUNT if each.is_new else each.account.id)
            )
        rows, warnings = [], list(self._reading.warnings)
        for found, each in zip(self._reading.accounts, imports, strict=True):
            for pool in filter(found.pools.__contains__, history_pools.pools_of(each.history)):
                summary = history_pools.summary_of(each.history, pool)
                where = game_name(found.game), each.account.name, summary.name
                counts = len(found.pools[pool]), each.added[pool]
                rows.append((*where, *counts, extent_text(summary), pity_text(summary)))
                if gap := gap_text(summary):
                    warnings.append(f"{', '.join(where)}. {gap}")
        columns = zip(_HEADINGS, zip(*rows, strict=True), strict=True)
        self.table.show_chart(Table([Column(name, cells, _shown) for name, cells in columns]))
        self.warn(warnings)
        added = sum(sum(each.added.values()) for each in imports)
        known = self._reading.pulls - added
        kept = f"; {number(known)} already kept" if known else ""
        self.offer(f"{counted(added, 'new pull')}{kept}.")

    def apply(self) -> None:
        if imports := self._imports():
            self.accept()
            check_in_import(self._tab, with_imports(self._tab.inputs.library, imports))


def _read(
    path: Path, library: Library, checkpoint: Checkpoint
) -> tuple[HistoryReading, Library, list[ImportedAccount]]:
    reading = read_history(path, checkpoint)
    return reading, library, import_all(library, reading.accounts, {})


def _shown(cell: object) -> str:
    return number(cell) if isinstance(cell, int) else str(cell)
