import subprocess
import sys

import pytest
from PySide6.QtCore import QSettings

from lvbgui.storage import library_format
from lvbgui.views.shell.instance import Instance
from lvbgui.views.shell.tabs import TABS
from lvbgui.views.toolkit import theme
from tests.support import importing
from tests.support.paths import DATA, ROOT

WELCOME = "What do you play?"


def test_the_window_comes_back_as_it_was_left(user):
    user.type("Tries", "80")
    user.open_tab("Knapsack")
    user.menu("View", "Dark")
    assert user.controller.form.grab().toImage().pixelColor(2, 2) == theme.colour("pane")
    user.restart()
    assert (user.controller.tab.title, theme.colour("pane").lightness() < 60) == ("Knapsack", True)
    user.open_tab("Pity")
    assert user.field("Tries").text() == "80"


def test_a_change_is_kept_in_a_moment_without_a_clean_exit(user):
    user.main._ticks.stop()  # which would save it too, but later
    user.type("Tries", "80")
    user.choose("Game", "Genshin")
    path = user.folder / "library.sqlite"
    user.wait_until(lambda: library_format.load(path) == user.window.workspace.document, seconds=9)


def tabs_on_show(user):
    return [user.window.tab_bar.tabText(index) for index in user.window.tab_bar.shown]


def test_a_new_golfer_answers_once_and_never_meets_the_other_half(user):
    assert WELCOME in user.texts and user.controller.tab.title == "Pity"
    user.click("Golf")
    user.type("Name", "Ann")
    user.click("Save")
    assert WELCOME not in user.texts
    user.restart()
    assert WELCOME not in user.texts and tabs_on_show(user) == ["Golf", "Holes", "Rounds"]
    assert user.menu_action("View", "Golf").shortcut().toString() == "Ctrl+1"
    assert not user.menu_action("View", "Golf Tabs").isEnabled()
    user.click("Library")
    assert list(user.rows()) == ["Players", "Ann (you)"]
    user.click("Close")
    with pytest.raises(AssertionError, match="no 'History'"):
        user.menu_action("View", "History")
    user.menu("View", "Knapsack Tab")
    for way, title in ("Previous Tab", "Knapsack"), ("Next Tab", "Golf"):
        user.menu("View", way)
        assert user.controller.tab.title == title
    user.menu("View", "Gacha Tabs")
    assert len(tabs_on_show(user)) == len(TABS)


def test_a_new_player_picks_a_game_with_the_next_click(user):
    user.click("Gacha games")
    assert not user.field("Game").view().isVisible()  # an open list would swallow that click
    user.click("Genshin Impact")
    assert user.library.profile.game and tabs_on_show(user) == ["Pity", "Pull plan", "History"]


def test_someone_who_upgrades_is_not_asked(start_on):
    QSettings().setValue("geometry", "as the last release left it")
    user = start_on()
    assert WELCOME not in user.texts and len(tabs_on_show(user)) == len(TABS)


def test_the_other_halfs_forms_are_freed_and_come_back_as_they_were(user):
    user.choose("Game", "Genshin Impact")
    user.click("Add a goal")
    user.click("Luck and rates")
    user.window.centralWidget().setFocus()
    pity = user.controller
    pity.form.verticalScrollBar().setValue(0)
    before = pity.grab().toImage()
    user.open_tab("Pull plan")
    assert pity.form.fields
    user.open_tab("Knapsack")
    assert not pity.form.fields
    user.open_tab("Pity")
    user.window.centralWidget().setFocus()
    assert pity.grab().toImage() == before
    pity.form.verticalScrollBar().setValue(40)
    user.open_tab("Knapsack")
    user.open_tab("Pity")
    assert pity.form.verticalScrollBar().value() == 40


def test_a_refused_entry_waits_while_the_other_half_is_on_show(user):
    user.type("Tries", "many")
    user.open_tab("Knapsack")
    user.open_tab("Pity")
    assert user.field("Tries").text() == "many"
    assert user.error


def test_the_file_menu_has_the_commands_of_the_half_on_show(user):
    ours, theirs = "Import a history", "Import a map"
    for tab in "Pity", "Golf":
        user.open_tab(tab)
        assert user.menu_action("File", ours).isEnabled()
        with pytest.raises(AssertionError, match=f"no '{theirs}'"):
            user.menu_action("File", theirs)
        ours, theirs = theirs, ours


def test_a_dropped_file_stays_on_the_tab_on_show_if_it_suits(user):
    for on_show, file, taker in [
        ("Pity", "field/match_rows.csv", "Golf"),
        ("Rounds", "field/match_rows.csv", "Rounds"),
        ("Rounds", "histories/uigf4_three_games.json", "History"),
    ]:
        user.open_tab(on_show)
        importing.drop(user, DATA / file).close()
        assert user.controller.tab.title == taker


def test_a_second_launch_hands_over_its_file(qtbot, tmp_path):
    script = (
        "import sys; from pathlib import Path; from PySide6.QtCore import QCoreApplication;"
        "from lvbgui.views.shell.instance import Instance; app = QCoreApplication();"
        "print(Instance(Path(sys.argv[1])).claim(Path('é ★.lvb')))"
    )
    first = Instance(tmp_path)
    assert first.claim(None)
    command = [sys.executable, "-c", script, tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as second:
        with qtbot.waitSignal(first.called, timeout=60_000) as called:
            pass
        assert (second.stdout.read(), called.args) == ("False\n", [ROOT / "é ★.lvb"])
    first.release()
    assert subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout == "True\n"
