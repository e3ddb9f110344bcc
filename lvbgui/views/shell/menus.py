"""The menu bar."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import (
    QMenu,
    QMessageBox,
)

from lvbgui import __version__
from lvbgui.views.shell.manual import Manual
from lvbgui.views.shell.sharing import FILTERS
from lvbgui.views.shell.tabs import Half, half_of
from lvbgui.views.shell.window import Window
from lvbgui.views.tab import Command
from lvbgui.views.toolkit import dialogs, escaping, theme

_MOST_RECENT = 8
Keys = QKeySequence.StandardKey

_ABOUT = f"""\
lvbgui {__version__}

Exact odds and the best next move, for gacha banners and golf.

Built with Qt and PySide6 (LGPL 3), pyqtgraph (MIT), NumPy, msgspec and xlrd (BSD), \
charset-normalizer and python-calamine (MIT). The packaged app has their licences in its \
“licences” folder.

Game names belong to their publishers, who have no part in lvbgui.
"""


class MenuItem(NamedTuple):
    """Has a standard shortcut, `named_keys` for where the platform lacks one, or both."""

    text: str
    run: Callable[[], object]
    keys: Keys | None = None
    named_keys: str = ""


def recent() -> list[Path]:
    names = QSettings().value("recent", [], list)
    return [Path(name) for name in names] if isinstance(names, list) else []


def remember(path: Path) -> None:
    paths = list(dict.fromkeys([path, *recent()]))[:_MOST_RECENT]
    QSettings().setValue("recent", [str(each) for each in paths])


def add_menus(
    window: Window, own: Sequence[MenuItem], leave: MenuItem, halves: Sequence[Half] = ()
) -> None:
    """Add the menus, with the window's `own` items under File, and `halves` that can be hidden."""
    _add_file_menu(window, own, leave)
    _add_edit_menu(window)
    _add_view_menu(window, halves)

    def explain() -> None:
        Manual(window, f"guide/{window.controller.tab.key}.md").show()

    def about() -> None:
        QMessageBox.about(window, "About", _ABOUT)

    menu = window.menuBar().addMenu("&Help")
    _add(window, menu, MenuItem("&How This Tab Works", explain, Keys.HelpContents, "F1"))
    _add(
        window,
        menu,
        MenuItem("&Using the Window", lambda: Manual(window, "guide/window.md").show()),
    )
    _add(window, menu, MenuItem("&About lvbgui", about))


def _add(window: Window, menu: QMenu, item: MenuItem) -> QAction:
    action = menu.addAction(item.text)
    shortcuts = QKeySequence.keyBindings(item.keys) if item.keys else []
    if item.named_keys and (named := QKeySequence(item.named_keys)) not in shortcuts:
        shortcuts.append(named)
    action.setShortcuts(shortcuts)
    action.triggered.connect(window.finish_typing)
    action.triggered.connect(lambda: item.run())
    return action


def _add_file_menu(window: Window, own: Sequence[MenuItem], leave: MenuItem) -> None:
    def choose_file() -> None:
        if path := dialogs.ask_open_path(window, "Open", FILTERS):
            window.open_file(path)

    def run(key: str, command: Command) -> None:
        window.show_tab(key)
        window.controller.run(command.run)

    def list_recent() -> None:
        files.clear()
        for path in recent():
            text = escaping.button_text(str(path))
            _add(window, files, MenuItem(text, partial(window.open_file, path)))
        files.setEnabled(not files.isEmpty())

    def show_this_half() -> None:
        for action, half in commands:
            action.setVisible(half is half_of(window.tab_bar.current))

    menu = window.menuBar().addMenu("&File")
    add = partial(_add, window, menu)
    add(MenuItem("&Open…", choose_file, Keys.Open))
    files = menu.addMenu("Open &Recent")
    menu.aboutToShow.connect(list_recent)
    for item in own:
        add(item)
    menu.addSeparator()
    add(MenuItem("S&hare…", window.share, named_keys="Ctrl+Shift+H"))
    add(MenuItem("&Export PNG…", lambda: window.controller.export(), named_keys="Ctrl+Shift+E"))
    commands = [
        (add(MenuItem(command.text, partial(run, tab.key, command))), half_of(tab))
        for tab in window.tab_bar.tabs
        for command in tab.commands
    ]
    menu.aboutToShow.connect(show_this_half)
    menu.addSeparator()
    add(leave)


def _add_edit_menu(window: Window) -> None:
    def name_steps() -> None:
        undo.setText(f"&Undo {escaping.button_text(stack.undoText()[:60])}".strip())
        redo.setText(f"&Redo {escaping.button_text(stack.redoText()[:60])}".strip())

    menu, stack = window.menuBar().addMenu("&Edit"), window.workspace.undo_stack
    add = partial(_add, window, menu)
    undo = add(MenuItem("&Undo", lambda: window.controller.undo(), Keys.Undo))
    redo = add(MenuItem("&Redo", stack.redo, Keys.Redo, "Ctrl+Y"))
    redo.setEnabled(False)
    stack.canRedoChanged.connect(redo.setEnabled)
    menu.aboutToShow.connect(name_steps)
    menu.addSeparator()
    copy = partial(MenuItem, "&Copy Results as Image", named_keys="Ctrl+Shift+C")
    add(copy(lambda: window.controller.export(to_clipboard=True)))


def _add_view_menu(window: Window, halves: Sequence[Half]) -> None:
    def toggle(half: Half) -> None:
        tab_bar.show_half(half, not tab_bar.shows(half))

    def tick() -> None:
        for choice, action in themes.items():
            action.setChecked(choice == theme.chosen())
        for half, action in zip(halves, toggles, strict=True):
            action.setChecked(tab_bar.shows(half))

    menu, tab_bar = window.menuBar().addMenu("&View"), window.tab_bar
    add, group = partial(_add, window, menu), QActionGroup(menu)
    themes = {
        choice: group.addAction(add(MenuItem(f"&{choice}", partial(theme.choose, choice))))
        for choice in theme.CHOICES
    }
    menu.addSeparator()
    toggles = [add(MenuItem(f"{half.title} Tabs", partial(toggle, half))) for half in halves]
    for action in (*themes.values(), *toggles):
        action.setCheckable(True)
    menu.aboutToShow.connect(tick)
    menu.addSeparator()
    add(MenuItem("&Next Tab", partial(tab_bar.step, 1), named_keys="Ctrl+Tab"))
    add(MenuItem("&Previous Tab", partial(tab_bar.step, -1), named_keys="Ctrl+Shift+Tab"))
    for index, tab in enumerate(tab_bar.tabs):
        item = MenuItem(tab.title, partial(window.show_tab, tab.key), None, f"Ctrl+{index + 1}")
        _show_with_tab(window, index, add(item))


def _show_with_tab(window: Window, index: int, action: QAction) -> None:
    """A hidden half leaves nothing in the menus."""
    tab_bar = window.tab_bar
    tab_bar.halves_changed.connect(lambda: action.setVisible(tab_bar.isTabVisible(index)))
