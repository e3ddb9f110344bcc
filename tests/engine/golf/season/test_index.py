import random
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.course import Nine
from lvbgui.engine.golf.model.scoring import card_for_total, card_of
from lvbgui.engine.golf.season.differential import score
from lvbgui.engine.golf.season.index import estimated_index, index_of, points_of, season_of
from lvbgui.engine.golf.season.report import solve
from lvbgui.presets.courses import shipped_courses
from tests.support.seasons import (
    CARD,
    PARS,
    anns_library,
    index_by_the_rules,
    over_par,
    played,
    season,
    tee_with,
)


def random_season(seed):
    """From plus handicaps to beginners whose course handicap is over 54."""
    dice = random.Random(seed)
    card = replace(CARD, rating=dice.randrange(660, 760) / 10, slope=dice.randrange(90, 166))
    level = dice.choice([-0.3, 0.5, 1.2, 2.5, 4.5])

    stated, drift = dice.choice([None, dice.randrange(-30, 400) / 10]), dice.choice([-0.02, 0.02])

    def strokes(par, week):
        mean = par + max(level + drift * week, -0.3)
        return "X" if dice.random() < 0.02 else max(1, round(dice.gauss(mean, 1.3)))

    weeks = range(dice.choice([3, 6, 15, 25, 40, 110]))
    return [[strokes(par, week) for par in PARS] for week in weeks], card, stated


@pytest.mark.parametrize("seed", range(60))
def test_the_index_is_that_of_the_rules(seed):
    rounds, card, stated = random_season(seed)
    found = solve(season(rounds, card, stated)).season
    differentials, index = index_by_the_rules(rounds, card, stated)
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

    assert after([15] * 18) == ahead.worst
    needed = ahead.lowering
    assert after(over_par(needed - 72)) < index
    assert ahead.worst < index or after(over_par(needed - 71)) >= index


def test_the_counting_rounds_are_the_lowest_eight_of_the_last_twenty():
    found = solve(season([over_par(n) for n in (0, 1, *range(10, 30))])).season
    assert found.counting == {f"week {week}" for week in range(2, 10)}


def test_a_nine_is_made_up_with_what_the_index_expects():
    rounds = [over_par(17)] * 5
    back = [0] * 9 + [par + 1 for par in PARS[9:]]
    before, nine = solve(season([*rounds, back])).season.rounds[-2:]
    assert before.after == 163
    # (45 - 35.5) * 113 / 125 + 0.52 * 16.3 + 1.2 = 8.588 + 9.676
    assert (nine.holes, nine.adjusted, nine.differential) == (tuple(range(10, 19)), 45, 183)


def test_every_hole_of_a_part_round_counts():
    def differential(strokes):
        return solve(season([strokes], stated=20.0)).season.differentials[0]

    steady = [*(par + 1 for par in PARS[:9]), *PARS[9:13]]
    # (61 - (52 - 13 / 18)) * 113 / 125 + (0.52 * 20 + 1.2) * 5 / 9 = 8.789 + 6.444
    assert differential(steady) == 152
    assert differential([*steady[:9], *(par + 3 for par in PARS[9:13])]) == 261
    # It makes no difference whether the hole that is missing is long or short.
    assert differential([*PARS[:2], 0, *PARS[3:]]) == differential([*PARS[:3], 0, *PARS[4:]])


def test_a_first_index_needs_54_holes_and_makes_up_its_nines_with_what_it_expects():
    nine = [par + 1 for par in PARS[:9]]
    five, six = (solve(season([nine] * count)) for count in (5, 6))
    assert (five.season.index, five.season.counting) == (None, frozenset())
    # 8.588 + 0.52 * 18.2 + 1.2 = 19.25, and six differentials lose 1.0.
    assert six.season.index + 10 == six.season.differentials[0] == pytest.approx(193, abs=1)


def test_a_stated_index_caps_the_holes_of_the_first_rounds():
    strokes = [9, *over_par(18)[1:]]
    adjusted = [solve(season([strokes], stated=s)).season.rounds[0].adjusted for s in (None, 14.1)]
    assert adjusted == [94, 92]


def test_an_exceptional_score_lowers_the_rounds_up_to_it_and_no_later_one():
    found = solve(season([over_par(20)] * 5 + [over_par(12), over_par(20)])).season
    assert [each.reduction for each in found.rounds] == [0, 0, 0, 0, 0, 10, 0]
    assert found.standing.latest == (180, 180, 180, 180, 180, 108, 190)


def test_a_rise_is_capped_until_the_low_index_is_a_year_old():
    def index(weeks):
        return solve(season([over_par(5)] * 20 + [over_par(25)] * weeks)).season

    assert (index(0).index, index(40).index, index(70).index) == (54, 104, 154)
    assert index(40).held_back == index(40).differentials[-1] - 104


def with_total(total, holes=18, card=CARD):
    return replace(played(0, [], card_for_total(card, holes)), total=total)


def test_a_total_counts_as_its_card_would():
    nine = [par + 1 for par in PARS[:9]]
    for total, holes, strokes in (90, 18, over_par(18)), (45, 9, nine):
        by_hole = score(played(0, strokes), 163)
        assert score(with_total(total, holes), 163).differential == by_hole.differential
    unknown = tee_with([0], [0])
    assert score(with_total(90, card=unknown), None).fault == "no_rating"
    assert score(with_total(90, card=replace(unknown, rating=70.0)), None).differential == 200
    assert score(with_total(45), None).fault == "too_low"


def test_a_round_that_does_not_count_changes_no_figure():
    scenario = season([over_par(n) for n in (17, 18, 19)])
    scramble = replace(played(9, over_par(-4)), counts=False)
    before, after = solve(scenario), solve(replace(scenario, rounds=(*scenario.rounds, scramble)))
    assert (after.by_hole, after.next_round) == (before.by_hole, before.next_round)
    for figure in "index", "full_scores", "by_par", "counting":
        assert getattr(after.season, figure) == getattr(before.season, figure)


def test_a_kept_round_is_marked_off_the_index_of_its_day():
    scenario = season([over_par(26)] * 6 + [over_par(8)] * 8)
    sixth = solve(scenario).season.rounds[5]
    # 24.4 gives a playing handicap of 25, which is one stroke too few for 36 points.
    assert (sixth.before, points_of(sixth, scenario.index)) == (244, 35)
    assert scenario.index < 10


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
    assert solve(season([back], card, 10.0)).season.differentials == [(45 - 34) * 10 + 52 + 12]


def test_a_player_plays_off_the_index_that_they_gave_or_else_off_the_estimate():
    (ann,) = anns_library([over_par(17)] * 5).players
    assert (index_of(ann), index_of(replace(ann, index=0.0))) == (16.3, 0)
    assert index_of(replace(ann, rounds=ann.rounds[:2])) is None


def test_an_index_that_nobody_can_hold_is_no_estimate():
    (ann,) = anns_library([[2] * 18] * 3).players
    assert estimated_index(ann) is None


def test_where_strokes_go_is_what_was_played_with_a_pick_up_at_its_cap():
    report = solve(season([[7, "X", *PARS[2:]], [5, 4, 2]]))
    assert [report.by_hole[hole].over_par for hole in (1, 2, 3, 4)] == [2, 2.5, -0.5, 0]
    assert report.worst_holes == [2, 1]
    threes, fours, _ = report.season.by_par
    assert (threes.par, threes.plays) == (3, 5)
    assert fours.over_par == pytest.approx(9 / 12)


@pytest.mark.parametrize("stated", [None, 14.0])
def test_the_turn_of_a_year_changes_nothing(stated):
    """The first index comes on the sixth nine, and makes up the five before it."""
    nines = [over_par(10 + 3 * n)[:9] for n in range(9)]
    rounds = [played(0, strokes) for strokes in (*nines, *map(over_par, range(30, 8, -1)))]

    def scored(first_day):
        dated = (replace(r, date=first_day + timedelta(n)) for n, r in enumerate(rounds))
        return [each[1:] for each in season_of(tuple(dated), stated).rounds]

    for day in 2, 25, 29:
        assert scored(date(2025, 12, day)) == scored(date(2025, 3, 1))
