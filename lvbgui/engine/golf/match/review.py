"""A round that was played, read back from its scores."""

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.golf.match import formats
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.strokes import net_offsets, pars_of, strokes_of
from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP

_WORSE_THAN_ANY = 10_000


def standings_so_far(scenario: GolfScenario) -> tuple[int, ...]:
    """Give the standing on the first tee and after each hole, until a side has no score.

    A pick-up loses the hole or earns the fewest points. Where strokes are totalled it is no score.
    In a four-ball, a side needs a score from only one of its balls.
    """
    scores = [scenario.scores_of(ball) for ball in scenario.balls]
    if not any(map(any, scores)):
        return (0,)
    gross, pars = np.array(scores), pars_of(scenario)
    net = gross - pars + net_offsets(scenario, pars, strokes_of(scenario).received)
    net[gross <= NO_SCORE] = _WORSE_THAN_ANY
    counts = gross > NO_SCORE
    if scenario.stableford or scenario.format == "match":
        counts |= gross == PICKED_UP
    by_side = 1 + scenario.versus, -1, scenario.holes
    sides, scored = net.reshape(by_side).min(axis=1), counts.reshape(by_side).sum(axis=1)
    swings = formats.swings(scenario, sides[0] - sides[1:].sum(axis=0))
    standings = [0]
    for swing, is_scored in zip(swings.tolist(), scored.min(axis=0), strict=True):
        if not is_scored or is_over(scenario, tuple(standings)):
            break
        standings.append(standings[-1] + swing)
    return tuple(standings)


def is_over(scenario: GolfScenario, standings: tuple[int, ...]) -> bool:
    left = scenario.holes + 1 - len(standings)
    decided = scenario.format == "match" and formats.match_is_over(left, standings[-1])
    if decided and scenario.nassau:
        decided = formats.match_is_over(left, standings[-1] - standings[scenario.holes // 2])
    return bool(decided) or not left


def bet_result(standings: tuple[int, ...], holes: range) -> tuple[int, int]:
    """Give the lead with which a finished bet on these holes was decided, and the holes left."""
    leads = np.array(standings[holes.start : holes.stop + 1]) - standings[holes.start]
    left = len(holes) - np.arange(len(leads))
    end = int((formats.match_is_over(left, leads) | (left == 0)).argmax())
    return int(leads[end]), int(left[end])


def positioned(scenario: GolfScenario) -> GolfScenario:
    """Stand where a followed review says: after its scores, or on the first tee once it is over.

    Without one, the lead at the turn is the nearest that fits the position.
    """
    if not scenario.follows_review:
        if not scenario.past_turn:
            return scenario
        leads = scenario.leads_at_turn
        return replace(scenario, at_turn=min(max(scenario.at_turn, leads.start), leads.stop - 1))
    standings = standings_so_far(scenario)
    if is_over(scenario, standings):
        return replace(scenario, played=0, standing=0)
    at_turn = standings[: scenario.holes // 2 + 1][-1]
    return replace(scenario, played=len(standings) - 1, standing=standings[-1], at_turn=at_turn)
