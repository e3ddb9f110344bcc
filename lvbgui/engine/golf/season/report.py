"""From a golfer's rounds to all that the Rounds tab shows."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from lvbgui.engine.golf.model.player import Record, Round
from lvbgui.engine.golf.season import breakdown
from lvbgui.engine.golf.season.breakdown import Tally, same_course
from lvbgui.engine.golf.season.index import (
    LATEST,
    NextRound,
    Scored,
    averaged,
    next_round,
    score,
    scored,
)
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.engine.work_budget import Checkpoint, keep_going


@dataclass(frozen=True)
class Season:
    """All of a player's `rounds`, in order of date. Indexes and differentials are in tenths."""

    rounds: tuple[Scored, ...]

    @cached_property
    def rated(self) -> list[Scored]:
        """Those that have a differential."""
        return [each for each in self.rounds if each.differential is not None]

    @cached_property
    def differentials(self) -> list[int]:
        return [each.differential for each in self.rounds if each.differential is not None]

    @property
    def latest(self) -> list[Scored]:
        return self.rated[-LATEST:]

    @property
    def index(self) -> int | None:
        return self.rounds[-1].after if self.rounds else None

    @cached_property
    def counting(self) -> frozenset[str]:
        """The ids of the rounds that the index averages. Of two alike, the later one lasts."""
        latest_first = self.latest[::-1]
        lowest = sorted(latest_first, key=lambda each: each.differential or 0)
        return frozenset(each.played.id for each in lowest[: averaged(len(lowest))])

    @cached_property
    def by_id(self) -> dict[str, Scored]:
        return {each.played.id: each for each in self.rounds}

    @cached_property
    def latest_ids(self) -> tuple[str, ...]:
        """Of all rounds, the latest first."""
        return tuple(each.played.id for each in reversed(self.rounds))

    @cached_property
    def full_scores(self) -> list[int]:
        """The gross totals of the rounds that have all eighteen scores."""
        return [gross for each in self.rounds if (gross := each.played.gross)]

    @cached_property
    def by_par(self) -> list[Tally]:
        return breakdown.by_par(self.rounds)

    def scored(self, card: Record, played: Round) -> Scored:
        """A correction of one of the rounds, or else the next."""
        kept = self.by_id.get(played.id)
        return score(card, played, kept.before if kept else self.index)


@dataclass(frozen=True)
class RoundsReport:
    """`next_round` is on the new round's card. `by_hole` is of `home`: the course on show if it has
    been played, and otherwise the one played most. None without any rounds.
    """

    scenario: RoundsScenario
    season: Season
    next_round: NextRound | None
    home: Record | None
    by_hole: dict[int, Tally]

    @property
    def worst_holes(self) -> list[int]:
        """Up to three that are over par on average, the worst first. None ties with a fourth."""
        over = {hole: tally.over_par for hole, tally in self.by_hole.items() if tally.over_par > 0}
        ranked = sorted(over, key=lambda hole: -over[hole])
        fourth = over[ranked[3]] if len(ranked) > 3 else 0
        return [hole for hole in ranked[:3] if over[hole] > fourth]


def solve(scenario: RoundsScenario, checkpoint: Checkpoint = keep_going) -> RoundsReport:
    records, card = scenario.player.records, scenario.on_show.card
    season = season_of(records)
    checkpoint(0.5)
    home = _home(records, card)
    by_hole = _by_hole(records, home) if home else {}
    ahead = next_round(scenario.new_card, season.differentials)
    return RoundsReport(scenario, season, ahead, home, by_hole)


@lru_cache(maxsize=4)
def season_of(records: tuple[Record, ...]) -> Season:
    return Season(scored(records))


def _home(records: tuple[Record, ...], on_show: Record) -> Record | None:
    usable = [record for record in records if record.rounds and any(record.pars)]
    here = [record for record in usable if same_course(record, on_show)]
    rounds: Counter[str] = Counter()
    for record in usable:
        rounds[record.course or record.course_name] += len(record.rounds)
    most = max(here or usable, key=lambda r: rounds[r.course or r.course_name], default=None)
    return most.card if most else None


@lru_cache(maxsize=4)
def _by_hole(records: tuple[Record, ...], home: Record) -> dict[int, Tally]:
    return breakdown.by_hole(each for each in scored(records) if same_course(each.card, home))
