"""The icon, drawn from its SVG in each system's format."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader

from bundle import ROOT

WINDOWS_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)


def write_icon(path: Path) -> str:
    """As .png, .ico or .icns."""
    path.write_bytes(_ico() if path.suffix == ".ico" else _drawn(256, path.suffix[1:]))
    return str(path)


def _drawn(size: int, kind: str) -> bytes:
    reader = QImageReader(str(ROOT / "resources" / "icon.svg"))
    reader.setScaledSize(QSize(size, size))
    buffer = QBuffer()
    if not reader.read().save(buffer, kind):
        raise SystemExit(f"Cannot draw the icon as {kind}.")
    return buffer.data().data()


def _ico() -> bytes:
    """Qt would write one size only. The format is a table of sizes, and then their pictures."""
    head, row = struct.Struct("<3H"), struct.Struct("<4B2H2I")
    table, pictures = head.pack(0, 1, len(WINDOWS_SIZES)), b""
    for size in WINDOWS_SIZES:
        picture = _drawn(size, "png")
        start = head.size + row.size * len(WINDOWS_SIZES) + len(pictures)
        table += row.pack(size % 256, size % 256, 0, 0, 1, 32, len(picture), start)
        pictures += picture
    return table + pictures
