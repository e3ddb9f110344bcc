"""How far a result can be trusted when its chances come from a few past rounds."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lvbgui.engine.base import Checkpoint, Floats, InputError
from lvbgui.engine.golf.round import lay_out, learned_for, usual_chances
from lvbgui.engine.golf.solver import TIE

if TYPE_CHECKING:
    from lvbgui.engine.golf.report import GolfReport

DRAWS = 100
FIRM = 0.8


class Doubt(NamedTuple):
    """From re-solves on believable chances. Eight in ten of them fall from `low` to `high`.

    `results` are their chances to win or meet the target, or their expected points where most
    points is the aim. `agreement` is, for each hole to come, the share that give the same advice
    at the report's `standing_on` that hole.
    """

    results: Floats
    low: float
    high: float
    agreement: dict[int, float]


def doubt_of(report: "GolfReport", checkpoint: Checkpoint) -> Doubt | None:
    """None unless a side has rounds. A side without them keeps its chances in every draw."""
    scenario = report.scenario
    sides = ("me", "opponent") if scenario.versus else ("me",)
    learned = [learned_for(scenario, side) for side in sides]
    if not any(learned):
        return None
    generator = np.random.default_rng(0)
    draws = [
        own.draw(generator, DRAWS) if own else [usual_chances(scenario, side)] * DRAWS
        for side, own in zip(sides, learned, strict=True)
    ]
    holes = np.arange(scenario.played, scenario.holes)
    standings = np.array([report.standing_on(hole) for hole in holes.tolist()])
    advice = report.plan.policy[holes, standings - report.plan.standings[0]]
    positions = list(zip(holes.tolist(), standings.tolist(), strict=True))

    results, agreed = [], []
    for done, chances in enumerate(zip(*draws, strict=True)):
        checkpoint(done / DRAWS)
        try:
            round_ = lay_out(scenario, *chances)
            plan = round_.best_plan(positions)
        except InputError:  # These chances leave no room for what a risky shot is said to gain.
            continue
        again = replace(report, round=round_, plan=plan)
        points = scenario.format == "most_points"
        results.append(again.value if points else again.win_chances[again.here])
        columns = standings - plan.standings[0]
        agreed.append(plan.values[holes, columns] - plan.options[holes, advice, columns] < TIE)
    if not results:
        return None
    low, high = np.quantile(results, (0.1, 0.9)).tolist()
    agreement = dict(zip(holes.tolist(), np.mean(agreed, axis=0).tolist(), strict=True))
    return Doubt(np.sort(results), low, high, agreement)
