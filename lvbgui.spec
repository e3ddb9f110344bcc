"""`pyinstaller lvbgui.spec` builds dist/lvbgui/. docs/internals/packaging.md says more."""

import os
import subprocess
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports

sys.path[:0] = [CONF["specpath"], str(Path(CONF["specpath"], ".ci"))]

from bundle import ROOT, libraries
from bundle.icons import write_icon
from bundle.licences import licence_texts, write_licences

WORK = Path(CONF["workpath"])

# pyqtgraph imports QtOpenGL, QtOpenGLWidgets, QtSvg and QtTest, so they stay. readline is GPL.
# The rest are optional imports of pyqtgraph and numpy that may happen to be installed.
EXCLUDED = """
    readline tkinter ssl _ssl _hashlib setuptools pytest hypothesis yaml psutil
    scipy numba matplotlib h5py cupy colorcet OpenGL IPython PIL pandas
    PyQt5 PyQt6 PySide2 PySide6.QtUiTools PySide6.QtDBus
    pyqtgraph.opengl pyqtgraph.examples pyqtgraph.jupyter
""".split()  # noqa: SIM905

texts = licence_texts(ROOT / "build" / "licences")
analysis = Analysis(
    [str(ROOT / "lvbgui" / "__main__.py")],
    pathex=[str(ROOT)],
    # The same mapping as in pyproject.toml, so that importlib.resources finds them.
    datas=[
        (str(ROOT / "resources"), "lvbgui/resources"),
        *(
            (str(file), str("lvbgui" / file.parent.relative_to(ROOT)))
            for file in (ROOT / "docs" / "__init__.py", *(ROOT / "docs").rglob("*.md"))
        ),
    ],
    excludes=EXCLUDED,
)
modules = PYZ(analysis.pure)
binaries = libraries.without_unused(analysis.binaries)
datas = libraries.without_unused(analysis.datas)


def imports(file):
    return [name for name, _ in get_imports(file)]


def program(name, **options):
    return EXE(modules, analysis.scripts, name=name, exclude_binaries=True, **options)


def collect(programs, binaries, datas):
    collected = COLLECT(*programs, binaries, datas, name="lvbgui")
    write_licences(Path(collected.name, "licences"), texts, binaries)
    return collected


def build_for_linux():
    linked = libraries.only_linked(binaries, imports)
    kept = {entry[0] for entry in linked}
    unbroken = [entry for entry in datas if entry[2] != "SYMLINK" or entry[1] in kept]
    collected = collect([program("lvbgui")], linked, unbroken)
    write_icon(Path(collected.name, "lvbgui.png"))
    # A Python that was built from source carries over 20 MB of debugging symbols.
    inside = Path(collected.name, "_internal")
    if python := [*inside.glob("libpython*"), *inside.glob("python3*/lib-dynload/*.so")]:
        subprocess.run(["strip", "--strip-debug", *python], check=True)


def build_for_windows():
    from bundle.windows import version_resource, write_installer_header

    linked = libraries.only_linked(binaries, imports)
    libraries.refuse_missing_dlls(linked, imports, Path(os.environ["SYSTEMROOT"], "System32"))
    icon = write_icon(WORK / "lvbgui.ico")
    # A program with a console shows it behind the window, and a shell waits only for one that has.
    programs = [
        program(name, console=console, icon=icon, version=version_resource(name))
        for name, console in (("lvbgui", True), ("lvbgui-window", False))
    ]
    collected = collect(programs, linked, datas)
    write_installer_header(WORK / "installer.nsh", Path(collected.name))


def build_for_macos():
    from PyInstaller.building.datastruct import Tree
    from PyInstaller.building.osx import BUNDLE

    from bundle.macos import INFO_PLIST

    collected = collect([program("lvbgui", console=False)], binaries, datas)
    BUNDLE(
        collected,
        Tree(Path(collected.name, "licences"), prefix="licences"),
        name="lvbgui.app",
        icon=write_icon(WORK / "lvbgui.icns"),
        bundle_identifier="org.lvbgui.app",
        info_plist=INFO_PLIST,
    )


{"linux": build_for_linux, "win32": build_for_windows, "darwin": build_for_macos}[sys.platform]()
