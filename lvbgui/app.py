"""The command line. Qt is imported only once it is needed, so that --help works without it."""

import argparse
import ctypes
import gc
import importlib
import io
import os
import sys
from pathlib import Path
from typing import NoReturn

from lvbgui import __version__

_IF_QT_CANNOT_LOAD = {
    "linux": "On Debian or Ubuntu: sudo apt install libegl1 libgl1 libdbus-1-3 libfontconfig1 "
    "libglib2.0-0 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 "
    "libxcb-render-util0 libxcb-shape0 libxkbcommon-x11-0",
    "win32": "lvbgui needs 64-bit Windows 10 or later. If you have that, install lvbgui again.",
}
_ERROR_ICON = 0x10


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"lvbgui: {message}. See lvbgui --help.\n")


def main() -> int:
    _write_utf8_when_redirected()
    parser = _Parser(
        prog="lvbgui",
        description="Exact odds and the best next move, for gacha banners and golf.",
        allow_abbrev=False,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved .lvb document")
    parser.add_argument(
        "--export",
        type=Path,
        metavar="DIR",
        help="open no window: print each tab's answer, and write its pictures and numbers to DIR",
    )
    parser.add_argument("--version", action="version", version=f"lvbgui {__version__}")
    arguments = parser.parse_args()
    # Our matrices are small: waiting for a second thread costs more than it brings.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    advice = _IF_QT_CANNOT_LOAD.get(sys.platform, "Install lvbgui again.")
    gc.disable()  # imports leave no garbage, and searching for it slows the start
    try:
        importlib.import_module("PySide6.QtWidgets")
    except ModuleNotFoundError:
        raise
    except ImportError as error:
        return _fail(f"Qt cannot load: {str(error).rstrip('.')}. {advice}")
    else:
        from lvbgui.views.shell import launch
    finally:
        gc.freeze()
        gc.enable()
    if arguments.export is None:
        return launch.run(arguments.file, advice, _fail)
    from lvbgui.views.shell import headless_export

    try:
        headless_export.export_all(arguments.file, arguments.export)
    except headless_export.ExportError as error:
        return _fail(str(error))
    return 0


def _write_utf8_when_redirected() -> None:
    """Windows would use its code page, which has no minus sign or star."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def _fail(message: str) -> int:
    line = " ".join(message.split())
    if sys.platform == "win32" and sys.stderr is None:  # the windowed program
        ctypes.windll.user32.MessageBoxW(None, line, "lvbgui", _ERROR_ICON)
    else:
        print(f"lvbgui: {line}", file=sys.stderr, flush=True)
    return 1
