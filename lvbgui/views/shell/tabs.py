"""The window's tabs in order, and the two halves that they form."""

from pathlib import Path
from typing import Any, NamedTuple

from lvbgui.questions.inputs import Inputs
from lvbgui.views import knapsack
from lvbgui.views.forms.controls import Describe, Form
from lvbgui.views.gacha import history, pity, plan
from lvbgui.views.golf import holes, match, rounds
from lvbgui.views.tab import Tab


class Half(NamedTuple):
    """Groups the tabs that share a bar."""

    title: str
    describe_bar: Describe
    tabs: tuple[Tab[Any, Any], ...]


# Each bar is imported on first use, so that the start waits for one half only.
def _gacha_bar(form: Form, inputs: Inputs[Any]) -> None:
    from lvbgui.views.gacha.bar import describe

    describe(form, inputs)


def _golf_bar(form: Form, inputs: Inputs[Any]) -> None:
    from lvbgui.views.golf.bar import describe

    describe(form, inputs)


GOLF = Half("Golf", _golf_bar, (match.TAB, holes.TAB, rounds.TAB))
HALVES: tuple[Half, ...] = Half("Gacha", _gacha_bar, (pity.TAB, plan.TAB, history.TAB)), GOLF
TABS: tuple[Tab[Any, Any], ...] = (*HALVES[0].tabs, *HALVES[1].tabs, knapsack.TAB)


def half_of(tab: Tab[Any, Any]) -> Half | None:
    return next((half for half in HALVES if tab in half.tabs), None)


def tab_for(path: Path, on_show: Tab[Any, Any]) -> Tab[Any, Any]:
    """Find the one that takes a dropped file which is not a document."""
    # Maps are asked about before histories, which may claim any JSON that is not known.
    for tab in TABS[::-1]:
        if tab.recognises and tab.recognises(path, half_of(tab) is half_of(on_show)):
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
