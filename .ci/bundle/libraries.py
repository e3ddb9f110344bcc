"""Which shared libraries the app takes with it."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from bundle import Entry

Imports = Callable[[str], Iterable[str]]
"""The names of the libraries that a file links to."""

# Qt plug-ins that the app never loads; each would pull in its own libraries.
_UNUSED = re.compile(
    r"/translations/|egldeviceintegrations|/generic/|xcbglintegrations|wayland-graphics"
    r"|q(gtk3|eglfs|linuxfb|minimal|vkkhrdisplay|vnc|pdf|tiff|webp|tga|wbmp|gif|direct2d)"
    r"|qtvirtualkeyboardplugin\.dll|/tls/|networkinformation"
)
_LOADED_BY_NAME = re.compile(r"plugins|libpython|python3\d+\.dll")
_IN_EVERY_WINDOWS = re.compile(r"(api|ext)-ms-win-|ucrtbase\.dll")
# Other programs put these in System32, so the builder's machine has them and a user's may not.
_VISUAL_CPP = re.compile(r"(msvcp|vcruntime|concrt|vcomp)\d")


def _name(path: str) -> str:
    return Path(path).name.lower()


def without_unused(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _UNUSED.search(Path(entry[0]).as_posix())]


def only_linked(binaries: list[Entry], imports: Imports) -> list[Entry]:
    """Python, its extensions and Qt's plug-ins, with whatever they link to."""
    binaries = [entry for entry in binaries if not _IN_EVERY_WINDOWS.match(_name(entry[0]))]
    kept = [e for e in binaries if e[2] == "EXTENSION" or _LOADED_BY_NAME.search(e[0])]
    for _, source, _ in kept:  # which grows as it goes
        needed = {_name(name) for name in imports(source)}
        kept += [entry for entry in binaries if _name(entry[0]) in needed and entry not in kept]
    return kept


def refuse_missing_dlls(binaries: list[Entry], imports: Imports, system32: Path) -> None:
    """PyInstaller only warns of them, and the app then fails on the user's machine."""
    present = {_name(entry[0]) for entry in binaries}
    present |= {n for n in (p.name.lower() for p in system32.iterdir()) if not _VISUAL_CPP.match(n)}
    missing = [
        f"{target} needs {name}, which was not found."
        for target, source, _ in binaries
        for name in sorted(map(_name, imports(source)))
        if name not in present and not _IN_EVERY_WINDOWS.match(name)
    ]
    if missing:
        raise SystemExit("\n".join(missing))
