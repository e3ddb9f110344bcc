"""Every view of every kind of round can be drawn, hovered and exported."""

import re

import numpy as np
import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.match.choices import ROLES, Override, Review
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.chance_table import CLASSIC, ChanceTable, Strategy
from lvbgui.engine.golf.model.course import RiskyShot
from lvbgui.engine.golf.model.round import PICKED_UP
from lvbgui.engine.golf.model.scoring import MODIFIED_POINTS
from lvbgui.library.entries import Library
from lvbgui.questions.golf import EXAMPLES
from lvbgui.views.charts.specs import Heatmap
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.golf.match import wording
from lvbgui.views.golf.match.form import EXAMPLE_NAMES
from lvbgui.views.golf.match.play_marks import distinct, play_colour
from lvbgui.views.golf.match.presenter import present
from tests.support.form_user import FormUser
from tests.support.golf_cases import PARS, asked, example, rounds_of

CLUB = example("own")
FEW = CLUB.course.sketches[7:10]
ALL_PARS = ChanceTable(scores=(0,), strategies=(Strategy(name="Par", chances=(1,)),), opponent=(1,))
ROUNDS = {
    **{key: example(key) for key in EXAMPLES},
    "back nine": put(example("nassau"), {"played": 15, "standing": 5, "at_turn": 4}),
    "one hole": GolfScenario(holes=1),
    "no luck": GolfScenario(table=ALL_PARS, holes=3),
    "last hole": put(CLUB, {"played": 17, "standing": -1, "shots": (RiskyShot(hole=18),)}),
    "no choice": put(
        CLUB, {"course.sketches": (), "holes": 9, "first_hole": 10, "points": MODIFIED_POINTS}
    ),
    "typed hole": put(CLUB, {"overrides": (Override(hole=2, table=CLASSIC),)}),
    "two rounds": put(
        CLUB, {"holes": 36, "me.index": 54.0, "opponent.index": -10.0, "course.sketches": FEW}
    ),
    "long names": put(example("foursomes"), {f"{role}.name": "Wilhelmina " * 5 for role in ROLES}),
    "27 holes followed": put(
        example("four_ball"),
        {
            "holes": 27,
            "review": Review(me=(PICKED_UP,), partner=(3,) * 3, opponent=(5,) * 3),
            "follows_review": True,
        },
    ),
    "pairs finished": put(
        example("foursomes"),
        {
            "review": Review(our_side=(4,) * 18, their_side=(4,) * 18),
            "follows_review": True,
            "net": False,
        },
    ),
    "partner's rounds": put(
        example("four_ball"), {"partner.rounds": rounds_of([PARS] * 5), "course.sketches": ()}
    ),
    "wild review": put(CLUB, {"review": Review(me=(20,) * 18, opponent=(1,) * 18)}),
}


@pytest.mark.parametrize("chosen", wording.FORMATS)
@pytest.mark.parametrize("scenario", ROUNDS.values(), ids=ROUNDS)
def test_every_view(scenario, chosen):
    scenario = put(scenario, {"format": chosen, "nassau": scenario.nassau and chosen == "match"})
    page = present(solve(scenario))
    texts = [page.answer, page.advice, page.caption, *(figure.value for figure in page.figures)]
    for view in (view for pane in page.panes for view in pane):
        chart = view.chart()
        if isinstance(chart, Heatmap):
            cells = np.argwhere(chart.kinds >= 0)[:, ::-1] + chart.origin
            assert list(chart.current) in cells.tolist()
            for x, y in cells[::17].tolist():
                texts += [chart.readout(x, y), chart.letter(x, y)]
                asked().changed(chart.click(x, y))
        table = numbers_of(chart)
        assert table.length
        texts += [c.show(v) for c in table.columns for v in list(c.values)[:20] if v is not None]
    assert not [text for text in texts if "np." in text or {"nan", "inf"} & set(text.split())]


@pytest.mark.parametrize("name", ["Break 90", "Stableford 36"])
def test_the_map_of_chances_stops_where_hope_does(name):
    tab = FormUser("golf")
    tab.choose("Example", name)
    chart = tab.chart("Chances")
    rows = [
        {chart.letter(x + 1, y) for x in np.flatnonzero(kinds >= 0)}
        for y, kinds in enumerate(chart.kinds, chart.origin[1])
    ]
    assert sum(row <= {"<1", "0"} for row in rows) == 1


def test_every_example_has_a_name():
    assert EXAMPLE_NAMES.keys() == EXAMPLES.keys()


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
    assert not page.advice
    assert page.panes[0][0].name == "Plan"


def test_a_plays_colour_does_not_follow_from_its_wording():
    def colours(name):
        scenario = GolfScenario(shots=(RiskyShot(hole=1),))
        scenario = put(scenario, {"table.strategies.1.name": name})
        return [play_colour(scenario, play) for play in solve(scenario).round.plays[0].ids]

    assert colours("Go for it") == colours("Middle, then flag") == colours("Aggressive")
    assert len(set(colours("Go for it"))) == 3


@pytest.mark.parametrize(
    ("key", "matters"), [("classic", True), ("own", False), ("stableford", False)]
)
def test_the_gain_from_adapting_shows_only_where_it_matters(key, matters):
    page = present(solve(example(key)))
    assert ("fixed plan" in str([page.advice, page.figures])) == matters
    assert ("Fixed plans" in [view.name for pane in page.panes for view in pane]) == matters


@pytest.mark.parametrize("key", sorted(EXAMPLES.keys() - {"classic"}))
def test_the_strokes_and_the_headlines_chance_are_given_once(key):
    tab = FormUser("golf")
    tab.choose("Example", EXAMPLE_NAMES[key])
    page = tab.page
    said = [page.advice, page.note, *map(" ".join, page.figures), *tab.texts]
    giving_strokes = [text for text in said if re.search(r"\d stroke|Strokes:", text)]
    assert giving_strokes == [page.note] * tab.report.round.is_net
    assert not [figure for figure in page.figures if f" {figure.value} " in f" {page.answer} "]


@pytest.mark.parametrize("name", ["Your own match", "Sunday four-ball"])
def test_only_choices_that_are_worth_something_are_listed(name):
    tab = FormUser("golf")
    tab.choose("Example", name)
    listed = [int(number) - 1 for number in tab.numbers("Key holes")["Hole"]]
    worth = tab.report.importance
    assert min(worth[listed]) >= 0.0025 > max(np.delete(worth, listed)) > 0


def test_the_next_play_is_given_in_full_where_it_matters():
    advice = present(solve(put(CLUB, {"played": 11}))).advice
    assert re.match(r"On hole 12: Driver, \d+ yards left of the middle; then aim ", advice)


def test_a_round_without_choices_says_how_to_get_some():
    assert "sketch a hard one" in present(solve(ROUNDS["no choice"])).advice


def test_a_sketch_that_is_left_out_is_named_with_its_cause():
    course = put(CLUB.course, {"tees.0.holes.1.length": 900})
    tab = FormUser("golf", Library().with_entries(course))
    tab.choose("Example", "Your own match")
    assert tab.page.note.endswith("1 sketch left out: see under Course.")
    assert re.search("Hole 2: played as if not sketched.*700", " ".join(tab.texts))
