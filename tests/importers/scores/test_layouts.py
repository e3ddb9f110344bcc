import pytest

from lvbgui.importers.scores.decoding import contents_of_text
from lvbgui.importers.scores.reading import read
from lvbgui.scorecards import ScorecardError, read_scorecard
from tests.support.score_cards import (
    HOLES,
    INDEXES,
    MADE,
    PARS,
    SCORES,
    by_hole,
    reading_of,
    rounds_of,
    text_of,
)


def test_a_web_card_with_several_tees():
    white, red = [300 + 10 * h for h in HOLES], [250 + 10 * h for h in HOLES]
    reading = reading_of(
        [
            ["Course: Elm Park"],
            ["Hole", *HOLES],
            ["White 71.2/128", *white],
            ["Men's Par", *PARS],
            ["Men's Hcp", *INDEXES],
            ["Red (m)", *red],
            ["Ladies' Par", 5, *PARS[1:]],
            ["Ladies' Hcp", *INDEXES[::-1]],
        ]
    )
    (course,) = reading.courses
    first, second = course.tees
    assert (course.name, first.name, first.rating, first.slope) == ("Elm Park", "White", 71.2, 128)
    assert (first.lengths, first.pars) == (by_hole(white), by_hole(PARS))
    assert (second.pars[1], second.stroke_indexes[1], second.unit) == (5, 14, "metres")
    assert not reading.rounds


def test_cells_separated_by_spaces():
    text = (MADE / "card.csv").read_text().replace(",", " ")
    reading = read(contents_of_text(text))
    assert reading.courses[0].tees[0].stroke_indexes == by_hole(INDEXES)
    assert reading.rounds[0].strokes == by_hole(SCORES)
    with pytest.raises(ScorecardError, match="Row 5: its cells do not line up"):
        read(contents_of_text(text.replace("Me 5", "Me ")))


def test_nines_side_by_side():
    rows = [[h, PARS[h - 1], SCORES[h - 1], h + 9, PARS[h + 8], SCORES[h + 8]] for h in HOLES[:9]]
    sums = ["Out", 36, 47, "In", 36, 40]
    reading = reading_of([["Hole", "Par", "Me"] * 2, *rows, sums])
    assert [played.strokes for played in reading.rounds] == [by_hole(SCORES)]
    assert reading.warnings == [
        "Row 11: In for “Me” is 40, but the holes add up to 41. The holes are used."
    ]


def test_a_season_with_a_column_for_each_date():
    rows = [[f"H{h}", SCORES[h - 1], PARS[h - 1]] for h in HOLES]
    reading = reading_of([["Date", "3 May 2026", "2026-05-10"], *rows])
    assert [(r.player, r.label) for r in reading.rounds] == [("", "3 May 2026"), ("", "2026-05-10")]


@pytest.mark.parametrize("title", ["Net", "Me (net)", "Points", "+/-", "To par", "GIR", "Average"])
def test_other_rows_are_not_rounds(title):
    rows = [["Hole", *HOLES], ["Me", *SCORES], [title, *PARS]]
    assert rounds_of(rows) == [("Me", by_hole(SCORES))]
    assert reading_of(rows).left_out == [title]


def test_an_unknown_row_too_low_for_scores_is_left_out_with_a_warning():
    reading = reading_of([["Hole", *HOLES], ["Me", *SCORES], ["Chips taken", *[1, 2] * 9]])
    assert (len(reading.rounds), reading.left_out) == (1, ["Chips taken"])
    assert "Row 3" in reading.warnings[0]


def test_a_players_handicap_is_not_a_stroke_index():
    rows = [["Hole", "Handicap", "Score"], *([h, 12, SCORES[h - 1]] for h in HOLES)]
    assert reading_of(rows).courses[0].tees[0].stroke_indexes == {}


@pytest.mark.parametrize(
    ("holes", "sizes"),
    [
        (range(1, 28), [27]),
        ([*HOLES, *HOLES], [18, 18]),
        ([*HOLES, *HOLES[9:]], [18, 9]),
        ([*HOLES[:14], *HOLES], [14, 18]),
        ([1, 2, 3, 4, 4, 6, 7, 8, 9], []),
        ([*HOLES[:10], *HOLES[9:]], []),
        (sorted([*HOLES[:9]] * 2), []),
    ],
)
def test_long_days_and_repeated_holes(holes, sizes):
    day = [["2026-05-03", hole, 5] for hole in holes]
    reading = reading_of([["Date", "Hole", "Score"], *day, ["2026-05-10", 1, 4]])
    assert [len(played.strokes) for played in reading.rounds] == [*sizes, 1]
    assert [("repeats" in warning) for warning in reading.warnings] == [True] * (not sizes)


def test_a_date_written_once_covers_its_round():
    rows = [[day * (h == 1), h, 5] for day in ("3 May", "10 May") for h in HOLES]
    reading = reading_of([["Date", "Hole", "Score"], *rows])
    assert [(r.label, len(r.strokes)) for r in reading.rounds] == [("3 May", 18), ("10 May", 18)]


def test_several_courses_give_no_pars(tmp_path):
    path = tmp_path / "two.csv"
    rows = [["Hole", *HOLES], ["Par", *PARS], ["Me", *SCORES], ["Par", *PARS[::-1]], ["Me", *PARS]]
    path.write_text(text_of(rows))
    assert (read_scorecard(path).pars, len(read_scorecard(path).rounds)) == ({}, 2)
    assert [played.tee.pars[1] for played in reading_of(rows).rounds] == [4, 5]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["Me", 5, "4.5", *SCORES[2:]], "Row 2: “4.5” on hole 2 is not a number of strokes"),
        (["Me", -1, *SCORES[1:]], "Row 2: “-1” on hole 1"),
        (["Par", 44, *PARS[1:]], "Row 2: “44” on hole 1 is not a par"),
        (["Hole", 1, 2, 2], "Row 2: hole 2 heads two columns"),
    ],
)
def test_refusals_name_the_row_and_cause(row, cause):
    with pytest.raises(ScorecardError, match=cause):
        reading_of([["Hole", *HOLES], row])


def test_an_open_quotation_mark_does_not_swallow_rounds():
    with pytest.raises(ScorecardError, match="Row 2: a quotation mark"):
        read(contents_of_text('Hole,1,2,3\n"Me,4,5,4\nYou,4,4,4\n'))


@pytest.mark.parametrize("title", ["Putts", "Best", "Max", "Total"])
def test_a_summary_under_the_dates_is_not_a_round(title):
    assert len(rounds_of([["Date", *HOLES], ["3 May", *SCORES], [title, *PARS]])) == 1
    rows = [["3 May", h, SCORES[h - 1]] for h in HOLES[:9]]
    assert len(rounds_of([["Date", "Hole", "Score"], *rows, [title, 45, 47]])) == 1


def test_lengths_and_indexes_are_known_by_their_numbers():
    rows = [["Hole", *HOLES], ["Heritage", *range(300, 318)], ["Indice", *INDEXES]]
    (tee,) = reading_of(rows).courses[0].tees
    assert (tee.name, tee.lengths[18], tee.stroke_indexes) == ("Heritage", 317, by_hole(INDEXES))


def test_holes_beyond_the_limit_are_left_out_with_a_warning():
    def warnings(holes):
        return reading_of([["Player", *range(1, holes + 1)], ["Me", *[5] * holes]]).warnings

    assert warnings(72) == []
    assert warnings(73) == ["Row 1: a round can have 72 holes, so the rest are left out."]


def test_a_damaged_hole_number_or_a_missing_title_gives_a_warning():
    assert reading_of([["Player", "l", *HOLES[1:]], ["Me", *SCORES], ["", *PARS]]).warnings == [
        "Row 1: no column is headed 1, so that hole is left out.",
        "Row 3: this row has no title. Check that it is read rightly.",
    ]


@pytest.mark.parametrize(
    "headings", [("Strokes", "Score", "Net"), ("Score", "Strokes", "Net"), ("Gross", "Si", "Score")]
)
def test_the_gross_column_is_told_from_its_neighbours(headings):
    rows = [[h, SCORES[h - 1], 1, SCORES[h - 1] - 1] for h in HOLES]
    assert rounds_of([["Hole", *headings], *rows]) == [("", by_hole(SCORES))]


def test_nines_headed_front_and_back_each_with_a_total():
    front = [["Front 9", *HOLES[:9], "Total"], ["Me", *SCORES[:9], 47], ["Score", *PARS[:9]]]
    back = [["Back 9", *HOLES[9:], "Total"], ["Me", *SCORES[9:], 88], ["Score", *PARS[9:]]]
    assert rounds_of(front + back) == [("Me", by_hole(SCORES)), ("", by_hole(PARS))]
    assert not reading_of(front + back).warnings


@pytest.mark.parametrize("spelling", ["{}.0", "{},00", " {} ", "0{}", "{:.2E}"])
def test_numbers_as_spreadsheets_format_them(spelling):
    rows = [[spelling.format(hole), spelling.format(SCORES[hole - 1])] for hole in HOLES]
    assert rounds_of([["hole_number", "num_strokes"], *rows]) == [("", by_hole(SCORES))]


@pytest.mark.parametrize(
    ("row", "warning", "rounds"),
    [
        (["Ann", 18, *SCORES[:9], 47], "47 stands under no heading", 1),
        (["Ann", *SCORES[:8], 40], "40 is the sum of its other holes", 0),
    ],
)
def test_a_row_that_may_be_misread_gives_a_warning(row, warning, rounds):
    reading = reading_of([["Player", *HOLES[:9], "Out"], ["Bob", *PARS[:9]], row])
    assert len(reading.rounds) == 1 + rounds
    assert any(warning in each for each in reading.warnings)


def test_a_total_without_a_heading_and_a_name_with_a_golfing_word():
    reading = reading_of([["Player", *HOLES], ["Shay Given", *SCORES, 88], ["Best score", *PARS]])
    assert ([r.player for r in reading.rounds], reading.warnings) == (["Shay Given", "Best"], [])


def test_a_missing_stroke_index_does_not_shift_the_others():
    reading = reading_of([["Hole", *HOLES[:9], "Out"], ["SI", 7, 3, "", *INDEXES[3:9], 66]])
    assert reading.courses[0].tees[0].stroke_indexes == by_hole([7, 3, 0, *INDEXES[3:9]])
