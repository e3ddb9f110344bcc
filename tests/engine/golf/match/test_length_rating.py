"""Forecasts on a course that has lengths, and no rating."""

import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.match.length_rating import forecast_tee
from lvbgui.engine.golf.match.next_round import chance_of_scoring
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.library.entries import Library
from lvbgui.questions.rounds import RoundsQuestion
from tests.engine.golf.match.test_player_model import simulated
from tests.support.golf_cases import BARE_CLUB, TODAY, on_course, rounds_of

WHITE = BARE_CLUB.tees[0]
MAN, WOMAN = Bag(drive=230), Bag(drive=150)


def unrated(yards, holes=WHITE.holes, unit="yards"):
    scale = yards / sum(hole.length for hole in holes)
    holes = tuple(replace(hole, length=round(hole.length * scale)) for hole in holes)
    tee = replace(WHITE, holes=holes, rating=None, slope=None)
    return replace(BARE_CLUB, unit=unit, tees=(tee,))


def guess(course, bag=MAN):
    return forecast_tee(course, course.tees[0], bag, 20.0)


def forecast(course, **me):
    game = on_course(course, format="break_score", net=False)
    return solve(replace(game, me=Player(bag=MAN, **me))).mean_finish


@pytest.mark.parametrize(
    ("course", "bag", "rating", "slope"),
    [
        # By hand, from the yardage formulas: 6,600 / 220 + 40.9 + 1, and so on.
        (unrated(6600), MAN, 71.9, 128),
        (unrated(6600 * 0.9144, unit="metres"), MAN, 71.9, 128),
        (unrated(3300, WHITE.holes[:9]), MAN, 35.95, 128),
        (unrated(5040), MAN, 64.8, 112),
        (unrated(5040), WOMAN, 69.1, 121),
        (unrated(4800), Bag(), 65.7, 113),
        (unrated(6600), Bag(), 71.9, 128),
    ],
)
def test_the_guess_follows_the_length_and_the_drive(course, bag, rating, slope):
    tee = guess(course, bag)
    assert (tee.rating, tee.slope) == (pytest.approx(rating, abs=0.11), slope)


def test_what_the_card_gives_is_kept_and_without_every_length_nothing_is_guessed():
    assert guess(put(unrated(5040), {"tees.0.rating": 70.0})).rating == 70
    assert guess(put(unrated(5040), {"tees.0.holes.3.length": None})).rating is None


@pytest.mark.parametrize("yards", [400, 18_000])
def test_any_length_has_a_forecast(yards):
    holes = [replace(hole, length=100) for hole in WHITE.holes]
    assert np.isfinite(forecast(unrated(yards, holes), index=20.0))


def test_length_moves_the_forecast_and_not_the_strokes():
    assert forecast(unrated(7000), index=20.0) - forecast(unrated(5000), index=20.0) > 12
    assert solve(on_course(unrated(5000), [20.0], format="most_points")).round.handicaps == (19,)


@pytest.mark.parametrize("stated", [20.0, None])
def test_own_rounds_there_come_true_even_if_the_index_was_earned_against_its_par(stated):
    course = unrated(5000)
    strokes = simulated(20, 30, guess(course))
    rounds = rounds_of(strokes, course, course.tees[0])
    index = stated or estimated_index(Player(rounds=rounds))
    mean = strokes.sum(axis=1).mean() - WHITE.par
    assert forecast(course, index=index, rounds=rounds) == pytest.approx(mean, abs=1)


def test_bare_totals_there_are_not_made_easier_twice():
    course = unrated(5000)
    usual = forecast(course, index=20.0)
    [blank] = rounds_of([[0] * 18], course, course.tees[0])
    rounds = (replace(blank, total=WHITE.par + round(usual) - 1),) * 20
    assert forecast(course, index=20.0, rounds=rounds) == pytest.approx(usual, abs=1)


@pytest.mark.parametrize("unit", ["yards", "metres"])
def test_the_rounds_tab_has_the_same_forecast_and_shares_it(unit):
    """With par for a rating, an adjusted 92 off 20 is 36 points at the full allowance."""
    course = replace(unrated(4800, unit=unit), id="short", name="Short")
    me = Player(id="me", name="Me", index=20.0, bag=WOMAN, rounds=rounds_of(simulated(20, 5)))
    game = on_course(course, format="points_target", **{"singles.allowance": 1})
    library = Library().with_entries(course, me).with_profile(course=course.id)
    for question, its in (RoundsQuestion(), library), RoundsQuestion().trim(library, TODAY):
        chance = chance_of_scoring(question.resolve(its, TODAY), 92, 20.0)
        # They differ only in that points stop rising at a net 4 under par.
        assert chance == pytest.approx(solve(replace(game, me=me)).value, abs=1e-7)
