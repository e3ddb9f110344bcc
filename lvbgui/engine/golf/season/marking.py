"""Marking one card: net scores and Stableford points."""

from functools import lru_cache
from typing import NamedTuple

from lvbgui.engine.golf.model.handicap import playing_handicap
from lvbgui.engine.golf.model.player import Record, Round
from lvbgui.engine.golf.season.cards import rating_of, strokes_on, with_pars
from lvbgui.engine.golf.season.index import Scored, as_index

ALLOWANCE = 0.95


class Marked(NamedTuple):
    """Each has a value for every hole of the card, which is None where there is nothing to mark.

    A hole that was picked up has no gross or net score, and no points.
    """

    received: tuple[int, ...]
    gross: list[int | None]
    net: list[int | None]
    points: list[int | None]


def total(values: list[int | None]) -> int | None:
    known = [value for value in values if value is not None]
    return sum(known) if known else None


def handicap_in(round_: Scored, stated: float | None) -> int | None:
    given = round_.played.handicap
    return usual_handicap(round_, stated) if given is None else given


def usual_handicap(round_: Scored, stated: float | None) -> int | None:
    """The playing handicap in a medal or a Stableford. None without an index or the pars.

    The `stated` index is today's, so a kept round goes by the estimate of its own day.
    """
    then = as_index(round_.before)
    indexes = (then, stated) if round_.played.id else (stated, then)
    return _playing_handicap(round_.card, next((i for i in indexes if i is not None), None))


@lru_cache(maxsize=1024)
def _playing_handicap(card: Record, index: float | None) -> int | None:
    spans = with_pars(card)
    if index is None or not spans:
        return None
    return playing_handicap(index, rating_of(card, spans[0]), ALLOWANCE)


def mark(card: Record, played: Round, handicap: int | None) -> Marked:
    received = _received(card, handicap or 0)
    gross = [strokes or None for strokes in played.padded(len(card.pars))]
    net = [score and score - strokes for score, strokes in zip(gross, received, strict=True)]
    points = [
        max(2 + par - score, 0) if par and score is not None else None
        for par, score in zip(card.pars, net, strict=True)
    ]
    for number in played.picked_up:
        points[number - 1] = 0
    return Marked(received, gross, net, points)


@lru_cache(maxsize=1024)
def _received(card: Record, handicap: int) -> tuple[int, ...]:
    """Holes past the eighteenth get the same strokes again."""
    holes = next(iter(with_pars(card)), None)
    strokes = dict(zip(holes, strokes_on(card, holes, handicap), strict=True)) if holes else {}
    return tuple(strokes.get(at % 18, 0) for at in range(len(card.pars)))
