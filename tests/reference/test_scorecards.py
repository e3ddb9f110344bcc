"""`scorecards/` has cards as golfers keep them, and `field/` the shapes of untidy real files."""

import json

import pytest

from lvbgui.engine.work_budget import keep_going
from lvbgui.library.entries import Library
from lvbgui.views.golf.score_import.attempts import Attempt, attempted
from tests.support.score_cards import assert_reads_as
from tests.support.seasons import TODAY


def files(content):
    return [{"id": name, "expected": expected} for name, expected in content.items()]


@pytest.fixture
def folder(request):
    return request.config.getoption("--reference-dir")


@pytest.mark.cases("scorecards/expected.json", pick=files)
def test_made_files(case, folder):
    assert_reads_as(folder / "scorecards" / case["id"], case["expected"])


@pytest.mark.cases("field/expected.json", pick=files)
def test_field_files(case, folder):
    assert_reads_as(folder / "field" / case["id"], case["expected"])


@pytest.mark.cases("field/expected.json", pick=files)
def test_field_files_as_the_dialog_reads_them(case, folder):
    expected = case["expected"]
    attempt = Attempt(folder / "field" / case["id"], {})
    reading = attempted(attempt, Library(), TODAY, keep_going).guesses.reading
    tees = [tee for course in reading.courses for tee in course.tees]
    found = {
        "rounds": [
            {"player": each.player or None, "strokes": each.strokes}
            for each in reading.rounds
            if each.strokes
        ],
        "totals": [each.total for each in reading.rounds if not each.strokes],
        "tees": [{"name": tee.name, "rating": tee.rating, "slope": tee.slope} for tee in tees],
    }
    wanted = {"rounds": [], "totals": [], "tees": found["tees"]} | expected
    assert json.loads(json.dumps(found)) == {key: wanted[key] for key in found}
    assert bool(reading.warnings) == any(map(expected.get, ("may_refuse", "warns")))
