"""The notices and licence texts of everything that the app bundles."""

import importlib.metadata
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from bundle import PROJECT, ROOT, Entry

_DEBIAN_TEXTS = Path("/usr/share/common-licenses")


def licence_texts(given: Path) -> Path:
    """The folder with Qt's licence, of which its wheels hold no text."""
    for folder in (given, _DEBIAN_TEXTS):
        if all((folder / name).is_file() for name in ("LGPL-3", "GPL-3")):
            return folder
    raise SystemExit(
        f"Save the GNU LGPL 3 and GPL 3 in {given}, as LGPL-3 and GPL-3. "
        "docs/internals/packaging.md shows how."
    )


def write_licences(folder: Path, texts: Path, binaries: list[Entry]) -> None:
    notices = {
        Path("README.txt"): ROOT / "resources" / "notices.txt",
        Path("Python.txt"): _python_licence(),
        **{Path("texts", text.name): text for text in texts.iterdir()},
        **_wheels_notices(),
        **_debian_notices(binaries),
    }
    for target, source in notices.items():
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / target)


def _python_licence() -> Path:
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for licence in Path(place).glob("LICENSE*.txt"):
            return licence
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt.")


def _wheels_notices() -> dict[Path, Path]:
    names = [re.match(r"[\w-]+", line)[0] for line in PROJECT["dependencies"]]
    notices = {}
    for name in (*names, "shiboken6", "colorama", "pyinstaller"):
        for file in importlib.metadata.files(name):
            top, *rest = file.parts
            if top.endswith(".dist-info") and re.search(r"(?i)licen|copying|\.spdx$", str(file)):
                notices[Path(top.removesuffix(".dist-info"), *rest)] = Path(file.locate())
    return notices


def _debian_notices(binaries: list[Entry]) -> dict[Path, Path]:
    if not shutil.which("dpkg"):
        return {}
    system = [f"*/{Path(e[1]).name}" for e in binaries if e[1].startswith(("/lib", "/usr/lib"))]
    owners = subprocess.run(["dpkg", "-S", *system], capture_output=True, text=True).stdout
    return {
        Path("system", f"{package}.txt"): notice
        for package in re.findall(r"(?m)^[\w.+-]+(?=:)", owners)
        for notice in Path("/usr/share/doc", package).glob("copyright")
    }
