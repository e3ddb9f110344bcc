"""The rules of each format: how a hole moves the standing, and what the last standing is worth."""

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.model.scoring import points_for


def swings(scenario: GolfScenario, net: Ints) -> Ints:
    """Give a hole's change in the standing, for your `net` score over the opponent's or par."""
    if scenario.stableford:
        return points_for(net, scenario.points)
    if scenario.format == "match":
        return -np.sign(net)
    return -net if scenario.versus else net


def results(scenario: GolfScenario, par: int, standings: Ints) -> Ints:
    """Give 1 for a win or a target met, 0 for a tie or with no target, and -1 otherwise."""
    if scenario.versus:
        return np.sign(standings)
    if scenario.format == "break_score":
        return np.where(par + standings < scenario.score_to_break, 1, -1)
    if scenario.format == "points_target":
        return np.where(standings >= scenario.points_target, 1, -1)
    return np.zeros_like(standings)


def values_are_chances(scenario: GolfScenario) -> bool:
    """Say whether a plan is valued by a chance, not by points. Extra holes leave no draw."""
    return scenario.extra_holes if scenario.versus else scenario.format != "most_points"


def values_are_shares(scenario: GolfScenario) -> bool:
    """Say whether values run from 0 to 1. On a real course, a tie is worth its share of a win."""
    return values_are_chances(scenario) or (scenario.versus and scenario.course is not None)


def payoff(scenario: GolfScenario, par: int, ties_won: Floats, standings: Ints) -> Floats:
    """Value each last standing in each of the forms, whose chances in extra holes are given."""
    worth, forms = scenario.worth, len(ties_won)
    if scenario.format == "most_points":
        return np.tile(standings.astype(float), (forms, 1))
    if values_are_chances(scenario):
        by_result = [(0.0, tie_won, 1.0) for tie_won in ties_won]
    elif values_are_shares(scenario):
        by_result = [(0.0, (worth.draw - worth.loss) / (worth.win - worth.loss), 1.0)] * forms
    else:
        by_result = [(worth.loss, worth.draw, worth.win)] * forms
    return np.array(by_result, dtype=float).take(results(scenario, par, standings) + 1, axis=1)


def match_is_over(holes_left: int | Ints, lead: int | Ints) -> Bools:
    return np.asarray(np.abs(lead) > holes_left)
