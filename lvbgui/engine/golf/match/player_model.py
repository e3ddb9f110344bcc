"""A golfer's own rounds sharpen the chances that their handicap gives them.

Each step is pulled towards the one before it, so that a few rounds move little:
1. Level: how well they play, from every round on any course.
2. Shape: how much more often than the model they make each score, then on each par.
3. Hole: that hole's own counts, with the model so far weighted as 40 plays.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.match.score_model import chances_at, field_chances, hole_chances, level_of
from lvbgui.engine.golf.model.course import SCORES, Course, Hole, Tee
from lvbgui.engine.golf.model.player import PARS, Player, Record, score_counts

MODEL_PLAYS = 40

# A golfer's shift is their level on a scale that all courses share: each of these handicap
# indexes has this shift everywhere. Without an index the guess is a shift of 0.
_ANCHOR_INDEXES, _ANCHOR_SHIFTS = (0.0, 18.0, 36.0), (-2.0, 0.0, 1.5)
_SHIFTS = np.linspace(-8, 8, 321)
_DOUBT_WITH_INDEX, _DOUBT_WITHOUT = 0.25, 1.5
# Scores that the model is taken to have predicted rightly: on all holes, and on each par.
_SHAPE_WEIGHT, _PAR_SHAPE_WEIGHT = 10, 30
# Stands in for a card without stroke indexes: hard and easy holes in turn.
_ALTERNATING = (9, 1, 17, 5, 13, 3, 15, 7, 11, 10, 2, 18, 6, 14, 4, 16, 8, 12)


class _Tally(NamedTuple):
    """`counts` is (holes of the tee, SCORES)."""

    tee: Tee
    counts: Floats


class _Evidence(NamedTuple):
    """`here` counts the scores on today's holes. `fit` is the log likelihood of each shift."""

    tallies: list[_Tally]
    here: Floats
    fit: Floats


@dataclass(frozen=True)
class Learned:
    """Arrays are (holes, SCORES) unless said.

    `expected` is what the handicap alone gives or, without one, the golfer's own level. `models`
    holds the model at each plausible level, and `beliefs` the chance of each of those.
    """

    counts: Floats
    all_plays: int
    expected: Floats
    models: Floats
    beliefs: Floats

    @property
    def plays(self) -> Ints:
        plays: Ints = self.counts.sum(axis=1).astype(np.int64)
        return plays

    @property
    def model(self) -> Floats:
        return np.tensordot(self.beliefs, self.models, 1)

    @property
    def chances(self) -> Floats:
        return (self.counts + MODEL_PLAYS * self.model) / (self.plays[:, None] + MODEL_PLAYS)

    @property
    def averages(self) -> list[float | None]:
        """Each hole's mean score to par, as played."""
        totals = (self.counts @ SCORES).tolist()
        return [t / n if n else None for t, n in zip(totals, self.plays.tolist(), strict=True)]

    @property
    def losses(self) -> Floats:
        """The strokes that each hole costs a round, over what is `expected`."""
        losses: Floats = (self.chances - self.expected) @ SCORES
        return losses

    @property
    def played_losses(self) -> list[float | None]:
        """As `losses`, but from each hole's own scores alone."""
        pairs = zip(self.averages, (self.expected @ SCORES).tolist(), strict=True)
        return [None if average is None else average - usual for average, usual in pairs]

    def draw(self, generator: np.random.Generator, count: int) -> Floats:
        """(count, holes, SCORES): chances that the rounds leave believable."""
        models = self.models[generator.choice(len(self.beliefs), count, p=self.beliefs)]
        return _normalised(generator.standard_gamma(self.counts + MODEL_PLAYS * models))


@lru_cache(maxsize=8)
def learn(player: Player, course: Course, tee: Tee, index: float | None) -> Learned:
    """What the player's rounds say about this tee of this course."""
    tallies, here, fit = _evidence(player, course, tee)
    if tee.plays_as_field:
        guess, doubt = 0.0, _DOUBT_WITH_INDEX
    elif index is None:
        guess, doubt = 0.0, _DOUBT_WITHOUT
    else:
        guess = float(np.interp(level_of(tee, index), _levels(tee, _SHIFTS), _SHIFTS))
        doubt = _DOUBT_WITH_INDEX
    shifts, beliefs = _plausible(fit, guess, doubt)
    # The shape is judged at the level of the rounds alone, or it would undo the index's pull.
    shift = np.dot(*_plausible(fit, guess, _DOUBT_WITHOUT))
    models = _normalised(_shifted(tee, shifts) * _shape(tallies, shift)[_kinds(tee)])
    known = index is not None or tee.plays_as_field
    expected = hole_chances(tee, index or 0.0) if known else _shifted(tee, shift)
    all_plays = int(sum(tally.counts.sum() for tally in tallies))
    return Learned(here, all_plays, expected, models, beliefs)


def _plausible(fit: Floats, guess: float, doubt: float) -> tuple[Floats, Floats]:
    """The shifts that the rounds and a guess leave open, and the chance of each."""
    belief = fit - ((_SHIFTS - guess) / doubt) ** 2 / 2
    kept = belief > belief.max() - 12
    return _SHIFTS[kept], _normalised(np.exp(belief[kept] - belief.max()))


def _shape(tallies: list[_Tally], shift: Floats) -> Floats:
    """(PARS, SCORES): factors on the model's chances, from scores seen over scores expected."""
    seen, expected = np.zeros((2, len(PARS), len(SCORES)))
    for tee, counts in tallies:
        np.add.at(seen, _kinds(tee), counts)
        np.add.at(expected, _kinds(tee), _shifted(tee, shift) * counts.sum(axis=1, keepdims=True))
    overall = (seen.sum(axis=0) + _SHAPE_WEIGHT) / (expected.sum(axis=0) + _SHAPE_WEIGHT)
    shape: Floats = overall * (seen + _PAR_SHAPE_WEIGHT) / (expected * overall + _PAR_SHAPE_WEIGHT)
    return shape


@lru_cache(maxsize=8)
def _evidence(player: Player, course: Course, tee: Tee) -> _Evidence:
    """Nothing here depends on the handicap, so changing that is quick."""
    size = len(tee.holes)
    pars = np.array([hole.par for hole in tee.holes])
    here = np.zeros((size, len(SCORES)))
    tallies = []
    for record in player.records:
        counts = score_counts(record).astype(float)
        if record.is_on(course):
            # Eighteen holes on a nine-hole course go round twice.
            places = np.arange(len(counts))[:18] % size
            same = np.flatnonzero(np.array(record.pars[:18]) == pars[places])
            matched = np.zeros_like(here)
            np.add.at(matched, places[same], counts[same])
            here += matched
            if record.rating in (None, tee.rating) or tee.plays_as_field:
                tallies.append(_Tally(tee, matched))
                counts[same] = 0
        # A field's scores have no rating by which to compare them with another course's.
        if not tee.plays_as_field:
            tallies.extend(_on_own_card(record, counts))
    fit = np.zeros(len(_SHIFTS))
    for card, counts in tallies:
        fit += np.tensordot(np.log(_shifted(card, _SHIFTS).clip(1e-12)), counts)
    return _Evidence(tallies, here, fit)


def _on_own_card(record: Record, counts: Floats) -> list[_Tally]:
    """The record as eighteens. A shorter card goes round again, with no scores the second time."""
    known = np.flatnonzero(record.pars)
    rating = record.rating and (record.rating * 2 if record.rating < 45 else record.rating)
    tallies = []
    for start in range(0, len(known), 18):
        places = known[start : start + 18]
        if counts[places].any():
            holes = tuple(
                Hole(par=record.pars[at], stroke_index=min(record.stroke_indexes[at], 18) or index)
                for at, index in zip(np.resize(places, 18), _ALTERNATING, strict=True)
            )
            tee = Tee(name="Played", holes=holes, rating=rating, slope=record.slope)
            tallies.append(_Tally(tee, np.pad(counts[places], ((0, 18 - len(places)), (0, 0)))))
    return tallies


def _shifted(tee: Tee, shift: Floats) -> Floats:
    """(..., holes, SCORES) for a golfer this much worse than a typical one, or than the field."""
    if not tee.plays_as_field:
        return chances_at(tee, _levels(tee, shift))
    at_most = field_chances(tee).cumsum(axis=1)[:, :-1].clip(0, 1)
    at_most = at_most / (at_most + (1 - at_most) * np.exp(shift)[..., None, None])
    chances: Floats = np.diff(at_most, prepend=0.0, append=1.0).clip(0)
    return chances


def _levels(tee: Tee, shift: Floats) -> Floats:
    levels: Floats = shift + np.interp(shift, _ANCHOR_SHIFTS, _offsets(tee))
    return levels


@lru_cache(maxsize=1024)
def _offsets(tee: Tee) -> list[float]:
    anchors = zip(_ANCHOR_INDEXES, _ANCHOR_SHIFTS, strict=True)
    return [level_of(tee, index) - shift for index, shift in anchors]


def _kinds(tee: Tee) -> Ints:
    return np.array([hole.par - PARS.start for hole in tee.holes])


def _normalised(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares
