"""The settings of the whole process that keep the window quick and small, and its numbers local."""

import ctypes
import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from lvbgui.engine.numerals import use_marks
from lvbgui.views.charts.stack import collect_garbage_on_this_thread
from lvbgui.views.text.formatting import marks

_M_ARENA_MAX = -8
_TRIM_EVERY_MS = 5000
_PIXMAP_KILOBYTES = 2048

_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_glibc = _libc if hasattr(_libc, "malloc_trim") else None
if _glibc:
    # The end of a second arena is never trimmed. This cannot wait for the application, whose own
    # threads would make arenas, which the workers then share.
    _glibc.mallopt(_M_ARENA_MAX, 1)


def tune(app: QApplication) -> None:
    """Tune the process. Call this before any worker starts."""
    collect_garbage_on_this_thread()
    # While a worker runs Python, each of a repaint's thousand calls from Qt waits this long.
    sys.setswitchinterval(0.0002)
    QPixmapCache.setCacheLimit(_PIXMAP_KILOBYTES)
    use_marks(*marks())


def give_back_memory(app: QApplication) -> None:
    """Stop glibc from holding on to the hundreds of megabytes that a solve or a picture freed."""
    if _glibc:
        timer = QTimer(app)
        timer.timeout.connect(lambda: _glibc.malloc_trim(0))
        timer.start(_TRIM_EVERY_MS)
