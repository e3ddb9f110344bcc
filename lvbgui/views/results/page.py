"""What a tab says about one result, as plain data. All text is plain text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from lvbgui.views.charts.specs import Chart


class Figure(NamedTuple):
    value: str
    label: str


class View(NamedTuple):
    """One face of a pane. `name` is short, fixed and unique in the tab: it labels the switch and
    names exported files. `chart` is called on the window's thread, and only if the view is shown.
    """

    name: str
    title: str
    chart: Callable[[], Chart]


Pane: TypeAlias = Sequence[View]
"""It keeps the view that the user chose, until its first view is a different one."""


@dataclass(frozen=True)
class Page:
    """The first pane is large; the others follow in pairs.

    `caption` states the inputs under exported pictures, and `subject` heads them, such as with
    the game. `note` is small print under the advice.
    """

    answer: str
    advice: str
    figures: Sequence[Figure]
    panes: Sequence[Pane]
    caption: str
    note: str = ""
    subject: str = ""
