"""`scorecards/` has cards as golfers keep them, and `field/` the shapes of untidy real files."""

import json

import pytest

from lvbgui.engine.work_budget import keep_going
from lvbgui.views.golf.score_import.attempts import Attempt, attempted
from tests.support.score_cards import assert_reads_as


def files(content):
    return [{"id": name, "expected": expected} for name, expected in content.items()]


def readable(content):
    return [case for case in files(content) if "rounds" in case["expected"]]


@pytest.fixture
def folder(request):
    return request.config.getoption("--reference-dir")


@pytest.mark.cases("scorecards/expected.json", pick=files)
def test_made_files(case, folder):
    assert_reads_as(folder / "scorecards" / case["id"], case["expected"])


@pytest.mark.cases("field/expected.json", pick=files)
def test_field_files(case, folder):
    assert_reads_as(folder / "field" / case["id"], case["expected"])


@pytest.mark.cases("field/expected.json", pick=readable)
def test_field_files_as_the_dialog_reads_them(case, folder):
    reading = attempted(Attempt(folder / "field" / case["id"]), keep_going).reading
    rounds = [{"player": r.player or None, "strokes": r.strokes} for r in reading.rounds]
    assert json.loads(json.dumps(rounds)) == case["expected"]["rounds"]
    assert bool(reading.warnings) == any(map(case["expected"].get, ("may_refuse", "warns")))
