"""The window's tabs in order, and the groups that they form."""

from pathlib import Path
from typing import Any, NamedTuple

from lvbgui.questions.inputs import Inputs
from lvbgui.views import knapsack
from lvbgui.views.forms.controls import Describe, Form
from lvbgui.views.gacha import history, pity, plan
from lvbgui.views.golf import holes, match, rounds
from lvbgui.views.tab import Tab


class TabGroup(NamedTuple):
    """Holds tabs that are shown or hidden together. Each half is a group that shares a bar."""

    title: str
    tabs: tuple[Tab[Any, Any], ...]
    describe_bar: Describe | None = None


# Each bar is imported on first use, so that the start waits for one half only.
def _gacha_bar(form: Form, inputs: Inputs[Any]) -> None:
    from lvbgui.views.gacha.bar import describe

    describe(form, inputs)


def _golf_bar(form: Form, inputs: Inputs[Any]) -> None:
    from lvbgui.views.golf.bar import describe

    describe(form, inputs)


GACHA = TabGroup("Gacha Tabs", (pity.TAB, plan.TAB, history.TAB), _gacha_bar)
GOLF = TabGroup("Golf Tabs", (match.TAB, holes.TAB, rounds.TAB), _golf_bar)
GROUPS = GACHA, GOLF, TabGroup("Knapsack Tab", (knapsack.TAB,))
TABS = tuple(tab for group in GROUPS for tab in group.tabs)


def group_of(tab: Tab[Any, Any]) -> TabGroup:
    return next(group for group in GROUPS if tab in group.tabs)


def tab_for(path: Path, on_show: Tab[Any, Any]) -> Tab[Any, Any]:
    """Find the one that takes a dropped file which is not a document."""
    # Maps are asked about before histories, which may claim any JSON that is not known.
    for tab in TABS[::-1]:
        if tab.recognises and tab.recognises(path, tab in group_of(on_show).tabs):
            return tab
    return next(tab for tab in (on_show, *TABS) if tab.drop and not tab.recognises)


def damage_text(damaged: dict[str, str]) -> str:
    """Say what was left out of a document, and why."""
    names = {tab.key: f"The {tab.title} tab" for tab in TABS}
    return " ".join(
        f"{names.get(part, 'An account, rule, course or player')} was left out: "
        f"{cause[:300].rstrip('.')}."
        for part, cause in damaged.items()
    )
