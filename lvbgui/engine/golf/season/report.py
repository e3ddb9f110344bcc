"""From a golfer's rounds to all that the Rounds tab shows."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.season.breakdown import ScoresToPar, averages
from lvbgui.engine.golf.season.index import NextRound, Season, day_of, next_round, season_of
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.engine.work_budget import Checkpoint, keep_going


@dataclass(frozen=True)
class RoundsReport:
    """Holds a season, and what the next round can do to its index.

    `by_hole` is of the course named `home`: that on the scorecard if it has been played, and
    otherwise the one played most. Without a round that has pars, both are empty.
    """

    scenario: RoundsScenario
    season: Season
    next_round: NextRound | None
    home: str
    by_hole: dict[int, ScoresToPar]

    @property
    def worst_holes(self) -> list[int]:
        """List up to three that average over par, the worst first. None ties with a fourth."""
        over = {hole: tally.over_par for hole, tally in self.by_hole.items() if tally.over_par > 0}
        ranked = sorted(over, key=lambda hole: -over[hole])
        fourth = over[ranked[3]] if len(ranked) > 3 else 0
        return [hole for hole in ranked[:3] if over[hole] > fourth]


def solve(scenario: RoundsScenario, checkpoint: Checkpoint = keep_going) -> RoundsReport:
    season = season_of(scenario.rounds, scenario.stated)
    checkpoint(0.5)
    home = _home(scenario.rounds, find(scenario.rounds, scenario.shown) or scenario.next_round)
    by_hole = _by_hole(scenario.rounds, scenario.stated, home) if home else {}
    ahead = _ahead(scenario)
    return RoundsReport(scenario, season, ahead, home.course_name if home else "", by_hole)


def _ahead(scenario: RoundsScenario) -> NextRound | None:
    standing = season_of(scenario.rounds, scenario.stated).standing
    return next_round(scenario.next_round.tee, standing, day_of(scenario.next_round))


def needs_course(scenario: RoundsScenario, elsewhere: Round) -> bool:
    """Tell whether the report would change if the next round were this blank one instead."""
    rounds, here = scenario.rounds, scenario.next_round
    if _ahead(scenario):
        return True
    return not scenario.shown and _home(rounds, here) != _home(rounds, elsewhere)


def _home(rounds: tuple[Round, ...], on_show: Round) -> Round | None:
    """Find a round on the course whose holes are looked at."""
    by_hole = (played for played in rounds if played.counts and played.total is None)
    usable = [played for played in by_hole if any(hole.par for hole in played.tee.holes)]
    here = [played for played in usable if played.shares_course(on_show)]
    plays = Counter(played.venue for played in usable)
    return max(here or usable, key=lambda played: plays[played.venue], default=None)


@lru_cache(maxsize=4)
def _by_hole(
    rounds: tuple[Round, ...], stated: float | None, home: Round
) -> dict[int, ScoresToPar]:
    scored = season_of(rounds, stated).rounds
    return averages((each for each in scored if each.played.shares_course(home)), "hole")
