"""The best chance of holing out within k strokes: backward induction over the strokes left.

    F(s, k) = max over shots of sum over outcomes o of P(o) * F(state(o), k - 1 - penalty(o))

Once the score is out of reach, the golfer plays for the lowest average.
"""

import numpy as np

from lvbgui.engine.golf.shots.policy import FEWEST, HolePolicy, by_outcome, losses
from lvbgui.engine.golf.shots.policy_iteration import HoleSolution, best_shots
from lvbgui.engine.large_caches import large_cache


def plan_for(solution: HoleSolution, within: int | None) -> HolePolicy:
    if within is None or within < FEWEST:
        return solution.best
    return _plans_of(solution).up_to(within)


class _Plans:
    """Keeps the plan for each number of strokes, which is built on the two before it."""

    def __init__(self, solution: HoleSolution) -> None:
        self._fans = solution.fans
        self._plans = dict.fromkeys(range(FEWEST), solution.best)

    def up_to(self, within: int) -> HolePolicy:
        fans, plans = self._fans, self._plans
        states = np.arange(len(fans.lengths))
        for left in range(len(plans), within + 1):
            after = by_outcome(plans[left - 1].strokes, plans[left - 2].strokes)
            lengths, aims = best_shots(fans.expected(after @ losses(left)))
            strokes = plans[0].strokes.copy()
            strokes[states] = fans.chances(states, lengths, aims) @ after
            plans[left] = HolePolicy(strokes, fans.targets[states, lengths, aims], after, left)
        return plans[within]


_plans_of = large_cache(maxsize=1)(_Plans)
