"""The first start after an upgrade, on files that were damaged before it."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from lvbgui.storage.library_file import LibraryFile
from tests.support.paths import DATA


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DATA / "libraries" / "format-1-used", tmp_path / "state")


def opened(folder):
    file = LibraryFile(folder)
    file.save(document := file.open())
    return document, " ".join(file.news)


def facts(document):
    library = document.library
    return (
        sorted((each.name, len(each.goals)) for each in library.accounts),
        sorted((each.name, len(each.rounds)) for each in library.players),
        sorted(each.name for each in (*library.courses, *library.banners)),
        library.histories,
        document.questions.knapsack,
    )


def whole(folder):
    document, news = opened(shutil.copytree(folder, folder.with_name("whole")))
    assert not news
    return document


def execute(folder, statement):
    with closing(sqlite3.connect(folder / "library.sqlite")) as database, database:
        database.execute(statement)


@pytest.mark.parametrize("junk", ["{", '{"name": 7}'])
def test_one_damaged_entry_spares_the_others_and_the_session(folder, junk):
    expected = whole(folder)
    execute(folder, f"INSERT INTO entries VALUES ('players', 'ruined', '{junk}')")
    document, news = opened(folder)
    assert facts(document) == facts(expected)
    assert "damaged" in news


@pytest.mark.parametrize("damage", ["entries", "empty", "missing"])
def test_an_old_backup_is_joined_with_the_session(folder, damage):
    expected, path = whole(folder), folder / "library.sqlite"
    (folder / "backups").mkdir()
    shutil.copy(path, folder / "backups" / "library-2026-01-01.sqlite")
    if damage == "entries":
        execute(folder, "UPDATE entries SET json = '[7]' WHERE kind = 'players'")
    elif damage == "empty":
        path.write_bytes(b"")
    else:
        path.unlink()
    document, news = opened(folder)
    assert facts(document) == facts(expected)
    assert document.library.profile.game == expected.library.profile.game
    assert "restored from its backup" in news


def test_a_damaged_tab_of_the_session_is_announced(folder):
    path = folder / "session.lvb"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"plan": 7}))
    document, news = opened(folder)
    assert document.library.players
    assert "have been left out" in news


def test_clearing_a_history_reaches_the_earlier_release_s_copies(folder):
    (folder / "backups").mkdir()
    shutil.copy(folder / "library.sqlite", folder / "backups" / "library-2026-01-01.sqlite")
    shutil.copy(folder / "session.lvb", folder / "unreadable-20260101-120000.lvb")
    file = LibraryFile(folder)
    file.save(document := file.open())
    (history,) = document.library.histories
    file.save(without := replace(document, library=document.library.without(history)))

    def leaks():
        files = (path for path in folder.rglob("*") if path.is_file())
        traces = (history.uid.encode(), b'"hits"')
        return [path for path in files if any(map(path.read_bytes().__contains__, traces))]

    assert len(leaks()) == 3
    file.erase_histories({history.id})
    assert (leaks(), opened(folder)) == ([], (without, ""))
