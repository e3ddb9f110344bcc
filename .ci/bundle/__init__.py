"""The parts of lvbgui.spec. docs/internals/packaging.md says what they build."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

Entry = tuple[str, str, str]
"""PyInstaller's: the path in the app, the path that it comes from, and its kind."""
