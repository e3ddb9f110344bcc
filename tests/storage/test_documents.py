import json
import os
import subprocess
import sys

import msgspec
import pytest

from lvbgui import storage
from lvbgui.changes import put
from lvbgui.engine.golf.players import PastRound, Player, Record
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.shell.tabs import example_document
from tests.support.paths import DATA

SAMPLE = DATA / "documents/format-1.lvb"
TEXT = SAMPLE.read_text(encoding="utf-8")


def holds(whole, part):
    """Later formats may add fields, but lose none."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_the_sample_opens_whole():
    fields = json.loads(TEXT)
    assert fields.pop("lvbgui") == 1
    assert holds(json.loads(msgspec.json.encode(storage.load(SAMPLE))), fields)


def structs_in(part):
    if isinstance(part, msgspec.Struct):
        yield part
        part = msgspec.structs.astuple(part)
    for inner in part if isinstance(part, tuple) else ():
        yield from structs_in(inner)


def test_the_sample_uses_every_field():
    used = {}
    for struct in structs_in(storage.load(SAMPLE)):
        for field in msgspec.structs.fields(struct):
            name = f"{type(struct).__name__}.{field.name}"
            used[name] = used.get(name) or getattr(struct, field.name) != field.default
    # Without `net`, the sample's handicaps would go unused.
    assert [name for name in used if not used[name]] == ["GolfScenario.net"]


@pytest.mark.parametrize("document", [example_document, lambda: storage.load(SAMPLE)])
def test_what_is_saved_comes_back(tmp_path, document):
    storage.save(tmp_path / "é ★.lvb", document())
    assert storage.load(tmp_path / "é ★.lvb") == document()
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_document_saved_again_by_a_text_editor(tmp_path, encoding):
    (tmp_path / "a.lvb").write_text(TEXT, encoding=encoding, newline="\r\n")
    assert storage.load(tmp_path / "a.lvb") == storage.load(SAMPLE)


def changed(**tabs):
    fields = json.loads(TEXT)
    return json.dumps(fields | {tab: fields.get(tab, {}) | new for tab, new in tabs.items()})


BAD = {
    "empty": ("", "empty"),
    "picture": ("\x89PNG\r\n", "not an lvbgui document"),
    "other JSON": ('{"version": 1}', "not an lvbgui document"),
    "list": ("[1]", "not an lvbgui document"),
    "truncated": (TEXT[: len(TEXT) // 2], "damaged or cut short"),
    "nested": ('{"lvbgui": 1, "pity": ' + "[" * 200_000, "damaged"),
    "newer": ('{"lvbgui": 2, "chess": {}}', "newer lvbgui"),
    "out of range": (changed(knapsack={"count": 0}), r"must be from 1 .*\$\.knapsack"),
    "wrong type": (changed(knapsack={"count": "3"}), r"\$\.knapsack\.count"),
    "not a number": (changed(plan={"saved_worth": float("nan")}), r"\$\.plan"),
    "unknown field": (changed(golf={"wind": 3}), "wind"),
    "broken text": (changed(knapsack={"items": [[1, 1, "\ud800"]], "count": 1}), "damaged"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, case):
    content, cause = BAD[case]
    (tmp_path / "mine.lvb").write_text(content, encoding="utf-8")
    with pytest.raises(storage.FileError, match=f"^Cannot open mine.lvb: .*{cause}"):
        storage.load(tmp_path / "mine.lvb")


def test_the_size_limit(tmp_path):
    path, limit = tmp_path / "big.lvb", storage.MAX_MEGABYTES * 10**6
    path.write_bytes(SAMPLE.read_bytes().ljust(limit))
    assert storage.load(path) == storage.load(SAMPLE)
    os.truncate(path, limit + 1)
    with pytest.raises(storage.FileError, match="over 50 MB"):
        storage.load(path)


def test_a_read_only_file_is_left_alone(tmp_path):
    (path := tmp_path / "a.lvb").write_text("old")
    path.chmod(0o444)
    with pytest.raises(storage.FileError, match=r"a\.lvb: it is read-only"):
        storage.save(path, example_document())
    assert path.read_text() == "old"


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "a.lvb").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(storage.FileError, match="no space left"):
        storage.save(path, example_document())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_kill_in_mid_save_leaves_the_old_file(tmp_path):
    (path := tmp_path / "a.lvb").write_text("old")
    script = (
        "import os, sys, pathlib; from lvbgui import storage; os.fsync = lambda _: os._exit(9);"
        "storage.write(pathlib.Path(sys.argv[1]), b'new')"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert path.read_text() == "old"


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    (real := tmp_path / "real.lvb").write_text("old")
    real.chmod(0o600)
    (link := tmp_path / "link.lvb").symlink_to(real)
    storage.write(link, b"new")
    assert link.is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o600)


def test_own_things_outlive_their_document():
    sample = storage.load(SAMPLE)
    fresh = example_document().keeping(sample)
    assert fresh.pity.own_banners == sample.pity.own_banners != ()
    assert fresh.golf.courses == sample.golf.courses != ()
    assert fresh.golf.players == sample.golf.players != ()
    assert sample.keeping(fresh) == sample


def test_two_things_of_one_name_are_both_kept_once():
    sample = storage.load(SAMPLE)
    name = sample.pity.own_banners[0].name
    edited = put(sample, {"pity.own_banners.0.words.top": "SSR"})
    both = sample.keeping(edited)
    assert both.pity.own_banners[-1].name == f"{name} (2)"
    assert both.pity.own_banners[-1].words.top == "SSR"
    assert sample.keeping(both) == both.keeping(edited) == both


def season(weeks, course="Elm"):
    rounds = tuple(PastRound(label=f"week {week}", strokes=(5,)) for week in range(weeks))
    record = Record(course=course, pars=(4,), stroke_indexes=(1,), rounds=rounds)
    return put(example_document(), {"golf.players": (Player(name="Me", records=(record,)),)})


def test_opening_ones_older_documents_does_not_multiply_a_player():
    document = season(3)
    for weeks, kept in (1, [1, 3]), (2, [2, 3]), (3, [3]), (1, [1, 3]):
        document = season(weeks).keeping(document)
        assert [player.round_count for player in document.golf.players] == kept
    assert example_document().keeping(document) == season(3)


def test_rounds_follow_their_course_to_its_new_name():
    club = put(shipped_courses()["club"], {"name": "Elm"})
    theirs = put(example_document(), {"golf.courses": (put(club, {"tees.0.slope": 140}),)})
    golf = theirs.keeping(put(season(1), {"golf.courses": (club,)})).golf
    assert golf.players[0].records[0].course == golf.courses[1].name == "Elm (2)"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"golf.players": season(1).golf.players * 2}, "Two players have the same name"),
        ({"golf.me.player": "Nobody"}, "No player of this name"),
    ],
)
def test_names_must_lead_to_one_player(change, cause):
    with pytest.raises(ValueError, match=cause):
        put(example_document(), change)
