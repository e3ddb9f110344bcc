"""File dialogs and messages."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QMainWindow, QMessageBox, QPushButton, QWidget

from lvbgui.storage.files import FileError, write
from lvbgui.views.toolkit.waiting import wait_for

Button = QMessageBox.StandardButton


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
    """A passing line at the foot of the window."""
    if isinstance(window := widget.window(), QMainWindow):
        window.statusBar().showMessage(text, 8000)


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


def ask_open_path(
    parent: QWidget, title: str, filters: Sequence[str], folder: Path | None = None
) -> Path | None:
    """Start in `folder`, or else where the last file was chosen."""
    dialog = _file_dialog(parent, title, filters)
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


def save_bytes(parent: QWidget, path: Path, content: Callable[[], bytes]) -> None:
    """Says how it went. `content` is called on another thread, so it must use no widget."""
    try:
        wait_for(parent, f"Saving {path.name}…", lambda: write(path, content()))
    except FileError as error:
        complain(parent, str(error))
    else:
        announce(parent, f"Saved {path}")


def button(text: str, run: Callable[[], object]) -> QPushButton:
    """Make a button that Enter does not press."""
    made = QPushButton(text, autoDefault=False)
    made.clicked.connect(lambda: run())
    return made
