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

from lvbgui.engine.golf.model.course import STANDARD_SLOPE
from lvbgui.engine.golf.model.handicap import half_up, hole_caps, playing_handicap
from lvbgui.engine.golf.model.player import MAX_ROUNDS, MAX_STROKES, Record, Round
from lvbgui.engine.golf.season.cards import EIGHTEEN, rating_of, strokes_on, with_pars

LATEST, FEWEST = 20, 3
FEWEST_OF_EIGHTEEN = 14
_WORST_INDEX = 540
_CAP_WITHOUT_INDEX = 5

# By the number of differentials: how many of the lowest are averaged, and what is taken off.
_AVERAGED = (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8)
_TAKEN_OFF = {3: 20, 4: 10, 6: 10}

# The nine that was not played counts as what the index expects of it: a share, plus tenths.
_EXPECTED_SHARE, _EXPECTED_TENTHS = Fraction(52, 100), 12

NotCounted: TypeAlias = Literal["no_pars", "too_few_holes"]


class Scored(NamedTuple):
    """A round as it counts: its `holes`, and their `adjusted` total. Else the `fault` says why not.

    `before` and `after` are the index on either side of it.
    """

    card: Record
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
    """They are in order of date."""
    latest = sorted(differentials[-LATEST:])
    if not (count := averaged(len(latest))):
        return None
    mean = (2 * sum(latest[:count]) + count) // (2 * count)
    return min(mean - taken_off(len(latest)), _WORST_INDEX)


def estimated_index(records: tuple[Record, ...]) -> float | None:
    rounds = scored(records)
    return as_index(rounds[-1].after) if rounds else None


def as_index(tenths: int | None) -> float | None:
    return None if tenths is None else tenths / 10


@lru_cache(maxsize=8)
def scored(records: tuple[Record, ...]) -> tuple[Scored, ...]:
    """In order of date, with undated rounds first. Each is capped by the index held before it."""
    cards = [(record.card, record.rounds) for record in records]
    rounds = [(card, played) for card, its_rounds in cards for played in its_rounds]
    rounds.sort(key=lambda pair: pair[1].date or datetime.date.min)
    differentials: list[int] = []
    results, index = [], None
    for card, played in rounds:
        result = score(card, played, index)
        if result.differential is not None:
            differentials.append(result.differential)
            index = index_from(differentials)
        results.append(result if index == result.after else result._replace(after=index))
    return tuple(results)


@lru_cache(maxsize=MAX_ROUNDS + 1000)  # so that correcting one round scores few others again
def score(card: Record, played: Round, index: int | None) -> Scored:
    """As eighteen holes if it has enough of them, and otherwise by a whole nine.

    A hole that was picked up counts as its cap, and one that was not played as a net par.
    """
    strokes = list(played.padded(max(len(card.pars), 18)))
    for number in played.picked_up:
        strokes[number - 1] = MAX_STROKES  # above any cap
    spans = with_pars(card)
    # Without an index there is no net par.
    may_lack = {18: 0 if index is None else 18 - FEWEST_OF_EIGHTEEN, 9: 0}
    for holes in spans:
        taken = strokes[holes.start : holes.stop]
        if taken.count(0) <= may_lack[len(holes)]:
            net_pars, caps = limits(card, holes, index)
            adjusted = sum(
                min(gross, cap) or net_par
                for gross, net_par, cap in zip(taken, net_pars, caps, strict=True)
            )
            found = differential(card, holes, adjusted)
            if len(holes) == 9:
                found += found if index is None else _expected_of_a_nine(index)
            return Scored(card, played, index, index, holes, adjusted, found)
    has_pars = all(par for par, gross in zip(card.pars, strokes, strict=False) if gross)
    return Scored(card, played, index, index, fault="too_few_holes" if has_pars else "no_pars")


def _expected_of_a_nine(index: int) -> int:
    return half_up(_EXPECTED_SHARE * index) + _EXPECTED_TENTHS


@lru_cache(maxsize=4096)
def differential(card: Record, holes: range, adjusted: int) -> int:
    rated = rating_of(card, holes)
    return half_up((adjusted - rated.rating) * STANDARD_SLOPE * 10 / rated.slope)


@lru_cache(maxsize=4096)
def limits(card: Record, holes: range, index: int | None) -> tuple[list[int], list[int]]:
    """For each of `holes`: its net par, and the most that it counts."""
    pars = np.array(card.pars[holes.start : holes.stop])
    if index is None:
        return pars.tolist(), (pars + _CAP_WITHOUT_INDEX).tolist()
    handicap = playing_handicap(index / 10, rating_of(card, holes))
    strokes = np.array(strokes_on(card, holes, handicap))
    return (pars + strokes).tolist(), (pars + hole_caps(strokes)).tolist()


class NextRound(NamedTuple):
    """The index after each adjusted score over eighteen holes, up to the worst that can count."""

    scores: range
    indexes: list[int]

    def highest_under(self, index: int) -> int | None:
        """The highest score that leaves the index lower than this."""
        pairs = zip(self.scores, self.indexes, strict=True)
        return max((score for score, after in pairs if after < index), default=None)


def next_round(card: Record, differentials: Sequence[int]) -> NextRound | None:
    """None if the card lacks pars, or if one more round would not be enough for an index."""
    if EIGHTEEN not in with_pars(card) or len(differentials) < FEWEST - 1:
        return None
    _, caps = limits(card, EIGHTEEN, index_from(differentials))
    lowest = min(sum(card.pars[:18]) - 18, sum(caps))
    scores, earlier = range(lowest, sum(caps) + 1), differentials[-LATEST:]
    after = (index_from([*earlier, differential(card, EIGHTEEN, each)]) for each in scores)
    return NextRound(scores, [index for index in after if index is not None])
