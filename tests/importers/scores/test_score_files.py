import csv
from itertools import cycle, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lvbgui.importers.scores.decoding import contents_of_text
from lvbgui.importers.scores.reading import read
from lvbgui.scorecards import ScorecardError, read_scorecard
from tests.support.score_cards import EXPECTED, HOLES, MADE, PARS, assert_reads_as, text_of


@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.endswith("xlsx")])
def test_made_files_saved_again(name, tmp_path):
    text = (MADE / name).read_text("cp1252")
    rows = list(csv.reader(text.splitlines(), delimiter=max(",;\t", key=text.count)))
    path = tmp_path / "again.csv"
    encodings = cycle(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
    for case, separator in product((str.upper, str.lower), ",;\t|"):
        cased = [[cell if cell in ("Me", "Partner") else case(cell) for cell in r] for r in rows]
        for ending in "\n", "\r\n", "\r":
            path.write_bytes(text_of(cased, separator, ending).encode(next(encodings)))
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
        reading = read(contents_of_text("\n".join(map(separator.join, rows))))
    except ScorecardError as error:
        assert str(error).endswith(".")
    else:
        assert all(course.tees for course in reading.courses)
        assert all(min(played.strokes.values()) >= 1 for played in reading.rounds)
