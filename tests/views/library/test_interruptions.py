"""A real window that is killed, or finds no room, during an import or the move from format 1."""

import shutil

import pytest

from lvbgui.storage import library_format
from tests.support.cutting_short import needs_limits, was_killed
from tests.support.histories import MADE
from tests.support.importing import import_rounds
from tests.support.paths import DATA
from tests.support.second_window import SecondWindow

pytestmark = needs_limits

LAST = DATA / "documents/format-1-last.lvb"
IMPORTS = {
    "rounds": "user.open_tab('Golf'), importing.import_rounds(user, [2] * 200)",
    "pulls": f"history_tab.import_file(user, {str(MADE / 'uigf4_three_games.json')!r})",
}


@pytest.mark.parametrize("what", IMPORTS)
def test_a_kill_in_an_import_leaves_none_of_it_and_all_that_was_kept(user, what):
    user.open_tab("Golf")
    user.choose("Example", "Club knockout")
    import_rounds(user, [1])
    library, path = user.library, user.folder / "library.sqlite"
    window = SecondWindow(user.folder)  # it keeps no session, so the import is its first write
    user.quit()
    size = path.stat().st_size + 2000  # room for the journal, but not for a new page
    assert was_killed(window.last(f"kill_at({size}), {IMPORTS[what]}"))
    assert path.stat().st_size == size
    user.start()
    assert (user.library, library_format.load(path), user.notices) == (library, library, "")


@pytest.fixture
def upgrading(user):
    """Gives what an undisturbed first start makes of format 1's session, and undoes that start."""

    def go_back():
        user.quit()
        shutil.rmtree(user.folder)
        user.folder.mkdir()
        shutil.copy(LAST, user.folder / "last.lvb")

    go_back()
    user.start()
    made = user.library, user.window.workspace.document
    go_back()
    return made


@pytest.mark.parametrize(
    ("first", "cut"), [("kill_at(9000)", "library.sqlite"), ("None", ".lvbgui-*")]
)
def test_a_kill_in_the_move_from_format_1_leaves_it_to_the_next_start(user, upgrading, first, cut):
    """As the library is made, or else as the session is."""
    assert was_killed(SecondWindow(user.folder, first).last("kill_at(9000), user.quit()"))
    assert [path.stat().st_size for path in user.folder.rglob(cut)] == [9000]
    user.start()
    assert (user.library, user.window.workspace.document) == upgrading
    assert not list(user.folder.rglob(".lvbgui-*"))
    assert (user.folder / "last.lvb").read_bytes() == LAST.read_bytes()


def test_a_move_from_format_1_that_found_no_room_is_made_on_the_next_start(user, upgrading):
    window = SecondWindow(user.folder, first="fail_at(9000)")
    assert "Cannot use your library" in window.do("user.notices")
    # There is room again for the session, but the library has had no other try.
    window.last("fail_at(None), user.window._keep(), os._exit(0)")
    assert (user.folder / "session.lvb").exists()
    user.start()
    assert (user.library, user.window.workspace.document) == upgrading
