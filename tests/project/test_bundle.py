"""The parts of lvbgui.spec that need no build. .ci/run and .ci/windows try the builds."""

import plistlib

import pytest
from PySide6.QtGui import QImageReader

from bundle import libraries
from bundle.icons import write_icon
from bundle.licences import licence_texts
from bundle.macos import INFO_PLIST
from lvbgui import __version__
from lvbgui.storage import documents

LINKS = {
    "QtGui.pyd": ["QT6GUI.dll", "KERNEL32.dll", "api-ms-win-crt-math-l1-1-0.dll"],
    "Qt6Gui.dll": ["Qt6Core.dll"],
    "Qt6Core.dll": ["MSVCP140.dll"],
    "plugins/qpdf.dll": ["Qt6Pdf.dll"],
    "plugins/qwindows.dll": ["Qt6Gui.dll"],
    "Qt6Pdf.dll": [],
    "msvcp140.dll": [],
    "opengl32sw.dll": [],
    "api-ms-win-crt-math-l1-1-0.dll": [],
}
BINARIES = [(name, name, "EXTENSION" if ".pyd" in name else "BINARY") for name in LINKS]


def test_only_what_is_linked_is_kept():
    kept = libraries.only_linked(libraries.without_unused(BINARIES), LINKS.get)
    assert {entry[0] for entry in kept} == {
        "QtGui.pyd",
        "plugins/qwindows.dll",
        "Qt6Gui.dll",
        "Qt6Core.dll",
        "msvcp140.dll",
    }


@pytest.mark.parametrize("lost", ["Qt6Core.dll", "msvcp140.dll"])
def test_a_missing_dll_fails_the_build(tmp_path, lost):
    for name in ("kernel32.dll", "msvcp140.dll"):
        (tmp_path / name).touch()
    libraries.refuse_missing_dlls(BINARIES, LINKS.get, tmp_path)
    rest = [entry for entry in BINARIES if entry[0] != lost]
    with pytest.raises(SystemExit, match=f"needs {lost.lower()}"):
        libraries.refuse_missing_dlls(rest, LINKS.get, tmp_path)


def test_missing_licence_texts_fail_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr("bundle.licences._DEBIAN_TEXTS", tmp_path / "none")
    (tmp_path / "LGPL-3").touch()
    with pytest.raises(SystemExit, match="as LGPL-3 and GPL-3"):
        licence_texts(tmp_path)
    (tmp_path / "GPL-3").touch()
    assert licence_texts(tmp_path) == tmp_path


def test_the_windows_icon_has_the_usual_sizes(tmp_path):
    reader = QImageReader(write_icon(tmp_path / "a.ico"))
    pictures = [reader.read() for each in range(reader.imageCount()) if reader.jumpToImage(each)]
    assert {16, 24, 32, 48, 256} <= {picture.width() for picture in pictures}
    assert all(p.pixelColor(p.rect().center()).alpha() for p in pictures)


def test_macos_is_told_the_version_and_the_document_type():
    info = plistlib.loads(plistlib.dumps(INFO_PLIST))
    assert info["CFBundleShortVersionString"] == __version__
    (opened,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [documents.SUFFIX[1:]]
