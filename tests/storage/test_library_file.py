import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.document import Document
from lvbgui.storage import backups, library_format
from lvbgui.storage.files import FileError
from lvbgui.storage.library_file import LibraryFile
from lvbgui.storage.lock import LibraryLock
from tests.support.paths import DATA, ROOT
from tests.support.planted import planted

KEPT = put(planted(), {"questions.pity.ramp.tries": 70})


def with_pulls(count, document=KEPT):
    return put(document, {"library.accounts.0.pulls": count})


def run(folder, *documents):
    """One run of the app, which saves each document and backs up the last."""
    file = LibraryFile(folder)
    for document in (file.open(), *documents):
        file.save(document)
    file.back_up(now=True)
    return file


def reopened(folder):
    file = LibraryFile(folder)
    file.save(document := file.open())
    return document, " ".join(file.news)


def backed_up(file):
    return [library_format.load(path) for path in file.backups.files()]


def execute(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


def test_what_is_saved_comes_back_in_its_order(tmp_path):
    assert reopened(tmp_path) == (Document(), "")
    library = KEPT.library
    turned = replace(KEPT, library=replace(library, players=library.players[::-1], banners=()))
    for document in (KEPT, turned, KEPT):
        run(tmp_path, document)
        assert reopened(tmp_path) == (document, "")


def test_a_new_index_does_not_write_the_rounds_again():
    old = library_format.rows_of(KEPT)
    player = next(each for each in KEPT.library.players if each.rounds)
    edited = replace(KEPT, library=KEPT.library.with_entries(replace(player, index=3.0)))
    new = library_format.rows_of(edited, known=old)
    written = b"".join(row.json for key, row in new.items() if row is not old[key])
    assert (b'"index":3.0' in written, b'"strokes"' in written) == (True, False)


def test_sound_rounds_outlast_the_damage_of_a_player_who_has_no_backup(tmp_path):
    player = next(each for each in KEPT.library.players if each.rounds)
    library_format.save(path := tmp_path / "library.sqlite", library_format.rows_of(KEPT))
    execute(path, f"UPDATE parts SET json = '' WHERE kind = 'players' AND id = '{player.id}'")
    document, news = reopened(tmp_path)
    assert "damaged" in news
    assert [each.rounds for each in document.library.players if each.id == player.id] == [
        player.rounds
    ]


def test_no_flipped_bit_goes_unnoticed(tmp_path):
    content = run(tmp_path / "whole", KEPT).path.read_bytes()
    dice, noticed = random.Random(1), 0
    used = [at for at, byte in enumerate(content) if byte]
    for at in [*range(100), *dice.sample(used, 200)]:
        damaged = bytearray(content)
        damaged[at] ^= 1 << dice.randrange(8)
        (path := tmp_path / "flipped.sqlite").write_bytes(damaged)
        try:
            assert library_format.document_of(library_format.read(path)) == KEPT
        except library_format.DamagedError:
            noticed += 1
    assert noticed > 200


@pytest.mark.parametrize("junk", [b"", b"not a database" * 99, None], ids=["empty", "junk", "gone"])
def test_a_ruined_library_comes_back_from_its_backup_and_says_so(tmp_path, junk):
    path = run(tmp_path, KEPT).path
    path.unlink() if junk is None else path.write_bytes(junk)
    document, news = reopened(tmp_path)
    assert (document, library_format.load(path)) == (KEPT, KEPT)
    assert "restored from its backup" in news
    assert [each.read_bytes() for each in tmp_path.glob("damaged-*")] == [junk] * bool(junk)


def test_an_empty_file_is_damage_even_without_a_backup(tmp_path):
    (tmp_path / "library.sqlite").touch()
    assert "had no backup" in reopened(tmp_path)[1]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE parts SET json = replace(json, '21.37', '21.36')",
        "DELETE FROM parts WHERE id = 'bob'",
        "DELETE FROM parts WHERE kind = 'rounds'",
        "DELETE FROM parts WHERE kind = 'players'",
    ],
)
def test_only_the_damaged_entry_comes_from_the_backup(tmp_path, damage):
    later = with_pulls(9, replace(KEPT, library=replace(KEPT.library, banners=())))
    file = run(tmp_path, KEPT)
    file.save(later)
    execute(file.path, damage)
    document, news = reopened(tmp_path)
    assert (document, "damaged" in news) == (later, True)
    assert backed_up(file) == [KEPT]


def test_a_backup_is_never_overwritten_and_the_clock_does_not_order_them(tmp_path):
    file = run(tmp_path, KEPT)
    (first,) = file.backups.files()
    content = first.read_bytes()
    first = first.rename(first.with_name("backup-000001-2099-01-01.sqlite"))
    os.utime(first, (4e9, 4e9))
    run(tmp_path, with_pulls(2))
    assert first.read_bytes() == content
    file.path.unlink()
    assert reopened(tmp_path)[0] == with_pulls(2)


def test_a_run_that_changes_nothing_makes_no_backup(tmp_path):
    run(tmp_path, KEPT)
    assert backed_up(run(tmp_path)) == [KEPT]


def test_old_backups_are_thinned_but_reach_far_back(tmp_path):
    file = run(tmp_path, with_pulls(1))
    for pulls in range(2, 101):
        file.save(with_pulls(pulls))
        file.back_up(now=True)
    kept = [document.library.accounts[0].pulls for document in backed_up(file)]
    assert kept == [*range(100, 100 - backups.RECENT, -1), 90, 89, 88, 84, 80, 64, 32]


def test_a_damaged_backup_is_passed_over(tmp_path):
    run(tmp_path, KEPT)
    file = run(tmp_path, with_pulls(2))
    for path in (file.path, file.backups.files()[0]):
        path.write_bytes(b"junk")
    assert reopened(tmp_path)[0] == KEPT


def test_an_older_file_put_back_is_announced_once_and_costs_no_backup(tmp_path):
    older = run(tmp_path, KEPT).path.read_bytes()
    run(tmp_path, with_pulls(2)).path.write_bytes(older)
    file = run(tmp_path)
    assert "older than its latest backup" in file.news[0]
    assert with_pulls(2) in backed_up(file)
    assert reopened(tmp_path) == (KEPT, "")


def test_a_file_that_is_replaced_during_a_run_is_kept_and_not_mixed_in(tmp_path):
    other = run(tmp_path / "elsewhere", with_pulls(7)).path.read_bytes()
    file = run(tmp_path / "here", KEPT)
    file.path.write_bytes(other)
    file.save(later := put(KEPT, {"library.players.1.index": 3.0}))
    assert (library_format.load(file.path), backed_up(file)[0]) == (later, with_pulls(7))
    assert "replaced your library" in file.news[0]


def test_a_deleted_history_can_be_cleared_from_every_file(tmp_path):
    document = library_format.load(DATA / f"libraries/format-{library_format.FORMAT}.sqlite")
    history = document.library.histories[0]
    run(tmp_path, document).path.write_bytes(b"junk" + history.uid.encode())
    without = replace(document, library=document.library.without(history))
    file = run(tmp_path, without)

    def leaks():
        files = (path for path in tmp_path.rglob("*") if path.is_file())
        return [path for path in files if history.uid.encode() in path.read_bytes()]

    assert len(leaks()) == 2
    file.erase_histories({history.id})
    assert (leaks(), backed_up(file)) == ([], [without, without])


@pytest.mark.skipif(os.name != "posix", reason="needs modes")
def test_only_the_owner_can_read_the_files(tmp_path):
    (folder := tmp_path / "state").mkdir()
    (folder / "errors.log").touch(0o644)
    run(folder, KEPT).path.write_bytes(b"junk")
    run(folder)
    assert [path for path in (folder, *folder.rglob("*")) if path.stat().st_mode & 0o077] == []


def test_a_newer_library_is_left_alone(tmp_path):
    path = run(tmp_path, KEPT).path
    execute(path, "PRAGMA user_version = 99")
    execute(path, "DELETE FROM parts WHERE kind = 'contents'")
    content = path.read_bytes()
    with pytest.raises(FileError, match="newer lvbgui"):
        LibraryFile(tmp_path).open()
    assert path.read_bytes() == content


@pytest.mark.parametrize("left", [b"", b"junk" * 99])
def test_the_lock_is_one_process_s_until_it_dies(tmp_path, left):
    (tmp_path / "library.lock").write_bytes(left)
    script = (
        "import sys, pathlib; from lvbgui.storage.lock import LibraryLock;"
        "lock = LibraryLock(pathlib.Path(sys.argv[1])); print(lock.take(), flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    lock = LibraryLock(tmp_path)
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], **pipes) as first:
        assert first.stdout.readline() == "True\n"
        assert not lock.take()
        first.kill()
    assert lock.take()
    lock.release()
