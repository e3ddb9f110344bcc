import datetime

import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.match.next_round import chance_of_scoring
from lvbgui.engine.golf.match.past_scores import past_scores
from lvbgui.engine.golf.match.player_model import learn, tally_of
from lvbgui.engine.golf.match.score_model import (
    DAY_TO_DAY,
    chances_at,
    form_shifts,
    hole_chances,
    level_of,
    over_forms,
)
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, Hole, Tee
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import PICKED_UP, Round, blank_round
from lvbgui.engine.golf.model.scoring import card_of, medal_handicap, received_on
from lvbgui.engine.golf.season.scenario import RoundsScenario
from tests.support.golf_cases import BARE_CLUB, CLUB, on_course, rounds_of

TEE = CLUB.tees[0]
PARS = np.array([hole.par for hole in TEE.holes])


def simulated(index, rounds, tee=TEE):
    """Rounds of a golfer with good and bad days. Every ten have the same mix of days and luck."""
    generator = np.random.default_rng(1)
    days = DAY_TO_DAY * np.resize([0.1, -1, 1, -0.4, 0.7, -1.8, 1.8, -0.7, 0.4, -0.1], rounds)
    tenths = np.vstack([generator.permuted([range(10)] * 18, axis=1).T] * (rounds // 10 + 1))
    draws = (tenths[:rounds] + generator.random((rounds, 18))) / 10
    at_most = chances_at(tee, level_of(tee, index) + days).cumsum(axis=2)
    return PARS + BEST_SCORE + (draws[..., None] > at_most).sum(axis=2)


def from_rounds(rounds, index):
    return learn(Player(rounds=tuple(rounds)), CLUB, TEE, index)


def learned(strokes, index, **where):
    return from_rounds(rounds_of(strokes, **where), index)


def total(chances):
    return float((chances @ SCORES).sum())


def usual(index):
    return total(hole_chances(TEE, index))


def test_three_lucky_birdies_do_not_make_a_hole_easy():
    strokes = simulated(18, 3)
    strokes[:, 0] = PARS[0] - 1
    own = learned(strokes, 18.0)
    birdie = list(SCORES).index(-1)
    assert 0.04 < own.chances[0, birdie] - own.model[0, birdie] < 3 / 43
    assert own.by_form.sum(axis=2) == pytest.approx(1)


@pytest.mark.parametrize("index", [-2, 18.4, 36])
def test_many_rounds_find_the_level_from_a_harder_course_if_the_index_is_right_or_far_out(index):
    harder = replace(TEE, rating=TEE.rating + 4, slope=145)
    own = learned(simulated(index, 150, harder), 18.4, course=replace(CLUB, id="elm"), tee=harder)
    simulated_mean = total(over_forms(chances_at(TEE, level_of(TEE, index) + form_shifts(0))))
    assert total(own.chances) == pytest.approx(simulated_mean, abs=1)
    assert own.plays.sum() == 0


def test_a_believable_index_keeps_some_pull_since_old_rounds_fade():
    found = total(learned(simulated(12, 150), 18.4).chances)
    assert 0.15 < (found - usual(12)) / (usual(18.4) - usual(12)) < 0.4


def test_rounds_outweigh_a_handicap_as_they_add_up():
    one, many = (total(learned(simulated(20, n), 5.0).chances) for n in (1, 60))
    assert usual(5) < one < (usual(5) + usual(20)) / 2
    assert many == pytest.approx(usual(20), abs=1.5)


def test_one_good_round_does_not_outweigh_the_index():
    played = simulated(8, 1)
    moved = usual(18) - total(learned(played, 18).chances)
    assert 0 < moved < 0.5 * (usual(18) - (played - PARS).sum())


def test_rounds_narrow_the_forms():
    def spread(rounds):
        """The shift from a good day to a bad one, in log odds of a par or better."""
        good, _, bad = learned(simulated(12, rounds), 12.0).by_form[:, 0, SCORES <= 0].sum(axis=1)
        return np.log(good / (1 - good) * (1 - bad) / bad)

    assert spread(1) > spread(40) > 2 * np.sqrt(3) * DAY_TO_DAY


def test_a_rounds_weight_halves_with_five_later_eighteens_or_ten_nines():
    first, *later = rounds_of(simulated(12, 11))
    nines = [replace(each, strokes=each.strokes[:9] + (0,) * 9) for each in later]
    for rounds in later[:5], nines:
        [card] = past_scores(Player(rounds=(first, *rounds)), CLUB, TEE, 12.0).cards
        assert card.weights[[0, -1]] == pytest.approx([1, 0.5])


def test_the_latest_by_date_set_the_level_and_all_count_on_each_hole():
    def dated(index, year):
        return [replace(r, date=datetime.date(year, 1, 1)) for r in rounds_of(simulated(index, 40))]

    improved = from_rounds(dated(10, 2026) + dated(20, 2020), 10.0)
    assert total(improved.chances) == pytest.approx(usual(10), abs=1)
    assert set(improved.plays) == {80}


@pytest.mark.parametrize("index", [8.0, 28.0])
def test_picking_up_when_no_point_is_left_neither_flatters_nor_harms(index):
    strokes = simulated(index, 60)
    no_point = PARS + 2 + received_on(card_of(TEE), medal_handicap(TEE, index))
    picked_up = np.where(strokes >= no_point, PICKED_UP, strokes)
    own, played_out = learned(picked_up, index), learned(strokes, index)
    assert total(own.chances) == pytest.approx(total(played_out.chances), abs=0.5)
    assert set(own.plays) == {60}


def test_a_pick_up_goes_by_the_handicap_of_its_day():
    [played] = rounds_of([[PICKED_UP, *PARS[1:]]])
    counts = from_rounds([replace(played, handicap=36)], 5.0).counts
    assert SCORES[counts[0] > 0].tolist() == [4, 5, 6, 7, 8]


def test_a_round_that_does_not_count_changes_nothing():
    *kept, bad = rounds_of([*simulated(12, 4), PARS + 4])
    left_out = replace(bad, counts=False)
    assert from_rounds([*kept, left_out], 12.0).fit == from_rounds(kept, 12.0).fit
    assert from_rounds([left_out], 12.0) is None


@pytest.mark.parametrize(("holes", "rating", "adjusted"), [(18, 66.0, 85), (9, 33.0, 42)])
def test_totals_alone_tell_the_level(holes, rating, adjusted):
    """Both have a differential near 20.5, which is the mean of a golfer of about 17."""
    card = Tee(holes=(Hole(par=0, stroke_index=0),) * holes, rating=rating, slope=102)
    played = Round(id="", course_name="Elm", tee=card, strokes=(0,) * holes, total=adjusted)
    assert total(from_rounds([played] * 40, 17.0).chances) == pytest.approx(usual(17), abs=1.5)
    assert total(from_rounds([played] * 40, 12.0).chances) > usual(12) + 2


def test_losses_point_at_the_bad_hole_and_a_disaster_counts_as_the_worst_score():
    strokes = simulated(12, 20)
    strokes[:, 6] = np.minimum(strokes[:, 6] + 2, PARS[6] + 7)
    strokes[0, 6], strokes[1, 6] = 40, 0
    own = learned(strokes, 12.0)
    assert own.losses.argmax() == 6
    assert (own.plays[6], own.counts[6, -1]) == (19, 1)


def test_the_rounds_tab_has_the_golf_tabs_chance_for_the_next_round():
    """Off a course handicap of 12, an adjusted 84 is 36 points at the full allowance."""
    rounds = rounds_of(simulated(12, 10))
    season = RoundsScenario(name="Me", rounds=rounds, next_round=blank_round(CLUB, card_of(TEE)))
    course = replace(BARE_CLUB, tees=(card_of(TEE),))
    game = on_course(course, format="points_target", **{"singles.allowance": 1})
    report = solve(replace(game, me=Player(index=12.0, rounds=rounds)))
    assert chance_of_scoring(season, 84, 12.0) == pytest.approx(report.value, abs=1e-12)


def tally_for(rounds):
    return tally_of(replace(on_course(CLUB), me=Player(index=12.0, rounds=rounds)), "me")


def test_a_tally_gives_the_chances_of_its_rounds_with_pick_ups_and_totals():
    strokes = simulated(25, 8)
    strokes[::2, 3] = PICKED_UP
    *rounds, last = rounds_of(strokes)
    rounds = (*rounds, replace(last, strokes=(0,) * 18, total=99))
    shared = learn(Player(tallies=(tally_for(rounds),)), CLUB, TEE, 12.0)
    assert shared.by_form == pytest.approx(from_rounds(rounds, 12.0).by_form, abs=1e-12)


def test_a_tally_counts_as_older_rounds_once_there_are_more():
    first, more = [simulated(25, 1)[0]] * 8, simulated(5, 3)
    tally = tally_for(rounds_of(first))
    both = learn(Player(tallies=(tally,), rounds=rounds_of(more)), CLUB, TEE, 12.0)
    assert both.chances == pytest.approx(learned([*first, *more], 12.0).chances)


def test_a_tally_gives_way_when_its_own_rounds_arrive():
    strokes = simulated(25, 8)
    strokes[::2, 3] = PICKED_UP
    rounds = rounds_of(strokes)
    me = Player(index=12.0, tallies=(tally_for(rounds[:6]),), rounds=rounds)
    assert tally_of(replace(on_course(CLUB), me=me), "me") == tally_for(rounds)


@pytest.mark.parametrize(
    ("index", "over_par"),
    [(-1.2, [1] * 18), (-1.2, [1, 0, 2, 1, 0, 3] * 3), (-1.2, [3] * 18), (8.0, [2, 1, 3] * 6)],
)
def test_a_forecast_keeps_about_three_tenths_of_one_bad_round_and_more_of_three(index, over_par):
    """After real rounds 12 or more over the usual, the next kept three tenths of that."""
    one, three = (total(learned([PARS + over_par] * n, index).chances) for n in (1, 3))
    excess = sum(over_par) - usual(index)
    assert 0.2 < (one - usual(index)) / excess < 0.4
    assert three - usual(index) > 1.7 * (one - usual(index))
