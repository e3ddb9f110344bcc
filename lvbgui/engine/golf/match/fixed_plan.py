"""Plans with one play for each hole, whatever the score: the yardstick for adapting to it.

There are too many to try, and backward induction does not apply, since the best play for a hole
depends on those before it. So `improved` searches locally, by coordinate ascent.
"""

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.match.backward_induction import TIE, RoundPolicy
from lvbgui.engine.golf.match.steps import step_back, step_on


def fixed_value(plan: RoundPolicy, position: tuple[int, int], plays: Ints) -> float:
    """Value `plays`, one for every hole of the round, from (holes played, standing)."""
    return float(plan.belief(*position) @ _values_ahead(plan, position, plays)[0][:, 0])


def improved(plan: RoundPolicy, position: tuple[int, int], plays: Ints) -> Ints:
    """Change one hole's play at a time, until no such change gains."""
    plays, changed = plays.copy(), True
    while changed:
        changed, reach = False, plan.belief(*position)[:, None]
        for hole, after in enumerate(_values_ahead(plan, position, plays)[1:], position[0]):
            chances = plan.steps.chances[hole]
            options = np.einsum("fak,fk->a", chances, step_back(reach[:, None], after)[:, 0])
            if options.max() > options[plays[hole]] + TIE:
                plays[hole], changed = options.argmax(), True
            reach = step_on(chances[:, plays[hole], None], reach[:, None])
    return plays


def _values_ahead(plan: RoundPolicy, position: tuple[int, int], plays: Ints) -> list[Floats]:
    """Value the standings that can follow `position` by form, now and after each hole to come."""
    (played, standing), steps = position, plan.steps
    left, column = len(plays) - played, plan.column(standing)
    values = [plan.final[:, column + left * steps.lowest : column + left * steps.highest + 1]]
    for hole in reversed(range(played, len(plays))):
        values.append(step_back(steps.chances[hole, :, plays[hole], None], values[-1])[:, 0])
    return values[::-1]
