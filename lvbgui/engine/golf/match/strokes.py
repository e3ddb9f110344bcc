"""Who receives handicap strokes in a round, and on which holes.

Arrays are (`scenario.balls`, holes in order of play).
"""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Ints
from lvbgui.engine.golf.match.scenario import Ball, GolfScenario, Pairing
from lvbgui.engine.golf.model.handicap import Rating, allocate, course_handicap, half_up, rating_of
from lvbgui.engine.validation import as_typed, require

CLASSIC_PAR = 4

# In a match, and in the other formats. That of foursomes is a share of both handicaps' sum.
_ALLOWANCES: dict[Pairing, tuple[float, float]] = {
    "singles": (1.0, 0.95),
    "four_ball": (0.9, 0.85),
    "foursomes": (0.5, 0.5),
    "greensomes": (1.0, 1.0),
}
_OF_LOWER, _OF_HIGHER = Fraction(3, 5), Fraction(2, 5)


class Strokes(NamedTuple):
    """Between two balls, `received` has only the difference on each hole. `handicaps` are the
    playing handicaps behind them; empty if none were used.
    """

    received: Ints
    handicaps: tuple[int, ...] = ()


class Share(NamedTuple):
    """The `part` of one golfer's course handicap that counts."""

    handicap_index: float
    rated: Rating
    part: Fraction

    @property
    def strokes(self) -> Fraction:
        return self.part * course_handicap(self.handicap_index, self.rated)


class Handicap(NamedTuple):
    """How a ball's playing handicap comes about: from its golfers, and what a higher par adds."""

    shares: tuple[Share, ...]
    for_par: Fraction

    @property
    def unrounded(self) -> Fraction:
        return sum((share.strokes for share in self.shares), self.for_par)


def usual_allowance(scenario: GolfScenario) -> float:
    return _ALLOWANCES[scenario.played_as][scenario.format != "match"]


def parts_of(pairing: Pairing, course_handicaps: list[Fraction]) -> list[Fraction]:
    """How much each golfer of a ball counts, before the allowance."""
    if pairing != "greensomes":
        return [Fraction(1)] * len(course_handicaps)
    first, second = course_handicaps
    return [_OF_LOWER, _OF_HIGHER] if first <= second else [_OF_HIGHER, _OF_LOWER]


def handicaps_of(scenario: GolfScenario) -> list[Handicap]:
    """For each ball. Empty unless every golfer has an index that counts on their tee."""
    indexes, ratings = {}, {}
    for role in scenario.roles:
        golfer = scenario.golfer(role)
        tee = scenario.tee_of(golfer)
        if golfer.index is None or tee.plays_as_field:
            return []
        indexes[role], ratings[role] = golfer.index, rating_of(tee, scenario.numbers[:18])
    agreed = scenario.terms.allowance
    allowance = as_typed(usual_allowance(scenario) if agreed is None else agreed)

    def handicap(ball: Ball) -> Handicap:
        whole = [course_handicap(indexes[role], ratings[role]) for role in ball]
        parts = zip(ball, parts_of(scenario.played_as, whole), strict=True)
        shares = (Share(indexes[role], ratings[role], part * allowance) for role, part in parts)
        # Strokes are compared between balls; points, and a lone ball, go by the ball's own card.
        compared = len(scenario.balls) > 1 and not scenario.stableford
        base = min(rated.par for rated in ratings.values()) if compared else ratings[ball[0]].par
        par = Fraction(sum(ratings[role].par for role in ball), len(ball))
        return Handicap(tuple(shares), par - base)

    return [handicap(ball) for ball in scenario.balls]


def strokes_of(scenario: GolfScenario) -> Strokes:
    """A round of more than eighteen holes gives the strokes of its first eighteen over again."""
    received = np.zeros((len(scenario.balls), scenario.holes), dtype=np.int64)
    totals, handicaps = _totals(scenario) if scenario.course and scenario.net else ([], ())
    if totals:
        message = "With handicap strokes, play whole nines: 9, 18, 27 and so on."
        require(scenario.holes % 9 == 0, "holes", message)
        for row, ball, total in zip(received, scenario.balls, totals, strict=True):
            holes = scenario.ball_tee(ball).holes
            stroke_indexes = [holes[number - 1].stroke_index for number in scenario.numbers[:18]]
            row[:] = np.resize(allocate(total, stroke_indexes), scenario.holes)
    if scenario.is_four_ball or not (totals or scenario.overrides):
        return Strokes(received, handicaps)
    numbers = np.array(scenario.numbers)
    for override in scenario.overrides:
        if override.strokes is not None:
            received[:, numbers == override.hole] = 0
            received[0, numbers == override.hole] = override.strokes
    return Strokes(received - received.min(axis=0) * scenario.versus, handicaps)


def _totals(scenario: GolfScenario) -> tuple[list[int], tuple[int, ...]]:
    """Each ball's strokes in eighteen holes or a lone nine, if any, and the playing handicaps."""
    agreed = scenario.terms.strokes
    if isinstance(agreed, int):
        return ([max(agreed, 0), max(-agreed, 0)] if scenario.versus else [agreed]), ()
    unrounded = [handicap.unrounded for handicap in handicaps_of(scenario)]
    handicaps = tuple(map(half_up, unrounded))
    if scenario.format != "match":
        totals = list(handicaps)
    elif scenario.pairs:
        totals = [half_up(each - min(unrounded)) for each in unrounded]
    else:
        totals = [each - min(handicaps) for each in handicaps]
    own = (agreed or ())[: len(scenario.balls)]
    if all(strokes is None for strokes in own):
        return totals, handicaps
    totals = totals or [0] * len(own)
    for at, strokes in enumerate(own):
        if strokes is not None:
            fits = strokes >= 0 or scenario.format != "match"
            require(fits, f"four_ball.strokes.{at}", "In a match, enter 0 strokes or more.")
            totals[at] = strokes
    return totals, ()


def pars_of(scenario: GolfScenario) -> Ints:
    if not scenario.course:
        return np.full((len(scenario.balls), scenario.holes), CLASSIC_PAR)
    cards = [[hole.par for hole in scenario.ball_tee(ball).holes] for ball in scenario.balls]
    return np.array(cards)[:, np.array(scenario.numbers) - 1]


def net_offsets(scenario: GolfScenario, pars: Ints, received: Ints) -> Ints:
    """Added to a ball's gross score to its own par, this gives the net score that counts.

    That is to its own par for points. Otherwise strokes are compared, so it is to your par.
    """
    offsets: Ints = -received if scenario.stableford else pars - pars[0] - received
    return offsets
