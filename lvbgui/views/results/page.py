"""What a tab says about one result, as plain data. All text is plain text."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from lvbgui.engine.work_budget import Checkpoint, keep_going
from lvbgui.views.charts.specs import Chart


class Figure(NamedTuple):
    value: str
    label: str


class View(NamedTuple):
    """One face of a pane. `name` is short, fixed and unique in the tab: it labels the switch and
    names exported files. `chart` is called on the window's thread, and only if the view is shown.

    A view with `work` is not shown until a worker has done that, which gives a quick `chart`.
    """

    name: str
    title: str
    chart: Callable[[], Chart]
    work: Callable[[Checkpoint], Callable[[], Chart]] | None = None


def slow_view(name: str, title: str, work: Callable[[Checkpoint], Callable[[], Chart]]) -> View:
    """Make a view whose figures are worked out only when it is shown or exported."""
    return View(name, title, lambda: work(keep_going)(), work)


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

    def worked_out(self, names: Collection[str], checkpoint: Checkpoint) -> "Page":
        """Do the work of the views with these names."""

        def ready(view: View) -> View:
            if view.work and view.name in names:
                return View(view.name, view.title, view.work(checkpoint))
            return view

        return replace(self, panes=[list(map(ready, pane)) for pane in self.panes])
