"""The rules of each format: how a hole moves the standing, and what the last standing is worth."""

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.match.scenario import BEST_NET, GolfScenario


def swings(scenario: GolfScenario, net: Ints) -> Ints:
    """`net` is your net score on a hole: over the opponent's if there is one, else over par."""
    if scenario.stableford:
        return np.take(scenario.points, net - BEST_NET, mode="clip")
    if scenario.format == "match":
        return -np.sign(net)
    return -net if scenario.versus else net


def results(scenario: GolfScenario, par: int, standings: Ints) -> Ints:
    """1 for a win or a target met, 0 for a tie, -1 otherwise. Without a target, all are 0."""
    if scenario.versus:
        return np.sign(standings)
    if scenario.format == "break_score":
        return np.where(par + standings < scenario.score_to_break, 1, -1)
    if scenario.format == "points_target":
        return np.where(standings >= scenario.points_target, 1, -1)
    return np.zeros_like(standings)


def values_are_chances(scenario: GolfScenario) -> bool:
    """Otherwise they are points. With extra holes there is no draw, so only winning counts."""
    return scenario.extra_holes if scenario.versus else scenario.format != "most_points"


def payoff(scenario: GolfScenario, par: int, tie_won: float, standings: Ints) -> Floats:
    """`tie_won` is the chance of winning the extra holes."""
    if scenario.format == "most_points":
        return standings.astype(float)
    worth = scenario.worth
    as_chances = values_are_chances(scenario)
    by_result = (0.0, tie_won, 1.0) if as_chances else (worth.loss, worth.draw, worth.win)
    return np.array(by_result, dtype=float)[results(scenario, par, standings) + 1]


def match_is_over(holes_left: int | Ints, lead: int | Ints) -> Bools:
    return np.asarray(np.abs(lead) > holes_left)
