from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QApplication

from lvbgui.views.golf.courses.draft import CellAddress
from tests.support.importing import read
from tests.support.paths import DATA

BOGEYS = "565546455655654545"  # 90 on the example club
EVERY_BOGEY = [int(each) for each in BOGEYS]


@pytest.fixture
def golfer(user):
    user.open_tab("Rounds")
    return user


def keep(user, scores, day=None):
    if day:
        user.type("Date", day)
    user.field("Scores").setFocus()
    user.field("Scores").go_to(0)
    user.keys(scores)
    user.click("Keep this round")


def three_rounds(user):
    for day in (1, 2, 3):
        keep(user, BOGEYS, f"2025-05-0{day}")


def status(user):
    return user.window.statusBar().currentMessage()


@pytest.mark.journey
def test_saturdays_round_by_keyboard_alone(golfer):
    assert golfer.answer.startswith("Example: estimated index")
    golfer.field("Date").setFocus()
    golfer.keys("yesterday\t\t18\t" + "5645x64105\t754635545")
    cells = golfer.cells("Scores")
    assert cells["Score"][:10] == [*"5645X64", "10", "5", "45+"]
    assert (cells["Index"][0], cells["Net"][0], cells["Points"][-1]) == ("10•", "4", "34")
    golfer.keys("\n\n")
    (me,) = golfer.library.players
    (played,) = me.rounds
    assert (me.name, played.picked_up, played.handicap) == ("Me", (5,), 18)
    assert played.date == date.today() - timedelta(days=1)
    assert golfer.answer == "1 of the 3 rounds that an index needs"
    assert not any(golfer.cells("Scores")["Score"])


def test_the_examples_index_never_gets_into_a_first_round(golfer):
    keep(golfer, BOGEYS)
    assert golfer.library.players[0].rounds[0].handicap is None


@pytest.mark.parametrize(
    "text",
    [
        " ".join(BOGEYS),
        ",".join(BOGEYS),
        "\r\n".join(BOGEYS) + "\r\n",
        BOGEYS,
        "\t".join(["Ann Lee", *BOGEYS[:9], "45", *BOGEYS[9:], "45", "90"]),
        f"{' '.join(BOGEYS[:9])}\n{' '.join(BOGEYS[9:])} 90",
    ],
)
def test_eighteen_pasted_numbers(golfer, text):
    golfer.field("Scores").setFocus()
    golfer.keys("→→")
    golfer.paste(text)
    assert list(golfer.controller.scenario.new_round.strokes) == EVERY_BOGEY


def test_what_is_no_score_is_refused_and_changes_nothing(golfer):
    golfer.field("Scores").setFocus()
    golfer.keys("5\tq")
    assert golfer.error.startswith("Hole 2: “q” is not a score")
    golfer.paste("4 " * 19)
    assert "19 scores" in golfer.error
    golfer.keys("67⌫⌫4")
    assert (golfer.error, golfer.cells("Scores")["Score"][:3]) == ("", ["5", "4", ""])
    golfer.type("Date", date.today() + timedelta(days=1))
    assert golfer.error == "That date is still to come."


def test_the_advice_is_true_as_worded(golfer):
    three_rounds(golfer)
    assert golfer.answer == "Estimated index 15.2"  # (90 - 71) * 113 / 125, less 2
    assert golfer.page.advice.startswith("Score 88 or better at Club, par 72 (White) to lower it.")
    assert golfer.page.advice.endswith("could raise it to 16.2.")
    keep(golfer, "45" + BOGEYS[2:])
    assert status(golfer) == "Kept for Me. The estimated index goes from 15.2 to 14.4."


def test_the_same_round_is_kept_once(golfer):
    keep(golfer, BOGEYS)
    keep(golfer, BOGEYS)
    assert "already has this round" in status(golfer)
    assert len(golfer.library.players[0].rounds) == 1


def test_correcting_and_deleting_a_round_leaves_a_half_typed_one_alone(golfer):
    three_rounds(golfer)
    golfer.field("Scores").go_to(0)
    golfer.field("Scores").setFocus()
    golfer.keys("77")
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    assert golfer.field("Date").text() == "2025-05-03"
    golfer.field("Scores").setFocus()
    golfer.keys("3")
    assert golfer.answer == "Estimated index 13.4"
    golfer.click("Delete this round")
    assert golfer.answer.startswith("2 of the 3")
    golfer.menu("Edit", "Undo")
    golfer.restart()
    assert golfer.answer == "Estimated index 13.4"
    golfer.click("New round")
    assert golfer.cells("Scores")["Score"][:3] == ["7", "7", ""]


def test_an_import_neither_undoes_a_correction_nor_repeats_a_round(golfer):
    def import_season():
        golfer.click("Import rounds")
        dialog = QApplication.activeModalWidget()
        dialog.read_file(DATA / "scorecards/season_semicolons.csv")
        golfer.wait_until(lambda: not dialog.runner.busy)
        golfer.click("Import")

    import_season()
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    golfer.field("Scores").setFocus()
    golfer.keys("12")
    import_season()
    (me,) = golfer.library.players
    assert len(me.rounds) == 3
    assert [played.strokes[0] for played in me.rounds].count(12) == 1


def test_renaming_and_merging_players(golfer):
    keep(golfer, BOGEYS, "2025-05-01")
    golfer.choose("Player", "+ New player")
    golfer.type("Name", "Me")
    assert "use Merge" in golfer.error
    golfer.type("Name", "<b>Ann")
    golfer.type("Handicap index", "12.3")
    keep(golfer, BOGEYS, "2025-05-01")
    keep(golfer, BOGEYS, "2025-05-02")
    golfer.open_tab("Holes")
    golfer.choose("Player", "<b>Ann")
    golfer.open_tab("Rounds")
    golfer.choose("Player", "Me")
    golfer.click("Merge players")
    golfer.click("Merge “<b>Ann” (2 rounds)")
    (me,) = golfer.library.players
    assert (me.name, me.index, len(me.rounds)) == ("Me", 12.3, 2)
    assert golfer.window.workspace.document.holes.me.player.id == me.id
    golfer.menu("Edit", "Undo")
    assert [len(player.rounds) for player in golfer.library.players] == [1, 2]


def test_a_round_typed_over_a_friends_file_is_still_mine(golfer, tmp_path):
    keep(golfer, BOGEYS, "2025-05-01")
    golfer.type("Name", "Bea")
    with golfer.choosing(tmp_path / "bea.lvb"):
        golfer.menu("File", "Save As")
    golfer.quit()
    golfer.folder = tmp_path / "another computer"
    golfer.start()
    golfer.window.files.open(tmp_path / "bea.lvb")
    golfer.open_tab("Rounds")
    assert golfer.controller.scenario.player.name == "Bea"
    assert not golfer.library.players
    keep(golfer, BOGEYS)
    assert [(p.name, len(p.rounds)) for p in golfer.library.players] == [("Me", 1)]


def test_a_corrected_course_is_offered_to_its_old_rounds(golfer):
    golfer.click("New course")
    golfer.keys("Elm\nRed\n\n\n→" + "4" * 18 + "\n")
    golfer.paste(" ".join(map(str, range(1, 19))))
    golfer.click("Save")
    three_rounds(golfer)
    assert golfer.answer == "Estimated index 16.0"
    assert "Par stands in for the course rating in 3 rounds" in golfer.page.note
    golfer.click("Edit course")
    golfer.keys("↓70\n")
    golfer.click("Save")
    assert golfer.answer == "Estimated index 16.0"
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    golfer.click("Use today's card for 3 rounds")
    assert golfer.answer == "Estimated index 18.0"


def test_a_kept_round_stays_on_its_card_until_it_is_moved(golfer):
    golfer.choose("Course and tee", "Yellow")
    three_rounds(golfer)
    kept = golfer.library.players
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    golfer.click("New course")
    golfer.keys("Elm\nRed\n\n\n→" + "4" * 18 + "\n")
    golfer.paste(" ".join(map(str, range(1, 19))))
    golfer.click("Save")
    assert golfer.field("Course and tee").currentText() == "Elm (Red)"

    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    golfer.click("Edit course")
    golfer.field("Scorecard").go_to(CellAddress(1, "name"))
    golfer.keys("Gold\n")
    golfer.click("Save")
    assert golfer.library.players == kept
    golfer.click("Use today's card for 3 rounds")
    assert golfer.field("Course and tee").currentText() == "My Club, par 72 (Gold)"


def test_a_typed_nine_is_not_imported_again(golfer):
    keep(golfer, BOGEYS[:9], "2025-05-01")
    golfer.click("Import rounds")
    rows = [["Date", "Player", *"123456789"], ["2025-05-01", "Me", *BOGEYS[:9]]]
    rows.append(["2025-05-02", "Me", *BOGEYS[:9]])
    QApplication.clipboard().setText("\n".join(map(",".join, rows)))
    golfer.click("Paste")
    read(golfer)
    golfer.click("Import")
    assert [len(player.rounds) for player in golfer.library.players] == [2]


def test_every_view_draws_and_has_numbers(golfer):
    for view in ("Trend", "Next round", "By hole", "By par", "Scores", "Rounds"):
        assert all(golfer.numbers(view).values())
    assert golfer.numbers("Rounds")["Counts"].count("●") == 8
    assert "from 24 plays" in golfer.hover("By hole", 4, 0.5)
    assert "Index after it" in golfer.hover("Trend", 24, 10)
