"""How far a result can be trusted when its chances come from a few past rounds."""

from dataclasses import replace

import numpy as np

from lvbgui.engine.golf.match.player_model import learned_for
from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.golf.match.setup import lay_out, usual_chances
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint

DRAWS = 100


def likely_range(report: GolfReport, checkpoint: Checkpoint) -> tuple[float, float] | None:
    """Solve again on believable chances, and give the range that holds eight results in ten.

    There is none unless a golfer has rounds. One without them keeps their chances in every draw.
    """
    scenario = report.scenario
    learned = [learned_for(scenario, ball[0]) for ball in scenario.balls]
    if not any(learned):
        return None
    generator = np.random.default_rng(0)
    draws = [
        own.draw(generator, DRAWS) if own else [usual_chances(scenario, ball)] * DRAWS
        for ball, own in zip(scenario.balls, learned, strict=True)
    ]
    results = []
    for done, chances in enumerate(zip(*draws, strict=True)):
        checkpoint(done / DRAWS)
        try:
            round_ = lay_out(scenario, report.round.sketches, chances)
            again = replace(report, round=round_, plan=round_.best_plan())
        except InputError:  # These chances leave no room for what a risky shot is said to gain.
            continue
        points = scenario.format == "most_points"
        results.append(again.value if points else again.win_chances[again.here])
    if not results:
        return None
    low, high = np.quantile(results, (0.1, 0.9)).tolist()
    return low, high
