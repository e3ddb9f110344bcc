"""Random use of the real window. The tests run a short round; this script runs a long one.

It finds what to work by looking at the window, so a new tab, command or dialog needs no code here.
"""

import argparse
import contextlib
import faulthandler
import gc
import os
import random
import shutil
import sys
import tempfile
import threading
import time
from collections import Counter
from functools import partial
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QSlider,
    QTabBar,
    QWidget,
)

from lvbgui.engine.work_budget import keep_going
from lvbgui.storage import documents, library_format
from lvbgui.views.charts.canvas import Canvas
from lvbgui.views.forms.text_boxes import EntryBox, PasteBox
from lvbgui.views.shell.tuning import give_back_memory
from lvbgui.views.toolkit.runner import Runner
from tests.support.agreement import check_agreement
from tests.support.paths import DATA
from tests.support.user import LEFT, User, isolate

CARDS = sorted([*(DATA / "scorecards").iterdir(), *(DATA / "field").iterdir()])
HISTORIES = sorted(path for path in (DATA / "histories").rglob("*") if path.is_file())
NUMBERS = "0 1 1 2 3 4 5 7 9 10 13 18 25 36 50 72 89 100 150 300 0.5 0,6 9.4 +2.1 -2 1,200".split()  # noqa: SIM905
ODDITIES = ["", "x", "1e-9", "99999999999", "<b>bold</b> & =1+1", "2027-03-01", "W" * 60, "3 4"]
KEYS = [Qt.Key[f"Key_{name}"] for name in ("Left", "Right", "Up", "Down", "Delete", "Space", "End")]
BOXES = QLineEdit | QPlainTextEdit | QAbstractSpinBox
CONTROLS = BOXES | QComboBox | QAbstractButton | QAbstractItemView | QTabBar | QSlider | Canvas
PATIENCE = 1.0
"""Seconds after which a solve is cancelled and its edit undone."""


class Monkey:
    """`log` has one line for each action, those in dialogs included.

    `places` counts the controls worked, by tab or dialog.
    """

    def __init__(self, user, folder, seed):
        self.user, self.folder, self.random = user, folder, random.Random(seed)
        self.log, self.checks, self.places = [], 0, Counter()

    def run(self, steps):
        actions = {
            self.edit: 60,
            self.switch_tab: 4,
            self.switch_view: 8,
            self.work_results: 10,
            self.undo: 8,
            self.file: 3,
            self.command: 2,
            self.offer: 2,
            self.switch_window: 2,
        }
        dialogs = QTimer(interval=5)
        dialogs.timeout.connect(self.answer_dialog)
        dialogs.start()
        last = len(self.log) + steps
        try:
            while len(self.log) < last:
                # Now and then the next action comes before this one's result.
                for action in self.random.choices(
                    [*actions], [*actions.values()], k=self.random.choice((1, 1, 1, 3))
                ):
                    action()
                    self.user.wait_until(lambda: not QApplication.activeModalWidget())
                self.check()
        except BaseException as error:
            error.add_note("After: " + "; ".join(self.log[-12:]))
            raise
        finally:
            dialogs.stop()

    def check(self):
        """The answer on show is that of the inputs, and the tabs agree on every fact."""
        controller, workspace = self.user.controller, self.user.window.workspace
        controller.finish_typing()
        deadline = time.monotonic() + PATIENCE
        self.user.wait_until(lambda: not controller.runner.busy or time.monotonic() > deadline)
        if controller.runner.busy:
            controller.runner.cancel()
            workspace.undo_stack.undo()
            return
        self.user.wait()
        if controller.report is not None:
            parts = controller.tab.parts
            fresh = parts.present(parts.solve(controller.scenario, keep_going))
            assert _words(controller.results.page) == _words(fresh)
            self.checks += 1
        else:
            assert controller.overlay.isVisible(), "an old answer is shown as if it were current"
        check_agreement(self.user.main.workspace.document)

    def edit(self):
        controller, own = self.user.controller, self.user.main.workspace.document
        fields = [field for panel in controller.panels for field in panel.fields]
        usable = [f for f in fields if isinstance(f, CONTROLS) and not _prints(_text_of(f))]
        self.work(self.random.choice(usable))
        if self.user.window is not self.user.main and not QApplication.activeModalWidget():
            assert self.user.main.workspace.document is own, "a document changed the library"
        if controller.error and self.random.random() < 0.8:
            controller.undo()

    def work(self, control):
        name = control.accessibleName() or type(control).__name__
        self.log.append(control.text() if isinstance(control, QPushButton) else name)
        dialog = QApplication.activeModalWidget()
        self.places[dialog.windowTitle() if dialog else self.user.controller.tab.title] += 1
        control.setFocus()
        if isinstance(control, BOXES):
            self._type(control)
        elif isinstance(control, QComboBox):
            self._pick(control)
        elif isinstance(control, QAbstractItemView):
            self._work_cell(control)
        elif isinstance(control, Canvas):
            self._point(control)
        elif isinstance(control, QTabBar):
            control.setCurrentIndex(self.random.randrange(control.count()))
        else:
            QTest.mouseClick(control, LEFT, pos=QPoint(6, control.height() // 2))

    def _text(self):
        text = self.random.choice(NUMBERS if self.random.random() < 0.85 else ODDITIES)
        self.log[-1] += f" = {text!r}"
        return text

    def _type(self, box):
        box.selectAll()
        QTest.keyClick(box, Qt.Key.Key_Delete)
        QTest.keyClicks(box, self._text())
        if isinstance(box, EntryBox | PasteBox):
            box.typist.finish()
        else:
            box.clearFocus()

    def _pick(self, box):
        if box.count():
            box.setCurrentIndex(index := self.random.randrange(box.count()))
            self.log[-1] += f" -> {box.currentText()}"
            box.activated.emit(index)

    def _work_cell(self, view):
        """Clicks a cell, and then presses a key, or types into it along with the next few."""
        QTest.mouseClick(view.viewport(), LEFT, pos=self._place_in(view.viewport()))
        if isinstance(menu := QApplication.activePopupWidget(), QMenu):
            action = self.random.choice(menu.actions())
            self.log[-1] += f" -> {action.text()}"
            menu.close()
            action.trigger()
            return
        if self.random.random() < 0.3:
            QTest.keyClick(view, self.random.choice(KEYS))
            return
        for _ in range(self.random.choice((1, 1, 4))):
            if not view.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable:
                break
            for letter in self._text():  # the first opens an editor, which takes the rest
                QTest.keyClicks(view.focusWidget() or view, letter)
            QTest.keyClick(view.focusWidget() or view, Qt.Key.Key_Tab)
            QApplication.processEvents()

    def _place_in(self, widget):
        return QPoint(*(self.random.randrange(max(side, 1)) for side in widget.size().toTuple()))

    def _point(self, canvas):
        start, end = self._place_in(canvas), self._place_in(canvas)
        for marker in getattr(getattr(canvas, "plot", None), "markers", ())[:1]:
            start.setX(min(max(round(canvas.to_pixels(marker.x, 0).x()), 1), canvas.width()))
        if grips := getattr(getattr(canvas, "drawing", None), "grips", ()):
            place = self.random.choice(grips).place * canvas.drawing.scale
            start = canvas.to_pixels(place.real, place.imag).toPoint()
        QTest.mousePress(canvas.viewport(), LEFT, pos=start)
        QTest.mouseMove(canvas.viewport(), end)
        QTest.mouseRelease(canvas.viewport(), LEFT, pos=self.random.choice((start, end)))
        QTest.keyClick(canvas, self.random.choice(KEYS))
        canvas.grab()

    def switch_tab(self):
        self.log.append(key := self.random.choice(self.user.window.tab_bar.tabs).key)
        self.user.window.show_tab(key)

    def _panes(self):
        return [pane for pane in self.user.controller.results.panes if pane.isVisible()]

    def switch_view(self):
        if panes := self._panes():
            self.work(self.random.choice(panes).switch)

    def work_results(self):
        if controls := [each for pane in self._panes() for each in _controls_in(pane.charts)]:
            self.work(self.random.choice(controls))

    def undo(self):
        self._menu("Edit", self.random.choice(("Undo", "Undo", "Redo")))

    def _menu(self, *path):
        self.log.append(path[-1])
        self.user.menu_action(*path).trigger()

    def offer(self):
        """Or else the Library, which in a document's window is Add to My Library."""
        if buttons := _controls_in(self.user.controller.form.offer):
            self.work(self.random.choice(buttons))
        else:
            self._menu("File", "Library")

    def command(self):
        commands = self.user.controller.tab.commands
        if commands and not _prints(text := self.random.choice(commands).text):
            self._menu("File", text)

    def switch_window(self):
        """Closes the oldest documents, so that at most two stay open."""
        user = self.user
        self.log.append("switch window")
        user.turn_to(user.main)
        for window in user.main.document_windows[:-2]:
            window.close()
        user.turn_to(self.random.choice([user.main, user.main, *user.main.document_windows]))

    def file(self):
        user, entries = self.user, ["Open…", "Share", "Export", "pane", "reload"]
        entry = self.random.choice(entries + ["Save", "Save As"] * (user.window is not user.main))
        if entry == "reload":
            self.log.append(entry)
            shared = user.window.workspace.document.shared(user.controller.tab.key)
            documents.save(path := self.folder / "reloaded.lvb", shared)
            assert documents.load(path) == (shared, {})
            assert user.main.keep()
            assert library_format.load(user.main.library_file.path) == user.main.workspace.document
        elif entry != "pane":
            self._menu("File", entry)
        elif panes := [pane for pane in self._panes() if pane.menu.isEnabled()]:
            action = self.random.choice(self.random.choice(panes).menu.actions())
            self.log.append(action.text())
            action.trigger()

    def answer_dialog(self):
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QFileDialog):
            self._choose_file(dialog)
        elif isinstance(dialog, QMessageBox):
            assert not dialog.detailedText(), dialog.detailedText()
            self.log.append(dialog.text()[:40])
            self.random.choice(dialog.findChild(QDialogButtonBox).buttons()).click()
        elif dialog:
            # Not from this timer, which must be free to answer a dialog that the action opens.
            QTimer.singleShot(0, dialog, partial(self._work_dialog, dialog))

    def _work_dialog(self, dialog):
        if dialog is not QApplication.activeModalWidget() or _is_busy(dialog):
            return
        controls = [each for each in _controls_in(dialog) if not _prints(_text_of(each))]
        weights = [_weight(control) for control in controls]
        if (dice := self.random.random()) < 0.04 or not controls:
            dialog.close()
        else:
            if dice < 0.3:
                card = self.random.choice([path for path in CARDS if path.suffix == ".csv"])
                QApplication.clipboard().setText(card.read_text("utf-8", "replace"))
            self.work(self.random.choices(controls, weights)[0])

    def _choose_file(self, dialog):
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        path = self.folder / f"monkey-{self.random.randrange(3)}"
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen:
            suffix = dialog.nameFilters()[0].rpartition("*")[2].rstrip(")")
            samples = HISTORIES if "history" in dialog.windowTitle() else CARDS
            kept = [*DATA.glob(f"documents/*{suffix}"), *DATA.glob(f"libraries/*{suffix}")]
            ours = sorted([*self.folder.glob(f"*{suffix}"), *kept]) if kept else []
            path = self.random.choice(samples + ours * len(samples))
            if path.is_relative_to(DATA):  # or a later Save would write to it
                path = shutil.copy(path, self.folder / f"sample{path.suffix}")
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()


def _is_busy(dialog):
    """Reading for a preview, or in `wait_for`, which holds back a person's input but not ours."""
    waiting = any(thread.name.startswith("waited-for") for thread in threading.enumerate())
    return waiting or any(runner.busy for runner in dialog.findChildren(Runner))


def _words(page):
    return page.answer, page.advice, page.note, page.caption, list(page.figures)


def _controls_in(parent):
    """Those that can be used now, without the parts that they are made of."""
    return [
        each
        for each in parent.findChildren(QWidget)
        if isinstance(each, CONTROLS) and each.isVisible() and each.isEnabled()
        if not isinstance(each, QHeaderView) and not isinstance(each.parentWidget(), CONTROLS)
    ]


def _text_of(control):
    return control.text().replace("&", "") if isinstance(control, QAbstractButton) else ""


def _prints(text):
    """The system's print dialog is not ours to try, and could reach a real printer."""
    return text.startswith("Print") and not text.startswith("Print the card")


def _weight(control):
    """So that a visit to a dialog lasts a few actions, and seldom comes to nothing."""
    if isinstance(control, QAbstractItemView):
        return 3
    return 0.3 if _text_of(control) in ("Cancel", "Close") else 1


def _megabytes():
    gc.collect()
    with contextlib.suppress(OSError):
        return (
            int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6
        )
    return float("nan")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=10_000, help="how many actions")
    arguments = parser.parse_args()
    faulthandler.enable()
    errors = []

    def note(*error):
        errors.append(error[0])
        sys.__excepthook__(*error)
        print("After:", "; ".join(monkey.log[-12:]), file=sys.stderr)

    with tempfile.TemporaryDirectory() as folder:
        isolate(app := QApplication([]), Path(folder))
        give_back_memory(app)
        monkey = Monkey(User(Path(folder, "state")), Path(folder), arguments.seed)
        sys.excepthook = note
        print(f"At the start: {_megabytes():.0f} MB")
        for tenth in range(1, 11):
            while (left := tenth * arguments.steps // 10 - len(monkey.log)) > 0:
                try:
                    monkey.run(left)
                except Exception:
                    note(*sys.exc_info())
                    if len(errors) > 20:
                        return True
            QTest.qWait(6000)  # at rest
            print(
                f"{len(monkey.log):,} actions, {monkey.checks:,} answers checked, {len(errors)} "
                f"errors, {time.process_time():.0f} s of CPU: {_megabytes():.0f} MB, "
                f"{len(app.allWidgets()):,} widgets, {len(gc.get_objects()):,} objects",
                flush=True,
            )
        print(", ".join(f"{place} {count:,}" for place, count in monkey.places.most_common()))
        monkey.user.quit()
    return bool(errors)


if __name__ == "__main__":
    sys.exit(main())
