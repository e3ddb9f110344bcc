"""The best chance of holing out within k strokes: backward induction over the strokes left.

    F(s, k) = max over shots of sum over outcomes o of P(o) * F(state(o), k - 1 - penalty(o))

Once the score is out of reach, the golfer plays for the lowest average.
"""

import numpy as np

from lvbgui.engine.golf.shots.policy import FEWEST, HolePolicy, by_outcome, losses
from lvbgui.engine.golf.shots.policy_iteration import HoleSolution, best_shots


def plan_for(solution: HoleSolution, within: int) -> HolePolicy:
    """Find the plan for holing out `within` so many strokes, from those for one and two fewer."""
    if within < FEWEST:
        return solution.best
    if within not in solution.plans:
        fans, states = solution.fans, np.arange(solution.ground.shots)
        after = by_outcome(*(plan_for(solution, within - used).strokes for used in (1, 2)))
        lengths, aims = best_shots(fans.expected(after @ losses(within)))
        strokes, targets = solution.best.strokes.copy(), fans.targets[states, lengths, aims]
        strokes[states] = fans.chances(states, lengths, aims) @ after
        solution.plans[within] = HolePolicy(strokes, targets, after, within)
    return solution.plans[within]
