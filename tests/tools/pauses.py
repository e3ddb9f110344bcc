"""The longest pause of the window's event loop during each action, with large files.

A pause is the smaller of the time that passed and the CPU time that this process used, so other
programs do not lengthen it, while a worker that holds Python's lock does. The CPU time of the
window's own thread is beside it, as on a busy machine the workers' time counts too.
"""

import argparse
import gc
import os
import sys
import tempfile
import time
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from lvbgui.document import Document, FileTab
from lvbgui.engine.gacha.luck.pulls import MAX_HISTORY
from lvbgui.engine.golf.model.player import MAX_ROUNDS
from lvbgui.library.entries import Library
from lvbgui.storage import documents
from lvbgui.views.results.pane import COPY_IMAGE, SAVE_CSV, SAVE_PNG
from lvbgui.views.shell.tabs import TABS
from tests.support import history_tab, importing
from tests.support.user import User, isolate
from tests.tools.benchmarks import large_library
from tests.tools.benchmarks.history import write_large_history

LIMIT = 0.3
SETTLE = 0.6
"""Seconds to go on watching, for what an action leaves to a timer: a save, and a backup."""


class Stopwatch:
    def __init__(self, user):
        self.user, self.missed = user, []
        self._last, self._longest, self._own = self._now(), 0.0, 0.0
        self._timer = QTimer(interval=2)
        self._timer.timeout.connect(self._beat)
        self._timer.start()

    @staticmethod
    def _now():
        return time.perf_counter(), time.process_time(), time.thread_time()

    def _beat(self):
        before, self._last = self._last, self._now()
        passed, used, own = (end - start for start, end in zip(before, self._last, strict=True))
        self._longest, self._own = max(self._longest, min(passed, used)), max(self._own, own)

    @contextmanager
    def __call__(self, name):
        self._last, self._longest, self._own = self._now(), 0.0, 0.0
        start = time.perf_counter()
        yield
        end = time.perf_counter()
        self.user.wait_until(lambda: time.perf_counter() > end + SETTLE)
        remark = "  MISSED" if self._longest > LIMIT else ""
        pause = f"{self._longest:6.2f} s, own thread {self._own:.2f} s,"
        print(f"{name:48}{pause} of{end - start:6.1f} s{remark}", flush=True)
        if remark:
            self.missed.append(name)


def tabs(user, watch, folder):
    for tab in (*TABS[1:], TABS[0]):
        with watch(f"First visit of {tab.title}"):
            user.open_tab(tab.title)
    for choice in "Dark", "Light":
        with watch(f"{choice} theme, with every tab open"):
            user.menu("View", choice)
    with watch("Help"):
        user.menu("Help", "How This Tab Works")
    for dialog in set(QApplication.topLevelWidgets()) - {user.window}:
        dialog.close()


def file_dialog(user, watch, folder):
    """Qt's own, which loads the system's file types and icons the first time."""
    with watch("The first file dialog"):
        user.share(folder / "first.lvb")


def exports(user, watch, folder):
    for tab in TABS:
        user.open_tab(tab.title)
        with watch(f"Export {tab.title} at 4x"), user.choosing(folder / "page.png", "4×"):
            user.menu("File", "Export PNG")
        with watch(f"Copy {tab.title} as an image"):
            user.menu("Edit", "Copy Results")
    user.open_tab("Pity")
    user.choose("Ask about", "Simple ramp")
    user.type("Base chance", "0.001")
    for view in [view.name for pane in user.page.panes for view in pane]:
        with watch(f"{view}, at a base chance of 0.001%"):
            user.pane(view)
        with watch("  as CSV"), user.choosing(folder / "view.csv"):
            user.pane_menu(view, SAVE_CSV)
        with watch("  at 4x, and copied"), user.choosing(folder / "view.png", "4×"):
            user.pane_menu(view, SAVE_PNG)
            user.wait()
            user.pane_menu(view, COPY_IMAGE)


def edits(user, watch, folder):
    user.open_tab("Golf")
    with watch("Set up a match"):
        user.choose("Example", "Your own match")
    with watch("Type a handicap"):
        user.type("Index", 7)
    with watch("Open the pocket card"):
        user.click("Print the card")
    for kind in "PDF", "PNG":
        with watch(f"Save it as {kind}"), user.choosing(folder / f"card.{kind.lower()}"):
            user.click(kind)
    user.click("Close")
    user.open_tab("Pity")
    with watch("Choose a game"):
        user.choose("Game", "Genshin Impact")
    with watch("Type a pity"):
        user.type("since your last", 12)
    for step in "Undo", "Redo":
        with watch(step):
            user.menu("Edit", step)


def pulls(user, watch, folder):
    path = write_large_history(folder / "uigf.json", MAX_HISTORY, "800000002")
    gc.collect()
    with watch(f"Read {MAX_HISTORY:,} pulls, {path.stat().st_size / 1e6:.0f} MB"):
        history_tab.drop(user, path)
    with watch("Import them"):
        user.click("Import")
    with watch("Show every pull"):
        user.click("Show every pull")
    with watch("Save them as CSV"), user.choosing(folder / "pulls.csv"):
        user.click("Save as CSV")
    user.click("Close")
    with watch("Open the corrections"):
        user.click("Correct a result")
    QApplication.activeModalWidget().close()
    with watch("Type a pity beside them"):
        user.type("since your last", 3)
    for step in "Undo", "Undo", "Redo":
        with watch(step):
            user.menu("Edit", step)


def rounds(user, watch, folder):
    lines = ["Date,Player," + ",".join(map(str, range(1, 19)))]
    for number in range(MAX_ROUNDS - 1):
        scores = ",".join(str(3 + number * hole % 4) for hole in range(1, 19))
        lines.append(f"{date(1999, 1, 1) + timedelta(number)},Ann,{scores}")
    (path := folder / "rounds.csv").write_text("\n".join(lines))
    user.open_tab("Golf")
    with watch(f"Read {MAX_ROUNDS - 1:,} rounds"):
        importing.drop(user, path)
    with watch("Import them"):
        user.click("Import")
    with watch("Type that player's handicap"):
        user.type("Index", 8)
    for step in "Undo", "Undo", "Redo":
        with watch(step):
            user.menu("Edit", step)
    with watch("Open Rounds"):
        user.open_tab("Rounds")
    with watch("Type a round"):
        user.field("Scores").setFocus()
        for score in "454545454" * 2:
            user.keys(score)
    with watch("Keep it"):
        user.click("Keep this round")
    assert len(user.controller.report.season.rounds) == MAX_ROUNDS
    for view in [view.name for pane in user.page.panes for view in pane]:
        with watch(f"  {view}"):
            user.pane(view)
    with watch("Undo"):
        user.menu("Edit", "Undo")


def library(user, watch, folder):
    with watch("Open the Library"):
        user.click("Library")
    with watch("Export it"), user.choosing(copy := folder / "copy.sqlite"):
        user.click("Export")
    user.select("Player 0")
    with watch("Delete a player"), user.answering("Yes"):
        user.click("Delete")
    with watch("Restore it"), user.choosing(copy), user.answering("Yes"):
        user.click("Restore")
    user.click("Close")
    with watch("Back it up"):
        user.main.library_file.back_up(now=True)


def large_document(user, watch, folder):
    players = tuple(large_library.player(f"Player {n}", MAX_ROUNDS) for n in range(10))
    document = Document(library=Library(players=players), tabs=(FileTab(id="pity"),))
    documents.save(path := folder / "large.lvb", document)
    del players, document
    with watch(f"Open a document of {path.stat().st_size / 1e6:.0f} MB"):
        user.open(path)
    with watch("Edit it"):
        user.type("Base chance", "1.5")
    with watch("Save it"):
        user.menu("File", "Save")
    with watch("Close it"):
        user.close_document()


GROUPS = {
    group.__name__: group
    for group in (tabs, file_dialog, exports, edits, pulls, rounds, library, large_document)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument("--times", type=int, default=1, help="multiplies the library's players")
    arguments = parser.parse_args()
    gc.freeze()  # as the app does
    with tempfile.TemporaryDirectory() as name:
        isolate(QApplication([]), folder := Path(name))
        large_library.install(folder / "state", arguments.times)
        watch = Stopwatch(user := User(folder / "state"))
        for group in arguments.groups or GROUPS:
            GROUPS[group](user, watch, folder)
        user.quit()
    return bool(watch.missed)


if __name__ == "__main__":
    sys.exit(main())
