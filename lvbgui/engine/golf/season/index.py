"""A handicap index from past rounds, as the World Handicap System of 2024 works it out.

It is an estimate, because it leaves out playing conditions. Differentials and indexes are whole
tenths here, so that halves round exactly.
"""

import datetime
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from lvbgui.engine.golf.model.course import Tee
from lvbgui.engine.golf.model.handicap import EIGHTEEN, half_up, rating_of, spans_of
from lvbgui.engine.golf.model.player import BEST_INDEX, WORST_INDEX, Player
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.model.scoring import mark_round, medal_handicap, total
from lvbgui.engine.golf.season.breakdown import ScoresToPar, averages
from lvbgui.engine.golf.season.differential import Scored, caps, differential, score
from lvbgui.engine.validation import as_typed

LATEST, FEWEST_HOLES = 20, 54

# By the number of differentials: how many of the lowest are averaged, and what is taken off.
_AVERAGED = (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8)
_TAKEN_OFF = {3: 20, 4: 10, 6: 10}
# For a differential this far below the index held, what comes off each of the latest.
_REDUCTIONS = {100: 20, 70: 10}
_SOFT_CAP, _HARD_CAP, _LOW_INDEX_DAYS = 30, 50, 365


def averaged(count: int) -> int:
    return _AVERAGED[min(count, LATEST)]


def taken_off(count: int) -> int:
    return _TAKEN_OFF.get(count, 0)


def index_from(latest: Sequence[int]) -> int:
    """Give the index of three to twenty differentials, before any cap on its rise."""
    count = averaged(len(latest))
    mean = (2 * sum(sorted(latest)[:count]) + count) // (2 * count)
    return min(mean - taken_off(len(latest)), WORST_INDEX * 10)


class Standing(NamedTuple):
    """Holds all that the rounds so far mean for the next one.

    `stated` and `holes` matter only until there is an `estimate`. `latest` are the differentials,
    less their reductions. `lows` has each index that can still be a low index, with the last day on
    which it was held: both rise along it.
    """

    stated: int | None
    estimate: int | None = None
    holes: int = 0
    latest: tuple[int, ...] = ()
    lows: tuple[tuple[int, datetime.date], ...] = ()

    @property
    def held(self) -> int | None:
        return self.stated if self.estimate is None else self.estimate

    def reduction_for(self, found: int) -> int:
        below = 0 if self.held is None else self.held - found
        return next((less for gap, less in _REDUCTIONS.items() if below >= gap), 0)

    def after(self, found: int, holes: int, day: datetime.date) -> "Standing":
        """Take in the differential of a round of so many holes."""
        latest, holes = (*self.latest[1 - LATEST :], found), self.holes + holes
        if reduction := self.reduction_for(found):
            latest = tuple(each - reduction for each in latest)
        if holes < FEWEST_HOLES:
            return self._replace(holes=holes, latest=latest)
        index, lows = index_from(latest), self._lows_on(day)
        if lows and (rise := index - lows[0][0]) > _SOFT_CAP:
            index = lows[0][0] + min(_SOFT_CAP + (rise - _SOFT_CAP + 1) // 2, _HARD_CAP)
        return Standing(None, index, FEWEST_HOLES, latest, lows)

    def _lows_on(self, day: datetime.date) -> tuple[tuple[int, datetime.date], ...]:
        if self.estimate is None or len(self.latest) < LATEST:
            return ()
        lower = (
            (low, until)
            for low, until in self.lows
            if low < self.estimate and (day - until).days <= _LOW_INDEX_DAYS
        )
        return *lower, (self.estimate, day)


@dataclass(frozen=True)
class Season:
    """Holds a player's `rounds`, in order of date. Indexes and differentials are in tenths."""

    rounds: tuple[Scored, ...]
    standing: Standing

    @cached_property
    def rated(self) -> list[Scored]:
        """List those that have a differential."""
        return [each for each in self.rounds if each.differential is not None]

    @property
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
        return list(averages(self.rounds, "par").values())

    def held_on(self, day: datetime.date) -> int | None:
        """Give the index that a further round on this day would be played off."""
        later = bisect_right(self.rounds, day, key=lambda each: day_of(each.played))
        return self.rounds[later].before if later < len(self.rounds) else self.standing.held


def day_of(played: Round) -> datetime.date:
    """Give the day on which a round counts. One without a date is the oldest."""
    return played.date or datetime.date.min


@lru_cache(maxsize=8)
def season_of(rounds: tuple[Round, ...], stated: float | None) -> Season:
    """Score each round off the index held before it, which at first is the one `stated`."""
    standing = Standing(None if stated is None else half_up(as_typed(stated) * 10))
    results: tuple[Scored, ...] = ()
    for _, of_year in groupby(sorted(rounds, key=day_of), lambda played: day_of(played).year):
        # Until an index is held, the first one will change the part rounds before it.
        settled, unsettled = ((), results) if standing.held is None else (results, ())
        scored, standing = _continued(unsettled, standing, tuple(of_year))
        results = settled + scored
    return Season(results, standing)


@lru_cache(maxsize=256)  # A change to a long record then scores only a year or two again.
def _continued(
    earlier: tuple[Scored, ...], standing: Standing, rounds: tuple[Round, ...]
) -> tuple[tuple[Scored, ...], Standing]:
    """Score further rounds, and give them after the `earlier` ones."""
    results = list(earlier)
    for played in rounds:
        results.append(result := score(played, standing.held))
        if (found := result.differential) is not None:
            reduction = standing.reduction_for(found)
            standing = standing.after(found, len(result.holes), day_of(played))
            if result.before is None and standing.estimate is not None:
                results, standing = _established(results, standing)
            result = results[-1]._replace(reduction=reduction) if reduction else results[-1]
        results[-1] = result._replace(after=standing.estimate)
    return tuple(results), standing


def _established(results: list[Scored], standing: Standing) -> tuple[list[Scored], Standing]:
    """Make up the part rounds of a first index with what that same index expects.

    Each pass moves the index the same way, by about half as much, so it settles.
    """
    while True:
        results = [
            each
            if each.adjusted is None
            else each._replace(
                differential=differential(
                    each.played.tee, each.holes, each.adjusted, standing.estimate
                )
            )
            for each in results
        ]
        latest = tuple(each.differential for each in results if each.differential is not None)
        if latest == standing.latest:
            return results, standing
        standing = standing._replace(latest=latest, estimate=index_from(latest))


def estimated_index(player: Player) -> float | None:
    """Give the index that their rounds earn, if they are enough and it is one that can be held.

    A card with the wrong rating can earn a better one.
    """
    estimate = as_index(season_of(player.rounds, player.index).index)
    return None if estimate is None or estimate < BEST_INDEX else estimate


def index_of(player: Player) -> float | None:
    """Give the index that a player plays off today: the one they gave, or else the estimate."""
    return estimated_index(player) if player.index is None else player.index


def index_on(player: Player, day: datetime.date) -> float | None:
    """Give the index for a round that is entered late: as `index_of`, by that day's estimate."""
    then = season_of(player.rounds, None).held_on(day) if player.index is None else None
    return index_of(player) if then is None or then < BEST_INDEX * 10 else as_index(then)


def usual_handicap(scored: Scored, index_today: float | None) -> int | None:
    """Give the playing handicap of a kept round that names none, from the index of its day."""
    then = as_index(scored.before)
    return medal_handicap(scored.played.tee, index_today if then is None else then)


def points_of(scored: Scored, index_today: float | None) -> int | None:
    """Total a kept round's Stableford points."""
    played = scored.played
    handicap = usual_handicap(scored, index_today) if played.handicap is None else played.handicap
    return total(mark_round(played, handicap or 0).points)


def as_index(tenths: int | None) -> float | None:
    return None if tenths is None else tenths / 10


class NextRound(NamedTuple):
    """Holds the highest adjusted score that lowers the index, and the `worst` index to come."""

    lowering: int | None
    worst: int


def next_round(card: Tee, standing: Standing, day: datetime.date) -> NextRound | None:
    """Try every score on eighteen holes, if there is an index and the card has its pars."""
    index, holes = standing.estimate, tuple(EIGHTEEN)
    if index is None or EIGHTEEN not in spans_of(card):
        return None

    def index_after(adjusted: int) -> int:
        return standing.after(differential(card, holes, adjusted, None), 18, day).estimate or 0

    highest = sum(caps(card, holes, index).values())
    scores = range(highest, rating_of(card, EIGHTEEN).par - 19, -1)
    lowering = next((each for each in scores if index_after(each) < index), None)
    return NextRound(lowering, index_after(highest))
