"""Sharing a tab, and working in a document's own window."""

import os
import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from lvbgui.changes import put
from lvbgui.document import Document
from lvbgui.engine.golf.model.player import Player
from lvbgui.storage import documents
from tests.support import importing
from tests.support.paths import DATA
from tests.support.planted import planted

SAMPLE = DATA / "documents/format-1.lvb"


def open_at_once(user, path):
    """Without the file dialog, which the journey goes through."""
    user.main.open_file(path)
    user.turn_to(user.main.document_windows[-1])


@pytest.fixture
def opened(user, tmp_path):
    document = put(Document(), {"questions.pity.ramp.tries": 70}).shared("pity")
    documents.save(path := tmp_path / "mine.lvb", document)
    open_at_once(user, path)
    return path


@pytest.fixture
def friends(user, tmp_path):
    documents.save(path := tmp_path / "friend.lvb", planted().shared("plan"))
    user.choose("Game", "Genshin")
    user.type("Pulls", 12)
    open_at_once(user, path)
    return path


def saved_tries(path):
    return documents.load(path).document.questions.pity.ramp.tries


def own(user):
    return user.main.workspace.document


@pytest.mark.journey
def test_share_lists_what_goes_in_and_the_file_opens_on_that_tab_alone(user, tmp_path):
    library = planted().library
    user.give(*library.entries(), game=library.profile.game)
    answer, listed = user.answer, user.share(tmp_path / "mine.lvb")
    names = [name.split(" “")[0] for name in listed]
    assert names == ["The Pity tab", "Genshin Impact account", "Banner rule"]
    assert "1 goal, “Zqfirst”" in list(listed.values())[1]
    user.open(tmp_path / "mine.lvb")
    assert (user.answer, user.window.tab_bar.count()) == (answer, 1)


def test_nothing_crosses_between_a_file_and_the_library_unasked(user, friends):
    before = own(user)
    user.type("Pulls", 99)
    user.choose("Game", "Arknights")
    user.type("since your last", 41)
    user.menu("File", "Save")
    user.menu("Edit", "Undo")
    assert own(user) is before
    saved = documents.load(friends).document.library
    assert [account.pulls for account in saved.accounts] == [99, 0]


def test_add_to_my_library_only_adds_and_is_one_step_of_the_main_window(user, friends):
    before = own(user).library
    user.click("Add to my library")
    user.click("Add")
    mine, theirs = own(user).library.accounts
    assert (mine, theirs.name, theirs.currency) == (before.accounts[0], "Main (2)", 17713)
    user.close_document()
    assert user.field("Pulls").text() == "12"
    assert user.menu_action("Edit", "Undo").text() == "&Undo Add 1 account"
    user.menu("Edit", "Undo")
    assert user.library == before


def test_add_waits_for_a_tick_and_shows_its_details_whole(user, tmp_path):
    documents.save(path := tmp_path / "ann.lvb", planted().shared("rounds"))
    user.give(Player(id="ann", name="Ann"))
    open_at_once(user, path)
    user.click("Add to my library")
    dialog = QApplication.activeModalWidget()
    (ann,) = (row for row, entry in dialog.rows.items() if entry.id == "ann")
    for row in dialog.rows:
        row.setCheckState(0, Qt.CheckState.Unchecked)
    assert not dialog.button.isEnabled()
    dialog.resize(480, 380)
    user.wait()
    assert dialog.tree.visualItemRect(ann).height() > 2 * dialog.fontMetrics().height()
    ann.setCheckState(0, Qt.CheckState.Checked)
    user.click("Add")
    assert [player.name for player in own(user).library.players] == ["Ann", "Zqann"]


def test_saved_is_said_only_until_the_next_edit_or_tab(user, opened):
    user.menu("File", "Save")
    assert user.window.statusBar().currentMessage().startswith("Saved")
    user.type("Tries", "80")
    assert not user.window.statusBar().isVisible()
    user.turn_to(user.main)
    assert list(user.share(opened)) == ["The Pity tab"]
    assert user.window.statusBar().currentMessage().startswith("Saved")
    user.open_tab("Knapsack")
    assert not user.window.statusBar().isVisible()


def test_a_file_dropped_on_a_document_is_imported_in_the_main_window(user, opened):
    dialog = importing.drop(user, DATA / "field/match_rows.csv")
    assert (dialog.parent().window(), user.main.controller.tab.title) == (user.main, "Golf")
    dialog.close()


def test_the_sample_keeps_its_answers(user):
    """So that no saved field changes its meaning unnoticed."""
    open_at_once(user, SAMPLE)
    assert user.answer.startswith("79.1% chance of C2 and R1")
    assert "Pinned: 71.0%" in user.page.note
    user.open_tab("Pull plan")
    copies = user.numbers("Copies")
    chance = copies["This advice"][copies["At least"].index("Next C1")]
    assert chance == pytest.approx(0.9944, abs=5e-5)
    user.open_tab("Golf")
    # Its chance follows the model of scores; test_golf_migrations.py holds it to the old one.
    assert user.answer.endswith("of the time, from 1 up after 2")
    assert user.controller.report.round.strokes.sum() == -14
    user.open_tab("Knapsack")
    assert user.answer.startswith("The best value is 90,")
    assert list(own(user).library.entries()) == []


@pytest.mark.parametrize(("answer", "on_disk"), [("Discard", 70), ("Save", 80)])
def test_quitting_asks_about_a_document_s_changes(user, opened, answer, on_disk):
    user.type("Tries", "80")
    with user.answering("Cancel"):
        assert not user.main.close()
    assert (len(user.main.document_windows), saved_tries(opened)) == (1, 70)
    with user.answering(answer):
        assert user.main.close()
    assert (user.main.document_windows, saved_tries(opened)) == ([], on_disk)


def test_a_file_has_one_window_however_it_is_opened(user, opened):
    user.close_document()
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(opened)])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    user.wait_until(lambda: user.main.document_windows)
    user.menu("File", "Open Recent", "mine.lvb")
    assert [window.path for window in user.main.document_windows] == [opened]


def test_a_file_that_is_cut_short_opens_no_window(user, tmp_path):
    (cut := tmp_path / "cut.lvb").write_bytes(SAMPLE.read_bytes()[:500])
    user.main.open_file(cut)
    assert f"{cut.name}: it is damaged" in user.message()
    assert not user.main.document_windows


def test_a_failed_save_says_so_and_keeps_the_work(user, opened):
    opened.chmod(0o444)
    user.type("Tries", "80")
    user.menu("File", "Save")
    assert "read-only" in user.message()
    assert (user.field("Tries").text(), user.window.isWindowModified()) == ("80", True)


def test_a_file_changed_by_someone_else_is_not_overwritten_unasked(user, opened):
    shutil.copy(SAMPLE, opened)
    os.utime(opened, (0, 0))
    with user.answering("Cancel"):
        user.menu("File", "Save")
    assert opened.read_bytes() == SAMPLE.read_bytes()


def test_a_partly_damaged_file_opens_without_that_tab_and_is_not_saved_over(user, tmp_path):
    text = SAMPLE.read_text("utf-8").replace('"count":', '"wind":')
    (path := tmp_path / "a.lvb").write_text(text, "utf-8")
    open_at_once(user, path)
    assert "The Knapsack tab was left out" in user.message()
    with user.choosing(tmp_path / "b.lvb"):
        user.menu("File", "Save")
    assert path.read_text("utf-8") == text
    assert "knapsack" not in documents.load(tmp_path / "b.lvb").document.tab_keys
