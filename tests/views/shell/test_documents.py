import os
import shutil
import time

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from lvbgui.storage import documents
from lvbgui.views.shell.tabs import TABS, example_document
from lvbgui.views.toolkit import theme
from tests.support import importing
from tests.support.paths import DATA
from tests.support.user import User

SAMPLE = DATA / "documents/format-1.lvb"


@pytest.fixture
def saved(user, tmp_path):
    user.type("Tries", "70")
    with user.choosing(tmp_path / "mine"):
        user.menu("File", "Save")
    return tmp_path / "mine.lvb"


def read(path):
    return documents.load(path, example_document()).document


def tries(user):
    return user.field("Tries").text()


def test_save_new_and_open_recent(user, saved):
    assert user.window.windowTitle().startswith("mine.lvb")
    assert not user.window.isWindowModified()
    user.menu("File", "New")
    assert tries(user) == "55"
    user.menu("File", "Open Recent", "mine.lvb")
    assert tries(user) == "70"


def test_the_sample_keeps_its_answers(user):
    """So that no saved field changes its meaning unnoticed."""
    with user.choosing(SAMPLE):
        user.menu("File", "Open…")
    assert user.answer.startswith("79.1% chance of C2 and R1")
    assert "Pinned: 71.0%" in user.page.note
    user.open_tab("Pull plan")
    copies = user.numbers("Copies")
    chance = copies["This advice"][copies["At least"].index("Next C1")]
    assert chance == pytest.approx(0.9944, abs=5e-5)
    user.open_tab("Golf")
    assert "20.0%" in user.answer
    user.open_tab("Knapsack")
    assert user.answer.startswith("The best value is 90,")


@pytest.mark.parametrize(
    ("answer", "on_screen", "on_disk"),
    [("Cancel", "80", 70), ("Discard", "55", 70), ("Save", "55", 80)],
)
def test_unsaved_changes_get_a_question(user, saved, answer, on_screen, on_disk):
    user.type("Tries", "80")
    assert user.window.isWindowModified()
    with user.answering(answer):
        user.menu("File", "New")
    assert (tries(user), read(saved).pity.question.ramp.tries) == (on_screen, on_disk)


def test_undoing_new_brings_back_the_file_too(user, saved):
    user.menu("File", "New")
    user.menu("Edit", "Undo")
    assert (tries(user), user.window.workspace.origin.path) == ("70", saved)


def test_a_damaged_file_changes_nothing(user, saved, tmp_path):
    (cut := tmp_path / "cut.lvb").write_bytes(saved.read_bytes()[:500])
    before = user.window.workspace.document
    with user.choosing(cut):
        user.menu("File", "Open…")
    assert f"{cut.name}: it is damaged" in user.message()
    assert (user.window.workspace.document, user.window.workspace.origin.path) == (before, saved)


def test_a_failed_save_says_so_and_keeps_the_work(user, saved):
    saved.chmod(0o444)
    user.type("Tries", "80")
    user.menu("File", "Save")
    assert "read-only" in user.message()
    assert (tries(user), user.window.isWindowModified()) == ("80", True)


@pytest.mark.parametrize("while_closed", [False, True])
def test_a_file_changed_by_someone_else_is_not_overwritten_unasked(user, saved, while_closed):
    shutil.copy(SAMPLE, saved)
    os.utime(saved, (0, 0))
    if while_closed:
        user.restart()
    with user.answering("Cancel"):
        user.menu("File", "Save")
    assert saved.read_bytes() == SAMPLE.read_bytes()


def test_a_dropped_document_opens(user, saved):
    user.menu("File", "New")
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(saved)])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    user.wait_until(lambda: tries(user) == "70")
    assert user.window.workspace.origin.path == saved


def test_the_window_comes_back_as_it_was_left(user, saved):
    user.type("Tries", "80")
    user.open_tab("Knapsack")
    user.menu("View", "Dark")
    user.restart()
    assert (user.controller.tab.title, user.window.isWindowModified()) == ("Knapsack", True)
    assert theme.colour("pane").lightness() < 60
    assert user.window.workspace.origin.path == saved
    user.open_tab("Pity")
    assert tries(user) == "80"


def test_inputs_are_kept_without_a_clean_exit(user):
    user.type("Tries", "80")
    user.wait_until((last := user.folder / "session.lvb").exists)
    assert read(last).pity.question.ramp.tries == 80


def test_a_damaged_last_state_is_set_aside(user):
    user.quit()
    (user.folder / "session.lvb").write_text('{"lvbgui": 1, "pi')
    user.start()
    assert "could not be restored" in user.message()
    assert tries(user) == "55"
    (aside,) = user.folder.glob("unreadable-*")
    assert aside.read_text() == '{"lvbgui": 1, "pi'


def test_a_second_copy_leaves_the_first_ones_inputs_alone(user):
    user.type("Tries", "80")
    user.wait_until((last := user.folder / "session.lvb").exists)
    second = User(user.folder)
    assert "already open" in second.window.statusBar().currentMessage()
    second.type("Tries", "90")
    with second.answering("Discard"):
        second.quit()
    assert read(last).pity.question.ramp.tries == 80


@pytest.mark.parametrize("tab", TABS, ids=lambda tab: tab.key)
def test_help_explains_the_tab_on_show(user, tab):
    user.open_tab(tab.title)
    user.menu("Help", "How This Tab Works")
    text = user.window.findChild(QTextBrowser)
    shown = text.toPlainText()
    text.window().close()
    assert [each.key for each in TABS if opening_of(each.help) in shown] == [tab.key]


def opening_of(markdown):
    (document := QTextDocument()).setMarkdown(markdown)
    return document.toPlainText().strip()[:60]


def test_a_damaged_tab_opens_as_its_example_and_the_file_is_not_saved_over(user, saved):
    saved.write_text(saved.read_text("utf-8").replace('"count": 20', '"count": 0'), "utf-8")
    user.menu("File", "New")
    user.window.files.open(saved)
    assert "The Knapsack tab shows its example" in user.message()
    assert (tries(user), user.window.workspace.origin.path) == ("70", None)


@pytest.mark.parametrize("lock", ["", "4321\nlvbgui\nanother-computer\n", "\0\1junk"])
def test_a_lock_that_no_window_holds_does_not_stop_inputs_being_remembered(user, lock):
    user.quit()
    (left := user.folder / "session.lock").write_text(lock)
    os.utime(left, (time.time() - 1,) * 2)
    user.start()
    user.type("Tries", "80")
    user.restart()
    assert tries(user) == "80"


def test_an_unchanged_file_is_saved_without_a_question_after_a_restart(user, saved):
    user.restart()
    user.type("Tries", "80")
    user.menu("File", "Save")
    assert read(saved).pity.question.ramp.tries == 80


def test_a_file_named_at_start_does_not_replace_unsaved_inputs_unasked(user):
    user.type("Tries", "80")
    user.restart()
    with user.answering("Cancel"):
        user.window.files.open(SAMPLE)
    assert tries(user) == "80"


@pytest.mark.parametrize(
    ("on_show", "file", "taker"),
    [
        ("Pity", "field/match_rows.csv", "Golf"),
        ("Rounds", "field/match_rows.csv", "Rounds"),
        ("Rounds", "histories/uigf4_three_games.json", "History"),
    ],
)
def test_a_dropped_file_stays_on_the_tab_on_show_if_it_suits(user, on_show, file, taker):
    user.open_tab(on_show)
    importing.drop(user, DATA / file).close()
    assert user.controller.tab.title == taker
