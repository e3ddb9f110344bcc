"""How a scenario, which has all that its answer needs, is tied to the entries that it copies."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from lvbgui.library.entries import Kind, Library, LibraryEntry

S = TypeVar("S")
E = TypeVar("E", bound=LibraryEntry)


@dataclass(frozen=True)
class Snapshot(ABC, Generic[S, E]):
    """The part of a scenario that copies the entry with this `id`.

    `read` brings in the entry's facts alone. `write` may give the entry more, such as the
    question that was last asked of it.
    """

    kind: ClassVar[Kind]
    id: str

    @abstractmethod
    def read(self, scenario: S, entry: E) -> S:
        """The scenario with the entry's facts. Raises InputError if they do not fit it."""

    @abstractmethod
    def write(self, scenario: S, entry: E | None) -> E:
        """The entry with what the scenario says. Without one, an entry of that alone."""

    @abstractmethod
    def drop(self, scenario: S) -> S:
        """The scenario once the user has deleted the entry."""

    def recall(self, scenario: S, entry: E) -> S:
        """As `read`, and with the question that the entry remembers."""
        return self.read(scenario, entry)

    def edited(self, old: E | None, new: E) -> E:
        """What to store, once an edit of the scenario has turned one entry into the other."""
        return new

    def chosen(self, library: Library) -> Library:
        """The library once a tab has turned to this entry of it."""
        return library

    def default(self) -> E | None:
        """What stands for the entry in a library that lacks it."""
        return None
