"""The dialog that brings courses and rounds into the library, for any tab."""

from pathlib import Path

from lvbgui.views.golf.score_import.destination import Destination


def open_import(destination: Destination, path: Path | None = None) -> None:
    # The reader's patterns are compiled on first use, not at start-up.
    from lvbgui.views.golf.score_import.dialog import ScoreImportDialog

    dialog = ScoreImportDialog(destination)
    dialog.open()
    if path:
        dialog.read_file(path)
