"""The settings of the whole process that keep the window quick and small."""

import ctypes
import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from lvbgui.views.charts.stack import collect_garbage_on_this_thread

_M_ARENA_MAX = -8
_TRIM_EVERY_MS = 5000
_PIXMAP_KILOBYTES = 2048


def tune(app: QApplication) -> None:
    """Tune the process. Call this before any worker starts."""
    collect_garbage_on_this_thread()
    sys.setswitchinterval(0.001)  # or a Python loop on the worker holds up painting
    QPixmapCache.setCacheLimit(_PIXMAP_KILOBYTES)


def give_back_memory(app: QApplication) -> None:
    """Stop glibc from holding on to the hundreds of megabytes that a solve or a picture freed."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.mallopt(_M_ARENA_MAX, 1)  # An arena for each worker would never be trimmed.
        timer = QTimer(app)
        timer.timeout.connect(lambda: libc.malloc_trim(0))
        timer.start(_TRIM_EVERY_MS)
