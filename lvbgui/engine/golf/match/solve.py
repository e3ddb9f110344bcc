"""From a golf scenario to its report."""

from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.golf.match.review import positioned, standings_so_far
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.setup import lay_out
from lvbgui.engine.golf.match.sketched_plays import Sketches, sketches_of, sketches_so_far
from lvbgui.engine.validation import require
from lvbgui.engine.work_budget import Checkpoint, keep_going


def solve(scenario: GolfScenario, checkpoint: Checkpoint = keep_going) -> GolfReport:
    scenario = positioned(scenario)
    _check_position(scenario)
    return _report(scenario, sketches_of(scenario, checkpoint))


def so_far(scenario: GolfScenario) -> GolfReport:
    """Report on a solve that is under way, as if the holes still to be solved had no sketch."""
    return _report(positioned(scenario), sketches_so_far(scenario))


def _report(scenario: GolfScenario, sketches: Sketches) -> GolfReport:
    round_ = lay_out(scenario, sketches)
    reviewed = standings_so_far(scenario)
    return GolfReport(scenario, round_, round_.best_plan(enumerate(reviewed)), reviewed)


def _check_position(scenario: GolfScenario) -> None:
    holes, played = scenario.holes, scenario.played
    require(played < holes, "played", f"The next hole must be one of the round's {holes}.")
    if scenario.format == "match":
        most = largest_lead(scenario)
        message = f"On this tee a match that is still on has a lead of at most {most}."
        require(abs(scenario.standing) <= most, "standing", message)


def largest_lead(scenario: GolfScenario) -> int:
    """Give the most holes that a side can be up. A Nassau goes on when the eighteen is decided."""
    played = scenario.played
    return played if scenario.nassau else min(played, scenario.holes - played)
