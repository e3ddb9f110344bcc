"""How many more pulls would make a must-have as likely as the player wants.

The plan is followed up to its banner, and there every pull goes to it, the extra ones too.
"""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Floats
from lvbgui.engine.plan.backward import Tick, best_choices
from lvbgui.engine.plan.belief_states import explore
from lvbgui.engine.plan.forward import Outcome
from lvbgui.engine.plan.scenario import MAX_PLAN_PULLS
from lvbgui.engine.plan.stage import Stage
from lvbgui.engine.plan.staging import MAX_SPOTS, seconds_for

TRIES = (200, 600, MAX_PLAN_PULLS)
MAX_SECONDS = 2


class Shortfall(NamedTuple):
    """If not `enough`, the search ended at `pulls` and no number up to it does."""

    banner: int
    pulls: int
    enough: bool


def shortfalls(
    stages: list[Stage], outcome: Outcome, confidence: float, tick: Tick
) -> tuple[Shortfall, ...]:
    """One for each must-have that is less likely than `confidence`."""
    wanted = confidence - 1e-12
    return tuple(
        _shortfall(number, stage, outcome.arrivals[number], wanted, tick)
        for number, (stage, result) in enumerate(zip(stages, outcome.banners, strict=True))
        if result.at_least(stage.target.must_have) < wanted
    )


def _shortfall(number: int, stage: Stage, arrivals: Floats, wanted: float, tick: Tick) -> Shortfall:
    """If only the last copy has a worth, of 1, the best plan's worth is the chance of it."""
    copies = stage.target.must_have
    target = replace(stage.target, worths=(0.0,) * (copies - 1) + (1.0,))
    entries = stage.spots[: len(stage.arrival.beliefs)]
    searched = 0
    for extra in TRIES:
        pulls = stage.pulls + extra
        alone = Stage(
            target,
            explore(target.rule, entries, copies, pulls, target.step, MAX_SPOTS),
            pool=0,
            rests=(stage.arrival,),
            following=None,
            width=stage.shape[2],
            income=stage.income,
            pulls=pulls,
        )
        if len(alone.spots) > MAX_SPOTS or seconds_for(alone, 1, pulls) > MAX_SECONDS:
            break
        chances, _ = best_choices([alone], 0.0, tick)
        for more in range(searched, extra + 1):
            if np.vdot(arrivals, chances[more : more + len(arrivals)]) >= wanted:
                return Shortfall(number, more, enough=True)
        searched = extra
    return Shortfall(number, searched, enough=False)
