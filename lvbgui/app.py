"""The command line. Qt is imported only once it is needed, so that --help works without it."""

import argparse
import gc
import os
import sys
from pathlib import Path
from typing import NoReturn

from lvbgui import __version__

_LIBRARIES = (
    "On Debian or Ubuntu: sudo apt install libegl1 libgl1 libdbus-1-3 libfontconfig1 "
    "libglib2.0-0 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 "
    "libxcb-render-util0 libxcb-shape0 libxkbcommon-x11-0"
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"lvbgui: {message}. See lvbgui --help.\n")


def main() -> int:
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
    gc.disable()  # imports leave no garbage, and searching for it slows the start
    try:
        from lvbgui.views.shell import headless_export, launch
    except ImportError as error:
        if ".so" not in str(error):
            raise
        return _fail(f"Qt cannot load: {error}. {_LIBRARIES}")
    finally:
        gc.freeze()
        gc.enable()
    if arguments.export is None:
        return launch.run(arguments.file, _LIBRARIES)
    try:
        headless_export.export_all(arguments.file, arguments.export)
    except headless_export.ExportError as error:
        return _fail(str(error))
    return 0


def _fail(message: str) -> int:
    print("lvbgui:", *message.split(), file=sys.stderr)
    return 1
