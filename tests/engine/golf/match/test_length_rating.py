"""The index, strokes and forecasts on a course that has lengths, and no rating."""

import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.match.next_round import chance_of_scoring
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.handicap import EIGHTEEN, playing_handicap, rating_of
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.scoring import card_of
from lvbgui.engine.golf.season.index import estimated_index, points_of, season_of
from lvbgui.importers.scores.conversion import Venue, rounds_from
from lvbgui.library.entries import Library
from lvbgui.questions.rounds import RoundsQuestion, TypedTotal
from tests.engine.golf.match.test_player_model import simulated
from tests.support.golf_cases import BARE_CLUB, TODAY, on_course, rounds_of
from tests.support.score_cards import reading_of

WHITE = BARE_CLUB.tees[0]


def unrated(yards, holes=WHITE.holes, unit="yards"):
    scale = yards / sum(hole.length for hole in holes)
    holes = tuple(replace(hole, length=round(hole.length * scale)) for hole in holes)
    tee = replace(WHITE, holes=holes, rating=None, slope=None)
    return replace(BARE_CLUB, unit=unit, tees=(tee,))


def rated(course):
    return rating_of(card_of(course.tees[0]), EIGHTEEN)[:2]


def forecast(course, **me):
    game = on_course(course, format="break_score", net=False)
    return solve(replace(game, me=Player(**me))).mean_finish


@pytest.mark.parametrize(
    ("course", "rating", "slope"),
    [
        # By hand, from the yardage formulas: 6,600 / 220 + 40.9 + 1, and so on.
        (unrated(6600), 71.9, 128),
        (unrated(6600 * 0.9144, unit="metres"), 71.9, 128),
        (unrated(3300, WHITE.holes[:9]), 71.9, 128),
        (unrated(4800), 65.7, 113),
    ],
)
def test_the_guess_follows_the_length(course, rating, slope):
    assert rated(course) == (pytest.approx(rating, abs=0.11), slope)


def test_what_the_card_gives_wins_and_without_every_length_nothing_is_guessed():
    assert rated(put(unrated(6600), {"tees.0.rating": 70.0})) == (70, 128)
    assert rated(put(unrated(6600), {"tees.0.rating": 70.0, "tees.0.slope": 120})) == (70, 120)
    assert rated(put(unrated(6600), {"tees.0.holes.3.length": None})) == (72, 113)


@pytest.mark.parametrize("yards", [400, 18_000])
def test_any_length_has_a_forecast(yards):
    holes = [replace(hole, length=100) for hole in WHITE.holes]
    assert np.isfinite(forecast(unrated(yards, holes), index=20.0))


def test_length_moves_the_forecast_and_not_the_strokes_between_two_golfers():
    typed = put(unrated(6600), {"tees.0.rating": 71.9, "tees.0.slope": 128})
    assert forecast(unrated(6600), index=20.0) == forecast(typed, index=20.0)
    for yards in 4500, 7000:
        indexes = {"me.index": 24.4, "opponent.index": 5.6}
        match = solve(put(on_course(unrated(yards), format="match"), indexes)).round
        assert (match.handicaps, match.strokes.sum()) == ((24, 6), 18)


def test_an_index_earned_on_a_short_course_is_true_and_gives_the_usual_points_there():
    def points(course, **me):
        return solve(replace(on_course(course, format="most_points"), me=Player(**me))).mean_finish

    course = unrated(4500)
    strokes = simulated(20, 60, course.tees[0])
    rounds = rounds_of(strokes, course, card_of(course.tees[0]))
    index, usual = estimated_index(Player(rounds=rounds)), points(BARE_CLUB, index=20.0)
    with_the_same_luck = Player(rounds=rounds_of(simulated(20, 60, WHITE)))
    assert index == pytest.approx(estimated_index(with_the_same_luck), abs=1)
    assert points(course, index=20.0) == pytest.approx(usual, abs=1)
    earned = [points_of(each, index) for each in season_of(rounds, None).rounds[20:]]
    at_home = season_of(with_the_same_luck.rounds, None).rounds[20:]
    assert np.mean(earned) == pytest.approx(np.mean([points_of(e, index) for e in at_home]), abs=1)
    mean = strokes.sum(axis=1).mean() - WHITE.par
    assert forecast(course, index=index, rounds=rounds) == pytest.approx(mean, abs=1)


@pytest.mark.parametrize(("holes", "total"), [(18, 92), (9, 46)])
def test_a_typed_total_counts_against_the_guess(holes, total):
    course = replace(unrated(6600), id="long", name="Long")
    library = Library().with_entries(course).with_profile(course=course.id)
    played = RoundsQuestion(as_total=TypedTotal(total=total, holes=holes)).new_round(library)
    assert season_of((played,), None).differentials == [round((92 - 71.9) * 1130 / 128)]


def test_imported_rounds_get_the_guess_of_their_tee():
    (tee,) = unrated(4500).tees
    found = reading_of([["Date", *range(1, 19)], ["2025-05-03", *[5] * 18]]).rounds
    (played,) = rounds_from(found, lambda _: Venue("Short", "short", tee), True)
    assert played.tee.guess == tee.guess is not None


def test_bare_totals_there_are_not_made_easier_twice():
    course = unrated(5000)
    usual = forecast(course, index=20.0)
    [blank] = rounds_of([[0] * 18], course, course.tees[0])
    rounds = (replace(blank, total=WHITE.par + round(usual) - 1),) * 20
    assert forecast(course, index=20.0, rounds=rounds) == pytest.approx(usual, abs=1)


@pytest.mark.parametrize("unit", ["yards", "metres"])
def test_the_rounds_tab_has_the_same_forecast_and_shares_it(unit):
    course = replace(unrated(4800, unit=unit), id="short", name="Short")
    me = Player(id="me", name="Me", index=20.0, rounds=rounds_of(simulated(20, 5)))
    # The tab's cards have no lengths, so its course is one that has the guess typed instead.
    (tee,) = course.tees
    typed = replace(card_of(tee), rating=tee.guess.rating, slope=tee.guess.slope)
    game = replace(course, tees=(typed,))
    game = on_course(game, format="points_target", **{"singles.allowance": 1})
    for_36_points = tee.par + playing_handicap(20.0, rating_of(tee, EIGHTEEN))
    library = Library().with_entries(course, me).with_profile(course=course.id)
    for question, its in (RoundsQuestion(), library), RoundsQuestion().trim(library, TODAY):
        chance = chance_of_scoring(question.resolve(its, TODAY), for_36_points, 20.0)
        # They differ only in that points stop rising at a net 4 under par.
        assert chance == pytest.approx(solve(replace(game, me=me)).value, abs=1e-7)
