"""The menu bar."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMessageBox

from lvbgui import __version__
from lvbgui.views.results.pane import COPY_IMAGE
from lvbgui.views.shell.sharing import DOCUMENTS
from lvbgui.views.shell.tabs import TabGroup, group_of
from lvbgui.views.shell.window import Window
from lvbgui.views.toolkit import dialogs, escaping, theme

_MOST_RECENT = 8
Keys = QKeySequence.StandardKey

_ABOUT = f"""\
lvbgui {__version__}

Exact odds, and the best next move.

Built with Qt and PySide6 (LGPL 3), pyqtgraph (MIT), NumPy, msgspec and xlrd (BSD), \
charset-normalizer and python-calamine (MIT). The packaged app has their licences in its \
“licences” folder.

Other people's names and marks belong to their owners, who have no part in lvbgui.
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
    window: Window, own: Sequence[MenuItem], leave: MenuItem, groups: Sequence[TabGroup] = ()
) -> None:
    """Add the menus, with the window's `own` items under File, and `groups` that can be hidden."""
    _add_file_menu(window, own, leave)
    _add_edit_menu(window)
    _add_view_menu(window, groups)
    _add_help_menu(window)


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
        if path := dialogs.ask_open_path(window, "Open", DOCUMENTS):
            window.open_file(path)

    def list_recent() -> None:
        files.clear()
        for path in recent():
            text = escaping.button_text(str(path))
            _add(window, files, MenuItem(text, partial(window.open_file, path)))
        files.setEnabled(not files.isEmpty())

    def show_this_half() -> None:
        for action, tab in commands:
            action.setVisible(tab in group_of(window.tab_bar.current).tabs)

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
        (add(MenuItem(command.text, partial(window.run_command, tab.key, command))), tab)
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

    def copy_results() -> None:
        window.controller.export(COPY_IMAGE)

    menu, stack = window.menuBar().addMenu("&Edit"), window.workspace.undo_stack
    add = partial(_add, window, menu)
    undo = add(MenuItem("&Undo", lambda: window.controller.undo(), Keys.Undo))
    redo = add(MenuItem("&Redo", stack.redo, Keys.Redo, "Ctrl+Y"))
    redo.setEnabled(False)
    stack.canRedoChanged.connect(redo.setEnabled)
    menu.aboutToShow.connect(name_steps)
    menu.addSeparator()
    add(MenuItem("&Copy Results as Image", copy_results, named_keys="Ctrl+Shift+C"))


def _add_view_menu(window: Window, groups: Sequence[TabGroup]) -> None:
    def toggle(group: TabGroup) -> None:
        tab_bar.show_group(group, not tab_bar.shows(group))

    def tick_theme() -> None:
        for choice, action in themes.items():
            action.setChecked(choice == theme.chosen())

    def follow_tabs() -> None:
        shown = [group for group in groups if tab_bar.shows(group)]
        for group, action in zip(groups, toggles, strict=True):
            action.setChecked(group in shown)
            action.setEnabled(shown != [group])  # the window needs one tab
        for index, action in enumerate(turns):
            action.setVisible(index in tab_bar.shown)
        for number, index in enumerate(tab_bar.shown, 1):
            turns[index].setShortcut(f"Ctrl+{number}")

    menu, tab_bar = window.menuBar().addMenu("&View"), window.tab_bar
    add, one_of = partial(_add, window, menu), QActionGroup(menu)
    themes = {
        choice: one_of.addAction(add(MenuItem(f"&{choice}", partial(theme.choose, choice))))
        for choice in theme.CHOICES
    }
    menu.addSeparator()
    toggles = [add(MenuItem(group.title, partial(toggle, group))) for group in groups]
    for action in (*themes.values(), *toggles):
        action.setCheckable(True)
    menu.addSeparator()
    add(MenuItem("&Next Tab", partial(tab_bar.step, 1), named_keys="Ctrl+Tab"))
    add(MenuItem("&Previous Tab", partial(tab_bar.step, -1), named_keys="Ctrl+Shift+Tab"))
    turns = [add(MenuItem(tab.title, partial(window.show_tab, tab.key))) for tab in tab_bar.tabs]
    menu.aboutToShow.connect(tick_theme)
    tab_bar.groups_changed.connect(follow_tabs)
    follow_tabs()


def _add_help_menu(window: Window) -> None:
    def explain(page: str = "") -> None:
        from lvbgui.views.shell.manual import Manual  # not at start-up

        Manual(window, f"guide/{page or window.controller.tab.key}.md").show()

    add = partial(_add, window, window.menuBar().addMenu("&Help"))
    add(MenuItem("&How This Tab Works", explain, Keys.HelpContents, "F1"))
    add(MenuItem("&Using the Window", partial(explain, "window")))
    add(MenuItem("&About lvbgui", partial(QMessageBox.about, window, "About", _ABOUT)))
