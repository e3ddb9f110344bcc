"""`--export`: every tab's answer, pictures and numbers, with no screen."""

import io
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from lvbgui.document import TAB_KEYS, Document
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import keep_going
from lvbgui.storage import documents
from lvbgui.storage.files import FileError, write
from lvbgui.views.results import export
from lvbgui.views.shell.tabs import TABS, damage_text
from lvbgui.views.toolkit import theme


class ExportError(Exception):
    pass


def export_all(file: Path | None, folder: Path) -> None:
    """Export the tabs that `file` holds, or the examples. One that fails spares the others."""
    # Only Linux may lack a screen, and elsewhere the offscreen platform finds no fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _app = QApplication.instance() or QApplication(["lvbgui", *platform])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    theme.apply("Light")
    answers, refusals = [], []
    try:
        document, damaged = documents.load(file) if file else (Document(), {})
        if damaged:
            refusals.append(f"Part of it is damaged. {damage_text(damaged)}")
        if damaged.keys() - {*TAB_KEYS}:  # any answer might rest on the entry that is gone
            raise ExportError(refusals[0])
        folder.mkdir(parents=True, exist_ok=True)
        for tab in (tab for tab in TABS if tab.key in document.tab_keys):
            try:
                page = tab.parts.present(tab.parts.solve(document.scenario(tab.key), keep_going))
            except InputError as error:
                refusals.append(f"{tab.title}: {error}")
                continue
            for name, content in export.every_file(tab.key, page):
                write(folder / name, content)
            answers.append(f"{tab.title}: {page.answer.rstrip('.')}. {page.advice}\n")
    except FileError as error:
        raise ExportError(error) from error
    except OSError as error:
        raise ExportError(f"Cannot write to {folder}: {error.strerror}.") from error
    print("".join(answers), end="")
    if refusals:
        raise ExportError(" ".join(refusals))
