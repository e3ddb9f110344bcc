"""Deletes entries, once the user knows what goes with them."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from lvbgui.document import Document
from lvbgui.library.entries import LibraryEntry
from lvbgui.library.operations import deleting
from lvbgui.storage.files import FileError
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.text.entries import consequences, named
from lvbgui.views.text.formatting import listed
from lvbgui.views.toolkit import dialogs
from lvbgui.views.toolkit.dialogs import Button


def ask_to_delete(parent: QWidget, workspace: Workspace, entries: Sequence[LibraryEntry]) -> None:
    """Delete them as one undo step. Ask first only where something else is lost or changed."""
    library, names = workspace.document.library, listed(map(named, entries))
    if effects := [text for entry in entries for text in consequences(library, entry)]:
        question = f"Delete the {names}? {' '.join(effects)}"
        if dialogs.ask(parent, question, Button.Yes) != Button.Yes:
            return
    for entry in entries:
        library = deleting(library, entry)
    document = replace(workspace.document, library=library)
    commit_backed_up(parent, workspace, f"Delete the {names}", document)


def commit_backed_up(parent: QWidget, workspace: Workspace, name: str, document: Document) -> None:
    """Go to this document, unless the one on show cannot be backed up."""
    try:
        workspace.back_up(workspace.document)
    except FileError as error:
        refusal = "Nothing was changed, because your library could not be backed up first."
        dialogs.complain(parent, f"{refusal} {error}")
    else:
        workspace.commit(name, document)
