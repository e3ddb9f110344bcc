"""A golfer's own rounds sharpen the chances that their handicap gives them.

Each step is pulled towards the one before it, so that a few rounds move little:
1. Level: how well they play, from every round on any course.
2. Shape: how much more often than the model they make each score, then on each par.
3. Hole: that hole's own counts, with the model so far weighted as 40 plays.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.match.choices import Role
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.score_model import chances_at, hole_chances, level_of
from lvbgui.engine.golf.model.course import PARS, SCORES, Course, Hole, Tee
from lvbgui.engine.golf.model.handicap import HIGHEST_NINE_HOLE_RATING
from lvbgui.engine.golf.model.player import Fit, Player, Tally
from lvbgui.engine.golf.model.round import Round, is_same_course
from lvbgui.engine.golf.model.scoring import score_counts

MODEL_PLAYS = 40

# A golfer's shift is their level on a scale that all courses share: each of these handicap
# indexes has this shift everywhere.
_ANCHOR_INDEXES, _ANCHOR_SHIFTS = (0.0, 18.0, 36.0), (-2.0, 0.0, 1.5)
_SHIFTS = np.linspace(-8, 8, 321)
_DOUBT_WITH_INDEX, _DOUBT_WITHOUT = 0.25, 1.5
# Scores that the model is taken to have predicted rightly: on all holes, and on each par.
_SHAPE_WEIGHT, _PAR_SHAPE_WEIGHT = 10, 30
# Stands in for a card without stroke indexes: hard and easy holes in turn.
_ALTERNATING = (9, 1, 17, 5, 13, 3, 15, 7, 11, 10, 2, 18, 6, 14, 4, 16, 8, 12)


class _Counted(NamedTuple):
    """Holds the `counts` of scores from a tee, as (holes, SCORES)."""

    tee: Tee
    counts: Floats


class _Evidence(NamedTuple):
    """Holds all of a golfer's scores, those `here` on today's holes, and each shift's log fit."""

    counted: list[_Counted]
    here: Floats
    likelihoods: Floats


@dataclass(frozen=True)
class Learned:
    """Holds what a golfer's rounds say about a tee. Arrays are (holes, SCORES) unless said.

    `expected` is what the handicap alone gives. `models` holds the model at each plausible level,
    and `beliefs` the chance of each of those.
    """

    counts: Floats
    fit: Fit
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
        """Give each hole's mean score to par, as played."""
        totals = (self.counts @ SCORES).tolist()
        return [t / n if n else None for t, n in zip(totals, self.plays.tolist(), strict=True)]

    @property
    def losses(self) -> Floats:
        """Give the strokes that each hole costs a round, over what is `expected`."""
        losses: Floats = (self.chances - self.expected) @ SCORES
        return losses

    @property
    def played_losses(self) -> list[float | None]:
        """Give the same as `losses`, but from each hole's own scores alone."""
        pairs = zip(self.averages, (self.expected @ SCORES).tolist(), strict=True)
        return [None if average is None else average - usual for average, usual in pairs]

    def draw(self, generator: np.random.Generator, count: int) -> Floats:
        """Draw (count, holes, SCORES) of chances that the rounds leave believable."""
        models = self.models[generator.choice(len(self.beliefs), count, p=self.beliefs)]
        return _normalised(generator.standard_gamma(self.counts + MODEL_PLAYS * models))


def learned_for(scenario: GolfScenario, role: Role) -> Learned | None:
    """Learn from this golfer's past rounds. None count for a shared ball."""
    if not scenario.course or scenario.shares_ball:
        return None
    player, tee = scenario.player(role), scenario.tee_of(role)
    return learn(player, scenario.course, tee, scenario.index_of(role))


def tally_of(scenario: GolfScenario, role: Role) -> Tally | None:
    """Reduce a golfer's rounds to one tally for today's tee, which gives the same answer."""
    if not (scenario.course and (learned := learned_for(scenario, role))):
        return None
    totals = totals_on(scenario.me, scenario.course) if role == "me" else Counter()
    return Tally(
        course=scenario.course.id,
        course_name=scenario.course.name,
        tee=scenario.tee_of(role),
        counts=tuple(map(tuple, learned.counts.astype(int).tolist())),
        totals=tuple(sorted(totals.items())),
        fit=learned.fit,
    )


def totals_on(player: Player, course: Course) -> Counter[int]:
    """Count the gross scores of the player's full eighteens on a course, from any tee."""
    totals = Counter(each.gross for each in player.rounds if each.is_on(course) and each.gross)
    for tally in player.tallies:
        if is_same_course(tally.course, tally.course_name, course):
            totals.update(dict(tally.totals))
    return totals


@lru_cache(maxsize=8)
def learn(player: Player, course: Course, tee: Tee, index: float) -> Learned | None:
    """Fit the player's chances from this tee of this course, unless they have no scores."""
    if not (player.rounds or player.tallies):
        return None
    evidence = _evidence(player.rounds, player.tallies, course, tee)
    guess = float(np.interp(level_of(tee, index), _levels(tee, _SHIFTS), _SHIFTS))
    fit = player.tallies[0].fit if len(player.tallies) == 1 and not player.rounds else None
    if not (fit or any(counts.any() for _, counts in evidence.counted)):
        return None
    fit = fit or _fit(evidence, guess)
    shifts = np.array(fit.shifts)
    beliefs = _beliefs(shifts, np.array(fit.likelihoods), guess, _DOUBT_WITH_INDEX)
    models = _normalised(_shifted(tee, shifts) * np.array(fit.shape)[_kinds(tee)])
    return Learned(evidence.here, fit, hole_chances(tee, index), models, beliefs)


def _fit(evidence: _Evidence, guess: float) -> Fit:
    """Keep the shifts that the rounds and the index leave open, and fit the shape."""
    beliefs = _beliefs(_SHIFTS, evidence.likelihoods, guess, _DOUBT_WITH_INDEX)
    kept = beliefs > beliefs.max() * np.exp(-12)
    # The shape is judged at the level of the rounds alone, or it would undo the index's pull.
    shift = _SHIFTS @ _beliefs(_SHIFTS, evidence.likelihoods, guess, _DOUBT_WITHOUT)
    return Fit(
        shifts=tuple(_SHIFTS[kept].tolist()),
        likelihoods=tuple((evidence.likelihoods[kept] - evidence.likelihoods[kept].max()).tolist()),
        shape=tuple(map(tuple, _shape(evidence.counted, shift).tolist())),
    )


def _beliefs(shifts: Floats, likelihoods: Floats, guess: float, doubt: float) -> Floats:
    """Give the chance of each shift, from its fit to the rounds and from a guess."""
    belief = likelihoods - ((shifts - guess) / doubt) ** 2 / 2
    return _normalised(np.exp(belief - belief.max()))


def _shape(counted: list[_Counted], shift: Floats) -> Floats:
    """Give (PARS, SCORES) of factors on the model's chances: scores seen over scores expected."""
    seen, expected = np.zeros((2, len(PARS), len(SCORES)))
    for tee, counts in counted:
        np.add.at(seen, _kinds(tee), counts)
        np.add.at(expected, _kinds(tee), _shifted(tee, shift) * counts.sum(axis=1, keepdims=True))
    overall = (seen.sum(axis=0) + _SHAPE_WEIGHT) / (expected.sum(axis=0) + _SHAPE_WEIGHT)
    shape: Floats = overall * (seen + _PAR_SHAPE_WEIGHT) / (expected * overall + _PAR_SHAPE_WEIGHT)
    return shape


@lru_cache(maxsize=8)
def _evidence(
    rounds: tuple[Round, ...], tallies: tuple[Tally, ...], course: Course, tee: Tee
) -> _Evidence:
    """Count a player's scores. This does not depend on the index, so changing that is quick."""
    size = len(tee.holes)
    pars = np.array([hole.par for hole in tee.holes])
    here = np.zeros((size, len(SCORES)))
    counted = []
    for is_here, card, counts in _by_card(rounds, tallies, course):
        if is_here:
            # Eighteen holes on a nine-hole course go round twice.
            places = np.arange(len(counts))[:18] % size
            same = np.flatnonzero(np.array([hole.par for hole in card.holes[:18]]) == pars[places])
            matched = np.zeros_like(here)
            np.add.at(matched, places[same], counts[same])
            here += matched
            if card.rating in (None, tee.rating):
                counted.append(_Counted(tee, matched))
                counts[same] = 0
        counted.extend(_as_eighteens(card, counts))
    likelihoods = np.zeros(len(_SHIFTS))
    for card, counts in counted:
        likelihoods += np.tensordot(np.log(_shifted(card, _SHIFTS).clip(1e-12)), counts)
    return _Evidence(counted, here, likelihoods)


def _by_card(
    rounds: tuple[Round, ...], tallies: tuple[Tally, ...], course: Course
) -> list[tuple[bool, Tee, Floats]]:
    """List whether each card is of this course, the card, and the counts of scores on it."""
    strokes = defaultdict(list)
    for played in rounds:
        strokes[played.is_on(course), played.tee].append(played.strokes)
    found = [(*key, score_counts(key[1], its).astype(float)) for key, its in strokes.items()]
    for tally in tallies:
        is_here = is_same_course(tally.course, tally.course_name, course)
        found.append((is_here, tally.tee, np.array(tally.counts, dtype=float)))
    return found


def _as_eighteens(card: Tee, counts: Floats) -> list[_Counted]:
    """Split a card into eighteens. A short one goes round again, with no scores the second time."""
    known = np.flatnonzero([hole.par for hole in card.holes])
    rating = card.rating and card.rating * (2 if card.rating <= HIGHEST_NINE_HOLE_RATING else 1)
    counted = []
    for start in range(0, len(known), 18):
        places = known[start : start + 18]
        if counts[places].any():
            played = (card.holes[at] for at in np.resize(places, 18))
            holes = tuple(
                Hole(par=hole.par, stroke_index=min(hole.stroke_index, 18) or index)
                for hole, index in zip(played, _ALTERNATING, strict=True)
            )
            tee = Tee(holes=holes, rating=rating, slope=card.slope)
            counted.append(_Counted(tee, np.pad(counts[places], ((0, 18 - len(places)), (0, 0)))))
    return counted


def _shifted(tee: Tee, shift: Floats) -> Floats:
    """Give (..., holes, SCORES) for a golfer this much worse than a typical one."""
    return chances_at(tee, _levels(tee, shift))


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
