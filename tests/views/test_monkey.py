import pytest

from lvbgui.views.shell.tabs import TABS
from tests.support.histories import MADE
from tests.support.history_tab import import_file
from tests.tools.monkey import Monkey


@pytest.mark.journey
@pytest.mark.parametrize("tab", [tab.title for tab in TABS])
def test_random_use_raises_nothing_and_shows_no_stale_answer(user, tmp_path, tab):
    """Monkey.check holds the assertions, and makes them after every step."""
    user.open_tab(tab)
    if tab == "History":
        import_file(user, MADE / "uigf4_three_games.json")
    monkey = Monkey(user, tmp_path, seed=tab)
    monkey.run(120)
    while monkey.checks < 15:  # a long visit to a dialog checks nothing
        assert len(monkey.log) < 2000
        monkey.run(20)
