"""The window's tabs, in order."""

from typing import Any

from lvbgui.document import Document
from lvbgui.views import golf, knapsack, pity, plan
from lvbgui.views.tab import Tab

TABS: tuple[Tab[Any, Any], ...] = (pity.TAB, plan.TAB, golf.TAB, knapsack.TAB)


def example_document() -> Document:
    return Document(**{tab.key: tab.example() for tab in TABS})
