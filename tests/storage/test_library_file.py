import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from lvbgui.library.entries import Library, PlayerEntry
from lvbgui.storage import backups, library_format
from lvbgui.storage.files import FileError
from lvbgui.storage.library_file import LibraryFile

ANN, BOB = PlayerEntry(id="a", name="Ann"), PlayerEntry(id="b", name="Bob")

WRITER = """
import os, sys
from pathlib import Path
from lvbgui.library.entries import Library, PlayerEntry
from lvbgui.storage import library_format
from lvbgui.storage.library_file import LibraryFile
file, library = LibraryFile(Path(sys.argv[1])), Library()
if sys.argv[2] == "killed":
    update = library_format.update
    library_format.update = lambda *arguments: (update(*arguments), os._exit(9))
for number in range(40):
    player = PlayerEntry(id=f"{sys.argv[2]}{number}", name="Me")
    library = file.sync(library.with_entries([player]), wait=30)
"""


def started(folder, *entries):
    file = LibraryFile(folder, lambda: Library().with_entries(entries))
    return file, file.sync(Library())


def run_sql(folder, statement):
    with closing(sqlite3.connect(folder / "library.sqlite")) as database, database:
        database.execute(statement)


def test_two_processes_writing_at_once_lose_nothing(tmp_path):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, tmp_path, name]) for name in "xy"]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(started(tmp_path)[1].players) == 80


def test_a_kill_in_mid_write_leaves_what_was_there(tmp_path):
    started(tmp_path, ANN)
    assert subprocess.run([sys.executable, "-c", WRITER, tmp_path, "killed"]).returncode == 9
    file, library = started(tmp_path)
    assert (library.players, file.recovery) == ((ANN,), "")


def test_changes_to_two_fields_of_one_entry_are_both_kept(tmp_path):
    (one, library), (other, _) = started(tmp_path, ANN), started(tmp_path)
    one.sync(library.with_entries([replace(ANN, index=9.4)]))
    merged = other.sync(library.with_entries([replace(ANN, name="Anne")]))
    assert merged.players == (replace(ANN, index=9.4, name="Anne"),)


def test_only_a_new_library_gets_the_first_contents(tmp_path):
    file, library = started(tmp_path, ANN)
    file.sync(library.without(ANN))
    assert started(tmp_path, ANN)[1] == Library()


def test_one_damaged_entry_comes_from_the_backup_and_the_others_stay_current(tmp_path):
    file, library = started(tmp_path, ANN, BOB)
    file.back_up()
    file.sync(library.with_entries([anne := replace(ANN, name="Anne")]))
    run_sql(tmp_path, "UPDATE entries SET json = '{' WHERE id = 'b'")
    file, library = started(tmp_path)
    assert library.players == (anne, BOB)
    (aside,) = tmp_path.glob("damaged-*")
    assert aside.name in file.recovery


def test_no_damaged_byte_stops_the_start(tmp_path):
    file, library = started(tmp_path, ANN, BOB)
    file.back_up()
    whole, dice = file.path.read_bytes(), random.Random(1)
    for place in [*range(28, 60), *dice.sample(range(3800, 4096), 60)]:
        file.path.write_bytes(whole[:place] + b"\xfe" + whole[place + 1 :])
        assert started(tmp_path)[1] == library


def test_damage_that_only_hides_an_entry_is_noticed(tmp_path):
    file, library = started(tmp_path, ANN, BOB)
    file.back_up()
    content, rows_on_page_2 = bytearray(file.path.read_bytes()), 4096 + 4
    assert content[rows_on_page_2] == 2
    content[rows_on_page_2] = 1
    file.path.write_bytes(content)
    assert started(tmp_path)[1] == library


def test_a_recovery_that_fails_claims_nothing(tmp_path):
    file, library = started(tmp_path, ANN)
    file.path.write_bytes(b"junk" * 100)
    file.path.chmod(0o444)
    for _ in range(2):
        with pytest.raises(FileError, match=r"is damaged.*read-only"):
            file.sync(library)
    assert (file.recovery, len(list(tmp_path.glob("damaged-*")))) == ("", 1)


def test_a_few_backups_are_kept_and_a_damaged_one_is_passed_over(tmp_path):
    file, library = started(tmp_path, ANN)
    file.back_up()
    (today,) = file.backups.files()
    for day in range(1, 10):
        shutil.copy(today, today.with_stem(f"library-2001-01-0{day}"))
    file.sync(library.with_entries([BOB]))
    file.back_up(now=True)
    assert len(file.backups.files()) == backups.KEPT
    assert file.backups.latest().library.players == (ANN, BOB)
    today.write_bytes(b"junk")
    assert file.backups.latest().library.players == (ANN,)


def test_a_newer_library_is_left_alone(tmp_path):
    file, _ = started(tmp_path, ANN)
    run_sql(tmp_path, f"PRAGMA user_version = {library_format.FORMAT + 1}")
    content = file.path.read_bytes()
    with pytest.raises(FileError, match="a newer lvbgui"):
        started(tmp_path)
    assert file.path.read_bytes() == content
