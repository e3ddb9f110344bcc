"""Four-ball, foursomes and greensomes."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import numpy as np
import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.match import setup
from lvbgui.engine.golf.match.choices import ROLES, Override, Review
from lvbgui.engine.golf.match.score_model import over_forms
from lvbgui.engine.golf.match.setup import lay_out
from lvbgui.engine.golf.match.sketched_plays import sketches_of
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.chance_table import CLASSIC
from lvbgui.engine.golf.model.course import SCORES, Course, Hole, RiskyShot, Tee
from lvbgui.engine.golf.model.player import TeeChoice
from lvbgui.engine.golf.model.round import NO_SCORE
from lvbgui.engine.validation import InputError
from tests.support import golf_cases
from tests.support.golf_cases import BARE_CLUB as CLUB
from tests.support.golf_cases import PARS, on_course, options, rounds_of
from tests.support.golf_oracle import sign

PAIRINGS = ("four_ball", "foursomes", "greensomes")
ALL_PARS = rounds_of([PARS] * 5)


def match(pairing, indexes=(8.0, 17.3, 22.6, 12.1), **changes):
    return put(on_course(CLUB, indexes, pairing=pairing), changes)


def on_tee(role, tee):
    return {f"{role}.tees": (TeeChoice(id=CLUB.id, tee=tee),)}


def random_four_ball(seed, chosen):
    """Each golfer has a tee of their own, and for each hole a weight on each of SCORES."""
    generator = np.random.default_rng(seed)
    weights = np.zeros((4, 9, len(SCORES)), dtype=int)
    weights[..., 1:5], weights[..., 5] = generator.integers(0, 4, (4, 9, 4)), 1

    def hole(stroke_index):
        return Hole(par=int(generator.integers(4, 6)), stroke_index=stroke_index)

    tees = tuple(
        Tee(id=role, name=role, holes=tuple(map(hole, (generator.permutation(9) + 1).tolist())))
        for role in ROLES
    )
    strokes = generator.integers(0 if chosen == "match" else -4, 14, 4).tolist()
    scenario = on_course(
        Course(id=CLUB.id, name="Made up", tees=tees),
        format=chosen,
        pairing="four_ball",
        holes=9,
        first_hole=4,
        points_target=27,
        score_to_break=32,
    )
    own_tees = {path: tee for role in ROLES for path, tee in on_tee(role, role).items()}
    return put(scenario, {"four_ball.strokes": tuple(strokes), **own_tees}), weights


def swings_by_brute_force(scenario, weights, number):
    """Over every combination of the golfers' scores."""
    balls = []
    each = zip(scenario.course.tees, scenario.four_ball.strokes, weights, strict=True)
    for tee, strokes, own in each:
        hole, tally = tee.holes[number - 1], own[number - 1].tolist()
        received = (strokes + 9 - hole.stroke_index) // 9
        counts = enumerate(tally, hole.par - 3)
        plays = sum(tally)
        balls.append([(s - received, hole.par, Fraction(n, plays)) for s, n in counts if n])
    swings = Counter()
    for scores in product(*balls[: 4 if scenario.versus else 2]):
        nets, pars, chances = zip(*scores, strict=True)
        if scenario.stableford:
            swing = max(min(max(2 + par - net, 0), 6) for net, par in zip(nets, pars, strict=True))
        elif scenario.versus:
            swing = min(nets[2:]) - min(nets[:2])
        else:
            swing = min(nets) - pars[0]
        swings[sign(swing) if scenario.format == "match" else swing] += prod(chances)
    return swings


@pytest.mark.parametrize("chosen", ["match", "stroke", "points_target", "break_score"])
@pytest.mark.parametrize("seed", range(4))
def test_four_ball_chances_equal_brute_force_over_the_four_scores(seed, chosen, monkeypatch):
    scenario, weights = random_four_ball(seed, chosen)
    usual = dict(zip(ROLES, weights / weights.sum(axis=2, keepdims=True), strict=True))
    monkeypatch.setattr(setup, "usual_chances", lambda _, ball: usual[ball[0]][None])
    report = solve(scenario)
    steps, totals = report.round.steps, Counter({0: Fraction(1)})
    for hole, number in enumerate(scenario.numbers):
        swings = swings_by_brute_force(scenario, weights, number)
        found = {d: p for d, p in enumerate(steps.mean[hole, 0].tolist(), steps.lowest) if p}
        assert found == pytest.approx({d: float(p) for d, p in swings.items()}, abs=1e-14)
        before, totals = totals, Counter()
        for (total, p), (swing, q) in product(before.items(), swings.items()):
            totals[total + swing] += p * q
    succeeds = {
        "points_target": lambda total: total >= 27,
        "break_score": lambda total: report.round.par + total < 32,
    }.get(chosen, lambda total: total > 0)
    expected = sum(chance for total, chance in totals.items() if succeeds(total))
    assert report.outcome[0] == pytest.approx(float(expected), abs=1e-12)


@pytest.mark.parametrize("pairing", PAIRINGS)
def test_a_fair_pairs_match_is_near_even(pairing):
    level = match(pairing, (8.0, 17.3, 17.3, 8.0), extra_holes=True)
    assert solve(level).value == pytest.approx(0.5, abs=1e-12)
    indexes = np.random.default_rng(1).uniform(4, 28, (40, 4)).round(1).tolist()

    def mean_edge(played_as):
        wins = [solve(match(played_as, four, extra_holes=True)).value for four in indexes]
        return np.abs(np.subtract(wins, 0.5)).mean()

    # Whole strokes leave any match a little uneven, so singles are the yardstick.
    assert mean_edge(pairing) < mean_edge("singles") < 0.05


def with_red_tee(pairing, roles, **changes):
    """Off 14, the course handicap is 14.49 from the first tee, and 18.73 to a par of 74 here."""
    red = {"id": "red", "rating": 76.0, "slope": 135, "holes.0.par": 5, "holes.3.par": 5}
    tees = {path: tee for role in roles for path, tee in on_tee(role, "red").items()}
    tees["course.tees.1"] = put(CLUB.tees[0], red)
    return solve(match(pairing, (14.0,) * 4, **tees, **changes))


@pytest.mark.parametrize(
    ("pairing", "chosen", "role", "strokes"),
    [
        ("four_ball", "match", "partner", [0, 6, 0, 0]),
        ("four_ball", "most_points", "partner", [12, 16]),
        ("foursomes", "match", "opponent_partner", [0, 3]),
        ("foursomes", "most_points", "partner", [18]),
        ("foursomes", "most_points", "me", [16]),
    ],
)
def test_different_tees_allow_for_rating_and_par(pairing, chosen, role, strokes):
    assert with_red_tee(pairing, [role], format=chosen).round.received.sum(1).tolist() == strokes


def test_a_shared_ball_from_two_tees_scores_midway_between_them():
    means = [
        (report := with_red_tee("foursomes", roles, format="break_score", net=False)).mean_finish
        + report.round.par
        for roles in ([], ["me", "partner"], ["me"], ["partner"])
    ]
    assert means[2:] == pytest.approx([np.mean(means[:2])] * 2, abs=0.3)


@pytest.mark.parametrize(
    ("pairing", "chosen", "strokes"),
    [
        # The course handicaps are 7.85, 18.14, 24.00 and 12.38.
        ("four_ball", "most_points", [7, 15]),
        ("four_ball", "stroke", [7, 15, 20, 11]),
        ("foursomes", "most_points", [13]),
        ("greensomes", "most_points", [12]),
        ("greensomes", "stroke", [0, 5]),
    ],
)
def test_allowances_outside_match_play(pairing, chosen, strokes):
    assert solve(match(pairing, format=chosen)).round.received.sum(axis=1).tolist() == strokes


@pytest.mark.parametrize(
    ("pairing", "agreed", "strokes"),
    [
        ("four_ball", {"four_ball.allowance": 1.0}, [0, 10, 16, 5]),
        ("four_ball", {"four_ball.strokes.2": 12}, [0, 9, 12, 4]),
        (
            "four_ball",
            {"singles.strokes": 3, "greensomes.allowance": 0.1, "foursomes.strokes": 1},
            [0, 9, 15, 4],
        ),
        ("foursomes", {"foursomes.allowance": 0.375}, [0, 4]),
        ("greensomes", {"greensomes.strokes": 2}, [2, 0]),
    ],
)
def test_each_kind_of_pairs_has_its_own_agreed_terms(pairing, agreed, strokes):
    assert solve(match(pairing, **agreed)).round.received.sum(axis=1).tolist() == strokes


def test_foursomes_score_like_one_golfer_of_the_sides_handicap():
    pair = match("foursomes", (20.0, 10.0, 0, 0), format="points_target")
    alone = put(pair, {"pairing": "singles", "me.index": 15.0, "singles.allowance": 1.0})
    assert solve(pair).value == pytest.approx(solve(alone).value, rel=1e-9)


@pytest.mark.parametrize(("index", "gain"), [(5.0, 2.7), (15.0, 4.1), (27.0, 5.3)])
def test_greensomes_gain_what_the_better_of_two_tee_shots_is_worth(index, gain):
    """The gains are those of the shot-by-shot model, over the example course's eighteen holes."""
    foursomes, greensomes = (
        solve(match(pairing, (index,) * 4, format="break_score", net=False)).mean_finish
        for pairing in ("foursomes", "greensomes")
    )
    assert foursomes - greensomes == pytest.approx(gain, abs=0.4)


def test_past_rounds_and_real_plays_count_for_an_own_ball_only():
    four_ball = solve(match("four_ball", **{"partner.rounds": ALL_PARS}))
    assert four_ball.outcome[0] > solve(match("four_ball")).outcome[0] + 0.1
    shared = match("foursomes", course=golf_cases.CLUB, **{"me.rounds": ALL_PARS})
    unrecorded = match("foursomes", course=golf_cases.CLUB)
    assert solve(shared).value == pytest.approx(solve(unrecorded).value, rel=1e-12)
    assert not lay_out(shared, sketches_of(shared)).has_choices


def test_in_a_four_ball_own_chances_are_for_your_ball_and_the_first_opponents():
    own = (Override(hole=1, table=CLASSIC, strokes=3),)
    round_ = solve(match("four_ball", overrides=own, net=False)).round
    partner, other = (over_forms(round_.usual[ball][0]) for ball in (1, 3))
    won = sum(
        p * q * partner[c + 3] * other[d + 3]
        for (a, p), (b, q), c, d in product(
            zip(CLASSIC.scores, CLASSIC.strategies[1].chances, strict=True),
            zip(CLASSIC.scores, CLASSIC.opponent, strict=True),
            *[range(-3, 9)] * 2,
        )
        if min(a, c) < min(b, d)
    )
    assert round_.steps.mean[0, 1, -1] == pytest.approx(won, abs=1e-14)


@pytest.mark.parametrize("pairing", PAIRINGS)
def test_at_its_break_even_a_shot_is_as_good_as_laying_up(pairing):
    scenario = match(pairing, shots=(RiskyShot(hole=13),), played=12, standing=-1)
    [even] = solve(scenario).break_evens
    values = options(solve(put(scenario, {"shots.0.success": even.chance})), 12, -1)
    assert values["Go for it"] == pytest.approx(values["Lay up"], abs=1e-12)


def test_a_four_ball_review_takes_the_better_net_score_and_allows_a_pick_up():
    scores = Review(
        me=(6, 4, NO_SCORE, 3),
        partner=(4, NO_SCORE, 4, 3),
        opponent=(5, 6),
        opponent_partner=(5, 4, 4),
    )
    # Only their second player has a stroke on these holes.
    scenario = match("four_ball", review=scores, **{"four_ball.strokes": (0, 0, 0, 18)})
    assert solve(scenario).reviewed == (0, 0, -1, -2)
    assert solve(put(scenario, {"format": "most_points"})).reviewed == (0, 2, 5, 7, 10)


def test_a_scenario_can_follow_its_review():
    scores = Review(our_side=(4,) * 3, their_side=(5,) * 3)
    placed = match("foursomes", review=scores, played=9, **{"foursomes.strokes": 0})
    assert solve(placed).scenario == placed
    following = solve(put(placed, {"follows_review": True}))
    assert following.value == pytest.approx(solve(put(placed, {"played": 3, "standing": 3})).value)
    assert not following.is_over
    won = Review(our_side=(4,) * 12, their_side=(5,) * 12)
    assert solve(put(placed, {"follows_review": True, "review": won})).is_over


@pytest.mark.parametrize(
    ("pairing", "changes", "field"),
    [
        ("four_ball", {"four_ball.strokes.1": -1}, "four_ball.strokes.1"),
        ("four_ball", {"four_ball.strokes": (1,)}, "four_ball.strokes"),
        ("greensomes", {"greensomes.allowance": 1.5}, "greensomes.allowance"),
        ("four_ball", {"partner.name": "A" * 61}, "partner.name"),
    ],
)
def test_bad_input_is_pointed_out_at_its_field(pairing, changes, field):
    with pytest.raises(InputError) as raised:
        solve(match(pairing, **changes))
    assert raised.value.field == field
