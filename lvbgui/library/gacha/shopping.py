"""The facts of an account that the cost of its goals rests on."""

import datetime
from collections.abc import Callable, Collection
from contextlib import suppress

from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import CURRENCY, PULLS
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.model.packs import OWN_PRICES, Spending
from lvbgui.engine.gacha.shop.report import ShopReport
from lvbgui.engine.gacha.shop.scenario import LONGEST_WAIT, Shopper
from lvbgui.engine.validation import InputError
from lvbgui.presets.shops import on_offer
from lvbgui.presets.wallets import wallet_facts


def shopper_of(account: Account, today: datetime.date) -> Shopper:
    return Shopper(
        account=account,
        today=today,
        prices=on_offer(account.game, account.spending),
        monthly_pass=wallet_facts(account.game).monthly_pass,
    )


def used_spending(account: Account) -> Spending:
    """Give a copy of the list that is gone by, and the limit if there is anything to buy."""
    prices = on_offer(account.game, account.spending)
    limit = account.spending.limit if prices.packs else None
    return Spending(prices=OWN_PRICES, own=prices, limit=limit)


def used_by_cost(account: Account, answer: Callable[[], ShopReport | None]) -> tuple[Spending, int]:
    """Give the spending that a cost's answer uses, and the days of income after the last goal."""
    with suppress(InputError):  # a refusal may rest on any of it
        if shop := answer():
            spending = used_spending(account) if shop.free_chance < 1 else Spending()
            return spending, shop.days_weighed
    return used_spending(account), LONGEST_WAIT


def used_income(
    account: Account, kinds: Collection[str], today: datetime.date, last: datetime.date
) -> Income:
    """Give only the income of these kinds that comes after today, up to the last day."""
    income = account.income
    if not (account.by_date and account.counted_on) or last == today:
        return Income()
    has_pass = CURRENCY in kinds and income.has_pass_on(today)
    pass_ends = has_pass and not income.has_pass_on(last)
    due = (each for each in income.payments if each.times_between(today, last))
    return Income(
        per_day=income.per_day * (CURRENCY in kinds),
        pulls_per_day=income.pulls_per_day * (PULLS in kinds),
        pass_per_day=income.pass_per_day * has_pass,
        pass_until=income.pass_until if pass_ends else None,
        payments=tuple(each for each in due if each.kind in kinds),
    )
