import random

import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.course import Nine
from lvbgui.engine.golf.model.scoring import card_of
from lvbgui.engine.golf.season.index import estimated_index, index_of
from lvbgui.engine.golf.season.report import solve
from lvbgui.presets.courses import shipped_courses
from tests.support.seasons import (
    CARD,
    PARS,
    anns_library,
    index_by_the_rules,
    over_par,
    season,
    tee_with,
)


def random_season(seed):
    """From plus handicaps to beginners whose course handicap is over 54."""
    dice = random.Random(seed)
    card = replace(CARD, rating=dice.randrange(660, 760) / 10, slope=dice.randrange(90, 166))
    level = dice.choice([-0.3, 0.5, 1.2, 2.5, 4.5])

    def score(par):
        return "X" if dice.random() < 0.02 else max(1, round(dice.gauss(par + level, 1.3)))

    return [[score(par) for par in PARS] for _ in range(dice.randrange(3, 32))], card


@pytest.mark.parametrize("seed", range(60))
def test_the_index_is_that_of_the_rules(seed):
    rounds, card = random_season(seed)
    found = solve(season(rounds, card)).season
    differentials, index = index_by_the_rules(rounds, card)
    assert found.differentials == [each * 10 for each in differentials]
    assert found.index == index * 10


@pytest.mark.parametrize("seed", range(40))
def test_the_score_that_would_lower_it_does_and_one_more_does_not(seed):
    dice = random.Random(seed)
    rounds = [over_par(dice.randrange(8, 26)) for _ in range(dice.randrange(3, 28))]
    report = solve(season(rounds))
    index, ahead = report.season.index, report.next_round

    def after(strokes):
        return solve(season([*rounds, strokes])).season.index

    assert after([15] * 18) == ahead.indexes[-1]
    needed = ahead.highest_under(index)
    assert after(over_par(needed - 72)) < index
    assert needed == ahead.scores[-1] or after(over_par(needed - 71)) >= index


def test_the_counting_rounds_are_the_lowest_eight_of_the_last_twenty():
    found = solve(season([over_par(n) for n in (0, 1, *range(10, 30))])).season
    assert found.counting == {f"week {week}" for week in range(2, 10)}


def test_a_nine_is_made_up_with_what_the_index_expects():
    rounds = [over_par(17)] * 5
    back = [0] * 9 + [par + 1 for par in PARS[9:]]
    before, nine = solve(season([*rounds, back])).season.rounds[-2:]
    assert before.after == 163
    # (45 - 35.5) * 113 / 125 = 8.6, and 0.52 * 16.3 + 1.2 = 9.7.
    assert (nine.holes, nine.adjusted, nine.differential) == (range(10, 19), 45, 183)


def test_holes_that_were_not_played_count_as_net_pars_once_there_is_an_index():
    full, short = over_par(17), [*over_par(17)[:15], 0, 0, 0]
    assert solve(season([full] * 5 + [short])).season.rounds[-1].adjusted == sum(full)
    assert solve(season([short])).season.rounds[0].holes == range(1, 10)


def test_a_round_that_cannot_count_says_why():
    blank = tee_with([0] * 18, [0] * 18)
    assert solve(season([[5] * 7])).season.rounds[0].fault == "too_few_holes"
    report = solve(season([[5] * 18], blank))
    assert (report.season.rounds[0].fault, report.by_hole) == ("no_pars", {})


def test_a_nine_hole_course_twice_round_counts_as_the_eighteen_would():
    club = shipped_courses()["club"]
    nine = replace(club.tees[0], holes=club.tees[0].holes[:9], rating=35.2)
    card = card_of(nine)
    assert sorted(hole.stroke_index for hole in card.holes) == list(range(1, 19))
    assert solve(season([[5] * 18], card)).season.differentials == [round((90 - 70.4) * 9.04)]


def test_a_nine_goes_by_its_own_rating_where_the_card_has_one():
    card = replace(CARD, back=Nine(rating=34.0, slope=113))
    back = [0] * 9 + [par + 1 for par in PARS[9:]]
    assert solve(season([back], card)).season.differentials == [2 * (45 - 34) * 10]


def test_a_player_plays_off_the_index_that_they_gave_or_else_off_the_estimate():
    (ann,) = anns_library([over_par(17)] * 5).players
    assert (index_of(ann), index_of(replace(ann, index=0.0))) == (16.3, 0)
    assert index_of(replace(ann, rounds=ann.rounds[:2])) is None


def test_an_index_that_nobody_can_hold_is_no_estimate():
    (ann,) = anns_library([[2] * 18] * 3).players
    assert estimated_index(ann.rounds) is None


def test_where_strokes_go_is_what_was_played_with_a_pick_up_at_its_cap():
    report = solve(season([[7, "X", *PARS[2:]], [5, 4, 2]]))
    assert [report.by_hole[hole].over_par for hole in (1, 2, 3, 4)] == [2, 2.5, -0.5, 0]
    assert report.worst_holes == [2, 1]
    threes, fours, _ = report.season.by_par
    assert (threes.plays, threes.share(-1)) == (5, pytest.approx(0.2))
    assert fours.over_par == pytest.approx(9 / 12)
