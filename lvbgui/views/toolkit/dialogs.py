"""File dialogs and messages."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMimeData, QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QMainWindow, QMessageBox, QPushButton, QWidget

from lvbgui.storage.files import FileError, write
from lvbgui.views.toolkit.waiting import wait_for

Button = QMessageBox.StandardButton
T = TypeVar("T")


def _box(parent: QWidget | None, text: str, buttons: Button) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, "lvbgui", "", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def complain(parent: QWidget | None, text: str, details: str = "", wait: bool = False) -> None:
    """Show a message, and return at once unless told to `wait` until it is closed."""
    box = _box(parent, text, Button.Ok)
    box.setDetailedText(details)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if wait:
        box.exec()
    else:
        box.open()


def ask(parent: QWidget, text: str, buttons: Button) -> Button:
    box = _box(parent, text, buttons | Button.Cancel)
    answer = Button(box.exec())
    box.deleteLater()
    return answer


def announce(widget: QWidget, text: str) -> None:
    """Show a passing line at the foot of the window that a widget or a dialog belongs to."""
    if isinstance(widget, QMainWindow):
        widget.statusBar().showMessage(text, 8000)
    elif parent := widget.parentWidget():
        announce(parent, text)


def _choose(dialog: QFileDialog, remember: bool = True) -> tuple[Path, int] | None:
    chosen = None
    if dialog.exec():
        path = Path(dialog.selectedFiles()[0])
        if remember:
            QSettings().setValue("folder", str(path.parent))
        # A system's own dialog may not say which filter was chosen.
        filters, selected = dialog.nameFilters(), dialog.selectedNameFilter()
        chosen = path, filters.index(selected) if selected in filters else 0
    dialog.deleteLater()
    return chosen


def _file_dialog(parent: QWidget, title: str, filters: Sequence[str]) -> QFileDialog:
    return QFileDialog(parent, title, str(QSettings().value("folder", "")), ";;".join(filters))


def files_in(data: QMimeData) -> list[Path]:
    """List the files that are dropped or pasted."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def ask_open_path(
    parent: QWidget, title: str, kind: str, folder: Path | None = None
) -> Path | None:
    """Offer files of a `kind`, like "Maps (*.osm)", in `folder` or where the last was chosen."""
    dialog = _file_dialog(parent, title, [kind, "All files (*)"])
    if folder:
        dialog.setDirectory(str(folder))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    chosen = _choose(dialog, remember=not folder)
    return chosen[0] if chosen else None


def ask_save_path(
    parent: QWidget, title: str, name: str, filters: Sequence[str]
) -> tuple[Path, int] | None:
    """The path, and which of `filters`, each like "PNG picture (*.png)", was chosen."""
    dialog = _file_dialog(parent, title, filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)

    def use(chosen: str) -> None:
        if chosen:
            dialog.setDefaultSuffix(chosen.rpartition(".")[2].rstrip(")"))

    use(filters[0])
    dialog.filterSelected.connect(use)
    dialog.selectFile(name)
    return _choose(dialog)


def load(parent: QWidget, path: Path, read: Callable[[Path], T]) -> T | None:
    """Give what `read` makes of a file on another thread, or say why it could not."""
    try:
        return wait_for(parent, f"Opening {path.name}…", partial(read, path))
    except FileError as error:
        complain(parent, str(error))
        return None


def save(parent: QWidget, path: Path, write_to: Callable[[Path], object]) -> bool:
    """Write a file on another thread, so with no use of a widget, and say how it went."""
    try:
        wait_for(parent, f"Saving {path.name}…", partial(write_to, path))
    except FileError as error:
        complain(parent, str(error))
        return False
    announce(parent, f"Saved {path}")
    return True


def save_bytes(parent: QWidget, path: Path, content: Callable[[], bytes]) -> None:
    """Do as `save` does, with the bytes that `content` makes."""
    save(parent, path, lambda path: write(path, content()))


def button(text: str, run: Callable[[], object]) -> QPushButton:
    """Make a button that Enter does not press."""
    made = QPushButton(text, autoDefault=False)
    made.clicked.connect(lambda: run())
    return made
