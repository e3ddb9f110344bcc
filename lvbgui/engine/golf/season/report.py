"""From a golfer's rounds to all that the Rounds tab shows."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.season import breakdown
from lvbgui.engine.golf.season.breakdown import ScoresToPar
from lvbgui.engine.golf.season.differential import Scored
from lvbgui.engine.golf.season.index import (
    LATEST,
    NextRound,
    Standing,
    averaged,
    day_of,
    index_from,
    next_round,
    record_of,
)
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.engine.work_budget import Checkpoint, keep_going


@dataclass(frozen=True)
class Season:
    """Holds a player's `rounds`, in order of date. Indexes and differentials are in tenths."""

    rounds: tuple[Scored, ...]
    standing: Standing

    @cached_property
    def rated(self) -> list[Scored]:
        """List those that have a differential."""
        return [each for each in self.rounds if each.differential is not None]

    @cached_property
    def differentials(self) -> list[int]:
        return [each.differential for each in self.rounds if each.differential is not None]

    @property
    def latest(self) -> list[Scored]:
        return self.rated[-LATEST:]

    @property
    def index(self) -> int | None:
        return self.standing.estimate

    @property
    def held_back(self) -> int:
        """Give how much the caps on a rise take off the index."""
        return 0 if self.index is None else index_from(self.standing.latest) - self.index

    @cached_property
    def counting(self) -> frozenset[str]:
        """Give the ids of the rounds that the index averages. Of two alike, the later counts."""
        latest_first = [*zip(self.latest, self.standing.latest, strict=True)][::-1]
        lowest = sorted(latest_first, key=lambda pair: pair[1])
        count = 0 if self.index is None else averaged(len(lowest))
        return frozenset(each.played.id for each, _ in lowest[:count])

    @cached_property
    def by_id(self) -> dict[str, Scored]:
        return {each.played.id: each for each in self.rounds}

    @cached_property
    def latest_ids(self) -> tuple[str, ...]:
        """List the ids of all the rounds, the latest first."""
        return tuple(each.played.id for each in reversed(self.rounds))

    @cached_property
    def full_scores(self) -> list[int]:
        """List the gross totals of the rounds that count, and have all eighteen holes."""
        full = (each.played for each in self.rounds if each.played.holes_played >= 18)
        return [gross for each in full if each.counts and (gross := each.gross or each.total)]

    @cached_property
    def by_par(self) -> list[ScoresToPar]:
        return breakdown.by_par(self.rounds)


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
    record = record_of(scenario.rounds, scenario.stated)
    return next_round(scenario.next_round.tee, record, day_of(scenario.next_round))


def needs_course(scenario: RoundsScenario, elsewhere: Round) -> bool:
    """Tell whether the report would change if the next round were this blank one instead."""
    rounds, here = scenario.rounds, scenario.next_round
    if _ahead(scenario):
        return True
    return not scenario.shown and _home(rounds, here) != _home(rounds, elsewhere)


@lru_cache(maxsize=4)
def season_of(rounds: tuple[Round, ...], stated: float | None) -> Season:
    return Season(*record_of(rounds, stated))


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
    scored = record_of(rounds, stated).rounds
    return breakdown.by_hole(each for each in scored if each.played.shares_course(home))
