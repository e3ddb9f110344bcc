"""The dialog that brings courses and rounds into the user's library, from any tab."""

from pathlib import Path

from lvbgui.views.tab import OpenTab


def import_scores(tab: OpenTab, path: Path | None = None) -> None:
    # The reader's patterns are compiled on first use, not at start-up.
    from lvbgui.views.golf.score_import.dialog import ScoreImportDialog

    dialog = ScoreImportDialog(tab.in_main_window())
    dialog.open()
    if path:
        dialog.read_file(path)
