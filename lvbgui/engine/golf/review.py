"""A round that was played, read back from its scores."""

import numpy as np

from lvbgui.engine.golf import formats
from lvbgui.engine.golf.round import Round


def standings_so_far(round_: Round) -> tuple[int, ...]:
    """On the first tee and after each hole, up to a missing score or the end of the match."""
    scenario = round_.scenario
    standings = [0]
    for hole, score in enumerate(scenario.review[: scenario.holes]):
        against = score.theirs if scenario.versus else round_.pars[hole]
        if score.mine is None or against is None:
            break
        net = np.array(score.mine - round_.strokes[hole] - against)
        standings.append(standings[-1] + int(formats.swings(scenario, net)))
        left = scenario.holes - hole - 1
        if scenario.format == "match" and formats.match_is_over(left, standings[-1]):
            break
    return tuple(standings)
