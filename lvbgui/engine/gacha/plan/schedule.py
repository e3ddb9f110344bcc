"""When each goal comes, which are still ahead, and what a player who saves has by then."""

import datetime
from dataclasses import dataclass

from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.validation import require


@dataclass(frozen=True)
class Schedule:
    """`dates` has one for each goal. `ahead` has the indexes of those neither met nor missed.

    A goal is missed once its day has passed, or the goal that it needs is missed.
    """

    scenario: PlanScenario
    today: datetime.date
    dates: tuple[datetime.date, ...]
    ahead: tuple[int, ...]

    def savings_on(self, day: datetime.date) -> tuple[int, int]:
        """Pulls and currency. Income up to the day that the savings were counted is in them."""
        scenario = self.scenario
        counted = scenario.counted_on or self.today
        pulls, currency = scenario.income.earned(counted, day) if scenario.by_date else (0, 0)
        return scenario.pulls + pulls, scenario.currency + currency

    def pulls_on(self, day: datetime.date) -> int:
        pulls, currency = self.savings_on(day)
        price = self.scenario.price
        return pulls + (price.pulls_for(currency) if price else 0)

    def pulls_at(self, index: int) -> int:
        """On reaching this goal."""
        scenario = self.scenario
        if scenario.by_date:
            return self.pulls_on(self.dates[index])
        return self.pulls_on(self.today) + sum(t.income for t in scenario.targets[: index + 1])

    def is_now(self, index: int) -> bool:
        if self.scenario.by_date:
            return self.dates[index] == self.today
        return not any(target.income for target in self.scenario.targets[: index + 1])

    def check_order(self) -> None:
        for earlier, index in zip(self.ahead, self.ahead[1:], strict=False):
            message = (
                f"Goals are taken in order, so this must be {self.dates[earlier]} or later. "
                "Or move the goal up."
            )
            require(self.dates[index] >= self.dates[earlier], f"targets.{index}.date", message)


def schedule_of(scenario: PlanScenario, today: datetime.date) -> Schedule:
    """A goal without a date is on the day of the one before, and the first is today."""
    if scenario.as_of and scenario.as_of >= (scenario.counted_on or scenario.as_of):
        today = scenario.as_of
    dates = [today]
    for target in scenario.targets:
        dates.append(target.date if scenario.by_date and target.date else dates[-1])
    ahead, missed = [], False
    for index, (target, date) in enumerate(zip(scenario.targets, dates[1:], strict=True)):
        missed = not target.met and (date < today or (missed and target.needs_previous))
        if not (missed or target.met):
            ahead.append(index)
    return Schedule(scenario, today, tuple(dates[1:]), tuple(ahead))
