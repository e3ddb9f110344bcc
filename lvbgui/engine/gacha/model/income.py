"""What a player earns from day to day."""

import calendar
import datetime
import math
from collections import Counter
from typing import Literal, TypeAlias

from lvbgui.engine.gacha.model.banner import CURRENCY, MAX_CURRENCY, PULLS
from lvbgui.engine.validation import Frozen, as_typed, check_range

MAX_PAYMENTS = 48
_LONGEST_WAIT = 1_000

Repeat: TypeAlias = Literal["once", "weekly", "monthly", "days"]


class Payment(Frozen, frozen=True, kw_only=True):
    """Brings an `amount` of one `kind` of savings on a `date`, and may repeat from then on.

    With "days" it comes every so many `days`. In a month that lacks its day, it comes on the last.
    """

    date: datetime.date
    amount: int = 0
    kind: str = CURRENCY
    repeat: Repeat = "once"
    days: int = 42

    def __post_init__(self) -> None:
        check_range("amount", self.amount, 0, MAX_CURRENCY, "An amount")
        check_range("days", self.days, 1, _LONGEST_WAIT, "The days between amounts")

    def times_by(self, day: datetime.date) -> int:
        """Count the times that it has come by the end of this day."""
        if day < self.date:
            return 0
        if self.repeat == "once":
            return 1
        if self.repeat == "monthly":
            months = 12 * (day.year - self.date.year) + day.month - self.date.month
            due = min(self.date.day, calendar.monthrange(day.year, day.month)[1])
            return months + (day.day >= due)
        return (day - self.date).days // (7 if self.repeat == "weekly" else self.days) + 1

    def times_between(self, after: datetime.date, until: datetime.date) -> int:
        return max(self.times_by(until) - self.times_by(after), 0)


class MonthlyPass(Frozen, frozen=True, kw_only=True):
    """Gives currency `at_once`, and `per_day` on each of `days`."""

    per_day: int
    days: int = 30
    at_once: int = 0


class Income(Frozen, frozen=True, kw_only=True):
    """Holds what a player earns. `per_day` is currency.

    A pass adds `pass_per_day` up to and including `pass_until`; with None, it is always renewed.
    """

    per_day: float = 0.0
    pulls_per_day: float = 0.0
    pass_per_day: float = 0.0
    pass_until: datetime.date | None = None
    payments: tuple[Payment, ...] = ()

    def __post_init__(self) -> None:
        for field in ("per_day", "pulls_per_day", "pass_per_day"):
            check_range(field, getattr(self, field), 0, MAX_CURRENCY, "Daily income")
        check_range("payments", len(self.payments), 0, MAX_PAYMENTS, "The number of amounts")

    def has_pass_on(self, day: datetime.date) -> bool:
        return bool(self.pass_per_day) and day <= (self.pass_until or day)

    def pass_days(self, after: datetime.date, until: datetime.date) -> int:
        """Count the days on which the pass pays, after one day and up to the end of another."""
        last = min(until, self.pass_until or until)
        return max((last - after).days, 0) if self.pass_per_day else 0

    def earned(self, after: datetime.date, until: datetime.date) -> Counter[str]:
        """Give the whole amounts, by kind, that come after one day, up to the end of another."""
        days = max((until - after).days, 0)
        from_pass = as_typed(self.pass_per_day) * self.pass_days(after, until)
        earned = Counter[str]()
        earned[PULLS] = math.floor(as_typed(self.pulls_per_day) * days)
        earned[CURRENCY] = math.floor(as_typed(self.per_day) * days + from_pass)
        for payment in self.payments:
            earned[payment.kind] += payment.amount * payment.times_between(after, until)
        return earned
