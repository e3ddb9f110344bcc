"""What a tab is made of, and what its commands may use."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtWidgets import QWidget

from lvbgui.changes import Change
from lvbgui.engine.work_budget import Checkpoint
from lvbgui.library.entries import LibraryEntry
from lvbgui.views.forms.controls import Form
from lvbgui.views.results.page import Page
from lvbgui.workbench import Workbench

S = TypeVar("S")
R = TypeVar("R")


class OpenTab(Protocol):
    """An open tab, for a command that needs a dialog."""

    @property
    def widget(self) -> QWidget: ...

    @property
    def scenario(self) -> Any: ...

    @property
    def report(self) -> Any:
        """The result for the inputs on show; None while there is none."""

    @property
    def bench(self) -> Workbench: ...

    def change(self, change: Change, keeping: Iterable[LibraryEntry] = ()) -> None:
        """Make one undo step, which also puts the entries of `keeping` in the library.

        `change` is applied once the scenario has read those entries.
        Raises InputError, and changes nothing, if the result is invalid.
        """

    def delete(self, entry: LibraryEntry) -> None:
        """From the library, as one undo step."""

    def merge(self, gone: LibraryEntry, kept: LibraryEntry) -> None:
        """Put one entry in place of another, in the library and every tab, as one undo step."""


class Command(NamedTuple):
    """An entry of the File menu, and a button on its tab while `button(scenario)` holds."""

    text: str
    run: Callable[[OpenTab], None]
    button: Callable[[Any], bool] = lambda _scenario: False


@dataclass(frozen=True)
class Parts(Generic[S, R]):
    """A tab's form, solver and presenter. The last two run on a worker thread."""

    describe: Callable[[Form, S], None]
    solve: Callable[[S, Checkpoint], R]
    present: Callable[[R], Page]


@dataclass(frozen=True)
class Tab(Generic[S, R]):
    """`key` is its field in the Document and the stem of its exported files.

    `load` imports its parts when they are first needed, so that the start waits for one tab only.
    `help` is Markdown. `drop` takes a dropped file that is not a document, if `recognises` holds
    for it, which is also told whether this tab is on show. Tabs without `recognises` take the
    other files: the one on show, or else the first.
    """

    key: str
    title: str
    example: Callable[[], S]
    load: Callable[[], Parts[S, R]]
    help: str
    commands: Sequence[Command] = ()
    drop: Callable[[OpenTab, Path], None] | None = None
    recognises: Callable[[Path, bool], bool] | None = None

    @cached_property
    def parts(self) -> Parts[S, R]:
        return self.load()
