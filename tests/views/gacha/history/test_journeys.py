import json
import shutil

import pytest

from lvbgui.library.gacha import history_pools
from lvbgui.library.history import Run
from tests.support.histories import AYAKA, DILUC, MADE, records, uigf
from tests.support.history_tab import dialog_when_read, drop, import_file
from tests.support.paths import DATA

WORKBOOK = MADE / "paimon.xlsx"


def pity(user):
    return user.field("since your last").text()


def shows(user, text):
    return any(text in label for label in user.texts)


@pytest.mark.journey
def test_from_the_example_to_a_pity_that_every_tab_starts_from(user):
    user.open_tab("History")
    assert user.answer.startswith("Example:")
    with user.choosing(WORKBOOK):
        user.click("Import a history")
    dialog_when_read(user)
    assert shows(user, "510 new pulls")
    assert not user.library.accounts
    user.click("Import")
    assert "leaves out the first 5★" in user.page.note
    user.click("These go back to my first pull")
    assert user.page.advice.startswith("4 featured 5★s took you 344 pulls. Luck also counts the 36")
    assert user.numbers("Table")["Name"][:2] == ["Tighnari", "Eula"]
    assert (user.figures["50/50s won"], user.figures["pity now"]) == ("2 of 4", "36")
    assert shows(user, "Radiance counter: 1.")
    user.choose("Banner", "Weapon event")
    assert user.field("since your last", nth=-1).text() == "38"
    assert user.page.subject == "Genshin Impact: Weapon event"

    user.open_tab("Pull plan")
    user.click("+ Add a character")
    assert user.controller.report.problem.starts[0].pity == 36
    user.open_tab("Pity")
    assert pity(user) == "36"
    user.click("4★ goal")
    stars = history_pools.pulls_in(user.library.histories[0], "character").stars.tolist()
    assert user.field("since your last 4★").text() == str(stars[::-1].index(4))


def test_an_import_is_one_undo_step_and_a_second_adds_nothing(user):
    before = user.library
    import_file(user, MADE / "uigf4_three_games.json")
    once = user.library
    user.choose("Game", "Zenless")
    assert "S-Rank" in user.page.advice
    user.menu("Edit", "Undo")
    drop(user, MADE / "uigf4_three_games.json")
    assert shows(user, "0 new pulls; 1,300 already kept")
    user.click("Import")
    assert user.library == once
    user.menu("Edit", "Undo")
    assert user.library == before
    assert user.answer.startswith("Example:")


def test_a_typed_pity_outlasts_the_same_file_and_opens_no_pulls(user, monkeypatch):
    import_file(user, WORKBOOK)
    user.open_tab("Pity")
    kept = user.library.histories[0]
    with monkeypatch.context() as patch:
        history_pools._union.cache_clear()
        patch.delattr(Run, "unpacked")
        user.type("since your last", 50)
    assert user.library.histories[0] is kept
    user.restart()
    user.open_tab("History")
    assert pity(user) == "50"
    user.click("Go back to your history's")
    assert pity(user) == "36"
    user.type("since your last", 51)
    import_file(user, WORKBOOK)
    assert pity(user) == "51"


@pytest.mark.journey
def test_correcting_a_result_and_an_unknown_item(user, tmp_path):
    import_file(user, uigf(tmp_path / "a", records(9, AYAKA, 70, DILUC, 20, "99999", 4)))
    assert (user.figures["pity now"], pity(user)) == ("at most 25", "0")
    user.click("Correct a result")
    user.choose("Result", "Won")
    user.field("Which").selectRow(1)
    user.type("Pulls it took", 77)  # whose Enter accepts
    assert user.numbers("Table")["Pulls"] == [77, 71]
    assert (user.figures["50/50s won"], user.figures["pity now"]) == ("2 of 2", "at most 25")

    user.click("Correct a result")
    user.choose("Stars of Item 99999", "5 stars")
    user.click("Correct")
    assert pity(user) == "4"
    import_file(user, uigf(tmp_path / "b", records(5, start="2024-12-01")))
    assert user.figures["50/50s won"] == "3 of 3"


def test_the_table_of_pulls(user, tmp_path):
    import_file(user, WORKBOOK)
    assert "Lost it" in user.hover("Timeline", 1, 10)
    user.click("Show every pull")
    assert shows(user, "380 pulls, newest first")
    user.choose("Show", "5★s")
    with user.choosing(tmp_path / "pulls.csv"):
        user.click("Save as CSV")
    user.click("Close")
    rows = (tmp_path / "pulls.csv").read_text("utf-8-sig").splitlines()[1:]
    assert "".join(row.split(",")[-1][0] for row in rows) == "GLWWGL"


def test_exporting_asks_for_what_no_file_gave(user, tmp_path):
    import_file(user, WORKBOOK)
    user.click("Export as UIGF 4")
    user.click("Save")
    assert shows(user, "Enter your UID")
    user.type("UID", "700000123")
    user.click("Save")
    assert shows(user, "Enter that day")
    with user.choosing(path := tmp_path / "uigf.json"):
        user.type("That tracker goes back to", "2100-01-01")
    (account,) = json.loads(path.read_bytes())["hk4e"]
    assert (account["uid"], account["timezone"], len(account["list"])) == ("700000123", 1, 510)
    assert [history.uid for history in user.library.histories] == ["700000123"]


def test_the_preview_can_send_pulls_to_another_account(user):
    import_file(user, MADE / "later.json")
    drop(user, MADE / "paimon_backup.json")
    user.choose("Add Genshin Impact to", "Main")
    user.click("Import")
    user.click("Update my account")
    assert len(user.library.accounts) == len(user.library.histories) == 1


def test_a_dropped_file_goes_where_its_content_says(user, tmp_path):
    drop(user, shutil.copy(DATA / "scorecards/card.xlsx", tmp_path / "card.json"))
    assert user.controller.tab.key == "golf"
    user.click("Cancel")
    import_file(user, shutil.copy(MADE / "star_rail_station.csv", tmp_path / "pulls.lvb"))
    assert user.controller.tab.key == "history"
    before = user.library
    drop(user, MADE / "not_a_history.json")
    assert "not a pull history" in user.message()
    assert user.library == before


@pytest.mark.journey
def test_a_shared_file_shows_its_summary_and_sends_imports_to_the_library(user, tmp_path):
    import_file(user, MADE / "same_as_paimon.json")
    answer = user.answer
    user.share(path := tmp_path / "mine.lvb")
    user.open(path)
    assert (user.answer, user.library.histories) == (answer, ())
    assert shows(user, "saved in the file")
    document = user.window
    with user.choosing(MADE / "star_rail_station.csv"):
        user.click("Import a history")
    dialog_when_read(user)
    user.click("Import")
    assert not document.controller.inputs.library.histories
    assert len(user.main.controller.inputs.library.histories) == 2


def test_a_workbook_that_is_cut_short_stays_with_the_half_on_show(user, tmp_path):
    (cut := tmp_path / "cut.xlsx").write_bytes(WORKBOOK.read_bytes()[:3000])
    for start, tab in ("Pity", "History"), ("History", "History"), ("Golf", "Golf"):
        user.open_tab(start)
        drop(user, cut).close()
        assert user.controller.tab.title == tab
