"""The window."""

import builtins

import PySide6  # noqa: F401

# PySide's import hook serves `from __feature__`, which we do not use. It would read and keep the
# source of every module imported from here on: a tenth of the start's time and of its memory.
builtins.__import__ = builtins.__orig_import__  # type: ignore[attr-defined]
