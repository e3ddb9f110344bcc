"""A handicap index from past rounds, as the World Handicap System works it out.

It is an estimate, because it leaves out playing conditions, exceptional scores and the caps on a
rise. Differentials and indexes are whole tenths here, so that halves round exactly.
"""

import datetime
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.golf.model.course import STANDARD_SLOPE, Tee
from lvbgui.engine.golf.model.handicap import (
    EIGHTEEN,
    half_up,
    hole_caps,
    playing_handicap,
    rating_of,
    spans_of,
    strokes_on,
)
from lvbgui.engine.golf.model.player import BEST_INDEX, MAX_ROUNDS, WORST_INDEX, Player
from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP, Round
from lvbgui.engine.golf.model.scoring import mark_round, medal_handicap, total

LATEST, FEWEST = 20, 3
FEWEST_OF_EIGHTEEN = 14
_CAP_WITHOUT_INDEX = 5

# By the number of differentials: how many of the lowest are averaged, and what is taken off.
_AVERAGED = (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8)
_TAKEN_OFF = {3: 20, 4: 10, 6: 10}

# The nine that was not played counts as what the index expects of it: a share, plus tenths.
_EXPECTED_SHARE, _EXPECTED_TENTHS = Fraction(52, 100), 12

NotCounted: TypeAlias = Literal["no_pars", "too_few_holes"]


class Scored(NamedTuple):
    """Says how a round counts: by which `holes`, and with what `adjusted` total.

    If it does not count, the `fault` says why. `before` and `after` are the index on either side.
    """

    played: Round
    before: int | None
    after: int | None
    holes: range = range(0)
    adjusted: int | None = None
    differential: int | None = None
    fault: NotCounted | None = None


def averaged(count: int) -> int:
    return _AVERAGED[min(count, LATEST)]


def taken_off(count: int) -> int:
    return _TAKEN_OFF.get(count, 0)


def index_from(differentials: Sequence[int]) -> int | None:
    """Give the index after these differentials, which are in order of date."""
    latest = sorted(differentials[-LATEST:])
    if not (count := averaged(len(latest))):
        return None
    mean = (2 * sum(latest[:count]) + count) // (2 * count)
    return min(mean - taken_off(len(latest)), WORST_INDEX * 10)


def estimated_index(rounds: tuple[Round, ...]) -> float | None:
    """Give the index that these rounds earn, if they are enough and it is one that can be held.

    A card with the wrong rating can earn a better one.
    """
    estimate = as_index(scored(rounds)[-1].after) if rounds else None
    return None if estimate is None or estimate < BEST_INDEX else estimate


def index_of(player: Player) -> float | None:
    """Give the index that a player plays off today: the one they gave, or else the estimate."""
    return estimated_index(player.rounds) if player.index is None else player.index


def usual_handicap(scored: Scored, index_today: float | None) -> int | None:
    """Give the playing handicap of a round that names none.

    A kept round goes by the estimate of its own day, if there was one.
    """
    then = as_index(scored.before) if scored.played.id else None
    return medal_handicap(scored.played.tee, index_today if then is None else then)


def points_of(scored: Scored, index_today: float | None) -> int | None:
    """Total a round's Stableford points."""
    played = scored.played
    handicap = usual_handicap(scored, index_today) if played.handicap is None else played.handicap
    return total(mark_round(played, handicap or 0).points)


def as_index(tenths: int | None) -> float | None:
    return None if tenths is None else tenths / 10


@lru_cache(maxsize=8)
def scored(rounds: tuple[Round, ...]) -> tuple[Scored, ...]:
    """Score rounds in order of date, the undated first. Each is capped by the index before it."""
    differentials: list[int] = []
    results, index = [], None
    for played in sorted(rounds, key=lambda played: played.date or datetime.date.min):
        result = score(played, index)
        if result.differential is not None:
            differentials.append(result.differential)
            index = index_from(differentials)
        results.append(result if index == result.after else result._replace(after=index))
    return tuple(results)


@lru_cache(maxsize=MAX_ROUNDS + 1000)  # so that correcting one round scores few others again
def score(played: Round, index: int | None) -> Scored:
    """Score a round as eighteen holes if it has enough of them, and otherwise by a whole nine.

    A hole that was picked up counts as its cap, and one that was not played as a net par.
    """
    card = played.tee
    # Without an index there is no net par.
    may_lack = {18: 0 if index is None else 18 - FEWEST_OF_EIGHTEEN, 9: 0}
    for holes in spans_of(card):
        taken = played.strokes[holes[0] - 1 : holes[-1]]
        if taken.count(NO_SCORE) <= may_lack[len(holes)]:
            adjusted = sum(
                cap if gross == PICKED_UP else min(gross, cap) or net_par
                for gross, net_par, cap in zip(taken, *limits(card, holes, index), strict=True)
            )
            found = differential(card, holes, adjusted)
            if len(holes) == 9:
                found += found if index is None else _expected_of_a_nine(index)
            return Scored(played, index, index, holes, adjusted, found)
    has_pars = all(card.holes[number - 1].par for number, _ in played.scores)
    return Scored(played, index, index, fault="too_few_holes" if has_pars else "no_pars")


def _expected_of_a_nine(index: int) -> int:
    return half_up(_EXPECTED_SHARE * index) + _EXPECTED_TENTHS


@lru_cache(maxsize=4096)
def differential(card: Tee, holes: range, adjusted: int) -> int:
    rated = rating_of(card, holes)
    return half_up((adjusted - rated.rating) * STANDARD_SLOPE * 10 / rated.slope)


@lru_cache(maxsize=4096)
def limits(card: Tee, holes: range, index: int | None) -> tuple[list[int], list[int]]:
    """Give the net par of each of `holes`, and the most that it counts."""
    pars = np.array([card.holes[number - 1].par for number in holes])
    if index is None:
        return pars.tolist(), (pars + _CAP_WITHOUT_INDEX).tolist()
    handicap = playing_handicap(index / 10, rating_of(card, holes))
    strokes = np.array(strokes_on(card, holes, handicap))
    return (pars + strokes).tolist(), (pars + hole_caps(strokes)).tolist()


class NextRound(NamedTuple):
    """Holds the index after each adjusted score on eighteen holes, up to the worst that counts."""

    scores: range
    indexes: list[int]

    def highest_under(self, index: int) -> int | None:
        """Find the highest score that leaves the index lower than this."""
        pairs = zip(self.scores, self.indexes, strict=True)
        return max((score for score, after in pairs if after < index), default=None)


def next_round(card: Tee, differentials: Sequence[int]) -> NextRound | None:
    """Look one round ahead, if the card has its pars and one more is enough for an index."""
    if EIGHTEEN not in spans_of(card) or len(differentials) < FEWEST - 1:
        return None
    _, caps = limits(card, EIGHTEEN, index_from(differentials))
    lowest = min(rating_of(card, EIGHTEEN).par - 18, sum(caps))
    scores, earlier = range(lowest, sum(caps) + 1), differentials[-LATEST:]
    after = (index_from([*earlier, differential(card, EIGHTEEN, each)]) for each in scores)
    return NextRound(scores, [index for index in after if index is not None])
