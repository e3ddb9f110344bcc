"""Where the strokes go, from the holes that were really played.

A hole that was picked up counts as it does for the index. To leave it out would flatter.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP
from lvbgui.engine.golf.season.differential import Scored, caps

BEST_KIND, WORST_KIND = -1, 3
"""Scores to par are told apart from a birdie or better to a triple bogey or worse."""


class ScoresToPar(NamedTuple):
    """Counts each score to par that came on one hole, or on all the holes of one par."""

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


def by_par(rounds: Iterable[Scored]) -> list[ScoresToPar]:
    scores: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for (_, par, gross), count in _plays(rounds).items():
        scores[par][gross - par] += count
    return [ScoresToPar(par, scores[par]) for par in sorted(scores)]


def by_hole(rounds: Iterable[Scored]) -> dict[int, ScoresToPar]:
    """Count the scores by hole number. A par that differs by tee is the one last met."""
    scores: defaultdict[int, Counter[int]] = defaultdict(Counter)
    pars = {}
    for (number, par, gross), count in _plays(rounds).items():
        scores[number][gross - par] += count
        pars[number] = par
    return {number: ScoresToPar(pars[number], scores[number]) for number in sorted(scores)}


def _plays(rounds: Iterable[Scored]) -> Counter[tuple[int, int, int]]:
    """Count how often each (hole number, par, gross score) came."""
    plays: Counter[tuple[int, int, int]] = Counter()
    for each in filter(lambda each: each.played.counts, rounds):
        pars, strokes = [hole.par for hole in each.played.tee.holes], each.played.strokes
        plays.update(zip(range(1, len(pars) + 1), pars, strokes, strict=True))
        plays.update(_picked_up(each) if PICKED_UP in strokes else ())
    return Counter({play: n for play, n in plays.items() if play[1] and play[2] > NO_SCORE})


def _picked_up(scored: Scored) -> Iterator[tuple[int, int, int]]:
    card = scored.played.tee
    with_par = tuple(number for number, hole in enumerate(card.holes[:18], 1) if hole.par)
    if holes := scored.holes or with_par:
        for number, cap in caps(card, holes, scored.before).items():
            if scored.played.strokes[number - 1] == PICKED_UP:
                yield number, card.holes[number - 1].par, cap
