"""Real processes, whose writes the system cuts short at chosen bytes."""

import shutil
import subprocess
import sys

import pytest

from lvbgui.document import Document
from lvbgui.engine.golf.model.player import Player
from lvbgui.library.entries import Library
from lvbgui.storage import library_format
from lvbgui.storage.files import clear_leftovers, write
from lvbgui.storage.library_file import LibraryFile
from tests.support.cutting_short import needs_limits, was_killed
from tests.support.paths import DATA, ROOT

pytestmark = needs_limits

KEPT = Document(library=Library(players=tuple(Player(id=f"a{n}", name="Ann") for n in range(40))))
START = """
import os, sys
from pathlib import Path
from lvbgui.changes import put
from lvbgui.engine.golf.model.player import Player
from lvbgui.storage.files import FileError, write
from lvbgui.storage.library_file import LibraryFile
from tests.support.cutting_short import fail_at, kill_at
folder = Path(sys.argv[1])
file = LibraryFile(folder)
def more(document):
    ids = [*(player.id for player in document.library.players), *map(str, range(400))]
    return put(document, {"library.players": tuple(Player(id=each, name="Bob") for each in ids)})
"""
SIZES = [100, 30_000, 150_000, 250_000]
"""Two in the journal, and two in the library once its old pages have been written over."""


def command(folder, script):
    return [sys.executable, "-B", "-c", START + script, folder]


def run(folder, script):
    return subprocess.run(command(folder, script), cwd=ROOT, capture_output=True, text=True)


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
    assert was_killed(run(tmp_path, f"kill_at({size}); file.save(more(file.open()))"))
    assert (backed_up.path.read_bytes() != content) == (size in SIZES[2:])
    assert started(tmp_path) == (KEPT, [])
    backed_up.save(Document())
    assert names_in(tmp_path) == names


@pytest.mark.parametrize("size", SIZES)
def test_a_write_that_finds_no_room_changes_nothing_and_works_later(tmp_path, backed_up, size):
    script = f"""
wanted = more(file.open())
fail_at({size})
try:
    file.save(wanted)
except FileError as error:
    print(error)
fail_at(None)
print(*{{player.name for player in LibraryFile(folder).open().library.players}})
file.save(wanted)
"""
    names = names_in(tmp_path)
    complaint, players = run(tmp_path, script).stdout.splitlines()
    assert (complaint.startswith("Cannot save your library"), players) == (True, "Ann")
    assert [player.name for player in started(tmp_path)[0].library.players] == ["Bob"] * 440
    assert names_in(tmp_path) == names


def test_a_kill_in_a_backup_leaves_the_last_one_and_the_next_start_makes_it(tmp_path, backed_up):
    names = names_in(tmp_path)
    script = "file.save(more(file.open())); kill_at(9000); file.back_up()"
    assert was_killed(run(tmp_path, script))
    assert names_in(tmp_path) != names
    document = (file := LibraryFile(tmp_path)).open()
    assert names_in(tmp_path) == names
    file.back_up()
    assert [library_format.load(path) for path in file.backups.files()] == [document, KEPT]
    assert len(document.library.players) == 440


@pytest.mark.parametrize("size", [100, 9_000], ids=["setting aside", "replacing"])
def test_a_kill_in_a_recovery_leaves_it_to_the_next_start(tmp_path, backed_up, size):
    backed_up.path.write_bytes(junk := b"junk" * 100)
    assert was_killed(run(tmp_path, f"kill_at({size}); file.save(file.open())"))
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
    assert was_killed(run(killed, "kill_at(9000); file.save(file.open())"))
    assert started(killed) == started(calm) != (Document(), [])
    files = [path.read_bytes() for path in killed.rglob("*") if path.is_file()]
    assert (len(files), (DATA / sample).read_bytes() in files) == (2, True)


def test_a_kill_in_a_save_leaves_the_old_file_and_the_next_save_tidies_up(tmp_path):
    (path := tmp_path / "a.lvb").write_text("old")
    assert was_killed(run(tmp_path, "kill_at(2); write(folder / 'a.lvb', b'new')"))
    assert sorted(file.read_text() for file in tmp_path.iterdir()) == ["ne", "old"]
    write(path, b"newer")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["newer"]


def test_a_save_that_is_still_under_way_keeps_its_temporary_file(tmp_path):
    script = "os.fsync = lambda _: input('writing\\n'); write(folder / 'a.lvb', b'new')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command(tmp_path, script), cwd=ROOT, **pipes) as writer:
        writer.stdout.readline()
        clear_leftovers(tmp_path)
        writer.communicate(b"\n")
    assert (tmp_path / "a.lvb").read_text() == "new"
