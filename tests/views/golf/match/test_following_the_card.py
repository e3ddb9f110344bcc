"""Golfers who know nothing but the card's words play many rounds, on good days and bad."""

import re

import numpy as np
import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.match.card_policy import MOST_EXCEPTIONS, pocket_plan
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.course import BEST_SCORE, RiskyShot
from lvbgui.views.golf.match.card.words import printed_card
from tests.support.golf_cases import BARE_CLUB, on_course

ROUNDS = 100_000
SHOTS = tuple(
    RiskyShot(hole=hole, name="Attack", safe="Defend", success=success, gain=1, cost=3)
    for hole, success in ((4, 0.9), (9, 0.5), (13, 0.68), (16, 0.66), (17, 0.62), (18, 0.6))
)


def applies(rule, standing):
    """Read the condition of a rule such as "If 2 or more down" or "With 30 points or fewer"."""
    number = int(re.search(r"\d+|$", rule).group() or 0)
    if "point" in rule:
        return standing >= number if "more" in rule else standing <= number
    holds = standing >= number if rule.endswith("up") else standing <= -number
    return ~holds if rule.startswith("Unless") else holds


def attacks(card, number, standing):
    found = np.zeros(ROUNDS, dtype=int)
    for advice in card.advice:
        if advice.heading.startswith(f"Hole {number}:"):
            found[:] = advice.heading.endswith("Attack")
            for rule, play in (line.split(": ") for line in advice.lines):
                found[applies(rule, standing)] = play == "Attack."
    return found


@pytest.mark.parametrize(
    ("chosen", "pairing"),
    [
        ("match", "singles"),
        ("match", "four_ball"),
        ("points_target", "singles"),
        ("nassau", "singles"),
    ],
)
def test_following_the_printed_card_gives_its_figure(chosen, pairing):
    game = {"format": "match", "nassau": True} if chosen == "nassau" else {"format": chosen}
    scenario = on_course(BARE_CLUB, (16.0, 24.0, 8.0, 12.0), pairing=pairing, **game)
    report = solve(put(scenario, {"shots": SHOTS}))
    card = printed_card(report, "")
    assert any(advice.lines for advice in card.advice)

    generator = np.random.default_rng(0)
    forms = generator.choice(3, (len(scenario.balls), ROUNDS), p=(1 / 6, 2 / 3, 1 / 6))
    standing = np.zeros(ROUNDS, dtype=int)
    for hole, row in enumerate(row for row in card.rows if not row.is_total):
        mine = report.round.plays[hole].mine_by_form.cumsum(axis=2)
        others = zip(report.round.usual[1:], forms[1:], strict=True)
        at_most = [mine[forms[0], attacks(card, hole + 1, standing)]]
        at_most += [usual[hole].cumsum(axis=1)[form] for usual, form in others]
        gross = [BEST_SCORE + (generator.random((ROUNDS, 1)) > p).sum(axis=1) for p in at_most]
        net = np.array(gross) - np.array(row.strokes)[:, None]
        if scenario.versus:
            ours, theirs = net.reshape(2, -1, ROUNDS).min(axis=1)
            standing += np.sign(theirs - ours)
        else:
            standing += np.maximum(2 - net[0], 0)
        if hole == 8:
            at_turn = standing.copy()

    succeeded = [standing > 0 if scenario.versus else standing >= scenario.points_target]
    if scenario.nassau:
        succeeded = [at_turn > 0, standing > at_turn, standing > 0]
    texts = [row[1] for row in card.bets[1:]] or card.notes[-1:]
    printed = [float(re.search(r"([\d.]+)%", text).group(1)) / 100 for text in texts]
    # Three standard errors, and the rounding of the printed figure.
    error = 3 * (0.25 / ROUNDS) ** 0.5 + 0.0005
    assert np.mean(succeeded, axis=1) == pytest.approx(printed, abs=error)


@pytest.mark.parametrize("scenario", [GolfScenario(), put(on_course(BARE_CLUB), {"shots": SHOTS})])
def test_a_card_is_worth_more_than_a_fixed_plan_and_no_more_than_the_map(scenario):
    report = solve(scenario)
    pocket = pocket_plan(report)
    assert 0 < len(pocket.switches) <= MOST_EXCEPTIONS
    assert report.best_fixed_plan.value < pocket.value <= report.value + 1e-12
    assert pocket_plan(solve(put(scenario, {"played": 4, "standing": 1}))) == pocket
