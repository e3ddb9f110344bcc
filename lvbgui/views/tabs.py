"""The window's tabs, in order."""

from typing import Any

from lvbgui.document import Document
from lvbgui.views import golf, knapsack, pity, plan
from lvbgui.views.tab import Tab

TABS: tuple[Tab[Any, Any], ...] = tuple(
    m.TAB for m in (pity, plan, golf, knapsack) if hasattr(m, "TAB")
)


def example_document() -> Document:
    from lvbgui.engine.plan.scenario import PlanScenario, Target
    from lvbgui.presets.banners import preset

    stand_in = PlanScenario(
        targets=(Target(name="A", banner=preset("Genshin Impact", "Character event")),)
    )
    return Document(**{"plan": stand_in} | {tab.key: tab.example() for tab in TABS})
