"""Charts: described as data, drawn with pyqtgraph."""

import sys
from functools import partial
from types import ModuleType

from PySide6 import QtCore, QtGui, QtWidgets


def _load_pyqtgraph() -> None:
    """Import pyqtgraph so that it looks Qt's classes up as it needs them.

    PySide builds a class on first use, but pyqtgraph copies all that `dir` lists into modules of
    its own. That would build hundreds that are never used, and slow the start.
    """
    listers = {module: module.__dir__ for module in (QtCore, QtGui, QtWidgets)}
    for module in listers:
        mirror = ModuleType(module.__name__.replace("PySide6", "pyqtgraph.Qt"))
        vars(mirror)["__getattr__"] = partial(getattr, module)
        sys.modules.setdefault(mirror.__name__, mirror)
        vars(module)["__dir__"] = list
    import pyqtgraph  # noqa: F401

    for module, lister in listers.items():
        vars(module)["__dir__"] = lister


_load_pyqtgraph()
