"""Starts Qt and the window, and catches what nothing else does."""

import contextlib
import os
import signal
import sys
import traceback
from collections.abc import Callable
from datetime import datetime
from functools import partial
from importlib.resources import files
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import (
    QEvent,
    QStandardPaths,
    Qt,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from lvbgui import __version__
from lvbgui.storage.files import FileError
from lvbgui.views.shell.instance import Instance
from lvbgui.views.shell.main_window import MainWindow
from lvbgui.views.shell.tuning import give_back_memory, tune
from lvbgui.views.toolkit import dialogs


class Application(QApplication):
    """macOS hands over a document as an event, where other systems start a program for it."""

    file_given = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_given.emit(Path(event.file()))
            return True
        return super().event(event)


def run(file: Path | None, library_advice: str, fail: Callable[[str], int]) -> int:
    """`fail` tells the user why no window can open, and gives the exit code."""
    qInstallMessageHandler(partial(_explain_failed_start, library_advice, fail, []))
    app = Application(["lvbgui"])
    qInstallMessageHandler(None)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    prepare(app)
    give_back_memory(app)
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))
    instance = Instance(folder)
    try:
        if not instance.claim(file):
            return 0
        window = MainWindow(folder)
    except FileError as error:
        code = fail(str(error))
        if sys.platform != "win32":  # there `fail` has shown it; here there may be no terminal
            dialogs.complain(None, str(error), wait=True)
        return code
    sys.excepthook = partial(report_unexpected, window, folder / "errors.log")
    for signal_ in (app.file_given, instance.called):
        signal_.connect(partial(_bring_up, window), Qt.ConnectionType.QueuedConnection)
    window.show()
    if file:
        window.open_file(file)
    try:
        return app.exec()
    finally:
        instance.release()


def _bring_up(window: MainWindow, file: Path | None) -> None:
    if file:
        window.open_file(file)
    else:
        window.come_forward()


def prepare(app: QApplication) -> None:
    app.setOrganizationName("lvbgui")
    app.setApplicationName("lvbgui")
    app.setWindowIcon(QIcon(str(files("lvbgui.resources") / "icon.svg")))
    tune(app)


def report_unexpected(
    window: MainWindow,
    log: Path,
    kind: type[BaseException],
    error: BaseException,
    trace: TracebackType | None,
) -> None:
    details = "".join(traceback.format_exception(kind, error, trace))
    sys.__excepthook__(kind, error, trace)
    # An error in painting would come again with every repaint behind its own dialog.
    if any(box.isVisible() and box.detailedText() for box in window.findChildren(QMessageBox)):
        return
    with contextlib.suppress(OSError), log.open("a", encoding="utf-8") as file:
        file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} lvbgui {__version__}\n{details}\n")
    text = f"Something went wrong in lvbgui. Your inputs are intact. The details are in {log}."
    dialogs.complain(window, text, details)


def _explain_failed_start(
    library_advice: str,
    fail: Callable[[str], int],
    earlier: list[str],
    kind: QtMsgType,
    _context: object,
    message: str,
) -> None:
    """Qt aborts once it has reported a fatal error, so this is the last chance to explain."""
    earlier.append(message)
    if kind != QtMsgType.QtFatalMsg:
        return
    if sys.platform != "linux":
        cause = message
    elif not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        cause = "There is no display. Start lvbgui from a desktop, or use --export DIR."
    elif any("could not connect to display" in line for line in earlier):
        cause = "The display cannot be reached. Check DISPLAY, or use --export DIR."
    else:
        cause = f"Qt cannot open a window; a system library is probably missing. {library_advice}"
    os._exit(fail(cause))
