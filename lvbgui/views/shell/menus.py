"""The menu bar, and the Help that it opens."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMenu,
    QMenuBar,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from lvbgui import __version__
from lvbgui.views.shell import file_actions
from lvbgui.views.shell.file_actions import FileActions
from lvbgui.views.shell.tab_controller import TabController
from lvbgui.views.shell.tabs import TABS
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.toolkit import escaping, theme

Keys = QKeySequence.StandardKey

_ABOUT = f"""\
# lvbgui {__version__}

Exact odds and the best next move, for gacha banners and golf.

Built with Qt and PySide6 (LGPL 3), pyqtgraph (MIT), NumPy and msgspec (BSD), charset-normalizer
and python-calamine (MIT). The packaged app has their licences in its `licences` folder.

Game names belong to their publishers, who have no part in lvbgui.
"""

_CHARTS = """

## Charts

Hover to read a value. Scroll to zoom, drag to move, and double-click to see everything again.
The list on a pane switches to its other charts; **···** saves or copies it.
"""


class MainWindow(Protocol):
    """What the menus work on."""

    files: FileActions
    workspace: Workspace
    theme_choice: str

    @property
    def controller(self) -> TabController: ...
    def menuBar(self) -> QMenuBar: ...
    def show_tab(self, key: str) -> None: ...
    def set_theme(self, choice: str) -> None: ...
    def show_library(self) -> None: ...
    def finish_typing(self) -> None: ...
    def close(self) -> bool: ...


def add_menus(window: MainWindow) -> None:
    def add(menu: QMenu, text: str, run: Callable[[], object], *keys: Keys | str) -> QAction:
        action = menu.addAction(text)
        # Some platforms have no standard key for Save As or Quit, and some have several for Redo.
        standard = [
            each for k in keys if isinstance(k, Keys) for each in QKeySequence.keyBindings(k)
        ]
        named = [QKeySequence(key) for key in keys if isinstance(key, str)]
        action.setShortcuts([*standard, *(key for key in named if key not in standard)])
        action.triggered.connect(window.finish_typing)
        action.triggered.connect(lambda: run())
        return action

    bar = window.menuBar()
    file = bar.addMenu("&File")
    add(file, "&New", window.files.new, Keys.New)
    add(file, "&Open…", window.files.open, Keys.Open)
    recent = file.addMenu("Open &Recent")
    add(file, "&Save", window.files.save, Keys.Save)
    add(file, "Save &As…", window.files.save_as, Keys.SaveAs, "Ctrl+Shift+S")
    file.addSeparator()
    add(file, "&Library…", window.show_library, "Ctrl+L")
    add(file, "&Export PNG…", lambda: window.controller.export(), "Ctrl+Shift+E")
    for tab in TABS:
        for command in tab.commands:
            action = add(file, command.text, partial(window.show_tab, tab.key))
            action.triggered.connect(lambda _=False, run=command.run: window.controller.run(run))
    file.addSeparator()
    add(file, "&Quit", window.close, Keys.Quit, "Ctrl+Q")

    def list_recent() -> None:
        recent.clear()
        for path in file_actions.recent():
            add(recent, escaping.button_text(str(path)), partial(window.files.open, path))
        recent.setEnabled(not recent.isEmpty())

    file.aboutToShow.connect(list_recent)

    edit = bar.addMenu("&Edit")
    add(edit, "&Undo", lambda: window.controller.undo(), Keys.Undo)
    redo = add(edit, "&Redo", window.workspace.history.redo, Keys.Redo, "Ctrl+Y")
    redo.setEnabled(False)
    window.workspace.history.canRedoChanged.connect(redo.setEnabled)
    edit.addSeparator()
    add(edit, "&Copy Results as Image", lambda: window.controller.export(True), "Ctrl+Shift+C")

    view = bar.addMenu("&View")
    themes = QActionGroup(view)
    for choice in theme.CHOICES:
        action = themes.addAction(add(view, f"&{choice}", partial(window.set_theme, choice)))
        action.setCheckable(True)
        action.setChecked(choice == window.theme_choice)
    view.addSeparator()
    for number, tab in enumerate(TABS, 1):
        add(view, tab.title, partial(window.show_tab, tab.key), f"Ctrl+{number}")

    def explain() -> None:
        _show_text(bar.window(), window.controller.tab.title, window.controller.tab.help + _CHARTS)

    help_menu = bar.addMenu("&Help")
    add(help_menu, "&How This Tab Works", explain, Keys.HelpContents, "F1")
    add(help_menu, "&About lvbgui", partial(_show_text, bar.window(), "About lvbgui", _ABOUT))


def _show_text(parent: QWidget, title: str, markdown: str) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(620, 540)
    text = QTextBrowser(openLinks=False)
    text.document().setDocumentMargin(14)
    text.setMarkdown(markdown)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    layout = QVBoxLayout(dialog)
    layout.addWidget(text)
    layout.addWidget(buttons)
    dialog.show()
