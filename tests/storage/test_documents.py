import json
import os
import re
import subprocess
import sys

import pytest

from lvbgui.changes import put
from lvbgui.storage import documents
from lvbgui.storage.files import FileError, write
from lvbgui.views.shell.tabs import example_document
from tests.support.banner_goals import CHARACTER, chasing, goal
from tests.support.paths import DATA

SAMPLE = DATA / f"documents/format-{documents.FORMAT}.lvb"
TEXT = SAMPLE.read_text(encoding="utf-8")


def load(path):
    return documents.load(path, example_document())


@pytest.mark.parametrize("document", [example_document, lambda: load(SAMPLE).document])
def test_what_is_saved_comes_back(tmp_path, document):
    documents.save(tmp_path / "é ★.lvb", document())
    assert load(tmp_path / "é ★.lvb") == (document(), {})
    assert len(list(tmp_path.iterdir())) == 1


def test_a_banner_is_stored_once_and_another_version_of_it_beside(tmp_path):
    goals = example_document().plan.targets
    pinned = chasing(goal(CHARACTER)).question
    pity = chasing(goal(CHARACTER), pinned=put(pinned, {"goals.0.banner.sources": "Older"}))
    documents.save(path := tmp_path / "a.lvb", document := put(example_document(), {"pity": pity}))
    banner, weapon = goals[0].banner.id, goals[1].banner.id
    assert list(json.loads(path.read_bytes())["banners"]) == [banner, f"{banner}~2", weapon]
    assert path.read_text("utf-8").count('"models"') == 3
    assert load(path).document == document


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_document_saved_again_by_a_text_editor(tmp_path, encoding):
    (tmp_path / "a.lvb").write_text(TEXT, encoding=encoding, newline="\r\n")
    assert load(tmp_path / "a.lvb") == load(SAMPLE)


DAMAGE = {
    "out of range": ("knapsack", {"count": 0}, "must be from 1"),
    "wrong type": ("knapsack", {"count": "3"}, r"\$\.count"),
    "not a number": ("plan", {"saved_worth": float("nan")}, "must be from 0"),
    "unknown field": ("golf", {"wind": 3}, "wind"),
    "wrong shape": ("pity", {"question": [1]}, "kind|object"),
    "broken text": ("knapsack", {"items": [[1, 1, "\ud800"]], "count": 1}, "surrogate"),
}


@pytest.mark.parametrize("version", range(1, documents.FORMAT + 1))
@pytest.mark.parametrize("case", DAMAGE)
def test_a_damaged_tab_does_not_take_the_rest_with_it(tmp_path, case, version):
    tab, damage, cause = DAMAGE[case]
    fields = json.loads((sample := DATA / f"documents/format-{version}.lvb").read_bytes())
    (path := tmp_path / "a.lvb").write_text(json.dumps(fields | {tab: fields[tab] | damage}))
    (document, damaged), whole = load(path), load(sample).document
    assert list(damaged) == [tab]
    assert re.search(cause, damaged[tab])
    assert getattr(document, tab) == getattr(example_document(), tab)
    for other in {"knapsack", "golf"} - {tab}:
        assert getattr(document, other) == getattr(whole, other)
    for kind in ("rules", "courses", "players"):
        assert [e.id for e in getattr(document.held, kind)] == [
            e.id for e in getattr(whole.held, kind)
        ]


BAD = {
    "empty": ("", "empty"),
    "picture": ("\x89PNG\r\n", "not an lvbgui document"),
    "other JSON": ('{"version": 1}', "not an lvbgui document"),
    "list": ("[1]", "not an lvbgui document"),
    "truncated": (TEXT[: len(TEXT) // 2], "damaged or cut short"),
    "nested": ('{"lvbgui": 1, "pity": ' + "[" * 200_000, "damaged"),
    "newer": ('{"lvbgui": 99, "chess": {}}', "newer lvbgui"),
    "unknown part": ('{"lvbgui": 2, "chess": {}}', "unknown part, 'chess'"),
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
        documents.save(path, example_document())
    assert path.read_text() == "old"


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "a.lvb").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="no space left"):
        documents.save(path, example_document())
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
