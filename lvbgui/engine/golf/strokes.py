"""Who receives handicap strokes in a round, and on which holes."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Ints
from lvbgui.engine.golf.handicap import Rating, allocate, playing_handicap, rating_of
from lvbgui.engine.golf.scenario import GolfScenario
from lvbgui.engine.validation import require


class Strokes(NamedTuple):
    """`received` on each hole in order of play, less the opponent's. `handicaps` are the playing
    handicaps behind them, yours first; empty if none were used.
    """

    received: Ints
    handicaps: tuple[int, ...] = ()


class Handicap(NamedTuple):
    """How one player's `playing` handicap comes about. It includes what a higher par adds."""

    handicap_index: float
    rated: Rating
    for_par: int
    playing: int


def allowance_of(scenario: GolfScenario) -> float:
    if scenario.allowance is not None:
        return scenario.allowance
    return 1.0 if scenario.format == "match" else 0.95


def handicaps_of(scenario: GolfScenario) -> list[Handicap]:
    """Yours, then any opponent's. Empty unless each has an index that counts on their tee."""
    golfers = [scenario.me, scenario.opponent][: 1 + scenario.versus]
    ratings = [rating_of(scenario.tee_of(golfer), scenario.numbers[:18]) for golfer in golfers]
    handicaps = []
    for golfer, rated in zip(golfers, ratings, strict=True):
        if golfer.index is None or scenario.tee_of(golfer).plays_as_field:
            return []
        for_par = rated.par - min(each.par for each in ratings)
        playing = playing_handicap(golfer.index, rated, allowance_of(scenario)) + for_par
        handicaps.append(Handicap(golfer.index, rated, for_par, playing))
    return handicaps


def strokes_of(scenario: GolfScenario) -> Strokes:
    """A round of 36 or more holes gives the strokes of eighteen over again."""
    none = Strokes(np.zeros(scenario.holes, dtype=np.int64))
    if not scenario.course or not scenario.net:
        return none
    tees = [scenario.tee_of(golfer) for golfer in (scenario.me, scenario.opponent)]
    handicaps = tuple(handicap.playing for handicap in handicaps_of(scenario))
    if scenario.strokes is None and not handicaps:
        return none
    require(
        scenario.holes == 9 or scenario.holes % 18 == 0,
        "holes",
        "With handicap strokes, play 9, 18, 36, 54 or 72 holes.",
    )
    numbers = scenario.numbers[:18]

    def spread_over_holes(strokes: int, side: int) -> Ints:
        stroke_indexes = [tees[side].holes[number - 1].stroke_index for number in numbers]
        return np.resize(allocate(strokes, stroke_indexes), scenario.holes)

    def to_the_higher(difference: int) -> Ints:
        if difference < 0 and scenario.versus:
            return -spread_over_holes(-difference, 1)
        return spread_over_holes(difference, 0)

    if scenario.strokes is not None:
        return Strokes(to_the_higher(scenario.strokes))
    if scenario.format == "match":
        return Strokes(to_the_higher(handicaps[0] - handicaps[1]), handicaps)
    received = spread_over_holes(handicaps[0], 0)
    if scenario.versus:
        received -= spread_over_holes(handicaps[1], 1)
    return Strokes(received, handicaps)
