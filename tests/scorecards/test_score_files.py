import csv
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lvbgui.scorecards import ScorecardError, read_scorecard
from lvbgui.scorecards.cells import MAX_BYTES, MAX_ROWS, sheets_of_text
from lvbgui.scorecards.reading import read

MADE = Path(__file__).parents[1] / "data" / "scorecards"
EXPECTED = json.loads((MADE / "expected.json").read_text())
PARS = [4, 4, 3, 5, 4, 4, 3, 4, 5, 4, 3, 4, 5, 4, 4, 3, 4, 5]
INDEXES = [7, 3, 15, 11, 1, 9, 17, 5, 13, 8, 18, 2, 12, 6, 10, 16, 4, 14]
SCORES = [5, 5, 5, 7, 5, 6, 2, 5, 7, 5, 5, 4, 6, 4, 5, 4, 3, 5]
HOLES = range(1, 19)


def by_hole(values, first=1):
    return {hole: value for hole, value in enumerate(values, first) if value}


def text_of(rows, separator=",", ending="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending).writerows(rows)
    return out.getvalue()


def reading_of(rows, separator=","):
    return read(sheets_of_text(text_of(rows, separator)))


def rounds_of(rows):
    return [(played.player, played.strokes) for played in reading_of(rows).rounds]


def assert_reads_as(path, expected):
    if expected.get("refused"):
        with pytest.raises(ValueError, match="No holes were found"):
            read_scorecard(path)
        return
    card = read_scorecard(path)
    found = {
        "pars": card.pars,
        "stroke_indexes": card.stroke_indexes,
        "rounds": [{"player": r.player, "strokes": r.strokes} for r in card.rounds],
        "warns": bool(card.warnings),
    }
    assert json.loads(json.dumps(found)) == {"warns": False} | expected


@pytest.mark.parametrize("name", EXPECTED)
def test_made_files(name):
    assert_reads_as(MADE / name, EXPECTED[name])


@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.endswith("xlsx")])
def test_made_files_saved_again(name, tmp_path):
    text = (MADE / name).read_text("cp1252")
    rows = list(csv.reader(text.splitlines(), delimiter=max(",;\t", key=text.count)))
    path = tmp_path / "again.csv"
    for case in str.upper, str.lower:
        cased = [[cell if cell in ("Me", "Partner") else case(cell) for cell in r] for r in rows]
        for separator in ",;\t|":
            for encoding in "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252":
                for ending in "\n", "\r\n", "\r":
                    path.write_bytes(text_of(cased, separator, ending).encode(encoding))
                    assert_reads_as(path, EXPECTED[name])


def across(cards, holes):
    yield ["Player", *holes, "Total"]
    yield ["Par", *(PARS[h - 1] for h in holes)]
    for name, cells in cards:
        yield [name, *(cells[h - 1] for h in holes)]
        yield ["Putts", *[2] * len(holes)]


def down(cards, holes):
    yield ["Hole", "Par", *(name for name, _ in cards), "Putts"]
    for h in holes:
        yield [h, PARS[h - 1], *(cells[h - 1] for _, cells in cards), 2]


def one_row_a_hole(cards, holes):
    yield ["Net", "Golfer", "Hole No.", "Par", "Gross", "Club"]
    for h in holes:
        for name, cells in cards:
            yield [4, name, h, PARS[h - 1], cells[h - 1], 7]


NO_SCORE = ["", 0, "X", "x", "-", "–"]
NAMES = ["Me", "José Müller", "Smith, J.", "Si Woo Kim", "Tom Best", "White", 'Al "Ace" Parr']
CELLS = st.lists(st.sampled_from([*range(3, 16), 23, *NO_SCORE]), min_size=18, max_size=18)
CARDS = st.dictionaries(st.sampled_from(NAMES), CELLS, min_size=1, max_size=4)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    CARDS,
    st.sampled_from([across, down, one_row_a_hole]),
    st.sampled_from([[HOLES], [HOLES[:9], HOLES[9:]], [HOLES[9:]], [[*HOLES[9:], *HOLES[:9]]]]),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from([[], [["Saturday medal, 2026"], []]]),
    st.integers(0, 2),
)
def test_any_card_reads_back(
    tmp_path_factory, cards, layout, blocks, separator, encoding, title, indent
):
    rows = [*title, *(row for holes in blocks for row in layout(cards.items(), holes))]
    path = tmp_path_factory.getbasetemp() / "card.csv"
    path.write_bytes(text_of([[""] * indent + row for row in rows], separator).encode(encoding))
    card = read_scorecard(path)

    holes = [hole for block in blocks for hole in block]
    scored = {
        name: {h: cells[h - 1] for h in holes if cells[h - 1] not in NO_SCORE}
        for name, cells in cards.items()
    }
    expected = [(name, strokes) for name, strokes in scored.items() if strokes]
    assert [(r.player, r.strokes) for r in card.rounds] == expected
    assert card.pars == {h: PARS[h - 1] for h in holes}
    assert not card.warnings


WORDS = "Hole Par SI Out Total Score Date Player Course Round Me Yards X 1 2 3 4 5 10 400 4.5 H1"


@settings(max_examples=400, deadline=None, derandomize=True)
@given(
    st.lists(st.lists(st.sampled_from([*WORDS.split(), "", '"']), max_size=6), max_size=8),
    st.sampled_from(",\t "),
)
def test_any_jumble_is_read_or_refused(rows, separator):
    try:
        reading = read(sheets_of_text("\n".join(map(separator.join, rows))))
    except ScorecardError as error:
        assert str(error).endswith(".")
    else:
        assert all(course.tees for course in reading.courses)
        assert all(min(played.strokes.values()) >= 1 for played in reading.rounds)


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
    reading = read(sheets_of_text(text))
    assert reading.courses[0].tees[0].stroke_indexes == by_hole(INDEXES)
    assert reading.rounds[0].strokes == by_hole(SCORES)
    with pytest.raises(ScorecardError, match="Row 5: its cells do not line up"):
        read(sheets_of_text(text.replace("Me 5", "Me ")))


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
    assert len(reading.rounds) == 1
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
        read(sheets_of_text('Hole,1,2,3\n"Me,4,5,4\nYou,4,4,4\n'))


def ods(path, rows):
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", f"<manifest:manifest {names}/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="Card">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def ods_row(cells, times=1):
    filled = "".join(
        f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p></table:table-cell>'
        for cell in cells
    )
    rest = '<table:table-cell table:number-columns-repeated="1000"/>'
    return f'<table:table-row table:number-rows-repeated="{times}">{filled}{rest}</table:table-row>'


def test_an_ods_sheet_padded_to_its_last_row(tmp_path):
    rows = ods_row(["Hole", *HOLES]) + ods_row(["Me", *SCORES], 2) + ods_row([], 1_048_000)
    card = read_scorecard(ods(tmp_path / "card.ods", rows))
    assert [played.strokes for played in card.rounds] == [by_hole(SCORES)] * 2


def test_a_workbook_with_the_course_and_the_scores_on_separate_sheets(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Remember the waterproofs"])
    for name, row in ("Course", ["Par", *PARS]), ("Scores", ["Me", *SCORES]):
        sheet = book.create_sheet(name)
        sheet.append(["Hole", *HOLES, "Total"])
        sheet.append([*row, 72])
    book.save(tmp_path / "book.xlsx")
    card = read_scorecard(tmp_path / "book.xlsx")
    assert (card.pars, card.rounds[0].strokes) == (by_hole(PARS), by_hole(SCORES))
    assert card.warnings[0].startswith("Sheet “Scores”, row 2: Total")


def sparse_xlsx(path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD400000"] = 1
    book.save(path)


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "cannot be opened"),
        (lambda path: path.write_bytes(b""), "No holes"),
        (lambda path: path.write_bytes(b"4" * (MAX_BYTES + 1)), "20 MB"),
        (lambda path: path.write_bytes(b"1,4\n" * (MAX_ROWS + 1)), "500,000 rows"),
        (lambda path: path.write_bytes(b"Hole,1" + b"," * 9999 + b"\n1" * 9999), "stray entry"),
        (lambda path: ods(path, " " * MAX_BYTES), "once unzipped"),
        (lambda path: ods(path, ods_row([4], 10**9)), "500,000 rows"),
        (sparse_xlsx, "stray entry"),
        (lambda path: path.write_bytes((MADE / "card.xlsx").read_bytes()[:3000]), "damaged"),
        (lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\n\x00\x81\x8d"), "not text"),
    ],
)
def test_limits_and_damage(write, cause, tmp_path):
    write(tmp_path / "file")
    with pytest.raises(ScorecardError, match=cause):
        read_scorecard(tmp_path / "file")


@pytest.mark.parametrize("title", ["Putts", "Best", "Max", "Total"])
def test_a_summary_under_the_dates_is_not_a_round(title):
    assert len(rounds_of([["Date", *HOLES], ["3 May", *SCORES], [title, *PARS]])) == 1
    rows = [["3 May", h, SCORES[h - 1]] for h in HOLES[:9]]
    assert len(rounds_of([["Date", "Hole", "Score"], *rows, [title, 45, 47]])) == 1


@pytest.mark.parametrize("name", ["Max", "M", "Ball", "Green", "Annette", "Parker"])
def test_names_that_look_like_headings(name):
    assert rounds_of([["Hole", *HOLES], [name, *SCORES]]) == [(name, by_hole(SCORES))]


def test_lengths_and_indexes_are_known_by_their_numbers():
    rows = [["Hole", *HOLES], ["Heritage", *range(300, 318)], ["Indice", *INDEXES]]
    (tee,) = reading_of(rows).courses[0].tees
    assert (tee.name, tee.lengths[18], tee.stroke_indexes) == ("Heritage", 317, by_hole(INDEXES))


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
