import sys
import time
from pathlib import Path

import pytest

from lvbgui.storage.files import FileError, write


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "a.lvb").write_text("old")
    return path


@pytest.fixture
def refusals(monkeypatch):
    """Each rename takes one Windows error code from this list, and fails with it."""
    codes, rename = [], Path.replace

    def refusing(source, target):
        if not codes:
            return rename(source, target)
        error = PermissionError(13, "Permission denied")
        error.winerror = codes.pop()
        raise error

    monkeypatch.setattr(Path, "replace", refusing)
    return codes


def test_a_save_outwaits_a_virus_scanner(path, refusals):
    refusals += [5, 32, 5]
    write(path, b"new")
    assert [file.read_text() for file in path.parent.iterdir()] == ["new"]


def test_a_file_that_stays_open_is_left_alone(path, refusals):
    refusals += [32] * 100
    with pytest.raises(FileError, match=r"a\.lvb: .*open in another program"):
        write(path, b"new")
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_another_refusal_is_not_tried_again(path, refusals):
    refusals.append(None)
    with pytest.raises(FileError, match="permission denied"):
        write(path, b"new")


@pytest.mark.skipif(sys.platform != "win32", reason="only there does an open file stop a rename")
def test_a_file_that_is_really_held(path, monkeypatch):
    with path.open() as reader:
        with pytest.raises(FileError, match="open in another program"):
            write(path, b"new")
        monkeypatch.setattr(time, "sleep", lambda _seconds: reader.close())
        write(path, b"new")
    assert path.read_text() == "new"
