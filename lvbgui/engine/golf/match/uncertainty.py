"""How far a result can be trusted when its chances come from a few past rounds."""

from dataclasses import replace

import numpy as np

from lvbgui.engine.golf.match.backward_induction import TIE
from lvbgui.engine.golf.match.report import GolfReport, Uncertainty
from lvbgui.engine.golf.match.setup import lay_out, learned_for, usual_chances
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint

DRAWS = 100
FIRM = 0.8


def uncertainty_of(report: GolfReport, checkpoint: Checkpoint) -> Uncertainty | None:
    """None unless a golfer has rounds. One without them keeps their chances in every draw."""
    scenario = report.scenario
    if not scenario.course:
        return None
    learned = [learned_for(scenario, ball[0]) for ball in scenario.balls]
    if not any(learned):
        return None
    generator = np.random.default_rng(0)
    draws = [
        own.draw(generator, DRAWS) if own else [usual_chances(scenario, ball)] * DRAWS
        for ball, own in zip(scenario.balls, learned, strict=True)
    ]
    holes = np.arange(scenario.played, scenario.holes)
    standings = np.array([report.standing_on(hole) for hole in holes.tolist()])
    advice = report.plan.policy[holes, standings - report.plan.standings[0]]
    positions = list(zip(holes.tolist(), standings.tolist(), strict=True))

    results, agreed = [], []
    for done, chances in enumerate(zip(*draws, strict=True)):
        checkpoint(done / DRAWS)
        try:
            round_ = lay_out(scenario, report.round.sketches, chances)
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
    firm = {
        hole: agreement[hole] >= FIRM and not _tied(report.options(hole, standing))
        for hole, standing in positions
    }
    return Uncertainty(low, high, agreement, firm)


def _tied(options: dict[str, float]) -> bool:
    best = max(options.values())
    return sum(best - value < TIE for value in options.values()) > 1
