"""The Holes tab."""

from typing import Any

from lvbgui.views.golf.map_import import import_map, is_map
from lvbgui.views.tab import Command, OpenTab, Parts, Tab


def _show_book(tab: OpenTab) -> None:
    # Qt's printing is loaded on first use, not at start-up.
    from lvbgui.views.golf.holes.book import show_book

    show_book(tab)


def _load() -> Parts[Any, Any]:
    from lvbgui.views.golf.holes.parts import PARTS

    return PARTS


TAB = Tab(
    key="holes",
    title="Holes",
    load=_load,
    commands=(Command("Import a map…", import_map), Command("Yardage book…", _show_book)),
    drop=import_map,
    recognises=lambda path, _on_show: is_map(path),
)
