"""A golfer's chances on a course with sketched holes, which both Golf and Holes show.

1. A sketch makes its hole harder or easier. Each score moves as the one of the same rank does
   between the handicap model and the shot-by-shot model.
2. One change of level, on all the holes, puts the round's mean back where the rating and the
   handicap had it. So sketching is neither an edge nor a burden. As in a handicap, no hole counts
   for more than net double bogey, or one hole's disasters would buy pars on all the others.
3. The day's wind and the choice of play come last, and cost just what the shots say.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.match.player_model import MODEL_PLAYS, Learned
from lvbgui.engine.golf.match.ranks import harder_by
from lvbgui.engine.golf.match.score_model import counted_scores
from lvbgui.engine.golf.match.sketched_plays import SketchedPlays, SolvedCourse
from lvbgui.engine.golf.model.course import SCORES, Tee


class CourseChances(NamedTuple):
    """Holds (forms, holes, SCORES) with the best plays, in `calm` air and `today`.

    `plays` has today's (forms, plays, SCORES) for each sketched hole's number.
    """

    calm: Floats
    today: Floats
    plays: dict[int, Floats]


def course_chances(
    course: SolvedCourse, tee: Tee, index: float, usual: Floats, learned: Learned | None
) -> CourseChances:
    """Give the chances of a golfer whose index or `learned` rounds give these `usual` ones."""
    if not course.plays:
        return CourseChances(usual, usual, {})
    places, sketched = course.places, usual.copy()
    change = (usual[:, places, None] @ course.moves)[:, :, 0] - usual[:, places]
    if learned:
        # Their own scores on a hole already hold the rest of its difficulty.
        change *= MODEL_PLAYS / (MODEL_PLAYS + learned.plays[places, None])
    sketched[:, places] += change
    # A nine is played twice for a handicap, with other strokes the second time.
    counted = counted_scores(tee, index)[1].reshape(-1, *usual.shape[1:]).mean(axis=0)
    added = (change * counted[places]).sum(axis=(1, 2))
    calm = harder_by(sketched, -added, np.diff(counted, prepend=counted[:, :1]))
    plays, today = play_chances(course.plays, calm), calm.copy()
    today[:, places] = np.stack([hole[:, 0] for hole in plays.values()], axis=1)
    return CourseChances(calm, today, plays)


def play_chances(holes: Mapping[int, SketchedPlays], calm: Floats) -> dict[int, Floats]:
    """Give (forms, plays, SCORES) by hole number, from the course's chances in `calm` air."""
    if not holes:
        return {}
    counts = [len(hole.plays) for hole in holes.values()]
    moves = np.concatenate([hole.moves for hole in holes.values()])
    costs = np.concatenate([hole.costs for hole in holes.values()])
    rows = played_otherwise(calm[:, np.repeat(list(holes), counts) - 1], moves, costs)
    return dict(zip(holes, np.split(rows, np.cumsum(counts[:-1]), axis=1), strict=True))


def played_otherwise(calm: Floats, moves: Floats, costs: Floats) -> Floats:
    """Give (forms, plays, SCORES) from each play's hole in `calm` air, its moves and its cost."""
    moved = calm[:, :, None] @ moves
    return harder_by(moved, (calm - moved[:, :, 0]) @ SCORES + costs)[:, :, 0]
