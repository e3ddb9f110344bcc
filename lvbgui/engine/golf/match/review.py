"""A round that was played, read back from its scores."""

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.golf.match import formats
from lvbgui.engine.golf.match.scenario import GolfScenario, Role
from lvbgui.engine.golf.match.strokes import net_offsets, pars_of, strokes_of
from lvbgui.engine.golf.model.player import Round


def standings_so_far(scenario: GolfScenario) -> tuple[int, ...]:
    """On the first tee and after each hole, until a side has no score or the match is over.

    In a four-ball, a ball without a score was picked up, and its partner's counts.
    """
    if not scenario.review:
        return (0,)
    pars = pars_of(scenario)
    to_net = net_offsets(scenario, pars, strokes_of(scenario).received) - pars
    standings = [0]
    for hole, scores in enumerate(scenario.review[: scenario.holes]):
        gross = np.array([scores.of(ball) for ball in scenario.balls], dtype=float)
        sides = np.fmin.reduce((gross + to_net[:, hole]).reshape(1 + scenario.versus, -1), axis=1)
        if np.isnan(sides).any():
            break
        net = np.array(sides[0] - sides[1:].sum(), dtype=np.int64)
        standings.append(standings[-1] + int(formats.swings(scenario, net)))
        if is_over(scenario, tuple(standings)):
            break
    return tuple(standings)


def reviewed_round(scenario: GolfScenario, role: Role) -> Round:
    """One golfer's first eighteen holes, in the order of the card. A nine goes round twice."""
    assert scenario.course
    size, strokes, picked_up = scenario.course.size, [0] * 18, []
    numbers = zip(scenario.numbers[:18], scenario.review, strict=False)
    for hole, (number, scores) in enumerate(numbers):
        place = number + hole // size * size
        if taken := scores.of((role,)):
            strokes[place - 1] = taken
        elif scenario.is_four_ball and any(map(scores.of, scenario.balls)):
            picked_up.append(place)
    picked_up = sorted(picked_up) if any(strokes) else []
    return Round(id="", strokes=tuple(strokes), picked_up=tuple(picked_up))


def is_over(scenario: GolfScenario, standings: tuple[int, ...]) -> bool:
    left = scenario.holes + 1 - len(standings)
    decided = scenario.format == "match" and formats.match_is_over(left, standings[-1])
    return bool(decided) or not left


def positioned(scenario: GolfScenario) -> GolfScenario:
    """If it follows its review: on the tee after the scores, or on the first once it is over."""
    if not scenario.follows_review:
        return scenario
    standings = standings_so_far(scenario)
    if is_over(scenario, standings):
        return replace(scenario, played=0, standing=0)
    return replace(scenario, played=len(standings) - 1, standing=standings[-1])
