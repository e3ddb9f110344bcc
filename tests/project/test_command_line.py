import ctypes
import gc
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PySide6.QtGui import QImage

from lvbgui import __version__, app
from lvbgui.changes import put
from lvbgui.document import Document, FileTab
from lvbgui.storage import documents
from tests.support.paths import DATA

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about X11")


@pytest.fixture
def lvbgui(tmp_path):
    """Runs the program in an empty folder, on a machine with no display."""

    def run(*arguments, **environment):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
        inherited = {name: value for name, value in os.environ.items() if name not in hidden}
        homes = dict.fromkeys(
            ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(tmp_path)
        )
        return subprocess.run(
            [sys.executable, "-m", "lvbgui", *arguments],
            cwd=tmp_path,
            env=inherited | homes | environment,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    return run


def test_version_and_help(lvbgui):
    assert lvbgui("--version").stdout == f"lvbgui {__version__}\n"
    assert "--export DIR" in lvbgui("--help").stdout


def test_export_writes_every_tab_and_chart(lvbgui, tmp_path):
    result = lvbgui("--export", "new/folder")
    assert (result.returncode, result.stderr) == (0, "")
    lines = result.stdout.splitlines()
    assert [line.partition(":")[0] for line in lines] == [
        "Pity",
        "Pull plan",
        "History",
        "Golf",
        "Holes",
        "Rounds",
        "Knapsack",
    ]
    assert "2,335" in lines[-1]
    folder = tmp_path / "new/folder"
    for tab in ("pity", "plan", "history", "golf", "holes", "rounds", "knapsack"):
        assert QImage(str(folder / f"{tab}.png")).width() == 2200
        charts = {path.stem for path in folder.glob(f"{tab}-*.png")}
        assert len(charts) >= 3
        assert charts == {path.stem for path in folder.glob(f"{tab}-*.csv")}
    assert "20,1838,2335,974452,13030" in (folder / "knapsack-calls.csv").read_text("utf-8-sig")


def test_a_tab_that_cannot_be_solved_does_not_hold_back_the_others(lvbgui, tmp_path):
    document = Document(tabs=(FileTab(id="golf"), FileTab(id="knapsack")))
    sizes = {f"questions.knapsack.problem.items.{index}.size": 1_000_000 for index in range(3)}
    documents.save(tmp_path / "big.lvb", put(document, sizes))
    result = lvbgui("big.lvb", "--export", ".", PYTHONIOENCODING="ascii")
    assert result.returncode == 1
    assert result.stderr.startswith("lvbgui: Knapsack: Two thirds")
    assert [path.name for path in tmp_path.glob("*.png") if "-" not in path.name] == ["golf.png"]
    assert not (tmp_path / "lvbgui").exists(), "--export must not touch the library"


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["--frobnicate"], 2, "--frobnicate"),
        (["--export"], 2, "expected one argument"),
        (["missing.lvb", "--export", "out"], 1, "missing.lvb: no such file"),
        ([__file__, "--export", "out"], 1, "not an lvbgui document"),
        (["--export", str(Path(__file__) / "out")], 1, "Cannot write to"),
        pytest.param([], 1, "no display", marks=linux_only),
    ],
)
def test_an_error_is_one_line(lvbgui, tmp_path, arguments, code, cause):
    result = lvbgui(*arguments)
    assert (result.returncode, result.stdout) == (code, "")
    (line,) = result.stderr.splitlines()
    assert cause in line
    assert not (tmp_path / "out").exists()


def test_redirected_text_is_utf8_whatever_the_code_page(lvbgui):
    result = lvbgui("−5★.lvb", "--export", "out", PYTHONIOENCODING="cp1252")
    assert "−5★.lvb" in result.stderr


@pytest.fixture
def broken_qt(monkeypatch):
    def fail(_name):
        raise ImportError("DLL load failed while importing QtWidgets.")

    monkeypatch.setattr(app, "importlib", SimpleNamespace(import_module=fail))
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(sys, "argv", ["lvbgui"])


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("linux", "apt install"), ("win32", "Windows 10"), ("darwin", "Install lvbgui again")],
)
def test_advice_on_a_broken_qt_fits_the_system(broken_qt, monkeypatch, capsys, platform, advice):
    monkeypatch.setattr(sys, "platform", platform)
    assert app.main() == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "DLL load failed" in line
    assert advice in line
    assert ("apt" in line) == (platform == "linux")


def test_the_windowed_program_shows_its_error_in_a_box(broken_qt, monkeypatch):
    monkeypatch.setattr(ctypes, "windll", windows := Mock(), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "stderr", None)
    assert app.main() == 1
    assert "Qt cannot load" in windows.user32.MessageBoxW.call_args.args[1]


def test_a_document_that_macos_hands_over_opens(tmp_path):
    script = """if True:
        import sys
        from PySide6.QtCore import QSettings, QStandardPaths
        from PySide6.QtGui import QFileOpenEvent
        from lvbgui.views.shell import launch

        def hand_over(app):
            app.sendEvent(app, QFileOpenEvent(sys.argv[1]))
            app.processEvents()
            (window,) = [w for w in app.topLevelWidgets() if isinstance(w, launch.MainWindow)]
            print(window.document_windows[0].path.name)
            window.close()

        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[2])
        QStandardPaths.writableLocation = lambda _kind: sys.argv[2]
        launch.Application.exec = hand_over
        launch.run(None, "", print)
    """
    command = [sys.executable, "-c", script, DATA / "documents/format-1.lvb", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout) == (0, "format-1.lvb\n"), result.stderr


@linux_only
def test_a_broken_xcb_library_says_what_to_install(lvbgui, tmp_path):
    (tmp_path / "libxcb-icccm.so.4").write_text("not a library")
    result = lvbgui(DISPLAY="unreached", LD_LIBRARY_PATH=str(tmp_path))
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert "apt install" in line
