"""Seasons of rounds, and an index for them straight from the rules, in fractions."""

import math
from datetime import date, timedelta
from fractions import Fraction

from lvbgui.engine.golf.model.course import Course, Hole, Tee
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import PICKED_UP, Round
from lvbgui.library.entries import Library, Profile
from lvbgui.questions.rounds import RoundsQuestion

TODAY = date(2026, 6, 1)
PARS = (4, 4, 3, 5, 4, 4, 3, 4, 5, 4, 3, 4, 5, 4, 4, 3, 5, 4)
STROKE_INDEXES = (7, 3, 15, 11, 1, 9, 17, 5, 13, 8, 16, 2, 12, 4, 10, 18, 14, 6)


def tee_with(pars, stroke_indexes, **fields):
    holes = (Hole(par=p, stroke_index=i) for p, i in zip(pars, stroke_indexes, strict=True))
    return Tee(id="white", name="White", holes=tuple(holes), **fields)


CARD = tee_with(PARS, STROKE_INDEXES, rating=71.0, slope=125)
ELM = Course(id="elm", name="Elm", tees=(CARD,))


def played(week, strokes, card=CARD):
    """Give a round at Elm. "X" is a pick-up, and holes at the end may be left out."""
    strokes = [PICKED_UP if each == "X" else each for each in strokes]
    return Round(
        id=f"week {week}",
        date=date(2020, 1, 4) + timedelta(weeks=week),
        course=ELM.id,
        course_name=ELM.name,
        tee=card,
        strokes=(*strokes, *[0] * (len(card.holes) - len(strokes))),
    )


def anns_library(rounds=(), card=CARD, **fields):
    """Set up Ann, at Elm. The rounds are in order of date, and are kept in the opposite order."""
    kept = tuple(played(week, strokes, card) for week, strokes in enumerate(rounds))[::-1]
    ann = Player(id="ann", name="Ann", rounds=kept, **fields)
    return Library(profile=Profile(me=ann.id, course=ELM.id), players=(ann,), courses=(ELM,))


def season(rounds, card=CARD, stated=None):
    """Give the scenario a week after the last of these rounds."""
    today = played(len(rounds), []).date
    return RoundsQuestion().resolve(anns_library(rounds, card, index=stated), today)


def over_par(strokes):
    """Spread evenly, from the hardest hole down."""
    return [
        p + strokes // 18 + (i <= strokes % 18) for p, i in zip(PARS, STROKE_INDEXES, strict=True)
    ]


def _rounded(number, unit):
    return math.floor(number / unit + Fraction(1, 2)) * unit


def index_by_the_rules(rounds, card, stated=None):
    """Give the differentials and the index of full rounds that are a week apart."""
    rating, tenth = Fraction(str(card.rating)), Fraction(1, 10)
    table = {3: (1, 2), 4: (1, 1), 5: (1, 0), 6: (2, 1), 8: (2, 0), 11: (3, 0), 14: (4, 0)}
    table |= {16: (5, 0), 18: (6, 0), 19: (7, 0), 20: (8, 0)}
    differentials, reduced, since_twenty = [], [], []
    index = None if stated is None else Fraction(str(stated))
    for strokes in rounds:
        adjusted = 0
        for hole, gross in zip(card.holes, strokes, strict=True):
            par, stroke_index = hole.par, hole.stroke_index
            most = par + 5
            if index is not None:
                handicap = _rounded(index * card.slope / 113 + rating - card.par, 1)
                given = sum(stroke_index + 18 * lap <= handicap for lap in range(6))
                given -= sum(19 - stroke_index + 18 * lap <= -handicap for lap in range(2))
                most = most if given >= 4 else par + 2 + given
            adjusted += most if gross == "X" else min(gross, most)
        differentials.append(_rounded((adjusted - rating) * 113 / card.slope, tenth))
        below = 0 if index is None else index - differentials[-1]
        reduced = [d - (below >= 7) - (below >= 10) for d in [*reduced, differentials[-1]][-20:]]
        if len(latest := sorted(reduced)) >= 3:
            count, less = table[min(rows for rows in table if rows >= len(latest))]
            index = min(_rounded(sum(latest[:count]) / count, tenth) - less, 54)
            low = min(since_twenty[-53:], default=index)
            if index > low + 3:
                index = min(_rounded(low + 3 + (index - low - 3) / 2, tenth), low + 5)
            since_twenty += [index] * (len(latest) == 20)
    return differentials, index
