"""Who receives handicap strokes in a round, and on which holes.

Arrays are (`scenario.balls`, holes in order of play).
"""

from fractions import Fraction
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Ints
from lvbgui.engine.golf.match.choices import Ball, Pairing, Role
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.model.handicap import (
    Rating,
    course_handicap,
    half_up,
    rating_of,
    strokes_on,
)
from lvbgui.engine.golf.model.scoring import MEDAL_ALLOWANCE
from lvbgui.engine.validation import as_typed, require

CLASSIC_PAR = 4

# In a match, and in the other formats. That of foursomes is a share of both handicaps' sum.
_ALLOWANCES: dict[Pairing, tuple[float, float]] = {
    "singles": (1.0, MEDAL_ALLOWANCE),
    "four_ball": (0.9, 0.85),
    "foursomes": (0.5, 0.5),
    "greensomes": (1.0, 1.0),
}
_OF_LOWER, _OF_HIGHER = Fraction(3, 5), Fraction(2, 5)


class Strokes(NamedTuple):
    """Holds the strokes `received`, which between two balls are only the difference on each hole.

    `handicaps` are the playing handicaps behind them; empty if none were used.
    """

    received: Ints
    handicaps: tuple[int, ...] = ()


class Share(NamedTuple):
    """Holds the `part` of one golfer's course handicap that counts."""

    handicap_index: float
    rated: Rating
    part: Fraction

    @property
    def strokes(self) -> Fraction:
        return self.part * course_handicap(self.handicap_index, self.rated)


class Handicap(NamedTuple):
    """Makes up a ball's playing handicap from its golfers, and from what a higher par adds."""

    shares: tuple[Share, ...]
    for_par: Fraction

    @property
    def unrounded(self) -> Fraction:
        return sum((share.strokes for share in self.shares), self.for_par)


def usual_allowance(scenario: GolfScenario) -> float:
    return _ALLOWANCES[scenario.played_as][scenario.format != "match"]


def parts_of(pairing: Pairing, course_handicaps: list[Fraction]) -> list[Fraction]:
    """Say how much each golfer of a ball counts, before the allowance."""
    if pairing != "greensomes":
        return [Fraction(1)] * len(course_handicaps)
    first, second = course_handicaps
    return [_OF_LOWER, _OF_HIGHER] if first <= second else [_OF_HIGHER, _OF_LOWER]


def _rating(scenario: GolfScenario, role: Role) -> Rating:
    """Rate a golfer's holes. Strokes between opponents are the club's, so they rest on no guess."""
    tee = scenario.tee_of(role)
    return rating_of(replace(tee, guess=None) if scenario.versus else tee, scenario.numbers[:18])


def handicaps_of(scenario: GolfScenario) -> list[Handicap]:
    """Work out each ball's handicap."""
    indexes = {role: scenario.index_of(role) for role in scenario.roles}
    ratings = {role: _rating(scenario, role) for role in indexes}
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
    """Share out the strokes. Holes past the eighteenth get those of the first eighteen again."""
    received = np.zeros((len(scenario.balls), scenario.holes), dtype=np.int64)
    totals, handicaps = _totals(scenario) if scenario.course and scenario.net else ([], ())
    if totals:
        message = "With handicap strokes, play whole nines: 9, 18, 27 and so on."
        require(scenario.holes % 9 == 0, "holes", message)
        for row, ball, total in zip(received, scenario.balls, totals, strict=True):
            by_hole = strokes_on(scenario.tee_of(ball[0]), scenario.numbers[:18], total)
            row[:] = np.resize(by_hole, scenario.holes)
    if scenario.is_four_ball or not (totals or scenario.overrides):
        return Strokes(received, handicaps)
    numbers = np.array(scenario.numbers)
    for override in scenario.overrides:
        if override.strokes is not None:
            received[:, numbers == override.hole] = 0
            received[0, numbers == override.hole] = override.strokes
    return Strokes(received - received.min(axis=0) * scenario.versus, handicaps)


def _totals(scenario: GolfScenario) -> tuple[list[int], tuple[int, ...]]:
    """Give each ball's strokes in eighteen holes or a lone nine, and the playing handicaps."""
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
    for at, strokes in enumerate(own):
        if strokes is not None:
            fits = strokes >= 0 or scenario.format != "match"
            require(fits, f"four_ball.strokes.{at}", "In a match, enter 0 strokes or more.")
            totals[at] = strokes
    return totals, ()


def pars_of(scenario: GolfScenario) -> Ints:
    if not scenario.course:
        return np.full((len(scenario.balls), scenario.holes), CLASSIC_PAR)
    cards = [[hole.par for hole in scenario.tee_of(ball[0]).holes] for ball in scenario.balls]
    return np.array(cards)[:, np.array(scenario.numbers) - 1]


def net_offsets(scenario: GolfScenario, pars: Ints, received: Ints) -> Ints:
    """Give what turns a ball's gross score, to its own par, into the net score that counts.

    That is to its own par for points. Otherwise strokes are compared, so it is to your par.
    """
    offsets: Ints = -received if scenario.stableford else pars - pars[0] - received
    return offsets
