"""Random use of the real window. The tests run a short round; this script runs a long one."""

import argparse
import contextlib
import gc
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QInputDialog,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QTreeWidget,
)

from lvbgui.changes import put
from lvbgui.engine.work_budget import keep_going
from lvbgui.library.history import to_save
from lvbgui.storage import documents, library_format
from lvbgui.views.charts.canvas import Canvas
from lvbgui.views.forms import widgets
from lvbgui.views.shell.launch import give_back_memory
from lvbgui.views.shell.tabs import TABS, example_document
from tests.support.paths import DATA
from tests.support.user import LEFT, User, isolate

CARDS = sorted((DATA / "scorecards").iterdir())
HISTORIES = sorted((DATA / "histories").iterdir())
NUMBERS = "0 1 1 2 3 4 5 7 9 10 13 18 25 36 50 72 89 100 150 300 0.5 0,6 9.4 +2.1 -2 1,200".split()  # noqa: SIM905
ODDITIES = ["", "x", "1e-9", "99999999999", "<b>bold</b> & =1+1", "2027-03-01", "W" * 60, "3 4"]


class Monkey:
    def __init__(self, user, folder, seed):
        self.user, self.folder, self.random = user, folder, random.Random(seed)
        self.log = []

    def run(self, steps):
        actions = {
            self.edit: 66,
            self.switch_tab: 4,
            self.switch_view: 10,
            self.point: 8,
            self.undo: 8,
            self.file: 4,
            self.notice: 3,
        }
        dialogs = QTimer(interval=10)
        dialogs.timeout.connect(self.answer_dialog)
        dialogs.start()
        try:
            for _ in range(steps):
                # Now and then the next action comes before this one's result.
                for action in self.random.choices(
                    [*actions], [*actions.values()], k=self.random.choice((1, 1, 1, 3))
                ):
                    action()
                    self.user.wait_until(lambda: not QApplication.activeModalWidget())
                self.user.wait()
                self.check()
        except BaseException as error:
            error.add_note("After: " + "; ".join(self.log[-12:]))
            raise
        finally:
            dialogs.stop()

    def check(self):
        controller = self.user.controller
        controller.form.finish_typing()
        self.user.wait()
        if not controller.overlay.isVisible():
            fresh = controller.tab.parts.present(
                controller.tab.parts.solve(controller.scenario, keep_going)
            )
            assert (self.user.answer, self.user.page.caption) == (fresh.answer, fresh.caption)

    def edit(self):
        form = self.user.controller.form
        field = self.random.choice([f for f in form.fields if not isinstance(f, widgets.TextLabel)])
        self.log.append(field.accessibleName())
        field.setFocus()
        if isinstance(field, widgets.EntryBox | widgets.PasteBox):
            text = self.random.choice(NUMBERS if self.random.random() < 0.85 else ODDITIES)
            self.log[-1] += f" = {text!r}"
            field.selectAll()
            QTest.keyClick(field, Qt.Key.Key_Delete)
            QTest.keyClicks(field, text)
            field.typist.finish()
            if form.error and self.random.random() < 0.8:
                self.user.controller.undo()
        elif isinstance(field, widgets.ChoiceBox):
            self._pick(field)
        else:
            QTest.mouseClick(field, LEFT, pos=QPoint(6, field.height() // 2))

    def _pick(self, box):
        box.setCurrentIndex(index := self.random.randrange(box.count()))
        self.log.append(f"-> {box.currentText()}")
        box.activated.emit(index)

    def switch_tab(self):
        self.log.append(key := self.random.choice(TABS).key)
        self.user.window.show_tab(key)

    def _panes(self):
        return [pane for pane in self.user.controller.results.panes if pane.isVisible()]

    def switch_view(self):
        if panes := self._panes():
            self._pick(self.random.choice(panes).switch)

    def point(self):
        charts = [pane.charts.currentWidget() for pane in self._panes()]
        if not (canvases := [chart for chart in charts if isinstance(chart, Canvas)]):
            return
        canvas = self.random.choice(canvases)
        self.log.append(f"point at {canvas.accessibleName()}")
        start, end = (
            QPoint(self.random.randrange(canvas.width()), self.random.randrange(canvas.height()))
            for _ in range(2)
        )
        for marker in getattr(getattr(canvas, "plot", None), "markers", ())[:1]:
            start.setX(min(max(round(canvas.to_pixels(marker.x, 0).x()), 1), canvas.width()))
        QTest.mousePress(canvas.viewport(), LEFT, pos=start)
        QTest.mouseMove(canvas.viewport(), end)
        QTest.mouseRelease(canvas.viewport(), LEFT, pos=self.random.choice((start, end)))
        canvas.grab()

    def undo(self):
        self.log.append(entry := self.random.choice(("Undo", "Undo", "Redo")))
        self.user.menu("Edit", entry)

    def notice(self):
        buttons = [b for b in self.user.window.notices.findChildren(QPushButton) if b.isVisible()]
        if buttons:
            self.log.append((button := self.random.choice(buttons)).text())
            button.click()
        else:
            self.log.append("Library")
            self.user.window.show_library()

    def file(self):
        imports = "Import a course", "Import a history"
        entry = self.random.choice(("New", "Open…", "Save As", "Export", *imports, "CSV", "reload"))
        self.log.append(entry)
        if entry == "reload":
            workspace = self.user.window.workspace
            documents.save(path := self.folder / "monkey.lvb", workspace.document)
            saved = put(workspace.document, {"history": to_save(workspace.document.history)})
            assert documents.load(path, example_document()) == (saved, {})
            assert library_format.load(workspace.library_file.path) == workspace.bench.library
        elif entry != "CSV":
            self.user.menu("File", entry)
        elif panes := [pane for pane in self._panes() if pane.menu.isEnabled()]:
            self.random.choice(self.random.choice(panes).menu.actions()).trigger()

    def answer_dialog(self):
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QFileDialog):
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            path = self.folder / "monkey"
            if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen:
                suffix = dialog.nameFilters()[0].rpartition("*")[2].rstrip(")")
                ours = sorted([*self.folder.glob(f"*{suffix}"), *DATA.glob(f"documents/*{suffix}")])
                samples = HISTORIES if "history" in dialog.windowTitle() else CARDS
                path = self.random.choice(samples + ours * len(samples))
                if path.is_relative_to(DATA):  # or a later Save would write to it
                    path = shutil.copy(path, self.folder / f"sample{path.suffix}")
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()
        elif isinstance(dialog, QMessageBox):
            assert not dialog.detailedText(), dialog.detailedText()
            (dialog.button(QMessageBox.StandardButton.Discard) or dialog.buttons()[0]).click()
        elif isinstance(dialog, QInputDialog):
            dialog.setTextValue(self.random.choice(ODDITIES))
            dialog.accept()
        elif isinstance(dialog, QDialog) and not (hasattr(dialog, "runner") and dialog.runner.busy):
            for tree in dialog.findChildren(QTreeWidget):
                items = tree.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
                tree.setCurrentItem(self.random.choice(items))
            buttons = [
                b for b in dialog.findChildren(QPushButton) if b.isEnabled() and b.isVisible()
            ]
            # Not from this timer, which must be free to answer a dialog that the button opens.
            QTimer.singleShot(0, dialog, self.random.choice(buttons).click)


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
    parser.add_argument("--steps", type=int, default=5000)
    arguments = parser.parse_args()
    errors = []
    sys.excepthook = lambda *error: (errors.append(error), sys.__excepthook__(*error))
    with tempfile.TemporaryDirectory() as folder:
        isolate(app := QApplication([]), Path(folder))
        give_back_memory(app)
        monkey = Monkey(User(Path(folder)), Path(folder), arguments.seed)
        print(f"At the start: {_megabytes():.0f} MB")
        for tenth in range(1, 11):
            monkey.run(arguments.steps // 10)
            QTest.qWait(6000)  # at rest
            print(f"{tenth * arguments.steps // 10:,} steps: {_megabytes():.0f} MB", flush=True)
        monkey.user.quit()
    return bool(errors)


if __name__ == "__main__":
    sys.exit(main())
