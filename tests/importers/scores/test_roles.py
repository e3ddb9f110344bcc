"""Telling rounds from what only stands beside them, and obeying the golfer's corrections."""

from itertools import accumulate

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lvbgui.importers.scores.decoding import contents_of_file, contents_of_text
from lvbgui.importers.scores.guessing import tables_in
from lvbgui.importers.scores.reading import read_tables
from lvbgui.importers.scores.roles import NO_CORRECTIONS, CellRole
from lvbgui.scorecards import ScorecardError, read_scorecard
from tests.support.score_cards import (
    FIELD,
    HOLES,
    MADE,
    NET,
    OTHERS,
    PARS,
    SCORES,
    by_hole,
    reading_of,
    rounds_of,
    text_of,
    turned,
)

TO_PAR = [score - par for score, par in zip(SCORES, PARS, strict=True)]
ANN = [("Ann", by_hole(SCORES))]
NAMES = [
    *("Tom Bunker", "Sandy Lyle", "Pen Fir", "April Chips", "Minnie Driver", "Ball", "Green"),
    *("Mark 2", "Julia 1", "Declan 3", "Player 2", "Jason Day", "Day", "Best", "Max", "Marker"),
    *("Hal", "Si", "M", "Back", "Tee", "Annette", "Parker", "Jim Gross", "Paulo Netto"),
    *("Team A", "Target", "Opponent"),
]
NOT_ROUNDS = {
    "Bunker": [0, 1, "", "", 1, 0, 0, 2, 0] * 2,
    "Sand Shots": ["—"] * 17 + [1],
    "Ann's chips": [1, 2, 0] * 6,
    "Vs": [f"{over:+}" if over else "E" for over in TO_PAR],
    "Over": TO_PAR,
    "So far": list(accumulate(SCORES)),
    "Ann score": list(accumulate(TO_PAR)),
    "Owls": ["AS", "1UP", "2UP", "1UP", "AS", "1DN"] * 3,
    "Lead": [0, 1, 0, 1, 1, 2, 1, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 8],
    "Stab": [3, 2, 3, 2, 0, 4, 2, 3, 2] * 2,
    "Used": ["1W", "7i", "3W"] * 6,
    "Ann net": NET,
    "Ann Netto": NET,
    "Best ball": PARS,
    "Handicap": [1, 0, 1] * 6,
    "": NET,
    "Ann": NET,
}


def listed(rounds, *more):
    return [[name, h, cells[h - 1], *more] for name, cells in rounds for h in HOLES]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_no_heading_and_no_date(name):
    both = [*ANN, (name, by_hole(OTHERS))]
    card = [["Hole", *HOLES], ["Par", *PARS], ["Ann", *SCORES], [name, *OTHERS]]
    season = [["Date", "Player", *HOLES], ["3 May", "Ann", *SCORES], ["3 May", name, *OTHERS]]
    long = [["Player", "Hole", "Score"], *listed([("Ann", SCORES), (name, OTHERS)])]
    for rows in card, turned(card), season, long:
        assert (rounds_of(rows), reading_of(rows).warnings) == (both, [])


def test_gross_is_no_surname_beside_net():
    assert rounds_of([["Hole", *HOLES], ["Ann Gross", *SCORES], ["Ann Net", *NET]]) == ANN


@pytest.mark.parametrize("title", NOT_ROUNDS)
@pytest.mark.parametrize("turn", [list, turned])
def test_a_series_that_is_no_round_is_left_out_without_a_warning(title, turn):
    card = [["Hole", *HOLES], ["Par", *PARS], ["Ann", *SCORES], [title, *NOT_ROUNDS[title]]]
    if title == "Ann Netto":
        card[2][0] = "Ann Brutto"
    assert (rounds_of(turn(card)), reading_of(turn(card)).warnings) == (ANN, [])


@pytest.mark.parametrize(("title", "kept"), [("Best", []), ("Cy", ["Cy"]), ("Team A", ["Team A"])])
def test_the_best_of_the_other_rounds_is_kept_with_a_warning_unless_it_says_so(title, kept):
    best = map(min, SCORES, OTHERS)
    reading = reading_of([["Hole", *HOLES], ["Ann", *SCORES], ["Bob", *OTHERS], [title, *best]])
    assert [played.player for played in reading.rounds] == ["Ann", "Bob", *kept]
    assert len(reading.warnings) == len(kept)


@pytest.mark.parametrize("title", ["Pars", "Course Par", "PAR 72", "Par (M)", "Elm Park par", ""])
def test_pars_are_no_player(title):
    reading = reading_of([["Hole", *HOLES], [title, *PARS], ["Ann", *SCORES]])
    assert (len(reading.rounds), reading.courses[0].tees[0].pars) == (1, by_hole(PARS))
    assert bool(reading.warnings) == (not title)


def test_pars_above_the_hole_numbers():
    reading = reading_of([["Par", *PARS], ["Hole", *HOLES], ["Ann", *SCORES]])
    assert (reading.rounds[0].tee.pars, reading.warnings) == (by_hole(PARS), [])


@pytest.mark.parametrize("heading", ["round_score", "Total", "Total Score", "Gross", "Handicap"])
def test_a_fact_of_the_whole_round_beside_each_hole(heading):
    rows = [["Player", "Hole", "Score", heading], *listed([("Ann", SCORES)], 88)]
    (tee,) = reading_of(rows).courses[0].tees
    assert (rounds_of(rows), tee.lengths, tee.stroke_indexes) == (ANN, {}, {})
    assert not reading_of(rows).warnings


@pytest.mark.parametrize("heading", ["Name", "id", "Round", "", "Unnamed: 0"])
def test_row_numbers_are_no_players_and_no_rounds(heading):
    rows = [[heading, "Hole", "Score"], *([f"{h + 100}.0", h, SCORES[h - 1]] for h in HOLES)]
    assert rounds_of(rows) == [("", by_hole(SCORES))]


def test_odd_spaces_make_no_other_player():
    rows = listed([("Ann Moss", SCORES)])
    rows[0][0], rows[1][0] = "Ann\u00a0Moss", "Ann\nMoss "
    assert rounds_of([["Player", "Hole", "Score"], *rows]) == [("Ann Moss", by_hole(SCORES))]


def test_golfing_words_in_a_course_or_a_game():
    rows = [["Course: Sandy Point"], ["Date", "Game", *HOLES], ["3 May", "Stableford", *SCORES]]
    assert [played.course.name for played in reading_of(rows).rounds] == ["Sandy Point"]


def test_a_total_under_the_courses_is_no_course():
    rows = [["Course", *HOLES], ["Elm", *SCORES], ["Total", *SCORES]]
    assert [course.name for course in reading_of(rows).courses] == ["Elm"]


def test_a_time_for_each_hole():
    rows = [[f"2026-05-03 10:{3 * h:02}:00", h, SCORES[h - 1]] for h in HOLES]
    (played,) = reading_of([["timestamp", "hole", "strokes"], *rows]).rounds
    assert (played.label, played.strokes) == ("2026-05-03", by_hole(SCORES))


@pytest.mark.parametrize(
    ("captions", "left", "right", "read"),
    [
        (("Gross", "Net"), SCORES, NET, [SCORES]),
        (("Net", "Gross"), NET, SCORES, [SCORES]),
        (("Player", ""), SCORES, NET, [SCORES]),
        (("Player", ""), SCORES, [2] * 18, [SCORES]),
        (("Player", ""), SCORES, OTHERS, [SCORES, OTHERS]),
    ],
)
def test_holes_that_are_numbered_again_to_the_right(captions, left, right, read):
    rows = [
        [captions[0], *HOLES, "Total", "", captions[1], *HOLES, "Total"],
        ["Ann", *left, sum(left), "", "Ann", *right, sum(right)],
    ]
    assert rounds_of(rows) == [("Ann", by_hole(each)) for each in read]
    assert not reading_of(rows).warnings


@pytest.mark.parametrize("heading", ["Score", "Total"])
def test_a_total_that_is_to_par_or_net_is_not_checked(heading):
    for less in 72, 12:
        rounds = [["Ann", *each, sum(each) - less] for each in (SCORES, OTHERS, PARS)]
        assert not reading_of([["Player", *HOLES, heading], *rounds]).warnings


@pytest.mark.parametrize("net", [[["Net", *HOLES]], [["Net scores"], ["Player", *HOLES]]])
def test_a_second_table_of_net_scores(net):
    assert rounds_of([["Player", *HOLES], ["Ann", *SCORES], *net, ["Ann", *NET]]) == ANN


def test_twice_round_nine_holes():
    headings = ["Hole", *HOLES[:9], "Out", *HOLES[:9], "In"]
    assert rounds_of([headings, ["Ann", *SCORES[:9], 47, *SCORES[9:], 41]]) == ANN


@pytest.mark.parametrize(("name", "beside"), [("Elm Golf Club", "putts"), ("Elm", "course_par")])
def test_a_bare_name_may_head_the_course(name, beside):
    (played,) = reading_of([["name", beside, *HOLES], [name, 72, *SCORES]]).rounds
    assert (played.player, played.course.name) == ("", name)


def test_first_and_last_names_are_joined():
    rows = [["Player ID", "First name", "Last name", *HOLES], [7, "Ann", "Moss", *SCORES]]
    assert rounds_of(rows) == [("Ann Moss", by_hole(SCORES))]


def test_a_sheet_of_pars_serves_every_tee(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Course", "Tee", "Date", *HOLES])
    book.active.append(["Elm", "Red", "2026-05-03", *SCORES])
    sheet = book.create_sheet("Pars")
    sheet.append(["Course", *HOLES])
    sheet.append(["Elm", *PARS])
    book.save(tmp_path / "book.xlsx")
    card = read_scorecard(tmp_path / "book.xlsx")
    assert (card.pars, len(card.rounds), card.warnings) == (by_hole(PARS), 1, [])


def test_pick_ups_are_told_from_blanks():
    rows = [
        ["Hole", *HOLES, "Total"],
        ["Ann", *SCORES[:11], *["X", "nr", "P", "p/u", "-", "0"], "", 88],
    ]
    reading = reading_of(rows)
    assert (reading.rounds[0].picked_up, reading.warnings) == ((12, 13, 14, 15), [])


@pytest.mark.parametrize(
    ("slope", "kept", "warning"),
    [(155, 155, None), (163, 163, "above the usual 155"), (250, None, "250 is left out")],
)
def test_a_steep_slope(slope, kept, warning):
    reading = reading_of([[f"Slope {slope}"], ["Hole", *HOLES], ["Ann", *SCORES], ["Bob", *PARS]])
    assert reading.rounds[0].tee.slope == kept
    assert [warning in each for each in reading.warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (text_of([["Hole", *HOLES], ["Ann", *TO_PAR]]), "“Ann” is left out: it is too low"),
        (text_of([["Hole", *HOLES], ["Net", *NET]]), "“Net” is not gross scores"),
        (text_of([["Ann", *SCORES]]), "no heading numbers them"),
        ("<html><table><tr><td>1</td></tr></table>", "web page"),
        ("%PDF-1.7", "PDF"),
        ('{"pulls": []}', "This is JSON"),
        ("Date,Hole,Score\n", "found, but no pars or scores"),
        ("\n", "empty"),
    ],
)
def test_a_refusal_gives_the_true_cause(text, cause, tmp_path):
    (tmp_path / "file").write_text(text, "utf-8")
    with pytest.raises(ScorecardError, match=cause):
        read_scorecard(tmp_path / "file")


def corrected(rows, of_rows=(), of_columns=()):
    sheets, corrections = contents_of_text(text_of(rows)).sheets, NO_CORRECTIONS
    for at, role in of_rows:
        corrections = corrections.with_row(tables_in(sheets, corrections)[0], at, role)
    for at, role in of_columns:
        corrections = corrections.with_column(tables_in(sheets, corrections)[0], at, role)
    reading = read_tables(tables_in(sheets, corrections))
    return [(played.player, played.strokes) for played in reading.rounds]


def test_a_chosen_role_beats_the_title_and_the_values():
    rows = [["Hole", *HOLES], ["Ann", *SCORES], ["Nett", *[2] * 18]]
    chosen = [(1, CellRole.UNUSED), (2, CellRole.SCORE)]
    assert corrected(rows, of_rows=chosen) == [("Nett", by_hole([2] * 18))]


def test_headings_in_an_unknown_language_need_one_choice():
    rows = [["Väylä", "Ann"], *zip(HOLES, SCORES, strict=True)]
    assert corrected(rows, of_columns=[(0, CellRole.HOLE_NUMBERS)]) == ANN


def test_files_without_headings():
    unnamed = [("", by_hole(SCORES))]
    assert corrected([SCORES]) == corrected(zip(HOLES, SCORES, strict=True)) == unnamed
    assert corrected([[score] for score in SCORES], of_columns=[(0, CellRole.SCORE)]) == unnamed
    assert corrected([["Ann", 14, *SCORES[:9], 47, *SCORES[9:], 41, 88]]) == ANN
    assert corrected([["Ann", 14, *SCORES]], of_columns=[(1, CellRole.UNUSED)]) == ANN


def test_a_diary_without_headings_names_its_courses():
    sheets = contents_of_text((FIELD / "no_heading.csv").read_text()).sheets
    courses = read_tables(tables_in(sheets)).courses
    assert [course.name for course in courses] == ["Alder Vale Front", "Birch Down"]


def test_a_chosen_column_holds_under_each_repeat_of_its_headings():
    card = [["Who for", "Hole", *HOLES], ["Elm", "Ann", *SCORES]]
    assert corrected(card * 2, of_columns=[(0, CellRole.UNUSED), (1, CellRole.PLAYER)]) == ANN * 2


@settings(max_examples=300)
@given(
    st.sampled_from([*sorted(FIELD.glob("*.csv")), MADE / "card.csv", MADE / "no_holes.csv"]),
    st.lists(st.tuples(st.booleans(), st.integers(0, 40), st.sampled_from(CellRole)), max_size=6),
)
def test_any_choice_of_roles_is_read_or_refused(path, choices):
    sheets, corrections = contents_of_file(path).sheets, NO_CORRECTIONS
    for of_a_row, at, role in choices:
        table = tables_in(sheets, corrections)[-1]
        if of_a_row:
            corrections = corrections.with_row(table, at % table.span.stop, role)
        else:
            corrections = corrections.with_column(table, at % len(table.columns), role)
    try:
        reading = read_tables(tables_in(sheets, corrections))
    except ScorecardError as error:
        assert str(error).endswith(".")
    else:
        assert all(course.tees for course in reading.courses)
        assert all(played.total or min(played.strokes.values()) >= 1 for played in reading.rounds)


@pytest.mark.parametrize("headings", ["2024,2025", "46115,46122"])
def test_columns_that_are_headed_by_a_long_number_are_rounds(headings, tmp_path):
    rows = [f"{hole},{score},{score + 1}" for hole, score in by_hole(SCORES).items()]
    (path := tmp_path / "down.csv").write_text("\n".join([f"Hole,{headings}", *rows]))
    totals = [sum(played.strokes.values()) for played in read_scorecard(path).rounds]
    assert totals == [sum(SCORES), sum(SCORES) + len(SCORES)]
