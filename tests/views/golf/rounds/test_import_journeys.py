"""Bringing courses and rounds in, through the real window."""

import datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from lvbgui.engine.golf.model.round import PICKED_UP
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import home_course, me
from lvbgui.views.text.formatting import number
from tests.support.importing import drop, give_role, paste, read, rename
from tests.support.paths import DATA
from tests.support.score_cards import HOLES, OTHERS, PARS, SCORES, text_of

MADE = DATA / "scorecards"
COURSE = (MADE / "course_pasted.tsv").read_text()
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
    assert golfer.numbers("Your losses")["Plays"] == [3] * 9 + [2] * 9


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


def test_an_edited_sheet_is_imported_again(golfer):
    def sheet(*rows):
        paste(golfer, text_of([["Date", "Player", *HOLES], *rows]), "Import rounds")

    slip, third = [9, *SCORES[1:]], [5] * 18
    sheet(["2026-05-01", "Ann", *slip], ["2026-05-02", "ann", *OTHERS], ["3.5.62", "Ann", *third])
    assert shows(golfer, "3 new rounds for “Ann”")
    assert shows(golfer, "2062, are not used")
    golfer.click("Import")
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    golfer.click("Delete this round")
    rows = zip((1, 2, 3), (SCORES, OTHERS, third), strict=True)
    sheet(*([f"{day} May 2026", "Ann Lee", *scores] for day, scores in rows))
    assert shows(golfer, "2 corrected rounds for “Ann”; 1 deleted earlier and left out.")
    golfer.click("Bring back 1 deleted round")
    golfer.click("Import")
    (ann,) = golfer.library.players
    assert {p.date.day: list(p.strokes) for p in ann.rounds} == {1: SCORES, 2: OTHERS, 3: third}
