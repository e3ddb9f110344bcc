"""From a golf scenario to its report."""

from dataclasses import replace

from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.golf.match.review import positioned, standings_so_far
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.setup import lay_out
from lvbgui.engine.golf.match.sketched_plays import sketches_of
from lvbgui.engine.golf.match.uncertainty import likely_range
from lvbgui.engine.validation import require
from lvbgui.engine.work_budget import Checkpoint, keep_going

# The share of the progress bar that solving sketched holes takes.
_SKETCHES = 0.85


def solve(scenario: GolfScenario, checkpoint: Checkpoint = keep_going) -> GolfReport:
    scenario = positioned(scenario)
    _check_position(scenario)
    round_ = lay_out(scenario, sketches_of(scenario, lambda done: checkpoint(done * _SKETCHES)))
    reviewed = standings_so_far(scenario)
    checkpoint(_SKETCHES)
    report = GolfReport(scenario, round_, round_.best_plan(enumerate(reviewed)), reviewed)
    likely = likely_range(report, lambda done: checkpoint(1 - (1 - done) * (1 - _SKETCHES)))
    return replace(report, likely=likely)


def _check_position(scenario: GolfScenario) -> None:
    holes, played = scenario.holes, scenario.played
    require(played < holes, "played", f"The next hole must be one of the round's {holes}.")
    if scenario.format == "match":
        most = largest_lead(holes, played)
        message = f"On this tee a match that is still on has a lead of at most {most}."
        require(abs(scenario.standing) <= most, "standing", message)


def largest_lead(holes: int, played: int) -> int:
    return min(played, holes - played)
