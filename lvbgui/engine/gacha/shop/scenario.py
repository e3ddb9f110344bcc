"""A player who falls short of some goals, and the currency that would make up for it."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from lvbgui.engine.arrays import Floats
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import CURRENCY, Banner, Price
from lvbgui.engine.gacha.model.income import MonthlyPass
from lvbgui.engine.gacha.model.packs import PriceList
from lvbgui.engine.validation import Frozen, InputError

LONGEST_WAIT = 365
MAX_LACK = 100_000

NEGLIGIBLE = 1e-9
"""Where nothing is certain, luck that is worse than this is left out."""


class TooDearError(InputError):
    def __init__(self) -> None:
        super().__init__("", "These goals take too much to price. Ask for fewer copies.")


class Shopper(Frozen, frozen=True, kw_only=True):
    """Joins an account to what its shop has on offer today.

    The account's unmet goals are those to be priced, each with its last day if that is known.
    """

    account: Account
    today: datetime.date
    prices: PriceList
    monthly_pass: MonthlyPass | None = None


class Due(NamedTuple):
    """Says on which day a goal is pulled for, and which banners its savings must suit."""

    day: datetime.date
    banners: tuple[Banner, ...]


def takes_packs(banner: Banner) -> bool:
    """Tell whether packs can pay for a banner. Where it has no price, they hold pulls."""
    return not banner.price or banner.price.kind == CURRENCY


def days_after(day: datetime.date, days: int) -> datetime.date:
    return day + min(datetime.timedelta(days), datetime.date.max - day)


@dataclass(frozen=True)
class ShopScenario:
    """Holds the `chances` of meeting the goals with 0, 1, 2… more pulls, and the `aim`.

    The last chance is 1 if anything makes them certain. A number of more pulls is counted only
    once every goal has it on its day, which errs on the safe side where the days differ.
    """

    shopper: Shopper
    dues: tuple[Due, ...]
    chances: Floats
    aim: float

    @property
    def banner(self) -> Banner:
        return self.dues[0].banners[0]

    @property
    def longest_wait(self) -> int:
        """Count the days that the player can wait, and still be in time for every dated goal."""
        left = ((day - self.dues[-1].day).days for day in self._last_days if day)
        return max(min([LONGEST_WAIT, *left]), 0)

    @property
    def waits_in_time(self) -> bool:
        """Tell whether every banner is known to last that long. If not, it takes a later one."""
        return bool(self._last_days) and all(self._last_days)

    @property
    def _last_days(self) -> list[datetime.date | None]:
        return [goal.date for goal in self.shopper.account.goals if not goal.met]

    def amounts_for(self, more: Iterable[int], delay: int = 0, passes: int = 0) -> list[int]:
        """Give the currency to buy for each number of more pulls.

        The player also waits for `delay` more days, and buys so many monthly passes.
        """
        account = self.shopper.account
        price = self.banner.price or Price(currency=self.banner.words.pulls, each=1)
        savings = set()
        for day, banners in self.dues:
            then = days_after(day, delay)
            tickets, currency = account.savings_on(then, banners)
            to_pay_for = account.pulls_on(day, banners) - tickets
            savings.add((to_pay_for, currency + self._from_passes(passes, then)))
        return [
            max(0, *(price.cost_of(pulls + n) - currency for pulls, currency in savings))
            for n in more
        ]

    def useful_passes(self, delay: int) -> int:
        """Count the passes, one after another, that would have begun by the last goal."""
        monthly = self.shopper.monthly_pass
        if not (monthly and self.shopper.prices.pass_price and self.banner.price):
            return 0
        return -(-self._days_without_pass(days_after(self.dues[-1].day, delay)) // monthly.days)

    def _from_passes(self, passes: int, day: datetime.date) -> int:
        if not (monthly := self.shopper.monthly_pass):
            return 0
        days = min(self._days_without_pass(day), passes * monthly.days)
        return days * monthly.per_day + -(-days // monthly.days) * monthly.at_once

    def _days_without_pass(self, day: datetime.date) -> int:
        """Count from today up to this day. A pass that is bought today pays today."""
        today, account = self.shopper.today, self.shopper.account
        if account.by_date and account.income.has_pass_on(today):
            return max((day - (account.income.pass_until or day)).days, 0)
        return (day - today).days + 1
