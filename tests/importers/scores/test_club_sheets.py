"""Cards and sheets as clubs print them and golfers fill them in."""

import openpyxl
import pytest

from lvbgui.scorecards import ScorecardError, read_scorecard
from tests.support.score_cards import (
    HOLES,
    INDEXES,
    NET,
    OTHERS,
    PARS,
    SCORES,
    by_hole,
    reading_of,
    rounds_of,
    turned,
)

ANN = [("Ann", by_hole(SCORES))]
BOTH = [*ANN, ("Bob", by_hole(OTHERS))]
CARD = [["Hole", *HOLES], ["Par", *PARS], ["SI", *INDEXES]]
FRONT, BACK = by_hole(SCORES[:9]), by_hole(SCORES[9:], 10)


def read_quietly(rows):
    assert reading_of(rows).warnings == []
    return rounds_of(rows)


@pytest.mark.parametrize(
    "headings",
    [
        [["", "", "Ann", "", "Bob", ""], ["Hole", "Par", "Gross", "Net", "Gross", "Net"]],
        [["Hole", "Par", "Ann", "", "Bob", ""], ["", "", "Gross", "Net", "Gross", "Net"]],
    ],
)
def test_names_over_two_rows_of_headings(headings):
    rows = [*headings, *turned([HOLES, PARS, SCORES, NET, OTHERS, NET])]
    assert read_quietly(rows) == BOTH
    assert reading_of(rows).rounds[0].tee.pars == by_hole(PARS)


def test_a_name_on_a_row_to_itself():
    rows = [*CARD, ["Ann"], ["Gross", *SCORES], ["Net", *NET], ["Bob"], ["Gross", *OTHERS]]
    assert read_quietly(rows) == BOTH


@pytest.mark.parametrize(
    ("names", "read"),
    [
        (["Ann", "", "Bob", ""], ["Ann", "Ann", "Bob", "Bob"]),
        (["Ann", '"', "Bob", '"'], ["Ann", "Ann", "Bob", "Bob"]),
        (["", "Guest", "", ""], ["", "Guest", "", ""]),
    ],
)
def test_a_name_that_is_written_once(names, read):
    rows = [[name, f"{day} May", *SCORES] for day, name in enumerate(names, 1)]
    assert [name for name, _ in read_quietly([["Player", "Date", *HOLES], *rows])] == read


def test_a_day_that_is_written_once():
    rows = [["3 May", "Elm", "Ann", *SCORES], ["", "", "Bob", *OTHERS], ["", "", "Bob", *PARS]]
    rounds = reading_of([["Date", "Course", "Player", *HOLES], *rows]).rounds
    assert [(each.label, each.course.name) for each in rounds[:2]] == [("3 May", "Elm")] * 2
    assert rounds[2].label == ""


def test_the_holes_own_names_are_no_players():
    names = ["Name", *(f"Long {letter}" for letter in "ABCDEFGHIJKLMNOPQR")]
    assert read_quietly(turned([*CARD, names, ["Ann", *SCORES], ["Bob", *OTHERS]])) == BOTH
    assert read_quietly(turned([*CARD, ["Name", *[""] * 18], ["Ann", *SCORES]])) == ANN
    assert read_quietly(turned([*CARD, names, ["Score", *SCORES]])) == [("", by_hole(SCORES))]


@pytest.mark.parametrize("turn", [list, turned])
def test_net_scores_under_any_title_follow_the_stroke_indexes(turn):
    rows = turn([*CARD, ["Ann", *SCORES], ["After", *NET]])
    assert rounds_of(rows) == ANN
    assert "“After” is left out" in reading_of(rows).warnings[0]
    level = [score - hole % 2 for hole, score in enumerate(SCORES)]
    assert len(read_quietly(turn([*CARD, ["Ann", *SCORES], ["Bob", *level]]))) == 2


def test_a_count_of_pars_is_no_second_course():
    reading = reading_of([*CARD, ["Ann", *SCORES], ["Pars", *[3, 5, 2] * 6]])
    assert [course.tees[0].pars for course in reading.courses] == [by_hole(PARS)]


def test_pars_in_a_panel_of_their_own_are_no_round():
    rows = [["", "Par", *[""] * 17, "Score"], ["Player", *HOLES, *HOLES], ["Ann", *PARS, *SCORES]]
    assert read_quietly(rows) == ANN


def test_a_par_in_each_holes_heading():
    headings = (f"Hole {hole} (Par {par})" for hole, par in by_hole(PARS).items())
    assert read_quietly([["Your name", *headings], ["Ann", *SCORES]]) == ANN


def test_nines_under_each_other_that_are_both_numbered_from_one():
    rows = [["Hole", *HOLES[:9], "Out"], ["Ann", *SCORES[:9], 47]]
    rows += [["Hole", *HOLES[:9], "In", "Total"], ["Ann", *SCORES[9:], 41, 88]]
    assert read_quietly(rows) == ANN


def test_a_column_says_which_nine():
    nines = [("3 May", "Front", SCORES[:9]), ("9 May", "Back", SCORES[9:])]
    across = [["Date", "Nine", *HOLES[:9], "Total"]]
    across += [[day, nine, *scores, sum(scores)] for day, nine, scores in nines]
    down = [[day, nine, *each] for day, nine, scores in nines for each in enumerate(scores, 1)]
    for rows in across, [["Date", "Front/Back", "Hole", "Score"], *down]:
        assert read_quietly(rows) == [("", FRONT), ("", BACK)]
    assert rounds_of([["Date", "Pin", "Hole", "Score"], *down])[1] == ("", by_hole(SCORES[9:]))


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        (["Bob", *(f"{score}/2" for score in OTHERS)], "“Bob” is left out"),
        (["Bob", *(f"{score} (2)" for score in OTHERS)], "“Bob” is left out"),
        (["Bob", *(f"{score}*" for score in OTHERS)], "“Bob” is left out"),
        (["May Stableford", *OTHERS], "“May Stableford” is left out"),
        (["Max score", *(par + 2 for par in PARS)], "“Max score” is left out"),
        (["Pace", *[12, 14, 15] * 6], "“Pace” is very high"),
        (["Full swings", *[2, 3, 4] * 6], "“Full swings” is very low"),
    ],
)
def test_a_doubtful_row_is_pointed_out(row, warning):
    (said,) = reading_of([*CARD, ["Score", *SCORES], row]).warnings
    assert said.startswith(f"Row 5: {warning}")


def test_a_word_among_dates_is_pointed_out():
    rows = [["Date", *HOLES], ["3 May", *SCORES], ["9 May", *PARS], ["Doubles", *OTHERS]]
    (said,) = reading_of(rows).warnings
    assert said.startswith("Row 4: “Doubles” is not a date")


@pytest.mark.parametrize(("titles", "warnings"), [("Ann Bob", 1), ("May June", 0), ("25 26", 0)])
def test_sheets_that_may_be_of_different_players(titles, warnings, tmp_path):
    book = openpyxl.Workbook()
    for title in titles.split():
        sheet = book.create_sheet(title)
        sheet.append(["Date", *HOLES])
        sheet.append(["2026-05-03", *SCORES])
    book.save(tmp_path / "book.xlsx")
    card = read_scorecard(tmp_path / "book.xlsx")
    assert (len(card.rounds), len(card.warnings)) == (2, warnings)


def test_holes_that_head_both_a_score_and_its_points():
    with pytest.raises(ScorecardError, match="hole 1 heads two columns"):
        reading_of([["Player", *sorted([*HOLES] * 2)], ["Ann", *[5, 2] * 18]])


@pytest.mark.parametrize("corner", ["Hole", "", "Elm Park", "Name"])
@pytest.mark.parametrize("label", ["03/04/2026", "2026-04-03", "3 May", "Round 1"])
def test_a_date_among_the_titles_labels_its_round(corner, label):
    rows = [[corner, *HOLES], ["Metres", *[300] * 18], ["Par", *PARS], [label, *SCORES]]
    rows += [["Putts", *[2] * 18], ["Ann", *OTHERS]]
    for some, wanted in (rows[:4], [("", label)]), (rows, [("", label), ("Ann", "")]):
        assert [(played.player, played.label) for played in reading_of(some).rounds] == wanted


@pytest.mark.parametrize(
    "row",
    [
        ["Double bogey", *(par + 2 for par in PARS)],
        ["Iron", *[7, 5, 9, 6, 8, 7] * 3],
        ["Punten", *[3, 4, 2, 5, 3, 4] * 3],
    ],
)
def test_limits_clubs_and_points_are_no_rounds(row):
    assert read_quietly([*CARD, ["Ann", *SCORES], row]) == ANN


def test_an_eclectic_is_no_round_but_its_dated_rows_are():
    best = [["Eclectic"], ["Name", *HOLES], ["Ann", *map(min, SCORES, OTHERS)]]
    assert read_quietly([*CARD, ["Ann", *SCORES], *best]) == ANN
    assert rounds_of([["Eclectic", *HOLES], ["3 May", *SCORES]]) == [("", by_hole(SCORES))]


@pytest.mark.parametrize(
    "kinds", [{"Par": PARS, "Score": SCORES, "Net": NET}, {"Stableford": SCORES}]
)
def test_a_type_column_says_which_rows_are_scores(kinds):
    rows = [[hole, kind, row[hole - 1]] for kind, row in kinds.items() for hole in HOLES]
    found = read_quietly([["Hole", "Type", "Value"], *rows])
    assert [strokes for _, strokes in found] == [by_hole(SCORES)]


@pytest.mark.parametrize(
    ("cells", "gaps"),
    [
        ("555-5555555555 555", [4, 15]),
        ("-55555X-5555555550", [1, 8, 18]),
        ("55---5555555555555", [3, 4, 5]),
        ("55555555-         ", [9]),
        ("5555555555555555--", []),
        ("555------555555555", []),
        ("         555555555", []),
    ],
)
def test_only_short_gaps_may_be_pick_ups(cells, gaps):
    (played,) = reading_of([*CARD, ["Ann", *cells]]).rounds
    assert list(played.gaps) == gaps
