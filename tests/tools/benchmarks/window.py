"""The rows that time the window. They use the display if there is one."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.paths import ROOT
from tests.tools.benchmarks import large_library
from tests.tools.benchmarks.timing import Result, Row, caches_in

_PAINTED = """
import os
def leave_once_painted(kind, is_ready):
    paint = kind.paintEvent
    def paint_and_leave(self, event):
        paint(self, event)
        if is_ready(self):
            QTimer.singleShot(0, lambda: os._exit(0))
    kind.paintEvent = paint_and_leave
"""

_OURS = f"""{_PAINTED}
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from lvbgui.app import main
def watch_and_run(app, run=QApplication.exec):  # by now main has made its own imports
    from lvbgui.views.charts.plot import PlotCanvas
    leave_once_painted(PlotCanvas, lambda canvas: canvas.plot.series)
    return run()
QApplication.exec = watch_and_run
main()
"""

_BARE = f"""{_PAINTED}
from PySide6.QtCore import QTimer
import pyqtgraph as pg
leave_once_painted(pg.PlotWidget, bool)
window = pg.plot([1, 3, 2])
pg.exec()
"""


def _a_new_machine(folder):
    screen = {} if os.environ.get("DISPLAY") else {"QT_QPA_PLATFORM": "offscreen"}
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), folder)
    return homes | (screen if sys.platform == "linux" else {})


def start_up():
    # pip compiles what it installs, pyqtgraph included, but not a checkout.
    compileall.compile_dir(ROOT / "lvbgui", quiet=1)
    best = {_OURS: float("inf"), _BARE: float("inf")}
    for script in [*best] * 20:
        with tempfile.TemporaryDirectory() as folder:
            large_library.install(Path(folder, "lvbgui", "lvbgui"))
            start = time.perf_counter()
            environment = os.environ | _a_new_machine(folder)
            subprocess.run([sys.executable, "-c", script], env=environment, check=True)
            best[script] = min(best[script], time.perf_counter() - start)
    return Result(*best.values())


def _open_the_ramp(user):
    user.choose("Ask about", "Simple ramp")


def _open_c6_and_r5(user):
    user.choose("Game", "Genshin Impact")
    user.type("since your last", 0)
    user.choose("Goal", "C6")
    user.click("Add a goal")
    user.choose("Goal", "R5", nth=1)


def _open_a_match(user):
    user.open_tab("Golf")
    user.choose("Example", "Your own match")


# Each is: how to get there, the field to edit, and what to type in it.
_EDITS = {
    "ramp": (_open_the_ramp, "Base chance", [f"1.{n}" for n in range(10, 41)]),
    "C6 + R5": (_open_c6_and_r5, "since your last", range(1, 32)),
    "classic": (lambda user: user.open_tab("Golf"), "A draw", [f"0.{n}" for n in range(10, 41)]),
    "match": (_open_a_match, "Index", [f"{n / 2}" for n in range(10, 41)]),
}


def edit_to_paint():
    """The case with the worst ratio."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= _a_new_machine(folder)
        from PySide6.QtWidgets import QApplication

        from tests.support.user import User, isolate

        app, results = QApplication.instance() or QApplication([]), []
        for name, (go, field, values) in _EDITS.items():
            isolate(app, home := Path(folder, name))
            large_library.install(home / "data")
            go(user := User(home / "data"))
            if name == "classic":
                user.click("What each result is worth")
            results.append(result := _time_edits(user, field, values))
            user.quit()
            if "--json" not in sys.argv:
                print(f"  {name:40}{result.ours * 1e3:14.2f} ms vs{result.baseline * 1e3:9.3f} ms")
    return max(results, key=lambda result: result.ours / result.baseline)


def _time_edits(user, name, values):
    """From Enter in a field to the new answer on screen, and a repaint with nothing changed."""
    from PySide6.QtCore import QEventLoop, Qt
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication, QWidget

    from lvbgui.engine.golf.match.sketched_plays import kept_hole

    field, loop = user.field(name), QEventLoop()
    field.setFocus()
    user.controller.runner.finished.connect(loop.quit)
    edits, repaints = [], []
    for value in values:
        field.selectAll()
        QTest.keyClicks(field, str(value))
        QApplication.processEvents()
        # Solved holes stay, as they do for the user. `round_of_sketches` times solving them.
        for cache in set(caches_in("lvbgui.engine")) - {kept_hole}:
            cache.cache_clear()
        before, start = user.page, time.perf_counter()
        QTest.keyClick(field, Qt.Key.Key_Return)
        loop.exec()
        QApplication.processEvents()
        edits.append(time.perf_counter() - start)
        assert user.page is not before
        # The tab's own repaint() would skip its opaque children, the charts among them.
        for widget in (user.controller, *user.controller.findChildren(QWidget)):
            widget.update()
        start = time.perf_counter()
        QApplication.processEvents()
        repaints.append(time.perf_counter() - start)
    return Result(statistics.median(edits), statistics.median(repaints))


ROWS = {"edit_to_paint": Row(edit_to_paint, at_most=3), "start_up": Row(start_up, at_most=1.4)}
