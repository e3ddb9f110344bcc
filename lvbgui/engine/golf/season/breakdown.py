"""Where the strokes go, from the holes that were really played.

A hole that was picked up counts as it does for the index. To leave it out would flatter.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lvbgui.engine.golf.model.player import Record
from lvbgui.engine.golf.season.cards import with_pars
from lvbgui.engine.golf.season.index import Scored, limits

BEST_KIND, WORST_KIND = -1, 3
"""Scores to par are told apart from a birdie or better to a triple bogey or worse."""


class Tally(NamedTuple):
    """`scores` counts each score to par."""

    par: int
    scores: Counter[int]

    @property
    def plays(self) -> int:
        return self.scores.total()

    @property
    def over_par(self) -> float:
        return sum(score * count for score, count in self.scores.items()) / self.plays

    def share(self, kind: int) -> float:
        counts = (n for s, n in self.scores.items() if min(max(s, BEST_KIND), WORST_KIND) == kind)
        return sum(counts) / self.plays


def same_course(one: Record, other: Record) -> bool:
    if one.course and other.course:
        return one.course == other.course
    return one.course_name.casefold() == other.course_name.casefold()


def by_par(rounds: Iterable[Scored]) -> list[Tally]:
    scores: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for (_, par, gross), count in _plays(rounds).items():
        scores[par][gross - par] += count
    return [Tally(par, scores[par]) for par in sorted(scores)]


def by_hole(rounds: Iterable[Scored]) -> dict[int, Tally]:
    """By number. Where a hole's par differs by tee, it is named by the one last met."""
    scores: defaultdict[int, Counter[int]] = defaultdict(Counter)
    pars = {}
    for (number, par, gross), count in _plays(rounds).items():
        scores[number][gross - par] += count
        pars[number] = par
    return {number: Tally(pars[number], scores[number]) for number in sorted(scores)}


def _plays(rounds: Iterable[Scored]) -> Counter[tuple[int, int, int]]:
    """How often each (hole number, par, gross score) came."""
    plays: Counter[tuple[int, int, int]] = Counter()
    for each in rounds:
        pars, strokes = each.card.pars, each.played.strokes
        plays.update(zip(range(1, len(pars) + 1), pars, strokes, strict=False))
        plays.update(_picked_up(each) if each.played.picked_up else ())
    return Counter({play: count for play, count in plays.items() if all(play)})


def _picked_up(round_: Scored) -> Iterator[tuple[int, int, int]]:
    for holes in with_pars(round_.card)[:1]:
        _, caps = limits(round_.card, holes, round_.before)
        for at, cap in zip(holes, caps, strict=True):
            if at + 1 in round_.played.picked_up:
                yield at + 1, round_.card.pars[at], cap
