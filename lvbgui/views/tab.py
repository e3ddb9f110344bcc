"""What a tab is made of, and what its commands may use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtWidgets import QWidget

from lvbgui.engine.work_budget import Checkpoint
from lvbgui.library.entries import LibraryEntry
from lvbgui.questions.inputs import Change, Inputs
from lvbgui.views.forms.controls import Describe
from lvbgui.views.results.page import Page

S = TypeVar("S")
R = TypeVar("R")


class OpenTab(Protocol):
    """An open tab, for a command that needs a dialog."""

    @property
    def widget(self) -> QWidget: ...

    @property
    def inputs(self) -> Inputs[Any]: ...

    @property
    def report(self) -> Any:
        """The result for the inputs on show; None while there is none."""

    def change(self, name: str, change: Change) -> None:
        """Make one undo step of this name. Raises InputError, and changes nothing, if invalid."""

    def focus_first(self) -> None:
        """Put the keyboard in the form's first field."""

    def delete(self, entry: LibraryEntry) -> None:
        """Delete it from the library as one undo step, once the user knows what goes with it."""

    def in_main_window(self) -> "OpenTab":
        """Show this tab of the main window, and give it. Every import starts here."""


class Command(NamedTuple):
    """An entry of the File menu, and a button on its tab while `button(report)` holds."""

    text: str
    run: Callable[[OpenTab], None]
    button: Callable[[Any], bool] = lambda _report: True


@dataclass(frozen=True)
class Parts(Generic[S, R]):
    """A tab's form, solver and presenter. All but the form run on a worker thread.

    At the checkpoints of a slow solve, `so_far` reports as much as is known, to be shown meanwhile.
    """

    describe: Describe
    solve: Callable[[S, Checkpoint], R]
    present: Callable[[R], Page]
    so_far: Callable[[S], R] | None = None


@dataclass(frozen=True)
class Tab(Generic[S, R]):
    """`key` is its field in Questions, and names its page in docs/guide/ and its exported files.

    `load` imports its parts when they are first needed, so that the start waits for one tab only.
    `drop` takes a dropped file that is not a document, if `recognises` holds for it,
    which is also told whether its half is on show. Tabs without `recognises` take the
    other files: the one on show, or else the first.
    """

    key: str
    title: str
    load: Callable[[], Parts[S, R]]
    commands: Sequence[Command] = ()
    drop: Callable[[OpenTab, Path], None] | None = None
    recognises: Callable[[Path, bool], bool] | None = None

    @cached_property
    def parts(self) -> Parts[S, R]:
        return self.load()
