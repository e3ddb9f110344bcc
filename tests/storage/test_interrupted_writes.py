"""Real processes, whose writes the system cuts short at chosen bytes."""

import shutil
import subprocess
import sys

import pytest

from lvbgui.changes import put
from lvbgui.document import Document
from lvbgui.engine.golf.model.player import Player
from lvbgui.library.entries import Library
from lvbgui.storage import library_format
from lvbgui.storage.files import FileError, clear_leftovers, write
from lvbgui.storage.library_file import LibraryFile
from tests.support.cutting_short import fail_at, is_killed, kill_at, needs_limits, outcome
from tests.support.paths import DATA, ROOT

pytestmark = needs_limits

KEPT = Document(library=Library(players=tuple(Player(id=f"a{n}", name="Ann") for n in range(40))))
SIZES = [100, 30_000, 150_000, 250_000]
"""Two in the journal, and two in the library once its old pages have been written over."""


def more(document):
    ids = [*(player.id for player in document.library.players), *map(str, range(400))]
    return put(document, {"library.players": tuple(Player(id=each, name="Bob") for each in ids)})


def save_more(folder, size):
    file = LibraryFile(folder)
    kill_at(size)
    file.save(more(file.open()))


def save_more_without_room(folder, size):
    file = LibraryFile(folder)
    wanted = more(file.open())
    fail_at(size)
    with pytest.raises(FileError, match="Cannot save your library"):
        file.save(wanted)
    fail_at(None)
    assert LibraryFile(folder).open() == KEPT
    file.save(wanted)


def back_up_more(folder, size):
    file = LibraryFile(folder)
    file.save(more(file.open()))
    kill_at(size)
    file.back_up()


def start(folder, size):
    kill_at(size)
    started(folder)


def write_new(path, size):
    kill_at(size)
    write(path, b"new")


def names_in(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


def started(folder):
    file = LibraryFile(folder)
    file.save(document := file.open())
    return document, file.news


@pytest.fixture
def backed_up(tmp_path):
    file = LibraryFile(tmp_path)
    file.open()
    file.save(KEPT)
    file.back_up()
    return file


@pytest.mark.parametrize("size", SIZES)
def test_a_kill_in_a_library_write_leaves_all_that_was_kept(tmp_path, backed_up, size):
    names, content = names_in(tmp_path), backed_up.path.read_bytes()
    assert is_killed(save_more, tmp_path, size)
    assert (backed_up.path.read_bytes() != content) == (size in SIZES[2:])
    assert started(tmp_path) == (KEPT, [])
    backed_up.save(Document())
    assert names_in(tmp_path) == names


@pytest.mark.parametrize("size", SIZES)
def test_a_write_that_finds_no_room_changes_nothing_and_works_later(tmp_path, backed_up, size):
    names = names_in(tmp_path)
    assert outcome(save_more_without_room, tmp_path, size) == 0
    assert [player.name for player in started(tmp_path)[0].library.players] == ["Bob"] * 440
    assert names_in(tmp_path) == names


def test_a_kill_in_a_backup_leaves_the_last_one_and_the_next_start_makes_it(tmp_path, backed_up):
    names = names_in(tmp_path)
    assert is_killed(back_up_more, tmp_path, 9000)
    assert names_in(tmp_path) != names
    document = (file := LibraryFile(tmp_path)).open()
    assert names_in(tmp_path) == names
    file.back_up()
    assert [library_format.load(path) for path in file.backups.files()] == [document, KEPT]
    assert len(document.library.players) == 440


@pytest.mark.parametrize("size", [100, 9_000], ids=["setting aside", "replacing"])
def test_a_kill_in_a_recovery_leaves_it_to_the_next_start(tmp_path, backed_up, size):
    backed_up.path.write_bytes(junk := b"junk" * 100)
    assert is_killed(start, tmp_path, size)
    assert started(tmp_path)[0] == KEPT
    assert [path.read_bytes() for path in tmp_path.glob("damaged-*")] == [junk]
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize(
    ("sample", "name"),
    [("libraries/format-1.sqlite", "library.sqlite"), ("documents/format-1-last.lvb", "last.lvb")],
)
def test_a_kill_in_an_upgrade_leaves_it_to_the_next_start(tmp_path, sample, name):
    calm, killed = tmp_path / "calm", tmp_path / "killed"
    for folder in (calm, killed):
        folder.mkdir()
        shutil.copy(DATA / sample, folder / name)
    assert is_killed(start, killed, 9000)
    assert started(killed) == started(calm) != (Document(), [])
    files = [path.read_bytes() for path in killed.rglob("*") if path.is_file()]
    assert (len(files), (DATA / sample).read_bytes() in files) == (2, True)


def test_a_kill_in_a_save_leaves_the_old_file_and_the_next_save_tidies_up(tmp_path):
    (path := tmp_path / "a.lvb").write_text("old")
    assert is_killed(write_new, path, 2)
    assert sorted(file.read_text() for file in tmp_path.iterdir()) == ["ne", "old"]
    write(path, b"newer")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["newer"]


def test_a_save_that_is_still_under_way_keeps_its_temporary_file(tmp_path):
    script = (
        "import os, pathlib, sys; from lvbgui.storage.files import write;"
        "os.fsync = lambda _: input('writing\\n'); write(pathlib.Path(sys.argv[1]), b'new')"
    )
    command = [sys.executable, "-c", script, tmp_path / "a.lvb"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as writer:
        writer.stdout.readline()
        clear_leftovers(tmp_path)
        writer.communicate(b"\n")
    assert (tmp_path / "a.lvb").read_text() == "new"
