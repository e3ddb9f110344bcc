"""A golfer's own rounds sharpen the chances that their handicap gives them.

Each step is pulled towards the one before it, so that a few rounds move little:
1. Level: how well they play now, from every round on any course, the latest counting most.
2. Shape: how much more often than the model they make each score, then on each par.
3. Hole: that hole's own counts, with the model so far weighted as 40 plays.

The last two compare all the rounds with the level of all the rounds, so that an old season says
where a golfer loses strokes without saying how good they are today.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.match.choices import Role
from lvbgui.engine.golf.match.past_scores import (
    CardScores,
    PastScores,
    Total,
    other_tallies,
    past_scores,
)
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.score_model import (
    DAY_TO_DAY,
    chances_at,
    counted_scores,
    form_chances,
    form_shifts,
    hole_chances,
    level_of,
    over_forms,
    over_par,
)
from lvbgui.engine.golf.model.course import PARS, SCORES, Course, Tee
from lvbgui.engine.golf.model.player import Fit, Player, Tally
from lvbgui.engine.golf.model.round import is_same_course
from lvbgui.engine.large_caches import large_cache

MODEL_PLAYS = 40

# A golfer's shift is their level on a scale that all courses share: each of these handicap
# indexes has this shift everywhere.
_ANCHOR_INDEXES, _ANCHOR_SHIFTS = (0.0, 18.0, 36.0), (-2.5, 0.0, 1.8)
_SHIFTS = np.linspace(-8, 8, 321)
# Beside rounds, an index of any size counts alike: as about three of them.
_DOUBT_WITH_INDEX = 0.3
# Rarely, an index is out of date or a day is a freak, and says little. Without the first, an index
# would outweigh any number of rounds. Without the second, one disaster would outweigh the index.
# Their ratio makes the next round keep about three tenths of a disaster, as real rounds do.
_OUT_OF_DATE, _FREAK_DAY, _DOUBT_WITHOUT_INDEX = 0.003, 0.01, 1.5
# Scores that the model is taken to have predicted rightly: on all holes, and on each par.
_SHAPE_WEIGHT, _PAR_SHAPE_WEIGHT = 10, 30
_AT_LEAST = np.tri(len(SCORES))
"""Takes the chance of each score to the chance of that score or more."""


@dataclass(frozen=True)
class Learned:
    """Holds what a golfer's rounds say about a tee. Arrays are (holes, SCORES) unless said.

    In `counts`, a pick-up is spread over the scores that it might have been. `expected` is what the
    handicap alone gives, and `model` what the level and the shape do. `by_form` adds each hole's
    own counts, and is (forms, holes, SCORES). `doubt` is the standard deviation of the level.
    """

    counts: Floats
    fit: Fit
    expected: Floats
    model: Floats
    by_form: Floats
    doubt: float

    @property
    def plays(self) -> Ints:
        plays: Ints = self.counts.sum(axis=1).round().astype(np.int64)
        return plays

    @property
    def chances(self) -> Floats:
        return over_forms(self.by_form)

    @property
    def losses(self) -> Floats:
        """Give the strokes that each hole costs a round, over what is `expected`."""
        losses: Floats = (self.chances - self.expected) @ SCORES
        return losses

    @property
    def played_losses(self) -> list[float | None]:
        """Give the same as `losses`, but from each hole's own scores alone."""
        totals = (self.counts - self.plays[:, None] * self.expected) @ SCORES
        pairs = zip(totals.tolist(), self.plays.tolist(), strict=True)
        return [total / plays if plays else None for total, plays in pairs]

    def as_tally(self, course: Course, tee: Tee) -> Tally:
        counts = tuple(map(tuple, self.counts.tolist()))
        return Tally(
            course=course.id, course_name=course.name, tee=tee, counts=counts, fit=self.fit
        )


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
    totals = my_totals(scenario, scenario.course) if role == "me" else Counter()
    tally = learned.as_tally(scenario.course, scenario.tee_of(role))
    return replace(tally, totals=tuple(sorted(totals.items())))


def my_totals(scenario: GolfScenario, course: Course) -> Counter[int]:
    """Count the gross scores of my full eighteens on a course, from any tee."""
    here = (each for each in scenario.me.rounds if each.counts and each.is_on(course))
    full = (each.gross or each.total for each in here if each.holes_played >= 18)
    totals = Counter(filter(None, full))
    for tally in other_tallies(scenario.me, scenario.index_of("me")):
        if is_same_course(tally.course, tally.course_name, course):
            totals.update(dict(tally.totals))
    return totals


def own_chances(player: Player, course: Course, tee: Tee, index: float) -> Floats:
    """Give (forms, holes, SCORES) from a golfer's index and any rounds."""
    learned = learn(player, course, tee, index)
    return learned.by_form if learned else form_chances(tee, index)


@lru_cache(maxsize=8)
def learn(player: Player, course: Course, tee: Tee, index: float) -> Learned | None:
    """Fit the player's chances from this tee of this course, unless they have no scores."""
    if not (player.rounds or player.tallies):
        return None
    past = past_scores(player, course, tee, index)
    guess = _shift_at(tee, level_of(tee, index))
    fit = player.tallies[0].fit if len(player.tallies) == 1 and not player.rounds else None
    if not (fit := fit or _fit(past, tee, index, guess)):
        return None
    shifts, shape = np.array(fit.shifts), np.array(fit.shape)[_kinds(tee)]
    beliefs = _beliefs(shifts, np.array(fit.likelihoods), guess, _DOUBT_WITH_INDEX)
    levels = _levels(tee, shifts)
    level = float(beliefs @ levels)
    doubt = float(np.sqrt(beliefs @ (levels - level) ** 2))
    model = _normalised(chances_at(tee, level + form_shifts(doubt)) * shape)

    usual = _normalised(_over_days(tee, fit.overall) * shape)
    counts = _played_out(past.here, usual)
    by_form = _normalised(model * (counts / usual.clip(1e-100) + MODEL_PLAYS))
    return Learned(counts, fit, hole_chances(tee, index), over_forms(model), by_form, doubt)


def _fit(past: PastScores, tee: Tee, index: float, guess: float) -> Fit | None:
    """Keep the shifts that the rounds and the index leave open, and fit the shape."""
    if not (past.cards or past.totals):
        return None
    recent, every = np.zeros((2, len(_SHIFTS)))
    for card in past.cards:
        logs = _log_chances(card.tee)
        every += logs @ card.counts.ravel()
        recent += card.weights @ _on_any_day(card.recent.reshape(-1, logs.shape[1]) @ logs.T)
    if past.totals:
        weights = np.array([total.weight for total in past.totals])
        recent += weights @ _on_any_day(_fits_of_totals(past.totals, tee, index))
    beliefs = _beliefs(_SHIFTS, recent, guess, _DOUBT_WITH_INDEX)
    kept = beliefs > beliefs.max() * np.exp(-12)
    # The shape is judged at the level of the rounds alone, or it would undo the index's pull.
    overall = float(_SHIFTS @ _beliefs(_SHIFTS, every, guess, _DOUBT_WITHOUT_INDEX))
    return Fit(
        shifts=tuple(_SHIFTS[kept].tolist()),
        likelihoods=tuple((recent[kept] - recent[kept].max()).tolist()),
        overall=overall,
        shape=tuple(map(tuple, _shape(past.cards, overall).tolist())),
    )


@large_cache(maxsize=16)
def _log_chances(tee: Tee) -> Floats:
    """Give (shifts, holes * counts): the logarithm of the chance of all that a card can count."""
    chances = chances_at(tee, _levels(tee, _SHIFTS))
    both = np.concatenate([chances, chances @ _AT_LEAST], axis=2)
    logs: Floats = np.log(both.clip(1e-12)).reshape(len(_SHIFTS), -1)
    return logs


def _fits_of_totals(totals: list[Total], tee: Tee, index: float) -> Floats:
    """Give (rounds, shifts) of log likelihoods, from the score on `tee` of the same differential.

    On one day a total is the sum of independent holes, so it is close to normal.
    """
    rows, counted = counted_scores(tee, index)
    chances = chances_at(tee, _levels(tee, _SHIFTS))[:, rows]
    means = (chances * counted).sum(axis=2)
    # The floor keeps a shift at which every hole is at its cap from seeming certain.
    variance = ((chances * counted**2).sum(axis=2) - means**2).sum(axis=1).clip(4)
    scores = np.array([[over_par(tee, total.differential)] for total in totals])
    shares = np.array([[total.holes / 18] for total in totals])
    fits: Floats = -(shares * (scores - means.sum(axis=1)) ** 2 / variance + np.log(variance)) / 2
    return fits


def _on_any_day(fits: Floats) -> Floats:
    """Turn (rounds, shifts) of log likelihoods of the day's shift into those of the golfer's."""
    on_the_day = np.exp(fits - fits.max(axis=1, keepdims=True)).clip(1e-100)
    logs: Floats = np.log(on_the_day @ _days())
    return logs


@cache
def _days() -> Floats:
    """Give (the day's shift, the golfer's), in proportion to the chance of the first."""
    return _mostly_near(np.subtract.outer(_SHIFTS, _SHIFTS), DAY_TO_DAY, _FREAK_DAY).clip(1e-100)


def _mostly_near(gaps: Floats, doubt: float, rarely: float) -> Floats:
    """Give a normal curve with a rare, wide part, in proportion to the chance of each gap."""
    near, far = (np.exp(-((gaps / sd) ** 2) / 2) / sd for sd in (doubt, _DOUBT_WITHOUT_INDEX))
    chances: Floats = (1 - rarely) * near + rarely * far
    return chances


def _beliefs(shifts: Floats, likelihoods: Floats, guess: float, doubt: float) -> Floats:
    """Give the chance of each shift, from its fit to the rounds and from a guess."""
    belief = likelihoods + np.log(_mostly_near(shifts - guess, doubt, _OUT_OF_DATE))
    return _normalised(np.exp(belief - belief.max()))


def _shape(cards: list[CardScores], shift: float) -> Floats:
    """Give (PARS, SCORES) of factors on the model's chances: scores seen over scores expected."""
    seen, expected = np.zeros((2, len(PARS), len(SCORES)))
    for card in cards:
        usual, of_par = _over_days(card.tee, shift), np.eye(len(PARS))[_kinds(card.tee)].T
        seen += of_par @ _played_out(card.counts, usual)
        expected += of_par @ (usual * card.counts.sum(axis=1, keepdims=True))
    overall = (seen.sum(axis=0) + _SHAPE_WEIGHT) / (expected.sum(axis=0) + _SHAPE_WEIGHT)
    shape: Floats = overall * (seen + _PAR_SHAPE_WEIGHT) / (expected * overall + _PAR_SHAPE_WEIGHT)
    return shape


def _played_out(counts: Floats, chances: Floats) -> Floats:
    """Give counts over SCORES, sharing each pick-up among the scores that it might have been."""
    holed, picked_up = counts[:, : len(SCORES)], counts[:, len(SCORES) :]
    shared: Floats = chances * ((picked_up / (chances @ _AT_LEAST).clip(1e-100)) @ _AT_LEAST.T)
    return holed + shared


def _over_days(tee: Tee, shift: float) -> Floats:
    """Give (holes, SCORES) over the good and bad days of a golfer with this shift."""
    return over_forms(chances_at(tee, _levels(tee, np.array(shift)) + form_shifts(0)))


def _levels(tee: Tee, shift: Floats) -> Floats:
    levels: Floats = shift + np.interp(shift, _ANCHOR_SHIFTS, _offsets(tee))
    return levels


def _shift_at(tee: Tee, level: float) -> float:
    return float(np.interp(level, _levels(tee, _SHIFTS), _SHIFTS))


@lru_cache(maxsize=1024)
def _offsets(tee: Tee) -> list[float]:
    anchors = zip(_ANCHOR_INDEXES, _ANCHOR_SHIFTS, strict=True)
    return [level_of(tee, index) - shift for index, shift in anchors]


def _kinds(tee: Tee) -> Ints:
    return np.array([hole.par - PARS.start for hole in tee.holes])


def _normalised(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares
