"""A full disk, damage, deleting, export and restore, in the window."""

import shutil
import sqlite3
from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from lvbgui.document import Document
from lvbgui.storage import library_format
from tests.support.histories import MADE, imported
from tests.support.planted import TODAY, planted, rounds_on

LIBRARY = planted().library
KEEN = replace(
    LIBRARY.players[1], rounds=rounds_on(LIBRARY.courses[0], TODAY.replace(2001, 1, 1), 300)
)


@pytest.fixture
def owner(user):
    user.give(*LIBRARY.entries())
    user.main.keep()
    return user


def on_disk(user):
    user.wait_until(lambda: not user.main._keep_soon.isActive())
    return library_format.load(user.folder / "library.sqlite").library


def backups(user):
    return [library_format.load(path).library for path in user.main.library_file.backups.files()]


@contextmanager
def full_disk(monkeypatch):
    """SQLite's own limit on a file's size fails a write just as a full disk does."""
    connect = sqlite3.connect

    def limited(path, **options):
        database = connect(path, **options)
        if path != ":memory:":
            database.execute("PRAGMA max_page_count = 1")
        return database

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", limited)
        yield


def test_a_full_disk_is_reported_and_the_change_is_saved_once_there_is_room(owner, monkeypatch):
    with full_disk(monkeypatch):
        owner.give(KEEN)
        assert on_disk(owner).players == LIBRARY.players
        assert "disk is full" in owner.notice
    owner.wait_until(lambda: not owner.notice)
    assert on_disk(owner).players[1] == KEEN


def test_closing_on_a_full_disk_offers_a_copy(owner, monkeypatch, tmp_path):
    with full_disk(monkeypatch):
        owner.give(KEEN)
        with owner.answering("Cancel"):
            assert not owner.window.close()
        with owner.answering("Save"), owner.choosing(tmp_path / "copy.sqlite"):
            owner.quit()
    owner.start()
    assert library_format.load(tmp_path / "copy.sqlite").library.players[1] == KEEN


def test_a_damaged_library_comes_back_from_its_backup_and_says_so(owner):
    library = owner.library
    owner.quit()
    path = owner.folder / "library.sqlite"
    path.write_bytes(path.read_bytes()[:5000])
    owner.start()
    assert "restored from its backup" in owner.message()
    assert owner.library == on_disk(owner) == library


def test_a_library_that_is_lost_under_the_window_is_written_again(owner):
    (owner.folder / "library.sqlite").unlink()
    owner.restart()
    assert owner.library.players == LIBRARY.players


def test_deleting_says_what_goes_with_it_and_is_backed_up_first(owner):
    library = owner.library
    owner.click("Library")
    owner.select("Zqrule")
    with owner.answering("Cancel"):
        owner.click("Delete")
    assert ("“Zqowngoal” (a must-have)" in owner.asked, owner.library) == (True, library)
    with owner.answering("Yes"):
        owner.click("Delete")
    assert (on_disk(owner).banners, backups(owner)[0]) == ((), library)
    owner.click("Undo")
    owner.click("Close")
    assert on_disk(owner) == library


def test_renaming_and_deleting_one_course_s_rounds(owner):
    owner.click("Library")
    owner.select("Zqann")
    with owner.entering("Ann"):
        owner.click("Rename")
    owner.select("Zqaway")
    with owner.answering("Yes"):
        owner.click("Delete")
    owner.select("Zqaway")  # now only under the player
    owner.click("Delete")
    owner.click("Close")
    ann = owner.library.players[0]
    assert (ann.name, {played.course_name for played in ann.rounds}) == ("Ann", {"Zqhome"})


@pytest.mark.parametrize(("answer", "in_backups"), [("Yes", False), ("No", True)])
def test_a_deleted_history_can_be_cleared_from_the_backups(user, answer, in_backups):
    user.give(*imported(MADE / "uigf4_ids_only.json").entries())
    user.click("Library")
    user.select("Pull history")
    with user.answering(answer):
        user.click("Delete")
    user.click("Close")
    assert not on_disk(user).histories
    assert any(library.histories for library in backups(user)) == in_backups


def test_export_and_restore(owner, tmp_path):
    owner.click("Library")
    with owner.choosing(copy := tmp_path / "copy.sqlite"):
        owner.click("Export…")
    owner.click("Close")
    owner.give(KEEN)
    owner.click("Library")
    with owner.choosing(copy), owner.answering("Yes"):
        owner.click("Restore")
    assert (on_disk(owner).players, backups(owner)[0].players[1]) == (LIBRARY.players, KEEN)
    owner.click("Undo")
    assert on_disk(owner).players[1] == KEEN

    copy.write_text("Hole,1,2,3\n" * 20)
    with owner.choosing(copy):
        owner.click("Restore")
    assert owner.message() == "Cannot open copy.sqlite: it is not an lvbgui library."
    owner.click("Close")


def test_a_restore_and_a_deletion_stop_if_their_backup_fails(owner, tmp_path):
    library_format.save(empty := tmp_path / "empty.sqlite", library_format.rows_of(Document()))
    folder, library = owner.main.library_file.backups.folder, owner.library
    shutil.rmtree(folder, ignore_errors=True)
    folder.write_text("in the way")
    owner.click("Library")
    with owner.choosing(empty), owner.answering("Yes"):
        owner.click("Restore")
    assert owner.message().startswith("Nothing was changed")
    owner.select("Zqrule")
    with owner.answering("Yes"):
        owner.click("Delete")
    assert owner.message().startswith("Nothing was changed")
    assert owner.library == on_disk(owner) == library
    owner.click("Close")
