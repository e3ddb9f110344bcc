"""The one scorecard, and the rounds that are kept from it on Golf and on Rounds."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.match.review import standings_so_far
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import PICKED_UP
from lvbgui.engine.golf.season.report import solve
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.questions.golf import GolfQuestion, scenario_of, with_choices, with_player
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.rounds import RoundsQuestion
from lvbgui.views.forms.controls import CellEdit, Form, Grid, Link
from lvbgui.views.golf.match.keeping import with_review_kept
from lvbgui.views.golf.match.review_form import describe_review
from lvbgui.views.golf.rounds import edits
from lvbgui.views.golf.rounds.charts import rounds_table
from lvbgui.views.golf.rounds.form import describe
from lvbgui.views.golf.scorecard import with_scores
from tests.support.seasons import CARD, ELM, TODAY, anns_library, over_par

BOGEYS = "565546455655654545"
ROUGH = "6 5 4 9 5 X 3 6 7 5 4 8 6 5 5 3 7 4"


def pasted(text, at=2):
    return with_scores((0,) * 18, range(1, 19), CellEdit(at, text, pasted=True))


@pytest.mark.parametrize(
    "text",
    [
        " ".join(BOGEYS),
        ",".join(BOGEYS),
        "\r\n".join(BOGEYS) + "\r\n",
        BOGEYS,
        "\t".join(["Ann Lee", *BOGEYS[:9], "45", *BOGEYS[9:], "45", "90"]),
        f"{' '.join(BOGEYS[:9])}\n{' '.join(BOGEYS[9:])} 90",
    ],
)
def test_eighteen_pasted_numbers_start_at_the_first_hole(text):
    assert pasted(text) == tuple(map(int, BOGEYS))


def test_fewer_start_where_they_are_pasted():
    assert pasted("5 x - 10")[:7] == (0, 0, 5, PICKED_UP, 0, 10, 0)


@pytest.mark.parametrize(
    ("text", "message"), [("4 q", "Hole 4: “q”"), ("21", "Hole 3: “21”"), ("4 " * 19, "19 scores")]
)
def test_what_is_no_score_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        pasted(text)


def controls(inputs, kind):
    form = Form()
    (describe if isinstance(inputs.question, RoundsQuestion) else describe_review)(form, inputs)
    every = (control for block in form.blocks for line in block.lines for control in line)
    return [control for control in every if isinstance(control, kind)]


def paste(inputs, text, line=0, at=0):
    (grid,) = controls(inputs, Grid)
    return grid.put(inputs, CellEdit((line, at), text, pasted=True))


def row(inputs, title):
    (grid,) = controls(inputs, Grid)
    return next(
        [cell.text for cell in cells] for first, *cells in grid.cells if first.text == title
    )


def on_golf(library, example="stableford", **choices):
    return with_choices(Inputs(library, GolfQuestion(example=example), TODAY), choices)


def points_on_rounds(library):
    """Give the latest round's points, in the table and on its scorecard."""
    report = solve(RoundsQuestion().resolve(library, TODAY))
    (points,) = [each.values for each in rounds_table(report).columns if each.heading == "Points"]
    inputs = Inputs(library, RoundsQuestion(shown=report.season.latest_ids[0]), TODAY)
    return points[0], int(row(inputs, "Points")[-1])


SEASON = [over_par(11)] * 5
NINE = replace(ELM, tees=(replace(CARD, holes=CARD.holes[:9], rating=35.1),))
LIBRARIES = {
    "blank": Library(),
    "an index": anns_library(index=23.7),
    "an estimate": anns_library(SEASON),
    "an index far from the estimate": anns_library(SEASON, index=23.7),
    "a nine-hole course": anns_library(index=23.7).with_entries(NINE),
}


@pytest.mark.parametrize("library", LIBRARIES.values(), ids=LIBRARIES)
def test_a_round_typed_today_has_the_same_points_on_golf_and_on_rounds(library):
    golf = paste(on_golf(library), ROUGH)
    rounds = paste(Inputs(library, RoundsQuestion(), TODAY), ROUGH)
    points = standings_so_far(scenario_of(golf))[-1]
    assert row(golf, "Points") == row(rounds, "Points")
    assert points_on_rounds(edits.with_round_kept(rounds).library) == (points, points)


@pytest.mark.parametrize("library", LIBRARIES.values(), ids=LIBRARIES)
@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"singles.allowance": 0.75},
        {"singles.strokes": 7},
        {"net": False},
        {"first_hole": 7},
        {"holes": 9},
    ],
    ids=str,
)
def test_a_round_kept_from_a_review_has_the_same_points_on_rounds(library, choices):
    inputs = on_golf(library, **choices)
    inputs = paste(inputs, " ".join(ROUGH.split()[: scenario_of(inputs).holes]))
    points = standings_so_far(scenario_of(inputs))[-1]
    assert points_on_rounds(with_review_kept("me", inputs).library) == (points, points)


def test_a_match_keeps_the_playing_handicap_but_never_the_examples():
    for library, handicap in (anns_library(index=20.0), 21), (Library(), None):
        kept = with_review_kept("me", paste(on_golf(library, "own"), BOGEYS)).library
        assert [played.handicap for played in kept.players[0].rounds] == [handicap]
    assert (kept.players[0].name, kept.players[0].index) == ("Me", None)


def test_scores_stay_on_their_holes_when_the_first_hole_changes():
    inputs = paste(on_golf(anns_library(), holes=9, first_hole=10), "5 6")
    assert (row(inputs, "Hole")[:2], row(inputs, "Score")[:2]) == (["10", "11"], ["5", "6"])
    front = paste(with_choices(inputs, {"first_hole": 1}), "7")
    whole = row(with_choices(front, {"holes": 18}), "Score")
    assert (whole[:2], whole[10:12]) == (["7", ""], ["5", "6"])


def test_a_round_that_was_kept_half_way_is_completed_and_offered_once():
    inputs = with_review_kept("me", paste(on_golf(anns_library()), "5 6"))
    assert "Keep this round" not in [link.text for link in controls(inputs, Link)]
    inputs = with_review_kept("me", paste(inputs, "4", at=2))
    assert [played.strokes[:4] for played in inputs.library.players[0].rounds] == [(5, 6, 4, 0)]


def test_in_a_four_ball_a_ball_left_empty_was_picked_up_and_a_kept_partner_gets_theirs():
    library = anns_library().with_entries(Player(id="bob", name="Bob", index=5.0))
    inputs = with_player(on_golf(library, "better_ball"), "partner", "bob")
    inputs = paste(paste(inputs, "5 - 7"), "5 4 6", line=1)
    assert "Keep this round for Bob" in [link.text for link in controls(inputs, Link)]
    ann, bob = with_review_kept("partner", with_review_kept("me", inputs)).library.players
    assert ann.rounds[0].strokes[:4] == (5, PICKED_UP, 7, 0)
    assert bob.rounds[0].strokes[:4] == (5, 4, 6, 0)


@pytest.mark.parametrize(("example", "line"), [("greensomes", 0), ("own", 1), ("classic", 0)])
def test_a_shared_ball_a_guests_and_the_classic_game_are_nobodys_round(example, line):
    inputs = paste(on_golf(anns_library(), example), "5 6", line)
    assert [link.text for link in controls(inputs, Link)] == ["‹ Back", "Clear the scores"]


def test_a_review_that_is_corrected_the_next_day_is_still_one_round():
    inputs = with_review_kept("me", paste(on_golf(anns_library()), BOGEYS))
    (first,) = inputs.library.players[0].rounds
    inputs = paste(Inputs(inputs.library, inputs.question, first.date + timedelta(1)), "9", at=2)
    assert "Correct the kept round" in [link.text for link in controls(inputs, Link)]
    (kept,) = with_review_kept("me", inputs).library.players[0].rounds
    assert (kept.date, kept.strokes[2]) == (first.date, 9)
