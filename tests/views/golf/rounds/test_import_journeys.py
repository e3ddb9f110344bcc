"""Bringing courses and rounds in, through the real window."""

import datetime
import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import PICKED_UP
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import home_course, me
from lvbgui.storage import library_format
from lvbgui.views.text.formatting import number
from tests.support.importing import drop, give_role, paste, read, rename
from tests.support.paths import DATA
from tests.support.score_cards import FIELD, HOLES, PARS, SCORES, text_of
from tests.support.seasons import ELM

MADE = DATA / "scorecards"
COURSE = (MADE / "course_pasted.tsv").read_text()
IN_THE_FIELD = json.loads((FIELD / "expected.json").read_bytes())
SEASON = MADE / "season_semicolons.csv"


@pytest.fixture
def golfer(start_on):
    return start_on("rounds")


def shows(user, text):
    return any(text in label for label in user.texts)


@pytest.mark.journey
def test_a_course_pasted_on_golf_becomes_the_home_course(golfer):
    golfer.open_tab("Golf")
    golfer.choose("Example", "Your own match")
    paste(golfer, COURSE)
    rename(golfer, "Course name", "Elm Park")
    golfer.click("Import")
    assert golfer.controller.scenario.course.name == "Elm Park"
    golfer.open_tab("Rounds")
    assert shows(golfer, "Elm Park (")


@pytest.mark.journey
def test_import_a_season_and_plan_to_break_90(golfer):
    golfer.open_tab("Golf")
    golfer.choose("Example", "Break 90")
    before = golfer.answer
    golfer.click("Import")
    with golfer.choosing(SEASON):
        golfer.click("Open a file")
    read(golfer)
    assert shows(golfer, f"Found 3 rounds. Rounds of 18 holes average {number(86, 2)}.")
    assert shows(golfer, "scored on the pars of Club, par 72")
    golfer.click("Import")
    assert "break 90" in golfer.answer
    assert golfer.answer != before
    assert golfer.numbers("Your holes")["Plays"] == [3] * 9 + [2] * 9


def test_an_import_is_one_undo_step_and_counts_once(golfer):
    drop(golfer, MADE / "card.xlsx")
    assert golfer.library == Library()
    golfer.click("Import")
    once = golfer.library
    assert [(player.id, len(player.rounds)) for player in once.players] == [(once.profile.me, 1)]

    drop(golfer, MADE / "card.csv")
    assert shows(golfer, "Nothing new for “Me”; 1 already kept.")
    golfer.click("Import")
    assert golfer.library == once
    golfer.menu("Edit", "Undo Import rounds")
    assert golfer.library == Library()


def test_rounds_without_a_name_or_under_mine_are_mine_and_others_are_not(golfer):
    golfer.give(Player(id="me", name="Ann"))
    for at, name in enumerate(("Score", "ANN", "Me", "Bob")):
        paste(golfer, text_of([["Hole", *HOLES], [name, *[3 + at] * 18]]), "Import rounds")
        golfer.click("Import")
    counts = [(player.name, len(player.rounds)) for player in golfer.library.players]
    assert counts == [("Ann", 3), ("Bob", 1)]
    assert (golfer.controller.scenario.name, me(golfer.library).name) == ("Bob", "Ann")


@pytest.mark.parametrize("is_me", [True, False])
def test_a_user_without_a_name_can_take_that_of_a_files_only_golfer(golfer, is_me):
    paste(golfer, text_of([["Hole", *HOLES], ["Ann", *SCORES]]))
    if not is_me:
        golfer.click("This is me")
    golfer.click("Import")
    (ann,) = golfer.library.players
    assert (ann.name, ann == me(golfer.library)) == ("Ann", is_me)


def test_rounds_from_elsewhere_leave_the_home_course_alone(golfer):
    golfer.give(ELM, course=ELM.id)
    drop(golfer, FIELD / "hole19.json")
    golfer.click("Import")
    assert (len(golfer.library.courses), home_course(golfer.library)) == (2, ELM)


def test_picking_the_player_course_and_tee(golfer):
    rounds = [("Ann", "Elm", "Red"), ("Bob", "Elm", "White"), ("Bob", "Oak", "White")]
    rows = [f"{','.join(played)},{hole},4,5" for played in rounds for hole in range(1, 10)]
    paste(golfer, "\n".join(["Player,Course,Tee,Hole,Par,Score", *rows]), "Import rounds")
    golfer.choose("Player", "Bob")
    golfer.choose("Course", "Oak")
    assert golfer.field("Tee", QComboBox).count() == 1
    golfer.choose("Course", "Elm")
    golfer.choose("Tee", "White")
    assert shows(golfer, "stroke indexes are guesses")
    golfer.click("Import")
    home = home_course(golfer.library)
    assert (home.name, me(golfer.library).tee_on(home).name) == ("Elm", "White")
    assert [played.course_name for played in kept(golfer)] == ["Elm", "Oak"]
    assert golfer.numbers("By hole")["Plays"] == [1] * 9


@pytest.mark.parametrize("tees", [12, 13])
def test_tees_beyond_the_limit_are_not_left_out_in_silence(golfer, tees):
    rows = [f"T{tee},{hole},4,{300 + tee}" for tee in range(tees) for hole in range(1, 10)]
    paste(golfer, "\n".join(["Tee,Hole,Par,Yards", *rows]))
    assert shows(golfer, "A course can have 12 tees") == (tees > 12)
    golfer.click("Import")
    assert len(home_course(golfer.library).tees) == 12


def test_two_nines_indexed_one_to_nine_make_a_course(golfer):
    rows = [f"{hole},4,{(hole - 1) % 9 + 1}" for hole in range(1, 19)]
    paste(golfer, "\n".join(["Hole,Par,SI", *rows]))
    golfer.click("Import")
    indexes = [hole.stroke_index for hole in home_course(golfer.library).tees[0].holes]
    assert indexes == [*range(1, 19, 2), *range(2, 19, 2)]


def test_warnings_and_refusals_show_before_anything_changes(golfer):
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
    assert golfer.library == Library()


def kept(user):
    return [played for player in user.library.players for played in player.rounds]


def test_every_field_file_is_dropped_and_kept(golfer):
    for name, expected in IN_THE_FIELD.items():
        drop(golfer, FIELD / name)
        golfer.click("Import")
        rounds = expected.get("rounds", [])
        wanted = [sum(r["strokes"].values()) for r in rounds if r["player"] == rounds[0]["player"]]
        wanted += expected.get("totals", [])
        assert sorted(played.strokes_taken for played in kept(golfer)) == sorted(wanted), name
        golfer.menu("Edit", "Undo")


def test_files_that_the_release_before_imported_count_once(golfer):
    old = library_format.load(DATA / "libraries/format-1-imported.sqlite").library
    golfer.controller.change("Upgrade", lambda inputs: inputs.with_library(old))
    names = ["garmin.json", "hole19.json", "18birdies.json"]
    names += ["round_total_column.csv", "row_id_as_name.csv"]
    for path in MADE / "card.csv", MADE / "picked_up.csv", SEASON, *(FIELD / n for n in names):
        before = [(played.id, played.strokes) for played in kept(golfer)]
        drop(golfer, path)
        assert not shows(golfer, "new round"), path
        golfer.click("Import")
        assert [(played.id, played.strokes) for played in kept(golfer)] == before
    # That release took three of its five rounds, with their putts as holes 19 to 36.
    drop(golfer, FIELD / "scores_then_putts.csv")
    assert shows(golfer, "2 new rounds for “Me”; 3 corrected")
    golfer.click("Import")
    assert max(played.holes_played for played in kept(golfer)) == 18
    assert (len(golfer.library.players), golfer.library.courses) == (len(old.players), old.courses)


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
    assert (played.date, played.strokes[17]) == (datetime.date(2026, 5, 3), PICKED_UP)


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
    golfer.choose("Played on", "Club, par 72")
    golfer.click("Import")
    rounds = kept(golfer)
    (card,) = {played.tee for played in rounds}
    assert (card.name, card.rating, card.slope, card.par) == ("White", 70.3, 122, 72)
    assert [hole.stroke_index for hole in card.holes[:2]] == [5, 17]
    assert rounds[0].date.year == 2031
    assert golfer.numbers("By hole")["Plays"] == [2] * 9 + [1] * 9

    drop(golfer, FIELD / "garmin.json")
    golfer.click("Import")
    assert kept(golfer) == rounds


def test_garmin_rounds_find_the_course_with_their_stroke_indexes(golfer):
    drop(golfer, FIELD / "hole19.json")
    golfer.click("Import")
    drop(golfer, FIELD / "garmin.json")
    assert shows(golfer, "scored on the pars of Alder Vale")
    golfer.click("Cancel")


def test_the_files_tee_becomes_mine_on_a_course_that_is_kept_already(golfer):
    rows = [f"Elm,{tee},{hole},4" for tee in ("White", "Red") for hole in HOLES]
    for tee in "White", "Red":
        paste(golfer, "\n".join(["Course,Tee,Hole,Par", *rows]))
        golfer.choose("Tee", tee)
        golfer.click("Import")
        (elm,) = golfer.library.courses
        assert me(golfer.library).tee_on(elm).name == tee


def test_a_steep_slope_and_the_tees_name_reach_the_library(golfer):
    rows = [["Hole", *HOLES], ["Black 76.1/163", *[400] * 18], ["Par", *PARS], ["Ann", *SCORES]]
    assert "above the usual 155" in paste(golfer, text_of(rows)).warnings.toPlainText()
    golfer.click("Import")
    (tee,), (played,) = golfer.library.courses[0].tees, kept(golfer)
    assert (tee.name, tee.slope) == (played.tee.name, played.tee.slope) == ("Black", 163)


def test_a_file_dropped_on_the_rounds_tab_stays_there_whatever_its_alphabet(user, tmp_path):
    rows = [["Игрок", *HOLES], ["Оля", *SCORES], ["Иван Петров", *PARS]]
    (path := tmp_path / "card.csv").write_text(text_of(rows, ";"), "cp1251")
    user.open_tab("Rounds")
    drop(user, path)
    assert shows(user, "Found 2 rounds")
    user.choose("Alphabet", "Cyrillic")
    read(user)
    user.click("Import")
    assert (user.controller.tab.key, user.controller.scenario.name) == ("rounds", "Оля")


def test_the_cards_owner_is_offered_before_their_marker(golfer):
    paste(golfer, text_of([["Hole", *HOLES], ["Marker", *PARS], ["Score", *SCORES]]))
    golfer.click("Import")
    assert [played.strokes for played in kept(golfer)] == [tuple(SCORES)]
