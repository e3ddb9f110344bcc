"""The Knapsack tab."""

from typing import Any

from lvbgui.engine.knapsack import solve
from lvbgui.views.tab import Parts, Tab


def _load() -> Parts[Any, Any]:
    from lvbgui.views.knapsack.form import describe
    from lvbgui.views.knapsack.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="knapsack",
    title="Knapsack",
    load=_load,
)
