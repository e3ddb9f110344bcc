"""Bringing cards in and taking the plan out, through the real window."""

import datetime
import json
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from tests.support.importing import drop, give_role, paste, read, rename
from tests.support.paths import DATA
from tests.support.score_cards import FIELD, HOLES, PARS, SCORES, text_of

MADE = DATA / "scorecards"
COURSE = (MADE / "course_pasted.tsv").read_text()
IN_THE_FIELD = json.loads((FIELD / "expected.json").read_bytes())
SEASON = MADE / "season_semicolons.csv"


@pytest.fixture
def golfer(user):
    user.open_tab("Golf")
    return user


def shows(user, text):
    return any(text in label for label in user.texts)


@pytest.mark.journey
def test_paste_a_course_set_up_a_match_and_print_the_card(golfer):
    golfer.choose("Example", "Club knockout")
    golfer.click("Paste or open a course")
    QApplication.clipboard().setText(COURSE)
    golfer.click("Paste")
    read(golfer)
    rename(golfer, "Course name", "Elm Park")
    golfer.click("Import")
    golfer.type("Your handicap index", "9.4")
    golfer.type("Opponent's index", "17.8")
    golfer.type("Start on hole", 10)
    golfer.click("Add a risky shot")
    golfer.type("On hole", 13)
    golfer.type("Comes off", 64)
    assert golfer.figures["strokes given"] == "9"

    golfer.click("Print the card")
    card = QApplication.activeModalWidget().card
    holes = [row for row in card.rows if not row.is_total]
    assert card.title == "Elm Park"
    assert [int(row.hole.rstrip("*")) for row in holes] == [*range(10, 19), *range(1, 10)]
    assert all(row.strokes == (0, int(row.stroke_index) <= 9) for row in holes)
    assert [advice.heading for advice in card.advice] == ["Hole 13: Lay up"]
    assert card.advice[0].lines[0].endswith(": Go for the green.")
    golfer.click("Close")


@pytest.mark.journey
def test_import_a_season_and_plan_to_break_85(golfer):
    golfer.choose("Example", "Break 85")
    before = golfer.answer
    golfer.click("Add your past rounds")
    with golfer.choosing(SEASON):
        golfer.click("Open a file")
    read(golfer)
    assert shows(golfer, "Found 3 rounds. Rounds of 18 holes average 86.00.")
    golfer.click("Import")

    assert "break 85" in golfer.answer
    assert golfer.answer != before
    assert re.search(r"likely [\d.]+% to [\d.]+%", golfer.page.note)
    assert golfer.numbers("Your holes")["Plays"] == [3] * 9 + [2] * 9
    assert set(golfer.numbers("Firmness")["Advice"]) <= {"Firm", "Toss-up"}
    losses = golfer.numbers("Your losses")["Over typical for the index"]
    worst = losses.index(max(losses)) + 1
    assert golfer.pane("Your losses").view.title.startswith(f"You lose most on {worst}")

    golfer.type("Your handicap index", "")
    assert "Over usual level" in golfer.numbers("Your holes")

    golfer.click("Edit course")
    golfer.type("Course", "Home")
    golfer.click("Save")
    assert golfer.numbers("Your holes")["Plays"][0] == 3


def test_an_import_is_one_undo_step_and_counts_once(golfer):
    start = golfer.controller.scenario
    drop(golfer, MADE / "card.xlsx")
    assert golfer.controller.scenario == start
    golfer.click("Import")
    once = golfer.controller.scenario
    assert (once.me.player.name, len(golfer.library.players[0].rounds)) == ("Me", 1)

    drop(golfer, MADE / "card.csv")
    assert shows(golfer, "0 new rounds for “Me”; 1 already kept.")
    golfer.click("Import")
    assert golfer.controller.scenario == once
    golfer.menu("Edit", "Undo")
    assert (golfer.controller.scenario, golfer.library.players) == (start, ())


def test_the_opponents_rounds_are_kept_renamed_and_deleted(golfer):
    golfer.choose("Example", "Club knockout")
    drop(golfer, MADE / "card.csv")
    golfer.choose("Player", "Partner")
    golfer.choose("Use them for", "Your opponent")
    golfer.click("Import")
    golfer.restart()
    assert golfer.numbers("Their holes")["Average to par"][:2] == pytest.approx([0, 2], abs=1e-12)

    golfer.click("Library")
    golfer.select("Partner")
    with golfer.entering("<b>Sam</b>"):
        golfer.click("Rename")
    assert golfer.controller.scenario.opponent.player.name == "<b>Sam</b>"
    golfer.select("<b>Sam</b>")
    golfer.click("Delete")
    golfer.click("Close")
    assert (golfer.library.players, golfer.controller.report.uncertainty) == ((), None)


def test_picking_the_player_course_and_tee(golfer):
    rounds = [("Ann", "Elm", "Red"), ("Bob", "Elm", "White"), ("Bob", "Oak", "White")]
    rows = [f"{','.join(played)},{hole},4,5" for played in rounds for hole in range(1, 10)]
    paste(golfer, "\n".join(["Player,Course,Tee,Hole,Par,Score", *rows]))
    golfer.choose("Player", "Bob")
    golfer.choose("Course", "Oak")
    assert golfer.field("Tee", QComboBox).count() == 1
    golfer.choose("Course", "Elm")
    golfer.choose("Tee", "White")
    assert shows(golfer, "stroke indexes are guesses")
    golfer.click("Import")
    scenario = golfer.controller.scenario
    assert (scenario.course.name, scenario.tee_of(scenario.me).name) == ("Elm", "White")
    assert [record.course_name for record in golfer.library.players[0].records] == ["Elm", "Oak"]
    assert golfer.numbers("Your holes")["Plays"] == [1] * 9


@pytest.mark.parametrize("tees", [12, 13])
def test_tees_beyond_the_limit_are_not_left_out_in_silence(golfer, tees):
    rows = [f"T{tee},{hole},4,{300 + tee}" for tee in range(tees) for hole in range(1, 10)]
    paste(golfer, "\n".join(["Tee,Hole,Par,Yards", *rows]))
    assert shows(golfer, "A course can have 12 tees") == (tees > 12)
    golfer.click("Import")
    assert len(golfer.controller.scenario.course.tees) == 12


def test_two_nines_indexed_one_to_nine_make_a_course(golfer):
    rows = [f"{hole},4,{(hole - 1) % 9 + 1}" for hole in range(1, 19)]
    paste(golfer, "\n".join(["Hole,Par,SI", *rows]))
    golfer.click("Import")
    assert golfer.numbers("Holes")["Stroke index"] == [*range(1, 19, 2), *range(2, 19, 2)]


def test_warnings_and_refusals_show_before_anything_changes(golfer):
    start = golfer.controller.scenario
    dialog = drop(golfer, MADE / "total_disagrees.csv")
    assert "is 90, but the holes add up to 88" in dialog.warnings.toPlainText()
    golfer.click("Cancel")
    paste(golfer, COURSE.replace("PAR\t4", "PAR\tfour"))
    assert shows(golfer, "Row 4: “four” on hole 1 is not a par")
    golfer.click("Import")
    golfer.click("Cancel")
    paste(golfer, "Hole,1,2,3\nPar,4,4,3")
    assert shows(golfer, "Hole 4 has no par.")
    golfer.click("Cancel")
    assert golfer.controller.scenario == start


def test_there_is_no_card_for_inputs_without_a_result(golfer):
    golfer.choose("Example", "Club knockout")
    golfer.type("Your handicap index", "99")
    golfer.click("Print the card")
    assert "no result" in golfer.message()


def test_a_season_without_pars_goes_on_the_club_course_and_a_wrong_index_is_noticed(golfer):
    drop(golfer, SEASON)
    assert shows(golfer, "scored on the pars of Club, par 72")
    golfer.click("Import")
    golfer.type("Your handicap index", "10")
    assert "check it" not in golfer.page.note
    golfer.type("Your handicap index", "36")
    assert "far better than the index: check it" in golfer.page.note


def kept(user):
    return [played for player in user.library.players for played in player.rounds]


def test_every_field_file_is_dropped_and_kept(golfer):
    for name, expected in IN_THE_FIELD.items():
        drop(golfer, FIELD / name)
        golfer.click("Import")
        first = expected["rounds"][0]["player"]
        wanted = [sum(r["strokes"].values()) for r in expected["rounds"] if r["player"] == first]
        assert sorted(sum(played.strokes) for played in kept(golfer)) == sorted(wanted), name
        golfer.menu("Edit", "Undo")


@pytest.mark.journey
def test_a_refused_row_is_set_aside_by_clicking_its_role(golfer):
    rows = [["Hole", *HOLES], ["Ann", *SCORES], ["Ours", "4.5", *PARS[1:]]]
    dialog = paste(golfer, text_of(rows))
    assert shows(golfer, "Row 3: “4.5” on hole 1 is not a number of strokes")
    give_role(golfer, dialog, 3, 0, "Not used")
    assert shows(golfer, "Found 1 round.")
    golfer.click("Import")
    assert [played.strokes for played in kept(golfer)] == [tuple(SCORES)]


def test_a_column_gets_another_role_by_keyboard(golfer):
    dialog = paste(golfer, text_of([["Ann", *SCORES[:17], "X", "3/5/2026"]]))
    assert "no headings" in dialog.warnings.toPlainText()
    assert dialog.grid.currentIndex().data() == "Course"
    QTest.keyClick(dialog.grid, Qt.Key.Key_Space)
    for key in Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Return:
        QTest.keyClick(QApplication.activePopupWidget(), key)
    read(golfer)
    assert dialog.grid.currentIndex().data() == "Name"
    golfer.choose("Dates", "03/04 is 3 April")
    golfer.click("Import")
    (played,) = kept(golfer)
    assert golfer.library.players[0].name == "Ann"
    assert (played.date, played.picked_up) == (datetime.date(2026, 5, 3), (18,))


def test_garbled_names_are_mended_by_choosing_the_alphabet(golfer, tmp_path):
    (path := tmp_path / "card.csv").write_text(
        text_of([["Hole", *HOLES], ["Оля", *SCORES]]), "cp1251"
    )
    drop(golfer, path)
    golfer.choose("Alphabet", "Cyrillic")
    read(golfer)
    golfer.click("Import")
    assert golfer.library.players[0].name == "Оля"


def test_garmin_rounds_count_once_their_course_is_chosen_and_stay_there(golfer):
    drop(golfer, FIELD / "garmin.json")
    assert shows(golfer, "2 will not count, for want of pars")
    golfer.choose("Played on", "Augusta")
    golfer.click("Import")
    (record,) = golfer.library.players[0].records
    assert (record.tee_name, record.rating, record.slope) == ("White", 70.3, 122)
    assert (all(record.pars), record.stroke_indexes[:2]) == (True, (5, 17))
    assert record.rounds[0].date.year == 2031
    assert golfer.numbers("Your holes")["Plays"] == [2] * 9 + [1] * 9

    drop(golfer, FIELD / "garmin.json")
    golfer.click("Import")
    assert golfer.library.players[0].records == (record,)


def test_garmin_rounds_find_the_course_with_their_stroke_indexes(golfer):
    drop(golfer, FIELD / "hole19.json")
    golfer.click("Import")
    drop(golfer, FIELD / "garmin.json")
    assert shows(golfer, "scored on the pars of Alder Vale")
    golfer.click("Cancel")


def test_a_four_ball_moves_to_the_files_tee_and_a_partner_gets_their_rounds(golfer, tmp_path):
    golfer.click("Set up a four-ball")
    rows = [f"Elm,{tee},{hole},4" for tee in ("White", "Red") for hole in HOLES]
    (path := tmp_path / "elm.csv").write_text("\n".join(["Course,Tee,Hole,Par", *rows]))
    golfer.open_tab("Rounds")
    drop(golfer, path)
    golfer.click("Import")  # with White as its first tee
    golfer.open_tab("Golf")
    drop(golfer, path)
    golfer.choose("Tee", "Red")
    golfer.click("Import")
    scenario = golfer.controller.scenario
    assert [scenario.tee_of(scenario.golfer(r)).name for r in scenario.roles] == ["Red"] * 4

    paste(golfer, text_of([["Hole", *HOLES], ["Ann", *SCORES]]))
    golfer.choose("Use them for", "Partner")
    golfer.click("Import")
    paste(golfer, text_of([["Hole", *HOLES], ["Ann", *PARS]]))
    assert golfer.field("Use them for", QComboBox).currentText() == "Ann"
    golfer.click("Import")
    scenario = golfer.controller.scenario
    assert (scenario.me.player, scenario.partner.called, len(kept(golfer))) == (None, "Ann", 2)
    assert scenario.tee_of(scenario.partner).name == "Red"

    paste(golfer, text_of([["Hole", *HOLES], ["Ann", *PARS]]))
    golfer.choose("Use them for", "Opponent 2")
    golfer.click("Import")
    scenario = golfer.controller.scenario
    assert (scenario.partner.player, scenario.opponent_partner.called) == (None, "Ann")


def test_a_steep_slope_and_the_tees_name_reach_the_library(golfer):
    rows = [["Hole", *HOLES], ["Black 76.1/163", *[400] * 18], ["Par", *PARS], ["Ann", *SCORES]]
    assert "above the usual 155" in paste(golfer, text_of(rows)).warnings.toPlainText()
    golfer.click("Import")
    (tee,), (record,) = golfer.library.courses[0].course.tees, golfer.library.players[0].records
    assert (tee.name, tee.slope) == (record.tee_name, record.slope) == ("Black", 163)


def test_a_file_dropped_on_the_rounds_tab_stays_there_whatever_its_alphabet(user, tmp_path):
    rows = [["Игрок", *HOLES], ["Оля", *SCORES], ["Иван Петров", *PARS]]
    (path := tmp_path / "card.csv").write_text(text_of(rows, ";"), "cp1251")
    user.open_tab("Rounds")
    drop(user, path)
    assert shows(user, "Found 2 rounds")
    user.choose("Alphabet", "Cyrillic")
    read(user)
    user.click("Import")
    assert (user.controller.tab.key, user.controller.scenario.player.name) == ("rounds", "Оля")


def test_the_cards_owner_is_offered_before_their_marker(golfer):
    paste(golfer, text_of([["Hole", *HOLES], ["Marker", *PARS], ["Score", *SCORES]]))
    golfer.click("Import")
    assert [played.strokes for played in kept(golfer)] == [tuple(SCORES)]
