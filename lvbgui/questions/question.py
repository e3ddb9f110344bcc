"""What every tab's question can do."""

from datetime import date
from typing import Any, Self

from lvbgui.engine.validation import Frozen
from lvbgui.library.entries import Library


class Question(Frozen, frozen=True):
    """Holds what one tab asks: ids, choices and what-ifs, but no copy of a fact.

    Its defaults are the tab's example. It must make sense with any library, also with one that
    lacks an entry which it names.
    """

    def resolve(self, library: Library, today: date) -> Any:
        """Give the scenario for the tab's solver. It never raises: objections are the solver's."""
        raise NotImplementedError

    def trim(self, library: Library, today: date) -> tuple[Self, Library]:
        """Give the least question and library that have the same answer, for sharing.

        They are built up from nothing, so that a new field stays private until it is named here.
        The library has a copy of each shipped banner or course that the answer uses.
        """
        raise NotImplementedError
