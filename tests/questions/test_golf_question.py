"""What the Golf tab's question resolves to, and what it shares."""

from datetime import date

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.match.choices import Override, Review
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.chance_table import CLASSIC, ChanceTable, Strategy
from lvbgui.engine.golf.model.course import RiskyShot
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import EXAMPLE_INDEX
from lvbgui.questions.golf import EXAMPLES, scenario_of, with_choices, with_player, with_position
from lvbgui.questions.inputs import Inputs
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.golf.match.card.words import printed_card
from lvbgui.views.golf.match.presenter import present
from tests.support.golf_cases import BARE_CLUB, CLUB, PARS, TODAY, asked, rounds_of

WHITE, YELLOW = CLUB.tees[:2]
HOME = replace(
    CLUB,
    id="home",
    name="Home",
    tees=(WHITE, YELLOW, replace(WHITE, id="unused", name="Secret tee")),
    sketches=CLUB.sketches[8:10],
    shots=(RiskyShot(hole=2, name="Over the barn"), RiskyShot(hole=13, name="Back nine shot")),
)
AWAY = replace(BARE_CLUB, id="secret-course", name="Secret Links")


def player(name, seed, **fields):
    """Has dated rounds at home and away."""
    strokes = PARS + np.random.default_rng(seed).integers(0, 3, (8, 18))
    rounds = (*rounds_of(strokes[:3], HOME), *rounds_of(strokes[3:], AWAY))
    dated = tuple(replace(each, date=date(2019, 7, 4), label="Secret day") for each in rounds)
    return Player(id=name.lower(), name=name, rounds=dated, **fields).playing(AWAY, YELLOW)


ME = player("Me", 1, bag=Bag(drive=231.0)).playing(HOME, YELLOW)
ANN = player("Ann", 2, index=11.3, bag=Bag(drive=177.0))
BEA = player("Bea", 3, index=27.7)


def lived_in(example):
    """A library and a question with something of every kind, on two courses."""
    table = ChanceTable(
        scores=(0,), strategies=(Strategy(name="Secret", chances=(1,)),), opponent=(1,)
    )
    inputs = asked("own", Library().with_entries(HOME, AWAY, ME, ANN, BEA)).choosing(course=AWAY.id)
    inputs = with_choices(inputs, {"overrides": (Override(hole=1, table=table),)})
    inputs = with_player(with_player(inputs, "opponent", "ann"), "partner", "bea")
    inputs = inputs.asking({"opponent_partner.name": "Cy", "example": example})
    inputs = inputs.choosing(course=HOME.id, unit="metres", game="secret-game")
    review = Review(me=(5, 6), partner=(17,), opponent=(4, 7), our_side=(4,), their_side=(5,))
    own = {"overrides": (Override(hole=4, table=CLASSIC),), "review": review}
    return with_choices(inputs, own | {"follows_review": True})


def shared(inputs):
    question, library = inputs.question.trim(inputs.library, TODAY)
    text = msgspec.json.encode((question, library))
    question, library = msgspec.json.decode(text, type=tuple[type(question), Library])
    return Inputs(library, question, TODAY), text.decode()


def all_that_shows(inputs):
    report = solve(scenario_of(inputs))
    page = present(report)
    card = printed_card(report, "")
    tables = [
        (
            view.name,
            view.title,
            [(c.heading, list(c.values)) for c in numbers_of(view.chart()).columns],
        )
        for pane in page.panes
        for view in pane
    ]
    return page.answer, page.advice, page.figures, page.note, page.caption, tables, card


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_shared_tab_shows_the_same_and_holds_nothing_of_other_courses_or_days(example):
    inputs = lived_in(example)
    copy, text = shared(inputs)
    assert all_that_shows(copy) == all_that_shows(inputs)
    assert "secret" not in text.lower()
    assert "2019" not in text.replace('"', " ").replace("-", " ").split()
    assert not any(each.rounds for each in copy.library.players)
    assert shared(copy)[1] == text


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_is_shared_as_it_shows_and_adds_no_made_up_player(example):
    inputs = asked(example).keeping(BARE_CLUB)
    copy, _ = shared(inputs)
    assert all_that_shows(copy) == all_that_shows(inputs)
    assert not copy.library.players


def test_singles_shares_no_hidden_partner_and_no_bag_but_mine():
    copy, text = shared(lived_in("own"))
    me, ann = copy.library.players
    assert (me.bag.drive, ann.bag, ann.tallies[0].totals) == (231, Bag(), ())
    assert me.index == estimated_index(ME)
    assert "Bea" not in text and '"Cy"' not in text
    assert copy.question.courses[0].review == Review(me=(5, 6), opponent=(4, 7))


def test_a_nine_shares_only_its_own_shots_and_every_sketch():
    copy, _ = shared(with_choices(lived_in("stableford"), {"holes": 9, "first_hole": 10}))
    (course,) = copy.library.courses
    assert [shot.hole for shot in course.shots] == [13]
    assert [each.id for each in course.sketches] == [9, 10]
    assert course.tees == (YELLOW,)
    assert not copy.question.courses[0].overrides
    assert not any(copy.question.courses[0].review.me)


def test_a_shared_ball_shares_no_scores_and_only_the_bag_that_the_sketches_use():
    copy, _ = shared(lived_in("foursomes"))
    assert [p.tallies for p in copy.library.players] == [()] * 3
    assert [p.bag for p in copy.library.players] == [Bag(drive=231), Bag(), Bag()]


def test_the_classic_game_shares_no_entry():
    assert shared(lived_in("classic"))[0].library == Library()


def test_an_untouched_tab_shows_the_classic_game_and_then_a_match_at_home():
    assert scenario_of(asked()) == GolfScenario()
    match = scenario_of(asked().keeping(ME, HOME).choosing(course=HOME.id))
    assert (match.format, match.course, match.me.name) == ("match", HOME, "Me")


def test_the_classic_game_gives_way_to_a_golfers_match_and_keeps_its_edits():
    touched = with_choices(asked(), {"holes": 9})
    assert scenario_of(touched.keeping(ME)).course
    assert scenario_of(touched.keeping(ME).asking({"example": "classic"})) == GolfScenario(holes=9)


def test_a_golfer_without_an_index_plays_off_their_estimate_or_the_examples():
    inputs = asked("own").asking({"opponent.index": None})
    assert [scenario_of(inputs).index_of(role) for role in ("me", "opponent")] == [
        EXAMPLE_INDEX
    ] * 2
    assert scenario_of(inputs.keeping(ME)).me.index == estimated_index(ME) != EXAMPLE_INDEX


def test_a_guest_plays_my_tee_and_a_kept_player_their_own():
    scenario = scenario_of(lived_in("four_ball"))
    assert [scenario.tee_of(role) for role in scenario.roles] == [YELLOW, WHITE, WHITE, YELLOW]


def test_the_guest_returns_when_a_player_is_deleted_or_becomes_me():
    inputs = asked("own").keeping(ANN).asking({"opponent.name": "Gus"})
    inputs = with_player(inputs, "opponent", "ann")
    assert scenario_of(inputs).opponent.name == "Ann"
    for changed in inputs.with_library(Library()), inputs.choosing(me="ann"):
        assert scenario_of(changed).opponent.name == "Gus"


def test_a_deleted_course_leaves_nothing_of_its_own_on_the_next():
    inputs = with_choices(lived_in("own"), {"first_hole": 10})
    scenario = scenario_of(inputs.with_library(inputs.library.without(HOME)))
    assert scenario.course == CLUB
    assert (scenario.first_hole, scenario.overrides, scenario.review) == (1, (), Review())


def test_each_course_and_each_example_keeps_what_was_typed():
    inputs = with_position(with_choices(lived_in("own"), {"singles.strokes": 4}), 7, -2)
    before = scenario_of(inputs)
    away = with_choices(inputs.choosing(course=AWAY.id), {"first_hole": 10})
    assert (scenario_of(away).played, scenario_of(away).singles.strokes) == (0, 4)
    for example in sorted(EXAMPLES.keys() - {"own"}):
        away = with_choices(away.asking({"example": example}), {"holes": 27})
    back = away.asking({"example": "own"}).choosing(course=HOME.id)
    assert scenario_of(back) == before
    assert back.library == inputs.library


def test_a_position_counts_only_in_its_own_format_and_within_the_round():
    inputs = with_position(asked("stableford"), 12, 25)
    assert (scenario_of(inputs).played, scenario_of(inputs).standing) == (12, 25)
    for other in inputs.asking({"example": "own"}), with_choices(inputs, {"holes": 9}):
        assert (scenario_of(other).played, scenario_of(other).standing) == (0, 0)


def test_an_unknown_example_falls_back():
    assert scenario_of(asked("gone")) == GolfScenario()


def test_the_card_gives_lengths_in_my_unit():
    def total(inputs):
        card = printed_card(solve(scenario_of(inputs)), "")
        return *card.tees, *map(int, card.rows[-1].lengths)

    inputs = asked("own").keeping(put(BARE_CLUB, {"unit": "yards"}))
    assert total(inputs) == ("Yards", sum(hole.length for hole in WHITE.holes))
    in_metres = sum(round(hole.length * 0.9144) for hole in WHITE.holes)
    assert total(inputs.choosing(unit="metres")) == ("Metres", in_metres)
