"""Two windows, a full disk, damage, export and restore."""

import sqlite3
from contextlib import contextmanager

import pytest

from lvbgui.storage import library_format
from tests.support.importing import import_rounds
from tests.support.second_window import SecondWindow


@pytest.fixture
def golfer(user):
    user.open_tab("Golf")
    user.choose("Example", "Club knockout")
    import_rounds(user, [1])
    return user


@pytest.fixture
def second(golfer):
    window = SecondWindow(golfer.folder)
    yield window
    window.kill()


def days(library):
    return sorted(played.date.day for player in library.players for played in player.rounds)


def on_disk(user):
    return library_format.load(user.folder / "library.sqlite")


def test_two_processes_see_each_others_changes_and_undo_only_their_own(golfer, second):
    import_rounds(golfer, [2])
    second.do("user.open_tab('Golf'), importing.import_rounds(user, [3, 4])")
    golfer.wait_until(lambda: days(golfer.library) == [1, 2, 3, 4])
    golfer.wait()
    assert golfer.numbers("Your holes")["Plays"][0] == 4
    golfer.menu("Edit", "Undo")
    assert second.do("user.numbers('Your holes')['Plays'][0].item()") == 3
    second.kill()
    golfer.restart()
    assert days(golfer.library) == [1, 3, 4]


def test_two_windows_share_an_accounts_goals_and_plan(golfer, second):
    for tab in "Pity", "Pull plan":
        golfer.open_tab(tab)
        golfer.choose("Game", "Zenless")
        second.do(f"user.open_tab({tab!r}), user.choose('Game', 'Zenless')")
    second.do("user.click('Add a character'), user.open_tab('Pity'), user.choose('Goal', 'M2')")
    goals = second.do("len(user.window.workspace.document.plan.targets)")
    golfer.wait_until(lambda: len(golfer.controller.scenario.targets) == goals == 5)
    golfer.open_tab("Pity")
    golfer.wait_until(lambda: golfer.controller.scenario.question.goals[0].wanted == 3)


def test_the_second_window_keeps_its_promise(golfer, second):
    second.do("user.open_tab('Golf'), importing.import_rounds(user, [5], 'Bob')")
    second.discard_and_quit()
    golfer.restart()
    assert [player.name for player in golfer.library.players] == ["Ann", "Bob"]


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


def test_a_full_disk_is_reported_and_the_change_is_saved_once_there_is_room(golfer, monkeypatch):
    with full_disk(monkeypatch):
        import_rounds(golfer, [2] * 90)
        assert "disk is full" in golfer.notices
        assert days(on_disk(golfer)) == [1]
    golfer.wait_until(lambda: not golfer.notices)
    assert days(on_disk(golfer)) == [1] + [2] * 90


def test_closing_on_a_full_disk_offers_a_copy(golfer, monkeypatch, tmp_path):
    with full_disk(monkeypatch):
        import_rounds(golfer, [2] * 90)
        with golfer.answering("Cancel"):
            assert not golfer.window.close()
        with golfer.answering("Save"), golfer.choosing(tmp_path / "copy.sqlite"):
            golfer.quit()
    golfer.start()
    assert days(library_format.load(tmp_path / "copy.sqlite")) == [1] + [2] * 90


@pytest.mark.parametrize(
    "damage", [b"", b"not a database" * 99, None], ids=["empty", "junk", "cut"]
)
def test_a_damaged_library_comes_back_from_its_backup_and_says_so(golfer, damage):
    import_rounds(golfer, [2])
    library = golfer.library
    golfer.quit()
    path = golfer.folder / "library.sqlite"
    path.write_bytes(path.read_bytes()[:5000] if damage is None else damage)
    golfer.start()
    assert "restored from its backup of" in golfer.message()
    assert golfer.library == on_disk(golfer) == library


def test_a_library_that_is_lost_under_an_open_window_is_written_again(golfer):
    library, path = golfer.library, golfer.folder / "library.sqlite"
    path.unlink()
    golfer.wait_until(path.exists)
    assert "nothing is lost" in golfer.message()
    assert on_disk(golfer) == library


def test_export_and_restore(golfer, tmp_path):
    golfer.click("Library")
    with golfer.choosing(copy := tmp_path / "copy.sqlite"):
        golfer.click("Export")
    golfer.click("Close")
    import_rounds(golfer, [2])
    golfer.click("Library")
    with golfer.choosing(copy), golfer.answering("Yes"):
        golfer.click("Restore")
    assert days(on_disk(golfer)) == [1]
    golfer.click("Undo")
    assert days(on_disk(golfer)) == [1, 2]

    copy.write_text("Hole,1,2,3\n" * 20)
    with golfer.choosing(copy):
        golfer.click("Restore")
    assert golfer.message() == "Cannot open copy.sqlite: it is not an lvbgui library."
    golfer.click("Close")


def test_the_program_ends_quietly_with_the_library_open(user, capfd):
    steps = "user.choose('Game', 'Genshin'), user.type('since your', 3), user.click('Library')"
    assert SecondWindow(user.folder).last(f"{steps}, exit()").returncode == 0
    assert "Traceback" not in capfd.readouterr().err
