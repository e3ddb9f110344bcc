"""`pyinstaller lvbgui.spec` builds dist/lvbgui/. docs/packaging.md says more."""

import importlib.metadata
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

ROOT = Path(CONF["specpath"])

# pyqtgraph imports QtOpenGL, QtOpenGLWidgets, QtSvg and QtTest, so they stay. readline is GPL.
# The rest are optional imports of pyqtgraph and numpy that may happen to be installed.
EXCLUDED = """
    readline tkinter ssl _ssl _hashlib setuptools pytest hypothesis yaml psutil
    scipy numba matplotlib h5py cupy colorcet OpenGL IPython PIL pandas
    PyQt5 PyQt6 PySide2 PySide6.QtNetwork PySide6.QtUiTools PySide6.QtDBus
    pyqtgraph.opengl pyqtgraph.examples pyqtgraph.jupyter
""".split()  # noqa: SIM905

# Qt plug-ins that the app never loads; each would pull in its own libraries.
UNUSED = re.compile(
    r"Qt/translations|egldeviceintegrations|/generic/|xcbglintegrations|wayland-graphics"
    r"|q(gtk3|eglfs|linuxfb|minimal|vkkhrdisplay|vnc|pdf|tiff|webp|tga|wbmp|gif)"
)


def icon(suffix):
    reader = QImageReader(str(ROOT / "resources" / "icon.svg"))
    reader.setScaledSize(QSize(256, 256))
    path = Path(CONF["workpath"]) / f"lvbgui.{suffix}"
    if not reader.read().save(str(path)):
        raise SystemExit(f"Cannot write {path}")
    return str(path)


def drop_unused(entries):
    """Also drops the libraries that only the unused plug-ins link to."""
    entries = [entry for entry in entries if not UNUSED.search(Path(entry[0]).as_posix())]
    if sys.platform != "linux":
        return entries
    roots = [e for e in entries if e[2] == "EXTENSION" or re.search("plugins|libpython", e[0])]
    needed = {Path(name).name for root in roots for name, _ in get_imports(root[1])}
    return [entry for entry in entries if entry in roots or Path(entry[0]).name in needed]


def write_licences(folder, binaries):
    def copy(source, target):
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / target)

    copy(ROOT / "resources" / "notices.txt", "README.txt")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    names = [re.match(r"[\w-]+", line)[0] for line in project["dependencies"]]
    for name in (*names, "shiboken6", "colorama", "pyinstaller"):
        for file in importlib.metadata.files(name):
            top, *rest = file.parts
            if top.endswith(".dist-info") and re.search(r"(?i)licen|copying|\.spdx$", str(file)):
                copy(file.locate(), Path(top.removesuffix(".dist-info"), *rest))
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for licence in Path(place).glob("LICENSE.txt"):
            copy(licence, "Python.txt")
    # Qt's wheels hold no licence text; Debian has it, and the notices of the system's libraries.
    if shutil.which("dpkg"):
        for text in Path("/usr/share/common-licenses").iterdir():
            copy(text, Path("texts", text.name))
        system = [f"*/{Path(e[1]).name}" for e in binaries if e[1].startswith(("/lib", "/usr/lib"))]
        owners = subprocess.run(["dpkg", "-S", *system], capture_output=True, text=True).stdout
        for package in set(re.findall(r"(?m)^[\w.+-]+(?=:)", owners)):
            for notice in Path("/usr/share/doc", package).glob("copyright"):
                copy(notice, Path("system", f"{package}.txt"))


analysis = Analysis(
    [str(ROOT / "lvbgui" / "__main__.py")],
    pathex=[str(ROOT)],
    # The same mapping as in pyproject.toml, so that importlib.resources finds them.
    datas=[(str(ROOT / "resources"), "lvbgui/resources")],
    excludes=EXCLUDED,
)
binaries = drop_unused(analysis.binaries)
kept = {entry[0] for entry in binaries}
datas = [
    entry
    for entry in analysis.datas
    if not UNUSED.search(Path(entry[0]).as_posix())
    and not (sys.platform == "linux" and entry[2] == "SYMLINK" and entry[1] not in kept)
]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name="lvbgui",
    exclude_binaries=True,
    icon=icon("ico") if sys.platform == "win32" else None,
    # On Windows --export needs a console to print to; a double click does not show one.
    console=sys.platform != "darwin",
    hide_console="hide-early" if sys.platform == "win32" else None,
)
bundle = COLLECT(program, binaries, datas, name="lvbgui")
write_licences(Path(bundle.name) / "licences", binaries)
shutil.copy(icon("png"), bundle.name)

if sys.platform == "darwin":
    from PyInstaller.building.datastruct import Tree
    from PyInstaller.building.osx import BUNDLE

    notices = Tree(Path(bundle.name) / "licences", prefix="licences")
    BUNDLE(
        bundle, notices, name="lvbgui.app", icon=icon("icns"), bundle_identifier="org.lvbgui.app"
    )
