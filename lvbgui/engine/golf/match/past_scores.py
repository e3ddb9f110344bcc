"""A golfer's past scores, counted card by card.

The last axis of counts is SCORES twice over: the holes that took that score, and then the pick-ups,
which would have taken that score or more.
"""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Bools, Floats
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, WORST_SCORE, Course, Hole, Tee
from lvbgui.engine.golf.model.handicap import HIGHEST_NINE_HOLE_RATING
from lvbgui.engine.golf.model.player import Player, Tally
from lvbgui.engine.golf.model.round import PICKED_UP, Round, is_same_course
from lvbgui.engine.golf.model.scoring import medal_handicap, received_on
from lvbgui.engine.golf.season.differential import score

HALF_LIFE = 5
"""A round's weight in the level halves with this many later eighteens."""

_LEAST_WEIGHT = 1e-3
# Stands in for a card without stroke indexes: hard and easy holes in turn.
_ALTERNATING = (9, 1, 17, 5, 13, 3, 15, 7, 11, 10, 2, 18, 6, 14, 4, 16, 8, 12)


class CardScores(NamedTuple):
    """Holds all the `counts` from a tee by hole, and those of each `recent` round, with weights."""

    tee: Tee
    counts: Floats
    recent: Floats
    weights: Floats

    def moved(self, tee: Tee, places: Floats) -> "CardScores":
        """Put them on another card. `places` is (its holes, these holes), and 1 where they meet."""
        return CardScores(tee, places @ self.counts, places @ self.recent, self.weights)


class Total(NamedTuple):
    """Holds a round of which only the total is known, by its differential for eighteen holes."""

    differential: float
    holes: int
    weight: float


class PastScores(NamedTuple):
    """Holds the scores on whole `cards`, and the counts `here`, which are on today's holes.

    Only recent `totals` are kept, since they say nothing of any hole.
    """

    cards: list[CardScores]
    here: Floats
    totals: list[Total]


def past_scores(player: Player, course: Course, tee: Tee, index: float) -> PastScores:
    """Count the rounds that count. Tallies, which have no dates, are older than any of them."""
    by_card, totals, later = defaultdict(list), [], 0.0
    in_order = sorted(player.rounds, key=lambda played: played.date or datetime.date.min)
    for played in reversed(in_order):
        weight = 0.5 ** (later / HALF_LIFE)
        if not played.counts:
            continue
        if played.total is None:
            by_card[played.is_on(course), played.tee].append((played, weight))
        elif weight > _LEAST_WEIGHT:
            if played.is_on(course) and not played.tee.rating:
                guess = played.tee.guess or tee.guess
                card = replace(played.tee, rating=tee.rating, slope=tee.slope, guess=guess)
                played = replace(played, tee=card)
            if (tenths := score(played, None).differential) is not None:
                totals.append(Total(tenths / 10, played.holes_played, weight))
        later += played.holes_played / 18
    found = [(is_here, _of_rounds(card, its, index)) for (is_here, card), its in by_card.items()]
    for tally in other_tallies(player, index):
        found.append((is_same_course(tally.course, tally.course_name, course), _of(tally, later)))

    cards, here = [], np.zeros((len(tee.holes), 2 * len(SCORES)))
    for is_here, scores in found:
        unplaced = scores.counts.sum(axis=1) > 0
        if is_here:
            places = _places_on(tee, scores.tee)
            here += places @ scores.counts
            if _is_rated_like(scores.tee, tee):
                cards.append(scores.moved(tee, places))
                unplaced &= ~places.any(axis=0)
        cards += _as_eighteens(scores, unplaced)
    return PastScores([each for each in cards if each.counts.any()], here, totals)


def _is_rated_like(card: Tee, tee: Tee) -> bool:
    """Tell whether scores on a card of this course can be taken as from today's tee."""
    if card.guess and tee.guess and card.guess != tee.guess:
        return False
    return card.rating in (None, tee.rating)


def other_tallies(player: Player, index: float) -> list[Tally]:
    """List the player's tallies, except any whose rounds have since arrived themselves."""
    return [tally for tally in player.tallies if not _is_among(tally, player.rounds, index)]


def _is_among(tally: Tally, rounds: tuple[Round, ...], index: float) -> bool:
    """Tell whether the rounds on a tally's course have every score that it counts."""
    by_card, name = defaultdict(list), tally.course_name.casefold()
    for played in rounds:
        if (
            tally.course and played.course == tally.course
        ) or played.course_name.casefold() == name:
            by_card[played.tee].append((played, 0.0))
    counts = np.zeros((len(tally.counts), 2 * len(SCORES)))
    for card, its in by_card.items():
        counts += _places_on(tally.tee, card) @ _of_rounds(card, its, index).counts
    holed, picked_up = np.split(counts, 2, axis=1)
    # A tally has each pick-up spread over the scores that it might have been.
    unmatched = np.subtract(tally.counts, holed).clip(0).sum(axis=1)
    return bool(counts.any() and (unmatched <= picked_up.sum(axis=1) + 1e-9).all())


def _of_rounds(card: Tee, weighted: list[tuple[Round, float]], index: float) -> CardScores:
    """Count rounds on one card. A pick-up is at least the score that earns no point."""
    pars = np.array([hole.par for hole in card.holes])
    strokes = np.array([played.strokes for played, _ in weighted])
    to_par, picked_up = strokes - pars, strokes == PICKED_UP
    for row in np.flatnonzero(picked_up.any(axis=1)):
        own = weighted[row][0].handicap
        handicap = medal_handicap(card, index) if own is None else own
        received = received_on(card, handicap or 0)
        to_par[row] = np.where(picked_up[row], np.add(received, 2), to_par[row])
    columns = to_par.clip(BEST_SCORE, WORST_SCORE) - BEST_SCORE + picked_up * len(SCORES)
    each = np.where(strokes * pars, columns, -1)[..., None] == np.arange(2 * len(SCORES))
    weights = np.array([weight for _, weight in weighted])
    recent = weights > _LEAST_WEIGHT
    return CardScores(card, each.sum(axis=0, dtype=float), each[recent] * 1.0, weights[recent])


def _of(tally: Tally, later: float) -> CardScores:
    """Take a tally as its average round, played over and over before `later` eighteens."""
    counts = np.pad(np.array(tally.counts, dtype=float), ((0, 0), (0, len(SCORES))))
    rounds, kept = max(counts.sum(axis=1).max(), 1), 0.5 ** (1 / HALF_LIFE)
    weight = kept**later * (1 - kept**rounds) / (1 - kept)
    return CardScores(tally.tee, counts, counts[None] / rounds, np.array([weight]))


@lru_cache(maxsize=256)
def _places_on(tee: Tee, card: Tee) -> Floats:
    """Match a card's holes to today's, where the par agrees. A course of nine goes round twice."""
    places = np.zeros((len(tee.holes), len(card.holes)))
    for at, hole in enumerate(card.holes[:18]):
        places[at % len(places), at] = hole.par == tee.holes[at % len(places)].par
    return places


def _as_eighteens(scores: CardScores, holes: Bools) -> Iterator[CardScores]:
    """Put these holes on cards of eighteen, which the score model can rate."""
    for tee, places in _eighteens(scores.tee) if holes.any() else ():
        yield scores.moved(tee, places * holes)


@lru_cache(maxsize=256)
def _eighteens(card: Tee) -> list[tuple[Tee, Floats]]:
    """Split a card into eighteens. A short one goes round again, with no scores the second time."""
    known = np.flatnonzero([hole.par for hole in card.holes])
    rating = card.rating and card.rating * (2 if card.rating <= HIGHEST_NINE_HOLE_RATING else 1)
    eighteens = []
    for start in range(0, len(known), 18):
        taken = known[start : start + 18]
        played = (card.holes[at] for at in np.resize(taken, 18))
        holes = tuple(
            Hole(par=hole.par, stroke_index=min(hole.stroke_index, 18) or index)
            for hole, index in zip(played, _ALTERNATING, strict=True)
        )
        places = np.zeros((18, len(card.holes)))
        places[np.arange(len(taken)), taken] = 1
        tee = Tee(holes=holes, rating=rating, slope=card.slope, guess=card.guess)
        eighteens.append((tee, places))
    return eighteens
