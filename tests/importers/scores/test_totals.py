"""Rounds that are known only by their totals."""

import pytest

from lvbgui.importers.scores.conversion import Venue, rounds_from
from lvbgui.importers.scores.decoding import contents_of_text
from lvbgui.importers.scores.guessing import tables_in
from lvbgui.importers.scores.reading import read_tables
from lvbgui.importers.scores.roles import NO_CORRECTIONS, CellRole
from lvbgui.scorecards import ScorecardError, read_scorecard
from tests.support.score_cards import HOLES, PARS, SCORES, by_hole, reading_of, text_of

HEADINGS = ["Date", "Course", "Score", "Rating", "Slope"]
ROWS = [["2026-05-03", "Elm", 91, 71.2, 128], ["2026-05-10", "Elm", 44, 35.4, 124]]
READ = [("2026-05-03", "Elm", 91, 18, 71.2, 128), ("2026-05-10", "Elm", 44, 9, 35.4, 124)]


def totals_of(rows):
    reading = reading_of(rows)
    return [
        (r.label, r.course.name, r.total, r.holes, r.tee.rating, r.tee.slope)
        for r in reading.rounds
        if r.total
    ], reading.warnings


@pytest.mark.parametrize(
    "rows",
    [
        [HEADINGS, *ROWS],
        [["My rounds"], [], HEADINGS, *ROWS, ["Average", "", 67.5], ["Best", "", 44]],
        [
            ["Score", "Date Played", "Course Name", "C.R./Slope", "PCC", "Diff."],
            *([f"{r[2]}H", r[0], r[1], f"{r[3]}/{r[4]}", "-", 17.5] for r in ROWS),
        ],
        [
            ["#", "Date", "Course", "Gross", "Adjusted Gross", "Net", "Points", "CR", "Slope"],
            *([n, *r[:2], r[2] + 2, r[2], r[2] - 9, 34, *r[3:]] for n, r in enumerate(ROWS, 1)),
        ],
        [HEADINGS, *([*r[:2], *(f"{number:.2E}" for number in r[2:])] for r in ROWS)],
        [[*HEADINGS, "Holes"], [*ROWS[0], 18], [*ROWS[1], 9]],
    ],
)
def test_lists_as_golfers_and_handicap_apps_keep_them(rows):
    assert totals_of(rows) == (READ, [])


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        (["3 May", "Elm", 36, 71.2, 128, ""], "36 is left out. For a nine, put 9"),
        (["3 May", "Elm", 58, 71.2, 128, ""], "58 is left out"),
        (["3 May", "Elm", 66, 71.2, 128, 13], "a total for 13 holes is left out"),
        (["3 May", "Elm", "9l", 71.2, 128, 18], "left out"),
        (["3 May", "Elm", 90, "7l.2", 128, 18], "so 7l.2 is left out"),
    ],
)
def test_what_cannot_be_used_is_pointed_out(row, warning):
    _, (said,) = totals_of([[*HEADINGS, "Holes"], *ROWS, row])
    assert said.startswith("Row 4") and warning in said


def test_a_nine_with_the_rating_of_eighteen_is_kept_on_half():
    found = reading_of([[*HEADINGS, "Holes"], [*ROWS[1][:3], 70.8, 124, 9]]).rounds
    (played,) = rounds_from(found, lambda _: Venue("Elm"), True)
    assert (played.holes_played, played.tee.rating) == (9, 35.4)


def test_a_league_is_read_once_its_columns_have_the_role_total():
    rows = [["Date", "Ann", "Bob"], ["2026-05-03", 91, 84], ["2026-05-10", "-", 45]]
    with pytest.raises(ScorecardError, match="No holes were found"):
        reading_of(rows)
    sheets, corrections = contents_of_text(text_of(rows)).sheets, NO_CORRECTIONS
    for at in 1, 2:
        corrections = corrections.with_column(tables_in(sheets)[0], at, CellRole.TOTAL)
    rounds = read_tables(tables_in(sheets, corrections)).rounds
    assert sorted((r.player, r.label, r.total, r.holes) for r in rounds) == [
        ("Ann", "2026-05-03", 91, 18),
        ("Bob", "2026-05-03", 84, 18),
        ("Bob", "2026-05-10", 45, 9),
    ]


def test_a_column_that_may_be_another_player_is_asked_about():
    found, (said,) = totals_of([["Date", "Score", "Opponent"], ["3 May", 91, 84]])
    assert [each[2] for each in found] == [91] and "“Opponent” is left out" in said


def test_a_diary_in_which_some_rounds_have_only_a_total(tmp_path):
    rows = [["Date", *HOLES, "Total"], ["Par", *PARS, 72], ["3 May", *[""] * 18, 95]]
    rows += [["9 May", *SCORES, 88], ["16 May", *[""] * 18, 0]]
    assert totals_of(rows) == ([("3 May", "", 95, 18, None, None)], [])
    (tmp_path / "diary.csv").write_text(text_of(rows))
    card = read_scorecard(tmp_path / "diary.csv")
    assert (card.pars, [each.strokes for each in card.rounds]) == (by_hole(PARS), [by_hole(SCORES)])
    assert card.warnings == ["Rounds that have only a total are left out: 1 of them."]


def test_a_player_who_handed_in_only_a_total():
    rows = [["Year", "Pelaaja", *HOLES, "Total"], [2026, "Ann", *SCORES, 88]]
    rounds = reading_of([*rows, ["", "Bob", *[""] * 18, 95]]).rounds
    assert [(each.player, each.total) for each in rounds] == [("Ann", None), ("Bob", 95)]


def test_a_total_does_not_count_again_beside_its_holes():
    rows = [
        ["Date", *HOLES],
        ["3 May", *SCORES],
        [],
        ["Date", "Total"],
        ["03/05", 88],
        ["9 May", 93],
    ]
    assert [each.total for each in reading_of(rows).rounds] == [None, 93]


@pytest.mark.parametrize(
    ("listed", "kept"),
    [
        ([(3, 86)], [86]),
        ([(3, 86), (3, 88)], [86]),
        ([(3, 95), (4, 72)], [95]),
        ([(3, 44), (4, 72)], [44]),
        ([(3, 86), (4, 72)], []),
    ],
)
def test_a_total_beside_a_card_is_the_days_other_round_unless_it_is_adjusted(listed, kept):
    cards = [["Date", *HOLES], ["2026-05-03", *SCORES], ["2026-05-04", *PARS], []]
    totals = [[f"2026-05-0{day}", total] for day, total in listed]
    found, (said,) = totals_of([*cards, ["Date", "Total"], *totals])
    assert ([each[2] for each in found], "other round" in said) == (kept, bool(kept))


def test_a_round_at_no_named_course_borrows_no_rating():
    found, _ = totals_of([HEADINGS, ["3 May", "", 91, 71.2, 128], ["9 May", "", 95]])
    assert [each[-2:] for each in found] == [(71.2, 128), (None, None)]


def test_read_scorecard_needs_holes(tmp_path):
    (tmp_path / "totals.csv").write_text(text_of([HEADINGS, *ROWS]))
    with pytest.raises(ScorecardError, match="only each round's total"):
        read_scorecard(tmp_path / "totals.csv")
