"""What names a round, what only sums rounds up, and what is never dropped in silence."""

import openpyxl
import pytest

from lvbgui.importers.scores.decoding import contents_of_file
from lvbgui.importers.scores.reading import read
from tests.support.score_cards import (
    HOLES,
    INDEXES,
    OTHERS,
    PARS,
    SCORES,
    by_hole,
    reading_of,
    rounds_of,
    turned,
)

CARD = [["Hole", *HOLES], ["Par", *PARS], ["Ann", *SCORES]]
ANN, BOB = ("Ann", by_hole(SCORES)), ("Bob", by_hole(OTHERS))
WHITE, RED = ([first + 7 * hole for hole in HOLES] for first in (300, 250))


def tees_of(reading):
    return [(t.name, t.rating, t.slope) for course in reading.courses for t in course.tees]


@pytest.mark.parametrize(
    ("heading", "periods", "labels"),
    [
        ("Year", (2031, 2032), ["year 2031, round 1", "year 2032, round 1"]),
        ("Trip", ("Fife", "Kerry"), ["Fife, round 1", "Kerry, round 1"]),
    ],
)
def test_a_round_is_told_apart_by_all_that_names_it(heading, periods, labels):
    played = zip(periods, (SCORES, OTHERS), strict=True)
    rows = [[period, 1, h, scores[h - 1], 2] for period, scores in played for h in HOLES]
    reading = reading_of([[heading, "Round", "Hole", "Score", "Chips"], *rows])
    assert [(each.label, each.strokes) for each in reading.rounds] == [
        (labels[0], ANN[1]),
        (labels[1], BOB[1]),
    ]
    assert not reading.warnings


@pytest.mark.parametrize("name", ["Hole {hole}", "Entry {row}", "r{row}-h{hole}", "{row}"])
@pytest.mark.parametrize("heading", ["Name", "Player", "Round"])
def test_a_column_that_only_labels_each_row_names_no_round(heading, name):
    holes = enumerate([*by_hole(SCORES).items(), *by_hole(OTHERS).items()], 1)
    rows = [[name.format(row=row, hole=hole), hole, score] for row, (hole, score) in holes]
    assert rounds_of([[heading, "Hole", "Score"], *rows]) == [("", ANN[1]), ("", BOB[1])]


@pytest.mark.parametrize(
    "summary",
    [
        [["Points", "Thu", "Fri", "Sat"], ["Ann", 8, 6, 7], ["Bob", 5, 9, 4]],
        [["Against par", 1, 2, 3, 4], ["Ann", 12, 9, 14, 11]],
        [["Leaders"], ["Pos", "Name", "R1", "R2"], [1, "Ann", 88, 91], [2, "Bob", 89, 93]],
        [["Player", *range(1, 13)], ["Ann", *range(96, 84, -1)]],
        [["Sum of Score", "Column Labels"], ["Row Labels", *HOLES], ["Ann", *[9, 11, 10] * 6]],
        [["Average of Score"], ["Player", *HOLES], ["Ann", *OTHERS]],
    ],
)
def test_a_summary_is_not_holes_and_its_players_are_not_tees(summary):
    reading = reading_of([*CARD, [], *summary])
    assert [(each.player, each.strokes) for each in reading.rounds] == [ANN]
    assert (tees_of(reading), reading.warnings) == ([("", None, None)], [])


def test_a_pivot_table_that_runs_down_on_its_own_sheet(tmp_path):
    book = openpyxl.Workbook()
    pivot = [["Row Labels", "Ann"], *by_hole([2 * score for score in SCORES]).items()]
    for sheet, rows in (book.active, CARD), (book.create_sheet("Pivot"), pivot):
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    reading = read(contents_of_file(tmp_path / "book.xlsx"))
    assert (len(reading.rounds), reading.warnings) == (1, [])


def test_an_opponents_column_is_a_round():
    rows = turned([["Hole", *HOLES], ["Score", *SCORES], ["Opponent", *OTHERS]])
    assert rounds_of(rows) == [("", ANN[1]), ("Opponent", BOB[1])]
    named = turned([["Player", *["Ann"] * 18], *turned(rows), ["Chips", *[0, 1, 2] * 6]])
    assert rounds_of(named) == [ANN, ("Opponent", BOB[1])]


@pytest.mark.parametrize(
    "ratings",
    [
        [["Tee", "Rating", "Slope"], ["White", 71.2, 128], ["Red", 69, 120]],
        [["Tees", "Par", "Slope", "CR"], ["White", 72, 128, 71.2], ["Red", 72, 120, 69]],
        [["White: rating 71.2, slope 128"], ["Red: rating 69.0, slope 120"]],
        [["White tees 71.2/128"], ["Red tees 69.0/120"]],
    ],
)
def test_ratings_above_or_below_the_card_go_to_their_tees(ratings):
    card = [*CARD[:2], ["White", *WHITE], ["Red", *RED]]
    for rows in [*ratings, [], *card], [*card, [], *ratings]:
        reading = reading_of(rows)
        assert tees_of(reading) == [("White", 71.2, 128), ("Red", 69, 120)]
        assert not reading.warnings


def test_ratings_at_the_foot_of_each_tees_column():
    card = turned([*CARD[:2], ["White", *WHITE], ["Red", *RED]])
    reading = reading_of([*card, ["Rating", "", 71.2, 69], ["Slope", "", 128, 120]])
    assert tees_of(reading) == [("White", 71.2, 128), ("Red", 69, 120)]


@pytest.mark.parametrize(("heading", "when"), [("Date", "3 May"), ("Round", 7)])
def test_two_courses_on_one_day_sorted_by_hole(heading, when):
    played = {"Elm": SCORES, "Oak": OTHERS}
    rows = [[when, name, h, scores[h - 1]] for h in HOLES for name, scores in played.items()]
    assert rounds_of([[heading, "Course", "Hole", "Score"], *rows]) == [("", ANN[1]), ("", BOB[1])]


def test_a_rating_that_has_no_tee_is_pointed_out():
    rows = [*CARD, ["White", *WHITE], ["Red", *RED], ["Gold", 73.4, 135]]
    (said,) = reading_of(rows).warnings
    assert said.startswith("Row 6: the rating of 73.4 and the slope of 135 are left out")


def test_each_round_keeps_its_own_rating():
    rounds = [["3 May", "Red", 71.2, 128, *SCORES], ["9 May", "Red", 70.4, 125, *OTHERS]]
    rows = [["Date", "Tee", "Rating", "Slope", *HOLES], ["Par", "", "", "", *PARS], *rounds]
    found = [(r.tee.rating, r.tee.slope, r.tee.pars) for r in reading_of(rows).rounds]
    assert found == [(71.2, 128, by_hole(PARS)), (70.4, 125, by_hole(PARS))]


@pytest.mark.parametrize("turn", [list, turned])
@pytest.mark.parametrize(
    "words", ["Лунка Пар Индекс", "ホール パー 難易度", "Dołek Norma Trudność"]
)
def test_pars_under_headings_in_another_language_are_asked_about(words, turn):
    hole, par, index = words.split()
    reading = reading_of(turn([[hole, *HOLES], [par, *PARS], [index, *INDEXES], CARD[2]]))
    (played,) = reading.rounds
    assert (played.player, played.tee.pars) == ("Ann", by_hole(PARS))
    assert f"is “{par}” the pars or a round? It is taken for the pars." in reading.warnings[0]


def test_a_round_of_pars_under_english_headings_stays_a_round():
    reading = reading_of([CARD[0], ["Bob", *PARS], CARD[2]])
    assert [each.player for each in reading.rounds] == ["Bob", "Ann"]
    assert "It is taken for a round." in reading.warnings[0]


@pytest.mark.parametrize("joint", [",", " ", "-", "; "])
def test_all_the_holes_in_one_cell(joint):
    scores, others, pars = (joint.join(map(str, each)) for each in (SCORES, OTHERS, PARS))
    rows = [["Ann", scores, 88, pars], ["Bob", f"[{others}]", 89, pars]]
    reading = reading_of([["Player", "Scores", "Total", "Pars"], *rows])
    assert [(each.player, each.strokes) for each in reading.rounds] == [ANN, BOB]
    assert (reading.rounds[0].tee.pars, reading.warnings) == (by_hole(PARS), [])


@pytest.mark.parametrize(("column", "slip"), [(0, "Anm"), (1, "30 May"), (2, "Eln")])
@pytest.mark.parametrize("hole", [1, 7, 18])
def test_a_mistyped_name_date_or_course_splits_no_round(column, slip, hole):
    played = {"Ann": SCORES, "Bob": OTHERS}
    rows = [[name, "3 May", "Elm", h, s[h - 1]] for name, s in played.items() for h in HOLES]
    rows[hole - 1][column] = slip
    rows[20][0] = "BOB"
    reading = reading_of([["Player", "Date", "Course", "Hole", "Score"], *rows])
    assert [(each.player, each.strokes) for each in reading.rounds] == [ANN, BOB]
    (said,) = reading.warnings
    assert said.startswith(f"Row {hole + 1}: hole {hole} is given to “Ann, 3 May, Elm”")


@pytest.mark.parametrize("place", [1, 9, 18])
def test_the_column_of_titles_may_stand_anywhere(place):
    reading = reading_of([[*row[1 : place + 1], row[0], *row[place + 1 :]] for row in CARD])
    (played,) = reading.rounds
    assert (played.player, played.strokes, played.tee.pars) == (*ANN, by_hole(PARS))
    assert not reading.warnings


@pytest.mark.parametrize("hole", [1, 7, 18])
def test_a_missing_column_is_pointed_out(hole):
    (said,) = reading_of([[*row[:hole], *row[hole + 1 :]] for row in CARD]).warnings
    assert f"no column is headed {hole}," in said
