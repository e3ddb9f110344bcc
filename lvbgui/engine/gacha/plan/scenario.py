"""An account on one day, with the banners that its goals are on."""

import datetime
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import takewhile

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner, Price, Words
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.rule import Rule
from lvbgui.engine.gacha.plan.schedule import BANNER_LENGTH, goal_days, is_met, overdue, still_ahead
from lvbgui.engine.gacha.shop.scenario import Due, Shopper, takes_packs

MAX_GOALS = 12
MAX_GOAL_COPIES = 7
MAX_POOLS = 2


class Aside(Enum):
    """Says why a plan leaves a goal out."""

    MET = auto()
    PASSED = auto()
    NEEDS_A_MISSED_GOAL = auto()
    NO_BANNER = auto()
    NO_FEATURED_COPY = auto()
    TOO_MANY_COPIES = auto()
    TOO_MANY_GOALS = auto()


def copy_worths(goal: Goal) -> tuple[float, ...]:
    """Give a worth for each copy that a goal needs."""
    return (goal.worths + goal.worths[-1:] * goal.needed)[: goal.needed]


@dataclass(frozen=True)
class PlanScenario:
    """Holds any account. Goals go by their indexes in it, also those that are set aside.

    `banners` starts with the account's usual one. Only the goals that are `followed` are sure
    to have a banner, a rule and a pool. With a `shopper`, it asks what the must-haves would cost.
    """

    account: Account
    banners: tuple[Banner, ...]
    today: datetime.date
    shopper: Shopper | None = None

    @property
    def goals(self) -> tuple[Goal, ...]:
        return self.account.goals

    @property
    def next_banner(self) -> Banner:
        """The banner that gives the plan its words and its price."""
        return self.banner(self.ahead[0]) if self.ahead else self.banners[0]

    @property
    def words(self) -> Words:
        return self.next_banner.words

    @property
    def price(self) -> Price | None:
        return self.next_banner.price

    @cached_property
    def days(self) -> tuple[datetime.date, ...]:
        return goal_days(self.account, self.today)

    @cached_property
    def followed(self) -> tuple[int, ...]:
        """The goals of a kind that a plan can take, whether they are over or not."""
        return tuple(n for n, goal in enumerate(self.goals) if not self._unfit(goal))

    @cached_property
    def ahead(self) -> tuple[int, ...]:
        """The goals that the plan is for."""
        ahead = still_ahead(self.account, self.today)
        return tuple(index for index in self.followed if index in ahead)[:MAX_GOALS]

    @property
    def last_day(self) -> datetime.date:
        """The last day whose savings are shown: a little after the last goal, if there is one."""
        last = self.days[self.ahead[-1]] if self.ahead else self.today
        run_on = (last - self.today) / 8 if self.ahead else 2 * BANNER_LENGTH
        return last + min(run_on, datetime.date.max - last)

    def why_aside(self, index: int) -> Aside:
        if is_met(self.goals[index]):
            return Aside.MET
        if self.days[index] < self.today:
            return Aside.PASSED
        if index not in still_ahead(self.account, self.today):
            return Aside.NEEDS_A_MISSED_GOAL
        return self._unfit(self.goals[index]) or Aside.TOO_MANY_GOALS

    def _unfit(self, goal: Goal) -> Aside | None:
        if not find(self.banners, goal.banner):
            return Aside.NO_BANNER
        if not (goal.needed or is_met(goal)):
            return Aside.NO_FEATURED_COPY
        return Aside.TOO_MANY_COPIES if goal.needed > MAX_GOAL_COPIES else None

    def banner(self, index: int) -> Banner:
        return next(each for each in self.banners if each.id == self.goals[index].banner)

    def rule(self, index: int) -> Rule:
        return self.banner(index).model(self.goals[index].model).rule

    def pool(self, index: int) -> str:
        return self.banner(index).pool_id

    def in_pool(self, index: int) -> list[int]:
        """List the goals of this one's pool, up to and including it."""
        return [n for n in self.followed if n <= index and self.pool(n) == self.pool(index)]

    @property
    def firsts(self) -> list[int]:
        """The first goal ahead in each pool."""
        return sorted({self.pool(index): index for index in reversed(self.ahead)}.values())

    @cached_property
    def continuable(self) -> dict[int, int]:
        """For each goal, its pool's last, if that is on the same banner and linked up to it."""
        found, latest = {}, dict[str, int]()
        for index in self.followed:
            before, latest[self.pool(index)] = latest.get(self.pool(index), index), index
            earlier, goal = self.goals[before], self.goals[index]
            linked = all(each.needs_previous for each in self.goals[before + 1 : index + 1])
            alike = (earlier.banner, earlier.model) == (goal.banner, goal.model)
            if before < index and linked and alike:
                found[index] = before
        return found

    def continues(self, index: int) -> int | None:
        """Find the earlier goal whose banner this one goes back to."""
        return self.continuable.get(index) if self.goals[index].same_banner else None

    def owned_before(self, index: int) -> int:
        """Count the copies in hand on starting this goal."""
        won = 0
        while (earlier := self.continues(index)) is not None:
            won, index = won + self.goals[earlier].needed, earlier
        return self.goals[index].owned + won

    def pulls_on(self, day: datetime.date) -> int:
        """Count the pulls that the savings make on this day, if none is spent."""
        due = [index for index in self.ahead if self.days[index] <= day] or self.ahead[:1]
        banners = self._banners_from(due[-1]) if due else self.banners[:1]
        return self.account.pulls_on(day, banners) + self.first_tickets(day)

    def pulls_at(self, index: int) -> int:
        """Count the same on reaching this goal.

        A plan has one heap of pulls, so tickets join it only once every goal left can use them.
        The `first_tickets` are in it from the start, and count as spent once their goals are over.
        """
        saved = self.account.pulls_on(self.days[index], self._banners_from(index))
        return saved + self.first_tickets() + self._income_before(index)

    @cached_property
    def ticket_goals(self) -> tuple[int, ...]:
        """The first goals, if they take tickets that the others cannot, or have less claim to.

        The last goal is given those tickets anyway, and a later must-have may need them.
        """
        takers = [n for n in self.ahead if self.banner(n).ticket == self.next_banner.ticket]
        first = tuple(takewhile(takers.__contains__, self.ahead))
        is_claimed = any(self.goals[n].must for n in takers[len(first) :])
        return () if is_claimed or takers[-1:] == [*self.ahead[-1:]] else first

    def first_tickets(self, day: datetime.date = datetime.date.max) -> int:
        """Count the tickets of the `ticket_goals` on reaching the first, or on an earlier day."""
        if not self.ticket_goals:
            return 0
        return self.account.held_on(min(day, self.days[self.ahead[0]]))[self.next_banner.ticket]

    @property
    def uncounted_tickets(self) -> dict[str, int]:
        """The tickets, by kind, that some goal could use and `pulls_at` does not give it."""
        left_out = Counter[str]()
        for index in self.ahead:
            ticket = self.banner(index).ticket
            if any(later.ticket != ticket for later in self._banners_from(index)):
                left_out[ticket] = self.account.held_on(self.days[index])[ticket]
        left_out[self.next_banner.ticket] -= self.first_tickets()
        return +left_out

    @property
    def can_be_priced(self) -> bool:
        """Whether packs can pay for a must-have, in a plan that is not waiting for a check-in."""
        has_must = any(self.goals[n].must for n in self.ahead)
        return has_must and takes_packs(self.next_banner) and not overdue(self.account, self.today)

    def currency_for(self, more: int, index: int) -> int:
        """Give the currency for so many more pulls at this goal, less what is left over by then."""
        assert self.price
        _, currency = self.account.savings_on(*self.due(index))
        return self.price.cost_of(self.price.pulls_for(currency) + more) - currency

    def due(self, index: int) -> Due:
        return Due(self.days[index], tuple(self._banners_from(index)))

    def _banners_from(self, index: int) -> list[Banner]:
        return [self.banner(n) for n in self.ahead if n >= index] or [self.banners[0]]

    def is_now(self, index: int) -> bool:
        return self.days[index] == self.today and not self._income_before(index)

    def _income_before(self, index: int) -> int:
        return 0 if self.account.by_date else sum(goal.income for goal in self.goals[: index + 1])
