"""The chance that the must-haves are kept to, and the moving of reserves to spend the rest.

Each step is an exact evaluation, which is dear, so the steps are aimed: by the pulls that the
must-haves have to spare, and by the risk, which falls about exponentially as reserves rise.
"""

import math

from lvbgui.engine.gacha.plan.advice import NEVER, Plan, keeping
from lvbgui.engine.gacha.plan.evaluation import Evaluator, PlanOutcome
from lvbgui.engine.gacha.plan.must_haves import reaches

HAIR = 0.001
"""What must-haves may lose of their best chance, where the confidence is out of reach."""

NEARLY = 12
"""A small change of reserves, in pulls. It usually changes the risk by a factor of about e."""

SMALL_GAIN = 0.0003
"""The share of the worth that is too little to evaluate another plan for."""

FITTING_SECONDS = 2.0
"""After this long on one plan's reserves, any that meet the target will do."""


class MustHaveTarget:
    """Holds the `chance` to keep the must-haves to, and the `best` that they can have."""

    def __init__(self, evaluator: Evaluator, confidence: float) -> None:
        self._evaluator, self._problem = evaluator, evaluator.problem
        needed = self._problem.needed_for_musts()
        self._rivals = [number for number in range(self._problem.last_must) if not needed[number]]
        """The goals that take pulls from a must-have."""
        self._safest = tuple(
            keeping(NEVER if number in self._rivals else 0, goal.copies)
            for number, goal in enumerate(self._problem.goals)
        )
        best = self.best = self._so_far(self._safest).must_haves
        fallback = best * (1 - 1e-7) if confidence == 1 else max(best - HAIR, 0.9 * best)
        self.chance = confidence if reaches(best, confidence) else fallback

    def is_met_by(self, plan: Plan) -> bool:
        return reaches(self._so_far(plan).must_haves, self.chance)

    def risk_of(self, plan: Plan) -> float:
        """Give the risk that a plan adds, as a multiple of what it may add; 0 for certainty."""
        allowed = self.best - self.chance
        return (self.best - self._so_far(plan).must_haves) / allowed if allowed > 0 else 0.0

    def spare(self, plan: Plan) -> int:
        """Count the pulls that the must-haves could do without, and still meet the target."""
        goals = zip(self._problem.goals, self._so_far(plan).goals, strict=False)
        return min(each.left_quantile(1 - self.chance) for goal, each in goals if goal.must)

    def fitted(self, plan: Plan) -> Plan:
        """Move the rivals' reserves together, to about the lowest that meet the target."""
        self._deadline = self._evaluator.budget.spent + FITTING_SECONDS
        if self.is_met_by(plan):
            return self._lowered(plan)
        low = high = 0
        while not self.is_met_by(raised := self._shifted(plan, high)):
            if high > self._problem.goals[-1].pulls:
                return self._safest
            risk = self.risk_of(raised)
            guess = math.ceil(NEARLY * min(math.log(risk), 2)) if risk > 1 else 4
            low, high = high, high + max(guess, high)
        return self._eased(self._between(plan, low, high), plan)

    def _lowered(self, plan: Plan) -> Plan:
        high = 0
        while True:
            safe = self._shifted(plan, high)
            # Short of certainty, one pull more than is spare can still do.
            step = self.spare(safe) + (self.chance < 1)
            low = high - max(step, -high)
            if not (step and self._is_worth_trying(lower := self._shifted(plan, low), safe)):
                return safe
            if not self.is_met_by(lower):
                return self._between(plan, low, high)
            high = low

    def _between(self, plan: Plan, low: int, high: int) -> Plan:
        """Close in on the target from a shift that fails it and one that meets it."""
        while True:
            unsafe, safe, gap = self._shifted(plan, low), self._shifted(plan, high), high - low
            over, under = self.risk_of(unsafe), self.risk_of(safe)
            is_smooth = over > 1 >= under > 0.01
            fall = gap * math.log(under) / math.log(under / over) if is_smooth else self.spare(safe)
            if gap == 1 or not self._is_worth_trying(unsafe, safe, share=fall / gap):
                return safe
            # A step near either end would barely narrow a wide gap.
            margin = max(gap // 5, 1)
            middle = high - min(max(int(fall), margin), gap - margin)
            is_met = self.is_met_by(self._shifted(plan, middle))
            low, high = (low, middle) if is_met else (middle, high)

    def _eased(self, raised: Plan, before: Plan) -> Plan:
        """Take back the rise where it was not needed: first on all goals that kept nothing."""
        free = [number for number in self._rivals if not any(before[number].reserves)]
        for numbers in (free, *([number] for number in self._rivals)):
            eased = tuple((before if n in numbers else raised)[n] for n in range(len(before)))
            is_due = numbers is free or self._is_worth_trying(before, raised, share=0.25)
            if is_due and self.is_met_by(eased):
                raised = eased
        return raised

    def _is_worth_trying(self, plan: Plan, safe: Plan, share: float = 1) -> bool:
        """Tell whether a `share` of the way from a safe plan to another would gain enough."""
        if self._evaluator.budget.spent > self._deadline:
            return False
        worth = self._so_far(safe).worth
        return share * (self._so_far(plan).worth - worth) > SMALL_GAIN * worth

    def _shifted(self, plan: Plan, pulls: int) -> Plan:
        return tuple(a.shifted(pulls) if n in self._rivals else a for n, a in enumerate(plan))

    def _so_far(self, plan: Plan) -> PlanOutcome:
        """Follow a plan as far as its last must-have."""
        return self._evaluator.outcome(plan[: self._problem.last_must + 1])
