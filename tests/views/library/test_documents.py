"""Documents come and go, and the library stays the user's."""

import json
import shutil
from datetime import date

import pytest
from PySide6.QtCore import QSettings

from lvbgui.library.entries import Library
from lvbgui.views.golf.courses.draft import CellAddress
from tests.support.importing import import_rounds, paste
from tests.support.paths import DATA
from tests.support.user import User

OLD = DATA / "documents/format-1-five-rounds.lvb"
LAST = DATA / "documents/format-1-last.lvb"


@pytest.fixture
def golfer(user):
    user.open_tab("Golf")
    user.choose("Example", "Club knockout")
    return user


def save_as(user, path):
    with user.choosing(path):
        user.menu("File", "Save As")
    return path


def open_file(user, path):
    """Without saving what is on show."""
    workspace = user.window.workspace
    workspace.mark_saved(path.with_name("elsewhere.lvb"), workspace.document)
    with user.choosing(path):
        user.menu("File", "Open…")


def rounds(user):
    return [(player.name, len(player.rounds)) for player in user.library.players]


def plays(user):
    return user.numbers("Your holes")["Plays"][0]


def test_a_file_with_fewer_rounds_says_so_and_one_click_moves_on(golfer, tmp_path):
    import_rounds(golfer, range(1, 6))
    five = save_as(golfer, tmp_path / "five.lvb")
    saved = json.loads(five.read_bytes())
    assert not saved.pop("rounds")["player"]["id"]  # the example
    assert "2026-05" not in json.dumps(saved)
    import_rounds(golfer, range(6, 9))
    open_file(golfer, five)
    assert (plays(golfer), rounds(golfer)) == (5, [("Ann", 8)])
    assert "file's version of the player “Ann”" in golfer.notices
    golfer.restart()
    assert (plays(golfer), golfer.window.isWindowModified()) == (5, False)
    golfer.click("Use my library's")
    assert (plays(golfer), golfer.notices) == (8, "")


def test_rounds_imported_under_an_old_file_join_the_librarys(golfer, tmp_path):
    import_rounds(golfer, [1])
    one = save_as(golfer, tmp_path / "one.lvb")
    import_rounds(golfer, [2])
    open_file(golfer, one)
    import_rounds(golfer, [3])
    assert (plays(golfer), rounds(golfer), golfer.notices) == (3, [("Ann", 3)], "")


def test_documents_used_in_turn_do_not_multiply_a_player(golfer, tmp_path):
    import_rounds(golfer, [1], "Me")
    files = [save_as(golfer, tmp_path / name) for name in ("a.lvb", "b.lvb")]
    for day, path in enumerate(files * 2, 2):
        open_file(golfer, path)
        import_rounds(golfer, [day], "Me")
        golfer.menu("File", "Save")
    assert rounds(golfer) == [("Me", 5)]


@pytest.fixture
def friends(tmp_path, golfer):
    friend = User(tmp_path / "friend")
    friend.open_tab("Golf")
    friend.choose("Example", "Club knockout")
    import_rounds(friend, range(10, 20), "Me")
    friend.open_tab("Pity")
    friend.choose("Game", "Genshin")
    friend.type("since your last", 77)
    path = save_as(friend, tmp_path / "friend.lvb")
    friend.quit()
    return path


def test_a_friends_file_stays_theirs(golfer, friends):
    import_rounds(golfer, [1, 2], "Me")
    golfer.open_tab("Pity")
    golfer.choose("Game", "Genshin")
    golfer.type("since your last", 12)
    mine, as_sent = golfer.library, friends.read_bytes()
    open_file(golfer, friends)
    golfer.menu("File", "Save")
    assert friends.read_bytes() == as_sent
    golfer.type("since your last", 78)
    assert golfer.library == mine
    golfer.click("Use my account")
    assert golfer.field("since your last").text() == "12"

    golfer.open_tab("Golf")
    assert (plays(golfer), "file's own player “Me”" in golfer.notices) == (10, True)
    import_rounds(golfer, [3], "Me")
    assert rounds(golfer) == [("Me", 3)]


def test_a_friends_player_can_be_added(golfer, friends):
    import_rounds(golfer, [1], "Me")
    open_file(golfer, friends)
    golfer.click("Add to my library…")
    golfer.click("Add to my library")
    golfer.click("Close")
    golfer.window.workspace.mark_saved(friends, golfer.window.workspace.document)
    golfer.menu("File", "New")
    golfer.choose("Example", "Club knockout")
    golfer.choose("Your name", "Me (2)")
    assert plays(golfer) == 10


def test_rounds_that_may_be_in_a_players_counts_already_get_a_warning(golfer, friends):
    open_file(golfer, friends)
    golfer.click("Add to my library…")
    golfer.click("Add to my library")
    golfer.click("Close")
    import_rounds(golfer, range(10, 20), "Me")
    assert "or they count twice" in golfer.window.statusBar().currentMessage()
    golfer.click("Library")
    golfer.select("from a document")
    golfer.click("Delete")
    golfer.click("Close")
    assert plays(golfer) == 10


def set_par(user, hole, par):
    user.click("Edit course")
    user.field("Scorecard").go_to(CellAddress(0, "par", hole))
    user.field("Scorecard").setFocus()
    user.keys(str(par))
    user.click("Save")


def test_an_old_file_brings_back_no_par_and_no_player(golfer, tmp_path):
    golfer.click("Edit course")
    golfer.type("Course", "Home")
    golfer.click("Save")
    import_rounds(golfer, [1])
    old = save_as(golfer, tmp_path / "old.lvb")
    set_par(golfer, 3, 5)
    golfer.click("Library")
    golfer.select("Ann")
    golfer.click("Delete")
    golfer.click("Close")
    corrected = golfer.library
    open_file(golfer, old)
    assert golfer.controller.scenario.course.tees[0].holes[2].par == 4
    set_par(golfer, 3, 3)
    golfer.restart()
    assert (golfer.library, corrected.players) == (corrected, ())
    golfer.click("Use my library's")
    assert golfer.controller.scenario.course.tees[0].holes[2].par == 5


def test_an_old_plan_brought_up_to_date_has_the_accounts_latest_goals(user, tmp_path):
    user.open_tab("Pull plan")
    user.type("Pulls in hand", 70)
    monday = save_as(user, tmp_path / "monday.lvb")
    user.type("Pulls in hand", 20)
    user.click("+ Add a character")
    latest = user.controller.scenario
    open_file(user, monday)
    user.click("Use my library's")
    assert user.controller.scenario == latest


def test_figures_typed_under_an_old_file_can_update_the_library(user, tmp_path):
    user.choose("Game", "Genshin")
    user.type("Pulls", 50)
    old = save_as(user, tmp_path / "old.lvb")
    user.type("Pulls", 60)
    open_file(user, old)
    user.type("Pulls", 99)
    assert user.library.accounts[0].pulls == 60
    user.click("Overwrite my library's")
    assert (user.library.accounts[0].pulls, user.notices) == (99, "")


def test_an_old_question_does_not_replace_the_one_that_the_account_remembers(user, tmp_path):
    user.choose("Game", "Genshin")
    old = save_as(user, tmp_path / "old.lvb")
    user.choose("Goal", "C2")
    open_file(user, old)
    user.type("Chance to aim for", 80)
    user.type("Pulls", 30)
    user.choose("Game", "Zenless")
    user.choose("Game", "Genshin")
    assert user.answer.endswith("C2 within 30 pulls")


def test_a_file_saved_for_its_golf_carries_no_savings(user, tmp_path):
    user.choose("Game", "Genshin")
    user.type("Primogems", 424242)
    with user.answering("Discard"):
        user.menu("File", "New")
    assert "424242" not in save_as(user, tmp_path / "golf.lvb").read_text("utf-8")
    user.menu("File", "New")
    user.open_tab("Pull plan")
    assert (user.controller.scenario.currency, user.window.isWindowModified()) == (424242, False)


def test_a_look_at_another_course_loses_no_shot_tee_or_index(golfer):
    golfer.choose("Your name", "Keep as a player")
    golfer.type("Your handicap index", 12.3)
    golfer.click("Tees and strokes")
    golfer.choose("Your tee", "Yellow")
    golfer.choose("Opponent's tee", "Yellow")
    golfer.click("Add a risky shot")
    club = golfer.controller.scenario
    golfer.choose("Course", "Augusta")
    assert golfer.controller.scenario.shots == ()
    golfer.choose("Course", "Club")
    assert golfer.controller.scenario == club
    golfer.choose("Example", "Break 85")
    golfer.choose("Your name", "Me")
    now = golfer.controller.scenario
    assert (now.shots, now.me) == (club.shots, club.me)


def test_lengths_keep_their_unit_and_rounds_get_dates(golfer):
    holes = ",".join(map(str, range(1, 10)))
    paste(golfer, f"Hole,{holes}\nMetres{',300' * 9}\nPar{',4' * 9}\n03/04/2026{',5' * 9}")
    golfer.choose("Dates", "3 April")
    golfer.click("Import")
    assert golfer.controller.scenario.course.unit == "metres"
    assert [played.date for played in golfer.library.players[0].rounds] == [date(2026, 4, 3)]


def test_format_1_offers_what_it_holds_and_writes_nothing(golfer):
    open_file(golfer, OLD)
    assert golfer.library == Library()
    assert "file's own course “Elm Park” and player “Ann”" in golfer.notices
    answer = golfer.answer
    golfer.click("Add to my library…")
    golfer.click("Add to my library")
    golfer.click("Close")
    assert (golfer.answer, golfer.notices, rounds(golfer)) == (answer, "", [("Ann", 5)])
    assert [rule.name for rule in golfer.library.rules] == ["House rules"]
    library = golfer.library
    open_file(golfer, OLD)
    assert (golfer.notices, golfer.library) == ("", library)


def upgrade(user, last):
    """As on the first start after an update from format 1."""
    user.quit()
    shutil.rmtree(user.folder)
    user.folder.mkdir()
    (user.folder / "last.lvb").write_bytes(last)
    QSettings().setValue("path", "")
    user.start()


def test_the_first_start_moves_in_what_the_last_release_kept(user):
    upgrade(user, LAST.read_bytes())
    assert user.answer.startswith("81.6% chance of C1 within 150 pulls")
    user.choose("Game", "Arknights")
    assert (user.field("since your last").text(), user.field("Orundum").text()) == ("45", "6,000")
    user.open_tab("Golf")
    assert (user.notices, rounds(user)) == ("", [("Ann", 8)])
    assert "75.6%" in user.answer

    user.click("Library")
    user.select("House rules")
    user.click("Delete")
    user.click("Close")
    user.restart()
    assert (user.library.rules, (user.folder / "last.lvb").read_bytes()) == ((), LAST.read_bytes())

    library = user.library
    open_file(user, OLD)
    assert "version of the course “Elm Park” and player “Ann”" in user.notices
    assert user.library == library


def test_an_example_plan_that_was_edited_at_all_is_the_users(user):
    upgrade(user, OLD.read_bytes().replace(b'"cap": null', b'"cap": 30', 1))
    user.open_tab("Pull plan")
    assert (user.controller.scenario.pulls, user.controller.scenario.targets[0].cap) == (120, 30)


def test_a_game_that_was_only_looked_at_does_not_hide_the_plans_account(user):
    upgrade(user, LAST.read_bytes())
    user.choose("Game", "Zenless")
    assert user.answer.endswith("within 150 pulls")


def test_a_bad_knapsack_field_costs_no_player_or_rule(user):
    upgrade(user, LAST.read_bytes().replace(b'"count": 20', b'"count": -1'))
    assert "The Knapsack tab shows its example" in user.message()
    assert (rounds(user), len(user.library.rules)) == ([("Ann", 8)], 1)
    assert user.answer.startswith("81.6%")
