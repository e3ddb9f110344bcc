"""The Knapsack tab."""

from typing import Any

from lvbgui.engine.knapsack import solve
from lvbgui.views.tab import Parts, Tab

_HELP = """\
# Knapsack

This tab shows the trick that the other tabs rest on: never solve the same subproblem twice.

To fill a bag with the most value, try each item both ways, packed and left out. That doubles the
work with every item. But many of those tries come to the same question, *what is best with these
items left and this much room?* Keep each answer in a cache, and the work grows gently instead.

Drag the marker to offer more or fewer items, change the capacity, or paste your own list: one item
a line, with a name if you like, then its size and its value, in whole numbers.
"""


def _load() -> Parts[Any, Any]:
    from lvbgui.views.knapsack.form import describe
    from lvbgui.views.knapsack.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="knapsack",
    title="Knapsack",
    load=_load,
    help=_HELP,
)
