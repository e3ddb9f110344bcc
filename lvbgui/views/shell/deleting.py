"""Deletes entries, once the user knows what goes with them."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from lvbgui.library.entries import LibraryEntry
from lvbgui.library.operations import deleting
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.text.entries import consequences, named
from lvbgui.views.text.formatting import listed
from lvbgui.views.toolkit import dialogs
from lvbgui.views.toolkit.dialogs import Button


def ask_to_delete(parent: QWidget, workspace: Workspace, entries: Sequence[LibraryEntry]) -> None:
    """Delete them as one undo step. Ask first only where something else is lost or changed."""
    document, names = workspace.document, listed(map(named, entries))
    if effects := [text for entry in entries for text in consequences(document.library, entry)]:
        question = f"Delete the {names}? {' '.join(effects)}"
        if dialogs.ask(parent, question, Button.Yes) != Button.Yes:
            return
    library = document.library
    for entry in entries:
        library = deleting(library, entry)
    workspace.about_to_delete.emit()
    workspace.commit(f"Delete the {names}", replace(document, library=library))
