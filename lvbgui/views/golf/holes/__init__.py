"""The Holes tab."""

from typing import Any

from lvbgui.views.golf.map_import import import_map, is_map
from lvbgui.views.tab import Command, OpenTab, Parts, Tab
from lvbgui.views.toolkit import dialogs


def _print(tab: OpenTab) -> None:
    # Qt's printing is loaded on first use, not at start-up.
    from lvbgui.engine.golf.holes.report import solve
    from lvbgui.views.golf.holes.paper import ask_and_print

    if tab.report is None:
        dialogs.complain(tab.widget, "There is no result for these inputs to print yet.")
    else:
        ask_and_print(solve(tab.report.scenario), tab.widget)


def _load() -> Parts[Any, Any]:
    from lvbgui.views.golf.holes.parts import PARTS

    return PARTS


TAB = Tab(
    key="holes",
    title="Holes",
    load=_load,
    commands=(Command("Import a map…", import_map), Command("Print this hole…", _print)),
    drop=import_map,
    recognises=lambda path, _on_show: is_map(path),
)
