import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from lvbgui import __version__
from lvbgui.changes import put
from lvbgui.storage import documents
from lvbgui.views.shell.tabs import example_document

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
            env=inherited | homes | {"PYTHONIOENCODING": "utf-8"} | environment,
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
    document = example_document()
    sizes = {f"knapsack.items.{index}.size": 1_000_000 for index in range(3)}
    documents.save(tmp_path / "big.lvb", put(document, sizes))
    result = lvbgui("big.lvb", "--export", ".", PYTHONIOENCODING="ascii")
    assert result.returncode == 1
    assert result.stderr.startswith("lvbgui: Knapsack: Two thirds")
    assert (tmp_path / "golf.png").exists()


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


@linux_only
def test_a_broken_xcb_library_says_what_to_install(lvbgui, tmp_path):
    (tmp_path / "libxcb-icccm.so.4").write_text("not a library")
    result = lvbgui(DISPLAY="unreached", LD_LIBRARY_PATH=str(tmp_path))
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert "apt install" in line
