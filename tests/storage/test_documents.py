import json
import os
import re
import subprocess
import sys

import pytest

from lvbgui.document import TAB_KEYS
from lvbgui.storage import documents
from lvbgui.storage.documents import load
from lvbgui.storage.files import FileError, write
from tests.support.paths import DATA
from tests.support.planted import planted

SAMPLE = DATA / f"documents/format-{documents.FORMAT}.lvb"
TEXT = SAMPLE.read_text(encoding="utf-8")


@pytest.mark.parametrize("key", TAB_KEYS)
def test_what_is_saved_comes_back(tmp_path, key):
    documents.save(tmp_path / "é ★.lvb", document := planted().shared(key))
    assert load(tmp_path / "é ★.lvb") == (document, {})
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_document_saved_again_by_a_text_editor(tmp_path, encoding):
    (tmp_path / "a.lvb").write_text(TEXT, encoding=encoding, newline="\r\n")
    assert load(tmp_path / "a.lvb") == load(SAMPLE)


DAMAGE = {
    "out of range": ("knapsack", {"count": 0}, "must be from 1"),
    "wrong type": ("knapsack", {"count": "3"}, r"\.count"),
    "not a number": ("pity", {"confidence": float("nan")}, "must be above 0"),
    "wrong shape": ("pity", {"pinned": [1]}, "kind|object"),
    "broken text": ("knapsack", {"items": [[1, 1, "\ud800"]], "count": 1}, "surrogate"),
}


@pytest.mark.parametrize("version", range(1, documents.FORMAT + 1))
@pytest.mark.parametrize("case", DAMAGE)
def test_a_damaged_tab_does_not_take_the_rest_with_it(tmp_path, case, version):
    tab, damage, cause = DAMAGE[case]
    fields = json.loads((sample := DATA / f"documents/format-{version}.lvb").read_bytes())
    question = fields.get("questions", fields)[tab]
    question.get("problem", question).update(damage)
    (path := tmp_path / "a.lvb").write_text(json.dumps(fields))
    (document, damaged), whole = load(path), load(sample).document
    assert list(damaged) == [tab]
    assert re.search(cause, damaged[tab])
    assert {*whole.tab_keys} - {*document.tab_keys} == {tab}
    assert document.scenario("golf") == whole.scenario("golf")
    for kind in ("courses", "players"):
        assert getattr(document.library, kind) == getattr(whole.library, kind)


def test_a_damaged_entry_is_left_out(tmp_path):
    documents.save(path := tmp_path / "a.lvb", planted().shared("holes"))
    path.write_text(path.read_text("utf-8").replace("13.71", "99"), "utf-8")
    document, damaged = load(path)
    assert (list(damaged), document.library.players) == (["library"], ())
    assert [course.name for course in document.library.courses] == ["Zqhome"]


BAD = {
    "empty": ("", "empty"),
    "picture": ("\x89PNG\r\n", "not an lvbgui document"),
    "other JSON": ('{"version": 1}', "not an lvbgui document"),
    "list": ("[1]", "not an lvbgui document"),
    "truncated": (TEXT[: len(TEXT) // 2], "damaged or cut short"),
    "nested": ('{"lvbgui": 1, "pity": ' + "[" * 200_000, "damaged"),
    "newer": ('{"lvbgui": 99, "chess": {}}', "newer lvbgui"),
    "unknown part": ('{"lvbgui": 3, "chess": {}}', "unknown field `chess`"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, case):
    content, cause = BAD[case]
    (tmp_path / "mine.lvb").write_text(content, encoding="utf-8")
    with pytest.raises(FileError, match=f"^Cannot open mine.lvb: .*{cause}"):
        load(tmp_path / "mine.lvb")


def test_the_size_limit(tmp_path):
    path, limit = tmp_path / "big.lvb", documents.MAX_MEGABYTES * 10**6
    path.write_bytes(SAMPLE.read_bytes().ljust(limit))
    assert load(path) == load(SAMPLE)
    os.truncate(path, limit + 1)
    with pytest.raises(FileError, match="over 50 MB"):
        load(path)


def test_a_read_only_file_is_left_alone(tmp_path):
    (path := tmp_path / "a.lvb").write_text("old")
    path.chmod(0o444)
    with pytest.raises(FileError, match=r"a\.lvb: it is read-only"):
        documents.save(path, load(SAMPLE).document)
    assert path.read_text() == "old"


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "a.lvb").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="no space left"):
        documents.save(path, load(SAMPLE).document)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_kill_in_mid_save_leaves_the_old_file(tmp_path):
    (path := tmp_path / "a.lvb").write_text("old")
    script = (
        "import os, sys, pathlib; from lvbgui.storage.files import write;"
        "os.fsync = lambda _: os._exit(9);"
        "write(pathlib.Path(sys.argv[1]), b'new')"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert path.read_text() == "old"


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    (real := tmp_path / "real.lvb").write_text("old")
    real.chmod(0o600)
    (link := tmp_path / "link.lvb").symlink_to(real)
    write(link, b"new")
    assert link.is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o600)
