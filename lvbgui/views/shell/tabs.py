"""The window's tabs, in order."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from lvbgui.document import Document
from lvbgui.views import knapsack
from lvbgui.views.gacha import history, pity, plan
from lvbgui.views.golf import holes, rounds
from lvbgui.views.golf import match as golf
from lvbgui.views.tab import Tab

TABS: tuple[Tab[Any, Any], ...] = (
    pity.TAB,
    plan.TAB,
    history.TAB,
    golf.TAB,
    holes.TAB,
    rounds.TAB,
    knapsack.TAB,
)


@lru_cache(maxsize=1)
def example_document() -> Document:
    return Document(**{tab.key: tab.example() for tab in TABS})


def tab_for(path: Path, on_show: Tab[Any, Any]) -> Tab[Any, Any]:
    """The one that takes a dropped file which is not a document."""
    for tab in TABS:
        if tab.recognises and tab.recognises(path, tab is on_show):
            return tab
    return next(tab for tab in (on_show, *TABS) if tab.drop and not tab.recognises)


def damage_text(damaged: dict[str, str]) -> str:
    """What was left out of a document, and why."""
    names = {tab.key: f"The {tab.title} tab shows its example" for tab in TABS}
    names["held"] = "An account, rule, course or player was left out"
    return " ".join(f"{names[part]}: {cause[:300].rstrip('.')}." for part, cause in damaged.items())
