"""The dialogs that bring a course's holes in from a map, and confirm their sides.

They and the readers are loaded on first use, not at start-up.
"""

from pathlib import Path

from lvbgui.views.tab import OpenTab


def import_map(tab: OpenTab, path: Path | None = None) -> None:
    from lvbgui.views.golf.map_import.dialog import MapImportDialog

    dialog = MapImportDialog(tab.in_main_window())
    dialog.open()
    if path:
        dialog.read_file(path)


def confirm_sides(tab: OpenTab, first: int | None = None) -> None:
    """Walk through the home course's mapped holes, from this one or the first unconfirmed."""
    from lvbgui.views.golf.map_import.walk import SidesWalk

    SidesWalk(tab, first).open()


def is_map(path: Path) -> bool:
    from lvbgui.importers.maps.reading import looks_like_map

    return looks_like_map(path)
