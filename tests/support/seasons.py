"""Seasons of rounds, and an index for them straight from the rules, in fractions."""

import math
from datetime import date, timedelta
from fractions import Fraction

from msgspec.structs import replace

from lvbgui.engine.golf.model.player import Player, Record, Round
from lvbgui.engine.golf.season.scenario import BLANK_ROUND, RoundsScenario

PARS = (4, 4, 3, 5, 4, 4, 3, 4, 5, 4, 3, 4, 5, 4, 4, 3, 5, 4)
STROKE_INDEXES = (7, 3, 15, 11, 1, 9, 17, 5, 13, 8, 16, 2, 12, 4, 10, 18, 14, 6)
CARD = Record(course_name="Elm", pars=PARS, stroke_indexes=STROKE_INDEXES, rating=71.0, slope=125)


def played(week, strokes):
    """ "X" is a pick-up."""
    return Round(
        id=f"week {week}",
        date=date(2020, 1, 4) + timedelta(weeks=week),
        strokes=tuple(0 if each == "X" else each for each in strokes),
        picked_up=tuple(hole for hole, each in enumerate(strokes, 1) if each == "X"),
    )


def season(rounds, card=CARD):
    """The rounds are in order of date, and are kept in the opposite order."""
    kept = tuple(played(week, strokes) for week, strokes in enumerate(rounds))[::-1]
    player = Player(id="ann", name="Ann", records=(replace(card, rounds=kept),))
    return RoundsScenario(player=player, new_card=card, new_round=BLANK_ROUND)


def over_par(strokes):
    """Spread evenly, from the hardest hole down."""
    return [
        p + strokes // 18 + (i <= strokes % 18) for p, i in zip(PARS, STROKE_INDEXES, strict=True)
    ]


def _rounded(number, unit):
    return math.floor(number / unit + Fraction(1, 2)) * unit


def index_by_the_rules(rounds, card):
    rating, tenth = Fraction(str(card.rating)), Fraction(1, 10)
    table = {3: (1, 2), 4: (1, 1), 5: (1, 0), 6: (2, 1), 8: (2, 0), 11: (3, 0), 14: (4, 0)}
    table |= {16: (5, 0), 18: (6, 0), 19: (7, 0), 20: (8, 0)}
    differentials, index = [], None
    for strokes in rounds:
        adjusted = 0
        for par, stroke_index, gross in zip(card.pars, card.stroke_indexes, strokes, strict=True):
            most = par + 5
            if index is not None:
                handicap = _rounded(index * card.slope / 113 + rating - sum(card.pars), 1)
                given = sum(stroke_index + 18 * lap <= handicap for lap in range(6))
                given -= sum(19 - stroke_index + 18 * lap <= -handicap for lap in range(2))
                most = most if given >= 4 else par + 2 + given
            adjusted += most if gross == "X" else min(gross, most)
        differentials.append(_rounded((adjusted - rating) * 113 / card.slope, tenth))
        if len(latest := sorted(differentials[-20:])) >= 3:
            count, less = table[min(rows for rows in table if rows >= len(latest))]
            index = min(_rounded(sum(latest[:count]) / count, tenth) - less, 54)
    return differentials, index
