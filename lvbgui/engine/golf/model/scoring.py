"""Marking a card: the strokes received, net scores and Stableford points."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Ints
from lvbgui.engine.golf.model.course import Hole, Nine, Tee
from lvbgui.engine.golf.model.handicap import playing_handicap, rating_of, spans_of, strokes_on
from lvbgui.engine.golf.model.round import HANDICAPS, NO_SCORE, PICKED_UP, Round

MAX_TYPED_SCORE = 20
MEDAL_ALLOWANCE = 0.95
"""The share of a course handicap that one golfer gets in stroke play and in Stableford."""

# Stableford points for a net score of -4 or better, -3, ... +4 or worse.
BEST_NET = -4
STANDARD_POINTS = (6, 5, 4, 3, 2, 1, 0, 0, 0)
MODIFIED_POINTS = (8, 8, 5, 2, 0, -1, -3, -3, -3)


def points_for(net_to_par: Ints, table: Sequence[int] = STANDARD_POINTS) -> Ints:
    return np.take(table, net_to_par - BEST_NET, mode="clip")


@lru_cache(maxsize=1024)
def card_of(tee: Tee) -> Tee:
    """Give the card that a round from this tee is kept on: eighteen holes, without lengths.

    A nine goes round twice, with the odd stroke indexes first.
    """
    indexes = [hole.stroke_index for hole in tee.holes]
    if len(indexes) == 9:
        ranks = np.argsort(np.argsort(indexes, kind="stable")).tolist()
        indexes = [2 * rank + lap for lap in (1, 2) for rank in ranks]
    pairs = zip(tee.holes * 2, indexes, strict=False)
    holes = tuple(Hole(par=hole.par, stroke_index=index) for hole, index in pairs)
    return replace(tee, holes=holes)


def card_for_total(card: Tee, holes: int) -> Tee:
    """Give the card that a total is kept on, which has just its 9 or 18 holes.

    Nine of eighteen get half the rating, since a total does not say which nine it was.
    """
    kept = (card.holes + (Hole(par=0, stroke_index=0),) * holes)[:holes]
    tee = replace(card, holes=kept, front=Nine(), back=Nine())
    return replace(tee, rating=card.rating and float(rating_of(tee, range(1, holes + 1)).rating))


@lru_cache(maxsize=1024)
def medal_handicap(card: Tee, index: float | None) -> int | None:
    """Give the playing handicap in a medal or a Stableford. It needs an index and the pars."""
    spans = spans_of(card)
    if index is None or not spans:
        return None
    return playing_handicap(index, rating_of(card, spans[0]), MEDAL_ALLOWANCE)


@lru_cache(maxsize=1024)
def received_on(card: Tee, handicap: int) -> tuple[int, ...]:
    """Give the strokes received on each hole. Holes past the eighteenth get the same again."""
    strokes: dict[int, int] = {}
    for holes in spans_of(card)[:1]:
        strokes.update(zip(holes, strokes_on(card, holes, handicap), strict=True))
    return tuple(strokes.get(at % 18 + 1, 0) for at in range(len(card.holes)))


def handicap_giving(card: Tee, received: Mapping[int, int]) -> int:
    """Find the handicap over the whole card that gives these holes, by number, as many strokes."""
    total = sum(received.values())

    def miss(handicap: int) -> tuple[int, float]:
        given = received_on(card, handicap)
        in_proportion = total * 18 / len(received)
        return abs(sum(given[n - 1] for n in received) - total), abs(handicap - in_proportion)

    return min(HANDICAPS, key=miss)


class Marked(NamedTuple):
    """Holds a value for every hole of a card, which is None where there is nothing to mark."""

    gross: list[int | None]
    net: list[int | None]
    points: list[int | None]


def mark(
    pars: Sequence[int],
    strokes: Sequence[int],
    received: Sequence[int],
    table: Sequence[int] = STANDARD_POINTS,
) -> Marked:
    """Mark a card. A pick-up has no gross or net score, and the points of the worst score."""
    marked = Marked([], [], [])
    by_net = points_for(np.array(strokes, dtype=np.int64) - received - pars, table).tolist()
    for par, gross, given, points in zip(pars, strokes, received, by_net, strict=True):
        holed = gross > NO_SCORE
        marked.gross.append(gross if holed else None)
        marked.net.append(gross - given if holed else None)
        marked.points.append(table[-1] if gross == PICKED_UP else points if holed and par else None)
    return marked


def mark_round(played: Round, handicap: int) -> Marked:
    pars = [hole.par for hole in played.tee.holes]
    return mark(pars, played.strokes, received_on(played.tee, handicap))


def total(values: Sequence[int | None]) -> int | None:
    known = [value for value in values if value is not None]
    return sum(known) if known else None
