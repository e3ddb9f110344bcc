"""One course and one round, and ways to write rows as a score file."""

import csv
import io
import json

import pytest

from lvbgui.importers.scores.decoding import contents_of_text
from lvbgui.importers.scores.reading import read
from lvbgui.scorecards import read_scorecard
from tests.support.paths import DATA

MADE = DATA / "scorecards"
FIELD = DATA / "field"
EXPECTED = json.loads((MADE / "expected.json").read_text())
PARS = [4, 4, 3, 5, 4, 4, 3, 4, 5, 4, 3, 4, 5, 4, 4, 3, 4, 5]
INDEXES = [7, 3, 15, 11, 1, 9, 17, 5, 13, 8, 18, 2, 12, 6, 10, 16, 4, 14]
SCORES = [5, 5, 5, 7, 5, 6, 2, 5, 7, 5, 5, 4, 6, 4, 5, 4, 3, 5]
OTHERS = [6, 4, 4, 6, 5, 4, 5, 6, 5, 4, 3, 6, 7, 5, 4, 3, 6, 6]
NET = [score - (index <= 12) for score, index in zip(SCORES, INDEXES, strict=True)]
HOLES = range(1, 19)


def by_hole(values, first=1):
    return {hole: value for hole, value in enumerate(values, first) if value}


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def text_of(rows, separator=",", ending="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending).writerows(rows)
    return out.getvalue()


def reading_of(rows, separator=","):
    return read(contents_of_text(text_of(rows, separator)))


def rounds_of(rows):
    return [(played.player, played.strokes) for played in reading_of(rows).rounds]


def assert_reads_as(path, expected):
    """`expected` is an entry of an expected.json."""
    if expected.get("refused") or expected.get("may_refuse"):
        with pytest.raises(ValueError, match=r"No holes were found: (no heading|this has only)"):
            read_scorecard(path)
        return
    card = read_scorecard(path)
    found = {
        "pars": card.pars,
        "stroke_indexes": card.stroke_indexes,
        "rounds": [{"player": r.player, "strokes": r.strokes} for r in card.rounds],
        "warns": bool(card.warnings),
    }
    assert json.loads(json.dumps(found)) == {"warns": False} | {
        key: value for key, value in expected.items() if key != "tees"
    }
