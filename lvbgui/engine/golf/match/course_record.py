"""What you have really scored at today's course, in the terms of today's game."""

from typing import NamedTuple

import numpy as np

from lvbgui.engine.golf.match import formats
from lvbgui.engine.golf.match.player_model import Learned, learned_for, my_totals
from lvbgui.engine.golf.match.setup import RoundSetup
from lvbgui.engine.golf.model.course import SCORES


class CourseRecord(NamedTuple):
    """Sums up the gross scores of full eighteens, from any tee.

    `broke` counts those under the score to break, and `points` is the average over today's holes.
    Each is None where that is not today's game for your ball alone.
    """

    rounds: int
    average: float
    broke: int | None
    points: float | None


def course_record(round_: RoundSetup) -> CourseRecord | None:
    scenario = round_.scenario
    learned = learned_for(scenario, "me")
    if not (scenario.course and learned and (totals := my_totals(scenario, scenario.course))):
        return None
    broke = None
    if scenario.format == "break_score" and scenario.holes == 18 and not scenario.pairs:
        limit = scenario.score_to_break + int(round_.strokes.sum())
        broke = sum(count for gross, count in totals.items() if gross < limit)
    average = sum(gross * count for gross, count in totals.items()) / totals.total()
    return CourseRecord(totals.total(), average, broke, _points(round_, learned))


def _points(round_: RoundSetup, learned: Learned) -> float | None:
    scenario = round_.scenario
    if not scenario.stableford or scenario.pairs:
        return None
    counts = learned.counts[np.array(round_.numbers) - 1]
    if not (plays := counts.sum(axis=1)).all():
        return None
    points = formats.swings(scenario, SCORES - round_.strokes[:, None])
    return float(((counts * points).sum(axis=1) / plays).sum())
