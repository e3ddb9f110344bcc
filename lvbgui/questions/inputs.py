"""What one tab works on, and the edits of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Generic, TypeAlias, TypeVar

from lvbgui.changes import get, put
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library, LibraryEntry

Q = TypeVar("Q")

Change: TypeAlias = Mapping[str, object] | Callable[["Inputs[Any]"], "Inputs[Any]"]
"""New values by dotted path, as in {"ramp.tries": 3}, or a function of the inputs."""

Roles: TypeAlias = Mapping[str, LibraryEntry]
"""The entries that paths can start with, such as "me" in "me.index".

Any other path leads into the question.
"""


@dataclass(frozen=True)
class Inputs(Generic[Q]):
    """Joins a tab's question to the library. Each edit gives new inputs, or raises InputError."""

    library: Library
    question: Q
    today: date

    def asking(self, values: Mapping[str, object]) -> "Inputs[Q]":
        """Set fields of the question."""
        return replace(self, question=put(self.question, values))

    def with_library(self, library: Library) -> "Inputs[Q]":
        return replace(self, library=library)

    def keeping(self, *entries: LibraryEntry) -> "Inputs[Q]":
        return self.with_library(self.library.with_entries(*entries))

    def choosing(self, **profile: object) -> "Inputs[Q]":
        return self.with_library(self.library.with_profile(**profile))

    def editing(self, entry: LibraryEntry, values: Mapping[str, object]) -> "Inputs[Q]":
        """Set fields of an entry. A blank or shipped one joins the library once it changes."""
        old = self.library.version_of(entry) or entry
        new = put(old, values)
        return self if new == old else self.keeping(new)

    def value_at(self, path: str, roles: Roles) -> Any:
        role, _, rest = path.partition(".")
        return get(roles[role], rest) if rest and role in roles else get(self.question, path)

    def changed(self, change: Change, roles: Roles | None = None) -> "Inputs[Q]":
        if callable(change):
            return change(self)
        inputs, asked = self, dict(change)
        for role, entry in (roles or {}).items():
            paths = [path for path in asked if path.startswith(f"{role}.")]
            values = {path.removeprefix(f"{role}."): asked.pop(path) for path in paths}
            try:
                inputs = inputs.editing(entry, values) if values else inputs
            except InputError as error:
                error.field = f"{role}.{error.field}".rstrip(".")
                raise
        return inputs.asking(asked) if asked else inputs
