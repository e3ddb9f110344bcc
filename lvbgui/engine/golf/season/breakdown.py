"""Where the strokes go, from the holes that were really played.

A hole that was picked up counts as it does for the index. To leave it out would flatter.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP
from lvbgui.engine.golf.season.differential import Scored, caps


class ScoresToPar(NamedTuple):
    """Sums up the `plays` of one hole, or of all the holes of one par."""

    par: int
    plays: int = 0
    total: int = 0

    @property
    def over_par(self) -> float:
        return self.total / self.plays


def averages(rounds: Iterable[Scored], by: Literal["hole", "par"]) -> dict[int, ScoresToPar]:
    """Sum up the scores by hole number or by par. A hole's par is the one last met."""
    found: dict[int, ScoresToPar] = {}
    for (number, par, gross), count in _plays(rounds).items():
        key = number if by == "hole" else par
        _, plays, total = found.get(key, ScoresToPar(par))
        found[key] = ScoresToPar(par, plays + count, total + count * (gross - par))
    return dict(sorted(found.items()))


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
