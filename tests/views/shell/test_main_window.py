import subprocess
import sys

import pytest

from lvbgui.storage import library_format
from lvbgui.views.shell.instance import Instance
from lvbgui.views.toolkit import theme
from tests.support import importing
from tests.support.paths import DATA, ROOT


def test_the_window_comes_back_as_it_was_left(user):
    user.type("Tries", "80")
    user.open_tab("Knapsack")
    user.menu("View", "Dark")
    user.restart()
    assert (user.controller.tab.title, theme.colour("pane").lightness() < 60) == ("Knapsack", True)
    user.open_tab("Pity")
    assert user.field("Tries").text() == "80"


def test_a_fact_is_kept_at_once_and_a_question_without_a_clean_exit(user):
    path = user.folder / "library.sqlite"
    user.type("Tries", "80")
    user.wait_until(lambda: library_format.load(path).questions.pity.ramp.tries == 80)
    user.choose("Game", "Genshin")
    user.controller.change("Edit", lambda inputs: inputs.choosing(unit="metres"))
    assert library_format.load(path) == user.window.workspace.document


def test_undo_names_its_step_and_returns_to_its_tab(user):
    user.type("Tries", "80")
    user.open_tab("Knapsack")
    assert user.menu_action("Edit", "Undo").text() == "&Undo Change Tries"
    user.menu("Edit", "Undo")
    assert user.field("Tries").text() == "55"


def test_the_file_menu_has_the_commands_of_the_half_on_show(user):
    ours, theirs = "Import a history", "Import a map"
    for tab in "Pity", "Golf":
        user.open_tab(tab)
        assert user.menu_action("File", ours).isEnabled()
        with pytest.raises(AssertionError, match=f"no '{theirs}'"):
            user.menu_action("File", theirs)
        ours, theirs = theirs, ours


def test_a_hidden_half_stays_out_of_the_tabs_and_the_menus(user):
    user.menu("View", "Gacha Tabs")
    user.restart()
    seen = []
    for _ in range(5):
        seen.append(user.controller.tab.title)
        user.menu("View", "Next Tab")
    assert seen == ["Golf", "Holes", "Rounds", "Knapsack", "Golf"]
    with pytest.raises(AssertionError, match="no 'History'"):
        user.menu_action("View", "History")
    user.menu("View", "Gacha Tabs")
    user.open_tab("Pity")
    assert user.controller.tab.title == "Pity"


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
