"""Bringing a course or past rounds into the Golf tab."""

from pathlib import Path

from lvbgui.views.tab import OpenTab


def import_scores(tab: OpenTab, path: Path | None = None) -> None:
    # The reader's patterns are compiled on first use, not at start-up.
    from lvbgui.views.golf.import_dialog import ImportDialog

    dialog = ImportDialog(tab)
    dialog.open()
    if path:
        dialog.read_file(path)
