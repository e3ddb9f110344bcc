"""The Golf tab's forecast, for the next round of the Rounds tab."""

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.golf.match.player_model import own_chances
from lvbgui.engine.golf.match.score_model import counted_scores, total_chances
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, Course
from lvbgui.engine.golf.model.handicap import EIGHTEEN, rating_of
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.season.scenario import RoundsScenario


def chance_of_scoring(scenario: RoundsScenario, adjusted: int, held: float) -> float:
    """Give the chance that the next round counts as `adjusted` or better, off the index `held`."""
    blank, index = scenario.next_round, held if scenario.index is None else scenario.index
    rating = blank.tee.rating and float(rating_of(blank.tee, EIGHTEEN).rating)
    tee = replace(blank.tee, rating=rating)
    course = Course(id=blank.course, name=blank.course_name, tees=(tee,))
    by_form = own_chances(Player(rounds=scenario.rounds), course, tee, index)
    _, counted = counted_scores(tee, held)
    totals = total_chances(np.einsum("fhs,hst->fht", by_form, counted[..., None] == SCORES))
    return float(totals[tee.par + 18 * BEST_SCORE + np.arange(len(totals)) <= adjusted].sum())
