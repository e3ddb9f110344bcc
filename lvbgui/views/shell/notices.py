"""Lines above a tab: that its answer is not from the library, or that a change is unsaved."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Account, LibraryEntry, PlayerEntry
from lvbgui.library.gacha.accounts import accounts_for
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.text.entries import counts_text, named
from lvbgui.views.text.formatting import listed
from lvbgui.views.toolkit import dialogs, escaping

_ADD = "Add to my library…"


class _Notice(NamedTuple):
    text: str
    buttons: dict[str, Callable[[], None]]


class NoticeBar(QWidget):
    library_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._tab = workspace, ""
        self._notices: list[_Notice] = []
        self._declined: list[LibraryEntry] = []
        self._rows = QVBoxLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(0)

    def show_for(self, tab: str) -> None:
        self._tab = tab
        before, self._notices = self._notices, list(self._due())
        if [(n.text, *n.buttons) for n in before] == [(n.text, *n.buttons) for n in self._notices]:
            return
        while (item := self._rows.takeAt(0)) and (row := item.widget()):
            row.hide()
            row.deleteLater()
        for number, notice in enumerate(self._notices):
            row = QFrame()
            row.setObjectName("remark")
            layout = QHBoxLayout(row)
            layout.setContentsMargins(16, 4, 16, 4)
            layout.addWidget(escaping.label("label", notice.text), 1)
            for text in notice.buttons:
                layout.addWidget(button := QPushButton(text))
                button.clicked.connect(partial(self._pressed, number, text))
            self._rows.addWidget(row)

    def _pressed(self, number: int, text: str) -> None:
        self._notices[number].buttons[text]()

    def _due(self) -> Iterator[_Notice]:
        bench = self._workspace.bench
        if error := self._workspace.library_error:
            text = f"{error} Your changes are only in this window for now; lvbgui keeps trying."
            yield _Notice(text, {})
        buttons: dict[str, Callable[[], None]]
        in_use = bench.held_on(self._tab)
        differing = {held: own for held in in_use if (own := bench.own_version(held))}
        if differing:
            text = f"This answer uses the file's version of the {listed(map(named, differing))}. "
            text += "Your library's differs, and changes here do not reach it."
            buttons = {"Use my library's": partial(self._use, differing)}
            if updatable := [held for held in differing if not isinstance(held, PlayerEntry)]:
                buttons["Overwrite my library's"] = partial(self._update, updatable)
            yield _Notice(text, buttons)
        unused = bench.held_unused()
        if strangers := [held for held in in_use if held not in differing]:
            mine = {held: own for held in strangers if (own := self._own_account(held))}
            buttons = {}
            if mine:
                buttons["Use my account"] = partial(self._use, mine)
            text = f"This answer uses the file's own {listed(map(named, strangers))}. "
            text += "Changes stay in the file, not in your library."
            yield _Notice(text, buttons | {_ADD: self.library_wanted.emit})
        elif unused and unused != self._declined:
            text = f"This file has {counts_text(unused)} that your library does not."
            yield _Notice(text, {_ADD: self.library_wanted.emit, "Not now": self._decline})

    def _own_account(self, held: LibraryEntry) -> Account | None:
        if not isinstance(held, Account):
            return None
        return next(iter(accounts_for(self._workspace.bench.library, held.game)), None)

    def _use(self, own: Mapping[LibraryEntry, LibraryEntry]) -> None:
        bench = self._workspace.bench
        try:
            for held, entry in own.items():
                bench = bench.using(entry, held)
        except InputError as error:
            dialogs.complain(self, str(error))
        else:
            self._workspace.jumped.emit(self._tab)
            self._workspace.commit(bench, self._tab)

    def _update(self, held: Sequence[LibraryEntry]) -> None:
        bench = self._workspace.bench
        for entry in held:
            bench = bench.updating(entry)
        self._workspace.commit(bench, self._tab)
        done = f"Your library now has the file's version of the {listed(map(named, held))}."
        dialogs.announce(self, f"{done} Undo takes it back.")

    def _decline(self) -> None:
        self._declined = self._workspace.bench.held_unused()
        self.show_for(self._tab)
