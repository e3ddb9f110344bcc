"""Works the real window as a person does: by the names on screen, with mouse and keyboard."""

import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QSettings, Qt, QTimer
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QInputDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QScrollArea,
    QTreeWidget,
    QWidget,
)

from lvbgui.views.charts.table import numbers_of
from lvbgui.views.forms.panel import FormPanel
from lvbgui.views.shell.launch import prepare
from lvbgui.views.shell.main_window import MainWindow
from lvbgui.views.toolkit.runner import Runner

LEFT = Qt.MouseButton.LeftButton
_KEYS = {
    "\t": Qt.Key.Key_Tab,
    "\n": Qt.Key.Key_Return,
    "⌫": Qt.Key.Key_Backspace,
    "←": Qt.Key.Key_Left,
    "→": Qt.Key.Key_Right,
    "↑": Qt.Key.Key_Up,
    "↓": Qt.Key.Key_Down,
}


def isolate(app, folder):
    """Set up as the program does, but with settings in `folder` and dialogs that can be driven."""
    prepare(app)
    app.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))


def _text(thing):
    return thing.text().replace("&&", "\0").replace("&", "").replace("\0", "&")


def _best(candidates, name, names_of):
    """An exact name wins; otherwise the first that contains it."""
    for matches in (str.__eq__, str.__contains__):
        if found := [c for c in candidates if any(matches(n, name) for n in names_of(c))]:
            return found
    raise AssertionError(f"no {name!r} among {[names_of(c) for c in candidates]}")


class User:
    """Every action waits for its result. `nth` picks among fields of the same name."""

    def __init__(self, folder):
        self.folder = folder
        self.start()

    def start(self):
        self.main = MainWindow(self.folder)
        self.turn_to(self.main)

    def turn_to(self, window):
        """Work in this window from now on."""
        self.window = window
        window.resize(1280, 720)
        window.show()
        window.activateWindow()
        self.wait()

    def open(self, path):
        """Open a document, and work in its window."""
        with self.choosing(path):
            self.menu("File", "Open…")
        self.turn_to(self.main.document_windows[-1])

    def share(self, path):
        """Share the tab on show. Gives the lines that the dialog listed."""
        self.click("Share…")
        listed = self.rows()
        with self.choosing(path):
            self.click("Save the file")
        return listed

    def close_document(self):
        assert self.window.close()
        self.turn_to(self.main)

    def give(self, *entries, **profile):
        """Start from these entries, without typing them."""
        inputs = self.inputs.keeping(*entries).choosing(**profile)
        self.controller.change("Set up", lambda _old: inputs)
        self.wait()

    def quit(self):
        for window in self.main.document_windows:
            window.setWindowModified(False)
        assert self.main.close()
        self.main.deleteLater()

    def restart(self):
        self.quit()
        self.start()

    def wait(self):
        dialog = QApplication.activeModalWidget()
        runners = [self.controller.runner, *(dialog.findChildren(Runner) if dialog else ())]
        self.wait_until(lambda: not any(runner.busy for runner in runners))
        if self.window.width() >= 1280:
            bars = [
                area.horizontalScrollBar() for area in self.controller.findChildren(QScrollArea)
            ]
            self.wait_until(
                lambda: not any(bar.maximum() for bar in bars), "it scrolls sideways", seconds=3
            )

    def wait_until(self, holds, otherwise="waited in vain", seconds=120):
        deadline = time.monotonic() + seconds
        pulse = QTimer(interval=20)  # for what comes to hold without an event
        pulse.start()
        while not holds():
            assert time.monotonic() < deadline, otherwise
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        pulse.stop()
        for _ in range(4):  # a change of layout climbs one level of widgets each time
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def controller(self):
        return self.window.controller

    @property
    def library(self):
        return self.inputs.library

    @property
    def inputs(self):
        return self.controller.inputs

    @property
    def notice(self):
        """The line above the tab, or an empty string."""
        return self.window.notice.text()

    @property
    def page(self):
        assert not self.controller.overlay.isVisible(), self.controller.overlay.message.text()
        return self.controller.results.page

    @property
    def answer(self):
        return self.page.answer

    @property
    def figures(self):
        return {figure.label: figure.value for figure in self.page.figures}

    @property
    def error(self):
        """The message beside a field, or an empty string."""
        root = QApplication.activeModalWidget() or self.window
        messages = (panel.message for panel in root.findChildren(FormPanel))
        return next((message.text() for message in messages if message.isVisible()), "")

    @property
    def texts(self):
        """Every label that shows."""
        return [label.text() for label in self._showing(QLabel)]

    def _showing(self, *kinds):
        """In the dialog on top, if there is one."""
        root = QApplication.activeModalWidget() or self.window
        fields = (field for panel in root.findChildren(FormPanel) for field in panel.fields)
        order = {field: index for index, field in enumerate(fields)}
        found = [w for w in root.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]
        return sorted(found, key=lambda widget: order.get(widget, len(order)))

    def field(self, name, *kinds, nth=0):
        fields = [w for w in self._showing(*kinds or [QWidget]) if w.accessibleName()]
        return _best(fields, name, lambda w: [w.accessibleName()])[nth]

    def open_tab(self, title):
        bar = self.window.tab_bar
        index = [bar.tabText(index) for index in range(bar.count())].index(title)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        self.wait()

    def type(self, name, text, nth=0):
        field = self.field(name, QLineEdit, QPlainTextEdit, nth=nth)
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        text = str(text)
        if text.isascii() and text.isprintable():
            QTest.keyClicks(field, text)
        else:
            QApplication.clipboard().setText(text)
            field.paste()
        if isinstance(field, QLineEdit):
            QTest.keyClick(field, Qt.Key.Key_Return)
        else:
            field.clearFocus()
            field.typist.finish()
        self.wait()

    def _focused(self):
        """With no window manager, nothing hands the focus back when a dialog closes."""
        top = QApplication.activeModalWidget() or self.window
        if not top.isActiveWindow():
            top.activateWindow()
            self.wait_until(top.isActiveWindow)
        return top.focusWidget()

    def keys(self, text):
        """To whatever has the focus. An arrow or ⌫ stands for that key."""
        for each in text:
            QTest.keyClick(self._focused(), _KEYS.get(each, each))
        self.wait()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        QTest.keySequence(self._focused(), QKeySequence.StandardKey.Paste)
        self.wait()

    def cells(self, name):
        """The texts of a grid, by the title of each line."""
        return {title.text: [c.text for c in line] for title, *line in self.field(name).cells}

    def choose(self, name, option, nth=0):
        self._pick(self.field(name, QComboBox, nth=nth), option)

    def _pick(self, box, option):
        index = _best(range(box.count()), option, lambda index: [box.itemText(index)])[0]
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(index, 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self.wait()

    def click(self, name, nth=0):
        """A link, a button or a check box."""
        buttons = self._showing(QAbstractButton)
        button = _best(buttons, name, lambda b: [_text(b), b.accessibleName()])[nth]
        QTest.mouseClick(button, LEFT, pos=QPoint(6, button.height() // 2))
        self.wait()

    def rows(self):
        """The rows of the tree in the dialog on top, as {name: details}."""
        flags = Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive
        trees = self._showing(QTreeWidget)
        return {row.text(0): row.text(1) for tree in trees for row in tree.findItems("", flags)}

    def select(self, name):
        """A row of the tree in the dialog on top."""
        (tree,) = self._showing(QTreeWidget)
        rows = tree.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
        tree.setCurrentItem(_best(rows, name, lambda row: [row.text(0)])[0])

    def menu(self, *path):
        self.menu_action(*path).trigger()
        if self.window.isVisible():
            self.wait()

    def menu_action(self, *path):
        menu = self.window.menuBar()
        for name in path:
            if isinstance(menu, QMenu):
                menu.aboutToShow.emit()
            action = _best(
                [a for a in menu.actions() if a.isVisible()], name, lambda action: [_text(action)]
            )[0]
            menus = self.window.menuBar().findChildren(QMenu)
            menu = next((each for each in menus if each.menuAction() is action), None)
        return action

    def pane(self, view):
        """Switch to the view of this name, and give its pane."""
        for pane, views in zip(self.controller.results.panes, self.page.panes, strict=False):
            if view in [each.name for each in views]:
                if pane.view.name != view:
                    self._pick(pane.switch, view)
                return pane
        raise AssertionError(f"no {view!r} among {[[v.name for v in c] for c in self.page.panes]}")

    def chart(self, view):
        return self.pane(view).charts.currentWidget()

    def numbers(self, view):
        """A view's numbers, by column heading."""
        columns = numbers_of(self.pane(view).view.chart()).columns
        return {column.heading: list(column.values) for column in columns}

    def pane_menu(self, view, entry):
        _best(self.pane(view).menu.actions(), entry, lambda action: [action.text()])[0].trigger()

    def hover(self, view, x, y):
        chart = self.chart(view)
        # Sent to the chart: at 200% the offscreen platform's pointer cannot reach all of it.
        point, none = chart.to_pixels(x, y), Qt.MouseButton.NoButton
        keys = Qt.KeyboardModifier.NoModifier
        move = QMouseEvent(QEvent.Type.MouseMove, point, point, none, none, keys)
        QApplication.sendEvent(chart.viewport(), move)
        return chart.hover_text()

    def click_cell(self, view, x, y):
        chart = self.chart(view)
        QTest.mouseClick(chart.viewport(), LEFT, pos=chart.to_pixels(x, y).toPoint())
        self.wait()

    def tab_to(self, widget):
        self.window.activateWindow()  # offscreen, a closed drop-down stays the active window
        self.wait()
        for _ in range(200):
            if widget.hasFocus():
                return widget
            QTest.keyClick(QApplication.focusWidget() or self.window, Qt.Key.Key_Tab)
        raise AssertionError("Tab never gets there")

    def press(self, *keys):
        """Such as "Left" or "Shift+Up", faster than results can come."""
        for key in keys:
            both = QKeySequence(key)[0]
            QTest.keyClick(QApplication.focusWidget(), both.key(), both.keyboardModifiers())
        self.wait()

    def drag(self, view, *xs):
        """Press at the first x, move through the others, and release."""
        chart = self.chart(view)
        middle = sum(chart.shown[1]) / 2
        first, *rest = (chart.to_pixels(x, middle).toPoint() for x in xs)
        QTest.mousePress(chart.viewport(), LEFT, pos=first)
        for point in rest:
            QTest.mouseMove(chart.viewport(), point)
            self.wait()
        QTest.mouseRelease(chart.viewport(), LEFT, pos=rest[-1])

    @contextmanager
    def _meeting(self, kind, respond):
        met = []

        def look():
            if isinstance(dialog := QApplication.activeModalWidget(), kind):
                timer.stop()
                met.append(dialog)
                respond(dialog)

        timer = QTimer(interval=5)
        timer.timeout.connect(look)
        timer.start()
        try:
            yield
        finally:
            timer.stop()
        assert met, f"no {kind.__name__} appeared"

    def choosing(self, path, kind=""):
        """`with user.choosing(path): ...` answers the file dialog that opens inside."""

        def respond(dialog):
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            dialog.selectNameFilter(_best(dialog.nameFilters(), kind, lambda name: [name])[0])
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        return self._meeting(QFileDialog, respond)

    def answering(self, button):
        """`with user.answering("Discard"): ...` answers the question that is asked inside."""
        standard = QMessageBox.StandardButton[button]
        return self._meeting(QMessageBox, lambda box: self._answer(box, standard))

    def _answer(self, box, button):
        self.asked = box.text()
        box.button(button).click()

    def entering(self, text):
        """`with user.entering("Ann"): ...` answers the one-line dialog that opens inside."""
        return self._meeting(QInputDialog, lambda box: (box.setTextValue(text), box.accept()))

    def message(self):
        """Read the message that shows, and close it."""
        (box,) = [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]
        text = box.text()
        box.close()
        return text

    def screenshot(self, path):
        assert self.window.grab().save(str(path))
