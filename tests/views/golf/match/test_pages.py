"""Every view of every kind of round can be drawn, hovered and exported."""

import re

import numpy as np
import pytest

from lvbgui.changes import apply, put
from lvbgui.engine.golf.match.scenario import (
    MODIFIED_POINTS,
    ROLES,
    GolfScenario,
    HoleScore,
    RiskyShot,
)
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.chance_table import ChanceTable, Strategy
from lvbgui.library.entries import CourseEntry, Library, PlayerEntry
from lvbgui.views.charts.specs import Heatmap
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.golf.match import wording
from lvbgui.views.golf.match.edits import own_match
from lvbgui.views.golf.match.examples import example_of, examples
from lvbgui.views.golf.match.play_marks import distinct
from lvbgui.views.golf.match.presenter import present
from tests.engine.golf.match.test_pairs import ANN

CLUB = examples()["Club knockout"]
ALL_PARS = ChanceTable(scores=(0,), strategies=(Strategy(name="Par", chances=(1,)),), opponent=(1,))
ROUNDS = {
    **examples(),
    "one hole": GolfScenario(holes=1),
    "no luck": GolfScenario(table=ALL_PARS, holes=3),
    "last hole": put(CLUB, {"played": 17, "standing": -1, "shots": (RiskyShot(hole=18),)}),
    "no choice": put(
        CLUB, {"course.sketches": (), "holes": 9, "first_hole": 10, "points": MODIFIED_POINTS}
    ),
    "steady and bold": put(CLUB, {"spread": 0.2}),
    "two rounds": put(CLUB, {"holes": 36, "me.index": 54.0, "opponent.index": -10.0}),
    "long names": put(
        examples()["Foursomes knockout"], {f"{role}.name": "Wilhelmina " * 5 for role in ROLES}
    ),
    "27 holes followed": put(
        examples()["Sunday four-ball"],
        {"holes": 27, "review": (HoleScore(partner=3, theirs=5),) * 3, "follows_review": True},
    ),
    "pairs finished": put(
        examples()["Foursomes knockout"],
        {"review": (HoleScore(mine=4, theirs=4),) * 18, "follows_review": True, "net": False},
    ),
    "partner's rounds": put(
        examples()["Sunday four-ball"], {"partner.player": ANN, "course.sketches": ()}
    ),
    "wild review": put(CLUB, {"review": (HoleScore(mine=20, theirs=1),) * 18}),
}


@pytest.mark.parametrize("chosen", wording.FORMATS)
@pytest.mark.parametrize("scenario", ROUNDS.values(), ids=ROUNDS)
def test_every_view(scenario, chosen):
    scenario = put(scenario, {"format": chosen})
    page = present(solve(scenario))
    texts = [page.answer, page.advice, page.caption, *(figure.value for figure in page.figures)]
    for view in (view for pane in page.panes for view in pane):
        chart = view.chart()
        if isinstance(chart, Heatmap):
            cells = np.argwhere(chart.kinds >= 0)[:, ::-1] + chart.origin
            assert list(chart.current) in cells.tolist()
            for x, y in cells[::17].tolist():
                texts += [chart.readout(x, y), chart.letter(x, y)]
                apply(scenario, chart.click(x, y))
        table = numbers_of(chart)
        assert table.length
        texts += [c.show(v) for c in table.columns for v in list(c.values)[:20] if v is not None]
    assert not [text for text in texts if "np." in text or {"nan", "inf"} & set(text.split())]


def test_an_example_is_known_wherever_you_stand():
    assert example_of(put(CLUB, {"played": 4, "standing": 1})) == "Club knockout"
    assert example_of(put(CLUB, {"holes": 9})) is None


@pytest.mark.parametrize(
    ("standing", "played", "said"),
    [
        (0, 5, "all square"),
        (2, 5, "2 up"),
        (-3, 15, "3 down, dormie"),
        (3, 16, "won 3&2"),
        (-1, 18, "lost 1 down"),
        (0, 18, "all square"),
    ],
)
def test_a_match_in_words(standing, played, said):
    assert wording.standing_words(CLUB, standing, played) == said


def test_strategies_with_one_initial_get_different_letters():
    assert distinct("SBS") == ["S", "B", "S2"]


def test_the_last_hole_of_the_classic_game_still_depends_on_the_score():
    page = present(solve(GolfScenario(played=17, standing=1)))
    assert page.advice == "From here, adapting to the score adds nothing to the best fixed plan."
    assert page.panes[0][0].name == "Plan"


def test_your_own_match_starts_from_the_library():
    assert own_match(Library(), GolfScenario()) == CLUB
    home = put(CLUB.course, {"id": "home", "name": "Home"})
    library = Library().with_entries(
        [
            CourseEntry(id="home", name="Home", course=home),
            PlayerEntry(id="a", name="Ann", index=7.0),
        ]
    )
    match = own_match(library, GolfScenario())
    assert (match.course.name, match.me.player.name, match.me.index) == ("Home", "Ann", 7.0)


def test_a_tiny_gain_is_called_next_to_nothing():
    assert "next to nothing" in present(solve(put(CLUB, {"spread": 0.05}))).advice
    assert "next to nothing" not in present(solve(GolfScenario())).advice


def test_the_next_play_is_given_in_full_where_it_matters():
    advice = present(solve(put(CLUB, {"played": 11}))).advice
    assert re.match(r"On hole 12: Driver, \d+ yards left of the middle; then aim ", advice)
    bold = present(solve(put(CLUB, {"played": 11, "spread": 0.2}))).advice
    assert re.match(r"On hole 12 \(Bold\): Driver, \d+ yards left", bold)


def test_a_round_without_choices_says_how_to_get_some():
    assert "sketch a hard one" in present(solve(ROUNDS["no choice"])).advice


def test_a_sketch_that_is_left_out_is_named_with_its_cause():
    note = present(solve(put(CLUB, {"course.tees.0.holes.1.length": 900}))).note
    assert note.startswith("The sketch is left out on hole 2")
    assert "700" in note
