"""`--export`: every tab's answer, pictures and numbers, with no screen."""

import io
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import keep_going
from lvbgui.storage import documents
from lvbgui.storage.files import FileError, write
from lvbgui.views.results import export
from lvbgui.views.shell.tabs import TABS, example_document
from lvbgui.views.toolkit import theme


class ExportError(Exception):
    pass


def export_all(file: Path | None, folder: Path) -> None:
    """Of `file`, or of the examples. A tab that cannot be solved does not hold back the others."""
    # Only Linux may lack a screen, and elsewhere the offscreen platform finds no fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _app = QApplication.instance() or QApplication(["lvbgui", *platform])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    theme.apply("Light")
    answers, refusals = [], []
    try:
        examples = example_document()
        document, damaged = documents.load(file, examples) if file else (examples, {})
        _make(folder)
        for tab in TABS:
            if tab.key in damaged:
                refusals.append(f"{tab.title}: it is damaged. {damaged[tab.key][:300]}")
                continue
            try:
                page = tab.parts.present(tab.parts.solve(getattr(document, tab.key), keep_going))
            except InputError as error:
                refusals.append(f"{tab.title}: {error}")
                continue
            for name, content in export.every_file(tab.key, page):
                write(folder / name, content)
            answers.append(f"{tab.title}: {page.answer.rstrip('.')}. {page.advice}\n")
    except FileError as error:
        raise ExportError(error) from error
    print("".join(answers), end="")
    if refusals:
        raise ExportError(" ".join(refusals))


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ExportError(f"Cannot write to {folder}: {error.strerror}.") from error
