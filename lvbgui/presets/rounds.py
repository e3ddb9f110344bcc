"""The made-up season that the Rounds tab shows until the user has a round."""

from datetime import date
from functools import cache

from msgspec.structs import replace

from lvbgui.engine.golf.model.round import blank_round
from lvbgui.engine.golf.model.scoring import card_of
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.presets.courses import EXAMPLE_COURSE, shipped_courses

_SEASON = """\
2026-04-04 6 7 5 5 3 6 4 4 4 10 6 5 6 7 5 7 4 5
2026-04-11 6 5 5 5 5 5 4 7 5 8 7 4 7 3 4 5 4 5
2026-04-18 6 6 4 6 4 7 3 5 6 6 6 5 5 7 3 7 4 7
2026-04-25 5 8 5 5 4 7 4 5 5 7 5 6 7 5 5 5 4 6
2026-05-02 5 7 5 7 7 7 4 5 6 7 5 5 6 7 4 5 2 5
2026-05-09 5 8 7 5 7 6 5 5 5 5 7 6 5 5 4 5 4 4
2026-05-23 6 6 5 4 2 6 4 7 6 6 5 5 7 5 5 5 4 6
2026-05-30 5 7 6 4 3 6 3 5 4 6 6 6 6 5 4 6 5 7
2026-06-06 5 7 5 6 3 7 4 6 5 6 5 4 5 5 4 6 3 5
2026-06-13 5 6 6 5 4 6 4 5 5 7 5 8 7 7 4 5 4 4
2026-06-20 4 6 6 5 4 6 3 5 5 6 6 5 6 5 5 5 5 5
2026-06-27 5 6 4 7 4 6 1 4 4 6 6 8 7 4 4 7 3 6
2026-07-11 5 7 5 6 4 5 4 6 5 6 7 5 7 5 4 5 3 5
2026-07-18 5 5 5 5 3 6 5 5 5 8 5 5 7 4 3 7 4 5
2026-07-25 5 6 6 7 3 6 3 5 5 7 5 5 6 5 4 6 4 5
2026-08-01 4 6 7 5 4 6 4 6 5 6 7 5 8 4 4 5 4 6
2026-08-08 4 6 5 5 5 6 4 4 10 8 6 4 6 4 4 4 3 4
2026-08-15 4 7 5 6 2 5 3 7 6 5 7 4 6 5 3 8 4 5
2026-08-29 5 6 5 9 4 5 4 6 5 6 5 5 6 4 4 5 4 6
2026-09-05 5 6 5 10 5 7 3 5 5 5 6 5 6 5 3 5 7 5
2026-09-12 5 5 5 5 3 6 3 5 6 8 7 5 5 5 4 5 5 6
2026-09-19 6 6 5 7 5 5 3 6 6 8 4 4 6 5 4 5 4 5
2026-09-26 5 6 7 5 3 6 3 5 4 7 6 3 7 4 4 5 4 4
2026-10-03 5 7 4 5 4 5 5 6 6 6 6 5 6 4 3 6 3 7
"""


@cache
def example_season() -> RoundsScenario:
    course = shipped_courses()[EXAMPLE_COURSE]
    blank = blank_round(course, card_of(course.tees[0]))
    rounds = tuple(
        replace(blank, id=day, date=date.fromisoformat(day), strokes=tuple(map(int, strokes)))
        for day, *strokes in map(str.split, _SEASON.splitlines())
    )
    return RoundsScenario(name="Example", rounds=rounds, next_round=blank, is_example=True)
